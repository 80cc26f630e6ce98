"""Samples in CSV, as spreadsheets save it."""

import csv
import io
import itertools
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from algorithms.errors import InputError, quoted
from algorithms.files import File, line_error
from algorithms.samples.records import (
    LABEL_NAMES,
    SAMPLE_NAMES,
    Columns,
    Record,
    composed,
    find_columns,
    require_label,
    verdict_of,
)

DELIMITERS = ",;\t|"
HEADER_WITHIN_ROWS = 20

Row = tuple[int, list[str]]

csv.field_size_limit(sys.maxsize)  # a sample may be longer than the default of 128 KB


def read_csv(file: File, options: Mapping[str, Any], labelled: bool) -> Iterator[Record]:
    text = file.text()
    delimiter, header_line, header = _find_header(text, options)
    columns = find_columns(header, options)
    assert columns is not None
    if labelled:
        require_label(columns, options)
    sample, label, id_, weight = (None if it is None else header.index(it) for it in columns[:4])
    assert sample is not None
    width = len(header)
    needed = max(sample, label or 0) + 1
    for number, cells in _rows(text, delimiter):
        if number <= header_line:
            continue
        if cells == header:
            continue  # files that were joined repeat their header
        if any(cells[width:]) or len(cells) < needed:
            raise line_error(number, f"expected {width} cells, not {len(cells)}.")
        cells += [""] * (width - len(cells))
        yield Record(
            number,
            composed(cells[sample]),
            None if label is None else cells[label],
            None if id_ is None else cells[id_],
            None if weight is None else cells[weight],
        )


def _rows(text: str, delimiter: str, strict: bool = True) -> Iterator[Row]:
    """The rows that are not empty, with stripped cells, and the line on which each starts."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise line_error(number, f"the quoting is broken: {error}.") from None


def _find_header(text: str, options: Mapping[str, Any]) -> tuple[str, int, list[str]]:
    """The delimiter, and the line and cells of the first row that names the columns."""
    heads = {
        delimiter: list(itertools.islice(_rows(text, delimiter, strict=False), HEADER_WITHIN_ROWS))
        for delimiter in DELIMITERS
    }
    named = [
        (_strength(columns), -number, -DELIMITERS.index(delimiter), delimiter, cells)
        for delimiter, rows in heads.items()
        for number, cells in rows
        if not _is_data([cell for cell in cells if cell != options.get("weight_column")])
        and (columns := find_columns(cells, options))
    ]
    if named:
        _, negated_number, _, delimiter, cells = max(named)
        return delimiter, -negated_number, cells
    if "sample_column" in options:
        raise InputError(f"There is no column named {quoted(options['sample_column'])}.")
    for delimiter, rows in heads.items():
        if (guess := _sample_and_label(rows)) and "label_column" not in options:
            return delimiter, *guess
    raise InputError(
        f"No header names a column of samples ({', '.join(SAMPLE_NAMES)}). Name it in "
        "options.sample_column, or use the format `lines` for a plain list."
    )


def _strength(columns: Columns) -> bool:
    """A title such as "Samples" names one column; the header below it names the labels too."""
    return any(name is not None for name in (columns.label, columns.id, columns.weight))


def _is_data(cells: list[str]) -> bool:
    """Whether a row such as `text,1` is a sample that happens to spell a column's name."""
    return any(
        verdict_of(cell) is not None and cell.casefold() not in LABEL_NAMES for cell in cells
    )


def _sample_and_label(rows: list[Row]) -> tuple[int, list[str]] | None:
    """Name two columns of which just one holds verdicts. Line 0 means that there is no header."""
    if len(rows) < 2 or any(len(cells) != 2 for _, cells in rows):
        return None
    verdicts = [all(verdict_of(cells[i]) is not None for _, cells in rows[1:]) for i in (0, 1)]
    if sum(verdicts) != 1:
        return None
    label = verdicts.index(True)
    number, first = rows[0]
    if first[1 - label].casefold() == "id":
        return None
    return (
        0 if _is_data([first[label]]) or _repeats(first[label], rows[1:], label) else number,
        ["label", "sample"] if label == 0 else ["sample", "label"],
    )


def _repeats(cell: str, rows: list[Row], column: int) -> bool:
    return any(cells[column] == cell for _, cells in rows)
