"""Running the method that was asked for."""

import itertools
import math
from collections.abc import Iterable
from typing import NamedTuple

from algorithms.errors import InputError
from algorithms.kind import Json
from algorithms.regular import searches
from algorithms.regular.candidate import Candidate
from algorithms.regular.derived_search import DerivedSearch
from algorithms.regular.methods import Learner
from algorithms.regular.noise import Noise
from algorithms.regular.patterns import pattern_candidates
from algorithms.regular.portfolio import Portfolio, Steps
from algorithms.regular.ranking import FAVOUR, Ranking, by_goodness, by_merit, by_states
from algorithms.regular.recogniser import Recogniser

MOST_AUTO_K = 32
LEADERS = 6
LEAST_LABELS_FOR_NOISE = 100
# With many tokens and few labels for each, no search can make the labels pin an automaton down.
MANY_TOKENS, LEAST_LABELS_PER_TOKEN = 64, 20
# With the default budget, `auto` works this much for each label squared: few labels can hide only
# a small automaton, which a narrow search finds.
WORK_PER_LABEL_SQUARED = 400
LEAST_WORK = 3_000_000


class Choice(NamedTuple):
    candidate: Candidate
    ranking: Ranking
    search: Json | None = None
    minimal: bool | None = None


def choose(learner: Learner, options: Json) -> Choice:
    method, leaders = options["method"], max(LEADERS, options.get("candidates", 0))
    ranking = Ranking(
        {"exhaustive": by_states, "k-tails": by_goodness}.get(method, by_merit), leaders
    )
    if not learner.samples.positive:
        return Choice(
            learner.from_states(method, 0 * learner.whole_tree.parent), ranking, minimal=True
        )
    if "partition" in options:
        return Choice(learner.partition(options["partition"]), ranking)
    if "k" in options:
        return Choice(learner.k_tails(options["k"]), ranking)
    if method in ("derivative", "rpni", "edsm"):
        greedy = None if method == "derivative" else learner.red_blue(method)
        return Choice(greedy or learner.derivative(), ranking)
    if method == "k-tails":
        _rank_tails(ranking, learner.all_k_tails(), learner)
        return Choice(_best(ranking, learner), ranking)
    if method == "exhaustive":
        search = _exhaust_derived if options.get("form") == "derived" else _exhaust
        return search(learner, ranking, options)
    return _search_widely(learner, ranking, options)


def _best(ranking: Ranking, learner: Learner) -> Candidate:
    if ranking.best is None:  # the budget ended first; the canonical grammar always fits
        ranking.add(learner.derivative())
    assert ranking.best is not None
    return ranking.best


def _rank_tails(ranking: Ranking, candidates: Iterable[Candidate], learner: Learner) -> None:
    negative = learner.samples.negative
    consistent = not negative
    for candidate in candidates:
        # The language shrinks as k grows, so once one grammar is consistent, the later ones are.
        if not consistent:
            recogniser = Recogniser(candidate.grammar())
            consistent = not any(recogniser.after(sample).accepts for sample in negative)
        candidate.consistent = consistent
        ranking.add(candidate)


def _add_greedy(ranking: Ranking, learner: Learner) -> None:
    if edsm := learner.red_blue("edsm"):
        ranking.add(edsm)
        hopeless = 2 * edsm.quotient.nonterminals + 8
        if learner.context.take_step() and (rpni := learner.red_blue("rpni", hopeless)):
            ranking.add(rpni)


def _add_quick_generalisations(ranking: Ranking, learner: Learner) -> None:
    for candidate in pattern_candidates(learner):
        ranking.add(candidate)

    def could_lead(candidate: Candidate) -> bool:
        """The grammar's own bits grow with k."""
        return ranking.best is None or candidate.bits.grammar < FAVOUR * by_merit(ranking.best)

    tails = itertools.islice(learner.all_k_tails(), MOST_AUTO_K + 1)
    _rank_tails(ranking, itertools.takewhile(could_lead, tails), learner)


