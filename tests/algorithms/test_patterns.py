"""Without negative samples, codes get the pattern that a person would write."""

import datetime
import random
import re
import string
import uuid

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.algorithms.learning import labels, learn


def digits(rng, count):
    return "".join(rng.choices(string.digits, k=count))


def word(rng, least, most):
    return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(least, most)))


def day(rng):
    return datetime.date(2015, 1, 1) + datetime.timedelta(rng.randrange(3000))


CODES = {
    "ORD-[0-9]{6}": lambda rng: f"ORD-{digits(rng, 6)}",
    "(?:ORD|INV)-[0-9]{5}": lambda rng: f"{rng.choice(['ORD', 'INV'])}-{digits(rng, 5)}",
    "[0-9]{4}-[0-9]{2}-[0-9]{2}": lambda rng: day(rng).isoformat(),
    "[0-9]{2}/[0-9]{2}/[0-9]{4} [0-9]{2}h": lambda rng: f"{day(rng):%d/%m/%Y} {digits(rng, 2)}h",
    "[A-Z]{2}[0-9]{2}[A-Z]{3}": lambda rng: (
        word(rng, 2, 2) + digits(rng, 2) + word(rng, 3, 3)
    ).upper(),
    r"\$[0-9]{1,3}\.[0-9]{2}": lambda rng: f"${rng.randrange(1000)}.{digits(rng, 2)}",
    r"[a-z]+@[a-z]+\.(?:org|com)": lambda rng: (
        f"{word(rng, 2, 12)}@{word(rng, 2, 12)}.{rng.choice(['org', 'com'])}"
    ),
    "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}": lambda rng: str(
        uuid.UUID(int=rng.getrandbits(128))
    ),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("pattern", CODES)
def test_fifty_codes_give_their_pattern(pattern, seed):
    rng = random.Random(seed)
    result = learn([CODES[pattern](rng) for _ in range(50)]).result
    assert result["regex"] == f"^{pattern}$"
    assert result["trust"]["level"] == "medium"


def test_the_text_has_classes_and_the_grammar_has_their_members():
    rng = random.Random(0)
    result = learn([f"A{digits(rng, 2)}" for _ in range(40)]).result
    assert result["text"] == "N1 -> A N2\nN2 -> [0-9] N3\nN3 -> [0-9]\n"
    assert len(result["grammar"].rules) == 21


def test_a_few_negatives_do_not_spoil_the_pattern():
    rng = random.Random(0)
    result = learn([f"ORD-{digits(rng, 6)}" for _ in range(50)], ["", "hello", "ORD-12"]).result
    assert result["regex"] == "^ORD-[0-9]{6}$"


def test_a_pattern_that_a_negative_sample_forbids_is_not_taken():
    rng = random.Random(0)
    result, model = learn([f"X{rng.randrange(100, 500)}" for _ in range(50)], ["X999"])
    assert result["consistent"]
    assert labels(model, ["X999"]) == [False]


@settings(max_examples=40)
@given(st.lists(st.text("019aZé- [²", max_size=8), min_size=1, max_size=12))
def test_any_strings_get_a_grammar_and_an_expression_that_fit_them(texts):
    pattern = learn(texts, tokens="characters").model.regex()
    assert all(re.fullmatch(pattern, text) for text in texts)
