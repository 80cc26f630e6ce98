"""Upkeep on a timer. Any number of schedulers may run: each chore is atomic and safe to repeat."""

import logging
import signal
import threading

import redis

from workers.store.store import Store

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.5


def do_chores(store: Store) -> None:
    if lapsed := store.attempts.reap():
        log.warning("Took back %d jobs whose lease had lapsed", lapsed)
    if restored := store.attempts.restore_dropped():
        log.warning("Rebuilt %d queues that had lost jobs", restored)
    store.attempts.expire()
    store.values.sweep()


def run_scheduler(store: Store) -> None:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    failing = False
    while not stop.wait(INTERVAL_SECONDS):
        try:
            do_chores(store)
            failing = False
        except (redis.RedisError, OSError) as error:
            if not failing:
                log.warning("Upkeep is waiting: %s", error)
            failing = True
