"""Which of the candidates so far is to be returned."""

from collections.abc import Callable
from typing import Any

from algorithms.regular.candidate import Candidate
from algorithms.regular.goodness import rules_saved_by_classes

MOST_KEPT = 100
CONVINCING = 2.0  # a compression of the labels that chance does not reach
# Goodness also rewards modelling how the samples were drawn, which is not the question. So a rival
# must be this much shorter to beat a grammar that the labels or whole character classes vouch for.
FAVOUR = 0.8

Key = Callable[[Candidate], Any]


def by_goodness(candidate: Candidate) -> float:
    return candidate.bits.total


def by_merit(candidate: Candidate) -> float:
    vouched = candidate.compression >= CONVINCING or (
        candidate.method == "pattern" and rules_saved_by_classes(candidate.quotient) > 0
    )
    return candidate.bits.total * (FAVOUR if vouched else 1)


def by_states(candidate: Candidate) -> tuple[int, float]:
    return candidate.states or candidate.quotient.nonterminals, candidate.bits.total


class Ranking:
    """Consistent candidates come first. Only the leaders keep their grammars."""

    def __init__(self, key: Key, leaders: int) -> None:
        self._key, self._most_leaders = key, leaders
        self._leaders: list[tuple[Any, Candidate]] = []
        self._lines: list[tuple[Any, dict[str, Any]]] = []

    @property
    def leaders(self) -> list[Candidate]:
        return [candidate for _, candidate in self._leaders]

    @property
    def best(self) -> Candidate | None:
        return self._leaders[0][1] if self._leaders else None

    def add(self, candidate: Candidate) -> bool:
        """Whether it takes the lead."""
        key, line = (not candidate.consistent, self._key(candidate)), describe(candidate)
        ties = (other for each, other in self._leaders if each == key)
        is_known = any(other.grammar() == candidate.grammar() for other in ties)
        if is_known and (key, line) in self._lines:
            return False
        if candidate.consistent and not is_known:
            self._leaders.append((key, candidate))
            self._leaders.sort(key=lambda pair: pair[0])
            del self._leaders[self._most_leaders :]
        self._lines.append((key, line))
        self._lines.sort(key=lambda pair: pair[0])
        del self._lines[MOST_KEPT:]
        return self.best is candidate

    def listed(self, with_grammars: int | None) -> list[dict[str, Any]]:
        """A line on each candidate; or on so many of the best, with their grammars."""
        if with_grammars is None:
            return [line for _, line in self._lines]
        return [
            describe(each) | {"grammar": each.grammar()} for each in self.leaders[:with_grammars]
        ]


def describe(candidate: Candidate) -> dict[str, Any]:
    return {
        "method": candidate.method,
        "k": candidate.k,
        "nonterminals": candidate.quotient.nonterminals,
        "rules": candidate.quotient.rules,
        "goodness": round(candidate.bits.total, 3),
        "consistent": candidate.consistent,
    }
