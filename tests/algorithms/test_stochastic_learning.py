"""What the stochastic learners recover, and what their results claim."""

import math
import random
import statistics
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms import context as context_module
from algorithms.context import Context
from algorithms.errors import CheckError, InputError
from algorithms.files import File
from algorithms.grammars.right_linear import END
from algorithms.stochastic.automaton import automaton_of
from algorithms.stochastic.checking import checked
from algorithms.stochastic.frequencies import build_corpus
from benchmarks.hidden_automata import draw_automaton
from tests.algorithms.stochastic_learning import counted_samples, learn, predict, read

LEARNED = ["auto", "alergia", "splitting"]


def loss(hidden, model, test):
    scores = [each["log_probability"] for each in predict(model, test)]
    return statistics.fmean(map(hidden.log_probability, test)) - statistics.fmean(scores)


@given(counted_samples())
def test_direct_gives_each_sample_its_share(counts):
    _, model = learn(counts, method="direct")
    *own, other = predict(model, [*counts, ["z"]])
    shares = [count / sum(counts.values()) for count in counts.values()]
    assert [math.exp(each["log_probability"]) for each in own] == pytest.approx(shares)
    assert all(each["label"] for each in own)
    assert (other["label"], other["log_probability"]) == (False, None)


@settings(max_examples=40)
@given(counted_samples(), st.sampled_from([*LEARNED, "direct"]), st.integers(0, 9))
def test_order_and_repeats_change_nothing(counts, method, seed):
    repeated = list(Counter(counts).elements())
    random.Random(seed).shuffle(repeated)
    first, second = learn(counts, method=method), learn(repeated, method=method)
    assert first.result == second.result
    assert first.model.save() == second.model.save()


def test_the_order_of_probabilities_changes_nothing():
    rng = random.Random(0)
    pairs = [("".join(rng.choices("ab", k=rng.randrange(5))), rng.random()) for _ in range(200)]
    first, second = (
        read({"samples": [it for it, _ in each], "weights": [it for _, it in each]})
        for each in (pairs, pairs[::-1])
    )
    assert first == second


@pytest.mark.parametrize("method", ["auto", "alergia"])
@pytest.mark.parametrize(("alphabet", "density"), [(2, 1), (5, 1), (20, 0.2)])
def test_a_planted_automaton_is_recovered(method, alphabet, density):
    rng = random.Random(alphabet)
    hidden = draw_automaton(8, alphabet, density, rng)
    result, model = learn(hidden.draw(12_000, rng), method=method)
    assert result["states"] == 8
    assert loss(hidden, model, hidden.draw(2000, rng)) < 0.015


def test_exact_probabilities_give_their_automaton():
    result, _ = learn({"ab" * n: 0.25 * 0.75**n for n in range(60)})
    assert result["text"] == "S1 -> a S2 [0.75] | ε [0.25]\nS2 -> b S1 [1]\n"


def test_one_long_sample_shows_its_structure():
    rng = random.Random(0)
    text = "".join(rng.choices(["ab", "cab", "ccd"], k=30_000))
    result, model = learn([text])
    assert result["states"] <= 5
    assert result["fit"]["log_probability"] == pytest.approx(-30_000 * math.log(3), rel=0.001)
    own, broken = predict(model, [text, text[:50_000] + "dd" + text[50_000:]])
    assert own["label"]
    assert not broken["label"]
    assert broken["explanation"]["position"] in (50_000, 50_001)


def test_thousands_of_distinct_tokens():
    samples = [["open", f"file{index}", "close"] for index in range(3000)]
    result, model = learn(samples)
    assert result["states"] <= 4
    labels = [each["label"] for each in predict(model, [samples[0], ["close", "file1", "open"]])]
    assert labels == [True, False]


@pytest.mark.parametrize("method", [*LEARNED, "direct"])
@pytest.mark.parametrize(
    "weights",
    [{"": 1}, {"": 5}, {"abc": 1}, {"a": 1e18, "b": 1e18}, {"a": 5e-324, "\U0001f600\0": 5e-324}],
)
def test_the_least_inputs_accept_themselves(method, weights):
    _, model = learn(weights, method=method)
    assert all(each["label"] and each["log_probability"] <= 0 for each in predict(model, weights))


@pytest.mark.parametrize("size", [600, 12_000])
@pytest.mark.parametrize("rate", [0.01, 0.1])
def test_false_alarms_keep_to_the_rate(size, rate):
    rng, alarms = random.Random(size), []
    for _ in range(6 if size < 1000 else 2):
        hidden = draw_automaton(10, 10, 0.4, rng)
        result, model = learn(hidden.draw(size, rng), false_alarm_rate=rate)
        assert result["false_alarms"]["calibrated"]
        alarms += [not each["label"] for each in predict(model, hidden.draw(1500, rng))]
    assert 0.4 * rate < statistics.fmean(alarms) < 1.4 * rate


