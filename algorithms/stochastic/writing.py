"""A stochastic automaton for people: as text and as a state diagram."""

from algorithms.drawing import Attributes, Graph, shortened
from algorithms.grammars.notation import EMPTY, Notation
from algorithms.grammars.right_linear import END, Arc
from algorithms.stochastic.automaton import Automaton

MOST_LABEL_LINES = 6
_ENTRY = -1


def weighted_text(automaton: Automaton, notation: Notation) -> str:
    """A line for each state, with its likeliest rules first."""
    names = list(map(notation.symbol, automaton.names))

    def side(arc: Arc) -> str:
        symbols = EMPTY if arc.token == END else f"{notation.token(arc.token)} {names[arc.target]}"
        return f"{symbols} [{arc.weight:.4g}]"

    return "".join(
        f"{name} -> {' | '.join(map(side, _likeliest_first(arcs)))}\n"
        for name, arcs in zip(names, automaton.arcs, strict=True)
    )


def weighted_diagram(automaton: Automaton, notation: Notation) -> Graph:
    """A double circle shows its probability of stopping. Likelier edges are thicker."""
    nodes: dict[int, Attributes] = {_ENTRY: {"shape": "point", "label": ""}}
    parallel: dict[tuple[int, int], list[Arc]] = {}
    for state, (name, arcs) in enumerate(zip(automaton.names, automaton.arcs, strict=True)):
        label = shortened(notation.symbol(name))
        nodes[state] = {"shape": "circle", "label": label}
        for arc in _likeliest_first(arcs):
            if arc.token == END:
                nodes[state] = {"shape": "doublecircle", "label": f"{label}\n{arc.weight:.3g}"}
            else:
                parallel.setdefault((state, arc.target), []).append(arc)
    edges = {pair: _edge(arcs, notation) for pair, arcs in parallel.items()}
    return Graph(nodes, {(_ENTRY, 0): {}, **edges})


def _edge(arcs: list[Arc], notation: Notation) -> Attributes:
    shown, rest = arcs[:MOST_LABEL_LINES], arcs[MOST_LABEL_LINES:]
    lines = [f"{shortened(notation.token(arc.token))} [{arc.weight:.3g}]" for arc in shown]
    if rest:
        lines.append(f"… {len(rest):,} more [{sum(arc.weight for arc in rest):.3g}]")
    width = 0.5 + 2 * sum(arc.weight for arc in arcs)
    return {"label": "\n".join(lines), "penwidth": f"{width:.2f}"}


def _likeliest_first(arcs: list[Arc]) -> list[Arc]:
    return sorted(arcs, key=lambda arc: -arc.weight)
