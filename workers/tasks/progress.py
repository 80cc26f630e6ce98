"""Where a task's progress goes: in a child, to its parent."""

from collections.abc import Callable
from typing import Any

listeners: list[Callable[[dict[str, Any]], None]] = []


def report_progress(progress: dict[str, Any]) -> None:
    for listener in listeners:
        listener(progress)
