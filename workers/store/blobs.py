"""Large values, as files in a folder."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NamedTuple

from workers.problems import ProblemError
from workers.settings import Settings

# Runs a blocking function. The API passes one that keeps its other clients moving meanwhile.
Offload = Callable[[Callable[[], Any]], Any]


class Stored(NamedTuple):
    """A JSON value or a file: small enough to stand in its record, or the key of a blob."""

    text: str | None = None
    blob: str | None = None


class Blobs:
    def __init__(self, settings: Settings, offload: Offload = lambda work: work()) -> None:
        self.folder = settings.folder / "blobs"
        self._offload = offload

    def write(self, key: str, content: IO[bytes]) -> None:
        """Return once it is on disk. No record names it yet, so it needs no temporary name."""
        self._offload(lambda: self._write(self.folder / key, content))

    def _write(self, path: Path, content: IO[bytes]) -> None:
        new_folders = [folder for folder in path.parents if not folder.exists()]
        for folder in reversed(new_folders):
            folder.mkdir(0o700, exist_ok=True)
        with path.open("wb") as file:
            shutil.copyfileobj(content, file, 1024 * 1024)
            file.flush()
            os.fsync(file.fileno())
        for created in [path, *new_folders]:
            descriptor = os.open(created.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def open(self, key: str) -> IO[bytes]:
        try:
            return (self.folder / key).open("rb")
        except FileNotFoundError:
            detail = "The stored content is gone: it was deleted, or the data folder is another."
            raise ProblemError.of("not-found", detail) from None

    def read(self, stored: Stored) -> bytes:
        if stored.blob is None:
            return (stored.text or "").encode()
        with self.open(stored.blob) as file:
            content: bytes = self._offload(file.read)
        return content

    def delete(self, key: str) -> None:
        (self.folder / key).unlink(missing_ok=True)
