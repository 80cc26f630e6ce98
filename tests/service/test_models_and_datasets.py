"""Names, versions, predictions and uploads."""

import gzip
import random

import pytest

from tests.service.calls import exactly, grammar_job, pointers, problem, unique


def current(service, name):
    return service.http.get(f"/v1/models/{name}").json()


def test_names_have_versions_and_roll_back(service):
    name = unique("model")
    first, second, third = (service.run(exactly(word, save_as=name)) for word in "abc")
    assert third["saved_as"] == f"{name}@3"
    assert service.labels(name, ["a", "c"]) == [False, True]
    assert service.labels(f"{name}@1", ["a", "c"]) == [True, False]

    reply = service.http.put(f"/v1/models/{name}", json={"model": second["model"]})
    assert (reply.json()["version"], current(service, name)["id"]) == (2, second["model"])
    history = service.http.get(f"/v1/models/{first['model']}/versions").json()
    assert (history["name"], history["current"]) == (name, 2)
    assert [each["version"] for each in history["versions"]] == [3, 2, 1]

    assert service.http.delete(f"/v1/models/{name}").status_code == 204
    assert current(service, name)["id"] == first["model"]
    assert service.run(exactly("d", save_as=name))["saved_as"] == f"{name}@4"
    service.http.delete(f"/v1/models/{name}", params={"versions": "all"})
    for gone in (name, f"{name}@1", third["model"]):
        problem(service.http.post(f"/v1/models/{gone}/predict", json={"items": []}), 404)


def test_a_model_can_have_two_names(service):
    staging, live = unique("staging"), unique("live")
    model = service.run(exactly("a", save_as=staging))["model"]
    service.http.put(f"/v1/models/{live}", json={"model": staging})
    assert current(service, live)["names"] == [f"{live}@1", f"{staging}@1"]
    problem(service.http.put(f"/v1/models/{live}", json={"model": "nowhere"}), 404)
    problem(service.http.put(f"/v1/models/{model}", json={"model": live}), 422)
    service.http.delete(f"/v1/models/{staging}")
    assert current(service, live)["names"] == [f"{live}@1"]
    service.http.delete(f"/v1/models/{model}")
    problem(service.http.get(f"/v1/models/{live}"), 404)


def test_a_name_never_falls_forward_to_what_it_was_rolled_back_from(service):
    name = unique("model")
    for word in "ab":
        service.run(exactly(word, save_as=name))
    service.http.put(f"/v1/models/{name}", json={"model": f"{name}@1"})
    service.http.delete(f"/v1/models/{name}")
    problem(service.http.get(f"/v1/models/{name}"), 404)
    history = service.http.get(f"/v1/models/{name}/versions").json()
    assert (history["current"], len(history["versions"])) == (None, 1)


def test_promotion_by_a_greatest_value(service):
    naming = {"save_as": unique("model"), "promote_if": {"states": {"max": 3}}}
    assert service.run(exactly("ab") | naming)["saved_as"]
    assert not service.run(exactly("abc") | naming)["saved_as"]


def test_a_model_that_falls_short_does_not_take_the_name(service):
    naming = {"save_as": unique("model"), "promote_if": {"consistent": True, "fit.positive": 2}}
    good = service.run(grammar_job(["a", "aa"], ["b"], **naming))
    for worse in (grammar_job(["a"]), grammar_job(["aa", "ab"], ["b"], {"k": 0})):
        job = service.run(worse | naming)
        assert (job["saved_as"], current(service, job["model"])["name"]) == (None, None)
    assert current(service, naming["save_as"])["id"] == good["model"]


def test_the_list_of_models_is_paged(service):
    made = [service.run(exactly(word))["model"] for word in "abc"]
    first = service.http.get("/v1/models", params={"limit": 2}).json()
    second = service.http.get("/v1/models", params={"limit": 1, "cursor": first["next"]}).json()
    assert [model["id"] for model in first["models"] + second["models"]] == made[::-1]


def test_predictions_carry_ids_and_reasons(service):
    model = service.run(exactly("ab", "ac"))["model"]
    body = {"items": ["ab", "ax", 7], "ids": ["x", 2, "z"], "options": {"explain": True}}
    good, wrong, bad = service.http.post(f"/v1/models/{model}/predict", json=body).json()[
        "predictions"
    ]
    assert (good["id"], good["explanation"]["derivation"]) == ("x", ["U1 -> a U2", "U2 -> b"])
    assert wrong["explanation"]["text"] == 'At position 1 "x" stands where "b" or "c" could come.'
    assert set(bad) == {"id", "error"}
    reply = service.http.post(f"/v1/models/{model}/predict", json=body | {"ids": [1]})
    assert pointers(reply) == ["/ids"]


