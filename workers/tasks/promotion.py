"""`promote_if`: whether a result is good enough for its model to take a name."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from marshmallow import fields

from algorithms.errors import InputError, quoted
from algorithms.schema import Bulk, Schema


def check_figures(bounds: Mapping[str, float], result: type[Schema]) -> None:
    known = list(_figures(result().fields))
    for path in bounds:
        if path not in known:
            detail = f"The result has no figure {quoted(path)}. It has: {', '.join(known)}."
            raise InputError(detail, "/promote_if")


def _figures(declared: Mapping[str, fields.Field[Any]]) -> Iterator[str]:
    for name, field in declared.items():
        if isinstance(field, fields.Nested):
            yield from (f"{name}.{inner}" for inner in _figures(field.schema.fields))
        elif isinstance(field, Bulk):
            shapes = {field.shape} if callable(field.shape) else set(get_args(field.shape))
            if shapes & {int, float, bool}:
                yield name


def is_promoted(bounds: Mapping[str, float], result: Mapping[str, Any]) -> bool:
    """True counts as 1, and a null figure falls short."""
    for path, least in bounds.items():
        figure: Any = result
        for step in path.split("."):
            figure = figure.get(step) if isinstance(figure, Mapping) else None
        if figure is None or figure < least:
            return False
    return True
