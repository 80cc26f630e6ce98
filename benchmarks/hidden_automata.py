"""Random stochastic automata, to be recovered from their samples."""

import itertools
import math
import random
import string
from typing import NamedTuple

END = ""


class Hidden(NamedTuple):
    """For each state, each event's probability and target. State 0 is the start."""

    states: list[dict[str, tuple[float, int]]]

    def draw(self, count: int, rng: random.Random) -> list[str]:
        choices = [
            (list(state), list(itertools.accumulate(chance for chance, _ in state.values())))
            for state in self.states
        ]

        def one() -> str:
            state, tokens = 0, []
            while token := rng.choices(choices[state][0], cum_weights=choices[state][1])[0]:
                tokens.append(token)
                state = self.states[state][token][1]
            return "".join(tokens)

        return [one() for _ in range(count)]

    def log_probability(self, sample: str) -> float:
        state, total = 0, 0.0
        for event in (*sample, END):
            chance, state = self.states[state][event]
            total += math.log(chance)
        return total


def draw_automaton(states: int, alphabet: int, density: float, rng: random.Random) -> Hidden:
    """Each state has `density` of the tokens, to random targets, with flat Dirichlet weights.

    Half of the states can stop, with a probability from 0.05 to 0.35, so samples have about ten
    tokens. It is redrawn until every state can be reached and can reach a stop.
    """
    tokens, degree = string.ascii_letters[:alphabet], max(2, round(density * alphabet))
    while True:
        hidden = Hidden(
            [_draw_state(states, rng.sample(tokens, degree), rng) for _ in range(states)]
        )
        reach = [_reached(hidden, state) for state in range(states)]
        if len(reach[0]) == states and all(
            any(END in hidden.states[state] for state in each) for each in reach
        ):
            return hidden


def _draw_state(states: int, tokens: list[str], rng: random.Random) -> dict[str, tuple[float, int]]:
    stop = rng.uniform(0.05, 0.35) if rng.random() < 0.5 else 0.0
    weights = [rng.expovariate(1) for _ in tokens]
    scale = (1 - stop) / sum(weights)
    state = {
        token: (weight * scale, rng.randrange(states))
        for token, weight in zip(tokens, weights, strict=True)
    }
    return state | {END: (stop, 0)} if stop else state


def _reached(hidden: Hidden, start: int) -> list[int]:
    reached = [start]
    for state in reached:
        targets = {target for event, (_, target) in hidden.states[state].items() if event}
        reached += targets.difference(reached)
    return reached
