"""The `stochastic-automaton` job: learn, check, calibrate and describe."""

import math

import numpy as np

from algorithms.context import Context
from algorithms.errors import LimitError
from algorithms.grammars.grammar import Grammar, Rule, Terminal
from algorithms.kind import Json, Outcome
from algorithms.samples.weighted import WeightedSamples
from algorithms.stochastic.automaton import Automaton
from algorithms.stochastic.calibration import calibrate
from algorithms.stochastic.checking import check_support, checked_automaton, checked_log_probability
from algorithms.stochastic.choosing import Learner
from algorithms.stochastic.frequencies import Corpus, Table, build_corpus
from algorithms.stochastic.model import StochasticModel
from algorithms.stochastic.saved import SavedStochasticAutomaton
from algorithms.stochastic.smoothing import SmoothedAutomaton

MOST_RULES = 2_000_000
MOST_RULES_SHOWN = 500
MOST_CANDIDATES_SHOWN = 100


def run(samples: WeightedSamples, options: Json, context: Context) -> Outcome:
    context.report("building the prefix tree")
    corpus = build_corpus(samples.counts)
    learner = Learner(corpus, context)
    chosen = learner.learn(options)
    context.report("checking")
    table, is_direct = chosen.table, chosen.method == "direct"
    grammar, support = _grammar(table, corpus.packed.alphabet), table.counts.tolist()
    exact = checked_automaton(grammar)
    log_probability = checked_log_probability(exact, samples.counts, is_direct)
    check_support(grammar, support, log_probability)
    context.report("calibrating")
    saved, rate = SavedStochasticAutomaton(grammar, samples.splitter), options["false_alarm_rate"]
    if is_direct:
        model, expected, held_out = (
            StochasticModel(saved, exact, exact),
            _unseen_share(corpus),
            None,
        )
    else:
        model, expected, held_out = _smoothed(saved, exact, corpus, table, rate)
    size = math.fsum(samples.counts.values())
    result = {
        **chosen.described(),
        "text": model.export("text") if len(support) <= MOST_RULES_SHOWN else None,
        "complete": context.complete,
        "fit": {
            "samples": size,
            "distinct": len(samples.counts),
            "left_out": samples.left_out,
            "log_probability": log_probability / size,
            "held_out_log_probability": held_out,
        },
        "false_alarms": {"asked": rate, "expected": expected, "calibrated": expected <= rate},
        "tokens": samples.splitter.tokens,
        "steps": context.steps,
        "candidates": sorted(learner.judged, key=lambda it: it["goodness"])[:MOST_CANDIDATES_SHOWN],
        "grammar": grammar,
        "support": support,
    }
    return Outcome(result, model)


def _names(table: Table) -> list[str]:
    return [f"S{number}" for number in range(1, table.states + 1)]


def _grammar(table: Table, alphabet: list[str]) -> Grammar:
    """A rule for each row. Its weight is its share of the visits to its state."""
    if len(table.event) > MOST_RULES:
        detail = f"The grammar would have {len(table.event):,} rules; the limit is {MOST_RULES:,}."
        raise LimitError(detail)
    names, terminals, sources = _names(table), list(map(Terminal, alphabet)), table.sources()
    columns = sources, table.event, table.target, table.counts / table.visits()[sources]
    rules = [
        Rule(names[source], (terminals[event], names[target]) if target >= 0 else (), weight)
        for source, event, target, weight in zip(*(it.tolist() for it in columns), strict=True)
    ]
    return Grammar(names[0], rules)


def _smoothed(
    saved: SavedStochasticAutomaton, exact: Automaton, corpus: Corpus, table: Table, rate: float
) -> tuple[StochasticModel, float, float | None]:
    """The model, its expected rate of false alarms, and its held-out log probability."""
    visits = dict(zip(_names(table), table.visits().tolist(), strict=True))
    scorer = SmoothedAutomaton(exact, visits)
    saved.statistics, expected, held_out = calibrate(corpus, table, scorer, visits, rate)
    return StochasticModel(saved, exact, scorer), expected, held_out


def _unseen_share(corpus: Corpus) -> float:
    """Good and Turing's estimate of the chance that a new sample is none of the given ones."""
    weights = corpus.weights
    return float((np.sum(weights[weights < 1.5]) + 1) / (weights.sum() + 1))
