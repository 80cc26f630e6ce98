"""The shapes that are the same for every kind of dialogue."""

from marshmallow import fields, validate

from algorithms.schema import Schema, about, given
from service.api.schemas import Page, Time, listed
from workers.store.dialogues import STATUSES


class DialogueSummary(Schema):
    id = given(str, "The dialogue's id.")
    kind = given(str, "The kind of model that it learns.")
    status = fields.String(
        required=True,
        validate=validate.OneOf(STATUSES),
        metadata=about("`proposing` has no question, and awaits a counterexample or acceptance."),
    )
    revision = given(int, "It starts at 1, and grows with every change.")
    counts = given(dict[str, int], "A few figures, which depend on the kind.")
    model = given(str | None, "The id of the model, once it is accepted.")
    saved_as = given(str | None, "`name@version`, if it was accepted with `save_as`.")
    created_at = given(Time, "When it began.")
    updated_at = given(Time, "When it last changed.")


class DialoguePage(Page):
    dialogues = listed(DialogueSummary)
