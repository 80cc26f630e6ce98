"""The kernels against their naive twins."""

import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.context import Context
from algorithms.regular import folding, fringe
from algorithms.regular.prefix_tree import NEGATIVE, POSITIVE, UNLABELLED, build_tree
from algorithms.regular.red_blue import merge_states
from algorithms.samples.tokens import as_tokens
from tests import naive
from tests.algorithms.learning import learn, problems


def tree_and_prefixes(positive, negative):
    tree, alphabet = build_tree(list(map(as_tokens, positive)), list(map(as_tokens, negative)))
    prefixes = [()]
    for node in range(1, tree.size):
        prefixes.append((*prefixes[tree.parent[node]], alphabet[tree.symbol[node]]))
    return tree, prefixes


def as_partition(block):
    return {frozenset(p for p in block if block[p] == name) for name in block.values()}


@given(problems(alphabets=("ab", ("x", "long", "é", "10", "2"))))
def test_prefix_tree(problem):
    _, positive, negative = problem
    tree, prefixes = tree_and_prefixes(positive, negative)
    assert prefixes == sorted(naive.prefixes(positive + negative))
    by_rank = [prefixes[node] for node in np.argsort(tree.rank)]
    assert by_rank == sorted(prefixes, key=naive.shortlex)
    assert tree.through.tolist() == [len(naive.derivative(positive, p)) for p in prefixes]
    label = dict.fromkeys(positive, POSITIVE) | dict.fromkeys(negative, NEGATIVE)
    assert tree.label.tolist() == [label.get(prefix, UNLABELLED) for prefix in prefixes]


@given(problems(), st.data())
def test_a_fold_is_the_closure_of_a_merge_and_can_be_undone(problem, data):
    _, positive, negative = problem
    tree, prefixes = tree_and_prefixes(positive, negative)
    blues = [node for node, prefix in enumerate(prefixes) if len(prefix) == 1]
    if not blues:
        return
    blue, folder = data.draw(st.sampled_from(blues)), folding.new_folder(tree)
    before = folder.nodes.copy()
    fold = folding.fold(folder, 0, blue * folding.ROW)
    block = naive.merged({prefix: prefix for prefix in prefixes}, (), prefixes[blue])
    if {block[s] for s in positive} & {block[s] for s in negative}:
        assert fold.evidence == folding.CONFLICT
    else:
        labelled = positive + negative
        assert fold.evidence == len(labelled) - len({block[s] for s in labelled})
        states = folding.states_reached(folder.nodes, tree.parent, tree.symbol)
        assert as_partition(dict(zip(prefixes, states, strict=True))) == as_partition(block)
    folding.undo(folder, fold.logged)
    assert (folder.nodes == before).all()


@given(st.permutations(range(30)), st.sets(st.integers(0, 29)))
def test_the_fringe_gives_states_in_order_of_key(keys, lowered):
    heap = fringe.new_fringe(30)
    for state, key in enumerate(keys):
        fringe.offer(heap, state, key)
    for state in lowered:
        keys[state] -= 100
        fringe.offer(heap, state, keys[state])
    assert [fringe.take(heap) for _ in keys] == sorted(range(30), key=keys.__getitem__)


def assert_same_search(positive, negative, by_evidence):
    tree, prefixes = tree_and_prefixes(positive, negative)
    states = merge_states(tree, by_evidence, Context())
    expected = naive.red_blue(positive, negative, by_evidence)
    assert as_partition(dict(zip(prefixes, states, strict=True))) == as_partition(expected)


@pytest.mark.parametrize("by_evidence", [False, True])
@settings(max_examples=150)
@given(problem=problems())
def test_red_blue(by_evidence, problem):
    assert_same_search(*problem[1:], by_evidence)


@pytest.mark.parametrize("by_evidence", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_red_blue_with_many_conflicts(by_evidence, seed):
    drawn = random.Random(seed).sample(naive.strings(*[("ab", 6), ("abcde", 3)][seed % 2]), 40)
    assert_same_search(drawn[:20], drawn[20:], by_evidence)


def assert_derived(result, positive, name):
    derivations = list(naive.derivations(positive, name))
    rules = [naive.rule_set({"rules": [rule]}).pop() for rule in result["grammar"].rules]
    support = Counter(rule for each in derivations for rule in set(each))
    assert len(rules) == len(support)
    assert dict(zip(rules, result["support"], strict=True)) == support
    bits = naive.sample_bits(
        derivations, result["grammar"].start, len(set(map(len, positive))) >= 4
    )
    assert result["bits"]["samples"] == pytest.approx(bits, abs=1e-3)


@given(problems())
def test_derivative(problem):
    positive = problem[1]
    names = naive.canonical_nonterminals(positive)
    result = learn(positive, method="derivative").result
    assert_derived(result, positive, lambda strings: f"U{names.index(strings) + 1}")


@settings(max_examples=200)
@given(problems(), st.integers(0, 6))
def test_k_tails(problem, k):
    positive = problem[1]
    assert_derived(learn(positive, k=k).result, positive, naive.k_tail_names(positive, k))


@given(problems(), st.randoms())
def test_partition(problem, rng):
    positive = problem[1]
    names = naive.canonical_nonterminals(positive)
    colours = [rng.randrange(3) for _ in names]
    order = list(dict.fromkeys(colours))
    blocks = [[f"U{i + 1}" for i, each in enumerate(colours) if each == c] for c in order]
    result = learn(positive, partition=[rng.sample(b, len(b)) for b in blocks[::-1]]).result
    assert result["blocks"] == {f"N{i + 1}": block for i, block in enumerate(blocks)}
    assert_derived(result, positive, lambda s: f"N{order.index(colours[names.index(s)]) + 1}")


@pytest.mark.parametrize(
    "options",
    [{"method": m} for m in ("derivative", "rpni", "edsm", "k-tails", "auto", "beam", "exhaustive")]
    + [{"k": 1}],
    ids=str,
)
@settings(max_examples=60)
@given(problem=problems(alphabets=("a", "ab", "abc"), most=8))
def test_the_result_tells_the_truth(options, problem):
    _, positive, negative = problem
    result = learn(positive, negative, **options).result
    rules, start = naive.rule_set(result["grammar"]), result["grammar"].start
    wrong = sorted((s for s in negative if naive.derives(rules, start, s)), key=naive.shortlex)
    assert all(naive.derives(rules, start, sample) for sample in positive)
    assert result["fit"]["errors"] == list(map(list, wrong))
    assert result["consistent"] == (not wrong)
    assert min(result["support"]) >= (result["method"] not in ("pattern", "exhaustive"))

    def falls_off(sample):
        current = {start}
        for token in sample:
            current = {rest for lhs, t, rest in rules if lhs in current and t == token}
        return not current

    sink = any(map(falls_off, negative))
    assert (
        result["states"]
        == naive.live_states(rules, start, {token for _, token, _ in rules if token}) + sink
    )


@settings(max_examples=40)
@given(problems())
def test_the_ranking_of_k_agrees_with_each_k_alone(problem):
    _, positive, negative = problem
    result = learn(positive, negative, method="k-tails").result
    alone = [learn(positive, negative, k=each["k"]).result for each in result["candidates"]]
    for line, single in zip(result["candidates"], alone, strict=True):
        assert (line["goodness"], line["consistent"]) == (single["goodness"], single["consistent"])
    assert result["goodness"] == min(each["goodness"] for each in alone if each["consistent"])
