"""The shapes of the API that are the same for every kind."""

from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from marshmallow import fields, validate

from algorithms.schema import Bulk, Schema, about, between, given
from workers.store.catalog import NAME_PATTERN, REFERENCE_PATTERN
from workers.store.jobs import STATUSES

Time = Annotated[datetime, msgspec.Meta(tz=True)]


def listed(schema: type[Schema]) -> fields.Field[Any]:
    return fields.List(fields.Nested(schema), required=True)


class FieldError(Schema):
    pointer = given(str, "A JSON pointer into the body, or /query/NAME, or /headers/NAME.")
    detail = given(str, "What is wrong there.")


class Problem(Schema):
    type = given(str, "`urn:rulewright:problem:NAME`, or `about:blank` for a plain HTTP error.")
    title = given(str, "The same for every problem of this type.")
    status = given(int, "The HTTP status.")
    detail = given(str, "The cause.")
    errors = fields.List(fields.Nested(FieldError), metadata=about("With status 422."))


class PageQuery(Schema):
    limit = fields.Integer(load_default=50, validate=between(1, 1000))
    cursor = fields.String(metadata=about("The `next` of the page before."))


class Page(Schema):
    next = given(str | None, "The `cursor` for the next page, or null on the last.")


class JobsQuery(PageQuery):
    status = fields.String(validate=validate.OneOf(STATUSES))
    kind = fields.String()
    tag = fields.String()


class JobSummary(Schema):
    id = given(str, "The job's id.")
    kind = given(str, "The job's kind.")
    status = fields.String(required=True, validate=validate.OneOf(STATUSES))
    progress = given(
        dict[str, Any] | None,
        "The `stage`, the `fraction` of it that is done (null if unknown), and its own figures.",
    )
    model = given(str | None, "The id of the model that the job made.")
    saved_as = given(str | None, "`name@version`, if the model took the name in `save_as`.")
    error = fields.Nested(Problem, required=True, allow_none=True)
    seconds = given(float | None, "The time spent computing.")
    read_seconds = given(float | None, "The time spent reading the input before that.")
    attempts = given(int, "How many times a worker has started the job.")
    timeout = given(float, "In seconds.")
    options = given(dict[str, Any] | None, "As they were given; null if longer than 1 KB.")
    tags = given(list[str], "As they were given.")
    save_as = given(str | None, "As it was given.")
    dataset = given(str | None, "The id of the dataset that the job reads.")
    applied_model = given(str | None, "The id of the stored model that the job applies.")
    created_at = given(Time, "When the job was accepted.")
    started_at = given(Time | None, "When its last attempt began.")
    finished_at = given(Time | None, "When it ended.")
    expires_at = given(Time | None, "When it will be removed.")


class JobPage(Page):
    jobs = listed(JobSummary)


class Named(Schema):
    id = given(str, "It never changes, and always means the same content.")
    name = given(str | None, "The name that was asked for, or else its first.")
    version = given(int | None, "Its version under that name.")
    names = given(list[str], "Every `name@version` that means it.")
    size = given(int, "In bytes.")
    created_at = given(Time, "When it was stored.")


class Model(Named):
    kind = given(str, "The kind of model.")
    job = given(str | None, "The job that made it; null if none did.")
    dialogue = Bulk(str, metadata=about("The dialogue that ended in it, if one did."))
    summary = given(dict[str, Any], "A few figures, which depend on the kind.")
    operations = given(list[str], "What can be posted to it.")
    exports = given(list[str], "The formats in which it can be exported.")


class Preview(Schema):
    gzipped = given(bool, "Whether the file is compressed.")
    encoding = given(str | None, "What its first 16 KB look like; null if they are not text.")
    lines = given(list[str], "Its first ten lines, cut to 200 characters.")


class Dataset(Named):
    format = given(str, "As it was given.")
    sha256 = given(str, "Of the bytes as they came.")
    preview = fields.Nested(Preview, required=True)


class NameQuery(Schema):
    name = fields.String(
        metadata=about("Makes it the next version of this name.", pattern=NAME_PATTERN)
    )


class DeleteQuery(Schema):
    versions = fields.String(
        validate=validate.OneOf(["all"]),
        metadata=about("With a name: delete every version, not only the one that it means."),
    )


class Versions(Schema):
    name = given(str | None, "Null if it has no name, and so no versions.")
    current = given(int | None, "The version that the name means.")


def pointer_to(what: str) -> type[Schema]:
    target = fields.String(
        required=True, metadata=about("An id, or `name@version`.", pattern=REFERENCE_PATTERN)
    )
    return type(f"{what.title()}Pointer", (Schema,), {what: target})


class KindDescription(Schema):
    name = given(str, "What a job gives as its `kind`.")
    summary = given(str, "What it does.")
    example = given(dict[str, Any], "A whole job request that succeeds.")
    formats = given(list[str], "The file formats that it reads.")
    options = given(list[str], "The names of its options.")
    operations = given(list[str], "What can be posted to its model.")
    exports = given(list[str], "The formats in which its model can be exported.")


class Kinds(Schema):
    kinds = listed(KindDescription)


class Health(Schema):
    status = Bulk(Literal["ok"], required=True)
