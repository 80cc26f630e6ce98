"""The peers. Each gives its time and the number of states that it found."""

import json
import os
import subprocess
import tempfile
import time
import warnings
from pathlib import Path
from typing import NamedTuple

from benchmarks.abbadingo import Problem

FLEXFRINGE_VARIABLE = "FLEXFRINGE"


class Run(NamedTuple):
    seconds: float
    states: int
    megabytes: float | None = None


def aalpy_edsm(problem: Problem) -> Run:
    """The learning call alone, on samples that are already in memory."""
    from aalpy.learning_algs import run_EDSM

    data = [(tuple(text), label) for text, label in problem.train]
    started = time.perf_counter()
    with warnings.catch_warnings(action="ignore"):  # about states that no sample labels
        automaton = run_EDSM(data, "dfa", print_info=False)
    return Run(time.perf_counter() - started, len(automaton.states))


def flexfringe_full(problem: Problem) -> Run:
    """EDSM as published: every blue state is compared, and one that cannot merge turns red."""
    return _flexfringe(problem, largest_blue=0, extend=1)


def flexfringe_all_blue(problem: Problem) -> Run:
    """The EDSM settings that it ships, but comparing every blue state in each step."""
    return _flexfringe(problem, largest_blue=0, extend=0)


def flexfringe_shipped(problem: Problem) -> Run:
    return _flexfringe(problem, largest_blue=1, extend=0)


def _flexfringe(problem: Problem, largest_blue: int, extend: int) -> Run:
    options = {
        "heuristic-name": "evidence_driven",
        "data-name": "edsm_data",
        "sinkson": 0,
        "lowerbound": 0,
        "printwhite": 0,
        "extend": extend,
        "largestblue": largest_blue,
        "output": "json",
    }
    command = [Path(os.environ[FLEXFRINGE_VARIABLE]).resolve(), "train.dat"]
    command += [f"--{name}={value}" for name, value in options.items()]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "train.dat").write_bytes(problem.file())
        started = time.perf_counter()
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            raise RuntimeError(f"FlexFringe ended with wait status {status}")
        nodes = json.loads(Path(folder, "train.dat.ff.final.json").read_text())["nodes"]
    return Run(seconds, len(nodes), usage.ru_maxrss / 1024)
