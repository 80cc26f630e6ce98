"""When to believe that some labels are wrong."""

import math
from typing import Literal

import numpy as np

from algorithms.regular.candidate import Candidate
from algorithms.regular.methods import Learner
from algorithms.regular.prefix_tree import NONE, POSITIVE

SOME_COMPRESSION = 1.15
MOST_ESTIMATED = 0.35
# What calling labels wrong must save, in bits and as a share of them.
LEAST_BITS_ASKED, LEAST_BITS_UNASKED, LEAST_SAVING_UNASKED = 8, 60, 0.2

Noise = float | Literal["estimate"] | None  # as the option gives it


def prefers_noisy(
    learner: Learner, noisy: Candidate, best: Candidate, smallest: Candidate, noise: Noise
) -> bool:
    """`best` and `smallest` fit every label, and lead by merit and by compression."""
    if not smallest.compression:
        return False
    exact_bits = learner.label_bits / smallest.compression
    saved = exact_bits - learner.label_bits / noisy.compression
    if isinstance(noise, float):
        expected = noise * learner.labels
        return saved >= LEAST_BITS_ASKED and noisy.errors <= 1.2 * expected + 3 * math.sqrt(
            expected
        )
    if noise == "estimate":
        return saved >= LEAST_BITS_ASKED and noisy.errors <= MOST_ESTIMATED * learner.labels
    ample = saved >= max(LEAST_BITS_UNASKED, LEAST_SAVING_UNASKED * exact_bits)
    explains = noisy.compression > SOME_COMPRESSION and noisy.bits.total < 1.02 * best.bits.total
    return ample and explains and _errors_are_scattered(learner, noisy)


def _errors_are_scattered(learner: Learner, noisy: Candidate) -> bool:
    """Wrong labels fall evenly on the states; too simple a rule fails in a few (a G-test)."""
    tree, automaton = learner.whole_tree, noisy.quotient.automaton
    assert automaton is not None
    states = automaton.run(tree)[tree.label != 0]
    wrong = ((states != NONE) & automaton.accepting[states]) != (
        tree.label[tree.label != 0] == POSITIVE
    )
    samples, errors = np.bincount(states + 1), np.bincount(states + 1, wrong)
    observed = np.concatenate([errors, samples - errors])
    expected = np.concatenate([samples * wrong.mean(), samples * (1 - wrong.mean())])
    seen = observed > 0
    statistic = 2 * float(np.sum(observed[seen] * np.log(observed[seen] / expected[seen])))
    freedom = int(np.count_nonzero(samples))
    return statistic < freedom + 4 * math.sqrt(2 * freedom)
