"""Scoring, explaining, exporting and drawing from a stochastic model."""

import math
import random
from collections import Counter
from xml.etree import ElementTree

import msgspec
import nltk
import pytest
from hypothesis import given, settings

from algorithms.context import Context
from algorithms.errors import InputError, LimitError
from algorithms.sampling import walks
from algorithms.stochastic.model import load
from tests import naive
from tests.algorithms import learning as regular
from tests.algorithms.stochastic_learning import counted_samples, learn, predict


def imported(*rules, **more):
    written = [
        {"lhs": lhs, "rhs": [{"terminal": rhs[0]}, *rhs[1:]] if rhs else [], "weight": weight}
        for lhs, rhs, weight in rules
    ]
    saved = {"grammar": {"start": "S", "rules": written}, "splitter": {"tokens": "characters"}}
    return load(msgspec.json.encode(saved | more))


def drawn(model, count, max_length=1000):
    draw, rng = model.sampler(max_length), random.Random(0)
    return [draw(rng) for _ in range(count)]


@settings(max_examples=30)
@given(counted_samples().filter(lambda counts: len(set().union(*counts)) <= 3))
def test_smoothed_scores_are_a_distribution(counts):
    """The samples of up to two tokens and the prefixes of three share all the probability."""
    _, model = learn(counts)
    tokens = [*sorted(set().union(*counts)), "?"]
    short = [list(each) for each in naive.strings(tokens, 2)]
    nexts = [model.next(each) for each in naive.strings(tokens, 3, shortest=3)]
    total = sum(math.exp(each["log_probability"]) for each in predict(model, short) + nexts)
    assert total == pytest.approx(1)
    for each in nexts:
        assert each["end"] > 0
        assert sum(each["probabilities"].values()) + each["end"] + each["other"] == pytest.approx(1)


@settings(max_examples=30)
@given(counted_samples())
def test_a_model_is_the_same_after_a_load(counts):
    _, model = learn(counts)
    copy, items = load(msgspec.json.encode(model.save())), [*counts, "abz", "ba", ""]
    assert predict(copy, items) == predict(model, items)


def test_next_lists_the_likeliest_first():
    _, model = learn({"ax": 1, "ay": 5, "az": 2, "a": 2}, method="direct")
    assert list(model.next("a")["probabilities"].items()) == [("y", 0.5), ("z", 0.2), ("x", 0.1)]
    cut = model.next("a", 1)
    assert (cut["probabilities"], cut["end"], cut["other"]) == ({"y": 0.5}, 0.2, pytest.approx(0.3))
    assert model.next("b") == {"probabilities": {}, "end": 0, "other": 0, "log_probability": None}


@pytest.fixture(scope="module")
def replicas():
    """Three writes among any number of reads, in any order, and then a commit."""
    rng, samples = random.Random(0), []
    for _ in range(3000):
        body = ["write"] * 3 + ["read"] * rng.randrange(8)
        samples.append(["open", *rng.sample(body, len(body)), "commit"])
    return samples


def test_a_rare_step_is_the_reason(replicas):
    _, model = learn(replicas)
    good, bad = predict(model, ["open write read write write commit", "open write open write"])
    assert (good["label"], good["explanation"]["reason"]) == (True, None)
    assert good["anomaly_score"] < 0 < bad["anomaly_score"]
    why = bad["explanation"]
    assert (bad["label"], why["reason"], why["position"], why["found"]) == (
        False,
        "step",
        2,
        "open",
    )
    assert set(why["expected"]) == {"read", "write"}


def test_an_unusual_count_is_the_reason_where_each_step_is_common(replicas):
    _, model = learn(replicas, Context(step_limit=1), method="splitting")  # looks one token back
    for writes in (0, 6):
        (bad,) = predict(model, [["open", "read", *["write"] * writes, "read", "commit"]])
        why = bad["explanation"]
        assert (bad["label"], why["reason"]) == (False, "count")
        assert (why["token"], why["count"], why["usual_count"]) == ("write", writes, [3, 3])


def test_many_unlikely_steps_are_the_reason():
    rng = random.Random(0)

    def sticky(length):
        return "".join("ab"[turns % 2] * run for turns, run in enumerate(length))

    runs = [[1 + int(rng.expovariate(0.2)) for _ in range(rng.randint(2, 9))] for _ in range(3000)]
    (bad,) = predict(learn(list(map(sticky, runs))).model, ["ab" * 12])
    assert (bad["label"], bad["explanation"]["reason"]) == (False, "total")


