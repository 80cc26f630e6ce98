"""The sample formats that have one sample on each line."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

import msgspec

from algorithms.errors import InputError, quoted
from algorithms.files import File, line_error
from algorithms.samples.records import (
    SAMPLE_NAMES,
    Columns,
    Record,
    find_columns,
    require_label,
)
from algorithms.samples.tokens import Sample, as_tokens
from algorithms.schema import decode

_ABBADINGO_LABELS = {"1": "1", "0": "0", "+": "1", "-": "0", "-1": "", "?": ""}


def read_lines(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    for number, line in file.lines():
        yield Record(number, line, None)


def read_abbadingo(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    return _read_counted(file, has_labels=True)


def read_pautomac(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    return _read_counted(file, has_labels=False)


def _read_counted(file: File, has_labels: bool) -> Iterator[Record]:
    """A header `count alphabet_size`, then lines of `[label] length symbol...`."""
    lines = file.lines()
    header_number, header = next(lines, (1, ""))
    # FlexFringe's files may add ":0" to say that symbols have no attributes.
    figures = [_count(field.removesuffix(":0")) for field in header.split()]
    if len(figures) != 2 or None in figures:
        detail = f"expected the header `count alphabet_size`, not {quoted(header)}."
        raise line_error(header_number, detail)
    found, label = 0, None
    for number, line in lines:
        found += 1
        fields = line.split()
        if has_labels and (label := _ABBADINGO_LABELS.get(first := fields.pop(0))) is None:
            raise line_error(number, f"the label is {quoted(first)}, not 1, 0 or -1 for unknown.")
        length = fields.pop(0) if fields else ""
        if _count(length) != len(fields):
            detail = f"the length is given as {quoted(length)}, but {len(fields)} symbols follow."
            raise line_error(number, detail)
        yield Record(number, as_tokens(fields), label)
    if found != figures[0]:
        detail = f"the header announces {figures[0]} samples, but the file has {found}."
        raise line_error(header_number, detail)


@lru_cache(maxsize=1024)
def _count(field: str) -> int | None:
    return int(field) if field.isascii() and field.isdigit() and len(field) < 19 else None


def read_jsonl(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    """A line is a sample, or an object that holds one."""
    # An item to label is checked with its prediction, so that a bad one spoils no other.
    checked = partial(msgspec.convert, type=Sample if labelled else Any)
    known: dict[tuple[str, ...], Columns] = {}
    for number, line in file.lines():
        try:
            value = decode(line.encode(), Any)
            if isinstance(value, dict):
                names = tuple(value)
                if names not in known:
                    known[names] = _object_columns(names, options, labelled)
                yield _object_record(number, value, known[names], checked)
            else:
                yield Record(number, checked(value), None)
        except msgspec.ValidationError as error:
            raise line_error(number, f"not a sample: {error}.") from None
        except InputError as error:
            raise line_error(number, str(error)) from None


def _object_columns(names: tuple[str, ...], options: Mapping[str, Any], labelled: bool) -> Columns:
    columns = find_columns(names, options)
    if columns is None:
        wanted = quoted(options.get("sample_column", SAMPLE_NAMES[0]))
        raise InputError(f"there is no field {wanted}. Name the field in options.sample_column.")
    if labelled:
        require_label(columns, options)
    return columns


def _object_record(
    number: int, value: dict[str, Any], columns: Columns, checked: Callable[[Any], Sample]
) -> Record:
    label = None
    if columns.label is not None:
        given = value[columns.label]
        label = "" if given is None else str(given).strip()
    id_ = None if columns.id is None else msgspec.convert(value[columns.id], str | int | None)
    weight = None if columns.weight is None else str(value[columns.weight])
    return Record(number, checked(value[columns.sample]), label, id_, weight)
