"""Dialogue records. Each has two values: the learner's `state`, and the `view` that it shows."""

from typing import Any, Literal

from algorithms.errors import quoted
from workers.problems import ProblemError
from workers.store.blobs import Blobs
from workers.store.database import Database, Fields, new_id, readable
from workers.store.jobs import Idempotency, same_request
from workers.store.values import stored

STATUSES = ASKING, PROPOSING, ACCEPTED = "asking", "proposing", "accepted"


class Dialogues:
    def __init__(self, database: Database, blobs: Blobs, tenant: str) -> None:
        self._database, self._blobs, self._tenant = database, blobs, tenant

    def _call(self, operation: str, **arguments: Any) -> Any:
        return self._database.call(operation, tenant=self._tenant, **arguments)

    def _existing(self, operation: str, dialogue_id: str) -> Any:
        if (reply := self._call(operation, id=dialogue_id)) is None:
            raise ProblemError.of("not-found", f"There is no dialogue {quoted(dialogue_id)}.")
        return reply

    def add(self, fields: Fields, idempotency: Idempotency | None) -> Fields:
        """Store a new dialogue, or return the one that has this key."""
        fields = {
            "id": new_id("dialogue"),
            **fields,
            **(idempotency._asdict() if idempotency else {}),
        }
        return same_request(self._call("add_dialogue", fields=fields), idempotency)

    def replay(self, idempotency: Idempotency) -> Fields | None:
        record = self._call("dialogue_with_key", key=idempotency.key)
        return record and same_request(record, idempotency)

    def read(self, dialogue_id: str, value: Literal["state", "view"]) -> tuple[Fields, bytes]:
        """The record, and one of its values at the same revision."""
        tried = None
        while True:
            record = readable(self._existing("get_dialogue", dialogue_id))
            try:
                return record, self._blobs.read(stored(record, value))
            except ProblemError:  # a later step may just have replaced the blob
                if record["revision"] == tried:
                    raise
                tried = record["revision"]

    def revise(
        self, record: Fields, fields: Fields, model: Fields | None = None, name: str | None = None
    ) -> Fields | None:
        """Store the next revision, and any model with it. None if another write came first."""
        revised: Fields | None = self._call(
            "revise_dialogue",
            id=record["id"],
            revision=record["revision"],
            fields=fields,
            model=model,
            name=name,
        )
        return revised

    def delete(self, dialogue_id: str) -> None:
        self._existing("delete_dialogue", dialogue_id)

    def page(self, limit: int, cursor: str | None) -> tuple[list[Fields], str | None]:
        records = list(map(readable, self._call("list_dialogues", limit=limit + 1, cursor=cursor)))
        return records[:limit], records[limit - 1]["id"] if len(records) > limit else None
