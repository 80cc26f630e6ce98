"""The searches beyond greedy merging: their kernels against twins, and planted rules recovered."""

import csv
import random
import tarfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.context import Context
from algorithms.errors import InputError, LimitError
from algorithms.files import File
from algorithms.regular import annealing, folding, scoring, trail, usage
from algorithms.regular.beam import Beam
from benchmarks.abbadingo import draw_problem, draw_small_problem, split, with_wrong_labels
from tests import naive
from tests.algorithms.learning import KIND, accuracy, labels, learn, problems, read
from tests.algorithms.test_merging import as_partition, tree_and_prefixes


def random_decisions(score, prefixes, rng):
    """Take legal decisions to the end, yielding each one's evidence and the naive partition."""
    walk, block = score.trail, {prefix: prefix for prefix in prefixes}
    while count := trail.list_blues(walk):
        blue = int(rng.choice(walk.blues[:count]))
        red = int(rng.choice(walk.reds[: walk.counts[trail.REDS]]))
        fold = folding.fold(walk.folder, red, blue)
        folding.undo(walk.folder, fold.logged)
        if fold.evidence == folding.CONFLICT or rng.random() < 0.3:
            trail.decide(walk, trail.PROMOTE, blue)
            continue
        visited = trail.decide(walk, red, blue)
        tallied = usage.tally(walk, score.usage, visited) if score.usage.offset else 0
        before, block = (
            block,
            naive.merged(block, *(prefixes[x // folding.ROW] for x in (red, blue))),
        )
        yield (fold.evidence + tallied) / folding.UNIT, before, block


@pytest.mark.parametrize("noise", [0, 0.2, None], ids=["exact", "noisy", "usage"])
@given(problem=problems(), rng=st.randoms())
def test_evidence_is_the_gain_in_likelihood_and_retreat_undoes_it(noise, problem, rng):
    _, positive, negative = problem
    tree, prefixes = tree_and_prefixes(positive, negative)
    score = scoring.by_usage(tree) if noise is None else scoring.by_labels(tree, noise)
    nodes, share = score.trail.folder.nodes, (len(positive) + 1) / (len(positive + negative) + 2)
    untouched = nodes.copy()

    def likelihood(block):
        if noise is None:
            return naive.usage_likelihood(block, positive, tree.symbol.max() + 2)
        return naive.label_likelihood(block, positive, negative, share, noise)

    for evidence, before, after in random_decisions(score, prefixes, rng):
        assert evidence == pytest.approx(likelihood(after) - likelihood(before), abs=0.05)
        states = folding.states_reached(nodes, tree.parent, tree.symbol)
        assert as_partition(dict(zip(prefixes, states, strict=True))) == as_partition(after)
    trail.retreat(score.trail, 0)
    assert (nodes == untouched).all()


@settings(max_examples=60)
@given(problems(alphabets=("a", "ab"), most=6))
def test_a_wide_beam_finds_the_best_sequence_of_decisions(problem):
    tree, _ = tree_and_prefixes(*problem[1:])
    score = scoring.by_labels(tree)
    walk, nodes = score.trail, score.trail.folder.nodes

    def completions(total):
        blues, depth = walk.blues[: trail.list_blues(walk)].tolist(), int(walk.counts[trail.DEPTH])
        if not blues:
            yield total, folding.states_reached(nodes, tree.parent, tree.symbol).tolist()
            return
        blue = max(blues, key=lambda each: nodes[each + folding.WEIGHT])
        reds = walk.reds[: walk.counts[trail.REDS]].tolist()
        for red in [*reds, trail.PROMOTE][: 3 + (len(reds) < 3)]:
            gain = -score.prices[len(reds)][int(red == trail.PROMOTE)]
            if red != trail.PROMOTE:
                evidence, logged, *_ = folding.fold(walk.folder, red, blue)
                folding.undo(walk.folder, logged)
                gain += evidence
            if gain > folding.CONFLICT // 2:
                trail.decide(walk, red, blue)
                yield from completions(total + gain)
                trail.retreat(walk, depth)

    every = list(completions(0))
    beam = Beam(score, 10_000, 3)
    while beam.running:
        beam.step()
    best = [states for total, states in every if total == max(every)[0]]
    assert beam.result().tolist() in best if best else beam.result() is None


@given(problems(alphabets=("ab",)), st.randoms())
def test_the_fitness_of_a_table(problem, rng):
    _, positive, negative = problem
    tree, prefixes = tree_and_prefixes([*positive, ("a", "b") * 3], negative)
    table = np.array([[rng.randrange(4) for _ in "ab"] for _ in range(4)], np.int32)
    cells = {(state, "ab"[symbol]): to for (state, symbol), to in np.ndenumerate(table)}
    ends = [naive.end_state(cells, prefix) for prefix in prefixes]
    margins = np.bincount(ends, tree.label)
    expected = abs(margins).sum() / 2 - 2 * annealing.STATE_PRICE * np.count_nonzero(margins)
    assert annealing._fitness(annealing.Annealer(tree, 2, 0)._forest, table) == expected


@settings(max_examples=120)
@given(problems(alphabets=("a", "ab"), most=9))
def test_exhaustive_finds_the_fewest_states(problem):
    alphabet, positive, negative = problem
    result = learn(positive, negative, method="exhaustive").result
    assert result["minimal"]
    assert result["search"]["lower_bound"] == result["states"]
    fewest = naive.fewest_states(positive, negative, alphabet, 3)
    assert result["states"] == fewest if fewest else result["states"] > 3


def test_published_minima(shared_data):
    folder = shared_data / "automata" / "minimal"
    with (
        (folder / "published.csv").open() as file,
        tarfile.open(folder / "instances.tar.gz") as tar,
    ):
        minima = {row["file"]: row["size_miner_3dfa"] for row in list(csv.DictReader(file))[::13]}
        files = {each.name: tar.extractfile(each).read() for each in tar if minima.get(each.name)}
    assert len(files) > 70
    for name, content in files.items():
        options = KIND.options.checked({"method": "exhaustive"})
        result = KIND.run(read(File("abbadingo", content)), options, Context()).result
        assert (result["states"], result["minimal"]) == (int(minima[name]), True), name


def test_an_unfinished_proof_gives_the_best_found_and_a_lower_bound():
    problem = draw_problem(32, 400, random.Random(0))
    result = learn(*split(problem.train), Context(step_limit=600), method="exhaustive").result
    assert (result["consistent"], result["complete"], result["minimal"]) == (True, False, False)
    assert 1 < result["search"]["lower_bound"] <= min(problem.states, result["states"] - 1)
    assert result["search"]["pruned"] > 0


def test_exhaustive_lists_candidates_and_takes_a_bound():
    sets = ["ab", "abab"], ["a", "b", "bb"]
    listed = learn(*sets, method="exhaustive", candidates=5).result["candidates"]
    assert len({str(each["grammar"]) for each in listed}) == len(listed) > 2
    for each in listed:
        rules = naive.rule_set(each["grammar"])
        assert [naive.derives(rules, "N1", s) for s in (*sets[0], *sets[1])] == [1, 1, 0, 0, 0]
    with pytest.raises(InputError, match="No deterministic automaton of at most 2 states"):
        learn(*sets, max_states=2)


@pytest.mark.parametrize("method", ["auto", "edsm", "derivative", "k-tails", "exhaustive"])
def test_with_no_positive_sample_the_language_is_empty(method):
    result, model = learn([], ["a", ""], method=method)
    assert (result["states"], result["grammar"].rules, result["consistent"]) == (1, [], True)
    assert labels(model, ["", "a", "b"]) == [False] * 3


@settings(max_examples=40)
@given(problems(alphabets=("ab",), most=4))
def test_the_derived_search_counts_what_trying_every_partition_does(problem):
    _, positive, negative = problem
    names = [f"U{n + 1}" for n in range(len(naive.canonical_nonterminals(positive)))]
    if len(names) > 5:
        return
    every = [learn(positive, negative, partition=each).result for each in naive.partitions(names)]
    fitting = sorted((r["nonterminals"], r["goodness"]) for r in every if r["consistent"])
    result = learn(positive, negative, form="derived", candidates=100).result
    assert (result["nonterminals"], result["goodness"], result["minimal"]) == (*fitting[0], True)
    counts = [result["search"][each] for each in ("partitions", "fitting", "pruned")]
    assert counts == [len(every), len(fitting), len(every) - len(fitting)]


def test_too_many_canonical_nonterminals_are_refused():
    with pytest.raises(LimitError, match="deterministic form"):
        learn(["a" * 300], form="derived")


def test_the_beam_solves_sparse_problems_that_greedy_merging_does_not():
    drawn = [draw_problem(32, 560, random.Random(seed)) for seed in range(4)]

    def solved(**options):
        models = (
            learn(*split(each.train), Context(step_limit=600), **options).model for each in drawn
        )
        return sum(
            accuracy(model, each.test) > 0.95 for model, each in zip(models, drawn, strict=True)
        )

    assert solved(method="beam") >= solved(method="edsm") + 1


@pytest.mark.parametrize("options", [{"noise": 0.1}, {"noise": "estimate"}, {}], ids=str)
@pytest.mark.parametrize("seed", range(2))
def test_wrong_labels_are_found(options, seed):
    rng = random.Random(seed)
    drawn = (draw_small_problem(6, 1000, 12, rng) for _ in range(20))
    problem = next(each for each in drawn if min(map(len, split(each.train))) > 250)
    given_labels = with_wrong_labels(problem.train, 0.1, rng)
    positive, negative = split(given_labels)
    result, model = learn(positive, negative, **options)
    assert accuracy(model, problem.test) > 0.99
    flipped = set(given_labels) - set(problem.train)
    listed = {(each["sample"], each["label"]) for each in result["mislabelled"]}
    assert len(listed ^ flipped) <= 3
    assert (result["consistent"], result["noise"]) == (False, len(listed) / 1000)
    for each in result["mislabelled"]:
        assert (positive if each["label"] else negative)[each["index"]] == each["sample"]


def test_noise_zero_believes_every_label():
    rng = random.Random(0)
    wrong = with_wrong_labels(draw_small_problem(4, 300, 10, rng).train, 0.05, rng)
    assert learn(*split(wrong), Context(step_limit=300), noise=0).result["consistent"]


def test_unasked_it_calls_no_label_wrong_without_cause():
    rng = random.Random(0)
    arbitrary = with_wrong_labels(draw_small_problem(4, 150, 10, rng).train, 0.5, rng)
    result = learn(*split(arbitrary)).result
    assert (result["consistent"], result["complete"], result["trust"]["level"]) == (
        True,
        True,
        "low",
    )
    clean = learn(*split(draw_problem(32, 2000, rng).train), noise="estimate").result
    assert (clean["mislabelled"], clean["trust"]["level"]) == ([], "high")


def test_with_noise_a_sample_may_have_both_labels():
    words = ["".join(each) for each in naive.strings("ab", 5)]
    positive, negative = split([(word, word.count("a") % 2) for word in words])
    result = learn(positive, [*negative, "ab"], noise=0.05).result
    assert result["mislabelled"] == [{"sample": "ab", "label": False, "index": len(negative)}]


def test_a_workflow_is_learned_from_its_positive_traces():
    rng = random.Random(0)

    def trace():
        work = [
            step
            for _ in range(rng.randrange(5))
            for step in rng.choice([["read"], ["lock", "write", "unlock"]])
        ]
        return " ".join(["open", *work, "close"])

    model = learn([trace() for _ in range(200)]).model
    good = ["open " + "lock write unlock read " * 9 + "close"]
    bad = ["open write close", "open lock write close", "open read", "read close"]
    assert labels(model, good + bad) == [True, False, False, False, False]


@pytest.mark.parametrize(
    "options", [{"method": "beam"}, {"method": "exhaustive"}, {"noise": 0.1}], ids=str
)
def test_a_cut_search_replays_from_its_steps(options):
    sets = split(draw_problem(64, 1200, random.Random(2)).train)
    cut = learn(*sets, Context(budget=0.3), **options).result
    assert not cut["complete"]
    replay = learn(*sets, Context(step_limit=cut["steps"]), steps=cut["steps"], **options).result
    assert replay == cut


def test_suggestions_are_new_varied_and_valid():
    positive, negative = ["ab", "abab", "ababab"], ["", "a", "b", "ba", "aab", "aba"]
    model = learn(positive, negative).model
    items = ["abab", 7, "abb", "abb", "abbab", "abaa", "ab"]
    chosen = model.suggest(items, 10)["suggestions"]
    order = [each["index"] for each in chosen]
    assert sorted(order) == [0, 2, 4, 5, 6]
    assert set(order[:2]) == {2, 5}
    assert [each["score"] for each in chosen] == sorted(
        (each["score"] for each in chosen), reverse=True
    )


def test_many_suggestions_are_distinct_and_in_order():
    model = learn(["ab", "abab"], ["a", "b"]).model
    chosen = model.suggest(naive.strings("abc", 7), 1500)["suggestions"]
    scores = [each["score"] for each in chosen]
    assert len({each["index"] for each in chosen}) == 1500
    assert scores == sorted(scores, reverse=True)