def test_suggestions_are_the_doubtful_items(replicas):
    _, model = learn(replicas)
    items = [replicas[0], None, "commit commit ?", *replicas[:200]]
    margins = [each.get("anomaly_score") for each in predict(model, items)]
    chosen = [each["index"] for each in model.suggest(items, 500)["suggestions"]]
    assert not {1, 3} & set(chosen)
    doubts = [abs(margins[index]) for index in chosen]
    assert doubts == sorted(doubts)
    exact = learn(["abc"], method="direct").model.suggest(["abc", "x", "abx"], 2)
    assert [each["index"] for each in exact["suggestions"]] == [2, 1]


def test_nltk_reads_the_same_probabilities():
    result, model = learn({"a": 1e7, "ab": 1, "b'": 3, "": 2}, method="direct")
    rules = nltk.PCFG.fromstring(model.export("nltk")).productions()
    assert [each.prob() for each in rules] == [each.weight for each in result["grammar"].rules]


def test_tokens_stay_text_in_drawings():
    tokens = ["<b>&amp;", 'say "hi"', "back\\N", "line\nbreak", "S1", "ε"]
    _, model = learn([tokens], method="direct")
    texts = [
        each.text for each in ElementTree.fromstring(model.export("svg")).findall(".//{*}text")
    ]
    shown = ["<b>&amp;", '"say \\"hi\\""', "back\\N", '"line\\nbreak"', '"S1"', '"ε"']
    assert {f"{each} [1]" for each in shown} <= set(texts)
    assert len(model.export("text").splitlines()) == 7


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ([("S", "aS", 0.5), ("S", "", 0.4)], "add up to 0.9"),
        ([("S", "aS", 1)], "never ends"),
        ([("S", "aT", 0.5), ("S", "", 0.5)], '"T" has weights that add up to 0'),
        ([("S", "aS", 0.3), ("S", "aS", 0.3), ("S", "", 0.4)], "two rules"),
        ([("S", "a", 1)], "only an empty rule"),
        ([("S", "aSS", 1)], "right-linear"),
        ([("S", "aS", 0), ("S", "", 1)], "the weight 0"),
        ([("S", "", "1/0")], "regex"),
    ],
)
def test_an_import_must_be_a_distribution(rules, message):
    with pytest.raises(InputError, match=message):
        imported(*rules)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [("visits", {}, "no visits"), ("token_counts", {"a": [0]}, "no counts")],
)
def test_an_import_must_have_sound_statistics(field, value, message):
    saved = msgspec.to_builtins(learn(["a", "aa"]).model.save())
    saved["statistics"][field] = value
    with pytest.raises(InputError, match=message):
        load(msgspec.json.encode(saved))


def test_draws_follow_the_weights_within_the_length_limit():
    model = imported(("S", "aS", "1/2"), ("S", "", "1/2"))
    shares = {sample: count / 7000 for sample, count in Counter(drawn(model, 7000, 2)).items()}
    assert shares == pytest.approx({"": 4 / 7, "a": 2 / 7, "aa": 1 / 7}, abs=0.02)


def test_a_length_limit_that_cannot_be_met_is_an_error(monkeypatch):
    monkeypatch.setattr(walks, "MOST_WASTED_TOKENS", 1000)
    with pytest.raises(LimitError, match="shortest sample has 3 tokens"):
        drawn(learn(["abc"], method="direct").model, 1, 2)
    with pytest.raises(LimitError, match="in a row"):
        drawn(imported(("S", "aS", 1), ("S", "", 1e-30)), 1, 10)


@settings(max_examples=40)
@given(regular.problems(alphabets=("a", "ab")))
def test_a_regular_grammar_draws_its_whole_language_and_no_more(problem):
    alphabet, positive, negative = problem
    _, model = regular.learn(positive, negative)
    limit = min(map(len, positive)) + 1
    strings = list(naive.strings(alphabet, limit))
    labels = regular.labels(model, map(list, strings))
    language = {tuple(each) for each, label in zip(strings, labels, strict=True) if label}
    assert set(map(tuple, drawn(model, 2000, limit))) == language
