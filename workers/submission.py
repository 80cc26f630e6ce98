"""Accepting a job that has been validated."""

import msgspec

from algorithms.errors import InputError
from algorithms.kind import Kind
from algorithms.registry import KINDS
from workers.lanes import lane_for
from workers.problems import ProblemError
from workers.store.catalog import Catalog, Entry
from workers.store.database import Fields, new_id
from workers.store.jobs import Idempotency, JobSpec
from workers.store.store import Store
from workers.tasks.job_request import check_format


def submit(
    store: Store, tenant: str, spec: JobSpec, body: bytes, idempotency: Idempotency | None
) -> Fields:
    jobs, kind = store.jobs(tenant), KINDS[spec.kind]
    # A repeat is answered first, since what the request names may be gone by now.
    if idempotency and (earlier := jobs.replay(idempotency)):
        return earlier
    if spec.dataset is not None:
        dataset = input_dataset(store.datasets(tenant), kind, spec.dataset)
        spec = msgspec.structs.replace(spec, dataset=dataset.id)
    if spec.applies is not None:
        model = _named(store.models(tenant), spec.applies, str(kind.applies))
        spec = msgspec.structs.replace(spec, applies=model.id)
    request = store.values.put(tenant, "request", body)
    lane = lane_for(kind.applies is not None, spec.timeout)
    return jobs.submit(new_id("job"), spec, lane, request, idempotency)


def input_dataset(datasets: Catalog, kind: Kind, reference: str) -> Entry:
    dataset = _named(datasets, reference, "/input/dataset")
    check_format(kind, dataset.info["format"], "/input/dataset")
    return dataset


def _named(catalog: Catalog, reference: str, pointer: str) -> Entry:
    try:
        return catalog.get(reference)
    except ProblemError as problem:
        raise InputError(str(problem), pointer) from None
