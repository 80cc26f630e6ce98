"""The input and the options of every kind that reads samples."""

from typing import Annotated, Any, get_args

import msgspec
from marshmallow import ValidationError, fields, validate, validates_schema

from algorithms.files import TextOptions
from algorithms.samples.tokens import Sample, Unit
from algorithms.schema import Bulk, Number, Schema, about, between

MOST_WEIGHT = 1e18
MOST_SAMPLE_SIZE = 1e12  # past it, rounding swamps the evidence of one observation


class LabelledSamples(Schema):
    positive = Bulk(
        list[Sample],
        required=True,
        metadata=about("Samples in the language: each a string, or a list of tokens."),
    )
    negative = Bulk(list[Sample], metadata=about("Samples outside the language."))


class SamplesWithWeights(Schema):
    samples = Bulk(
        Annotated[list[Sample], msgspec.Meta(min_length=1)],
        required=True,
        metadata=about("Each a string, or a list of tokens. Repeats count."),
    )
    weights = Bulk(
        list[Annotated[float, msgspec.Meta(ge=0, le=MOST_WEIGHT)]],
        metadata=about("A count or a probability for each sample. By default each counts once."),
    )

    @validates_schema
    def _one_weight_per_sample(self, data: dict[str, Any], **_: Any) -> None:
        if "weights" in data and len(data["weights"]) != len(data["samples"]):
            message = (
                f"There are {len(data['weights'])} weights for {len(data['samples'])} samples."
            )
            raise ValidationError(message, "weights")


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


class WeightedSampleOptions(SampleOptions):
    weight_column = fields.String(
        validate=validate.Length(min=1),
        metadata=about("The CSV column or JSON Lines field that holds counts or probabilities."),
    )
    sample_size = Number(
        validate=between(1, MOST_SAMPLE_SIZE),
        metadata=about(
            "How many observations the weights stand for. By default they are counts, scaled up "
            "if need be so that the least is 1."
        ),
    )
