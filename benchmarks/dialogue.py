"""What a scripted teacher is asked in a dialogue, and by the best of AALpy's learners."""

import random
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from benchmarks.active_peers import LEARNERS, teach_peer
from benchmarks.live_service import LiveService
from benchmarks.teacher import TOMITA, Machine, Teacher, next_turn, random_machine

OPENINGS = {
    "Batches of 1": {"batch_size": 1},
    "Default batches": {},
    "Default batches, `presume` off": {"options": {"presume": False}},
}
HEADER = (
    "Target (mean questions + counterexamples)",
    "Counterexamples",
    *OPENINGS,
    "AALpy's least sum",
    "Its learner",
)

Lesson = tuple[Machine, int | None]  # a target, and the seed of a random teacher


class Cost(NamedTuple):
    """In this order, so that the least is the least sum, and then the fewest counterexamples."""

    total: float
    counterexamples: float
    questions: float

    def __str__(self) -> str:
        return f"{self.questions:g} + {self.counterexamples:g} = {self.total:g}"


def teach(service: LiveService, teacher: Teacher, opening: dict) -> dict:
    """Go on until the teacher has no counterexample, and give the dialogue as it then is."""
    reply = service.http.post("/v1/dialogues", json={"alphabet": teacher.target.alphabet} | opening)
    while turn := next_turn(teacher, dialogue := reply.raise_for_status().json()):
        reply = service.http.post(f"/v1/dialogues/{dialogue['id']}/answers", json=turn)
    return dialogue


def _cost(learn: Callable[[Teacher], object], lessons: list[Lesson]) -> Cost:
    counts = []
    for target, seed in lessons:
        teacher = Teacher(target, None if seed is None else random.Random(seed))
        learn(teacher)
        asked, given = teacher.questions, teacher.counterexamples
        counts.append((asked + given, given, asked))
    return Cost(*(round(statistics.mean(each), 1) for each in zip(*counts, strict=True)))


def _row(service: LiveService, lessons: list[Lesson]) -> list[str]:
    ours = [_cost(partial(teach, service, opening=each), lessons) for each in OPENINGS.values()]
    peers = {name: _cost(partial(teach_peer, name), lessons) for name in LEARNERS}
    best = min(peers, key=peers.__getitem__)
    return [*map(str, ours), str(peers[best]), best]


def rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    targets = {f"Tomita {number}": [each] for number, each in enumerate(TOMITA, 1)}
    for states, alphabet in ((30, "01"), (12, "abcd")):
        drawn = [random_machine(states, alphabet, rng) for _ in range(problems)]
        targets[f"Random, {states} states, {len(alphabet)} tokens"] = drawn
    for name, machines in targets.items():
        yield [name, "shortest", *_row(service, [(each, None) for each in machines])]
    for name, machines in targets.items():
        repeated = machines * (problems // len(machines))
        lessons = [(each, rng.randrange(10**9)) for each in repeated]
        yield [name, "random", *_row(service, lessons)]
