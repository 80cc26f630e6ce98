"""Carrying a dialogue forward: read its state, compute in the pool, store the next revision."""

import time
from typing import NamedTuple

from algorithms.registry import KINDS
from workers.pool import Pool
from workers.problems import ProblemError
from workers.store.database import Fields, as_text
from workers.store.dialogues import ACCEPTED, ASKING, PROPOSING
from workers.store.jobs import Idempotency
from workers.store.store import Store
from workers.submission import input_dataset
from workers.tasks import dialogue_steps as steps
from workers.tasks.datasets import DatasetHandle


class Shown(NamedTuple):
    record: Fields
    view: bytes


class Teaching:
    def __init__(self, store: Store, pool: Pool, tenant: str) -> None:
        self._store, self._pool, self._tenant = store, pool, tenant
        self.dialogues = store.dialogues(tenant)

    def show(self, dialogue_id: str) -> Shown:
        return Shown(*self.dialogues.read(dialogue_id, "view"))

    def open(self, body: bytes, key: str | None) -> Shown:
        opening = self._pool.call(steps.check_opening, body)
        idempotency = Idempotency(key, opening.fingerprint) if key else None
        record = self.dialogues.replay(idempotency) if idempotency else None
        if record is None:
            snapshot = self._pool.call(steps.open_dialogue, body, self._dataset(opening))
            record = self.dialogues.add({"kind": opening.kind, **self._put(snapshot)}, idempotency)
        return self.show(record["id"])

    def _dataset(self, opening: steps.CheckedOpening) -> DatasetHandle | None:
        if opening.dataset is None:
            return None
        datasets = self._store.datasets(self._tenant)
        entry = input_dataset(datasets, KINDS[opening.kind], opening.dataset)
        return DatasetHandle(entry.info["format"], str(entry.content.blob))

    def answer(self, dialogue_id: str, body: bytes) -> Shown:
        """If another write comes first, the turn is taken again on top of it."""
        deadline = time.monotonic() + self._store.settings.call_seconds
        while time.monotonic() < deadline:
            record, state = self.dialogues.read(dialogue_id, "state")
            if record["status"] == ACCEPTED:
                raise ProblemError.of("conflict", "The dialogue has ended: it was accepted.")
            snapshot, revision = self._pool.call(steps.take_turn, record["kind"], state, body)
            if snapshot is None:
                return self.show(dialogue_id)
            _require_revision(record, revision)
            if revised := self.dialogues.revise(record, self._put(snapshot)):
                return Shown(revised, snapshot.view)
        raise ProblemError.of("unavailable", "Other answers kept coming first. Send these again.")

    def accept(self, dialogue_id: str, body: bytes) -> Shown:
        name, revision = self._pool.call(steps.parse_acceptance, body)
        record, state = self.dialogues.read(dialogue_id, "state")
        if record["status"] != ACCEPTED:
            _require_revision(record, revision)
            self._conclude(record, state, name)
        shown = self.show(dialogue_id)
        if shown.record["status"] != ACCEPTED:
            raise ProblemError.of("conflict", "An answer came meanwhile. Look at the model again.")
        if name not in (None, shown.record.get("saved_as", "").partition("@")[0]):
            detail = f"It was already accepted. To name its model, use PUT /v1/models/{name}."
            raise ProblemError.of("conflict", detail)
        return shown

    def _conclude(self, record: Fields, state: bytes, name: str | None) -> None:
        snapshot, packed = self._pool.call(steps.conclude_dialogue, record["kind"], state)
        content = self._store.values.put(self._tenant, "content", packed.document)
        info = {**packed.info, "job": None, "dialogue": record["id"]}
        model = self._store.models(self._tenant).draft(info, content)
        self.dialogues.revise(record, self._put(snapshot) | {"status": ACCEPTED}, model, name)

    def transcript(self, dialogue_id: str) -> bytes:
        record, state = self.dialogues.read(dialogue_id, "state")
        return self._pool.call(steps.write_transcript, record["kind"], state)

    def _put(self, snapshot: steps.Snapshot) -> Fields:
        return {
            "status": ASKING if snapshot.asking else PROPOSING,
            "counts": as_text(snapshot.counts),
            **self._store.values.put(self._tenant, "state", snapshot.state),
            **self._store.values.put(self._tenant, "view", snapshot.view),
        }


def _require_revision(record: Fields, revision: int | None) -> None:
    if revision not in (None, int(record["revision"])):
        detail = f"The dialogue is at revision {record['revision']}, not {revision}."
        raise ProblemError.of("conflict", detail)
