"""Checking the finished grammar against the samples, with none of the search's arrays."""

import math
from collections.abc import Mapping

from algorithms.errors import CheckError, InputError
from algorithms.grammars.grammar import Grammar, weight_of
from algorithms.samples.tokens import Tokens
from algorithms.stochastic.automaton import Automaton, automaton_of


def checked(
    grammar: Grammar, support: list[float], counts: Mapping[Tokens, float], is_direct: bool
) -> tuple[Automaton, float]:
    """The grammar's automaton, and the log probability that it gives the samples in all."""
    try:
        automaton = automaton_of(grammar)
        logs = list(map(automaton.log_probability, counts))
    except InputError as error:
        raise CheckError(f"The grammar is no probability distribution. {error}") from None
    except KeyError:
        raise CheckError("The grammar does not derive every sample.") from None
    pairs, samples = list(zip(logs, counts.values(), strict=True)), math.fsum(counts.values())
    if is_direct and any(abs(log - math.log(count / samples)) > 1e-7 for log, count in pairs):
        raise CheckError("The grammar does not give each sample its share.")
    total = math.fsum([log * count for log, count in pairs])
    uses = zip(grammar.rules, support, strict=True)
    claimed = math.fsum(count * math.log(weight_of(rule)) for rule, count in uses)
    if not math.isclose(claimed, total, rel_tol=1e-8, abs_tol=1e-9):
        raise CheckError("The rules' counts are not those of the samples.")
    return automaton, total
