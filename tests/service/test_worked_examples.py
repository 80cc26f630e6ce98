"""The textbook's examples and the Abbadingo competition's files, over HTTP."""

import pytest

from tests import naive
from tests.service.calls import grammar_job

UP_TO_SIX = ["".join(each) for each in naive.strings("01", 6, shortest=1)]
FOUR_SAMPLES = ["01", "100", "111", "0010"]


def accepted(service, job):
    labels = service.labels(job["model"], UP_TO_SIX)
    return [text for text, label in zip(UP_TO_SIX, labels, strict=True) if label]


def merged(result):
    return [block for block in result["blocks"].values() if len(block) > 1]


def test_canonical_derivative_grammar(service):
    job = service.run(grammar_job(["01", "1001"], options={"method": "derivative"}))
    assert job["result"]["text"] == "U1 -> 0 U2 | 1 U3\nU2 -> 1\nU3 -> 0 U4\nU4 -> 0 U2\n"
    assert job["result"]["grammar"]["rules"][0] == {"lhs": "U1", "rhs": [{"terminal": "0"}, "U2"]}
    assert job["result"]["support"] == [1, 1, 2, 1, 1]
    assert accepted(service, job) == ["01", "1001"]


def test_derived_grammar(service):
    options = {"method": "partition", "partition": [["U1", "U2"], ["U3", "U4"]]}
    job = service.run(grammar_job(["01", "1001"], options=options))
    assert job["result"]["text"] == "N1 -> 0 N1 | 1 N2 | 1\nN2 -> 0 N1 | 0 N2\n"
    assert len(accepted(service, job)) == 20


@pytest.mark.parametrize(
    ("k", "blocks", "nonterminals", "rules", "count"),
    [
        (3, [], 6, 9, 4),
        (2, [["U2", "U6"]], 5, 8, 5),
        (1, [["U1", "U3", "U4"], ["U2", "U6"]], 3, 8, 84),
        (0, [["U1", "U2", "U3", "U4", "U5", "U6"]], 1, 4, 126),
    ],
)
def test_k_tails(service, k, blocks, nonterminals, rules, count):
    job = service.run(grammar_job(FOUR_SAMPLES, options={"method": "k-tails", "k": k}))
    result = job["result"]
    assert merged(result) == blocks
    assert (result["nonterminals"], len(result["grammar"]["rules"])) == (nonterminals, rules)
    assert len(accepted(service, job)) == count


def test_every_k_is_ranked(service):
    result = service.run(grammar_job(FOUR_SAMPLES, ["0"], {"method": "k-tails"}))["result"]
    ranked = [(each["k"], each["consistent"]) for each in result["candidates"]]
    assert ranked == [(2, True), (3, True), (1, True), (0, False)]
    assert result["k"] == 2


def test_five_of_the_fifteen_partitions_fit(service):
    results = [
        service.run(grammar_job(["01", "1001"], ["1", "001"], {"partition": each}))["result"]
        for each in naive.partitions(["U1", "U2", "U3", "U4"])
    ]
    fitting = sorted((r for r in results if r["consistent"]), key=lambda r: r["nonterminals"])
    assert (len(results), len(fitting)) == (15, 5)
    assert merged(fitting[0]) == [["U1", "U4"], ["U2", "U3"]]
    assert fitting[1]["nonterminals"] > 2


def test_exhaustive_search_with_covering(service):
    options = {"method": "exhaustive", "form": "derived"}
    result = service.run(grammar_job(["01", "1001"], ["1", "001"], options))["result"]
    assert (merged(result), result["minimal"]) == ([["U1", "U4"], ["U2", "U3"]], True)
    result = service.run(grammar_job(["01", "1001"], ["1", "001"], options | {"candidates": 15}))[
        "result"
    ]
    assert [result["search"][each] for each in ("partitions", "fitting", "pruned")] == [15, 5, 10]
    assert len({str(each["grammar"]) for each in result["candidates"]}) == 5


@pytest.mark.parametrize(("name", "states"), [("a", 61), ("2", 138), ("s", 506)])
def test_abbadingo(service, shared_data, name, states):
    file = shared_data / "automata" / "abbadingo" / f"train.{name}.gz"
    dataset = service.upload(file.read_bytes(), "abbadingo")
    request = {"kind": "regular-grammar", "input": {"dataset": dataset["id"]}}
    result = service.run(request | {"options": {"method": "edsm", "budget": 300}})["result"]
    assert result["consistent"]
    assert result["states"] == pytest.approx(states, rel=0.02)