def _search_widely(learner: Learner, ranking: Ranking, options: Json) -> Choice:
    """`auto` and `beam`."""
    auto, noise = options["method"] == "auto", options.get("noise")
    has_negatives = bool(learner.samples.negative)
    if noise and not has_negatives:
        raise InputError(
            "Wrong labels can only be found among both kinds of label.", "/options/noise"
        )
    if has_negatives:  # or nothing would stop a red-blue search short of one state
        _add_greedy(ranking, learner)
    if auto:
        _add_quick_generalisations(ranking, learner)
    _best(ranking, learner)
    found = Portfolio(learner, ranking, noise)
    found.run(_shares(found, auto, noise), _most_work(learner, options) if auto else math.inf)
    if found.noisy and found.believes_noise:
        return Choice(found.noisy, ranking, {"width": found.widest})
    return _with_proof(found.best, found)


def _shares(found: Portfolio, auto: bool, noise: Noise) -> dict[Steps, float]:
    """The searches to run, and each one's share of the work."""
    learner, shares = found.learner, {searches.usage_beams(found): 1.0}
    tokens = len(learner.alphabet)
    labels_are_thin = tokens > max(MANY_TOKENS, learner.labels / LEAST_LABELS_PER_TOKEN)
    if not learner.samples.negative or (auto and not noise and labels_are_thin):
        return shares
    if auto and not noise:  # first, since a quick proof makes the beam on labels needless
        shares = {searches.brief_proof(found): 1, **shares}
    shares[searches.label_beams(found)] = 0.3 if noise else 1
    if noise or (auto and noise is None and learner.labels >= LEAST_LABELS_FOR_NOISE):
        stated = noise if isinstance(noise, float) else None
        shares[searches.noise_beams(found, stated)] = shares[searches.annealings(found)] = (
            1 if noise else 0.15
        )
    return shares


def _most_work(learner: Learner, options: Json) -> float:
    if "steps" in options or (options.get("noise") and learner.labels >= LEAST_LABELS_FOR_NOISE):
        return math.inf
    usual = LEAST_WORK + WORK_PER_LABEL_SQUARED * learner.labels**2 + 200 * learner.whole_tree.size
    return float(usual * max(1, options["budget"] / 10))


def _with_proof(best: Candidate, portfolio: Portfolio) -> Choice:
    search: Json = {"width": portfolio.widest, "lower_bound": portfolio.lower_bound}
    if prover := portfolio.prover:
        search |= {
            "visited": prover.visited,
            "pruned": prover.pruned,
        }
    minimal = best.states == portfolio.lower_bound if prover else None
    return Choice(best, portfolio.ranking, search, minimal)


def _exhaust(learner: Learner, ranking: Ranking, options: Json) -> Choice:
    _add_greedy(ranking, learner)
    portfolio = Portfolio(learner, ranking)
    bound = options.get("max_states", learner.whole_tree.size)
    proof = searches.proof(portfolio, bound, wanted=options.get("candidates", 0))
    portfolio.run({proof: 1, searches.label_beams(portfolio): 0.25}, decisive=proof)
    _require_within(portfolio.lower_bound, bound, "deterministic automaton", "states")
    return _with_proof(portfolio.best, portfolio)._replace(
        minimal=portfolio.best.states == portfolio.lower_bound
    )


def _exhaust_derived(learner: Learner, ranking: Ranking, options: Json) -> Choice:
    search = DerivedSearch(learner)
    bound = options.get("max_states", search.size)
    search.run(ranking, bound, options.get("candidates", 1))
    _require_within(search.lower_bound, bound, "derived grammar", "nonterminals")
    if ranking.best is None:
        _rank_tails(ranking, map(learner.k_tails, range(MOST_AUTO_K)), learner)
    best = _best(ranking, learner)
    figures = {
        name: getattr(search, name)
        for name in ("lower_bound", "visited", "pruned", "fitting", "partitions")
    }
    figures |= {name: float(count) for name, count in figures.items() if count > 2**53}
    return Choice(best, ranking, figures, best.quotient.nonterminals == search.lower_bound)


def _require_within(lower_bound: int, bound: int, what: str, parts: str) -> None:
    if lower_bound > bound:
        raise InputError(
            f"No {what} of at most {bound} {parts} fits the samples.", "/options/max_states"
        )
