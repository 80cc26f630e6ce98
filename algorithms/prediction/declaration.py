"""The kind `predict`, whose options and formats are those of the models that it can apply."""

from collections.abc import Sequence
from typing import Any

from algorithms.context import Context
from algorithms.errors import InputError
from algorithms.files import File
from algorithms.kind import Json, Kind, Outcome, Request
from algorithms.model import Items, Model, ModelType
from algorithms.schema import Bulk, Schema, about, given

ITEMS_PER_REPORT = 2000

_EXAMPLE_MODEL = {
    "format_version": 1,
    "kind": "regular-grammar",
    "model": {
        "grammar": {
            "start": "S",
            "rules": [
                {"lhs": "S", "rhs": [{"terminal": "a"}, "S"]},
                {"lhs": "S", "rhs": [{"terminal": "b"}]},
            ],
        },
        "splitter": {"tokens": "characters"},
    },
}


class PredictResult(Schema):
    predictions = given(list[dict[str, Any]], "As the model's `predict` endpoint gives them.")


def predict_kind(model_types: Sequence[ModelType]) -> Kind:
    options: dict[str, Any] = {
        "model": Bulk(
            str | dict[str, Any],
            required=True,
            metadata=about("A model's id or name, or the model itself as exported in `json`."),
        )
    }
    for model_type in model_types:
        options |= model_type.predict_options().fields | model_type.file_options().fields
    return Kind(
        name="predict",
        summary="Label many items, or a dataset, with a model.",
        input=Items,
        options=type("PredictJobOptions", (Schema,), options),
        result=PredictResult,
        examples=({"input": {"items": ["aab", "aba"]}, "options": {"model": _EXAMPLE_MODEL}},),
        read=_read,
        run=_run,
        formats=tuple(dict.fromkeys(name for each in model_types for name in each.item_formats)),
        applies="/options/model",
    )


def _read(request: Request) -> tuple[Model, Json]:
    source, options, model = request
    if model is None:
        raise InputError("There is no model to apply.")
    return model, model.read_items(source, options) if isinstance(source, File) else source


def _run(task: tuple[Model, Json], options: Json, context: Context) -> Outcome:
    model, batch = task
    items, ids = batch["items"], batch.get("ids")
    predictions = []
    for start in range(0, len(items), ITEMS_PER_REPORT):
        context.report("predicting", start / len(items), items=start)
        part = slice(start, start + ITEMS_PER_REPORT)
        predictions += model.predict(items[part], ids and ids[part], options)
    return Outcome({"predictions": predictions})
