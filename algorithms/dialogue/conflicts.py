"""Finding the transition to blame when a hypothesis contradicts a label.

Replace ever longer prefixes of the word by the words of their states. The label changes somewhere
along that chain, and there a transition is wrong (Rivest and Schapire, 1993). Unlike theirs, this
search keeps no state, starts from the labels that are known, and steps around those that cannot be.
"""

import itertools
from collections.abc import Callable, Iterator

from algorithms.dialogue.hypothesis import Hypothesis
from algorithms.dialogue.words import Labels, Word, shortlex

MOST_GAPS_COMPARED = 30


class Conflicts:
    def __init__(
        self, hypothesis: Hypothesis, labels: Labels, askable: Callable[[Word], bool]
    ) -> None:
        self._words, self._moves = hypothesis.basis.words, hypothesis.moves()
        self._labels, self._askable = labels, askable

    def question(self) -> Word | None:
        """The middle of the narrowest gap between two labels that differ, if there is one."""
        gaps = (gap for pair in self._pairs() for gap in self._gaps(*pair))
        narrowest = min(itertools.islice(gaps, MOST_GAPS_COMPARED), key=len, default=None)
        return None if narrowest is None else narrowest[len(narrowest) // 2]

    def _pairs(self) -> Iterator[tuple[Word, Word]]:
        """Words that reach one state but differ in label, shortest first."""
        first = {state: word for state, word in enumerate(self._words) if word in self._labels}
        for word in sorted(self._labels, key=shortlex):
            state = 0
            for symbol in word:
                state = self._moves[state][symbol]
            if self._labels[first.setdefault(state, word)] != self._labels[word]:
                yield word, first[state]

    def _chain(self, word: Word) -> list[Word]:
        chain, state = [word], 0
        for place, symbol in enumerate(word, 1):
            state = self._moves[state][symbol]
            chain.append(self._words[state] + word[place:])
        return chain

    def _gaps(self, word: Word, other: Word) -> Iterator[list[Word]]:
        label = self._labels[word]
        gap: list[Word] = []
        for link in dict.fromkeys([*self._chain(word), *reversed(self._chain(other))]):
            if link in self._labels:
                if gap and self._labels[link] != label:
                    yield gap
                label, gap = self._labels[link], []
            elif self._askable(link):
                gap.append(link)
