"""Merging two states of an automaton that is still mostly a tree, and taking the merge back.

A row of `nodes` is a state and the edge into it. A state's edges form a digital search tree on
the bits of their symbols: CHILD + the lowest bit, then SIBLING + each next bit. That is a plain
array for two symbols, a few steps for thousands, and always linear in memory.
"""

from typing import NamedTuple

import numpy as np

from algorithms.kernel import Ints, in_place, kernel
from algorithms.regular.prefix_tree import NONE, UNLABELLED, PrefixTree

# The cells of a row. TARGET is where the edge leads: its own row, until that state is merged away.
CHILD, SIBLING, SYMBOL, LABEL, TARGET = 0, 2, 4, 5, 6
ROW = 8  # half a cache line
CONFLICT = -1


class Folder(NamedTuple):
    nodes: Ints  # the rows, end to end; a state or an edge is the offset of its row
    pending: Ints  # (state, edge) pairs: the edge has yet to be folded into the state
    log: Ints  # (cell, old value) pairs, for `undo`
    visits: Ints  # the last fold, parents first: (kept, absorbed) or (state, -adopted edge)


class Fold(NamedTuple):
    evidence: int  # how many pairs of equal labels met, or CONFLICT
    logged: int
    visited: int


def new_folder(tree: PrefixTree) -> Folder:
    nodes = np.full((tree.size, ROW), NONE, np.int32)
    nodes[:, SYMBOL], nodes[:, LABEL] = tree.symbol, tree.label
    nodes[:, TARGET] = np.arange(0, tree.size * ROW, ROW)
    _link(nodes.ravel(), tree.parent)
    # These are worst cases; the pages that a search never touches cost nothing.
    scratch = (np.empty(times * tree.size + 8, np.int32) for times in (2, 6, 2))
    return Folder(nodes.ravel(), *scratch)


@in_place
def edge_cell(nodes: Ints, state: int, symbol: int) -> int:
    """The cell that holds the state's edge on `symbol`, or the empty one where it belongs."""
    cell = state + CHILD + (symbol & 1)
    bits = symbol >> 1
    while nodes[cell] != NONE and nodes[nodes[cell] + SYMBOL] != symbol:
        cell = nodes[cell] + SIBLING + (bits & 1)
        bits >>= 1
    return cell


@in_place
def list_edges(nodes: Ints, state: int, edges: Ints) -> int:
    """Write the state's edges into `edges`, and return their number."""
    count, done, cell = 0, 0, state + CHILD
    while True:
        for side in range(2):
            if nodes[cell + side] != NONE:
                edges[count] = nodes[cell + side]
                count += 1
        if done == count:
            return count
        cell = edges[done] + SIBLING
        done += 1


@in_place
def _link(nodes: Ints, parent: Ints) -> None:
    for node in range(1, len(parent)):
        nodes[edge_cell(nodes, parent[node] * ROW, nodes[node * ROW + SYMBOL])] = node * ROW


@in_place
def fold(folder: Folder, red: int, blue: int) -> Fold:
    """Redirect the edge into `blue` to `red`, and fold blue's subtree in to stay deterministic."""
    nodes, pending, log, visits = folder
    log[0], log[1] = blue + TARGET, blue
    nodes[blue + TARGET] = red
    logged, visited, waiting, evidence = 2, 0, 0, 0
    kept, absorbed = red, blue
    while True:
        visits[visited], visits[visited + 1] = kept, absorbed
        visited += 2
        label = nodes[absorbed + LABEL]
        if label != UNLABELLED:
            if nodes[kept + LABEL] == label:
                evidence += 1
            elif nodes[kept + LABEL] == UNLABELLED:
                log[logged], log[logged + 1] = kept + LABEL, UNLABELLED
                logged += 2
                nodes[kept + LABEL] = label
            else:
                return Fold(CONFLICT, logged, visited)
        for side in (1, 0):  # side 0 comes off first, which is the order of the rows in memory
            edge = nodes[absorbed + CHILD + side]
            pending[waiting], pending[waiting + 1] = kept, edge
            waiting += 2 * (edge != NONE)  # no branch, since none could be predicted

        while True:  # hand over edges until one meets an edge on the same symbol
            if waiting == 0:
                return Fold(evidence, logged, visited)
            waiting -= 2
            state, edge = pending[waiting], pending[waiting + 1]
            for cell in range(edge + SIBLING, edge + SIBLING + 2):
                if nodes[cell] != NONE:
                    pending[waiting], pending[waiting + 1] = state, nodes[cell]
                    waiting += 2
                    log[logged], log[logged + 1] = cell, nodes[cell]
                    logged += 2
                    nodes[cell] = NONE
            cell = edge_cell(nodes, state, nodes[edge + SYMBOL])
            if nodes[cell] != NONE:
                kept, absorbed = nodes[nodes[cell] + TARGET], edge
                break
            log[logged], log[logged + 1] = cell, NONE
            logged += 2
            nodes[cell] = edge
            visits[visited], visits[visited + 1] = state, -edge
            visited += 2


@in_place
def undo(folder: Folder, logged: int) -> None:
    for entry in range(logged - 2, -1, -2):
        folder.nodes[folder.log[entry]] = folder.log[entry + 1]


@kernel
def states_reached(nodes: Ints, parent: Ints, symbol: Ints) -> Ints:
    """The state to which each prefix of the tree now leads."""
    state = np.zeros(len(parent), np.int32)
    for node in range(1, len(parent)):
        edge = nodes[edge_cell(nodes, state[parent[node]] * ROW, symbol[node])]
        state[node] = nodes[edge + TARGET] // ROW
    return state
