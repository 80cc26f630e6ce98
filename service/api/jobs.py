"""The endpoints of jobs."""

import contextlib
import itertools
import re
import time
from collections.abc import Iterator
from typing import Any

import flask
import msgspec

from service.api import schemas
from service.api.backend import backend, tenant
from service.api.endpoints import Endpoints, Media, Reply
from service.api.idempotency import idempotency_header, idempotency_key
from service.api.wire import json_body, no_content, reply, timestamp
from workers.problems import ProblemError
from workers.store.database import OUTAGES, Fields
from workers.store.jobs import ENDED, Idempotency, Jobs, spec_of
from workers.store.values import stored
from workers.submission import submit
from workers.tasks.job_request import check_request

MOST_WAIT_SECONDS = 600
MOST_QUICK_BYTES = 256 * 1024  # validated in a few milliseconds
KEEP_ALIVE_SECONDS = 10

_WAIT = re.compile(r'(?:^|,)\s*wait\s*=\s*"?([0-9]+(?:\.[0-9]*)?)"?\s*(?:[,;]|$)', re.IGNORECASE)
_PREFER = {
    "Prefer": {
        "description": f"`wait=SECONDS` waits for the job's end, up to {MOST_WAIT_SECONDS} s.",
        "schema": {"type": "string", "examples": ["wait=10"]},
    }
}

endpoints = Endpoints()


def _jobs() -> Jobs:
    return backend().store.jobs(tenant())


@endpoints.add(
    "POST",
    "/v1/jobs",
    "Submit a job",
    body="JobRequest",
    headers=_PREFER | idempotency_header("job"),
    replies={200: Reply("The job has ended.", "Job"), 202: Reply("The job is stored.", "Job")},
)
def submit_job() -> flask.Response:
    body, key = json_body(), idempotency_key()
    quick = len(body) <= MOST_QUICK_BYTES
    spec, fingerprint = backend().compute(quick, check_request, body, bool(key))
    idempotency = Idempotency(key, fingerprint) if key else None
    job = submit(backend().store, tenant(), spec, body, idempotency)
    seconds = _wait_seconds()
    if seconds and job["status"] not in ENDED:
        # The job is accepted, so an outage now must not look like a refusal.
        with contextlib.suppress(*OUTAGES):
            job = _awaited(job["id"], seconds)
    status = 200 if seconds and job["status"] in ENDED else 202
    return reply(_whole(job), status, {"Location": f"/v1/jobs/{job['id']}"})


@endpoints.add(
    "GET",
    "/v1/jobs",
    "List jobs, newest first",
    query=schemas.JobsQuery,
    replies={200: Reply("A page of jobs, without their results.", schemas.JobPage)},
)
def list_jobs(limit: int, cursor: str | None = None, **filters: str) -> flask.Response:
    jobs = list(itertools.islice(_jobs().matching(filters, cursor, limit + 1), limit + 1))
    following = jobs[limit - 1]["id"] if len(jobs) > limit else None
    return reply({"jobs": [_summary(job) for job in jobs[:limit]], "next": following})


@endpoints.add(
    "GET", "/v1/jobs/{id}", "Get a job", headers=_PREFER, replies={200: Reply("The job.", "Job")}
)
def get_job(job_id: str) -> flask.Response:
    return reply(_whole(_awaited(job_id, _wait_seconds())))


@endpoints.add(
    "GET",
    "/v1/jobs/{id}/result",
    "Get a job's result",
    headers=_PREFER,
    replies={200: Reply("The result. Until the job has succeeded, the reply is 409.", "Result")},
)
def get_result(job_id: str) -> flask.Response:
    job = _awaited(job_id, _wait_seconds())
    if job["status"] != "succeeded":
        cause = f" {msgspec.json.decode(job['error'])['detail']}" if "error" in job else ""
        detail = f"There is no result: the job's status is {job['status']}.{cause}"
        raise ProblemError.of("conflict", detail)
    return reply(backend().store.blobs.read(stored(job, "result")))


