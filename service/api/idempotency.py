"""The header that makes it safe to repeat a request that creates something."""

import hashlib
from typing import Any

import flask

from algorithms.errors import InputError

MOST_KEY_LENGTH = 255


def idempotency_header(what: str) -> dict[str, dict[str, Any]]:
    effect = f"Repeating a request with its key gives the first {what}, not a second."
    return {
        "Idempotency-Key": {
            "description": effect,
            "schema": {"type": "string", "maxLength": MOST_KEY_LENGTH},
        }
    }


def idempotency_key() -> str | None:
    """A digest of the request's key, if it has one."""
    key = flask.request.headers.get("Idempotency-Key", "")
    if len(key) > MOST_KEY_LENGTH:
        raise InputError(f"Longer than {MOST_KEY_LENGTH} characters.", "/headers/Idempotency-Key")
    return hashlib.sha256(key.encode()).hexdigest()[:32] if key else None
