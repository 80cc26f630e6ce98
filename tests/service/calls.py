"""Requests and assertions that the HTTP tests share."""

import uuid


def grammar_job(positive, negative=(), options=None, **more):
    samples = {"positive": list(positive), "negative": list(negative)}
    return {"kind": "regular-grammar", "input": samples, "options": options or {}, **more}


def exactly(*words, **more):
    """A job whose model accepts just these words."""
    return grammar_job(words, options={"method": "derivative"}, **more)


def unique(prefix):
    return f"{prefix}-{uuid.uuid4().hex[:8]}"


def problem(reply, status):
    """The problem document of a reply that must have this status."""
    assert reply.status_code == status, reply.text
    assert reply.headers["Content-Type"] == "application/problem+json"
    document = reply.json()
    assert document["status"] == status
    assert document["title"]
    assert document["detail"]
    assert ("errors" in document) == (status == 422)
    return document


def pointers(reply):
    return [error["pointer"] for error in problem(reply, 422)["errors"]]


def blobs(service):
    return {path for path in (service.folder / "blobs").rglob("*") if path.is_file()}
