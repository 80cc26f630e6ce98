"""Errors as callers see them (RFC 9457), in a reply or in a failed job."""

import errno
import logging
from typing import Any, Self

from algorithms.errors import CheckError, Fault, InputError, LimitError, MalformedError

log = logging.getLogger(__name__)

# The name in a problem's `type`, with its status and title.
TYPES = {
    "malformed": (400, "The request cannot be read"),
    "not-found": (404, "Not found"),
    "conflict": (409, "Not possible in the present state"),
    "too-large": (413, "The request is too large"),
    "invalid": (422, "The request is not valid"),
    "limit": (422, "The answer would pass a limit"),
    "timeout": (422, "The work took too long"),
    "out-of-memory": (422, "The work needs too much memory"),
    "crashed": (500, "The computation crashed"),
    "check-failed": (500, "The result failed its check"),
    "internal": (500, "Internal error"),
    "unavailable": (503, "The service is unavailable"),
    "storage-full": (507, "The storage is full"),
}


class ProblemError(Exception):
    def __init__(self, document: dict[str, Any]) -> None:
        super().__init__(document["detail"])
        self.document = document

    @classmethod
    def of(cls, name: str, detail: str, faults: list[Fault] | None = None) -> Self:
        status, title = TYPES[name]
        document: dict[str, Any] = {
            "type": f"urn:rulewright:problem:{name}",
            "title": title,
            "status": status,
            "detail": detail,
        }
        if status == 422:
            document["errors"] = [fault._asdict() for fault in faults or [Fault("", detail)]]
        return cls(document)


def as_problem(error: Exception) -> ProblemError:
    """What to tell the caller. An unforeseen error is logged, and its message is not passed on."""
    if isinstance(error, ProblemError):
        return error
    if isinstance(error, InputError):
        names = {MalformedError: "malformed", LimitError: "limit"}
        detail = " ".join(f"{where}: {what}" if where else what for where, what in error.faults[:3])
        return ProblemError.of(names.get(type(error), "invalid"), detail, error.faults)
    if isinstance(error, MemoryError):
        return ProblemError.of("out-of-memory", "The machine refused the memory that it asked for.")
    log.error("Unforeseen error", exc_info=error)
    if isinstance(error, CheckError):
        return ProblemError.of("check-failed", str(error))
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return ProblemError.of("storage-full", "There is no room left in the data folder.")
    return ProblemError.of(
        "internal", f"{type(error).__name__}; the service's log has the details."
    )
