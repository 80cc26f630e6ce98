"""Jobs in motion: the lanes, and the leases under which workers run them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from workers.lanes import LANES
from workers.problems import ProblemError
from workers.store.database import Database, Fields, as_text

MOST_CRASHES = 3
MOST_LAPSES = 10


@dataclass
class Attempt:
    """One try at a job. Every write carries its token, and is void once the job has moved on."""

    record: Fields
    token: str

    @property
    def id(self) -> str:
        return self.record["id"]


class Attempts:
    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database = database
        self._lease_ms = round(lease_seconds * 1000)

    def _guarded(self, operation: str, attempt: Attempt, **arguments: Any) -> bool:
        return bool(self._database.call(operation, id=attempt.id, token=attempt.token, **arguments))

    def claim(self, lanes: Sequence[str]) -> Attempt | None:
        """Take a job from the first lane that has one, from the tenant whose turn it is."""
        token = secrets.token_hex(8)
        record = self._database.call("claim", lanes=lanes, token=token, lease=self._lease_ms)
        return record and Attempt(record, token)

    def await_work(self, lanes: Sequence[str], seconds: float) -> None:
        """Sleep until a lane's bell rings. It carries no job, so missing it loses nothing."""
        self._database.redis.blpop([f"rw:bell:{lane}" for lane in lanes], seconds)

    def tend(self, attempt: Attempt, progress: dict[str, Any] | None) -> bool:
        """Renew the lease if it is due, and store any progress. False if the job is not ours."""
        shown = None if progress is None else as_text(progress)
        return self._guarded("tend", attempt, lease=self._lease_ms, progress=shown)

    def succeed(
        self, attempt: Attempt, fields: Fields, model: Fields | None, name: str | None
    ) -> bool:
        """Store the result, the model and its name in one step."""
        return self._guarded(
            "finish", attempt, status="succeeded", fields=fields, model=model, name=name
        )

    def fail(self, attempt: Attempt, problem: ProblemError, seconds: float) -> bool:
        fields = {"error": as_text(problem.document), "seconds": f"{seconds:.6f}"}
        return self._guarded("finish", attempt, status="failed", fields=fields)

    def crashed(self, attempt: Attempt, cause: str) -> bool:
        detail = f"The job ended its process {MOST_CRASHES} times. The last time, it {cause}."
        error = as_text(ProblemError.of("crashed", detail).document)
        return self._guarded("release", attempt, count="crashes", most=MOST_CRASHES, error=error)

    def hand_back(self, attempt: Attempt) -> bool:
        return self._guarded("release", attempt)

    def reap(self) -> int:
        """Requeue the jobs whose lease has lapsed, and return how many there were."""
        detail = f"The job's worker was lost {MOST_LAPSES} times."
        error = as_text(ProblemError.of("crashed", detail).document)
        return int(self._database.call("reap", count="lapses", most=MOST_LAPSES, error=error))

    def restore_dropped(self) -> int:
        """Rebuild any RQ queue that differs from our records, and return how many did."""
        return int(self._database.call("restore_dropped", lanes=LANES))

    def expire(self) -> None:
        while self._database.call("expire_jobs"):
            pass
