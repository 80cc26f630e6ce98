"""The states that the labels prove distinct, and where each of their transitions could lead.

This is the basis and the frontier of L# (Vaandrager, Garhewal, Rot and Wißmann, 2022). There a
query labels every prefix of its word. Here it labels the word alone, so any label may be missing.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from algorithms.dialogue import limits
from algorithms.dialogue.words import Labels, Word, shortlex

States = int  # a set of states, as bits


def members(states: States) -> Iterator[int]:
    while states:
        lowest = states & -states
        yield lowest.bit_length() - 1
        states ^= lowest


class Basis:
    """Two words are apart if some suffix gives them different labels. States are pairwise apart."""

    def __init__(self, symbols: str, labels: Labels, earlier: Iterable[Word] = ()) -> None:
        """Earlier states are kept while the labels bear them out, so their answers stay useful."""
        self.symbols = symbols
        self.state_of: dict[Word, int] = {}  # by the word that leads to the state
        self.rows: dict[Word, Labels] = {"": labels}  # for states and frontier: labels by suffix
        self.columns: dict[Word, list[States]] = {}  # by suffix: who rejects it, who accepts it
        for word in earlier:
            if word in self.rows:
                self._promote_if_new(word)
        queue = self._frontier_words()
        for word in queue:
            if self._promote_if_new(word):
                queue.extend(word + symbol for symbol in symbols)
        self.words = list(self.state_of)
        # Each word one token past a state, with the states that it is not apart from.
        self.frontier = {word: self._candidates(word) for word in self._frontier_words()}

    @cached_property
    def separators(self) -> list[tuple[Word, States, States]]:
        """The suffixes that tell states apart, shortest first, with who rejects and who accepts."""
        suffixes = sorted((each for each, both in self.columns.items() if all(both)), key=shortlex)
        return [(each, self.columns[each][False], self.columns[each][True]) for each in suffixes]

    def _frontier_words(self) -> list[Word]:
        return sorted(self.rows.keys() - self.state_of.keys(), key=shortlex)

    def _candidates(self, word: Word) -> States:
        states = (1 << len(self.state_of)) - 1
        for suffix, label in self.rows[word].items():
            if column := self.columns.get(suffix):
                states &= ~column[not label]
        return states

    def _promote_if_new(self, word: Word) -> bool:
        if self._candidates(word):
            return False
        state = self.state_of[word] = len(self.state_of)
        most = min(limits.MOST_STATES, limits.MOST_TRANSITIONS // len(self.symbols))
        limits.require_within(most, state + 1, f"states over {len(self.symbols)} tokens")
        self.rows.update((word + symbol, {}) for symbol in self.symbols)
        for suffix, label in self.rows[word].items():
            self.columns.setdefault(suffix, [0, 0])[label] |= 1 << state
            if suffix:
                self.rows[word + suffix[0]][suffix[1:]] = label
        return True
