"""Dialogues over HTTP."""

import gzip
import random
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

from benchmarks.dialogue import teach
from benchmarks.live_service import LiveService, eventually
from benchmarks.teacher import TOMITA, Teacher, next_turn
from tests.algorithms.test_dialogue import said, words
from tests.conftest import ROOT
from tests.service.calls import blobs, pointers, problem, unique


def start(service, headers=None, **opening):
    reply = service.http.post("/v1/dialogues", json=opening, headers=headers)
    assert reply.status_code == 201, reply.text
    assert reply.headers["Location"] == path(reply.json())
    return reply.json()


def path(dialogue, rest=""):
    return f"/v1/dialogues/{dialogue['id']}{rest}"


def tell(service, dialogue, **turn):
    return service.http.post(path(dialogue, "/answers"), json=turn)


def accept(service, dialogue, **acceptance):
    return service.http.post(path(dialogue, "/accept"), json=acceptance)


def many_samples():
    """Enough for the state to be a blob."""
    given = random.Random(0).sample(words("01", 13), 2000)
    positive = list(filter(TOMITA[4].accepts, given))
    return {"positive": positive, "negative": sorted(set(given) - set(positive))}


def test_a_dialogue_ends_in_an_ordinary_model(service):
    teacher, name = Teacher(TOMITA[2]), unique("taught")
    shown = teach(service, teacher, {"batch_size": 2})
    assert (shown["status"], shown["model"]) == ("proposing", None)
    assert shown["counts"]["answers"] == teacher.questions
    assert shown["counts"]["counterexamples"] == teacher.counterexamples
    ended = accept(service, shown, save_as=name, revision=shown["revision"]).json()
    assert (ended["status"], ended["saved_as"]) == ("accepted", f"{name}@1")
    model = service.http.get(f"/v1/models/{name}").json()
    assert (model["id"], model["dialogue"]) == (ended["model"], shown["id"])
    assert service.http.get(f"/v1/models/{name}/export?format=text").text == shown["text"]
    assert accept(service, shown, save_as=name).json() == ended
    assert "already accepted" in problem(accept(service, shown, save_as="other"), 409)["detail"]
    problem(tell(service, shown, answers=said(True, "0000000")), 409)
    assert service.http.delete(path(shown)).status_code == 204
    items = words("01", 7)
    assert service.labels(name, items) == list(map(TOMITA[2].accepts, items))


def test_replies_fit_their_schemas(service):
    components = service.http.get("/openapi.json").json()["components"]
    first = start(service, **components["schemas"]["DialogueRequest"]["examples"][0])
    second = tell(service, first, answers=said(True, "") + said(None, "a")).json()
    ended = service.http.post(path(first, "/accept")).json()
    assert (second["status"], ended["status"], ended["questions"]) == ("asking", "accepted", [])
    replies = {
        "Dialogue": [first, second, ended],
        "DialogueAnswers": [service.http.get(path(first, "/answers")).json()],
        "DialoguePage": [service.http.get("/v1/dialogues").json()],
        "Model": [service.http.get(f"/v1/models/{ended['model']}").json()],
    }
    for name, documents in replies.items():
        for document in documents:
            schema = {"$ref": f"#/components/schemas/{name}", "components": components}
            jsonschema.validate(document, schema)


def test_a_model_of_nothing_works(service):
    model = accept(service, start(service, alphabet="ab")).json()["model"]
    assert service.labels(model, ["", "a"]) == [False, False]
    for name in service.http.get(f"/v1/models/{model}").json()["exports"]:
        assert service.http.get(f"/v1/models/{model}/export?format={name}").status_code < 500


def test_samples_come_inline_or_as_a_file_or_a_dataset(service):
    text = "trace,verdict\nopen close,ok\nopen read close,ok\nclose,bad\n"
    dataset = service.upload(gzip.compress(text.encode("utf-16")), "csv")
    options = {"label_column": "verdict", "positive_label": "ok"}
    samples = {"positive": ["open close", "open read close"], "negative": ["close"]}
    inline = start(service, input=samples)
    assert (inline["alphabet"], inline["counts"]["samples"]) == (["close", "open", "read"], 3)
    for source in ({"format": "csv", "text": text}, {"dataset": dataset["id"]}):
        other = start(service, kind="regular-grammar", input=source, options=options)
        assert (other["questions"], other["text"]) == (inline["questions"], inline["text"])


def test_a_repeated_request_does_no_harm(service):
    key = {"Idempotency-Key": unique("key")}
    dialogue = start(service, key, alphabet="ab", batch_size=2)
    assert start(service, key, batch_size=2, alphabet="ab") == dialogue
    other = service.http.post("/v1/dialogues", json={"alphabet": "xy"}, headers=key)
    assert pointers(other) == ["/headers/Idempotency-Key"]
    turn = {"answers": said(True, ""), "revision": 1}
    answered = tell(service, dialogue, **turn).json()
    assert answered["revision"] == 2
    assert tell(service, dialogue, **turn).json() == answered
    stale = tell(service, dialogue, answers=said(True, "a"), revision=1)
    assert "at revision 2" in problem(stale, 409)["detail"]
    problem(accept(service, dialogue, revision=1), 409)
    service.http.delete(path(dialogue))
    assert start(service, key, alphabet="xy")["id"] != dialogue["id"]


