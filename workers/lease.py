"""The thread that keeps a worker's lease, so that a slow Redis never delays watching the child."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import redis

from workers.store.attempts import Attempt, Attempts

TEND_INTERVAL = 0.1


@dataclass
class Lease:
    attempt: Attempt
    progress: dict[str, Any] | None = None
    lost: bool = False  # the job was cancelled, deleted or given to another worker

    def report(self, progress: dict[str, Any]) -> None:
        self.progress = progress


class LeaseKeeper(threading.Thread):
    def __init__(self, attempts: Attempts, heartbeat: Callable[[], None]) -> None:
        super().__init__(daemon=True)
        self._attempts, self._heartbeat = attempts, heartbeat
        self._lease: Lease | None = None
        self._ending = threading.Event()

    @contextlib.contextmanager
    def keeping(self, attempt: Attempt) -> Iterator[Lease]:
        self._lease = lease = Lease(attempt, {"stage": "starting", "fraction": None})
        try:
            yield lease
        finally:
            self._lease = None

    def run(self) -> None:
        stored = None
        while not self._ending.wait(TEND_INTERVAL):
            with contextlib.suppress(redis.RedisError):  # the worker's own loop reports outages
                if lease := self._lease:
                    progress = lease.progress
                    news = None if progress is stored else progress
                    lease.lost = not self._attempts.tend(lease.attempt, news)
                    stored = progress
                self._heartbeat()

    def end(self) -> None:
        self._ending.set()
        if self.is_alive():
            self.join()
