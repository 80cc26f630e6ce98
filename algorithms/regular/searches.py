"""The searches of a portfolio, and when each gives up."""

import itertools

import numpy as np

from algorithms.regular.annealing import SPARE_STATES, STAGES, Annealer
from algorithms.regular.noise import SOME_COMPRESSION
from algorithms.regular.portfolio import Portfolio, Steps
from algorithms.regular.proof import Prover
from algorithms.regular.ranking import CONVINCING
from algorithms.regular.scoring import by_labels, by_usage

WIDTHS = (1, 4, 16, 64, 256, 1024, 4096, 16_384, 65_536)
CONFIRMING_WIDTH, CONFIRMING_NOISY_WIDTH = 16, 64
FIRST_NOISE_GUESSES = (0.02, 0.12)
MOST_NOISE = 0.45
TINY, MANY_LABELS = 8, 100
ANNEALED_SIZES = (8, 13, 20, 13, 30, 13)
ANNEALING_PATIENCE, MOST_IDLE_ANNEALINGS = 16, 200
MOST_ENUMERATED = 1000
BRIEF_STATES, BRIEF_WORK = 24, 5_000_000


def _usage_leads(found: Portfolio) -> bool:
    """Whether the shape of the positive samples explains so much that labels will not catch up."""
    others = [each.bits.total for each in found.ranking.leaders if each.method in ("edsm", "beam")]
    is_ahead = found.best.method in ("usage", "pattern")
    return is_ahead and all(found.best.bits.total < 0.9 * each for each in others)


def _looks_clean(found: Portfolio) -> bool:
    """Whether every label fits an automaton that is too small to have fitted them by chance."""
    smallest = found.smallest
    is_tiny = smallest.quotient.nonterminals <= TINY and found.learner.labels >= MANY_LABELS
    return smallest.compression >= found.compression and (
        is_tiny or smallest.compression >= CONVINCING
    )


def label_beams(found: Portfolio) -> Steps:
    """Widen until a convincing answer survives a wider pass, or one is proved smallest."""
    scoring = by_labels(found.learner.whole_tree)
    for width in itertools.takewhile(lambda _: not found.proved, WIDTHS):
        before = found.smallest.compression
        _, could_differ, costly = yield from found.beam_pass(scoring, width)
        settled = _looks_clean(found) and found.smallest.compression <= before
        if not could_differ:
            return
        confirmed = costly or width >= CONFIRMING_WIDTH
        if confirmed and (settled or _usage_leads(found) or found.believes_noise):
            return


def usage_beams(found: Portfolio) -> Steps:
    """Widen for as long as one of the last three passes gave the best grammar."""
    scoring, patience = (
        by_usage(found.learner.whole_tree),
        2 - (_looks_clean(found) or found.proved),
    )
    for width in WIDTHS:
        improved, could_differ, costly = yield from found.beam_pass(scoring, width)
        patience = 3 if improved else patience - 1 - costly
        if patience <= 0 or not could_differ or found.believes_noise:
            return


def noise_beams(found: Portfolio, stated: float | None) -> Steps:
    """Try guesses at the share of wrong labels, and then the share that the best answer has."""
    learner = found.learner
    for width in WIDTHS:
        before, could_differ = found.compression, False
        shares = (stated,) if stated else FIRST_NOISE_GUESSES
        if found.noisy and found.believes_noise:
            shares = (min((found.noisy.errors + 1) / learner.labels, MOST_NOISE),)
        for share in shares:
            last = yield from found.beam_pass(by_labels(learner.whole_tree, share), width)
            could_differ |= last.could_differ
            if last.costly and _looks_clean(found):
                return
        settled = width >= CONFIRMING_NOISY_WIDTH and SOME_COMPRESSION < found.compression <= before
        hopeless = _looks_clean(found) or (stated is None and _usage_leads(found))
        if settled or not could_differ or (hopeless and width > 1):
            return


def annealings(found: Portfolio) -> Steps:
    """Start afresh and from the best noisy answer in turn, until that stops paying."""
    learner, idle = found.learner, 0
    annealer = Annealer(learner.whole_tree, len(learner.alphabet), learner.context.seed)
    sizes = [size for size in ANNEALED_SIZES if size <= annealer.most_states]
    for turn, size in enumerate(itertools.cycle(sizes)):
        start = found.noisy.quotient.automaton if found.noisy and turn % 4 == 3 else None
        if start and start.size + SPARE_STATES <= annealer.most_states:
            annealer.start(start.size + SPARE_STATES, start)
        else:
            annealer.start(size)
        for stage in range(STAGES):
            believed = found.noisy if found.compression > SOME_COMPRESSION else None
            too_large = (
                believed is not None and believed.quotient.nonterminals > annealer.most_states
            )
            if _looks_clean(found) or _usage_leads(found) or too_large:
                return
            yield annealer.cool(stage)
        improved = found.offer(learner.from_states("annealing", annealer.states()))
        idle = 0 if improved else idle + 1
        if idle >= (ANNEALING_PATIENCE if found.believes_noise else MOST_IDLE_ANNEALINGS):
            return


def proof(found: Portfolio, most_states: int, spare_a_sink: bool = True, wanted: int = 0) -> Steps:
    """Raise the lower bound until an automaton meets it.

    With `wanted`, go through every automaton of that size, and through larger ones until there are
    so many.
    """
    learner, count = found.learner, 0
    found.prover = prover = Prover(learner.whole_tree)
    for size in range(1, most_states + 1):
        if count >= wanted and found.proved:
            return
        work = prover.work
        for states in prover.automata(size):
            if states is not None and np.count_nonzero(np.bincount(states)) == size:
                count, found.bound_is_met = count + 1, True
                found.offer(learner.from_states("exhaustive", states, spare_a_sink))
                if not wanted or count >= MOST_ENUMERATED:
                    return
            yield prover.work - work
            work = prover.work
        found.lower_bound += not count


def brief_proof(found: Portfolio) -> Steps:
    total = 0
    for work in proof(found, BRIEF_STATES, spare_a_sink=False):
        yield work
        if (total := total + work) > BRIEF_WORK:
            return
