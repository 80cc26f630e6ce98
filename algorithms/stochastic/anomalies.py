"""Whether a sample is an anomaly, and why."""

import heapq
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from algorithms.errors import quoted
from algorithms.grammars.right_linear import END
from algorithms.stochastic.automaton import Automaton
from algorithms.stochastic.saved import TrainingStatistics
from algorithms.stochastic.token_counts import TokenCounts, UnusualCount

MOST_EXPECTED = 5


class Verdict(NamedTuple):
    surprises: list[float]  # of each token, and of the end
    states: list[int]
    unusual: UnusualCount | None
    # How many nats each score is above its limit. The first that is above 0 is the reason.
    margins: dict[str, float]

    @property
    def margin(self) -> float:
        return max(self.margins.values())


class Detector:
    """Without statistics, a sample is an anomaly just when it is impossible."""

    def __init__(self, automaton: Automaton, statistics: TrainingStatistics | None) -> None:
        self._automaton, self._statistics = automaton, statistics
        self._step_limit = statistics.limits.step if statistics else 1e30
        self._counts = TokenCounts({}, 1)
        if statistics:
            self._counts = TokenCounts(statistics.token_counts, statistics.samples)
        self._expected: dict[int, list[str]] = {}

    def judge(self, tokens: Sequence[str]) -> Verdict:
        surprises, states = self._automaton.walk([*tokens, END])
        margins, unusual = {"step": max(surprises) - self._step_limit}, None
        if statistics := self._statistics:
            unusual = self._counts.most_unusual(tokens)
            margins["count"] = (unusual.surprise if unusual else 0) - statistics.limits.count
            excess = sum(surprises) - statistics.step_surprise * len(surprises)
            margins["total"] = excess / math.sqrt(len(surprises)) - statistics.limits.total
        return Verdict(surprises, states, unusual, margins)

    def explain(self, tokens: Sequence[str], verdict: Verdict) -> dict[str, Any]:
        reason = next((name for name, margin in verdict.margins.items() if margin > 0), None)
        step, text = self._surprising_step(tokens, verdict)
        count: dict[str, Any] = {}
        if reason == "count" and verdict.unusual:
            count, text = self._unusual_count(verdict.unusual)
        elif reason == "total":
            text = f"It has too many unlikely steps. The rarest: {text[0].lower()}{text[1:]}"
        elif reason is None:
            text = f"Nothing is unusual. The rarest step: {text[0].lower()}{text[1:]}"
        return {"text": text, "reason": reason, **step, **count}

    def _surprising_step(
        self, tokens: Sequence[str], verdict: Verdict
    ) -> tuple[dict[str, Any], str]:
        """The first step over the limit, since later ones may follow from it; else the rarest."""
        surprises, rarest = verdict.surprises, max(verdict.surprises)
        position = next(
            place for place, it in enumerate(surprises) if it > self._step_limit or it == rarest
        )
        found = tokens[position] if position < len(tokens) else None
        probability = math.exp(-surprises[position])
        likeliest = self._likeliest(verdict.states[position])
        text = (
            f"At position {position}, {_named(found)} has probability {probability:.3g}; "
            f"likeliest there: {', '.join(map(_named, likeliest))}."
        )
        expected = [event or None for event in likeliest]
        facts = {"position": position, "found": found, "probability": probability}
        return facts | {"expected": expected}, text

    def _likeliest(self, state: int) -> list[str]:
        if state not in self._expected:
            steps = self._automaton.steps[state]
            self._expected[state] = heapq.nsmallest(MOST_EXPECTED, steps, lambda on: steps[on][0])
        return self._expected[state]

    def _unusual_count(self, unusual: UnusualCount) -> tuple[dict[str, Any], str]:
        _, token, times = unusual
        least, most = self._counts.usual(token)
        usual = f"{least}" if least == most else f"{least} to {most}"
        text = (
            f"The count of {quoted(token)} is {times}, which is unusual; most often it is {usual}."
        )
        return {"token": token, "count": times, "usual_count": [least, most]}, text


def _named(event: str | None) -> str:
    return quoted(event) if event else "the end"
