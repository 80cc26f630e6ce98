"""The settings, each from the variable RULEWRIGHT_<NAME>."""

import os
from pathlib import Path
from typing import Annotated

import msgspec

PREFIX = "RULEWRIGHT_"
MEGABYTE = 1024 * 1024

Count = Annotated[int, msgspec.Meta(ge=1)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=10**9)]


class SetupError(Exception):
    """The service cannot start as it is set up, and the message tells the operator why."""


class Settings(msgspec.Struct, frozen=True, rename=lambda name: PREFIX + name.upper()):
    host: str = "127.0.0.1"
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 8000
    data: str = ""
    redis_url: str = ""
    workers: Count = os.cpu_count() or 1
    api_processes: Count = 1
    pool_size: Count = 8
    call_seconds: Seconds = 30
    lease_seconds: Annotated[float, msgspec.Meta(ge=1, le=3600)] = 10
    job_memory_mb: Count = 4096
    job_retention_seconds: Seconds = 30 * 24 * 3600
    max_body_mb: Count = 128
    max_dataset_mb: Count = 1024
    plugins: str = ""

    @property
    def folder(self) -> Path:
        shared = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        return Path(self.data or f"{shared}/rulewright").expanduser().absolute()

    @property
    def redis_socket(self) -> Path:
        return self.folder / "redis.sock"


def load_settings() -> Settings:
    variables = {name: value for name, value in os.environ.items() if value}
    try:
        return msgspec.convert(variables, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise SetupError(f"A setting is wrong. {str(error).replace('$.', '')}") from None
