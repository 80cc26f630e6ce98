"""The `rulewright` command. Each subcommand imports what it needs, so that `--help` is quick."""

import os
from pathlib import Path
from typing import Any

import click

from workers.lanes import LANES
from workers.logs import start_logging
from workers.plugins import load_plugins
from workers.settings import PREFIX, Settings, SetupError, load_settings

host_option = click.option("--host", help="A loopback address to listen on. [default: 127.0.0.1]")
port_option = click.option("--port", type=click.IntRange(0, 65535), help="[default: 8000]")
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False),
    help="The folder for what is stored. [default: ~/.local/share/rulewright]",
)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from None


def _start(part: str, **options: object) -> Settings:
    """Options become variables, so that the processes started from here see them too."""
    for name, value in options.items():
        if value is not None:
            os.environ[PREFIX + name.upper()] = str(value)
    start_logging(part)
    settings = load_settings()
    load_plugins(settings)
    return settings


@click.group(cls=Commands)
@click.version_option(package_name="rulewright-server")
def main() -> None:
    """Turn examples into small, readable, checked models. Settings are RULEWRIGHT_* variables."""


@main.command()
@host_option
@port_option
@data_option
@click.option(
    "--workers",
    type=click.IntRange(1),
    help="Workers for any job, beside the two kept for short jobs and for predictions. "
    "[default: one a core]",
)
def serve(**options: object) -> None:
    """Run the API, the workers, the scheduler and a private Redis."""
    from service.supervisor import supervise

    supervise(_start("serve", **options))


@main.command()
@host_option
@port_option
@data_option
@click.option("--socket", "descriptor", type=int, hidden=True)
def api(descriptor: int | None, **options: object) -> None:
    """Run the HTTP API alone."""
    from service.listening import listen
    from service.web_server import WebServer

    settings = _start("api", **options)
    WebServer(settings, listen(settings).detach() if descriptor is None else descriptor).run()


@main.command()
@data_option
@click.option(
    "--lane",
    "lanes",
    multiple=True,
    type=click.Choice(LANES),
    help="Take only this lane's jobs. May be repeated. [default: all]",
)
def worker(lanes: tuple[str, ...], **options: object) -> None:
    """Run one worker."""
    import logging

    from workers.store.store import Store
    from workers.worker import Worker

    store = Store(_start("worker", **options))
    logging.getLogger("rq").setLevel(logging.WARNING)
    Worker(store, lanes or LANES).work()


@main.command()
@data_option
def scheduler(**options: object) -> None:
    """Requeue lost jobs, and remove expired ones."""
    from workers.scheduler import run_scheduler
    from workers.store.store import Store

    run_scheduler(Store(_start("scheduler", **options)))


@main.command()
def warm() -> None:
    """Compile the kernels, unless that is done already."""
    from service.warming import compile_kernels

    _start("warm")
    compile_kernels()


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="openapi.yaml")
def openapi(file: Path) -> None:
    """Write the OpenAPI description to FILE."""
    from service.api.openapi import openapi_yaml

    _start("openapi")
    file.write_text(openapi_yaml(), "utf-8")
