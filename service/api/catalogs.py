"""The endpoints that models and datasets share: get, list, versions, naming and delete."""

from collections.abc import Callable
from typing import Any

import flask

from algorithms.schema import Schema
from service.api import schemas
from service.api.endpoints import Endpoints, Reply
from service.api.wire import json_body, no_content, reply, timestamp
from workers.store.catalog import Catalog, Entry, check_name

Describe = Callable[[Entry], dict[str, Any]]


def describe_entry(entry: Entry) -> dict[str, Any]:
    name, _, version = entry.names[0].partition("@") if entry.names else (None, "", "")
    return {
        "id": entry.id,
        "name": name,
        "version": int(version) if version else None,
        "names": entry.names,
        "created_at": timestamp(entry.created_at),
        **entry.info,
    }


def created(what: str, entry: Entry, describe: Describe) -> flask.Response:
    return reply(describe(entry), 201, {"Location": f"/v1/{what}s/{entry.id}"})


def catalog_endpoints(
    what: str, catalog: Callable[[], Catalog], shape: type[Schema], describe: Describe
) -> Endpoints:
    endpoints, path = Endpoints(), f"/v1/{what}s/{{{what}}}"
    page = type(f"{what.title()}Page", (schemas.Page,), {f"{what}s": schemas.listed(shape)})
    history = type(
        f"{what.title()}Versions", (schemas.Versions,), {"versions": schemas.listed(shape)}
    )
    pointer = schemas.pointer_to(what)

    @endpoints.add(
        "GET",
        f"/v1/{what}s",
        f"List {what}s, newest first",
        f"list_{what}s",
        query=schemas.PageQuery,
        replies={200: Reply(f"A page of {what}s.", page)},
    )
    def list_all(limit: int, cursor: str | None = None) -> flask.Response:
        entries, following = catalog().page(limit, cursor)
        return reply({f"{what}s": list(map(describe, entries)), "next": following})

    @endpoints.add(
        "GET", path, f"Get a {what}", f"get_{what}", replies={200: Reply(f"The {what}.", shape)}
    )
    def get(reference: str) -> flask.Response:
        return reply(describe(catalog().get(reference)))

    @endpoints.add(
        "GET",
        f"{path}/versions",
        "List a name's versions, newest first",
        f"list_{what}_versions",
        replies={200: Reply("The versions.", history)},
    )
    def versions(reference: str) -> flask.Response:
        name, current, entries = catalog().versions(reference)
        return reply({"name": name, "current": current, "versions": list(map(describe, entries))})

    @endpoints.add(
        "PUT",
        path,
        f"Point a name at a {what}, to roll back or to promote",
        f"name_{what}",
        body=pointer,
        replies={200: Reply(f"The {what} that the name now means.", shape)},
    )
    def point(name: str) -> flask.Response:
        target = pointer.parse(json_body())[what]
        return reply(describe(catalog().point(check_name(name, f"/path/{what}"), target)))

    @endpoints.add(
        "DELETE",
        path,
        f"Delete a {what}",
        f"delete_{what}",
        query=schemas.DeleteQuery,
        replies={204: Reply("It is gone, unless it was deleted by one name and has another.")},
    )
    def delete(reference: str, versions: str | None = None) -> flask.Response:
        catalog().delete(reference, all_versions=versions == "all")
        return no_content()

    return endpoints
