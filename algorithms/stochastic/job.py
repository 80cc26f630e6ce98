"""The `stochastic-automaton` job: learn, check, calibrate and describe."""

import math

from algorithms.context import Context
from algorithms.kind import Json, Outcome
from algorithms.samples.weighted import WeightedSamples
from algorithms.stochastic.calibration import calibrate, uncalibrated
from algorithms.stochastic.checking import checked
from algorithms.stochastic.choosing import Learner
from algorithms.stochastic.cross_validation import cross_validate
from algorithms.stochastic.frequencies import build_corpus
from algorithms.stochastic.model import StochasticModel
from algorithms.stochastic.rules import grammar_of, visits_of
from algorithms.stochastic.saved import SavedStochasticAutomaton
from algorithms.stochastic.smoothing import SmoothedAutomaton

MOST_RULES_SHOWN = 500
MOST_CANDIDATES_SHOWN = 100


def run(samples: WeightedSamples, options: Json, context: Context) -> Outcome:
    context.report("building the prefix tree")
    corpus = build_corpus(samples.counts)
    learner = Learner(corpus, context)
    chosen = learner.learn(options)
    context.report("checking")
    table, is_direct, rate = chosen.table, chosen.method == "direct", options["false_alarm_rate"]
    grammar, support = grammar_of(table, corpus.packed.alphabet), table.counts.tolist()
    exact, log_probability = checked(grammar, support, corpus.packed, corpus.weights, is_direct)
    context.report("calibrating")
    if is_direct:
        scorer, calibration = exact, uncalibrated(corpus)
    else:
        scorer = SmoothedAutomaton(exact, visits_of(table))
        folded = cross_validate(samples.counts, corpus, chosen, context)
        calibration = calibrate(corpus, table, scorer, folded, rate)
    saved = SavedStochasticAutomaton(grammar, samples.splitter, calibration.statistics)
    model, expected = StochasticModel(saved, exact, scorer), calibration.false_alarm_rate
    result = {
        **chosen.described(),
        "text": model.export("text") if len(support) <= MOST_RULES_SHOWN else None,
        "complete": context.complete,
        "fit": {
            "samples": math.fsum(samples.counts.values()),
            "distinct": len(samples.counts),
            "left_out": samples.left_out,
            "log_probability": log_probability,
            "held_out_log_probability": calibration.log_probability,
        },
        "false_alarms": {"asked": rate, "expected": expected, "calibrated": expected <= rate},
        "tokens": samples.splitter.tokens,
        "steps": context.steps,
        "candidates": sorted(learner.judged, key=lambda it: it["goodness"])[:MOST_CANDIDATES_SHOWN],
        "grammar": grammar,
        "support": support,
    }
    return Outcome(result, model)
