"""A right-linear grammar as a graph of numbered nonterminals."""

from typing import NamedTuple

from algorithms.errors import InputError
from algorithms.grammars.grammar import Grammar, Terminal, nonterminals, weight_of

END = ""  # the token of a rule that has none; no real token is empty
DONE = -1  # the target of a rule that has no nonterminal


class Arc(NamedTuple):
    token: str
    target: int
    weight: float


def arcs_of(grammar: Grammar) -> dict[str, list[Arc]]:
    """Each nonterminal's rules. A target is a place among the keys, of which the start is first."""
    arcs: dict[str, list[Arc]] = {name: [] for name in nonterminals(grammar)}
    number = {name: index for index, name in enumerate(arcs)}
    for index, rule in enumerate(grammar.rules):
        match rule.rhs:
            case (Terminal(token), str(name)):
                target = number[name]
            case (Terminal(token),):
                target = DONE
            case ():
                token, target = END, DONE
            case _:
                detail = "A right-linear rule is a token and a nonterminal, a token, or empty."
                raise InputError(detail, f"/grammar/rules/{index}")
        arcs[rule.lhs].append(Arc(token, target, weight_of(rule)))
    return arcs


def fewest_tokens(arcs: list[list[Arc]]) -> dict[int, int]:
    """The length of the shortest string of each nonterminal that derives one, and 0 for DONE."""
    sources: dict[int, list[int]] = {}
    fewest = {DONE: 0}
    for source, leaving in enumerate(arcs):
        for token, target, _ in leaving:
            if token == END:
                fewest[source] = 0
            else:
                sources.setdefault(target, []).append(source)
    queue = list(fewest)
    for target in queue:
        for source in sources.get(target, ()):
            if source not in fewest:
                fewest[source] = fewest[target] + 1
                queue.append(source)
    return fewest
