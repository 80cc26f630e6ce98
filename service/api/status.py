"""What the service offers, and whether it is well."""

import flask

from algorithms.registry import KINDS
from service.api import schemas
from service.api.backend import backend
from service.api.endpoints import Endpoints, Reply
from service.api.models import exports_of, operations_of
from service.api.wire import reply
from workers.lanes import LANES
from workers.problems import ProblemError
from workers.tasks.job_request import formats_of
from workers.worker import lanes_served

endpoints = Endpoints()


@endpoints.add(
    "GET", "/v1/kinds", "List the kinds of job", replies={200: Reply("The kinds.", schemas.Kinds)}
)
def list_kinds() -> flask.Response:
    kinds = [
        {
            "name": kind.name,
            "summary": kind.summary,
            "example": kind.example,
            "formats": formats_of(kind),
            "options": sorted(kind.options().fields),
            "operations": operations_of(kind.model),
            "exports": exports_of(kind.model) if kind.model else [],
        }
        for kind in KINDS.values()
    ]
    return reply({"kinds": kinds})


@endpoints.add(
    "GET", "/healthz", "Whether the API is up", replies={200: Reply("It is.", schemas.Health)}
)
def check_health() -> flask.Response:
    return reply({"status": "ok"})


@endpoints.add(
    "GET",
    "/readyz",
    "Whether a job would be run",
    replies={200: Reply("Redis answers, and each lane has a warm worker.", schemas.Health)},
)
def check_readiness() -> flask.Response:
    served = lanes_served(backend().store.database.redis)
    if unserved := [lane for lane in LANES if lane not in served]:
        raise ProblemError.of("unavailable", f"No worker is ready for: {', '.join(unserved)}.")
    return reply({"status": "ok"})
