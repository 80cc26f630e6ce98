"""Models and datasets: things that stay until deleted, under names that have versions."""

import re
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from algorithms.errors import InputError, quoted
from workers.problems import ProblemError
from workers.store.blobs import Stored
from workers.store.database import Database, Fields, as_text, new_id, readable
from workers.store.values import stored

_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]{0,127}"
NAME_PATTERN = rf"^{_NAME}$"
REFERENCE_PATTERN = rf"^{_NAME}(@[1-9][0-9]{{0,8}})?$"
_ID = re.compile(r"(model|dataset)_[0-9a-f]{28}")


def check_name(name: str, pointer: str) -> str:
    if not re.fullmatch(_NAME, name) or _ID.fullmatch(name):
        raise InputError(
            "A name has up to 128 of A-Z, a-z, 0-9, `.`, `_` and `-`, starts with a letter or a "
            "digit, and is not an id.",
            pointer,
        )
    return name


@dataclass(frozen=True)
class Entry:
    id: str
    info: dict[str, Any]
    content: Stored
    created_at: int
    names: list[str]  # each as `name@version`; first the one by which it was found


class Catalog:
    def __init__(self, database: Database, what: Literal["model", "dataset"], tenant: str) -> None:
        self._database, self.what, self.tenant = database, what, tenant

    def _call(self, operation: str, **arguments: Any) -> Any:
        return self._database.call(operation, what=self.what, tenant=self.tenant, **arguments)

    def draft(self, info: dict[str, Any], content: Fields) -> Fields:
        """The fields of a record that is yet to be stored."""
        return {"id": new_id(self.what), "info": as_text(info), **content}

    def add(self, info: dict[str, Any], content: Fields, name: str | None) -> Entry:
        return _entry(self._call("add_entry", fields=self.draft(info, content), name=name))

    def _lookup(self, operation: str, reference: str, **arguments: Any) -> Any:
        """Run an operation on what an id, a name or `name@version` means."""
        reply = None
        if _ID.fullmatch(reference):
            reply = self._call(operation, id=reference, **arguments)
        elif re.fullmatch(REFERENCE_PATTERN, reference):
            name, _, version = reference.partition("@")
            reply = self._call(operation, name=name, version=version or None, **arguments)
        if reply is None:
            raise ProblemError.of("not-found", f"There is no {self.what} {quoted(reference)}.")
        return reply

    def get(self, reference: str) -> Entry:
        return _entry(self._lookup("get_entry", reference))

    def point(self, name: str, reference: str) -> Entry:
        """Make a name mean another entry: one of its versions, or else a new version."""
        return _entry(self._lookup("point_name", reference, pointed=name))

    def delete(self, reference: str, all_versions: bool) -> None:
        self._lookup("delete_entry", reference, all_versions=all_versions)

    def versions(self, reference: str) -> tuple[str | None, int | None, list[Entry]]:
        """The entry's name, that name's current version, and all its versions, newest first."""
        reply = self._lookup("list_versions", reference)
        records = sorted(reply["versions"], key=lambda each: -each["version"])
        return reply.get("name"), reply.get("current"), list(map(_entry, records))

    def page(self, limit: int, cursor: str | None) -> tuple[list[Entry], str | None]:
        entries = [
            _entry(each) for each in self._call("list_entries", limit=limit + 1, cursor=cursor)
        ]
        return entries[:limit], entries[limit - 1].id if len(entries) > limit else None


def _entry(record: Fields) -> Entry:
    names = readable(record).get("names", "").split()
    if "found_as" in record:
        names.sort(key=lambda name: name != record["found_as"])
    info = msgspec.json.decode(record["info"])
    return Entry(record["id"], info, stored(record, "content"), int(record["created_at"]), names)
