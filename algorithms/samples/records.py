"""A sample as a file gives it, and the names under which files keep samples and labels."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from algorithms.errors import InputError, quoted
from algorithms.samples.tokens import Sample

SAMPLE_NAMES = ("sample", "sequence", "string", "tokens", "trace", "text", "word", "item")
LABEL_NAMES = ("label", "class", "target", "accepted", "valid", "positive")
WEIGHT_NAMES = ("weight", "count", "frequency", "frequencies", "probability", "probabilities")
_TRUE = ("+", "true", "t", "yes", "y", "positive", "pos", "accept", "accepted", "valid")
_FALSE = ("-", "false", "f", "no", "n", "negative", "neg", "reject", "rejected", "invalid")
_VERDICTS: dict[str | float, bool] = {1: True, 0: False, -1: False}
_VERDICTS.update((word, word in _TRUE) for word in _TRUE + _FALSE)


def label_key(label: str) -> str | float:
    """What spellings of one label have in common, such as 1 and 1.0, or Yes and yes."""
    try:
        number = float(label)
    except ValueError:
        return label.strip().casefold()
    return number if math.isfinite(number) else str(number)


def verdict_of(label: str) -> bool | None:
    return _VERDICTS.get(label_key(label))


class Record(msgspec.Struct, gc=False):
    line: int
    sample: Sample
    label: str | None  # None where the file has no labels, "" where this sample lacks one
    id: str | int | None = None
    weight: str | None = None  # as written; None where the file has no weights


class Columns(NamedTuple):
    """Which of a header's names hold what."""

    sample: str
    label: str | None
    id: str | None
    weight: str | None
    others: list[str]


def find_columns(names: Iterable[str], options: Mapping[str, Any]) -> Columns | None:
    """Match a header with the options, or else with the usual names, in any letter case."""
    names = list(names)
    sample = _find(names, options.get("sample_column"), SAMPLE_NAMES)
    if sample is None:
        return None
    rest = [name for name in names if name != sample]
    label = _find(rest, options.get("label_column"), LABEL_NAMES)
    id_ = _find(rest, None, ("id",))
    weight = None
    if "weight_column" in options:  # only a kind that reads weights has it, if only as None
        weight = _find(rest, options["weight_column"], WEIGHT_NAMES)
    others = [name for name in rest if name not in (label, id_, weight, "")]
    return Columns(sample, label, id_, weight, others)


def _find(names: list[str], chosen: str | None, usual: tuple[str, ...]) -> str | None:
    for wanted in [chosen] if chosen else usual:
        forms = (wanted.strip().casefold(),) if chosen else (wanted, wanted + "s", wanted + "es")
        matches = [name for name in names if name.strip().casefold() in forms]
        if chosen in matches and matches.count(chosen) == 1:
            return chosen
        if len(matches) > 1:
            raise InputError(f"More than one column is named {quoted(wanted)}.")
        if matches:
            return matches[0]
    return None


def require_label(columns: Columns, options: Mapping[str, Any]) -> None:
    """Refuse to take every sample as positive, or as one, when a column may say otherwise."""
    if options.get("weight_column") and columns.weight is None:
        raise InputError(f"There is no column named {quoted(options['weight_column'])}.")
    if columns.label is not None:
        return
    if "label_column" in options:
        raise InputError(f"There is no column named {quoted(options['label_column'])}.")
    if not columns.others or "sample_column" in options:
        return
    doubt = f"It is unclear whether one of the columns {quoted(columns.others)} holds"
    if "weight_column" in options and columns.weight is None:
        raise InputError(
            f"{doubt} weights or labels. Name it in options.weight_column or "
            "options.label_column, or set options.sample_column if none does."
        )
    raise InputError(
        f"{doubt} labels. Name it in options.label_column, or set options.sample_column if all "
        "samples are positive."
    )
