"""Characters and their classes, as regular expressions write them."""

import itertools

SHORTEST_RANGE = 4


def runs(characters: list[str]) -> list[list[str]]:
    """Sorted characters, split where they are not consecutive."""
    groups = itertools.groupby(enumerate(characters), lambda pair: ord(pair[1]) - pair[0])
    return [[char for _, char in group] for _, group in groups]


def has_range(characters: list[str]) -> bool:
    return any(len(run) >= SHORTEST_RANGE for run in runs(characters))


def literal(text: str) -> str:
    return "".join(_escaped(char, r"\.^$*+?{}[]|()") for char in text)


def class_text(characters: list[str]) -> str:
    if len(characters) == 1:
        return literal(characters[0])
    pieces = []
    for run in runs(characters):
        written = [_escaped(char, r"\^-[]") for char in run]
        pieces += [written[0], "-", written[-1]] if len(run) >= SHORTEST_RANGE else written
    return f"[{''.join(pieces)}]"


def _escaped(char: str, special: str) -> str:
    if char in special:
        return "\\" + char
    if char.isprintable() or ord(char) > 0xFFFF:
        return char
    return f"\\x{ord(char):02x}" if ord(char) < 0x100 else f"\\u{ord(char):04x}"
