"""Planted rules are recovered, whatever the order, the size or the tokens of the samples."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.context import Context
from algorithms.errors import CheckError, InputError
from algorithms.regular.candidate import Candidate
from benchmarks.abbadingo import draw_problem, split
from tests import naive
from tests.algorithms.learning import labels, learn, problems

# Tomita's seven languages, with the states of their complete minimal automata.
TOMITA = [
    (lambda s: "0" not in s, 2),
    (lambda s: re.fullmatch("(10)*", s), 3),
    (lambda s: not re.search("(^|0)1(11)*0(00)*(1|$)", s), 5),
    (lambda s: "000" not in s, 4),
    (lambda s: s.count("0") % 2 == 0 and s.count("1") % 2 == 0, 4),
    (lambda s: (s.count("0") - s.count("1")) % 3 == 0, 3),
    (lambda s: re.fullmatch("0*1*0*1*", s), 5),
]


@pytest.mark.parametrize("method", ["rpni", "edsm", "auto"])
@pytest.mark.parametrize(("rule", "states"), TOMITA)
def test_tomita(method, rule, states):
    words = ["".join(each) for each in naive.strings("01", 12)]
    result, model = learn(*split([(w, rule(w)) for w in words if len(w) <= 8]), method=method)
    assert result["states"] == states
    assert labels(model, words) == [bool(rule(word)) for word in words]


@pytest.mark.parametrize("seed", range(3))
def test_a_random_automaton_is_recovered(seed):
    problem = draw_problem(64, 4456, random.Random(seed))
    result, model = learn(*split(problem.train))
    guesses = labels(model, [text for text, _ in problem.test])
    assert abs(result["states"] - problem.states) <= 2
    assert sum(g != truth for g, (_, truth) in zip(guesses, problem.test, strict=True)) <= 18


@given(problems(), st.randoms(), st.sampled_from(["auto", "rpni", "edsm", "k-tails", "derivative"]))
def test_order_does_not_matter(problem, rng, method):
    _, positive, negative = problem
    shuffled = [rng.sample(each, len(each)) for each in (positive, negative)]
    assert learn(*shuffled, method=method).result == learn(positive, negative, method=method).result


def test_repeats_count_once():
    once, twice = learn(["ab", "b"], ["a"]).result, learn(["ab", "b", "ab"], ["a", ["a"]]).result
    assert twice["fit"]["duplicates"] == 2
    assert (twice["grammar"], twice["goodness"]) == (once["grammar"], once["goodness"])


@pytest.mark.parametrize("method", ["rpni", "edsm", "auto"])
def test_a_token_that_only_negatives_have_is_never_accepted(method):
    model = learn(["a", "aa", "aaa"], ["", "xyz"], method=method).model
    assert labels(model, ["aaaaa", "xa", "ya", "xyza"]) == [True, False, False, False]


@pytest.mark.parametrize("method", ["derivative", "rpni", "edsm", "k-tails", "auto"])
def test_the_empty_sample_alone(method):
    result, model = learn([""], ["a"], method=method)
    assert (result["states"], result["regex"]) == (2, "^$")
    assert labels(model, ["", [], "a"]) == [True, True, False]


@pytest.mark.parametrize(
    "options", [{"method": m} for m in ("derivative", "rpni", "edsm", "auto")] + [{"k": 3}], ids=str
)
def test_very_long_samples(options):
    long = "ab" * 20_000
    model = learn([long], [long + "a"], **options).model
    assert labels(model, [long, long + "a"]) == [True, False]
    explained = model.predict([long], None, {"explain": True})[0]
    assert len(explained["explanation"]["derivation"]) >= len(long)
    assert re.match(model.regex(), long)


@pytest.mark.parametrize("method", ["derivative", "rpni", "edsm", "auto"])
def test_thousands_of_tokens(method):
    events = [f"event{number}" for number in range(5000)]
    positive = [["open", event, "close"] for event in events]
    negative = [["open", event] for event in events] + [[event, "close"] for event in events]
    result, model = learn(positive, negative, method=method)
    assert result["consistent"]
    assert result["states"] <= 5
    assert labels(model, ["open event4999 close", "open other close"]) == [True, False]


def test_more_red_states_than_one_word_of_bits_holds():
    period = 150
    labelled = [("a" * n, n % period == 0) for n in range(3 * period)]
    for method in ("rpni", "edsm"):
        assert learn(*split(labelled), method=method).result["states"] == period


def test_determinising_is_capped():
    rng = random.Random(0)
    positive = ["".join(rng.choices("ab", k=40)) for _ in range(12)]
    count = learn(positive, method="derivative").result["nonterminals"]
    names = [f"U{number}" for number in range(1, count + 1)]
    rng.shuffle(names)
    result = learn(positive, partition=[names[i : i + 2] for i in range(0, count, 2)]).result
    assert (result["states"], result["regex"]) == (None, None)
    assert result["consistent"]


@pytest.mark.parametrize("method", ["edsm", "k-tails", "auto"])
def test_a_search_that_is_cut_short_replays_from_its_steps(method):
    sets = split(draw_problem(64, 3000, random.Random(1)).train)
    whole = learn(*sets, method=method).result
    assert whole["complete"]
    assert learn(*sets, Context(step_limit=whole["steps"]), method=method).result == whole
    for budget in (0, 0.01, 0.03):
        cut = learn(*sets, Context(budget=budget), method=method).result
        assert cut["consistent"]
        assert budget or not cut["complete"]
        assert learn(*sets, Context(step_limit=cut["steps"]), method=method).result == cut


def test_a_wrong_search_fails_the_check(monkeypatch):
    anything = learn(["ab"], method="edsm").result["grammar"]
    monkeypatch.setattr(Candidate, "grammar", lambda _: anything)
    with pytest.raises(CheckError):
        learn(["ab"], ["a"], method="edsm")


@pytest.mark.parametrize(
    ("options", "pointer", "words"),
    [
        ({"partition": [["U1", "U9"]]}, "/options/partition/0/1", 'U1 to U4, and no "U9"'),
        ({"partition": [["U1"], ["U1"]]}, "/partition", "named 2 times"),
        ({"method": "partition"}, "/partition", "needs its blocks"),
        ({"method": "edsm", "k": 1}, "/k", "belongs to `k-tails`"),
        ({"k": 1, "partition": []}, "/partition", "belongs to `partition`"),
    ],
)
def test_options_that_do_not_fit(options, pointer, words):
    with pytest.raises(InputError, match=words) as caught:
        learn(["01", "1001"], **options)
    assert caught.value.faults[0].pointer == pointer
