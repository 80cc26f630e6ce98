"""The sample formats that have one sample on each line."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import msgspec

from algorithms.errors import InputError, quoted
from algorithms.files import File, line_error
from algorithms.samples.records import SAMPLE_NAMES, Columns, Record, find_columns, require_label
from algorithms.samples.tokens import Sample, Tokens, as_tokens
from algorithms.schema import decode

_ABBADINGO_LABELS = {"1": "1", "0": "0", "+": "1", "-": "0", "-1": "", "?": ""}


def read_lines(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    for number, line in file.lines():
        yield Record(number, line, None)


def read_abbadingo(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    for number, fields in _counted_lines(file):
        label = _ABBADINGO_LABELS.get(fields[0])
        if label is None:
            detail = f"the label is {quoted(fields[0])}, not 1, 0 or -1 for unknown."
            raise line_error(number, detail)
        yield Record(number, _counted_tokens(number, fields[1:2], fields[2:]), label)


def read_pautomac(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    for number, fields in _counted_lines(file):
        yield Record(number, _counted_tokens(number, fields[:1], fields[1:]), None)


def _counted_lines(file: File) -> Iterator[tuple[int, list[str]]]:
    """The fields of the lines that follow a header `count alphabet_size`."""
    lines = file.lines()
    header_number, header = next(lines, (1, ""))
    figures = [_count(field) for field in header.split()]
    if len(figures) != 2 or None in figures:
        detail = f"expected the header `count alphabet_size`, not {quoted(header)}."
        raise line_error(header_number, detail)
    found = 0
    for number, line in lines:
        found += 1
        yield number, line.split()
    if found != figures[0]:
        detail = f"the header announces {figures[0]} samples, but the file has {found}."
        raise line_error(header_number, detail)


def _counted_tokens(number: int, length_field: list[str], tokens: list[str]) -> Tokens:
    length = _count(length_field[0]) if length_field else None
    if length is None:
        found = quoted(length_field[0]) if length_field else "the end of the line"
        raise line_error(number, f"expected the sample's length, not {found}.")
    if length != len(tokens):
        raise line_error(
            number, f"the length is given as {length}, but {len(tokens)} symbols follow."
        )
    return as_tokens(tokens)


@lru_cache(maxsize=1024)
def _count(field: str) -> int | None:
    return int(field) if field.isascii() and field.isdigit() and len(field) < 19 else None


def read_jsonl(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    """A line is a sample, or an object that holds one."""
    known: dict[tuple[str, ...], Columns] = {}
    for number, line in file.lines():
        try:
            value = decode(line.encode(), Any)
            if isinstance(value, dict):
                names = tuple(value)
                if names not in known:
                    known[names] = _object_columns(names, options, labelled)
                yield _object_record(number, value, known[names])
            else:
                yield Record(number, msgspec.convert(value, Sample), None)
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


def _object_record(number: int, value: dict[str, Any], columns: Columns) -> Record:
    label = None
    if columns.label is not None:
        given = value[columns.label]
        label = "" if given is None else str(given).strip()
    id_ = None if columns.id is None else msgspec.convert(value[columns.id], str | int | None)
    return Record(number, msgspec.convert(value[columns.sample], Sample), label, id_)
