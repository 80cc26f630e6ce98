"""What a caller asks of a stored model and waits for."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import msgspec

from algorithms.model import Items, Model, ModelType
from algorithms.schema import Bulk
from workers.settings import load_settings
from workers.store.blobs import Blobs, Stored
from workers.tasks.documents import unpack

MODELS_HELD = 16


class PredictRequest(Items):
    options = Bulk(msgspec.Raw)


class ModelHandle(NamedTuple):
    id: str
    content: Stored


@cache
def blobs() -> Blobs:
    return Blobs(load_settings())


@lru_cache(MODELS_HELD)
def open_model(handle: ModelHandle) -> tuple[ModelType, Model]:
    """A stored model never changes, so a process may keep it."""
    return unpack(blobs().read(handle.content))


def call_model(handle: ModelHandle, operation: str, body: bytes) -> bytes:
    model_type, model = open_model(handle)
    reply: dict[str, Any]
    if operation == "predict":
        request = PredictRequest.parse(body)
        options = model_type.predict_options.parse(request.get("options", b"{}"), "/options")
        reply = {"predictions": model.predict(request["items"], request.get("ids"), options)}
    else:
        reply = getattr(model, operation)(**model_type.operations[operation].request.parse(body))
    return msgspec.json.encode({"model": handle.id, **reply})


def export_model(handle: ModelHandle, format_name: str) -> bytes:
    return open_model(handle)[1].export(format_name).encode()
