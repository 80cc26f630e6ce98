"""`promote_if`: whether a result is good enough for its model to take a name."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

import msgspec
from marshmallow import fields

from algorithms.errors import InputError, quoted
from algorithms.schema import Bulk, Schema


class Range(msgspec.Struct, forbid_unknown_fields=True):
    min: float | None = None
    max: float | None = None


Bounds = dict[str, float | bool | Range]  # a number alone is a least value


def check_figures(bounds: Bounds, result: type[Schema]) -> None:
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


def is_promoted(bounds: Bounds, result: Mapping[str, Any]) -> bool:
    """True counts as 1, and a null figure falls short."""
    for path, bound in bounds.items():
        figure: Any = result
        for step in path.split("."):
            figure = figure.get(step) if isinstance(figure, Mapping) else None
        limits = bound if isinstance(bound, Range) else Range(min=bound)
        if figure is None or (limits.min is not None and figure < limits.min):
            return False
        if limits.max is not None and figure > limits.max:
            return False
    return True