def test_too_few_samples_are_said_to_be_uncalibrated():
    alarms = learn(["ab", "abab", "ab"] * 10).result["false_alarms"]
    assert not alarms["calibrated"]
    assert alarms["expected"] > alarms["asked"] == 0.01


@pytest.mark.parametrize("steps", [0, 1, 7, 60, 200])
def test_a_search_that_is_cut_short_still_fits_and_replays(steps):
    rng = random.Random(1)
    samples = draw_automaton(10, 4, 1, rng).draw(1500, rng)
    result, model = learn(samples, Context(step_limit=steps))
    assert (result["complete"], result["steps"]) == (False, steps)
    assert learn(samples[::-1], Context(step_limit=steps)).model.save() == model.save()


def test_the_budget_ends_the_search_and_progress_is_reported(monkeypatch):
    monkeypatch.setattr(context_module, "PROGRESS_INTERVAL", 0)
    samples, reports = ["ab", "abab", "ababab"] * 100, []
    whole = learn(samples, Context(on_progress=reports.append)).result
    assert {"merging", "splitting", "checking"} <= {each["stage"] for each in reports}
    assert whole["complete"]
    assert whole["goodness"] == min(each["goodness"] for each in whole["candidates"])
    assert learn(samples, Context(step_limit=whole["steps"])).result == whole
    hurried = learn(samples, Context(budget=0)).result
    assert (hurried["complete"], hurried["states"]) == (False, 1)


@settings(max_examples=40)
@given(counted_samples())
def test_the_fit_is_that_of_the_grammar(counts):
    result, _ = learn(counts)
    automaton = automaton_of(result["grammar"])
    surprises = [sum(automaton.walk([*sample, END])[0]) for sample in counts]
    mean = statistics.fmean(surprises, list(counts.values()))
    assert result["fit"]["log_probability"] == pytest.approx(-mean)


def test_the_check_catches_a_wrong_result():
    counts = {"a": 2, "ab": 1, "b": 1}
    result = learn(counts, method="direct").result
    grammar, support = result["grammar"], result["support"]

    def refuses(fault, grammar=grammar, support=support, **changes):
        corpus = build_corpus(counts | changes)
        with pytest.raises(CheckError, match=fault):
            checked(grammar, support, corpus.packed, corpus.weights, True)

    refuses("derive", ba=1)
    refuses("share", b=2)
    refuses("counts", support=support[::-1])
    refuses("distribution", msgspec.structs.replace(grammar, rules=grammar.rules[1:]))


@pytest.mark.parametrize(
    ("format", "text", "options"),
    [
        ("lines", "a\nb\na\na\n", {}),
        ("pautomac", "4 2\n1 a\n1 a\n1 a\n1 b\n", {}),
        ("abbadingo", "5 2\n1 1 a\n1 1 a\n0 1 c\n1 1 a\n1 1 b\n", {}),
        ("csv", "Sample,Count\na,2\nb,1\na,1\nc,0\n", {}),
        ("csv", "Traces\nprobability;trace\n3/4;a\n0.25;b\n", {}),
        ("csv", "text,n,valid\na,3,yes\nb,1,yes\nc,9,no\n", {"weight_column": "n"}),
        ("jsonl", '{"sample": "a", "weight": 3}\n"b"\n', {}),
    ],
)
def test_files_give_counts(format, text, options):
    assert read(File(format, text), **options).counts == {"a": 3, "b": 1}


def test_sample_size_scales_the_weights():
    source = {"samples": ["a", "b"], "weights": [0.75, 0.25]}
    assert read(source, sample_size=1000).counts == {"a": 750, "b": 250}


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ({"samples": []}, {}, "length >= 1"),
        ({"samples": ["a"], "weights": [1, 2]}, {}, "2 weights for 1 samples"),
        ({"samples": ["a"], "weights": [-1]}, {}, ">= 0"),
        ({"samples": ["a"], "weights": [True]}, {}, "got `bool`"),
        ({"samples": ["a"], "weights": [0]}, {}, "Every weight is zero"),
        ({"samples": ["a", "b"], "weights": [1, 1e-300]}, {}, "1e-300 is under"),
        ({"samples": ["a"]}, {"method": "direct", "alpha": 0.1}, "belongs to `alergia`"),
        (File("lines", "\n"), {}, "no positive sample"),
        (File("csv", "sample,count\na,2\nb,many\n"), {}, 'Line 3: the weight "many"'),
        (File("csv", "sample,count\na,nan\n"), {}, "Line 2"),
        (File("csv", "sample,count\na,\n"), {}, "Line 2"),
        (File("csv", "sample,seen\na,2\n"), {}, "options.weight_column"),
        (File("csv", "sample\na\n"), {"weight_column": "n"}, 'no column named "n"'),
        (File("jsonl", '{"sample": "a", "count": [1]}'), {}, "Line 1: the weight"),
    ],
)
def test_bad_input_names_its_cause(source, options, message):
    with pytest.raises(InputError, match=message):
        read(source, **options)
