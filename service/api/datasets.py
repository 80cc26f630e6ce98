"""The endpoints of datasets."""

import hashlib
import tempfile
from typing import Any

import flask
from marshmallow import fields, validate

from algorithms.errors import InputError
from algorithms.registry import KINDS
from algorithms.schema import about
from service.api import schemas
from service.api.backend import backend, tenant
from service.api.catalogs import catalog_endpoints, created, describe_entry
from service.api.endpoints import Endpoints, Media, Reply
from service.api.wire import body_chunks
from workers.settings import MEGABYTE
from workers.store.catalog import Catalog, check_name
from workers.tasks.datasets import UPLOAD_HEAD_BYTES, preview_dataset
from workers.tasks.job_request import formats_of

OCTETS = "application/octet-stream"


def _datasets() -> Catalog:
    return backend().store.datasets(tenant())


def dataset_endpoints() -> Endpoints:
    endpoints = Endpoints()
    formats = list(dict.fromkeys(name for kind in KINDS.values() for name in formats_of(kind)))

    class UploadQuery(schemas.NameQuery):
        format = fields.String(
            required=True,
            validate=validate.OneOf(formats),
            metadata=about("`json` is a file that holds a kind's own input."),
        )

    endpoints.add(
        "POST",
        "/v1/datasets",
        "Upload a file as it was saved, gzipped or not",
        query=UploadQuery,
        body=Media([OCTETS]),
        replies={201: Reply("The dataset.", schemas.Dataset)},
    )(upload_dataset)
    endpoints += catalog_endpoints("dataset", _datasets, schemas.Dataset, describe_entry)
    endpoints.add(
        "GET",
        "/v1/datasets/{dataset}/content",
        "Download a dataset",
        replies={200: Reply("The bytes as they came.", Media([OCTETS]))},
    )(download_dataset)
    return endpoints


def upload_dataset(format: str, name: str | None = None) -> flask.Response:
    if name is not None:
        check_name(name, "/query/name")
    settings, values, digest = backend().settings, backend().store.values, hashlib.sha256()
    # In the data folder, since the system's temporary folder may be memory.
    settings.folder.mkdir(0o700, parents=True, exist_ok=True)
    with tempfile.SpooledTemporaryFile(MEGABYTE, dir=str(settings.folder)) as spool:
        for chunk in body_chunks(settings.max_dataset_mb):
            digest.update(chunk)
            spool.write(chunk)
        info: dict[str, Any] = {
            "format": format,
            "size": spool.tell(),
            "sha256": digest.hexdigest(),
        }
        if not info["size"]:
            raise InputError(
                "The body is empty. Send the file as the body (curl --data-binary @FILE)."
            )
        spool.seek(0)
        info["preview"] = backend().pool.call(preview_dataset, spool.read(UPLOAD_HEAD_BYTES))
        spool.seek(0)
        content = values.put_file(tenant(), "content", spool)
    return created("dataset", _datasets().add(info, content, name), describe_entry)


def download_dataset(reference: str) -> flask.Response:
    entry = _datasets().get(reference)
    file = backend().store.blobs.open(str(entry.content.blob))
    response = flask.send_file(file, OCTETS, as_attachment=True, download_name=entry.id)
    response.content_length = entry.info["size"]
    return response
