"""A right-linear grammar as a state diagram."""

import itertools

from algorithms.drawing import Attributes, Graph, shortened
from algorithms.grammars.notation import Notation
from algorithms.regular.recogniser import END, START, Recogniser

MOST_LABEL_TOKENS = 12
_ENTRY = -1


def state_diagram(recogniser: Recogniser, notation: Notation) -> Graph:
    tokens: dict[tuple[int, int], list[str]] = {}
    for source, moves in enumerate(recogniser.moves):
        for token, targets in moves.items():
            for target in targets:
                tokens.setdefault((source, target), []).append(token)
    nodes: dict[int, Attributes] = {_ENTRY: {"shape": "point", "label": ""}}
    for member, name in enumerate(recogniser.names):
        if member != END or any(target == END for _, target in tokens):
            shape = "doublecircle" if member in recogniser.stopping else "circle"
            label = "" if member == END else shortened(notation.symbol(name))
            nodes[member] = {"shape": shape, "label": label}
    edges: dict[tuple[int, int], Attributes] = {(_ENTRY, START): {}}
    edges.update((pair, {"label": _label(each, notation)}) for pair, each in tokens.items())
    return Graph(nodes, edges)


def _label(tokens: list[str], notation: Notation) -> str:
    """The tokens, with runs of consecutive characters as `0…9`."""
    pieces = []
    for _, group in itertools.groupby(enumerate(sorted(tokens)), _run_key):
        run = [shortened(notation.token(token)) for _, token in group]
        pieces += [f"{run[0]}…{run[-1]}"] if len(run) > 3 else run
    if len(pieces) > MOST_LABEL_TOKENS:
        pieces[MOST_LABEL_TOKENS:] = [f"… {len(tokens):,} in all"]
    return ", ".join(pieces)


def _run_key(indexed: tuple[int, str]) -> int | str:
    index, token = indexed
    return ord(token) - index if len(token) == 1 else token
