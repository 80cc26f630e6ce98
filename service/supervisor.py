"""`rulewright serve`: start every part, restart what dies, and stop them all together."""

import contextlib
import json
import logging
import signal
import socket
import subprocess
import time
from collections.abc import Sequence

import click
import redis

from algorithms.registry import KINDS
from service.listening import listen, url_of
from service.private_redis import private_redis
from service.warming import are_kernels_compiled
from workers.lanes import LANES
from workers.parenthood import end_with_parent, module_command
from workers.settings import Settings, SetupError
from workers.store.database import Database
from workers.worker import lanes_served

log = logging.getLogger(__name__)

POLL_SECONDS = 0.05
RESTART_SECONDS = 1.0
STOP_SECONDS = 8.0


class Part:
    def __init__(self, name: str, command: list[str], descriptors: Sequence[int] = ()) -> None:
        self.name, self._command, self._descriptors = name, command, descriptors
        self._start()

    def _start(self) -> None:
        self._started = time.monotonic()
        self.process = subprocess.Popen(
            self._command,
            pass_fds=self._descriptors,
            stdin=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C reaches us alone, and we stop Redis last
            preexec_fn=end_with_parent,
        )

    def keep_running(self) -> None:
        if self.process.poll() is not None and time.monotonic() - self._started > RESTART_SECONDS:
            log.warning("Restarting %s, which ended with %s", self.name, self.process.returncode)
            self._start()


def _own_part(*arguments: str, descriptors: Sequence[int] = ()) -> Part:
    return Part(arguments[0], module_command("service", *arguments), descriptors)


def _stop(parts: list[Part]) -> None:
    for part in parts:
        part.process.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for part in parts:
        with contextlib.suppress(subprocess.TimeoutExpired):
            part.process.wait(max(0, deadline - time.monotonic()))
        part.process.kill()
        part.process.wait()


def _interrupt(*_: object) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: None)  # let the shutdown finish
    raise KeyboardInterrupt


def supervise(settings: Settings) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, _interrupt)
    try:
        settings.folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot make the data folder: {error}") from None
    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
        listener = stack.enter_context(listen(settings))
        stores: list[Part] = []
        parts: list[Part] = []
        own = None if settings.redis_url else stack.enter_context(private_redis(settings))
        stack.callback(_stop, stores)
        stack.callback(_stop, parts)
        if own is not None:
            stores.append(Part("redis", own.command, [own.lock]))
        connection = Database(settings).redis
        _await_redis(
            connection, stores, f"See {own.log}." if own else "Check RULEWRIGHT_REDIS_URL."
        )
        if not are_kernels_compiled():
            _compile(parts)
        _start_parts(settings, listener, parts)
        announced = False
        while True:
            for part in stores + parts:
                part.keep_running()
            with contextlib.suppress(redis.RedisError):
                if not announced and lanes_served(connection) == set(LANES):
                    click.echo(_greeting(url_of(listener), settings))
                    announced = True
            time.sleep(POLL_SECONDS)


def _await_redis(connection: redis.Redis, own: list[Part], advice: str) -> None:
    """Wait for as long as our own Redis is starting, or any Redis is loading its data."""
    while True:
        try:
            connection.ping()
            return
        except redis.RedisError as error:
            starting = any(part.process.poll() is None for part in own)
            if not starting and not isinstance(error, redis.BusyLoadingError):
                raise SetupError(f"Redis does not answer: {error} {advice}") from None
        time.sleep(POLL_SECONDS)


def _compile(parts: list[Part]) -> None:
    """In a process of its own, so that this one never holds the compiler's memory."""
    parts.append(_own_part("warm"))
    if parts[-1].process.wait():
        raise SetupError("The kernels could not be compiled.")
    parts.pop()


def _start_parts(settings: Settings, listener: socket.socket, parts: list[Part]) -> None:
    parts.append(_own_part("api", f"--socket={listener.fileno()}", descriptors=[listener.fileno()]))
    parts.extend(_own_part("worker") for _ in range(settings.workers))
    parts.extend(_own_part("worker", f"--lane={lane}") for lane in ("short", "predict"))
    parts.append(_own_part("scheduler"))


def _greeting(url: str, settings: Settings) -> str:
    example = json.dumps(next(iter(KINDS.values())).example)
    return (
        f"Rulewright is ready at {url} (reference: {url}/docs).\n"
        f"Its data is in {settings.folder}. Ctrl-C stops it. Try:\n\n"
        f"  curl {url}/v1/jobs -H 'Prefer: wait=10' -H 'Content-Type: application/json' \\\n"
        f"    -d '{example}'\n"
    )
