"""How unusual it is for a sample to have a token as many times as it does.

An automaton sees one step at a time, so it misses a sample in which each step is common but
something happens too often, too seldom or never.
"""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from algorithms.errors import InputError, quoted

# Counts up to 7 have a bin each; then there are four bins to each doubling.
BIN_STARTS = (*range(8), *(step << shift for shift in range(1, 31) for step in range(4, 8)))


class UnusualCount(NamedTuple):
    surprise: float
    token: str
    times: int


def bin_of(count: int) -> int:
    return bisect(BIN_STARTS, count) - 1


def count_surprise(histogram: Sequence[float], place: int, samples: float) -> float:
    """Nats for a bin. An empty one counts as half of the next, and that as one sample at most."""
    own = histogram[place] if place < len(histogram) else 0.0
    if own >= 1:
        return math.log(samples / own)
    return math.log(samples) - max(
        math.log(min(mass, 1)) - abs(other - place) * math.log(2)
        for other, mass in enumerate(histogram)
        if mass > 0
    )


class TokenCounts:
    def __init__(self, histograms: Mapping[str, list[float]], samples: float) -> None:
        for token, histogram in histograms.items():
            if not any(histogram):
                detail = f"The token {quoted(token)} has no counts."
                raise InputError(detail, "/statistics/token_counts")
        self._histograms, self._samples = histograms, samples
        absences = (self._judged(token, 0) for token in histograms)
        self._absences = sorted(absences, key=lambda each: (-each.surprise, each.token))

    def _histogram(self, token: str) -> list[float]:
        return self._histograms.get(token) or [self._samples]

    def _judged(self, token: str, times: int) -> UnusualCount:
        surprise = count_surprise(self._histogram(token), bin_of(times), self._samples)
        return UnusualCount(surprise, token, times)

    def most_unusual(self, tokens: Iterable[str]) -> UnusualCount | None:
        counts = Counter(tokens)
        judged = [self._judged(token, times) for token, times in counts.items()]
        absence = next((each for each in self._absences if each.token not in counts), None)
        return max([*judged, absence] if absence else judged, default=None)

    def usual(self, token: str) -> tuple[int, int]:
        """The least and the greatest count in the token's fullest bin."""
        histogram = self._histogram(token)
        place = histogram.index(max(histogram))
        return BIN_STARTS[place], BIN_STARTS[min(place + 1, len(BIN_STARTS) - 1)] - 1
