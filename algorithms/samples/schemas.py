"""The input and the options of every kind that reads samples."""

from typing import get_args

from marshmallow import fields, validate

from algorithms.files import TextOptions
from algorithms.samples.tokens import Sample, Unit
from algorithms.schema import Bulk, Schema, about


class LabelledSamples(Schema):
    positive = Bulk(
        list[Sample],
        required=True,
        metadata=about("Samples in the language: each a string, or a list of tokens."),
    )
    negative = Bulk(list[Sample], metadata=about("Samples outside the language."))


class SampleFileOptions(TextOptions):
    sample_column = fields.String(
        validate=validate.Length(min=1),
        metadata=about("The CSV column or JSON Lines field that holds the samples."),
    )


class SampleOptions(SampleFileOptions):
    tokens = fields.String(
        validate=validate.OneOf(get_args(Unit)),
        metadata=about("How strings are split into tokens. By default it is inferred."),
    )
    label_column = fields.String(
        validate=validate.Length(min=1),
        metadata=about("The CSV column or JSON Lines field that holds the labels."),
    )
    positive_label = fields.String(
        validate=validate.Length(min=1),
        metadata=about("The label of positive samples in a file; any other is negative."),
    )
