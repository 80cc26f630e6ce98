"""The prefix tree of all labels, folded into an automaton by merges that contradict none of them.

The merge and its evidence are those of the red-blue framework (Lang, Pearlmutter and Price, 1998).
"""

from collections.abc import Iterable

from algorithms.dialogue.words import Labels, Word

# Nodes that trial merges may visit in one step. A count, so that every machine asks the same.
MOST_WORK = 1_500_000


class FoldedTree:
    def __init__(self, labels: Labels, red_words: Iterable[Word]) -> None:
        """The red words, each after its prefixes, become the nodes 0, 1, 2 and so on."""
        self.moves: list[dict[str, int]] = [{}]
        self.labels: list[bool | None] = [None]
        self.red = [self._node(word) for word in red_words]
        for word, label in labels.items():
            self.labels[self._node(word)] = label
        self._work = 0

    @property
    def exhausted(self) -> bool:
        return self._work > MOST_WORK

    def _node(self, word: Word) -> int:
        node, moves = 0, self.moves
        for symbol in word:
            node = moves[node].setdefault(symbol, len(moves))
            if node == len(moves):
                moves.append({})
                self.labels.append(None)
        return node

    def merge(self, source: int, symbol: str, target: int, keep: bool = True) -> int | None:
        """Turn a red node's transition to a red node, and fold in the tree that hung from it.

        Gives the number of labels that agree; or None, with nothing changed, if two conflict.
        """
        hanging = self.moves[source].get(symbol)
        self.moves[source][symbol] = target
        labelled: list[int] = []
        grafted = [(source, symbol)] if hanging is None else []
        self._work += 1
        evidence = 0 if hanging is None else self._fold(target, hanging, labelled, grafted)
        if evidence is None or not keep:
            for node in labelled:
                self.labels[node] = None
            for node, branch in grafted:
                del self.moves[node][branch]
            if hanging is not None:
                self.moves[source][symbol] = hanging
        return evidence

    def _fold(
        self, target: int, hanging: int, labelled: list[int], grafted: list[tuple[int, str]]
    ) -> int | None:
        labels, moves = self.labels, self.moves
        evidence, pairs = 0, [(target, hanging)]
        for kept, folded in pairs:
            if (label := labels[folded]) is not None:
                if labels[kept] is None:
                    labels[kept] = label
                    labelled.append(kept)
                elif labels[kept] is label:
                    evidence += 1
                else:
                    self._work += len(pairs)
                    return None
            for symbol, child in moves[folded].items():
                if symbol in moves[kept]:
                    pairs.append((moves[kept][symbol], child))
                else:
                    moves[kept][symbol] = child
                    grafted.append((kept, symbol))
        self._work += len(pairs)
        return evidence

    def merge_best(self, source: int, symbol: str, targets: Iterable[int]) -> int | None:
        """Merge with the first of the targets that have most evidence, if any fits."""
        best, most = None, -1
        for target in targets:
            if self.exhausted:
                break
            evidence = self.merge(source, symbol, target, keep=False)
            if evidence is not None and evidence > most:
                best, most = target, evidence
        if best is not None:
            self.merge(source, symbol, best)
        return best

    def fold_the_rest(self) -> None:
        """Merge whatever still hangs, or make it red. What the work does not reach stays a tree."""
        while not self.exhausted and (blue := self._blue_transitions()):
            for source, symbol in blue:
                if self.merge_best(source, symbol, self.red) is None:
                    self.red.append(self.moves[source][symbol])

    def _blue_transitions(self) -> list[tuple[int, str]]:
        red = set(self.red)
        self._work += len(red)
        return [
            (source, symbol)
            for source in self.red
            for symbol, target in sorted(self.moves[source].items())
            if target not in red
        ]
