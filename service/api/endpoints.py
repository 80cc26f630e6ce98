"""Declaring an endpoint once, for routing, for validating its query and for OpenAPI."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import flask

from algorithms.errors import InputError
from algorithms.schema import Schema

View = Callable[..., flask.Response]
# A schema, the name of one that `openapi` puts together from the registry, or a JSON Schema.
Shape = type[Schema] | str | dict[str, Any]


class Media(NamedTuple):
    """Content that is not JSON."""

    types: Sequence[str]


class Reply(NamedTuple):
    description: str
    content: Shape | Media | None = None


class NoQuery(Schema):
    pass


@dataclass(frozen=True)
class Endpoint:
    name: str
    method: str
    path: str  # with {parameters}
    summary: str
    view: View
    replies: Mapping[int, Reply]
    body: Shape | Media | None = None
    body_required: bool = True
    query: type[Schema] = NoQuery
    headers: Mapping[str, dict[str, Any]] = field(default_factory=dict)

    def serve(self, **path: str) -> flask.Response:
        """Call the view with the path's parameters in order, then the query's by name."""
        given = flask.request.args
        for name, values in given.lists():
            if len(values) > 1:
                raise InputError("It is given more than once.", f"/query/{name}")
        query = (
            self.query.checked(given.to_dict(), "/query")
            if given or self.query is not NoQuery
            else {}
        )
        return self.view(*path.values(), **query)


class Endpoints(list[Endpoint]):
    def add(
        self, method: str, path: str, summary: str, name: str = "", **more: Any
    ) -> Callable[[View], View]:
        def declare(view: View) -> View:
            self.append(Endpoint(name or view.__name__, method, path, summary, view, **more))
            return view

        return declare
