"""Submitting, finding and removing jobs."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from benchmarks.live_service import eventually
from tests.service.calls import blobs, exactly, grammar_job, pointers, problem, unique

LARGE = exactly(*(f"{number**3:x}" for number in range(5000)))


def test_submit_then_poll(service):
    reply = service.http.post("/v1/jobs", json=exactly("ab"))
    assert (reply.status_code, reply.json()["status"], reply.json()["result"]) == (
        202,
        "queued",
        None,
    )
    location = reply.headers["Location"]
    job = service.http.get(location, headers={"Prefer": "respond-async, wait=30"}).json()
    assert job["status"] == "succeeded"
    assert job["created_at"] <= job["started_at"] <= job["finished_at"] < job["expires_at"]
    assert min(job["seconds"], job["read_seconds"]) > 0
    assert service.http.get(f"{location}/result").json() == job["result"]
    problem(service.http.post(f"{location}/cancel"), 409)


def test_waiting_gives_200(service):
    reply = service.http.post("/v1/jobs", json=exactly("ab"), headers={"Prefer": "wait=30"})
    assert (reply.status_code, reply.json()["status"]) == (200, "succeeded")


def test_a_failed_job_carries_a_problem(service):
    job = service.submit(grammar_job(["ab"], options={"partition": [["U7"]]}), wait=30)
    assert (job["status"], job["model"], job["error"]["status"]) == ("failed", None, 422)
    assert job["error"]["errors"][0]["pointer"] == "/options/partition/0/0"
    assert "U7" in problem(service.http.get(f"/v1/jobs/{job['id']}/result"), 409)["detail"]


def test_one_key_makes_one_job(service):
    key, request = {"Idempotency-Key": unique("key")}, exactly("ab", tags=[tag := unique("tag")])
    with ThreadPoolExecutor(8) as threads:
        replies = threads.map(
            lambda _: service.http.post("/v1/jobs", json=request, headers=key), range(8)
        )
        (job_id,) = {reply.json()["id"] for reply in replies}
    reordered = json.dumps(dict(reversed(request.items())), indent=2)
    assert service.http.post("/v1/jobs", content=reordered, headers=key).json()["id"] == job_id
    assert len(service.http.get("/v1/jobs", params={"tag": tag}).json()["jobs"]) == 1
    other = service.http.post("/v1/jobs", json=exactly("ba"), headers=key)
    assert pointers(other) == ["/headers/Idempotency-Key"]


def test_a_repeat_works_after_its_dataset_is_gone(service):
    dataset, key = service.upload("ab\n", "lines"), {"Idempotency-Key": unique("key")}
    request = {"kind": "regular-grammar", "input": {"dataset": dataset["id"]}}
    job = service.job(service.http.post("/v1/jobs", json=request, headers=key).json(), wait=30)
    service.http.delete(f"/v1/datasets/{dataset['id']}")
    assert service.http.post("/v1/jobs", json=request, headers=key).json() == job


def test_the_list_is_paged_and_filtered(service):
    tag = unique("étiquette &")
    good = [service.run(exactly("a", tags=[tag]))["id"] for _ in range(5)]
    bad = service.submit(grammar_job(["a"], options={"partition": [["U7"]]}, tags=[tag]), wait=30)

    def listed(**query):
        page = service.http.get("/v1/jobs", params={"limit": 2, "tag": tag, **query}).json()
        assert all("result" not in job for job in page["jobs"])
        rest = listed(**{**query, "cursor": page["next"]}) if page["next"] else []
        return [job["id"] for job in page["jobs"]] + rest

    assert listed() == [bad["id"], *good[::-1]]
    assert listed(status="succeeded", kind="regular-grammar") == good[::-1]
    assert listed(status="failed") == [bad["id"]]
    assert listed(kind="predict") == []
    assert pointers(service.http.get("/v1/jobs?status=done")) == ["/query/status"]
    assert pointers(service.http.get("/v1/jobs?colour=red")) == ["/query/colour"]


def test_large_values_are_blobs_that_go_with_their_records(service):
    before, job = blobs(service), service.run(LARGE)
    assert len(job["result"]["grammar"]["rules"]) > 5000
    eventually(lambda: len(blobs(service) - before) == 2)  # the input's has gone already
    assert service.http.delete(f"/v1/jobs/{job['id']}").status_code == 204
    problem(service.http.get(f"/v1/jobs/{job['id']}"), 404)
    eventually(lambda: len(blobs(service) - before) == 1)
    assert service.labels(job["model"], ["1b", "1c"]) == [True, False]
    service.http.delete(f"/v1/models/{job['model']}")
    eventually(lambda: not blobs(service) - before)


def test_a_large_request_is_validated_too(service):
    request = grammar_job(["abcdefgh"] * 100_000 + [None])
    assert pointers(service.http.post("/v1/jobs", json=request)) == ["/input/positive/100000"]


def test_keep_model_false_saves_none(service):
    assert service.run(grammar_job(["a"], options={"keep_model": False}))["model"] is None


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"kind": "astrology"}, "/kind"),
        ({"colour": "red"}, "/colour"),
        ({"timeout": "5"}, "/timeout"),
        ({"timeout": 0}, "/timeout"),
        ({"options": {"k": 1.9}}, "/options/k"),
        ({"options": {"k": True}}, "/options/k"),
        ({"options": {"keep_model": "no"}}, "/options/keep_model"),
        ({"options": {"encoding": "hex"}}, "/options/encoding"),
        ({"input": {"positive": []}}, "/input"),
        ({"input": {"positive": [["a", 1.5]]}}, "/input/positive/0/1"),
        ({"input": {"dataset": "nowhere"}}, "/input/dataset"),
        ({"input": {"format": "abbadingo", "text": "1 2\n1 3 0"}}, "/input/text"),
        ({"save_as": "a/b"}, "/save_as"),
        ({"save_as": "name\n"}, "/save_as"),
        ({"save_as": "a", "options": {"keep_model": False}}, "/save_as"),
        ({"promote_if": {"consistent": True}}, "/promote_if"),
        ({"save_as": "a", "promote_if": {"text": 1}}, "/promote_if"),
    ],
)
def test_a_wrong_request_is_pointed_at(service, change, pointer):
    assert pointers(service.http.post("/v1/jobs", json=exactly("a") | change)) == [pointer]


def test_a_sample_in_both_sets_is_named(service):
    reply = service.http.post("/v1/jobs", json=grammar_job(["a", "abba"], ["b", list("abba")]))
    assert pointers(reply) == ["/input/negative/1"]
    assert '["a", "b", "b", "a"] is both positive and negative' in reply.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"", b"kind=x", b'{"kind": "\xff"}', b'{"kind": "\\ud800"}', b'{"tags":' + b"[" * 99999],
)
def test_a_body_that_is_not_json(service, body):
    problem(service.http.post("/v1/jobs", content=body), 400)


def test_json_as_windows_saves_it(service):
    body = json.dumps(exactly("é"), ensure_ascii=False).encode("utf-8-sig")
    assert service.http.post("/v1/jobs", content=body).status_code == 202


def test_plain_http_errors_are_problems(service):
    problem(service.http.get("/v1/nowhere"), 404)
    problem(service.http.post("/v1/jobs", files={"file": b"{}"}), 415)
    reply = service.http.patch("/v1/jobs")
    problem(reply, 405)
    assert "POST" in reply.headers["Allow"]


def test_other_sites_are_refused(service):
    problem(service.http.get("/v1/jobs", headers={"Host": "rebound.example"}), 403)
    problem(service.http.get("/v1/jobs", headers={"Origin": "https://site.example"}), 403)
    assert service.http.get("/v1/jobs", headers={"Origin": service.url}).is_success


def raw_status(service, head, body):
    address = urlsplit(service.url)
    with socket.create_connection((address.hostname, address.port), timeout=10) as connection:
        connection.sendall(f"{head}\r\nHost: localhost\r\n\r\n{body}".encode())
        connection.shutdown(socket.SHUT_WR)
        return int(connection.recv(100).split()[1])


def test_a_body_over_the_limit_is_refused_before_it_is_sent(service):
    assert raw_status(service, "POST /v1/jobs HTTP/1.1\r\nContent-Length: 999999999", "") == 413


@pytest.mark.parametrize(
    ("header", "body"),
    [("Content-Length: 99", "ab\n"), ("Transfer-Encoding: chunked", "3\r\nab\n\r\n")],
)
def test_an_upload_that_is_cut_short_is_not_stored(service, header, body):
    name = unique("cut")
    head = f"POST /v1/datasets?format=lines&name={name} HTTP/1.1\r\n{header}"
    assert raw_status(service, head, body) == 400
    problem(service.http.get(f"/v1/datasets/{name}"), 404)
