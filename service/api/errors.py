"""Every error as application/problem+json."""

import flask
import redis
from werkzeug.exceptions import HTTPException

from service.api.wire import reply
from workers.problems import ProblemError, as_problem
from workers.store.database import OUTAGES

PROBLEM_JSON = "application/problem+json"


def problem_reply(error: Exception) -> flask.Response:
    headers = {}
    if isinstance(error, HTTPException):
        headers = dict(error.get_headers())
        del headers["Content-Type"]
        document = {"type": "about:blank", "title": error.name, "status": error.code}
        error = ProblemError({**document, "detail": error.description})
    elif isinstance(error, OUTAGES):
        error = ProblemError.of("unavailable", "Redis does not answer.")
    elif isinstance(error, redis.OutOfMemoryError):
        error = ProblemError.of("storage-full", "Redis has no memory left.")
    problem = as_problem(error).document
    if problem["status"] == 503:
        headers["Retry-After"] = "2"
    return reply(problem, problem["status"], headers, PROBLEM_JSON)
