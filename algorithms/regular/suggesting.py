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

# Only so many choices, from among so many items, are made to differ: each may cost a pass.
MOST_VARIED, SHORTLIST = 100, 1000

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

    alike: Counter[Hashable] = Counter()
    ranked = []
    for sample, index in sorted(samples.items(), key=lambda pair: len(pair[0])):
        alike[known[index]] += 1
        ranked.append((-score(index) / alike[known[index]], len(sample), index))
    ranked.sort()
    # Scores only fall, so one that is still on top when brought up to date is the best.
    queue, chosen = ranked[:SHORTLIST], list[tuple[float, int, int]]()
    while queue and len(chosen) < min(count, MOST_VARIED):
        stale, length, index = heapq.heappop(queue)
        present = max(stale, -score(index)), length, index
        if queue and present > queue[0]:
            heapq.heappush(queue, present)
            continue
        chosen.append(present)
        taken.update([known[index][0], *known[index][1]])
    last = chosen[-1][0] if chosen else 0
    chosen += [
        (max(last, each[0]), *each[1:])
        for each in (sorted(queue) + ranked[SHORTLIST:])[: count - len(chosen)]
    ]
    return [{"index": index, "score": round(-negated, 6)} for negated, _, index in chosen]


def _steps(recogniser: Recogniser, sample: Tokens) -> tuple[Step, ...]:
    """The distinct steps, up to where it falls off. Of several nonterminals, the first."""
    states = recogniser.trace(sample)
    steps = (
        (recogniser.names[min(state.members - {END})], token)
        for state, token in zip(states, [*sample, STOP], strict=False)
        if state.members != {END}
    )
    return tuple(dict.fromkeys(steps))
