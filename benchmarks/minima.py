"""Proofs of the smallest automaton: on DFAMiner's problems, and on larger random ones."""

import csv
import random
import statistics
import tarfile
import time
from collections.abc import Iterator

from benchmarks.abbadingo import draw_small_problem, split
from benchmarks.live_service import LiveService
from benchmarks.public_data import AUTOMATA

HEADER = (
    "Problems",
    "Proved",
    "Equal to the published minimum",
    "Time in all",
    "Of that, computing",
)
REACH_HEADER = ("States of the target", "Proved within a minute", "Median time", "Longest time")
REACH_SIZES = (20, 24, 28, 32, 36, 40, 48)
SAMPLES_PER_STATE = 50


def _prove(service: LiveService, given: dict) -> dict:
    options = {"method": "exhaustive", "budget": 60, "keep_model": False}
    return service.run({"kind": "regular-grammar", "input": given, "options": options})


def rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    with (AUTOMATA / "minimal" / "published.csv").open() as file:
        sizes = {
            row["file"]: {int(row[name]) for name in row if name.startswith("size") and row[name]}
            for row in csv.DictReader(file)
        }
    with tarfile.open(AUTOMATA / "minimal" / "instances.tar.gz") as tar:
        texts = {each.name: tar.extractfile(each).read().decode() for each in tar if each.isfile()}
    started = time.perf_counter()
    jobs = {
        name: _prove(service, {"format": "abbadingo", "text": text}) for name, text in texts.items()
    }
    seconds = time.perf_counter() - started
    equal = [sizes[name] == {job["result"]["states"]} for name, job in jobs.items() if sizes[name]]
    yield [
        f"{len(jobs):,}",
        f"{sum(job['result']['minimal'] for job in jobs.values()):,}",
        f"{sum(equal):,} of {len(equal):,}",
        f"{seconds:.1f} s",
        f"{sum(job['seconds'] for job in jobs.values()):.1f} s",
    ]


def reach_rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    """Strings are up to 2 ceil(log2 n) + 3 long. It stops at the first proof that fails."""
    for states in REACH_SIZES:
        jobs = []
        while len(jobs) < problems and all(job["result"]["minimal"] for job in jobs):
            longest = 2 * (states - 1).bit_length() + 3
            positive, negative = split(
                draw_small_problem(states, SAMPLES_PER_STATE * states, longest, rng).train
            )
            jobs.append(_prove(service, {"positive": positive, "negative": negative}))
        proved, times = (
            sum(job["result"]["minimal"] for job in jobs),
            [job["seconds"] for job in jobs],
        )
        yield [
            str(states),
            f"{proved} of {len(jobs)}",
            f"{statistics.median(times):.3g} s",
            f"{max(times):.3g} s",
        ]
        if proved < len(jobs):
            return