def test_many_predictions_are_the_same_as_few(service):
    model = service.run(exactly("ab"))["model"]
    assert service.labels(model, ["ab", "b"] * 50_000) == [True, False] * 50_000


def test_find_and_next(service):
    model = service.run(grammar_job(["ab", "abab"], ["", "a", "b", "aa", "ba", "aab", "abb"]))[
        "model"
    ]
    found = service.http.post(f"/v1/models/{model}/find", json={"text": "é ababa"}).json()
    assert found == {"model": model, "spans": [{"start": 2, "end": 6, "text": "abab"}]}
    following = service.http.post(f"/v1/models/{model}/next", json={"prefix": "a"}).json()
    assert following == {"model": model, "tokens": ["b"], "can_end": False}


def test_a_refused_export_says_why(service):
    model = service.run(exactly("a" * 2000))["model"]
    reply = service.http.get(f"/v1/models/{model}/export", params={"format": "svg"})
    assert problem(reply, 422)["type"].endswith(":limit")


@pytest.mark.parametrize(
    ("damage", "pointer"),
    [
        (lambda document: document.update(format_version=2), "/format_version"),
        (lambda document: document.update(kind="os.system"), "/kind"),
        (lambda document: document["model"].pop("splitter"), "/model"),
        (lambda d: d["model"]["grammar"]["rules"][0].update(rhs=["U1"]), "/model/grammar/rules/0"),
    ],
)
def test_a_damaged_model_is_not_imported(service, damage, pointer):
    document = service.http.get(f"/v1/models/{service.run(exactly('a'))['model']}/export").json()
    damage(document)
    assert pointers(service.http.post("/v1/models", json=document)) == [pointer]


def test_a_dataset_is_stored_as_it_came(service):
    content = gzip.compress("sample;label\r\né;1\r\nb;0\r\n".encode("utf-16"))
    dataset = service.upload(content, "csv")
    assert dataset["preview"]["lines"] == ["sample;label", "é;1", "b;0"]
    assert service.http.get(f"/v1/datasets/{dataset['id']}/content").content == content
    assert service.http.get("/v1/datasets").json()["datasets"][0] == dataset
    job = service.run({"kind": "regular-grammar", "input": {"dataset": dataset["id"]}})
    assert service.labels(job["model"], ["é", "b"]) == [True, False]


@pytest.mark.parametrize("shift", range(3))
def test_a_preview_that_ends_inside_a_character(service, shift):
    preview = service.upload("x" * shift + "\n" + "語語語語語\n" * 9000, "lines")["preview"]
    assert preview["lines"][1] == "語語語語語"


def test_a_job_resolves_a_name_once(service):
    name = unique("samples")
    first = service.upload("a\n", "lines", name=name)
    job = service.submit({"kind": "regular-grammar", "input": {"dataset": name}})
    assert service.upload("b\n", "lines", name=name)["version"] == 2
    job = service.job(job, wait=30)
    assert (job["dataset"], service.labels(job["model"], ["a", "b"])) == (
        first["id"],
        [True, False],
    )


def test_predicting_a_dataset(service):
    name = unique("model")
    model = service.run(exactly("ab", save_as=name))["model"]
    dataset = service.upload("id,text\nx,ab\ny,b\n", "csv")
    job = service.run(
        {"kind": "predict", "input": {"dataset": dataset["id"]}, "options": {"model": name}}
    )
    assert job["applied_model"] == model
    assert job["result"]["predictions"] == [{"id": "x", "label": True}, {"id": "y", "label": False}]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"2 2\n1 1 0\n0 2 1\n", "Line 3"),
        (gzip.compress(b"1 2\n" + b"1 1 0\n" * 99999)[:-20], "cut short"),
        (random.Random(0).randbytes(500), "does not look like text"),
    ],
    ids=["miscounted", "cut", "binary"],
)
def test_a_wrong_dataset_fails_its_job_with_the_cause(service, content, words):
    request = {
        "kind": "regular-grammar",
        "input": {"dataset": service.upload(content, "abbadingo")["id"]},
    }
    (error,) = service.submit(request, wait=30)["error"]["errors"]
    assert error["pointer"] == "/input/dataset"
    assert words in error["detail"]


def test_wrong_uploads(service):
    assert pointers(service.http.post("/v1/datasets", content="a")) == ["/query/format"]
    assert pointers(service.http.post("/v1/datasets?format=lines&name=../x", content="a")) == [
        "/query/name"
    ]
    assert "empty" in problem(service.http.post("/v1/datasets?format=lines"), 422)["detail"]
