"""The connection to Redis, and the script through which every record changes atomically."""

import secrets
import time
from importlib import resources
from typing import Any
from urllib.parse import quote

import msgspec
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from workers.problems import ProblemError
from workers.settings import Settings, SetupError

FORMAT_VERSION = 1
OUTAGES = (redis.ConnectionError, redis.TimeoutError)

Fields = dict[str, str]

_PARTS = ("base", "catalog", "queues", "jobs", "attempts", "dialogues")


class Database:
    def __init__(self, settings: Settings) -> None:
        url = settings.redis_url or f"unix://{quote(str(settings.redis_socket.resolve()))}"
        # No automatic retry, since it could run a write twice.
        try:
            pool = redis.BlockingConnectionPool.from_url(
                url, retry=Retry(NoBackoff(), 0), timeout=10
            )
        except ValueError as error:
            raise SetupError(f"RULEWRIGHT_REDIS_URL is wrong. {error}") from None
        self.redis = redis.Redis(connection_pool=pool)
        folder = resources.files(__package__) / "lua"
        source = [f"local FORMAT_VERSION = {FORMAT_VERSION}"]
        source += [(folder / f"{part}.lua").read_text("utf-8") for part in _PARTS]
        source += ["return cjson.encode({ops[ARGV[1]](cjson.decode(ARGV[2])) or cjson.null})"]
        self._script = self.redis.register_script("\n".join(source))

    def call(self, operation: str, **arguments: Any) -> Any:
        """Run `ops[operation]` of the script. Arguments that are None are left out."""
        given = {name: value for name, value in arguments.items() if value is not None}
        reply = self._script(args=[operation, msgspec.json.encode(given)])
        return msgspec.json.decode(reply)[0]


def new_id(prefix: str) -> str:
    """Ids sort by the time at which they were made."""
    return f"{prefix}_{time.time_ns() // 1000:014x}{secrets.token_hex(7)}"


def readable(record: Fields) -> Fields:
    if int(record["format_version"]) > FORMAT_VERSION:
        raise ProblemError.of(
            "conflict",
            f"This was stored in format {record['format_version']} by a later release; "
            f"this one reads up to format {FORMAT_VERSION}.",
        )
    return record


def as_text(value: Any) -> str:
    return msgspec.json.encode(value).decode()
