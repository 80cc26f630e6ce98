"""Running the regular-grammar kind in this process."""

import statistics

import msgspec
from hypothesis import strategies as st

from algorithms.context import Context
from algorithms.files import File
from algorithms.kind import Request
from algorithms.regular.declaration import REGULAR_GRAMMAR as KIND


def read(source, **options):
    if not isinstance(source, File):
        source = KIND.input.parse(msgspec.json.encode(source))
    return KIND.read(Request(source, KIND.options.checked(options)))


def learn(positive, negative=(), context=None, **options):
    samples = read({"positive": list(positive), "negative": list(negative)}, **options)
    return KIND.run(samples, KIND.options.checked(options), context or Context(budget=30))


def labels(model, items):
    return [each["label"] for each in model.predict(list(items), None, {"explain": False})]


def accuracy(model, labelled):
    guesses = labels(model, [text for text, _ in labelled])
    return statistics.mean(
        guess == truth for guess, (_, truth) in zip(guesses, labelled, strict=True)
    )


def samples(alphabet, longest=5):
    return st.lists(st.sampled_from(alphabet), max_size=longest).map(tuple)


@st.composite
def problems(draw, alphabets=("a", "ab", "abc", "abcdefghi"), most=12):
    """An alphabet, and disjoint positive and negative samples over it."""
    alphabet = draw(st.sampled_from(alphabets))
    drawn = draw(st.lists(samples(alphabet), min_size=1, max_size=most, unique=True))
    cut = draw(st.integers(1, len(drawn)))
    return alphabet, drawn[:cut], drawn[cut:]
