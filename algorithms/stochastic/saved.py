"""A stochastic model as plain data."""

from typing import Annotated

import msgspec

from algorithms.grammars.grammar import Grammar, Symbol
from algorithms.samples.tokens import Splitter

Observations = Annotated[float, msgspec.Meta(ge=0, le=1e30)]
Nats = Annotated[float, msgspec.Meta(ge=-1e30, le=1e30)]


class AnomalyLimits(msgspec.Struct, forbid_unknown_fields=True):
    """A sample is an anomaly if one of its three scores is above its limit."""

    step: Nats
    count: Nats
    total: Nats


class TrainingStatistics(msgspec.Struct, forbid_unknown_fields=True):
    """What smoothing and the anomaly labels need to know of the samples."""

    visits: dict[Symbol, Observations]  # to each nonterminal
    samples: Annotated[float, msgspec.Meta(ge=0.5, le=1e30)]
    # For each token, how many samples have it 0, 1, 2, ... times, in ever wider bins.
    token_counts: dict[Symbol, Annotated[list[Observations], msgspec.Meta(max_length=128)]]
    step_surprise: Nats  # the mean
    limits: AnomalyLimits


class SavedStochasticAutomaton(msgspec.Struct, forbid_unknown_fields=True):
    grammar: Grammar
    splitter: Splitter
    statistics: TrainingStatistics | None = None  # without them, the weights are taken as exact
