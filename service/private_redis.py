"""The Redis that `serve` runs for itself when it is given none."""

import contextlib
import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from workers.settings import Settings, SetupError

MOST_SOCKET_PATH = 100  # the system's limit is 104 or 108 bytes
LOCK_WAIT_SECONDS = 3


class PrivateRedis(NamedTuple):
    command: list[str]
    lock: int  # Redis inherits it, so the folder stays locked for as long as Redis writes there
    log: Path


@contextlib.contextmanager
def private_redis(settings: Settings) -> Iterator[PrivateRedis]:
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None:
        raise SetupError("Install redis-server or valkey-server, or set RULEWRIGHT_REDIS_URL.")
    folder = settings.folder / "redis"
    folder.mkdir(0o700, exist_ok=True)
    with (folder / "lock").open("w") as lock, contextlib.ExitStack() as stack:
        _lock(lock.fileno(), settings.folder)
        path = settings.redis_socket
        path.unlink(missing_ok=True)
        if len(os.fsencode(path.resolve())) > MOST_SOCKET_PATH:
            path.symlink_to(Path(stack.enter_context(tempfile.TemporaryDirectory())) / path.name)
            stack.callback(path.unlink)
        options = {
            "port": 0,
            "unixsocket": path.resolve(),
            "unixsocketperm": 700,
            "dir": folder,
            "logfile": folder / "log",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "maxmemory-policy": "noeviction",
        }
        arguments = [word for name, value in options.items() for word in (f"--{name}", str(value))]
        yield PrivateRedis([program, *arguments], lock.fileno(), folder / "log")


def _lock(descriptor: int, folder: Path) -> None:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(BlockingIOError):
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        time.sleep(0.1)
    raise SetupError(f"Another `rulewright serve` is using {folder}. Stop it, or use --data.")
