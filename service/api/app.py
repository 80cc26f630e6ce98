"""Putting the application together."""

import functools
import re
from urllib.parse import urlsplit

import flask
import msgspec
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.exceptions import Forbidden

from service.api.backend import Backend
from service.api.errors import problem_reply
from service.api.openapi import openapi_document
from service.api.routes import all_endpoints
from service.api.wire import reply
from service.listening import is_loopback
from workers.settings import Settings


def create_app(settings: Settings) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = app.url_map.strict_slashes = False
    app.extensions["rulewright"] = Backend(settings)
    for endpoint in all_endpoints():
        rule = re.sub(r"\{(\w+)\}", r"<\1>", endpoint.path)
        app.add_url_rule(rule, endpoint.name, endpoint.serve, methods=[endpoint.method])
    _add_reference(app)
    app.before_request(_refuse_other_sites)
    app.after_request(_forbid_sniffing)
    app.register_error_handler(Exception, problem_reply)
    return app


def _add_reference(app: flask.Flask) -> None:
    description = functools.cache(lambda: msgspec.json.encode(openapi_document()))
    app.add_url_rule("/openapi.json", "openapi", lambda: reply(description()))
    app.add_url_rule("/", "home", lambda: flask.redirect("/docs"))
    # By default the page would ask an outside validator for a badge.
    page = {"app_name": "Rulewright", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", page))


def _refuse_other_sites() -> None:
    """A web page can reach loopback, by a form or by a name of its own that resolves there."""
    host, origin = flask.request.host, flask.request.headers.get("Origin")
    if not is_loopback(urlsplit(f"//{host}").hostname or ""):
        raise Forbidden("The Host header must name a loopback address.")
    if origin is not None and origin.partition("://")[2] != host:
        raise Forbidden("Requests from other sites are refused.")


def _forbid_sniffing(response: flask.Response) -> flask.Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
