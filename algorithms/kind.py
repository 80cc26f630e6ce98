"""What a kind of job declares. Routes, validation, OpenAPI and contract tests follow from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from algorithms.context import Context
from algorithms.conversation import DialogueType
from algorithms.files import File
from algorithms.model import Model, ModelType
from algorithms.schema import Boolean, Integer, Number, Schema, about, between

Json = dict[str, Any]


class LearningOptions(Schema):
    """The options of every kind that searches for a model."""

    seed = Integer(load_default=0, validate=between(0), metadata=about("Seeds random choices."))
    budget = Number(
        load_default=10.0,
        validate=between(0),
        metadata=about("Seconds for which the search may go on improving its answer."),
    )
    steps = Integer(
        validate=between(0),
        metadata=about("A budget in steps, which gives the same model on any machine."),
    )
    keep_model = Boolean(load_default=True, metadata=about("False saves no model."))


class Outcome(NamedTuple):
    result: Json
    model: Model | None = None


class Request(NamedTuple):
    """What a kind's reader is given."""

    source: Json | File  # loaded by the kind's input schema, or a file in one of its formats
    options: Json
    model: Model | None = None  # the one that `Kind.applies` names


@dataclass(frozen=True)
class Kind:
    name: str
    summary: str
    input: type[Schema]
    options: type[Schema]
    result: type[Schema]
    # Job requests less their `kind`. The first is the one shown; together they run every kernel,
    # since workers warm up on them.
    examples: tuple[Json, ...]
    read: Callable[[Request], Any]
    run: Callable[[Any, Json, Context], Outcome]  # takes what `read` returned, and the options
    formats: tuple[str, ...] = ()
    model: ModelType | None = None
    example_items: tuple[Any, ...] = ()  # for the first example's model to label
    # Where a request names a model or holds its export, if the kind applies one instead of
    # searching: a pointer to a field of the input or the options, such as "/options/model".
    applies: str | None = None
    # Whether `read` imports nothing heavy, so that the API may refuse small bad input at once.
    light_reader: bool = False
    dialogue: DialogueType | None = None  # how it learns its model from a teacher, if it can

    @property
    def example(self) -> Mapping[str, Any]:
        return {"kind": self.name, **self.examples[0]}
