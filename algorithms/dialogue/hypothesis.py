"""Where each transition leads, if there are no states but those of the basis."""

from algorithms.dialogue.basis import Basis, States, members
from algorithms.dialogue.folded_tree import FoldedTree
from algorithms.dialogue.words import Labels, Word


class Hypothesis:
    """Settles a frontier word when one candidate is left.

    L# rules a candidate out only by a suffix that is labelled after both words. Here every settled
    transition is folded in, which pools labels, and a candidate is out if its merge then conflicts.
    That proves nothing, as a state may be missing, so it spares questions but never makes a state.
    """

    def __init__(self, basis: Basis, labels: Labels) -> None:
        self.basis, self.tree = basis, FoldedTree(labels, basis.words)
        self.settled: dict[Word, int] = {}
        self.unsettled = dict(basis.frontier)
        self._folds = True  # whether every settled transition could be folded in
        self._settle_sole_candidates()
        while self._folds and self._narrow():
            self._settle_sole_candidates()

    def _transition(self, word: Word) -> tuple[int, str]:
        return self.basis.state_of[word[:-1]], word[-1]

    def _settle_sole_candidates(self) -> None:
        for word, candidates in list(self.unsettled.items()):
            if candidates.bit_count() == 1:
                del self.unsettled[word]
                state = self.settled[word] = candidates.bit_length() - 1
                self._folds &= self.tree.merge(*self._transition(word), state) is not None

    def _narrow(self) -> bool:
        """Drop the candidates whose merge conflicts. Say whether that leaves some word just one."""
        for word, candidates in self.unsettled.items():
            self.unsettled[word] = self._mergeable(word, candidates) or self.basis.frontier[word]
        return any(candidates.bit_count() == 1 for candidates in self.unsettled.values())

    def _mergeable(self, word: Word, candidates: States) -> States:
        source, symbol = self._transition(word)
        if self.tree.exhausted or symbol not in self.tree.moves[source]:
            return candidates
        return sum(
            1 << state
            for state in members(candidates)
            if self.tree.merge(source, symbol, state, keep=False) is not None
        )

    def guess_the_unsettled(self) -> None:
        """For when the teacher can answer nothing that would settle them."""
        for word, candidates in self.unsettled.items():
            best = self.tree.merge_best(*self._transition(word), members(candidates))
            self.settled[word] = next(members(candidates)) if best is None else best
        self.unsettled.clear()

    def moves(self) -> list[dict[str, int]]:
        """The transitions, once all are settled."""
        target = self.basis.state_of | self.settled
        symbols = self.basis.symbols
        return [{each: target[word + each] for each in symbols} for word in self.basis.words]
