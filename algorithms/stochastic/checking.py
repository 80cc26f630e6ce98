"""Checking the finished grammar against the samples, with none of the search's arrays."""

import math
from collections.abc import Mapping

from algorithms.errors import CheckError, InputError
from algorithms.grammars.grammar import Grammar, weight_of
from algorithms.samples.tokens import Tokens
from algorithms.stochastic.automaton import Automaton, automaton_of


def checked_automaton(grammar: Grammar) -> Automaton:
    try:
        return automaton_of(grammar)
    except InputError as error:
        raise CheckError(f"The grammar is no probability distribution. {error}") from None


def checked_log_probability(
    automaton: Automaton, counts: Mapping[Tokens, float], exact: bool
) -> float:
    """The samples' log probability in all. If `exact`, each must have its share of the counts."""
    try:
        logs = list(map(automaton.log_probability, counts))
    except KeyError:
        raise CheckError("The grammar does not derive every sample.") from None
    pairs, samples = list(zip(logs, counts.values(), strict=True)), math.fsum(counts.values())
    if exact and any(abs(log - math.log(count / samples)) > 1e-7 for log, count in pairs):
        raise CheckError("The grammar does not give each sample its share.")
    return math.fsum([log * count for log, count in pairs])


def check_support(grammar: Grammar, support: list[float], log_probability: float) -> None:
    """The rules' claimed uses must account for the probability that running the samples gave."""
    uses = zip(grammar.rules, support, strict=True)
    claimed = math.fsum(count * math.log(weight_of(rule)) for rule, count in uses)
    if not math.isclose(claimed, log_probability, rel_tol=1e-8, abs_tol=1e-9):
        raise CheckError("The rules' counts are not those of the samples.")
