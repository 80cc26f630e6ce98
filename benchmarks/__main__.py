"""Run the benchmarks on a service of their own, and print Markdown tables."""

import os
import random
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from benchmarks import dialogue, edsm, shapes
from benchmarks.live_service import LiveService, eventually
from benchmarks.peers import FLEXFRINGE_VARIABLE

TABLES = ("edsm", "shapes", "calls", "dialogue")


def _print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    click.echo(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        click.echo(f"| {' | '.join(row)} |")


@click.command()
@click.argument("tables", nargs=-1, type=click.Choice(TABLES))
@click.option("--problems", default=5, show_default=True, help="Problems drawn for each row.")
@click.option("--seed", type=int, help="Repeats a run. By default the problems are new.")
def main(tables: tuple[str, ...], problems: int, seed: int | None) -> None:
    """Time Rulewright beside its peers. FLEXFRINGE names that program, if you have built it."""
    seed = random.randrange(10**6) if seed is None else seed
    rng, tables = random.Random(seed), tables or TABLES
    click.echo(f"Seed {seed}, {problems} problems a row, {os.cpu_count()} cores.")
    if "edsm" in tables and FLEXFRINGE_VARIABLE not in os.environ:
        click.echo(f"FlexFringe is left out: set {FLEXFRINGE_VARIABLE} to its binary.")
    with tempfile.TemporaryDirectory() as folder, LiveService(Path(folder), workers=1) as service:
        children = service.processes("child_main")
        eventually(lambda: not any(child.cpu_percent(0.1) for child in children))
        if "edsm" in tables:
            _print_table(edsm.HEADER, edsm.rows(service, rng, problems))
        if "shapes" in tables:
            _print_table(shapes.HEADER, shapes.rows(service, rng))
        if "calls" in tables:
            _print_table(shapes.CALLS_HEADER, shapes.call_rows(service, rng))
        if "dialogue" in tables:
            _print_table(dialogue.HEADER, dialogue.rows(service, rng, problems))

        if "stochastic" in tables:
            _print_table(stochastic.HEADER, stochastic.rows(service, rng, problems))
        if "hdfs" in tables and stochastic.has_hdfs():
            _print_table(stochastic.HDFS_HEADER, stochastic.hdfs_rows(service, rng, problems))


main(prog_name="scripts/benchmark")
