"""The subset construction, under a cap."""

from typing import NamedTuple

from algorithms.regular.recogniser import Recogniser

Edge = tuple[int, str, int]


class Machine(NamedTuple):
    """An automaton with states numbered from 0, the start."""

    edges: list[Edge]
    accepting: list[bool]


def determinise(recogniser: Recogniser, most_states: int, most_work: int) -> Machine | None:
    """Edges come in order of source, then of token. None if it would pass either cap."""
    subsets = [recogniser.start.members]
    number = {subsets[0]: 0}
    edges: list[Edge] = []
    for source, members in enumerate(subsets):
        reached: dict[str, set[int]] = {}
        for member in members:
            for token, targets in recogniser.moves[member].items():
                reached.setdefault(token, set()).update(targets)
                most_work -= len(targets)
        for token in sorted(reached):
            subset = frozenset(reached[token])
            if subset not in number:
                number[subset] = len(subsets)
                subsets.append(subset)
            edges.append((source, token, number[subset]))
        if len(subsets) > most_states or most_work < 0:
            return None
    return Machine(edges, [not subset.isdisjoint(recogniser.stopping) for subset in subsets])
