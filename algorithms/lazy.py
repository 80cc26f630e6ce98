"""References to code that is imported on first use."""

import pkgutil
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Lazy:
    """A callable named `module:attribute`, so that declaring it loads no numba."""

    path: str

    def __call__(self, *args: Any) -> Any:
        return pkgutil.resolve_name(self.path)(*args)
