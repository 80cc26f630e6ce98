"""The steps of a dialogue, each from the stored state and a request to what is stored next."""

import dataclasses
from typing import Any, NamedTuple

import msgspec
from marshmallow import fields

from algorithms.conversation import Conversation, DialogueType, Turn
from algorithms.errors import InputError, quoted
from algorithms.kind import Json, Kind
from algorithms.registry import KINDS
from algorithms.schema import about, decode
from workers.store.catalog import NAME_PATTERN, check_name
from workers.tasks.datasets import DatasetHandle
from workers.tasks.documents import PackedModel, pack
from workers.tasks.job_request import JobRequest, fingerprint, parse_request


class Acceptance(Turn):
    save_as = fields.String(metadata=about("A name for the model.", pattern=NAME_PATTERN))


class CheckedOpening(NamedTuple):
    kind: str
    dataset: str | None  # as it was named
    fingerprint: str


class Snapshot(NamedTuple):
    state: bytes
    view: bytes
    counts: dict[str, int]
    asking: bool


def dialogue_types() -> dict[str, DialogueType]:
    """By kind. A request that names no kind means the first."""
    return {name: kind.dialogue for name, kind in KINDS.items() if kind.dialogue}


def _declared(name: Any) -> tuple[Kind, DialogueType]:
    types = dialogue_types()
    if not isinstance(name, str) or name not in types:
        detail = f"There is no dialogue for {quoted(name)}. There is one for: {', '.join(types)}."
        raise InputError(detail, "/kind")
    return KINDS[name], types[name]


def _parse_opening(body: bytes) -> tuple[str, Json, Json, JobRequest | None]:
    """The kind, the opening, its options, and the job that would read the same `input`."""
    named = decode(body, dict[str, msgspec.Raw]).get("kind")
    name = next(iter(dialogue_types())) if named is None else decode(named, Any, "/kind")
    dialogue = _declared(name)[1]
    opening = dialogue.opening.parse(body)
    options = dialogue.options.parse(opening.get("options", b"{}"), "/options")
    job = None
    if "input" in opening:
        job = parse_request(msgspec.json.encode({"kind": name, "input": opening["input"]}))
    return name, opening, options, job


def check_opening(body: bytes) -> CheckedOpening:
    name, _, _, job = _parse_opening(body)
    dataset = job.source if job and isinstance(job.source, str) else None
    return CheckedOpening(name, dataset, fingerprint(body))


def open_dialogue(body: bytes, dataset: DatasetHandle | None) -> Snapshot:
    name, opening, options, job = _parse_opening(body)

    def read_input(options: Json) -> Any:
        if job is None:
            return None
        reading = dataclasses.replace(job, options=options)
        return reading.read(reading.opened(dataset))

    return _snapshot(_declared(name)[1].begin(opening, options, read_input))


def take_turn(kind: str, state: bytes, body: bytes) -> tuple[Snapshot | None, int | None]:
    """What to store, unless the turn changes nothing; and the revision that it insists on."""
    dialogue = _declared(kind)[1]
    turn, conversation = dialogue.turn.parse(body), dialogue.load(state)
    return _snapshot(conversation) if conversation.hear(turn) else None, turn.get("revision")


def parse_acceptance(body: bytes) -> tuple[str | None, int | None]:
    """The name for the model, and the revision that is accepted."""
    acceptance = Acceptance.parse(body or b"{}")
    if "save_as" in acceptance:
        check_name(acceptance["save_as"], "/save_as")
    return acceptance.get("save_as"), acceptance.get("revision")


def conclude_dialogue(kind: str, state: bytes) -> tuple[Snapshot, PackedModel]:
    declared, dialogue = _declared(kind)
    assert declared.model is not None
    conversation = dialogue.load(state)
    model = pack(declared.model, conversation.conclude())
    return _snapshot(conversation), model


def write_transcript(kind: str, state: bytes) -> bytes:
    return msgspec.json.encode(_declared(kind)[1].load(state).transcript())


def _snapshot(conversation: Conversation) -> Snapshot:
    view, encode = conversation.view(), msgspec.json.encode
    asking = bool(view["questions"])
    return Snapshot(encode(conversation.save()), encode(view), conversation.counts(), asking)


TASKS = (
    check_opening,
    open_dialogue,
    take_turn,
    parse_acceptance,
    conclude_dialogue,
    write_transcript,
)
