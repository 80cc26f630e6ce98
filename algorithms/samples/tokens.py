"""Turning a sample into its tokens."""

import contextlib
import re
import sys
from collections.abc import Sequence
from typing import Annotated, Any, Literal, cast

import msgspec

from algorithms.errors import InputError

Token = Annotated[str, msgspec.Meta(min_length=1)] | int
Sample = str | tuple[Token, ...]
# A split sample. It is a string exactly when every token is one character, so it has one form.
Tokens = str | tuple[str, ...]
Unit = Literal["characters", "words"]

MOST_WORDS_IN_A_CODE = 4

_WORD = re.compile(r"\S+")
_NOT_A_SAMPLE = "A sample is a string, or a list of tokens that are non-empty strings or integers."


class Letters(str):
    """A sample that came as a list of single characters, and is not to be split again."""

    __slots__ = ()


def as_tokens(tokens: Sequence[Token]) -> Tokens:
    """The compact form of a list of tokens. An integer token means its decimal text."""
    try:
        joined = "".join(tokens)  # type: ignore[arg-type]  # the quickest test for strings
    except TypeError:
        return as_tokens([str(token) for token in tokens])
    if len(joined) == len(tokens):
        return Letters(joined)
    return tuple(map(sys.intern, tokens))  # type: ignore[arg-type]


class Splitter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a string is split into tokens."""

    tokens: Unit
    # Set when the samples came as lists of single characters, so "011" and "0 1 1" both work.
    skip_spaces: bool = False

    def split(self, sample: Sample) -> Tokens:
        if type(sample) is not str:
            return sample if isinstance(sample, Letters) else as_tokens(sample)
        if self.tokens == "words":
            return as_tokens(sample.split())
        return "".join(sample.split()) if self.skip_spaces else sample

    def split_item(self, item: Any) -> Tokens:
        """Split a value that has not been validated."""
        try:
            return self.split(item if isinstance(item, str) else msgspec.convert(item, Sample))
        except msgspec.ValidationError:
            raise InputError(_NOT_A_SAMPLE) from None

    def first_places(self, items: list[Any]) -> dict[Tokens, int]:
        """Where each distinct sample first stands among items. Bad ones are passed over."""
        places: dict[Tokens, int] = {}
        for index, item in enumerate(items):
            with contextlib.suppress(InputError):
                places.setdefault(self.split_item(item), index)
        return places

    def join(self, tokens: list[str]) -> str | list[str]:
        """A sample that splits into these tokens: a string if strings are split into characters."""
        text = "".join(tokens)
        spelled = self.tokens == "characters" and not self.skip_spaces and len(text) == len(tokens)
        return text if spelled else tokens

    def locate(self, text: str) -> tuple[Sequence[str], Sequence[int]]:
        """The tokens of a text, and the offset at which each starts."""
        if self.tokens == "characters":
            return text, range(len(text))
        return text.split(), [word.start() for word in _WORD.finditer(text)]


def infer_splitter(samples: list[Sample]) -> Splitter:
    """Choose words when the samples are evidently made of them, and characters otherwise."""
    strings = {sample for sample in samples if type(sample) is str}
    lists = [sample for sample in samples if type(sample) is not str]
    listed = [each if isinstance(each, str) else as_tokens(each) for each in lists]
    if not all(isinstance(each, str) for each in listed) or _are_words(strings):
        return Splitter("words")
    letters = "".join(cast(list[str], listed))
    return Splitter("characters", skip_spaces=not any(strings) and letters.split() == [letters])


def _are_words(strings: set[str]) -> bool:
    """Whether at least half of the strings are phrases, or words that the phrases use."""
    if len("".join(strings).split(maxsplit=1)) < 2:
        return False
    phrases = {string for string in strings if len(string.split(maxsplit=1)) > 1}
    words = {word for phrase in phrases for word in phrase.split()}
    if _are_codes(phrases, words):
        return False
    lone_words = strings & words
    return bool(phrases) and 2 * (len(phrases) + len(lone_words)) >= len(strings - {""})


def _are_codes(phrases: set[str], words: set[str]) -> bool:
    """Like timestamps or postcodes: a fixed few words, mostly numbered and seldom shared."""
    lengths = {len(phrase.split()) for phrase in phrases}
    numbered = sum(any(map(str.isdigit, word)) for word in words)
    is_brief = len(lengths) == 1 and max(lengths) <= MOST_WORDS_IN_A_CODE
    return is_brief and len(phrases) >= 8 and 2 * numbered > max(len(words), len(phrases))
