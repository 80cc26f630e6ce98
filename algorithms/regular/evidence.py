"""What a model keeps of its samples and its rivals, so that it can tell where it is unsure."""

import numpy as np

from algorithms.grammars.grammar import Grammar, Terminal
from algorithms.regular.choosing import Choice
from algorithms.regular.methods import Learner
from algorithms.regular.prefix_tree import NONE, UNLABELLED
from algorithms.regular.saved import STOP, Evidence

MOST_RIVAL_RULES = 1000
MOST_RIVALS = 4


def gather_evidence(
    learner: Learner, choice: Choice, grammar: Grammar, support: list[int]
) -> Evidence:
    steps: dict[str, dict[str, int]] = {}
    for rule, count in zip(grammar.rules, support, strict=True):
        token = next((each.terminal for each in rule.rhs if isinstance(each, Terminal)), STOP)
        counts = steps.setdefault(rule.lhs, {})
        counts[token] = counts.get(token, 0) + count
    for state, token, count in _negative_steps(learner, choice):
        counts = steps.setdefault(f"N{state + 1}", {})
        counts[token] = counts.get(token, 0) + count
    small = (each for each in choice.ranking.leaders if each.quotient.rules <= MOST_RIVAL_RULES)
    rivals: list[Grammar] = []
    for rival in (each.grammar() for each in small):
        if rival != grammar and rival not in rivals and len(rivals) < MOST_RIVALS:
            rivals.append(rival)
    return Evidence(steps, rivals)


def _negative_steps(learner: Learner, choice: Choice) -> list[tuple[int, str, int]]:
    """Where negative samples end or fall off an automaton, and how many at each place."""
    quotient, tree = choice.candidate.quotient, learner.whole_tree
    if quotient.automaton is None:
        return []
    states = quotient.automaton.run(learner.spelled_in(tree, quotient.alphabet))
    negatives = tree.below(tree.label != UNLABELLED) - tree.through
    falls = np.flatnonzero((states == NONE) & (states[tree.parent] != NONE))
    ends = np.flatnonzero((states != NONE) & (tree.label < 0))
    tokens = [*learner.alphabet, STOP]
    codes = np.append(
        states[tree.parent[falls]].astype(np.int64) * len(tokens) + tree.symbol[falls],
        (states[ends].astype(np.int64) + 1) * len(tokens) - 1,
    )
    places, place_of = np.unique(codes, return_inverse=True)
    counts = np.bincount(place_of, np.append(negatives[falls], np.ones(len(ends))))
    steps = zip(places.tolist(), counts.tolist(), strict=True)
    listed = [
        (code // len(tokens), tokens[code % len(tokens)], int(count)) for code, count in steps
    ]
    return [step for step in listed if step[0] < quotient.nonterminals]
