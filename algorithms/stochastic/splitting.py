"""Splitting a state when what follows it depends on the edge by which it was entered.

Merging weighs prefixes that many samples share. A few long samples have none, and give it too
little to go on, while splitting draws on every token. Each round can look one token further back.
"""

import math

import numpy as np

from algorithms.kernel import Floats, Ints, Longs, kernel
from algorithms.stochastic.evidence import gain
from algorithms.stochastic.frequencies import Corpus, Table, breadth_first, tabulate

MOST_PARTS = 32  # of one state in one round


def split_states(corpus: Corpus, table: Table, rows: Ints, strength: float) -> Ints | None:
    """The state of each node after one round, or None if no state splits."""
    is_edge = table.target >= 0
    # The ways into a state: 0 for starting there, and then the edges.
    entry = np.zeros(corpus.tree.size, np.int32)
    entry[1:] = np.cumsum(is_edge, dtype=np.int32)[rows[: corpus.tree.size - 1]]
    entered = np.concatenate([[0], table.target[is_edge]])
    following, _ = tabulate(corpus, entry)
    order = np.lexsort((-following.visits(), entered))
    parts = _group(table, following, entered, order, strength * corpus.shares)
    return breadth_first(corpus.tree, parts[entry]) if parts.max() >= table.states else None


@kernel
def _group(table: Table, following: Table, entered: Longs, order: Longs, prior: Floats) -> Ints:
    """Put each way into a state, heaviest first, with the part that is most like it, or alone."""
    strength, edge_cost = prior.sum(), math.log(len(table.first))
    parts, column = np.empty(len(order), np.int32), np.empty(len(prior), np.int64)
    counts, visits = np.zeros((MOST_PARTS, 0)), np.zeros(MOST_PARTS)
    state, earlier, made = -1, 0, 0
    for entry in order:
        if entered[entry] != state:
            state, earlier, made = entered[entry], earlier + made, 0
            events = table.event[table.first[state] : table.first[state + 1]]
            column[events] = np.arange(len(events))
            counts, visits[:] = np.zeros((MOST_PARTS, len(events))), 0
        rows = range(following.first[entry], following.first[entry + 1])
        mass = following.counts[rows.start : rows.stop].sum()
        best, most = made, -edge_cost * (len(rows) + 1) if made < MOST_PARTS else -math.inf
        for part in range(made):
            evidence = -gain(visits[part], mass, strength)
            for row in rows:
                event = following.event[row]
                evidence += gain(counts[part, column[event]], following.counts[row], prior[event])
            if evidence > most:
                best, most = part, evidence
        parts[entry], made = earlier + best, max(made, best + 1)
        visits[best] += mass
        for row in rows:
            counts[best, column[following.event[row]]] += following.counts[row]
    return parts
