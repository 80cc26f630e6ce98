"""The OpenAPI 3.1 description, written from the endpoints and the registry."""

import re
from importlib import metadata

import msgspec
import yaml

from algorithms.kind import Json
from algorithms.registry import KINDS
from service.api.components import Components
from service.api.endpoints import Endpoint, Media, Shape
from service.api.errors import PROBLEM_JSON
from service.api.routes import all_endpoints
from service.api.schemas import Problem

_BY_NAME = "An id, a name for its current version, or `name@version`."


def openapi_document() -> Json:
    components = Components()
    paths: Json = {}
    for endpoint in all_endpoints():
        operation = _operation(endpoint, components)
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = operation
    examples = {name: {"value": kind.example} for name, kind in KINDS.items()}
    paths["/v1/jobs"]["post"]["requestBody"]["content"]["application/json"]["examples"] = examples
    problem = {
        "description": "An error, as RFC 9457 describes it.",
        "content": {PROBLEM_JSON: {"schema": components.of(Problem)}},
    }
    package = metadata.metadata("rulewright-server")
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Rulewright",
            "version": package["Version"],
            "description": package["Summary"],
        },
        "paths": paths,
        "components": {"responses": {"Problem": problem}, "schemas": components.all()},
    }


def openapi_yaml() -> str:
    plain = msgspec.json.decode(
        msgspec.json.encode(openapi_document())
    )  # so that it has no aliases
    text = yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)
    return f"# Written by `rulewright openapi`. Do not edit.\n{text}"


def _operation(endpoint: Endpoint, components: Components) -> Json:
    responses: Json = {}
    for status, (description, content) in endpoint.replies.items():
        responses[str(status)] = {"description": description}
        if content is not None:
            responses[str(status)]["content"] = _content(content, components)
    for statuses in ("4XX", "5XX"):
        responses[statuses] = {"$ref": "#/components/responses/Problem"}
    section = endpoint.path.split("/")[2] if endpoint.path.startswith("/v1/") else "health"
    operation: Json = {"operationId": endpoint.name, "summary": endpoint.summary, "tags": [section]}
    if parameters := _parameters(endpoint, components):
        operation["parameters"] = parameters
    if endpoint.body is not None:
        operation["requestBody"] = {
            "required": endpoint.body_required,
            "content": _content(endpoint.body, components),
        }
    return operation | {"responses": responses}


def _parameters(endpoint: Endpoint, components: Components) -> list[Json]:
    parameters: list[Json] = [
        {
            "name": name,
            "in": "path",
            "required": True,
            "description": "Its id." if name == "id" else _BY_NAME,
            "schema": {"type": "string"},
        }
        for name in re.findall(r"\{(\w+)\}", endpoint.path)
    ]
    query = components.inline(endpoint.query)
    for name, schema in query["properties"].items():
        described = {"description": schema.pop("description")} if "description" in schema else {}
        required = name in query.get("required", [])
        parameters.append(
            {"name": name, "in": "query", "required": required, **described, "schema": schema}
        )
    return parameters + [
        {"name": name, "in": "header", **it} for name, it in endpoint.headers.items()
    ]


def _content(content: Shape | Media, components: Components) -> Json:
    if not isinstance(content, Media):
        return {"application/json": {"schema": components.of(content)}}
    file = {"schema": {"type": "string", "format": "binary"}}
    return {name: file if name == "application/octet-stream" else {} for name in content.types}
