"""The lanes, which keep quick jobs from waiting behind long searches."""

LANES = ("short", "predict", "long")
SHORT_SECONDS = 10


def lane_for(applies_a_model: bool, timeout: float) -> str:
    if applies_a_model:
        return "predict"
    return "short" if timeout <= SHORT_SECONDS else "long"
