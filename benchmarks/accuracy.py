"""How well regular inference generalises from sparse samples and from wrong labels."""

import random
import statistics
from collections.abc import Iterator

from benchmarks.abbadingo import (
    Labelled,
    draw_problem,
    draw_small_problem,
    split,
    with_wrong_labels,
)
from benchmarks.live_service import LiveService

SOLVED = 0.97
SPARSE_HEADER = (
    "Problem",
    "Solved by `edsm`",
    "Solved by `beam` in 20 s",
    "Of those, trusted",
    "Of the others, trusted",
)
NOISE_HEADER = (
    "Problem",
    "Options",
    "Mean accuracy",
    "Least",
    "Wrong labels found",
    "Right ones accused",
    "Median time",
)


def learn(service: LiveService, train: Labelled, **options: object) -> dict:
    given = dict(zip(("positive", "negative"), split(train), strict=True))
    return service.run({"kind": "regular-grammar", "input": given, "options": options})


def _sparse_row(
    service: LiveService, rng: random.Random, states: int, samples: int, count: int
) -> list[str]:
    greedy, outcomes = 0, []
    for problem in (draw_problem(states, samples, rng) for _ in range(count)):
        greedy += (
            service.accuracy(learn(service, problem.train, method="edsm")["model"], problem.test)
            >= SOLVED
        )
        job = learn(service, problem.train, method="beam", budget=20)
        solved = service.accuracy(job["model"], problem.test) >= SOLVED
        outcomes.append((solved, job["result"]["trust"]["level"] == "high"))
    return [
        f"{states}/{samples}",
        f"{greedy} of {count}",
        f"{sum(solved for solved, _ in outcomes)} of {count}",
        str(outcomes.count((True, True))),
        str(outcomes.count((False, True))),
    ]


def sparse_rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    yield _sparse_row(service, rng, 64, 1521, 4 * problems)
    yield _sparse_row(service, rng, 128, 4382, 2 * problems)


def noise_rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    settings = (
        ("64/4456", 0.01, lambda: draw_problem(64, 4456, rng)),
        (
            "10 states, 1,000 strings of up to 11",
            0.1,
            lambda: draw_small_problem(10, 1000, 11, rng),
        ),
        (
            "10 states, 1,000 strings of up to 20",
            0.1,
            lambda: draw_small_problem(10, 1000, 20, rng),
        ),
    )
    for name, share, draw in settings:
        drawn = [draw() for _ in range(2 * problems)]
        given = [with_wrong_labels(problem.train, share, rng) for problem in drawn]
        for shown, options in (
            ("`edsm`", {"method": "edsm"}),
            (f"`noise: {share}`", {"noise": share}),
            ("none", {}),
        ):
            jobs = [learn(service, train, **options) for train in given]
            scores = [
                service.accuracy(job["model"], problem.test)
                for job, problem in zip(jobs, drawn, strict=True)
            ]
            found = accused = 0
            for job, problem in zip(jobs, drawn, strict=True):
                listed = {(each["sample"], each["label"]) for each in job["result"]["mislabelled"]}
                found += len(listed - set(problem.train))
                accused += len(listed & set(problem.train))
            yield [
                f"{name}, {share:.0%} wrong",
                shown,
                f"{statistics.mean(scores):.1%}",
                f"{min(scores):.1%}",
                f"{found / len(drawn) / round(share * len(given[0])):.1%}",
                f"{accused / len(drawn):.1f}",
                f"{statistics.median(job['seconds'] for job in jobs):.2g} s",
            ]
