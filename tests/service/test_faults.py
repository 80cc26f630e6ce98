"""Real processes stall, swell, crash and are killed."""

import contextlib
import gzip
import json
import signal
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
import redis

from benchmarks.live_service import LiveService, eventually
from tests.conftest import ROOT
from tests.service.calls import blobs, exactly, problem

SETTINGS = {
    "plugins": "tests.faulty_kinds",
    "workers": 1,
    "lease_seconds": 2,
    "job_memory_mb": 500,
    "call_seconds": 3,
    "max_dataset_mb": 1,
    "environment": {"PYTHONPATH": str(ROOT)},
}


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with LiveService(tmp_path_factory.mktemp("faults"), **SETTINGS) as live:
        yield live


@pytest.fixture
def diary(tmp_path):
    (tmp_path / "diary").touch()
    return tmp_path / "diary"


def fault(action, diary=None, seconds=0, **more):
    given = {"action": action, "seconds": seconds} | ({"diary": str(diary)} if diary else {})
    return {"kind": "fault", "input": given, **more}


def child_at_work(diary):
    return psutil.Process(int(eventually(lambda: diary.read_text().split())[0]))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def cancel(service, job):
    return service.http.post(f"/v1/jobs/{job['id']}/cancel").json()


@contextlib.contextmanager
def long_lane_blocked(service, diary):
    blocker = service.submit(fault("stall", diary))
    child_at_work(diary)
    try:
        yield
    finally:
        cancel(service, blocker)


def test_cancel_ends_native_code(service, diary):
    job = service.submit(fault("stall", diary))
    child = child_at_work(diary)
    assert cancel(service, job)["status"] == "cancelled"
    eventually(lambda: is_gone(child))
    service.run(fault("succeed"))
    assert cancel(service, job)["status"] == service.job(job)["status"] == "cancelled"


def test_delete_ends_a_running_job(service, diary):
    job = service.submit(fault("stall", diary))
    child = child_at_work(diary)
    service.http.delete(f"/v1/jobs/{job['id']}")
    eventually(lambda: is_gone(child))
    service.run(fault("succeed"))
    problem(service.http.get(f"/v1/jobs/{job['id']}"), 404)


@pytest.mark.parametrize(
    ("action", "timeout", "cause"), [("stall", 0.3, "timeout"), ("swell", 60, "out-of-memory")]
)
def test_limits_end_native_code(service, diary, action, timeout, cause):
    job = service.submit(fault(action, diary, timeout=timeout), wait=60)
    assert (job["status"], job["attempts"]) == ("failed", 1)
    assert job["error"]["type"] == f"urn:rulewright:problem:{cause}"
    assert not psutil.pid_exists(int(diary.read_text()))


def test_a_job_that_kills_its_child_is_tried_three_times(service, diary):
    job = service.submit(fault("crash", diary), wait=60)
    assert (job["status"], job["attempts"], len(diary.read_text().split())) == ("failed", 3, 3)
    assert "SIGSEGV" in job["error"]["detail"]


def test_one_crash_is_survived(service, diary):
    assert service.run(fault("crash once", diary))["attempts"] == 2


def test_a_bug_fails_the_job_and_keeps_the_child(service):
    before = service.run(fault("succeed"))["result"]["pid"]
    error = service.submit(fault("raise"), wait=60)["error"]
    assert error["status"] == 500
    assert "secret" not in error["detail"]
    assert service.run(fault("succeed"))["result"]["pid"] == before


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_worker_killed_in_mid_job_loses_nothing(service, diary, how):
    job = service.submit(fault("stall once", diary))
    behind = [service.submit(exactly(word)) for word in "abc"]
    child = child_at_work(diary)
    child.parent().send_signal(how)
    eventually(lambda: is_gone(child))
    job = service.job(job, wait=60)
    assert (job["status"], job["attempts"]) == ("succeeded", 2)
    assert [service.job(each, wait=60)["status"] for each in behind] == ["succeeded"] * 3


def test_a_worker_that_wakes_late_cannot_overwrite_the_result(service, diary):
    job = service.submit(fault("succeed", diary, seconds=1, timeout=10))
    child = child_at_work(diary)
    worker = child.parent()
    worker.suspend()
    try:
        finished = service.job(job, wait=60)
    finally:
        worker.resume()
    assert (finished["status"], finished["attempts"]) == ("succeeded", 2)
    assert finished["result"]["pid"] != child.pid
    for each in [service.submit(fault("succeed", seconds=0.2, timeout=10)) for _ in range(6)]:
        service.job(each, wait=60)
    assert service.job(job) == finished


