"""Goodness: the bits for a grammar, plus the bits for the positive samples given the grammar.

The samples are sent in the shorter of two codes. One spells out each derivation. The other sends a
length, then picks among the derivations of that length; without it, all the sentences up to some
length would be described best as just that finite set.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from algorithms.kernel import Longs, kernel
from algorithms.regular.quotient import Quotient
from algorithms.samples.reading import SampleSets

# With no negative samples and fewer lengths than this, the lengths count as part of the rule.
LEAST_FREE_LENGTHS = 4
MOST_COUNTING_WORK = 20_000_000  # rules times the greatest length

Reals = NDArray[np.float64]


class Bits(NamedTuple):
    grammar: float
    samples: float

    @property
    def total(self) -> float:
        return self.grammar + self.samples


class Goodness:
    def __init__(self, samples: SampleSets) -> None:
        self._lengths = np.bincount(list(map(len, samples.positive))).astype(np.float64)
        varied = np.count_nonzero(self._lengths) >= LEAST_FREE_LENGTHS
        self._lengths_are_free = varied or bool(samples.negative)

    def of(self, quotient: Quotient) -> Bits:
        # A rule names a token and a nonterminal, or none, and says whether its line goes on.
        choices = 2 * (len(quotient.alphabet) + 1) * (quotient.nonterminals + 1)
        nats = min(_choice_nats(quotient.table.lhs, quotient.uses()), self._by_length(quotient))
        return Bits(quotient.rules * math.log2(choices), nats / math.log(2))

    def _by_length(self, quotient: Quotient) -> float:
        lengths = self._lengths
        if not self._lengths_are_free or quotient.rules * len(lengths) > MOST_COUNTING_WORK:
            return math.inf
        lhs, token, rest = quotient.table
        moves = token < len(quotient.alphabet)
        accepting = np.append(lhs[~moves], quotient.nonterminals)
        greatest = 2 * math.log(len(lengths)) + math.log(2)
        which_lengths = _choice_nats(np.zeros(len(lengths), np.int64), lengths)
        return (
            greatest + which_lengths + _counting_nats(lhs[moves], rest[moves], accepting, lengths)
        )


@kernel
def _choice_nats(group: Longs, uses: Reals) -> float:
    """The Krichevsky-Trofimov code for choices within each run of equal `group`."""
    nats, start = 0.0, 0
    for end in range(1, len(group) + 1):
        if end < len(group) and group[end] == group[start]:
            continue
        if end - start > 1:
            prior = (end - start) / 2
            nats += math.lgamma(uses[start:end].sum() + prior) - math.lgamma(prior)
            for choice in range(start, end):
                nats -= math.lgamma(uses[choice] + 0.5) - math.lgamma(0.5)
        start = end
    return nats


@kernel
def _counting_nats(source: Longs, target: Longs, accepting: Longs, lengths: Reals) -> float:
    """For each sample, the logarithm of the number of accepting paths of its length."""
    paths, longer = np.zeros(accepting[-1] + 1), np.zeros(accepting[-1] + 1)
    paths[0], log_scale, nats = 1.0, 0.0, 0.0
    for length in range(len(lengths)):
        if length:
            longer[:] = 0.0
            for edge in range(len(source)):
                longer[target[edge]] += paths[source[edge]]
            scale = longer.sum()
            if scale == 0:
                return math.inf
            log_scale += math.log(scale)
            for state in range(len(paths)):
                paths[state] = longer[state] / scale
        if lengths[length]:
            accepted = 0.0
            for state in accepting:
                accepted += paths[state]
            if accepted == 0:  # lost to underflow
                return math.inf
            nats += lengths[length] * (math.log(accepted) + log_scale)
    return nats
