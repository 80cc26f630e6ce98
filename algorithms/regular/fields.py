"""What a person would write for one field of a code, such as its digits or its prefix."""

import itertools
import string
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

LEAST_REPEATS = 3  # before a value counts as fixed
WELL_SEEN = 5
RARE_SHARE = 0.01  # of values that rarely recur; with more, unseen ones are likely too
COMMON_LENGTH = 0.2  # the share of values that makes the greatest length a bound


class Run(NamedTuple):
    """Characters of a class, after a fixed prefix."""

    prefix: str
    characters: frozenset[str]
    lengths: frozenset[int] | None  # None for one or more


Field = frozenset[str] | Run  # its values, or their pattern


def closed_classes(varying: Iterable[str]) -> dict[str, str]:
    """For each class, its characters; or only those seen, if they are few and keep recurring."""
    seen = Counter("".join(varying))
    closed = {}
    for whole in (string.digits, string.ascii_lowercase, string.ascii_uppercase):
        used = [char for char in whole if seen[char]]
        is_closed = 2 * len(used) <= len(whole) and all(
            seen[char] >= 2 * WELL_SEEN for char in used
        )
        closed[whole] = "".join(used) if is_closed else whole
    return closed


def is_enumeration(values: Counter[str]) -> bool:
    """A constant, or a few words that keep recurring. Numbers that vary may take any value."""
    if len(values) == 1:
        value = next(iter(values))
        return values.total() >= LEAST_REPEATS or not value.isalnum()
    rare = sum(count for count in values.values() if count < LEAST_REPEATS)
    recurring = 6 * len(values) <= values.total() and rare <= RARE_SHARE * values.total()
    return recurring and not any(map(str.isdigit, values))


def generalise(values: Counter[str], classes: dict[str, str]) -> Field:
    if is_enumeration(values):
        return frozenset(values)
    columns = zip(*(value[:-1] for value in values), strict=False)
    shared = itertools.takewhile(lambda column: len(set(column)) == 1, columns)
    prefix = "".join(column[0] for column in shared).rstrip(string.digits)
    prefix = prefix if len(values) >= WELL_SEEN else ""
    lengths: Counter[int] = Counter()
    for value, count in values.items():
        lengths[len(value) - len(prefix)] += count
    seen = "".join(value[len(prefix) :] for value in values)
    return Run(prefix, _characters(seen, classes), _lengths(lengths, seen.isdigit()))


def _characters(text: str, classes: dict[str, str]) -> frozenset[str]:
    seen = set(text)
    characters = set(seen)
    for whole, members in classes.items():
        if seen & set(whole):
            letters = sum(map(text.count, whole[:6]))
            hexadecimal = whole != string.digits and seen & set(whole) <= set(whole[:6])
            is_hex = hexadecimal and letters >= 2 * WELL_SEEN and seen & set(string.digits)
            characters.update(whole[:6] if is_hex else members)
    return frozenset(characters)


def _lengths(lengths: Counter[int], is_number: bool) -> frozenset[int] | None:
    longest = max(lengths)
    apart = len(lengths) == 2 and longest - min(lengths) > 1 and min(lengths.values()) >= WELL_SEEN
    if len(lengths) == 1 or apart:
        return frozenset(lengths)
    bounded = lengths[longest] >= max(COMMON_LENGTH * lengths.total(), WELL_SEEN)
    return (
        frozenset(range(1, longest + 1))
        if bounded and longest <= (20 if is_number else 4)
        else None
    )
