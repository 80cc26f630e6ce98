"""Choosing the samples whose labels would teach a regular model most.

A sample scores for splitting the rival grammars, and for taking steps that few samples have taken.
Each choice counts as taken for the later ones, so that a batch does not ask one thing twice.
"""

import heapq
from collections import Counter
from collections.abc import Hashable
from typing import Any

from algorithms.regular.recogniser import END, Recogniser
from algorithms.regular.saved import STOP, Evidence
from algorithms.samples.tokens import Tokens

MOST_VARIED = 200  # choices after these are not made to differ, which would cost a pass each

Step = tuple[str, str]


def suggest(
    recogniser: Recogniser, evidence: Evidence, samples: dict[Tokens, int], count: int
) -> list[dict[str, Any]]:
    """`samples` gives the index of each distinct one."""
    voters = [recogniser, *map(Recogniser, evidence.rivals)]
    taken: Counter[Hashable] = Counter()
    known = {
        index: (tuple(each.after(sample).accepts for each in voters), _steps(recogniser, sample))
        for sample, index in samples.items()
    }

    def score(index: int) -> float:
        votes, steps = known[index]
        split = 2 * min(sum(votes), len(votes) - sum(votes)) / len(votes) / (1 + taken[votes] / 4)
        familiar = 1.0
        for step in steps:
            familiar *= (
                1 - 1 / (2 + evidence.steps.get(step[0], {}).get(step[1], 0) + taken[step]) ** 1.5
            )
        return (split + 1 - familiar) / 2

    # Scores only fall, so one that is still on top when brought up to date is the best.
    queue = [(-score(index), len(sample), index) for sample, index in samples.items()]
    heapq.heapify(queue)
    chosen: list[dict[str, Any]] = []
    while queue and len(chosen) < count:
        stale, length, index = heapq.heappop(queue)
        present = score(index)
        if (
            present < -stale
            and queue
            and present < -queue[0][0] * (1 - 1e-9)
            and len(chosen) < MOST_VARIED
        ):
            heapq.heappush(queue, (-present, length, index))
            continue
        chosen.append({"index": index, "score": round(min(present, -stale), 6)})
        taken.update([known[index][0], *known[index][1]])
    return sorted(chosen, key=lambda each: -each["score"])


def _steps(recogniser: Recogniser, sample: Tokens) -> list[Step]:
    """The distinct steps, up to where it falls off. Of several nonterminals, the first."""
    states = recogniser.trace(sample)
    steps = (
        (recogniser.names[min(state.members - {END})], token)
        for state, token in zip(states, [*sample, STOP], strict=False)
        if state.members != {END}
    )
    return list(dict.fromkeys(steps))
