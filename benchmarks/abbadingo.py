"""Fresh problems drawn as in the Abbadingo One competition (Lang, Pearlmutter and Price, 1998)."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

TEST_STRINGS = 1800

Labelled = list[tuple[str, bool]]


@dataclass(frozen=True)
class Problem:
    states: int
    train: Labelled
    test: Labelled

    def file(self) -> bytes:
        lines = [" ".join([str(int(label)), str(len(text)), *text]) for text, label in self.train]
        return "\n".join([f"{len(lines)} 2", *lines, ""]).encode()


def split(labelled: Labelled) -> tuple[list[str], list[str]]:
    """The positive strings, and the negative ones."""
    return [text for text, ok in labelled if ok], [text for text, ok in labelled if not ok]


def with_wrong_labels(labelled: Labelled, share: float, rng: random.Random) -> Labelled:
    wrong = set(rng.sample(range(len(labelled)), round(share * len(labelled))))
    return [(text, label != (index in wrong)) for index, (text, label) in enumerate(labelled)]


def draw_problem(states: int, samples: int, rng: random.Random) -> Problem:
    depth = 2 * round(math.log2(states)) - 2
    return _draw(5 * states // 4, lambda _, found: found == depth, samples, depth + 5, rng)


def draw_small_problem(states: int, samples: int, longest: int, rng: random.Random) -> Problem:
    """A target with exactly so many states, and strings up to a length."""
    return _draw(5 * states // 4, lambda found, _: found == states, samples, longest, rng)


def _draw(
    size: int, suits: Callable[[int, int], bool], samples: int, longest: int, rng: random.Random
) -> Problem:
    while True:
        moves = [(rng.randrange(size), rng.randrange(size)) for _ in range(size)]
        accepting = [rng.random() < 0.5 for _ in range(size)]
        states, depth = _minimal_shape(moves, accepting)
        if suits(states, depth):
            break

    def labelled(number: int) -> tuple[str, bool]:
        text, state = bin(number)[3:], 0
        for symbol in text:
            state = moves[state][symbol == "1"]
        return text, accepting[state]

    numbers = range(1, 2 ** (longest + 1))
    strings = list(map(labelled, rng.sample(numbers, min(samples + TEST_STRINGS, len(numbers)))))
    return Problem(states, strings[:samples], strings[samples:])


def _minimal_shape(moves: list[tuple[int, int]], accepting: list[bool]) -> tuple[int, int]:
    """The number of states and the depth of the minimal automaton."""
    block, count = [int(flag) for flag in accepting], 0
    while count < len(set(block)):
        count = len(set(block))
        numbers: dict[tuple[int, int, int], int] = {}
        signatures = [(block[state], block[a], block[b]) for state, (a, b) in enumerate(moves)]
        block = [numbers.setdefault(signature, len(numbers)) for signature in signatures]
    seen, level, depth = {block[0]}, [0], -1
    while level:
        depth += 1
        reached = {block[to]: to for state in level for to in moves[state] if block[to] not in seen}
        seen.update(reached)
        level = list(reached.values())
    return len(seen), depth