def test_concurrent_answers_all_count_and_leave_no_blob_behind(service):
    before = blobs(service)
    dialogue = start(service, input=many_samples())
    assert blobs(service) - before
    samples = ["0" * length for length in range(20, 24)]
    with ThreadPoolExecutor(len(samples)) as threads:
        replies = list(
            threads.map(lambda it: tell(service, dialogue, answers=said(None, it)), samples)
        )
    assert sorted(reply.json()["revision"] for reply in replies) == [2, 3, 4, 5]
    answers = service.http.get(path(dialogue, "/answers")).json()["answers"]
    assert sorted("".join(each["sample"]) for each in answers if each["label"] is None) == samples
    service.http.delete(path(dialogue))
    eventually(lambda: blobs(service) <= before)


def test_dialogues_are_listed_in_pages_until_deleted(service):
    old, middle, new = (start(service, alphabet="a") for _ in range(3))
    page = service.http.get("/v1/dialogues?limit=2").json()
    assert [each["id"] for each in page["dialogues"]] == [new["id"], middle["id"]]
    following = service.http.get("/v1/dialogues", params={"cursor": page["next"]}).json()
    assert following["dialogues"][0].items() <= old.items()
    service.http.delete(path(new))
    assert service.http.get("/v1/dialogues").json()["dialogues"][0]["id"] == middle["id"]
    for gone in (service.http.get(path(new)), tell(service, new), accept(service, new)):
        problem(gone, 404)


def test_dialogues_survive_a_restart(tmp_path):
    teacher = Teacher(TOMITA[6])
    with LiveService(tmp_path, workers=1) as service:
        large, small = start(service, input=many_samples()), start(service, alphabet="01")
        for _ in range(6):
            small = tell(service, small, **next_turn(teacher, small)).json()
    with LiveService(tmp_path, workers=1) as service:
        assert service.http.get(path(small)).json() == small
        while turn := next_turn(teacher, small):
            small = tell(service, small, **turn).json()
        for dialogue, target in ((small, TOMITA[6]), (large, TOMITA[4])):
            model, items = accept(service, dialogue).json()["model"], words("01", 6)
            assert service.labels(model, items) == list(map(target.accepts, items))


@pytest.mark.parametrize(
    ("opening", "pointer"),
    [
        ({}, "/alphabet"),
        ({"alphabet": ["a", ""]}, "/alphabet/1"),
        ({"alphabet": list(range(1001))}, "/alphabet"),
        ({"alphabet": "ab", "batch_size": 0}, "/batch_size"),
        ({"alphabet": "ab", "kind": "predict"}, "/kind"),
        ({"alphabet": "ab", "kind": ["regular-grammar"]}, "/kind"),
        ({"alphabet": "ab", "options": {"method": "edsm"}}, "/options/method"),
        ({"input": None}, "/input"),
        ({"input": {"positive": ["a"], "negative": ["a"]}}, "/input/negative/0"),
        ({"input": {"positive": ["a" * 1001]}}, "/input"),
        ({"input": {"dataset": "absent"}}, "/input/dataset"),
        ({"input": {"format": "abbadingo", "text": "2 2\n1 1 0\n"}}, "/input/text"),
    ],
)
def test_a_bad_opening_is_refused(service, opening, pointer):
    assert pointers(service.http.post("/v1/dialogues", json=opening)) == [pointer]


@pytest.mark.parametrize(
    ("turn", "pointer"),
    [
        ({"answers": said(True, "b", "abc")}, "/answers/1/sample"),
        ({"answers": said("yes", "b")}, "/answers/0/label"),
        ({"answers": [{"sample": "b"}]}, "/answers/0"),
        ({"answers": said(True, "b") + said(False, "b")}, "/answers/1"),
        ({"counterexamples": said(False, "a")}, "/counterexamples/0"),
        ({"counterexamples": said(None, "b")}, "/counterexamples/0/label"),
        ({"corrections": said(True, "b")}, "/corrections/0"),
        ({"answer": []}, "/answer"),
    ],
)
def test_a_bad_turn_changes_nothing(service, turn, pointer):
    dialogue = start(service, alphabet="ab", input={"positive": ["a"]})
    assert pointers(tell(service, dialogue, **turn)) == [pointer]
    assert service.http.get(path(dialogue)).json() == dialogue


def test_a_bad_name_accepts_nothing(service):
    dialogue = start(service, alphabet="ab")
    assert pointers(accept(service, dialogue, save_as="a b")) == ["/save_as"]
    problem(service.http.post(path(dialogue, "/accept"), content="{"), 400)
    assert service.http.get(path(dialogue)).json() == dialogue


def test_the_manual_s_example_runs(service):
    manual = (ROOT / "docs" / "dialogues.md").read_text()
    script = "".join(re.findall(r"```sh\n(.*?)```", manual, re.DOTALL))
    output = subprocess.check_output(["bash", "-ec", script.replace("localhost:8000", service.url)])
    shown = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
    assert shown
    assert all(line in output.decode() for block in shown for line in block.splitlines())
