"""The endpoints of models."""

import functools
from typing import Any

import flask
from marshmallow import fields, validate

from algorithms.errors import InputError
from algorithms.model import ModelType
from algorithms.registry import MODEL_TYPES
from algorithms.schema import Schema
from service.api import schemas
from service.api.backend import backend, tenant
from service.api.catalogs import catalog_endpoints, created, describe_entry
from service.api.endpoints import Endpoints, Media, Reply
from service.api.wire import json_body, reply
from workers.problems import ProblemError
from workers.store.catalog import Catalog, Entry, check_name
from workers.tasks.documents import check_import
from workers.tasks.model_calls import ModelHandle, call_model, export_model, open_model

MOST_HELD_BYTES = 128 * 1024  # a model of this size loads in a few milliseconds
MOST_QUICK_SECONDS = 0.005


def _models() -> Catalog:
    return backend().store.models(tenant())


def operations_of(model_type: ModelType | None) -> list[str]:
    return ["predict", *model_type.operations] if model_type else []


def exports_of(model_type: ModelType | None) -> list[str]:
    return ["json", *(model_type.exports if model_type else [])]


def _type_of(entry: Entry) -> ModelType | None:
    """None for a model of a plug-in that is no longer loaded."""
    return MODEL_TYPES.get(entry.info["kind"])


def _describe(entry: Entry) -> dict[str, Any]:
    offered = {"operations": operations_of(_type_of(entry)), "exports": exports_of(_type_of(entry))}
    return describe_entry(entry) | offered


def model_endpoints() -> Endpoints:
    endpoints, types = Endpoints(), MODEL_TYPES.values()
    formats = list(dict.fromkeys(name for each in types for name in exports_of(each)))
    media = list(dict.fromkeys(name for each in types for name in each.exports.values()))
    summaries = {name: it.summary for each in types for name, it in each.operations.items()}

    class ExportQuery(Schema):
        format = fields.String(load_default="json", validate=validate.OneOf(formats))

    endpoints.add(
        "POST",
        "/v1/models",
        "Import a model that was exported as `json`",
        query=schemas.NameQuery,
        body="ModelDocument",
        replies={201: Reply("The model.", schemas.Model)},
    )(import_model)
    endpoints += catalog_endpoints("model", _models, schemas.Model, _describe)
    for name, summary in {"predict": "Label items", **summaries}.items():
        endpoints.add(
            "POST",
            f"/v1/models/{{model}}/{name}",
            summary,
            name,
            body=f"{name.title()}Call",
            replies={200: Reply("The model's answer.", f"{name.title()}Answer")},
        )(functools.partial(ask_model, name))
    endpoints.add(
        "GET",
        "/v1/models/{model}/export",
        "Export a model",
        query=ExportQuery,
        replies={200: Reply("The model in that format.", Media(["application/json", *media]))},
    )(export)
    return endpoints


def import_model(name: str | None = None) -> flask.Response:
    if name is not None:
        check_name(name, "/query/name")
    document, info = backend().pool.call(check_import, json_body())
    content = backend().store.values.put(tenant(), "content", document)
    return created("model", _models().add({**info, "job": None}, content, name), _describe)


def ask_model(operation: str, reference: str) -> flask.Response:
    entry, body = _models().get(reference), json_body()
    model_type = _type_of(entry)
    if model_type is None or operation not in operations_of(model_type):
        raise ProblemError.of("not-found", f"A {entry.info['kind']} model has no `{operation}`.")
    handle, rate = ModelHandle(entry.id, entry.content), None
    if model_type.light and entry.info["size"] <= MOST_HELD_BYTES:
        rate = open_model(handle)[1].seconds_per_byte(operation)
    quick = rate is not None and rate * len(body) <= MOST_QUICK_SECONDS
    return reply(backend().compute(quick, call_model, handle, operation, body))


def export(reference: str, format: str) -> flask.Response:
    entry = _models().get(reference)
    model_type = _type_of(entry)
    if format == "json":
        return reply(backend().store.blobs.read(entry.content))
    if model_type is None or format not in model_type.exports:
        raise InputError(
            f"This model exports {', '.join(exports_of(model_type))}.", "/query/format"
        )
    content = backend().pool.call(export_model, ModelHandle(entry.id, entry.content), format)
    # Should a drawing ever carry markup, a browser must not run it.
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox"}
    return reply(content, headers=policy, media_type=model_type.exports[format])
