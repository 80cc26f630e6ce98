"""Choosing what to ask next."""

import itertools
from collections.abc import Container, Iterable

from algorithms.dialogue.basis import States
from algorithms.dialogue.conflicts import Conflicts
from algorithms.dialogue.hypothesis import Hypothesis
from algorithms.dialogue.limits import MOST_SAMPLE_LENGTH
from algorithms.dialogue.words import Labels, Word

# With fewer states, a teacher can find a grammar's fault by reading it, so it is shown untested.
# And one answer often settles several transitions, so a batch takes on only a share of them.
FEW_STATES = 8
UNSETTLED_PER_QUESTION = 3


class Questioner:
    def __init__(self, hypothesis: Hypothesis, labels: Labels, said: Container[Word]) -> None:
        """`said` holds every word that the teacher has spoken of, even to say "don't know"."""
        self._hypothesis, self._basis = hypothesis, hypothesis.basis
        self._labels, self._said = labels, said

    def batch(self, size: int) -> list[Word]:
        """Up to `size` questions, from the first stage that has any."""
        stages = (
            self._first_look,
            self._identifying,
            self._blaming,
            self._labelling,
            self._testing,
        )
        for stage in stages:
            if questions := list(itertools.islice(filter(self._askable, stage()), size)):
                return questions
        return []

    def _askable(self, word: Word) -> bool:
        known = word in self._labels or word in self._said
        return not known and len(word) <= MOST_SAMPLE_LENGTH

    def _first_look(self) -> Iterable[Word]:
        """With one state there is nothing to tell apart, so look for a second close by."""
        if len(self._basis.words) == 1:
            return [""] if self._askable("") else self._basis.frontier
        return []

    def _identifying(self) -> Iterable[Word]:
        """Longest first, since what is learned there also bears on the transitions on the way."""
        unsettled = self._hypothesis.unsettled
        questions = (self._splitting(word, unsettled[word]) for word in reversed(unsettled))
        few = len(self._basis.words) < FEW_STATES
        most = max(1, len(unsettled) // UNSETTLED_PER_QUESTION) if few else None
        return itertools.islice(filter(None, questions), most)

    def _splitting(self, word: Word, candidates: States) -> Word | None:
        """The word with the suffix whose label is expected to rule out most candidates.

        Of equals, take one that helps to single out a loop, the commonest transition in practice.
        """
        total, source = candidates.bit_count(), 1 << self._basis.state_of[word[:-1]] & candidates
        best, best_score = None, (0, False)
        for suffix, rejecting, accepting in self._basis.separators:
            no, yes = (rejecting & candidates).bit_count(), (accepting & candidates).bit_count()
            if no and yes:
                # A candidate that has no label for the suffix is as likely to give either.
                ruled_out = 4 * no * yes + (total - no - yes) * (no + yes)
                fewer = rejecting if no < yes else accepting if yes < no else 0
                score = ruled_out, bool(source & fewer)
                if score > best_score and self._askable(word + suffix):
                    best, best_score = word + suffix, score
        return best

    def _blaming(self) -> Iterable[Word]:
        self._hypothesis.guess_the_unsettled()
        question = Conflicts(self._hypothesis, self._labels, self._askable).question()
        return [] if question is None else [question]

    def _labelling(self) -> Iterable[Word]:
        """The states of which no label says whether they accept."""
        known = self._hypothesis.tree.labels
        return [word for state, word in enumerate(self._basis.words) if known[state] is None]

    def _testing(self) -> Iterable[Word]:
        """Try the transitions that rest on fewer labels than it takes to name a state."""
        rows, words = self._basis.rows, self._basis.words
        if len(words) < FEW_STATES:
            return []
        weak = []
        for word, state in self._hypothesis.settled.items():
            evidence = len(rows[word].keys() & rows[words[state]].keys())
            if evidence < len(words).bit_length() - 1:
                weak.append((evidence, word, state))
        return filter(None, (self._test(word, state) for _, word, state in sorted(weak)))

    def _test(self, word: Word, state: int) -> Word | None:
        """The word with a suffix that is labelled after its state, and best divides all states."""
        best, most = None, 0
        for suffix, rejecting, accepting in self._basis.separators:
            pairs = rejecting.bit_count() * accepting.bit_count()
            if (
                pairs > most
                and (rejecting | accepting) >> state & 1
                and self._askable(word + suffix)
            ):
                best, most = word + suffix, pairs
        return best
