"""Random derivations in a right-linear grammar.

Only `Random.random` is used, since it alone gives the same numbers in every version of Python.
"""

import itertools
from bisect import bisect
from collections.abc import Callable
from functools import cache
from random import Random

from algorithms.errors import InputError, LimitError
from algorithms.grammars.grammar import Grammar
from algorithms.grammars.right_linear import DONE, END, Arc, arcs_of, fewest_tokens
from algorithms.samples.tokens import Splitter

MOST_WASTED_TOKENS = 3_000_000  # on draws that pass the length limit, for one sample

Sampler = Callable[[Random], str | list[str]]


def guided_walk(grammar: Grammar, splitter: Splitter, max_length: int) -> Sampler:
    """Each step takes, with equal chances, one of the rules that can still end within the limit."""
    arcs = list(arcs_of(grammar).values())
    fewest = _fewest_within(arcs, max_length)

    def needed(arc: Arc) -> int:
        return (arc.token != END) + fewest.get(arc.target, max_length)

    @cache
    def choices(state: int) -> tuple[list[Arc], list[int]]:
        shortest_first = sorted(arcs[state], key=needed)
        return shortest_first, list(map(needed, shortest_first))

    def draw(rng: Random) -> str | list[str]:
        state, tokens = 0, list[str]()
        while state != DONE:
            leaving, needs = choices(state)
            token, state, _ = leaving[int(rng.random() * bisect(needs, max_length - len(tokens)))]
            tokens += [token] * (token != END)
        return splitter.join(tokens)

    return draw


def weighted_walk(grammar: Grammar, splitter: Splitter, max_length: int) -> Sampler:
    """Each step takes a rule by its weight. A sample that grows too long is drawn again."""
    arcs = list(arcs_of(grammar).values())
    _fewest_within(arcs, max_length)

    @cache
    def bounds(state: int) -> list[float]:
        return list(itertools.accumulate(arc.weight for arc in arcs[state]))

    def attempt(rng: Random) -> list[str]:
        state, tokens = 0, list[str]()
        while state != DONE and len(tokens) <= max_length:
            sums = bounds(state)
            chosen = bisect(sums, rng.random() * sums[-1], hi=len(sums) - 1)
            token, state, _ = arcs[state][chosen]
            tokens += [token] * (token != END)
        return tokens

    def draw(rng: Random) -> str | list[str]:
        for _ in range(attempts := 20 + MOST_WASTED_TOKENS // (max_length + 1)):
            if len(tokens := attempt(rng)) <= max_length:
                return splitter.join(tokens)
        detail = f"{attempts:,} draws in a row passed {max_length:,} tokens. Raise the limit."
        raise LimitError(detail, "/options/max_length")

    return draw


def _fewest_within(arcs: list[list[Arc]], max_length: int) -> dict[int, int]:
    fewest = fewest_tokens(arcs)
    if 0 not in fewest:
        raise InputError("The model's grammar derives no sample.", "/input/model")
    if fewest[0] > max_length:
        detail = f"The model's shortest sample has {fewest[0]:,} tokens, which is over the limit."
        raise LimitError(detail, "/options/max_length")
    return fewest
