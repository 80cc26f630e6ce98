"""Bodies in and out."""

import codecs
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

import flask
import gevent
import msgspec
from werkzeug.exceptions import UnsupportedMediaType

from service.api.backend import backend
from workers.problems import ProblemError
from workers.settings import MEGABYTE

CHUNK_BYTES = 256 * 1024


def body_chunks(limit_mb: int, advice: str = "") -> Iterator[bytes]:
    """The body, whatever type it claims, refused as soon as it is known to be too long."""
    request = flask.request
    if request.mimetype.startswith("multipart/"):
        raise UnsupportedMediaType(
            "Send the content itself as the body (curl --data-binary @FILE)."
        )
    too_large = ProblemError.of(
        "too-large", f"The body is over the limit of {limit_mb} MB.{advice}"
    )
    announced, size = request.content_length, 0
    if (announced or 0) > limit_mb * MEGABYTE:
        raise too_large
    try:
        while chunk := request.stream.read(CHUNK_BYTES):
            size += len(chunk)
            if size > limit_mb * MEGABYTE:
                raise too_large
            yield chunk
            if len(chunk) == CHUNK_BYTES:
                gevent.sleep(1e-6)  # a fast sender would otherwise never give the others a turn
    except OSError as error:
        raise ProblemError.of("malformed", "The body was cut short.") from error
    if announced is not None and size < announced:
        raise ProblemError.of("malformed", f"The body ended after {size} of {announced} bytes.")


def json_body() -> bytes:
    if flask.request.content_encoding not in (None, "identity"):
        raise UnsupportedMediaType("A JSON body cannot be compressed. A dataset can be gzipped.")
    body = b"".join(body_chunks(backend().settings.max_body_mb, " Upload it as a dataset."))
    return body.removeprefix(codecs.BOM_UTF8)


def reply(
    value: Any,
    status: int = 200,
    headers: Mapping[str, str] | None = None,
    media_type: str = "application/json",
) -> flask.Response:
    """Bytes are sent as they are, and anything else as JSON."""
    content = value if isinstance(value, bytes) else msgspec.json.encode(value) + b"\n"
    return flask.Response(content, status, headers, media_type)


def no_content() -> flask.Response:
    response = flask.Response(status=204)
    del response.headers["Content-Type"]
    return response


def timestamp(milliseconds: int) -> str:
    moment = datetime.fromtimestamp(milliseconds / 1000, UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
