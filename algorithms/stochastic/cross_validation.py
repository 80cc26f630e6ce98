"""Each sample's surprises under an automaton that was learned without it.

Leaving a sample out of the counts does not undo its say in the automaton's shape. With few samples
that say is large, and limits that ignored it would give several times the false alarms asked for.
"""

from collections.abc import Mapping

import numpy as np

from algorithms.context import Context
from algorithms.grammars.right_linear import END
from algorithms.samples.tokens import Tokens
from algorithms.stochastic.automaton import automaton_of
from algorithms.stochastic.choosing import Candidate, Learner
from algorithms.stochastic.frequencies import Corpus, build_corpus
from algorithms.stochastic.held_out_steps import StepScores
from algorithms.stochastic.rules import grammar_of, visits_of
from algorithms.stochastic.smoothing import SmoothedAutomaton

FOLDS = 5
# Past both of these, one sample has next to no say in the shape.
AMPLE_SAMPLES = 10_000
AMPLE_SAMPLES_PER_RULE = 10
MOST_TOKENS = 500_000


def cross_validate(
    counts: Mapping[Tokens, float], corpus: Corpus, chosen: Candidate, context: Context
) -> StepScores | None:
    """None where there are too many samples for it to matter, too few to fold, or no time."""
    ample = max(AMPLE_SAMPLES, AMPLE_SAMPLES_PER_RULE * len(chosen.table.event))
    if len(counts) < FOLDS or not FOLDS <= corpus.weights.sum() <= ample:
        return None
    if len(corpus.packed.symbols) > MOST_TOKENS:
        return None
    given = list(counts)
    samples = [given[index] for index in corpus.packed.order]
    scores = StepScores(np.empty(len(samples)), np.empty(len(samples)))
    for fold in range(FOLDS):
        if not context.take_step():
            return None
        rest = {**counts, **{sample: counts[sample] - 1 for sample in samples[fold::FOLDS]}}
        automaton = _relearned({it: rest[it] for it in rest if rest[it] > 0}, chosen, context)
        for place in range(fold, len(samples), FOLDS):
            surprises, _ = automaton.walk([*samples[place], END])
            scores.rarest[place], scores.total[place] = max(surprises), sum(surprises)
    return scores if context.complete else None


def _relearned(
    counts: Mapping[Tokens, float], chosen: Candidate, context: Context
) -> SmoothedAutomaton:
    corpus = build_corpus(counts)
    table = Learner(corpus, context).repeat(chosen).table
    exact = automaton_of(grammar_of(table, corpus.packed.alphabet))
    return SmoothedAutomaton(exact, visits_of(table))
