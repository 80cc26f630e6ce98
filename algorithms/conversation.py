"""The contract of a dialogue, in which a kind learns its model from a teacher."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from marshmallow import fields

from algorithms.model import Model
from algorithms.schema import Bulk, Integer, JsonText, Schema, about, between

# Reads the dialogue's `input` with these options, as the kind's job would. None without `input`.
ReadInput = Callable[[dict[str, Any]], Any]


class Opening(Schema):
    """What starts a dialogue of any kind."""

    kind = fields.String()
    input = Bulk(msgspec.Raw)
    options = Bulk(msgspec.Raw)


class Turn(Schema):
    """What a teacher says. It may be tied to the state of the dialogue that the teacher saw."""

    revision = Integer(
        validate=between(1),
        metadata=about("Refuse with 409 to change a dialogue that is at another revision."),
    )


class Conversation(ABC):
    @abstractmethod
    def hear(self, turn: dict[str, Any]) -> bool:
        """Take in a turn, and say whether it changed anything. Repeating one must not."""

    @abstractmethod
    def conclude(self) -> Model:
        """Stop asking, and give the model last shown, checked against all that was said."""

    @abstractmethod
    def save(self) -> Any:
        """Plain data, from whose JSON `DialogueType.load` makes the same conversation."""

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """What the teacher is shown. It has `questions`, a list."""

    @abstractmethod
    def counts(self) -> dict[str, int]:
        """A few figures that describe the dialogue in a list."""

    @abstractmethod
    def transcript(self) -> dict[str, Any]:
        """All that the teacher has said, as it now stands."""


@dataclass(frozen=True)
class DialogueType:
    opening: type[Opening]
    options: type[Schema]
    turn: type[Turn]
    view: type[Schema]
    transcript: type[Schema]
    example: dict[str, Any]  # an opening
    begin: Callable[[dict[str, Any], dict[str, Any], ReadInput], Conversation]  # opening, options
    load: Callable[[JsonText], Conversation]
