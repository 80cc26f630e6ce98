"""Inputs unlike the competition's, at two sizes, to show how the time grows. They have no peer."""

import random
import statistics
import time
from collections.abc import Callable, Iterator

from benchmarks.live_service import LiveService

HEADER = ("Input, with default options", "Size", "Time", "At ten times the size", "Growth")
CALLS_HEADER = ("Call", "Median time", "Beside /healthz")


def _sessions(size: int, rng: random.Random) -> dict:
    """Sessions are open, any of thousands of events, close."""

    def events() -> list[str]:
        return [f"event{rng.randrange(size // 2)}" for _ in range(rng.randrange(12))]

    return {
        "positive": [["open", *events(), "close"] for _ in range(size // 2)],
        "negative": [
            rng.choice([["open", *events()], [*events(), "close"]]) for _ in range(size // 2)
        ],
    }


def _long_samples(size: int, rng: random.Random) -> dict:
    samples = ["".join(rng.choices("abc", k=size)) for _ in range(20)]
    return {
        "positive": [sample for sample in samples if sample.count("a") % 2] + ["a"],
        "negative": [sample for sample in samples if not sample.count("a") % 2],
    }


def _codes(size: int, rng: random.Random) -> dict:
    return {
        "positive": [f"{rng.choice(['ORD', 'INV'])}-{rng.randrange(10**8):08}" for _ in range(size)]
    }


SHAPES: tuple[tuple[str, int, Callable[[int, random.Random], dict]], ...] = (
    ("Samples over half as many distinct tokens", 2_000, _sessions),
    ("Tokens in each of 20 samples", 10_000, _long_samples),
    ("Order numbers, with no negatives", 10_000, _codes),
)


def _timed(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    for name, size, make in SHAPES:
        requests = [{"kind": "regular-grammar", "input": make(n, rng)} for n in (size, 10 * size)]
        small, large = (_timed(lambda each=each: service.run(each)) for each in requests)
        yield [name, f"{size:,}", f"{small:.3g} s", f"{large:.3g} s", f"{large / small:.1f}x"]


def call_rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    example = service.http.get("/v1/kinds").json()["kinds"][0]["example"]
    model = service.run(example)["model"]
    many = ["".join(rng.choices("ab", k=20)) for _ in range(100_000)]
    calls = (
        ("`/healthz`", 300, lambda: service.http.get("/healthz")),
        ("A tiny job, from submission to result", 300, lambda: service.run(example)),
        ("One prediction", 300, lambda: service.labels(model, ["abab"])),
        ("100,000 predictions of 20 tokens", 5, lambda: service.labels(model, many)),
    )
    medians = [statistics.median(_timed(call) for _ in range(times)) for _, times, call in calls]
    for (name, *_), median in zip(calls, medians, strict=True):
        yield [name, f"{median * 1000:.3g} ms", f"{median / medians[0]:.1f}x"]
