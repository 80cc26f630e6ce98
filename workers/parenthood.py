"""Starting our own modules as processes that do not outlive their parent."""

import ctypes
import signal
import sys

_PR_SET_PDEATHSIG = 1


def module_command(module: str, *arguments: str) -> list[str]:
    # -P, or a folder named `service` in the working directory would shadow our package.
    return [sys.executable, "-P", "-m", module, *arguments]


def end_with_parent(how: signal.Signals = signal.SIGTERM) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(how))
