"""What a dialogue about a regular grammar takes and shows."""

from typing import Literal

import msgspec

from algorithms.conversation import Opening, Turn
from algorithms.dialogue.limits import MOST_BATCH
from algorithms.grammars.grammar import Grammar
from algorithms.samples.schemas import SampleOptions
from algorithms.samples.tokens import Sample, Unit
from algorithms.schema import Boolean, Bulk, Integer, Schema, about, between, given

DEFAULT_BATCH = 10

Source = Literal["sample", "answer", "counterexample", "correction"]


class Answer(msgspec.Struct, forbid_unknown_fields=True):
    """Whether a sample is in the language. Null means "don't know"."""

    sample: Sample
    label: bool | None
    text: str = ""  # ignored, so that a question can be sent back with its label added


class Counterexample(msgspec.Struct, forbid_unknown_fields=True):
    """A sample that the grammar gets wrong, with its right label."""

    sample: Sample
    label: bool


class Question(msgspec.Struct):
    """Is this sample in the language? `text` is the same sample, for people."""

    sample: list[str]
    text: str


class Statement(msgspec.Struct):
    """A sample's label as it now stands, and how it came to be known."""

    sample: list[str]
    label: bool | None
    source: Source


class RegularOpening(Opening):
    alphabet = Bulk(
        Sample, metadata=about("The tokens, beyond any in `input`. It is needed without `input`.")
    )
    batch_size = Integer(
        load_default=DEFAULT_BATCH,
        validate=between(1, MOST_BATCH),
        metadata=about("The most questions to ask at once."),
    )


class RegularDialogueOptions(SampleOptions):
    presume = Boolean(
        load_default=True,
        metadata=about(
            "While counterexamples appear to be the shortest, do not ask about shorter samples."
        ),
    )


class RegularTurn(Turn):
    answers = Bulk(list[Answer], metadata=about("Labels for any samples, asked about or not."))
    counterexamples = Bulk(list[Counterexample], metadata=about("Where the grammar is wrong."))
    corrections = Bulk(list[Answer], metadata=about("New labels for samples that have one."))
    alphabet = Bulk(Sample, metadata=about("Tokens to add to the alphabet."))
    batch_size = Integer(
        validate=between(1, MOST_BATCH), metadata=about("The most questions to ask from now on.")
    )


class RegularView(Schema):
    questions = given(list[Question], "What it would like to know. Answer any of them.")
    grammar = given(Grammar, "It fits every label so far. Rules are `A -> a B` and `A -> ε`.")
    text = given(str, "The grammar as text; empty if it derives nothing.")
    alphabet = given(list[str], "The tokens.")
    tokens = given(Unit, "How a sample that is a string is split.")
    batch_size = given(int, "The most questions that it asks at once.")


class RegularTranscript(Schema):
    answers = given(list[Statement], "Every sample spoken of, in the order of its first mention.")
