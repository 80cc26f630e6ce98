"""What `stochastic-automaton` and its model take and give."""

from typing import Any, Literal

from marshmallow import ValidationError, fields, validate, validates_schema

from algorithms.grammars.grammar import Grammar
from algorithms.kind import LearningOptions
from algorithms.samples.schemas import WeightedSampleOptions
from algorithms.samples.tokens import Sample, Unit
from algorithms.schema import Bulk, Integer, Number, Schema, about, between, given

METHODS = ("auto", "direct", "alergia", "splitting")
DEFAULT_ALPHA = 0.005


class StochasticOptions(WeightedSampleOptions, LearningOptions):
    method = fields.String(
        load_default="auto",
        validate=validate.OneOf(METHODS),
        metadata=about("`auto` keeps the best by goodness of `alergia` and `splitting`."),
    )
    alpha = Number(
        validate=between(1e-100, 1),
        metadata=about(
            f"For `alergia`: the level of its test, by default {DEFAULT_ALPHA}. Less merges more."
        ),
    )
    false_alarm_rate = Number(
        load_default=0.01,
        validate=between(0, 0.5),
        metadata=about("The share of new, normal samples that may be labelled as anomalies."),
    )

    @validates_schema
    def _alpha_is_for_alergia(self, options: dict[str, Any], **_: Any) -> None:
        if "alpha" in options and options["method"] not in ("auto", "alergia"):
            raise ValidationError(f"It belongs to `alergia`, not `{options['method']}`.", "alpha")


class StochasticFit(Schema):
    samples = given(float, "The observations that the samples stand for.")
    distinct = given(int, "Distinct samples.")
    left_out = given(int, "Samples with a weight of zero, or with a label that is not positive.")
    log_probability = given(float, "The mean, from running the finished grammar on every sample.")
    held_out_log_probability = given(
        float | None,
        "The smoothed mean, with each sample left out of the counts. Null for `direct`, and for "
        "a lone sample.",
    )


class FalseAlarms(Schema):
    asked = given(float, "`options.false_alarm_rate`.")
    expected = given(float, "The share of new, normal samples that is likely to get `false`.")
    calibrated = given(bool, "Whether that is within the rate asked for. It takes enough samples.")


class StochasticCandidate(Schema):
    method = given(str, "The method that made the automaton.")
    alpha = given(float | None, "The level of its test, if that method is `alergia`.")
    splits = given(int, "The rounds in which its states were then split.")
    states = given(int, "How many it has. Each is a nonterminal.")
    goodness = given(float, "The description length in bits. Less is better.")


class StochasticResult(StochasticCandidate):
    text = given(str | None, "The grammar as text, if it has at most 500 rules.")
    complete = given(bool, "False if the budget cut the search short.")
    fit = fields.Nested(StochasticFit, required=True)
    false_alarms = fields.Nested(FalseAlarms, required=True)
    tokens = given(Unit, "How strings were split, and how the model splits them.")
    steps = given(int, "As `options.steps`, this replays the search.")
    candidates = fields.List(
        fields.Nested(StochasticCandidate),
        required=True,
        metadata=about("Up to 100 of the automata judged, best first."),
    )
    grammar = given(Grammar, "Rules `A -> a B` and `A -> ε`, whose weights are probabilities.")
    support = given(list[float], "For each rule, how often the samples use it.")


class AnomalyExplanation(Schema):
    text = given(str, "The reason in words.")
    reason = given(
        Literal["step", "count", "total"] | None,
        "A rare step, a token's unusual count, or many unlikely steps. Null if it is no anomaly.",
    )
    position = given(int, "Of the first step that is too rare, or else of the rarest; from 0.")
    found = given(str | None, "The token there, or null at the end of the sample.")
    probability = given(float, "Of that step.")
    expected = given(list[str | None], "The five likeliest tokens there; null is the end.")
    token = Bulk(str, metadata=about("For `count`: the token."))
    count = Bulk(int, metadata=about("How many times the sample has it."))
    usual_count = Bulk(list[int], metadata=about("The commonest range of that count."))


class StochasticPrediction(Schema):
    label = given(bool, "False for an anomaly.")
    log_probability = given(float | None, "Null for a probability of zero.")
    anomaly_score = given(float | None, "Above 0 for an anomaly. Null if the model is exact.")
    explanation = fields.Nested(AnomalyExplanation)


class ProbabilitiesRequest(Schema):
    prefix = Bulk(Sample, required=True, metadata=about("The tokens so far."))
    count = Integer(validate=between(0), metadata=about("List only so many. By default, all."))


class NextProbabilities(Schema):
    probabilities = given(dict[str, float], "Of each token coming next, the likeliest first.")
    end = given(float, "The probability that the sample ends here.")
    other = given(float, "That of all tokens not listed, unknown ones included.")
    log_probability = given(float | None, "That a sample starts so. If null, the rest are 0.")
