"""What a counterexample suggests about shorter words.

A teacher who gives shortest counterexamples also says that the grammar was right on every shorter
word (Smetsers, Volpato, Vaandrager and Verwer, 2014, keep hypotheses to that). No teacher here has
promised it, so those labels are used only once the habit shows, and dropped at the first exception.
"""

import itertools
from collections.abc import Callable

import msgspec

from algorithms.dialogue.words import Labels, Word, words_shorter_than

COUNTEREXAMPLES_BEFORE_TRUST = 3
MOST_SHORTER_WORDS = 600  # nobody is taken to have checked more


class Presumption(msgspec.Struct):
    holds: bool
    counterexamples: int = 0
    labels: Labels = {}
    # The last counterexample's labels wait for the next, since the questions in between are
    # likely to expose a counterexample that was not a shortest one.
    waiting: Labels = {}

    def trusted(self) -> Labels:
        return self.labels if self.counterexamples >= COUNTEREXAMPLES_BEFORE_TRUST else {}

    def note(self, counterexample: Word, symbols: str, shown: Callable[[Word], bool]) -> None:
        """Take the grammar that was shown to be right on all shorter words."""
        words = words_shorter_than(len(counterexample), symbols)
        shorter = list(itertools.islice(words, MOST_SHORTER_WORDS + 1))
        if self.holds and len(shorter) <= MOST_SHORTER_WORDS:
            implied = {word: shown(word) for word in shorter}
            self.counterexamples += 1
            self.labels, self.waiting = self.labels | self.waiting, implied
            self.check(implied)

    def check(self, labels: Labels) -> None:
        presumed = itertools.chain(self.labels.items(), self.waiting.items())
        if any(labels.get(word, label) != label for word, label in presumed):
            self.holds, self.labels, self.waiting = False, {}, {}
