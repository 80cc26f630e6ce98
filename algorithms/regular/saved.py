"""A regular model as plain data."""

import msgspec

from algorithms.grammars.grammar import Grammar
from algorithms.samples.tokens import Splitter


class SavedRegularGrammar(msgspec.Struct, forbid_unknown_fields=True):
    grammar: Grammar
    splitter: Splitter
