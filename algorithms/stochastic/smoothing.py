"""An automaton that keeps some probability for events that its states never saw.

Each state mixes its counts with a background: every event's share of all events. The more events
a state saw just once, the more of the background it takes (after Good and Turing). The background
in turn keeps a share for unknown tokens, which count as one event.

After an event with no rule, the walk goes on where that token usually leads. If no state stands
out, it goes on in the background, as a state of its own. So each sample has one path, each state
can end, and the probabilities of all samples add up to 1.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from algorithms.errors import InputError, quoted
from algorithms.grammars.right_linear import DONE, END, Arc
from algorithms.stochastic.automaton import Automaton, Step

LEAST_RESERVE = 0.5  # observations that every state keeps for the background
USUAL_SHARE = 0.7


class SmoothedAutomaton(Automaton):
    def __init__(self, exact: Automaton, visits: Mapping[str, float]) -> None:
        counted = [
            _counted(name, arcs, visits) for name, arcs in zip(exact.names, exact.arcs, strict=True)
        ]
        self.background = len(counted)
        pooled = _pooled(counted, self.background)
        reserve, total = _reserve(pooled)
        self._unknown = reserve / total
        self._shares = {token: count / total for token, _, count in pooled}
        self._escapes = []
        mixed = []
        for arcs in counted:
            reserve, total = _reserve(arcs)
            self._escapes.append(reserve / total)
            mixed.append(
                [
                    Arc(on, to, (count + reserve * self._shares[on]) / total)
                    for on, to, count in arcs
                ]
            )
        self._escapes.append(1.0)
        mixed.append([Arc(token, target, self._shares[token]) for token, target, _ in pooled])
        super().__init__(exact.names, mixed)

    def unseen(self, state: int, event: str) -> Step:
        known = self.steps[self.background].get(event)
        surprise, target = known or (-math.log(self._unknown), self.background)
        return surprise - math.log(self._escapes[state]), target

    def probabilities(self, state: int) -> dict[str, float]:
        escape = self._escapes[state]
        unseen = {event: escape * share for event, share in self._shares.items()}
        return unseen | super().probabilities(state)

    def unknown(self, state: int) -> float:
        return self._escapes[state] * self._unknown


def _counted(name: str, arcs: list[Arc], visits: Mapping[str, float]) -> list[Arc]:
    """The arcs with counts for weights."""
    counted = [Arc(token, to, weight * visits.get(name, 0)) for token, to, weight in arcs]
    if min(arc.weight for arc in counted) < 1e-250:
        raise InputError(f"{quoted(name)} has no visits, or too few.", "/statistics/visits")
    return counted


def _pooled(counted: Iterable[list[Arc]], background: int) -> list[Arc]:
    """The arcs of the background: each event's count in all states, and where it usually leads."""
    targets: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for arcs in counted:
        for token, target, count in arcs:
            targets[token][target] += count
    pooled = []
    for token, counts in targets.items():
        total, usual = sum(counts.values()), max(counts, key=counts.__getitem__)
        target = usual if counts[usual] > USUAL_SHARE * total else background
        pooled.append(Arc(token, DONE if token == END else target, total))
    return pooled


def _reserve(arcs: list[Arc]) -> tuple[float, float]:
    """The observations kept back for unseen events, and the total with them.

    A fractional count near 1 is partly an event seen once.
    """
    reserve = LEAST_RESERVE + sum([max(0, 1 - abs(arc.weight - 1)) for arc in arcs])
    return reserve, reserve + sum([arc.weight for arc in arcs])
