"""The endpoints of dialogues."""

from typing import Any

import flask
import msgspec

from service.api.backend import backend, tenant
from service.api.dialogue_schemas import DialoguePage
from service.api.endpoints import Endpoints, Reply
from service.api.idempotency import idempotency_header, idempotency_key
from service.api.schemas import PageQuery
from service.api.wire import json_body, no_content, reply, timestamp
from workers.store.database import Fields
from workers.tasks.dialogue_steps import Acceptance
from workers.teaching import Shown, Teaching

endpoints = Endpoints()


def _teaching() -> Teaching:
    return Teaching(backend().store, backend().pool, tenant())


@endpoints.add(
    "POST",
    "/v1/dialogues",
    "Start a dialogue",
    body="DialogueRequest",
    headers=idempotency_header("dialogue"),
    replies={201: Reply("The dialogue, with its first questions.", "Dialogue")},
)
def start_dialogue() -> flask.Response:
    shown = _teaching().open(json_body(), idempotency_key())
    return reply(_whole(shown), 201, {"Location": f"/v1/dialogues/{shown.record['id']}"})


@endpoints.add(
    "GET",
    "/v1/dialogues",
    "List dialogues, newest first",
    query=PageQuery,
    replies={200: Reply("A page of dialogues, without their questions.", DialoguePage)},
)
def list_dialogues(limit: int, cursor: str | None = None) -> flask.Response:
    records, following = _teaching().dialogues.page(limit, cursor)
    return reply({"dialogues": list(map(_summary, records)), "next": following})


@endpoints.add(
    "GET", "/v1/dialogues/{id}", "Get a dialogue", replies={200: Reply("The dialogue.", "Dialogue")}
)
def get_dialogue(dialogue_id: str) -> flask.Response:
    return reply(_whole(_teaching().show(dialogue_id)))


@endpoints.add(
    "POST",
    "/v1/dialogues/{id}/answers",
    "Give answers, counterexamples or corrections",
    body="DialogueTurn",
    replies={200: Reply("The dialogue. Once it is accepted, the reply is 409.", "Dialogue")},
)
def answer_dialogue(dialogue_id: str) -> flask.Response:
    return reply(_whole(_teaching().answer(dialogue_id, json_body())))


@endpoints.add(
    "GET",
    "/v1/dialogues/{id}/answers",
    "Get all that the teacher has said",
    replies={200: Reply("The answers, as corrected.", "DialogueAnswers")},
)
def get_dialogue_answers(dialogue_id: str) -> flask.Response:
    return reply(_teaching().transcript(dialogue_id))


@endpoints.add(
    "POST",
    "/v1/dialogues/{id}/accept",
    "Accept what the dialogue shows, as a model",
    body=Acceptance,
    body_required=False,
    replies={200: Reply("The dialogue, with its `model`.", "Dialogue")},
)
def accept_dialogue(dialogue_id: str) -> flask.Response:
    return reply(_whole(_teaching().accept(dialogue_id, json_body())))


@endpoints.add(
    "DELETE",
    "/v1/dialogues/{id}",
    "Delete a dialogue",
    replies={204: Reply("The dialogue is gone. Its model stays.")},
)
def delete_dialogue(dialogue_id: str) -> flask.Response:
    _teaching().dialogues.delete(dialogue_id)
    return no_content()


def _summary(record: Fields) -> dict[str, Any]:
    return {
        **{name: record.get(name) for name in ("id", "kind", "status", "model", "saved_as")},
        "revision": int(record["revision"]),
        "counts": msgspec.Raw(record["counts"]),
        "created_at": timestamp(int(record["created_at"])),
        "updated_at": timestamp(int(record.get("updated_at", record["created_at"]))),
    }


def _whole(shown: Shown) -> dict[str, Any]:
    return _summary(shown.record) | msgspec.json.decode(shown.view, type=dict[str, msgspec.Raw])
