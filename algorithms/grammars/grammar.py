"""A string grammar as callers see it."""

from typing import Annotated

import msgspec

Symbol = Annotated[str, msgspec.Meta(min_length=1)]


class Terminal(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    terminal: Symbol


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """In `rhs` a string is a nonterminal. An empty `rhs` derives the empty string."""

    lhs: Symbol
    rhs: tuple[Symbol | Terminal, ...]


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    start: Symbol
    rules: list[Rule]


def nonterminals(grammar: Grammar) -> list[str]:
    """The start, then the other left sides, then those that have no rule."""
    names = dict.fromkeys([grammar.start, *(rule.lhs for rule in grammar.rules)])
    for rule in grammar.rules:
        names.update((symbol, None) for symbol in rule.rhs if isinstance(symbol, str))
    return list(names)
