"""A grammar that a method proposes, with the figures by which it is judged."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.grammars.grammar import Grammar
from algorithms.regular.automata import Automaton
from algorithms.regular.goodness import Bits, choice_bits
from algorithms.regular.quotient import Quotient


@dataclass
class Candidate:
    method: str
    quotient: Quotient
    bits: Bits
    k: int | None = None
    states: int | None = None  # of the minimal automaton with any sink, where the method knows it
    consistent: bool = True
    errors: int = 0  # the labels that it takes to be wrong
    # How many times shorter the labels are when sent as this automaton and its errors.
    compression: float = 0

    def grammar(self) -> Grammar:
        return self.quotient.grammar("U" if self.method == "derivative" else "N")


def automaton_bits(automaton: Automaton, symbols: int) -> float:
    """A tight code: which symbols leave each state, where to, and whether it accepts.

    States need no names, so the edges of a spanning tree cost only their being marked as such.
    """
    states, edges = automaton.size, len(automaton.symbol)
    which = choice_bits(states * symbols, edges) + math.log2(states * symbols + 1)
    where = choice_bits(edges, states - 1) + (edges - states + 1) * math.log2(states)
    accepting = choice_bits(states, int(np.count_nonzero(automaton.accepting)))
    return which + where + accepting + 3 * math.log2(states + 1)
