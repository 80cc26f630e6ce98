"""Running a stochastic grammar on tokens."""

import math
from collections.abc import Iterable

from algorithms.errors import InputError, quoted
from algorithms.grammars.grammar import Grammar
from algorithms.grammars.right_linear import DONE, END, Arc, arcs_of, fewest_tokens

TOLERANCE = 1e-6  # on the sum of a state's weights

Step = tuple[float, int]  # an event's surprise in nats, and the state after it


class Automaton:
    """The distribution that a grammar's weights give. An event is a token, or END."""

    def __init__(self, names: list[str], arcs: list[list[Arc]]) -> None:
        self.names, self.arcs = names, arcs
        self.steps: list[dict[str, Step]] = [
            {token: (-math.log(weight), target) for token, target, weight in leaving}
            for leaving in arcs
        ]

    def unseen(self, state: int, event: str) -> Step:
        """The step for an event that has no rule in the state."""
        return math.inf, DONE

    def walk(self, events: Iterable[str]) -> tuple[list[float], list[int]]:
        """Each event's surprise, up to one that is impossible, and the states passed."""
        steps, state, surprises, states = self.steps, 0, [], [0]
        for event in events:
            surprise, state = steps[state].get(event) or self.unseen(state, event)
            surprises.append(surprise)
            states.append(state)
            if state == DONE:
                break
        return surprises, states

    def probabilities(self, state: int) -> dict[str, float]:
        """Of each known event that may come in a state."""
        return {token: weight for token, _, weight in self.arcs[state]}

    def unknown(self, state: int) -> float:
        """The probability of a token that the grammar has nowhere."""
        return 0.0


def automaton_of(grammar: Grammar) -> Automaton:
    """Refuses a grammar that is not a deterministic automaton with a proper distribution."""
    named = arcs_of(grammar)
    arcs = list(named.values())
    can_end = fewest_tokens(arcs)
    for state, (name, leaving) in enumerate(named.items()):
        if fault := _fault(leaving) or (state not in can_end and "never ends a sample"):
            raise InputError(f"The nonterminal {quoted(name)} {fault}.", "/grammar/rules")
    return Automaton(list(named), arcs)


def _fault(leaving: list[Arc]) -> str | None:
    for token, target, weight in leaving:
        if token != END and target == DONE:
            return f"has a rule that ends with {quoted(token)}; only an empty rule may end a sample"
        if not 0 < weight <= 1:
            return f"has the weight {weight:g}, which is not above 0 and at most 1"
    if len({arc.token for arc in leaving}) < len(leaving):
        return "has two rules for one token, or two empty rules"
    if abs((total := sum([arc.weight for arc in leaving])) - 1) > TOLERANCE:
        return f"has weights that add up to {total:.7g}, not 1"
    return None
