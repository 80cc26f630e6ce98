"""The methods, each a way of putting the prefix tree's nodes into blocks."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.context import Context
from algorithms.errors import InputError, quoted
from algorithms.grammars.grammar import Grammar
from algorithms.kernel import Ints
from algorithms.regular.equivalence import Automaton, equal_futures, equal_tails, tree_automaton
from algorithms.regular.goodness import Bits, Goodness
from algorithms.regular.prefix_tree import NONE, build_tree
from algorithms.regular.quotient import Quotient, numbered, without_dead_ends
from algorithms.regular.red_blue import NOWHERE, merge_states
from algorithms.samples.reading import SampleSets


@dataclass
class Candidate:
    method: str
    quotient: Quotient
    bits: Bits
    k: int | None = None
    live_states: int | None = None  # of the minimal automaton, where the method knows it

    def grammar(self) -> Grammar:
        return self.quotient.grammar("U" if self.method == "derivative" else "N")


class Learner:
    def __init__(self, samples: SampleSets, context: Context) -> None:
        self.context = context
        self.whole_tree, self.alphabet = build_tree(samples.positive, samples.negative)
        self.tree = self.whole_tree.positive_part()
        self._goodness = Goodness(samples)

    def _candidate(
        self, method: str, quotient: Quotient, k: int | None = None, live_states: int | None = None
    ) -> Candidate:
        return Candidate(method, quotient, self._goodness.of(quotient), k, live_states)

    @cached_property
    def _automaton(self) -> Automaton:
        return tree_automaton(self.tree)

    @cached_property
    def derivatives(self) -> Ints:
        """Each node's nonterminal in the canonical grammar: 0 for U1, and NONE for {""}."""
        return without_dead_ends(self.tree, equal_futures(self._automaton))

    def derivative(self) -> Candidate:
        quotient = Quotient(self.tree, self.alphabet, self.derivatives)
        return self._candidate("derivative", quotient, live_states=len(np.unique(self.derivatives)))

    def partition(self, blocks: list[list[str]]) -> Candidate:
        """A nonterminal that no block names stays alone."""
        count = int(self.derivatives.max()) + 1
        number = {f"U{index + 1}": index for index in range(count)}
        block_of = np.append(np.arange(count, dtype=np.int32), np.int32(NONE))
        for index, block in enumerate(blocks):
            for place, name in enumerate(block):
                if name not in number:
                    raise InputError(
                        f"The canonical grammar has U1 to U{count}, and no {quoted(name)}.",
                        f"/options/partition/{index}/{place}",
                    )
                block_of[number[name]] = number[block[0]]
        return self._candidate("partition", self._derived(block_of[self.derivatives]))

    def _derived(self, classes: Ints) -> Quotient:
        return Quotient(self.tree, self.alphabet, numbered(self.tree, classes))

    def _tail_classes(self) -> Iterator[Ints]:
        """The classes of the nodes for k = 0, 1, ..., up to the first k that merges nothing."""
        inner = np.zeros(self.tree.size, np.bool_)
        inner[self.tree.parent[1:]] = inner[0] = True
        for tails in equal_tails(self._automaton):
            classes = np.where(inner, tails + 1, np.int32(NONE))
            yield classes
            if np.count_nonzero(np.bincount(classes[inner])) > self.derivatives.max():
                return

    def k_tails(self, k: int) -> Candidate:
        if k >= self.tree.size:  # longer than any sample, so there is no need to count up to it
            return self._candidate("k-tails", self._derived(self.derivatives), k)
        for reached, classes in enumerate(itertools.islice(self._tail_classes(), k + 1)):  # noqa: B007
            self.context.report("k-tails", reached / (k + 1))
        return self._candidate("k-tails", self._derived(classes), k)

    def all_k_tails(self) -> Iterator[Candidate]:
        """Every k in turn, a step each, for as long as the budget lasts."""
        for k, classes in enumerate(self._tail_classes()):
            if not self.context.take_step():
                return
            self.context.report("k-tails", None, k=k)
            yield self._candidate("k-tails", self._derived(classes), k)

    def red_blue(self, method: str, most_states: int = NOWHERE) -> Candidate | None:
        states = merge_states(self.whole_tree, method == "edsm", self.context, most_states)
        if states is None:
            return None
        states = states[self.whole_tree.through > 0]
        quotient = Quotient(self.tree, self.alphabet, without_dead_ends(self.tree, states), True)
        # No two red states can be merged, so no two are equivalent.
        return self._candidate(
            method, quotient, live_states=int(np.count_nonzero(np.bincount(states)))
        )
