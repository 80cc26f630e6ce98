"""Running the method that was asked for, and ranking candidates by goodness."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from algorithms.regular.methods import Candidate, Learner
from algorithms.regular.recogniser import Recogniser
from algorithms.samples.reading import SampleSets

MOST_AUTO_K = 64
MOST_LISTED = 100


@dataclass
class Ranking:
    """The best consistent candidate so far, and a line on each one that was judged."""

    best: Candidate | None = None
    lines: list[dict[str, Any]] = field(default_factory=list)

    def would_lead(self, bits: float) -> bool:
        return self.best is None or bits < self.best.bits.total

    def add(self, candidate: Candidate, consistent: bool = True) -> None:
        quotient = candidate.quotient
        if consistent and self.would_lead(candidate.bits.total):
            self.best = candidate
        self.lines.append(
            {
                "method": candidate.method,
                "k": candidate.k,
                "nonterminals": quotient.nonterminals,
                "rules": quotient.rules,
                "goodness": round(candidate.bits.total, 3),
                "consistent": consistent,
            }
        )

    def listed(self) -> list[dict[str, Any]]:
        ranked = sorted(self.lines, key=lambda line: (not line["consistent"], line["goodness"]))
        return ranked[:MOST_LISTED]


def choose(
    learner: Learner, samples: SampleSets, options: dict[str, Any]
) -> tuple[Candidate, Ranking]:
    """The grammar to return, and the ranking from which it came if there was a choice."""
    method, ranking = options["method"], Ranking()
    if "partition" in options:
        return learner.partition(options["partition"]), ranking
    if "k" in options:
        return learner.k_tails(options["k"]), ranking
    if method == "derivative":
        return learner.derivative(), ranking
    if method == "k-tails":
        _rank_tails(ranking, learner.all_k_tails(), samples)
    elif method == "auto":
        _rank_all(ranking, learner, samples)
    else:
        return learner.red_blue(method) or learner.derivative(), ranking
    if ranking.best is None:  # the budget ended first; the canonical grammar always fits
        ranking.add(learner.derivative())
    assert ranking.best is not None
    return ranking.best, ranking


def _rank_all(ranking: Ranking, learner: Learner, samples: SampleSets) -> None:
    # Without negative samples nothing stops a red-blue search short of one state.
    if samples.negative and (edsm := learner.red_blue("edsm")):
        ranking.add(edsm)
        hopeless = 2 * edsm.quotient.nonterminals + 8
        if learner.context.take_step() and (rpni := learner.red_blue("rpni", hopeless)):
            ranking.add(rpni)
    tails = itertools.takewhile(
        lambda candidate: ranking.would_lead(candidate.bits.grammar),  # it grows with k
        itertools.islice(learner.all_k_tails(), MOST_AUTO_K + 1),
    )
    _rank_tails(ranking, tails, samples)


def _rank_tails(ranking: Ranking, candidates: Iterable[Candidate], samples: SampleSets) -> None:
    consistent = not samples.negative
    for candidate in candidates:
        # The language shrinks as k grows, so once one grammar is consistent, the later ones are.
        if not consistent:
            recogniser = Recogniser(candidate.grammar())
            consistent = not any(recogniser.after(sample).accepts for sample in samples.negative)
        ranking.add(candidate, consistent)
