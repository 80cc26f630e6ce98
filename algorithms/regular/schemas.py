"""What `regular-grammar` and its model take and give."""

from collections import Counter
from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from algorithms.errors import quoted
from algorithms.grammars.grammar import Grammar
from algorithms.kind import LearningOptions
from algorithms.samples.schemas import SampleOptions
from algorithms.samples.tokens import Sample, Unit
from algorithms.schema import Bulk, Integer, Schema, about, between, given

METHODS = ("auto", "derivative", "partition", "k-tails", "rpni", "edsm")


class RegularOptions(SampleOptions, LearningOptions):
    method = fields.String(
        load_default="auto",
        validate=validate.OneOf(METHODS),
        metadata=about("`auto` keeps the best by goodness of `edsm`, `rpni` and `k-tails`."),
    )
    k = Integer(
        validate=between(0), metadata=about("For `k-tails`. Without it, every k is ranked.")
    )
    partition = fields.List(
        fields.List(fields.String()),
        metadata=about("For `partition`: blocks of the names U1, U2, ... Others stay alone."),
    )

    @validates_schema
    def _fit_the_method(self, options: dict[str, Any], **_: Any) -> None:
        method = options["method"]
        for name, owner in (("k", "k-tails"), ("partition", "partition")):
            if name in options:
                if method not in ("auto", owner):
                    raise ValidationError(f"It belongs to `{owner}`, not to `{method}`.", name)
                method = owner
        if method == "partition" and "partition" not in options:
            raise ValidationError("The method `partition` needs its blocks.", "partition")
        names = Counter(name for block in options.get("partition", []) for name in block)
        for name, count in names.items():
            if count > 1:
                raise ValidationError(f"{quoted(name)} is named {count} times.", "partition")


class Fit(Schema):
    positive = given(int, "Distinct positive samples.")
    positive_accepted = given(int, "How many of them the grammar derives.")
    negative = given(int, "Distinct negative samples.")
    negative_accepted = given(int, "How many of them the grammar derives.")
    errors = given(list[list[str]], "The 20 shortest negative samples that it derives.")
    duplicates = given(int, "Repeated samples, which count once.")
    unlabelled = given(int, "Samples in the file that have no label, and were not used.")


class DescriptionLength(Schema):
    grammar = given(float, "Bits for the grammar.")
    samples = given(float, "Bits for the positive samples, given the grammar.")


class Judged(Schema):
    method = given(str, "The method that made the grammar.")
    k = given(int | None, "Its k, if that method is `k-tails`.")
    nonterminals = given(int, "How many the grammar has.")
    goodness = given(float, "The description length in bits. Less is better.")
    consistent = given(bool, "Whether it derives every positive sample and no negative one.")


class RegularCandidate(Judged):
    rules = given(int, "How many the grammar has.")


class RegularResult(Judged):
    text = given(str | None, "The grammar as text, if it has at most 200 rules.")
    regex = given(str | None, "A regular expression for it, if one fits in 500 characters.")
    complete = given(bool, "False if the budget cut the search short.")
    minimal = given(bool | None, "Whether no smaller automaton fits; null where that is unproved.")
    states = given(
        int | None,
        "Of the minimal deterministic automaton, with a sink if a negative sample needs one. "
        "Null if determinising passes its cap.",
    )
    bits = fields.Nested(DescriptionLength, required=True)
    fit = fields.Nested(Fit, required=True)
    tokens = given(Unit, "How strings were split, and how the model splits them.")
    steps = given(int, "As `options.steps`, this replays the search.")
    candidates = fields.List(
        fields.Nested(RegularCandidate),
        required=True,
        metadata=about("Where there was a choice: up to 100 of the grammars judged, best first."),
    )
    blocks = given(
        dict[str, list[str]] | None,
        "For a derived grammar: the canonical names in each nonterminal, if at most 1,000 in all.",
    )
    grammar = given(Grammar, "Rules of the forms `A -> a B`, `A -> a` and `A -> ε`.")
    support = given(list[int], "For each rule, the positive samples that use it.")
    weak_rules = given(list[int], "The indices of the rules that rest on one sample.")


class RegularExplanation(Schema):
    text = given(str, "The reason in words.")
    derivation = Bulk(list[str], metadata=about("If accepted: the rules applied, in order."))
    position = Bulk(int, metadata=about("If rejected: the token at which it fails, from 0."))
    found = Bulk(str | None, metadata=about("That token, or null at the end of the sample."))
    expected = Bulk(list[str], metadata=about("The first 100 tokens that could have come there."))
    can_end = Bulk(bool, metadata=about("Whether the sample could have ended there."))


class RegularPrediction(Schema):
    label = given(bool, "Whether the grammar derives the sample.")
    explanation = fields.Nested(RegularExplanation)


class FindRequest(Schema):
    text = fields.String(required=True, metadata=about("The text to search."))


class Span(Schema):
    start = given(int, "In code points, from 0.")
    end = given(int, "The first code point after the match.")
    text = given(str, "What matched.")


class Spans(Schema):
    spans = fields.List(fields.Nested(Span), required=True)


class NextRequest(Schema):
    prefix = Bulk(Sample, required=True, metadata=about("The start of a sample."))


class NextTokens(Schema):
    tokens = given(list[str], "The tokens that may follow.")
    can_end = given(bool, "Whether the prefix is itself in the language.")
