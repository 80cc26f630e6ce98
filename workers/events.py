"""Waiting for jobs to change, on one subscription however many callers wait."""

import contextlib
import threading
import time
from collections.abc import Iterator

import redis

from workers.store.jobs import EVENTS_CHANNEL

MOST_SILENCE = 2.0  # messages can be lost, so a waiter looks for itself this often
_UNDER_WAY = (b"queued", b"running", b"progress")


class Waiter:
    def __init__(self, every_change: bool) -> None:
        self.every_change = every_change
        self.changed = threading.Event()

    def wait(self, seconds: float) -> None:
        self.changed.wait(min(seconds, MOST_SILENCE))
        self.changed.clear()


class JobEvents:
    def __init__(self, connection: redis.Redis) -> None:
        self._connection = connection
        self._waiters: dict[bytes, set[Waiter]] = {}
        threading.Thread(target=self._listen, daemon=True).start()

    @contextlib.contextmanager
    def watching(self, job_id: str, every_change: bool = False) -> Iterator[Waiter]:
        """Enter before reading the job, so that no change falls between the read and the wait."""
        key, waiter = job_id.encode(), Waiter(every_change)
        self._waiters.setdefault(key, set()).add(waiter)
        try:
            yield waiter
        finally:
            self._waiters[key].discard(waiter)
            if not self._waiters[key]:
                del self._waiters[key]

    def _listen(self) -> None:
        while True:
            with contextlib.suppress(redis.RedisError), self._connection.pubsub() as subscription:
                subscription.subscribe(EVENTS_CHANNEL)
                while True:
                    if message := subscription.get_message(True, timeout=MOST_SILENCE):
                        self._wake(*message["data"].partition(b" ")[::2])
            time.sleep(0.5)

    def _wake(self, job_id: bytes, event: bytes) -> None:
        for waiter in list(self._waiters.get(job_id, ())):
            if waiter.every_change or event not in _UNDER_WAY:
                waiter.changed.set()
