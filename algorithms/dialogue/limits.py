"""The sizes past which a dialogue refuses, so that a step stays something to wait for."""

from algorithms.errors import LimitError

MOST_ALPHABET = 1000
MOST_TOKEN_LENGTH = 200
MOST_SAMPLE_LENGTH = 1000
MOST_SAMPLES = 50_000
MOST_TOKENS = 500_000  # in all the samples
MOST_STATES = 1000
MOST_TRANSITIONS = 50_000
MOST_BATCH = 1000


def require_within(most: int, count: int, what: str, pointer: str = "") -> None:
    if count > most:
        raise LimitError(f"A dialogue takes up to {most:,} {what}, and this needs more.", pointer)
