"""Stochastic automata over HTTP: hidden ones beside AALpy's Alergia, and Hadoop's logs."""

import gzip
import random
import statistics
import sys
import time
from collections.abc import Iterator

from benchmarks.hidden_automata import Hidden, draw_automaton
from benchmarks.live_service import LiveService
from benchmarks.public_data import AUTOMATA

STATES, SAMPLES, TEST_SAMPLES = 20, 20_000, 20_000
SHAPES = ((2, 1), (4, 0.5), (4, 1), (10, 0.3), (10, 1), (20, 0.2), (20, 1), (50, 0.1), (50, 0.4))
METHODS = ("auto", "alergia")
HEADER = (
    "Tokens, density",
    "Mean length",
    "AALpy Alergia",
    "Method",
    "Ours",
    "Ratio (least)",
    "Ratio in CPU time",
    "States",
    "Nats a sample from the truth (most)",
    "False alarms",
)

HDFS = AUTOMATA / "hdfs"
HDFS_HEADER = ("Split", "Time", "States", "Anomalies caught", "False alarms", "Expected")


def _learn(service: LiveService, samples: list[str], **options: str) -> dict:
    return service.run(
        {"kind": "stochastic-automaton", "input": {"samples": samples}, "options": options}
    )


def _cpu_seconds(service: LiveService) -> float:
    """Of the client and of every process of the service."""
    return time.process_time() + sum(sum(each.cpu_times()[:2]) for each in service.processes())


def _aalpy(samples: list[str]) -> tuple[float, float]:
    """The time and the CPU time of the learning call alone, on samples already in memory."""
    from aalpy.learning_algs import run_Alergia

    sys.setrecursionlimit(1_000_000)  # it recurses along each sample
    traces = [["start", *sample, "end"] for sample in samples]  # its chains need both marks
    started, cpu = time.perf_counter(), time.process_time()
    run_Alergia(traces, "mc")
    return time.perf_counter() - started, time.process_time() - cpu


def _measure(service: LiveService, hidden: Hidden, rng: random.Random) -> Iterator[dict]:
    samples, test = hidden.draw(SAMPLES, rng), hidden.draw(TEST_SAMPLES, rng)
    truth = statistics.fmean(map(hidden.log_probability, test))
    peer, peer_cpu = _aalpy(samples)
    for method in METHODS:
        cpu, started = _cpu_seconds(service), time.perf_counter()
        job = _learn(service, samples, method=method)
        seconds, cpu = time.perf_counter() - started, _cpu_seconds(service) - cpu
        reply = service.http.post(f"/v1/models/{job['model']}/predict", json={"items": test})
        predictions = reply.json()["predictions"]
        yield {
            "length": statistics.fmean(map(len, samples)),
            "peer": peer,
            "seconds": seconds,
            "ratio": peer / seconds,
            "cpu_ratio": peer_cpu / cpu,
            "states": job["result"]["states"],
            "loss": truth - statistics.fmean(each["log_probability"] for each in predictions),
            "alarms": statistics.fmean(not each["label"] for each in predictions),
        }


def rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    """Medians over the problems, with the worst case in brackets."""
    for alphabet, density in SHAPES:
        drawn = [draw_automaton(STATES, alphabet, density, rng) for _ in range(problems)]
        measured = [list(_measure(service, hidden, rng)) for hidden in drawn]
        for method, runs in zip(METHODS, zip(*measured, strict=True), strict=True):
            median = {name: statistics.median(run[name] for run in runs) for name in runs[0]}
            yield [
                f"{alphabet}, {density:.0%}",
                f"{median['length']:.1f}",
                f"{median['peer']:.3g} s",
                f"`{method}`",
                f"{median['seconds']:.3g} s",
                f"{median['ratio']:.1f}x ({min(run['ratio'] for run in runs):.1f})",
                f"{median['cpu_ratio']:.1f}x",
                f"{median['states']:g}",
                f"{median['loss']:.4f} ({max(run['loss'] for run in runs):.4f})",
                f"{median['alarms']:.2%}",
            ]


def hdfs_rows(service: LiveService, rng: random.Random, splits: int) -> Iterator[list[str]]:
    """Learn from a random four fifths of the normal blocks, with default options."""
    normal, abnormal = (
        gzip.decompress((HDFS / name).read_bytes()).decode().splitlines()
        for name in ("hdfs_train.gz", "hdfs_test_abnormal.gz")
    )
    held_out = len(normal) // 5
    for split in range(1, splits + 1):
        rng.shuffle(normal)
        started = time.perf_counter()
        job = _learn(service, normal[held_out:])
        seconds = time.perf_counter() - started
        caught, alarms = (
            1 - statistics.fmean(service.labels(job["model"], blocks))
            for blocks in (abnormal, normal[:held_out])
        )
        result = job["result"]
        yield [
            str(split),
            f"{seconds:.3g} s",
            str(result["states"]),
            f"{caught:.2%} of {len(abnormal):,}",
            f"{alarms:.2%} of {held_out:,}",
            f"{result['false_alarms']['expected']:.2%}",
        ]
