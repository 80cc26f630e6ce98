"""The store's promises, on a real Redis with no workers."""

import io
import subprocess

import pytest
import rq
import rq.suspension
from rq.serializers import JSONSerializer

from benchmarks.live_service import eventually
from service.private_redis import private_redis
from workers.lanes import LANES
from workers.problems import ProblemError
from workers.scheduler import do_chores
from workers.settings import Settings
from workers.store.attempts import MOST_LAPSES
from workers.store.database import new_id
from workers.store.jobs import Idempotency, JobSpec, spec_of
from workers.store.store import Store

LARGE = b'"' + b"x" * 40_000 + b'"'


@pytest.fixture
def store(tmp_path):
    settings = Settings(data=str(tmp_path), lease_seconds=0.001, job_retention_seconds=0.001)
    with private_redis(settings) as redis, subprocess.Popen(redis.command) as server:
        try:
            eventually(settings.redis_socket.exists)
            yield Store(settings)
        finally:
            server.kill()


def submit(store, tenant, lane="long", request=b"{}", idempotency=None):
    fields = store.values.put(tenant, "request", request)
    return store.jobs(tenant).submit(new_id("job"), JobSpec("any", 1), lane, fields, idempotency)[
        "id"
    ]


def blob_count(store):
    return sum(path.is_file() for path in store.blobs.folder.rglob("*"))


def test_tenants_take_turns(store):
    a, b = [submit(store, "a") for _ in range(4)], [submit(store, "b") for _ in range(2)]
    claimed = [store.attempts.claim(LANES).id for _ in range(6)]
    assert claimed == [a[0], b[0], a[1], b[1], a[2], a[3]]
    assert store.attempts.claim(LANES) is None


def test_a_worker_takes_only_its_lanes(store):
    submit(store, "a")
    short = submit(store, "a", "short")
    assert store.attempts.claim(["short"]).id == short
    assert store.attempts.claim(["short", "predict"]) is None


def test_tenants_see_only_their_own(store):
    key = Idempotency("key", "fingerprint")
    job = submit(store, "a", idempotency=key)
    model = store.models("a").add({}, {"content": "{}"}, "name")
    assert submit(store, "b", idempotency=key) != job
    for action, reference in [
        (store.jobs("b").get, job),
        (store.jobs("b").cancel, job),
        (store.jobs("b").delete, job),
        (store.models("b").get, model.id),
        (store.models("b").get, "name"),
        (store.models("b").versions, model.id),
    ]:
        with pytest.raises(ProblemError, match="There is no"):
            action(reference)
    assert store.models("b").page(10, None) == ([], None)


def test_everything_has_a_tenant_and_a_format_version(store):
    job = submit(store, "a", request=LARGE)
    dataset = store.datasets("a").add(
        {}, store.values.put_file("a", "content", io.BytesIO(b"x")), None
    )
    redis = store.database.redis
    for key in (f"rw:job:{job}", f"rw:dataset:{dataset.id}"):
        assert redis.hmget(key, "tenant", "format_version") == [b"a", b"1"]
    assert len(list((store.blobs.folder / "v1" / "a").iterdir())) == 2
    redis.hset(f"rw:job:{job}", "format_version", 2)
    with pytest.raises(ProblemError, match="later release"):
        spec_of(store.jobs("a").get(job))


def test_rq_can_read_and_suspend_the_queues(store):
    job, redis = submit(store, "a"), store.database.redis
    (queue,) = rq.Queue.all(redis, serializer=JSONSerializer)
    assert (queue.name, [each.id for each in queue.jobs]) == ("long.a", [job])
    rq.suspension.suspend(redis)
    assert store.attempts.claim(LANES) is None
    rq.suspension.resume(redis)
    queue.empty()
    assert store.attempts.claim(LANES).id == job


def test_only_the_present_attempt_can_finish(store):
    job, attempts = submit(store, "a"), store.attempts
    late = attempts.claim(LANES)
    eventually(attempts.reap)
    present = attempts.claim(LANES)
    model = store.models("a").draft({}, store.values.put("a", "content", LARGE))
    assert not attempts.tend(late, None)
    assert not attempts.succeed(late, store.values.put("a", "result", LARGE), model, "name")
    assert store.models("a").page(10, None) == ([], None)
    result = store.values.put("a", "result", LARGE)
    assert attempts.succeed(present, result, None, None)
    assert not attempts.succeed(present, result, None, None)  # a retry whose first reply was lost
    store.values.sweep()
    assert blob_count(store) == 1
    assert store.jobs("a").get(job)["result_blob"] == result["result_blob"]


def test_a_job_that_keeps_losing_its_worker_fails(store):
    job = submit(store, "a")
    for _ in range(MOST_LAPSES):
        assert store.attempts.claim(LANES).id == job
        eventually(store.attempts.reap)
    assert "worker was lost" in store.jobs("a").get(job)["error"]


def test_expired_jobs_leave_nothing(store):
    submit(store, "a", request=LARGE, idempotency=Idempotency("key", "fingerprint"))
    store.jobs("a").cancel(submit(store, "a", request=LARGE))
    result = store.values.put("a", "result", LARGE)
    store.attempts.succeed(store.attempts.claim(LANES), result, None, None)
    eventually(lambda: do_chores(store) or not store.database.redis.keys("rw:[^b]*"))
    assert blob_count(store) == 0
    assert store.database.redis.keys("rq:*") == [b"rq:queues"]


def test_a_dialogue_keeps_to_its_tenant_and_its_revision(store):
    ours, theirs = store.dialogues("a"), store.dialogues("b")
    first = ours.add(store.values.put("a", "state", LARGE), None)
    assert theirs.page(10, None) == ([], None)
    assert theirs.revise(first, {"state": "1"}) is None
    with pytest.raises(ProblemError, match="no dialogue"):
        theirs.delete(first["id"])
    assert ours.revise(first, {"state": "2"})["revision"] == "2"
    assert ours.revise(first, store.values.put("a", "state", LARGE)) is None
    assert ours.read(first["id"], "state")[1] == b"2"
    store.values.sweep()
    assert blob_count(store) == 0
