"""A file as a caller sent it, and its text."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

from marshmallow import ValidationError, fields, validate

from algorithms.errors import InputError
from algorithms.schema import Schema, about


def _known_encoding(name: str) -> None:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise ValidationError("Not a known text encoding.") from None


class TextOptions(Schema):
    encoding = fields.String(
        validate=[validate.Length(max=40), _known_encoding],
        metadata=about("A dataset's text encoding. By default it is detected.", example="utf-8"),
    )


@dataclass(frozen=True)
class File:
    format: str
    content: bytes | str
    encoding: str | None = None

    def text(self) -> str:
        if isinstance(self.content, str):
            return self.content.removeprefix("\ufeff")
        encoding = self.encoding or detect_encoding(self.content)
        if encoding is None:
            raise InputError(
                "The file does not look like text. If it is an archive, send the file in it. "
                "If it is text with control characters, set options.encoding."
            )
        try:
            text = self.content.decode(encoding)
            text.encode()  # a few codecs let lone surrogates through
        except UnicodeError as error:
            raise InputError(
                f"The file is not {encoding}: {error}. Set options.encoding."
            ) from None
        return text.removeprefix("\ufeff")

    def lines(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, stripped, with their numbers in the file."""
        for number, line in enumerate(io.StringIO(self.text(), newline=None), 1):
            if line := line.removeprefix("\ufeff").strip():  # joined files have a mark each
                yield number, line


def detect_encoding(content: bytes) -> str | None:
    import chardet  # takes 80 ms, and most processes never read a dataset

    era = chardet.EncodingEra.MODERN_WEB
    return chardet.detect(content, encoding_era=era, max_bytes=len(content) + 1)["encoding"]


def line_error(number: int, detail: str) -> InputError:
    return InputError(f"Line {number}: {detail}")
