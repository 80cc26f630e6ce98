"""The RQ worker. RQ runs the loop, the signals and the roll of workers; the records are ours."""

import contextlib
import logging
import math
import os
import socket
import time
from collections import deque
from collections.abc import Sequence
from types import FrameType
from typing import Any

import redis
from rq import Queue, worker_registration
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.utils import now
from rq.worker import BaseWorker

from workers.child import Child, ChildDiedError
from workers.execution import Execution
from workers.lanes import LANES
from workers.lease import LeaseKeeper
from workers.store.attempts import Attempt
from workers.store.store import Store

log = logging.getLogger(__name__)

IDLE_SECONDS = 0.5


class ClaimedJob(Job):
    attempt: Attempt


class Worker(BaseWorker):
    """Serves some lanes, with one warm child that does all the computing."""

    def __init__(self, store: Store, lanes: Sequence[str]) -> None:
        super().__init__(
            list(lanes),
            connection=store.database.redis,
            serializer=JSONSerializer,
            prepare_for_work=False,
        )
        self.hostname, self.pid = socket.gethostname(), os.getpid()
        self._store, self._lanes = store, deque(lanes)
        self._keeper = LeaseKeeper(store.attempts, self._show_presence)
        self._next_presence = 0.0
        self._child = self._new_child()

    def _new_child(self) -> Child:
        return Child(self._store.settings.job_memory_mb, warm=True)

    def _set_connection(self, connection: redis.Redis) -> redis.Redis:
        return connection  # RQ would lengthen its timeout to minutes

    def bootstrap(self, *args: Any, **kwargs: Any) -> None:
        self.birth_date = now()

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        """Stop at the next safe point, handing a running job back."""
        self._stop_requested = True

    def _check_stop(self) -> None:
        if self._stop_requested:
            raise StopRequested

    def check_for_suspension(self, burst: bool) -> None:
        """The claim itself honours `rq suspend`."""

    def heartbeat(self, *args: Any, **kwargs: Any) -> None:
        """The keeper's thread does this by the clock, which spares each job a disk flush."""

    def run_maintenance_tasks(self) -> None:
        self.last_cleaned_at = now()  # type: ignore[assignment]
        with contextlib.suppress(redis.RedisError):
            for queue in self.queues:
                worker_registration.clean_worker_registry(queue)

    def _show_presence(self) -> None:
        if time.monotonic() < self._next_presence:
            return
        lease = self._store.settings.lease_seconds
        self.last_heartbeat = now()
        with self.connection.pipeline() as pipeline:
            pipeline.hset(self.key, mapping={**self.serialize(), "state": self._state})
            pipeline.expire(self.key, math.ceil(lease))
            worker_registration.register(self, pipeline)
            pipeline.sadd(Queue.redis_queues_keys, *self.queue_keys())  # or `rq info` omits us
            pipeline.execute()
        self._next_presence = time.monotonic() + lease / 3

    def dequeue_job_and_maintain_ttl(
        self, timeout: int | None, max_idle_time: int | None = None
    ) -> tuple[Job, Queue]:
        self._state = "idle"
        attempts, outage = self._store.attempts, False
        while True:
            self._check_stop()
            try:
                self._await_child()
                self._lanes.rotate()  # so that no lane starves another
                if attempt := attempts.claim(list(self._lanes)):
                    job = ClaimedJob(attempt.id, self.connection, JSONSerializer)
                    job.attempt = attempt
                    return job, self.queues[self.queue_names().index(attempt.record["lane"])]
                outage = False
                attempts.await_work(self._lanes, IDLE_SECONDS)
            except redis.RedisError as error:
                if not outage:
                    log.warning("Waiting for Redis: %s", error)
                outage = True
                time.sleep(IDLE_SECONDS)

    def _await_child(self) -> None:
        """Claim nothing until the child is warm, so that no job waits for a kernel."""
        while not (self._child.ready and self._child.alive):
            if not self._child.alive:
                self._child.kill()
                self._child = self._new_child()
            try:
                self._child.await_ready(self._check_stop)
            except ChildDiedError as death:
                log.error("The child %s while warming up", death)
                time.sleep(IDLE_SECONDS)
                self._check_stop()
        if not self._keeper.is_alive():
            self._keeper.start()

    def execute_job(self, job: Job, queue: Queue) -> None:
        assert isinstance(job, ClaimedJob)
        self._state, started = "busy", time.monotonic()
        with self._keeper.keeping(job.attempt) as lease, contextlib.suppress(redis.RedisError):
            Execution(self._store, lease, lambda: self._stop_requested).run(self._child)
        # Memory that a long job left behind would count against the next one.
        was_long = time.monotonic() - started > 0.1
        if was_long and self._child.megabytes() > self._store.settings.job_memory_mb / 2:
            self._child.kill()

    def teardown(self) -> None:
        self._child.kill()
        self._keeper.end()
        with contextlib.suppress(redis.RedisError):
            self.register_death()  # type: ignore[no-untyped-call]


def lanes_served(connection: redis.Redis) -> set[str]:
    """The lanes that have a live worker with a warm child."""
    return {
        lane
        for lane in LANES
        if (keys := worker_registration.get_keys(Queue(lane, connection=connection)))
        and connection.exists(*keys)
    }
