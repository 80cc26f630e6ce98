"""A regular model as plain data."""

from typing import Annotated

import msgspec

from algorithms.grammars.grammar import Grammar
from algorithms.samples.tokens import Splitter

STOP = ""  # in place of a token: the sample ends
Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Evidence(msgspec.Struct, forbid_unknown_fields=True):
    """What `suggest` knows of the samples."""

    # For each nonterminal and token, how often a sample of either label took that step.
    steps: dict[str, dict[str, Count]] = {}
    rivals: list[Grammar] = []  # other grammars that fit


class SavedRegularGrammar(msgspec.Struct, forbid_unknown_fields=True):
    grammar: Grammar
    splitter: Splitter
    evidence: Evidence = msgspec.field(default_factory=Evidence)
