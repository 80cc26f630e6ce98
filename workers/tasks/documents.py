"""A model as a JSON document: what is stored, exported and imported."""

from typing import Any, NamedTuple

import msgspec
from marshmallow import fields

from algorithms.errors import InputError, quoted
from algorithms.model import Model, ModelType
from algorithms.registry import MODEL_TYPES
from algorithms.schema import Bulk, Integer, Schema, between
from workers.store.database import FORMAT_VERSION


class ModelDocument(Schema):
    format_version = Integer(required=True, validate=between(1))
    kind = fields.String(required=True)
    model = Bulk(msgspec.Raw, required=True)


class PackedModel(NamedTuple):
    document: bytes
    info: dict[str, Any]  # what the model's record says of it


def pack(model_type: ModelType, model: Model) -> PackedModel:
    envelope = {"format_version": FORMAT_VERSION, "kind": model_type.name, "model": model.save()}
    document = msgspec.json.encode(envelope)
    info = {"kind": model_type.name, "size": len(document), "summary": model.summary()}
    return PackedModel(document, info)


def unpack(document: bytes, pointer: str = "") -> tuple[ModelType, Model]:
    envelope = ModelDocument.parse(document, pointer)
    if envelope["format_version"] > FORMAT_VERSION:
        detail = f"A later release wrote this model. This one reads up to format {FORMAT_VERSION}."
        raise InputError(detail, f"{pointer}/format_version")
    model_type = MODEL_TYPES.get(envelope["kind"])
    if model_type is None:
        raise InputError(
            f"There is no kind of model {quoted(envelope['kind'])}.", f"{pointer}/kind"
        )
    try:
        return model_type, model_type.load(envelope["model"])
    except InputError as error:
        raise error.under(f"{pointer}/model") from None


def check_import(document: bytes) -> PackedModel:
    return pack(*unpack(document))