@endpoints.add(
    "GET",
    "/v1/jobs/{id}/events",
    "Follow a job",
    replies={
        200: Reply(
            "Server-sent events. Each is named after the job's status and carries the job; the "
            "last has its result.",
            Media(["text/event-stream"]),
        )
    },
)
def follow_job(job_id: str) -> flask.Response:
    _jobs().get(job_id)
    events = flask.stream_with_context(_events(job_id))
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return flask.Response(events, headers=headers, mimetype="text/event-stream")


@endpoints.add(
    "POST",
    "/v1/jobs/{id}/cancel",
    "Cancel a job",
    replies={200: Reply("The job. If it had succeeded or failed, the reply is 409.", "Job")},
)
def cancel_job(job_id: str) -> flask.Response:
    return reply(_whole(_jobs().cancel(job_id)))


@endpoints.add(
    "DELETE",
    "/v1/jobs/{id}",
    "Delete a job",
    replies={204: Reply("The job is stopped and gone. Its model stays.")},
)
def delete_job(job_id: str) -> flask.Response:
    _jobs().delete(job_id)
    return no_content()


def _wait_seconds() -> float:
    """A preference that cannot be read is ignored, as RFC 7240 asks."""
    found = _WAIT.search(flask.request.headers.get("Prefer", ""))
    return min(float(found[1]), MOST_WAIT_SECONDS) if found else 0


def _awaited(job_id: str, seconds: float) -> Fields:
    deadline = time.monotonic() + seconds
    with backend().events.watching(job_id) as waiter:
        while (job := _jobs().get(job_id))["status"] not in ENDED and time.monotonic() < deadline:
            waiter.wait(deadline - time.monotonic())
    return job


def _events(job_id: str) -> Iterator[bytes]:
    last, sent_at = None, time.monotonic()
    # The stream ends if the job is deleted or Redis is lost. A client that reconnects learns which.
    with (
        backend().events.watching(job_id, every_change=True) as waiter,
        contextlib.suppress(ProblemError, *OUTAGES),
    ):
        while True:
            job = _jobs().get(job_id)
            event = b"event: %s\ndata: %s\n\n" % (
                job["status"].encode(),
                msgspec.json.encode(_whole(job)),
            )
            if event != last or time.monotonic() - sent_at > KEEP_ALIVE_SECONDS:
                yield event if event != last else b": waiting\n\n"
                last, sent_at = event, time.monotonic()
            if job["status"] in ENDED:
                return
            waiter.wait(KEEP_ALIVE_SECONDS)


def _summary(job: Fields) -> dict[str, Any]:
    def json(name: str) -> msgspec.Raw:
        return msgspec.Raw(job.get(name, "null"))

    def moment(name: str, later: str = "0") -> str | None:
        return timestamp(int(job[name]) + int(later)) if name in job else None

    spec = spec_of(job)
    done = {"stage": "done", "fraction": 1.0}
    return {
        "id": job["id"],
        "kind": spec.kind,
        "status": job["status"],
        "progress": done if job["status"] == "succeeded" else json("progress"),
        "model": job.get("model"),
        "saved_as": job.get("saved_as"),
        "error": json("error"),
        "seconds": json("seconds"),
        "read_seconds": json("read_seconds"),
        "attempts": json("attempts"),
        "timeout": spec.timeout,
        "options": spec.options,
        "tags": spec.tags,
        "save_as": spec.save_as,
        "dataset": spec.dataset,
        "applied_model": spec.applies,
        "created_at": moment("created_at"),
        "started_at": moment("started_at"),
        "finished_at": moment("finished_at"),
        "expires_at": moment("finished_at", job["retention"]),
    }


def _whole(job: Fields) -> dict[str, Any]:
    result = backend().store.blobs.read(stored(job, "result")) or b"null"
    return {**_summary(job), "result": msgspec.Raw(result)}
