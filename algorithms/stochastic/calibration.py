"""Setting the limits of the anomaly scores from leave-one-out scores of the samples."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from algorithms.kernel import Floats
from algorithms.stochastic.frequencies import Corpus, Table
from algorithms.stochastic.held_out_counts import held_out_counts
from algorithms.stochastic.held_out_steps import held_out_steps
from algorithms.stochastic.saved import AnomalyLimits, TrainingStatistics
from algorithms.stochastic.smoothing import SmoothedAutomaton

SLACK = 1e-6  # nats, so that rounding never puts a score that equals its limit above it


class Calibration(NamedTuple):
    statistics: TrainingStatistics
    false_alarm_rate: float  # to be expected on new samples
    log_probability: float | None  # the mean over the samples, each left out


def calibrate(
    corpus: Corpus,
    table: Table,
    smoothed: SmoothedAutomaton,
    visits: Mapping[str, float],
    rate: float,
) -> Calibration:
    weights, samples = corpus.weights, float(corpus.weights.sum())
    taken = 1.0 if samples >= 2 else 0.0  # a lone sample can only be scored by its own counts
    rarest, total = held_out_steps(corpus, table, smoothed, np.minimum(weights, taken))
    histograms, unusual = held_out_counts(corpus, taken)
    steps = np.diff(corpus.packed.ends, prepend=0) + 1
    surprise = float((total * weights).sum())
    step_surprise = surprise / float((steps * weights).sum())
    excess = (total - step_surprise * steps) / np.sqrt(steps)
    limits, expected = shared_limits([rarest, unusual, excess], weights, rate)
    token_counts = dict(zip(corpus.packed.alphabet, histograms, strict=True))
    statistics = TrainingStatistics(
        dict(visits), samples, token_counts, step_surprise, AnomalyLimits(*limits)
    )
    return Calibration(statistics, expected, -surprise / samples if taken else None)


def shared_limits(
    scores: Sequence[Floats], weights: Floats, rate: float
) -> tuple[list[float], float]:
    """The lowest limits, equally far into each score's tail, that together keep to `rate`.

    A new sample is as likely as any other to come next in rank after those over a limit, so each
    limit costs one observation more. With too few samples for `rate`, none is over a limit. The
    second value is the rate that the limits do keep to.
    """
    samples = float(weights.sum())
    tails = [_mass_at_or_above(each, weights) for each in scores]
    least_tail = np.minimum.reduce(tails)
    allowed = rate * (samples + 1) - len(scores)
    over = _mass_at_or_above(-least_tail, weights) <= allowed
    level = least_tail[over].max(initial=0)
    limits = [
        float(each[tail > level].max()) + SLACK for each, tail in zip(scores, tails, strict=True)
    ]
    return limits, min(1.0, (float(weights[over].sum()) + len(scores)) / (samples + 1))


def _mass_at_or_above(scores: Floats, weights: Floats) -> Floats:
    """Scores that differ by rounding alone are ties."""
    _, rank = np.unique(-scores.round(7), return_inverse=True)
    return np.asarray(np.cumsum(np.bincount(rank, weights)), np.float64)[rank]
