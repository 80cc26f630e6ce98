"""What `regular-grammar` and its model take and give."""

from collections import Counter
from typing import Annotated, Any, Literal

from marshmallow import ValidationError, fields, post_load, validate
from msgspec import Meta

from algorithms.errors import quoted
from algorithms.grammars.grammar import Grammar
from algorithms.kind import LearningOptions
from algorithms.samples.schemas import SampleOptions
from algorithms.samples.tokens import Sample, Unit
from algorithms.schema import Bulk, Integer, Schema, about, between, given

METHODS = ("auto", "derivative", "partition", "k-tails", "rpni", "edsm", "beam", "exhaustive")
# The methods that an option belongs to. Given alone, it picks the first.
_OWNERS = {
    "k": ("k-tails",),
    "partition": ("partition",),
    "form": ("exhaustive",),
    "max_states": ("exhaustive",),
    "noise": ("auto", "beam"),
    "candidates": ("auto", "beam", "exhaustive", "k-tails"),
}


class RegularOptions(SampleOptions, LearningOptions):
    method = fields.String(
        load_default="auto",
        validate=validate.OneOf(METHODS),
        metadata=about("`auto` runs the methods that suit the samples, and keeps the best."),
    )
    k = Integer(
        validate=between(0), metadata=about("For `k-tails`. Without it, every k is ranked.")
    )
    partition = Bulk(
        list[list[str]],
        metadata=about("For `partition`: blocks of the names U1, U2, ... Others stay alone."),
    )

    form = fields.String(
        validate=validate.OneOf(["deterministic", "derived"]),
        metadata=about(
            "For `exhaustive`: automata (the default), or the canonical grammar's derived ones."
        ),
    )
    max_states = Integer(
        validate=between(1),
        metadata=about(
            "For `exhaustive`: a bound on the states, or on a derived grammar's nonterminals."
        ),
    )
    noise = Bulk(
        Annotated[float, Meta(ge=0, le=0.45)] | Literal["estimate"],
        metadata=about(
            "The share of wrong labels, or `estimate`. With 0, every label is believed."
        ),
    )
    candidates = Integer(
        validate=between(1, 100), metadata=about("List so many of the best, with their grammars.")
    )

    @post_load
    def _settle_the_method(self, options: dict[str, Any], **_: Any) -> dict[str, Any]:
        method = options["method"]
        for name, owners in _OWNERS.items():
            if options.get(name) is not None and (name != "noise" or options[name]):
                method = owners[0] if method == "auto" else method
                if method not in owners:
                    raise ValidationError(
                        f"It belongs to `{'`, `'.join(owners)}`, not to `{method}`.", name
                    )
        if method == "partition" and "partition" not in options:
            raise ValidationError("The method `partition` needs its blocks.", "partition")
        names = Counter(name for block in options.get("partition", []) for name in block)
        for name, count in names.items():
            if count > 1:
                raise ValidationError(f"{quoted(name)} is named {count} times.", "partition")
        return options | {"method": method}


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
    errors = given(float, "Bits for saying which labels are wrong.")


class Trust(Schema):
    level = given(Literal["high", "medium", "low"], "How far to trust the grammar on new samples.")
    reason = given(str, "What was chosen, and why it deserves that level.")
    compression = given(
        float | None, "How many times shorter the labels are, sent as the automaton."
    )
    missing = given(
        float, "An estimate of the share of new positive samples that need a missing rule."
    )


class SearchFigures(Schema):
    width = Bulk(int, metadata=about("Of the widest beam."))
    lower_bound = Bulk(
        int, metadata=about("Proved: nothing with fewer states, or nonterminals, fits.")
    )
    visited = Bulk(int, metadata=about("The partial grammars that the exhaustive search tried."))
    pruned = Bulk(
        float,
        metadata=about(
            "Merges ruled out with all that cover them; for derived grammars, partitions."
        ),
    )
    fitting = Bulk(int, metadata=about("The derived grammars that were found to fit."))
    partitions = Bulk(float, metadata=about("The derived grammars that there are."))


class Mislabelled(Schema):
    sample = given(Sample, "As it was given.")
    label = given(bool, "The label that it was given, and that the grammar disputes.")
    index = Bulk(int, metadata=about("Its place in `positive` or `negative`."))
    line = Bulk(int, metadata=about("Its line in the file."))


class Judged(Schema):
    method = given(str, "What made the grammar: a method, or `usage`, `pattern` or `annealing`.")
    k = given(int | None, "Its k, if that method is `k-tails`.")
    nonterminals = given(int, "How many the grammar has.")
    goodness = given(float, "The description length in bits. Less is better.")
    consistent = given(bool, "Whether it derives every positive sample and no negative one.")


class RegularCandidate(Judged):
    rules = given(int, "How many the grammar has.")
    grammar = Bulk(Grammar, metadata=about("With `options.candidates`."))


class RegularResult(Judged):
    text = given(str | None, "The grammar as text, if it fits in 100 lines and 5,000 characters.")
    regex = given(str | None, "A regular expression for it, if one fits in 500 characters.")
    complete = given(bool, "False if the budget cut the search short.")
    minimal = given(
        bool | None, "Whether it is proved that nothing smaller fits; null if no proof was tried."
    )
    states = given(
        int | None,
        "Of the minimal deterministic automaton, with a sink if a negative sample needs one. "
        "Null if determinising passes its cap.",
    )
    trust = fields.Nested(Trust, required=True)
    noise = given(float, "The share of the labels that the grammar takes to be wrong.")
    mislabelled = fields.List(fields.Nested(Mislabelled), required=True)
    search = fields.Nested(SearchFigures, required=True, allow_none=True)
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
    weak_rules = given(list[int], "The indices of the rules that rest on one sample or on none.")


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
