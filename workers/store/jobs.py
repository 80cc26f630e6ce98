"""Job records, as the API writes and reads them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from algorithms.errors import InputError, quoted
from workers.problems import ProblemError
from workers.store.database import Database, Fields, as_text, readable

STATUSES = ("queued", "running", "succeeded", "failed", "cancelled")
ENDED = STATUSES[2:]
EVENTS_CHANNEL = "rw:events"
SCANNED_PER_CALL = 200


class JobSpec(msgspec.Struct, omit_defaults=True):
    """What was asked, less the input, with names resolved to ids."""

    kind: str
    timeout: float
    options: dict[str, Any] | None = None  # as given, unless they are long
    tags: list[str] = []
    save_as: str | None = None
    dataset: str | None = None
    applies: str | None = None


class Idempotency(NamedTuple):
    key: str
    fingerprint: str  # of the request, whatever its layout


def spec_of(record: Fields) -> JobSpec:
    return msgspec.json.decode(readable(record)["spec"], type=JobSpec)


class Jobs:
    def __init__(self, database: Database, tenant: str, retention_seconds: float) -> None:
        self._database, self._tenant = database, tenant
        self._retention_ms = round(retention_seconds * 1000)

    def _call(self, operation: str, **arguments: Any) -> Any:
        return self._database.call(operation, tenant=self._tenant, **arguments)

    def submit(
        self,
        job_id: str,
        spec: JobSpec,
        lane: str,
        request: Fields,
        idempotency: Idempotency | None,
    ) -> Fields:
        """Write the record and enqueue it in one step, or return the job that has this key."""
        fields = {
            "id": job_id,
            "spec": as_text(spec),
            "lane": lane,
            "indexes": as_text([f"kind:{spec.kind}", *(f"tag:{tag}" for tag in spec.tags)]),
            "retention": str(self._retention_ms),
            **request,
            **(idempotency._asdict() if idempotency else {}),
        }
        return same_request(self._call("submit_job", fields=fields), idempotency)

    def replay(self, idempotency: Idempotency) -> Fields | None:
        record = self._call("job_with_key", key=idempotency.key)
        return record and same_request(record, idempotency)

    def _existing(self, operation: str, job_id: str) -> Fields:
        record: Fields | None = self._call(operation, id=job_id)
        if record is None:
            raise ProblemError.of("not-found", f"There is no job {quoted(job_id)}.")
        return record

    def get(self, job_id: str) -> Fields:
        return self._existing("get_job", job_id)

    def cancel(self, job_id: str) -> Fields:
        record = self._existing("cancel_job", job_id)
        if record["status"] != "cancelled":
            raise ProblemError.of("conflict", f"The job has already {record['status']}.")
        return record

    def delete(self, job_id: str) -> None:
        self._existing("delete_job", job_id)

    def matching(
        self, filters: dict[str, str], cursor: str | None, wanted: int
    ) -> Iterator[Fields]:
        """Jobs without their results, newest first. Redis scans a bounded number in each call."""
        indexes = [f"{name}:{value}" for name, value in filters.items()]
        limit = min(wanted, SCANNED_PER_CALL) if len(indexes) < 2 else SCANNED_PER_CALL
        while True:
            reply = self._call("scan_jobs", indexes=indexes, cursor=cursor, limit=limit)
            yield from reply["jobs"]
            if (cursor := reply.get("cursor")) is None:
                return


def same_request(record: Fields, idempotency: Idempotency | None) -> Fields:
    if idempotency and record["fingerprint"] != idempotency.fingerprint:
        raise InputError(
            f"This key was used for a different request, which made {record['id']}.",
            "/headers/Idempotency-Key",
        )
    return record
