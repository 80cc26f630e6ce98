"""Running the stochastic-automaton kind in this process."""

import msgspec
from hypothesis import strategies as st

from algorithms.context import Context
from algorithms.files import File
from algorithms.kind import Request
from algorithms.stochastic.declaration import STOCHASTIC_AUTOMATON as KIND
from tests.algorithms.learning import samples


def read(source, **options):
    if not isinstance(source, File):
        source = KIND.input.parse(msgspec.json.encode(source))
    return KIND.read(Request(source, KIND.options.checked(options)))


def learn(given, context=None, **options):
    """From a list of samples, or a mapping of samples to weights."""
    source = {"samples": list(given)}
    if isinstance(given, dict):
        source["weights"] = list(given.values())
    return KIND.run(read(source, **options), KIND.options.checked(options), context or Context())


def predict(model, items):
    return model.predict(list(items), None, {"explain": True})


def counted_samples(most=10):
    return st.sampled_from(["a", "ab", "abc", "abcdefghi"]).flatmap(
        lambda alphabet: st.dictionaries(
            samples(alphabet), st.integers(1, 3) | st.integers(1, 200), min_size=1, max_size=most
        )
    )
