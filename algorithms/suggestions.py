"""The operation `suggest`, which every model that gives labels declares."""

from collections.abc import Sequence
from typing import Any

from marshmallow import fields

from algorithms.model import Operation
from algorithms.schema import Bulk, Integer, Schema, about, between, given


class SuggestRequest(Schema):
    items = Bulk(
        list[Any], required=True, metadata=about("Unlabelled items. A bad one is never suggested.")
    )
    count = Integer(load_default=10, validate=between(0), metadata=about("How many to suggest."))


class Suggestion(Schema):
    index = given(int, "The item's place in `items`.")
    score = given(float, "How much its label would teach, from 0 to 1.")


class Suggestions(Schema):
    suggestions = fields.List(
        fields.Nested(Suggestion), required=True, metadata=about("The best first.")
    )


def suggest_operation(example_items: Sequence[Any]) -> Operation:
    """The model's method is `suggest(items, count)`."""
    example = {"items": list(example_items), "count": 2}
    return Operation("Choose the items most worth labelling", SuggestRequest, Suggestions, example)