def test_a_job_longer_than_its_lease_reports_progress_and_runs_once(service):
    job = service.submit(fault("succeed", seconds=3))
    with service.http.stream("GET", f"/v1/jobs/{job['id']}/events") as stream:
        assert stream.headers["Content-Type"].startswith("text/event-stream")
        events = [json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:")]
    fractions = [
        each["progress"]["fraction"] for each in events if (each["progress"] or {}).get("fraction")
    ]
    assert len(fractions) > 3
    assert fractions == sorted(fractions)
    assert (events[-1]["attempts"], events[-1]["result"] is None) == (1, False)


def test_short_jobs_and_predictions_pass_a_long_search(service, diary):
    with long_lane_blocked(service, diary):
        waiting = service.submit(exactly("b"), wait=0.2)
        model = service.run(exactly("a", timeout=10))["model"]
        assert service.labels(model, ["a"] * 50_000) == [True] * 50_000
        service.run({"kind": "predict", "input": {"items": ["a"]}, "options": {"model": model}})
        assert service.job(waiting)["status"] == "queued"
        assert cancel(service, waiting)["attempts"] == 0


def test_a_costly_prediction_stalls_no_one_and_meets_its_deadline(service):
    tangle = [
        {"lhs": f"N{a}", "rhs": [{"terminal": token}, f"N{b}"]}
        for a in range(600)
        for token in "ab"
        for b in ([a + 1] if a else [0, 1][: 1 + (token == "a")])
    ]
    saved = {"grammar": {"start": "N0", "rules": tangle}, "splitter": {"tokens": "characters"}}
    document = {"format_version": 1, "kind": "regular-grammar", "model": saved}
    costly = service.http.post("/v1/models", json=document).json()["id"]
    cheap = service.run(exactly("a"))["model"]
    text = bin(7**1_000_000)[2:].translate(str.maketrans("01", "ab"))
    with ThreadPoolExecutor(1) as threads:
        slow = threads.submit(
            service.http.post, f"/v1/models/{costly}/predict", json={"items": [text]}
        )
        eventually(lambda: any(each.cpu_percent(0.1) > 30 for each in service.processes("cold")))
        assert service.labels(cheap, ["a"]) == [True]
        assert service.labels(cheap, ["a"] * 5000) == [True] * 5000
        assert not slow.done()
        assert problem(slow.result(), 422)["type"].endswith(":timeout")


def test_jobs_that_rq_dropped_are_put_back(service, diary):
    connection = redis.Redis(unix_socket_path=str((service.folder / "redis.sock").resolve()))
    with long_lane_blocked(service, diary):
        jobs = [service.submit(exactly(word)) for word in "ab"]
        connection.delete("rq:queue:long.default")
        eventually(lambda: connection.llen("rq:queue:long.default") == 2)
    assert [service.job(job, wait=60)["status"] for job in jobs] == ["succeeded"] * 2


def test_a_dataset_deleted_under_a_queued_job_fails_it_clearly(service, diary):
    dataset = service.upload("a\n", "lines")["id"]
    with long_lane_blocked(service, diary):
        job = service.submit({"kind": "regular-grammar", "input": {"dataset": dataset}})
        service.http.delete(f"/v1/datasets/{dataset}")
    assert dataset in service.job(job, wait=60)["error"]["detail"]


def test_datasets_past_the_limit(service):
    before = blobs(service)
    problem(service.http.post("/v1/datasets?format=lines", content=iter([b"a\n" * 600_000])), 413)
    assert not blobs(service) - before
    bomb = service.upload(gzip.compress(b"a\n" * 600_000), "lines")["id"]
    job = service.submit({"kind": "regular-grammar", "input": {"dataset": bomb}}, wait=60)
    assert "over the limit of 1 MB" in job["error"]["detail"]


@pytest.mark.parametrize("words", [("redis-server",), ("service", "api")], ids=["redis", "api"])
def test_a_killed_part_comes_back_and_loses_nothing(service, diary, words):
    jobs = [service.submit(fault("succeed", diary, seconds=0.5)), service.submit(exactly("a"))]
    child_at_work(diary)
    for process in service.processes(*words):
        process.kill()

    def status(job):
        with contextlib.suppress(httpx.TransportError):
            return service.job(job, wait=5)["status"]

    eventually(lambda: [status(job) for job in jobs] == ["succeeded"] * 2, 60, 0.1)


def test_without_redis_the_api_says_503(service):
    (server,) = service.processes("redis-server")
    server.suspend()
    try:
        reply = service.http.get("/readyz")
        assert service.http.get("/healthz").is_success
    finally:
        server.resume()
    assert problem(reply, 503)["type"].endswith(":unavailable")
    assert "Retry-After" in reply.headers
