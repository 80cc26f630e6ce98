"""The `regular-grammar` job: learn, check, and describe."""

import contextlib
from typing import Any

import numpy as np

from algorithms.context import Context
from algorithms.errors import CheckError, LimitError
from algorithms.kind import Json, Outcome
from algorithms.regular.automata import machine_automaton
from algorithms.regular.candidate import Candidate
from algorithms.regular.choosing import choose
from algorithms.regular.determinising import determinise
from algorithms.regular.equivalence import minimised
from algorithms.regular.evidence import gather_evidence
from algorithms.regular.methods import Learner
from algorithms.regular.model import RegularModel
from algorithms.regular.prefix_tree import NONE
from algorithms.regular.recogniser import Recogniser
from algorithms.regular.saved import SavedRegularGrammar
from algorithms.regular.trust import assess
from algorithms.samples.reading import SampleSets
from algorithms.samples.tokens import Tokens

# The result shows these only while a person could read them. The exports go further.
MOST_RULES_SHOWN, MOST_LINES_SHOWN, MOST_TEXT_SHOWN = 5000, 100, 5000
MOST_EXPRESSION_SHOWN = 500
MOST_ERRORS_SHOWN = 20
MOST_NAMES_SHOWN = 1000

MOST_NEW_STATES = 20_000  # that determinising may add
MOST_DETERMINISING_WORK = 3_000_000


def run(samples: SampleSets, options: Json, context: Context) -> Outcome:
    context.report("building the prefix tree")
    learner = Learner(samples, context)
    choice = choose(learner, options)
    candidate = choice.candidate
    context.report("checking")
    grammar, support = candidate.grammar(), candidate.quotient.support()
    model = RegularModel(SavedRegularGrammar(grammar, samples.splitter))
    fit = _Fit(model.recogniser, samples)
    # Only a partition or a k that the caller chose may err in ways that the method did not count.
    fit.check(None if "partition" in options or "k" in options else candidate.errors)
    model.evidence = gather_evidence(learner, choice, grammar, support)
    result = {
        "method": candidate.method,
        "k": candidate.k,
        **_readable_forms(model),
        "trust": assess(learner, choice, support),
        "consistent": not (fit.missed or fit.let_in or samples.disputed),
        "complete": context.complete,
        "minimal": choice.minimal,
        "states": _checked_states(learner, candidate, model.recogniser, fit.falls_off),
        "nonterminals": candidate.quotient.nonterminals,
        "goodness": round(candidate.bits.total, 3),
        "bits": {name: round(bits, 3) for name, bits in candidate.bits._asdict().items()},
        "fit": fit.summary(),
        "mislabelled": fit.mislabelled() if candidate.errors or samples.disputed else [],
        "noise": round(candidate.errors / learner.labels, 6),
        "tokens": samples.splitter.tokens,
        "steps": context.steps,
        "search": choice.search,
        "candidates": choice.ranking.listed(options.get("candidates")),
        "blocks": _blocks(learner, candidate),
        "grammar": grammar,
        "support": support,
        "weak_rules": [index for index, count in enumerate(support) if count <= 1],
    }
    return Outcome(result, model)


class _Fit:
    """The finished grammar, run on every sample."""

    def __init__(self, recogniser: Recogniser, samples: SampleSets) -> None:
        self._recogniser, self._samples = recogniser, samples
        self.missed = [each for each in samples.positive if not recogniser.after(each).accepts]
        ends = [recogniser.after(each) for each in samples.negative]
        self.let_in = [
            each for each, end in zip(samples.negative, ends, strict=True) if end.accepts
        ]
        ends += map(recogniser.after, self.missed)
        self.falls_off = not all(end.members for end in ends)

    def check(self, claimed_errors: int | None) -> None:
        errors = len(self.missed) + (0 if claimed_errors is None else len(self.let_in))
        if errors != (claimed_errors or 0):
            raise CheckError(f"The grammar gets {errors} samples wrong, not {claimed_errors or 0}.")

    def summary(self) -> Json:
        samples = self._samples
        return {
            "positive": len(samples.positive),
            "positive_accepted": len(samples.positive) - len(self.missed),
            "negative": len(samples.negative),
            "negative_accepted": len(self.let_in),
            "errors": [
                list(each) for each in sorted(self.let_in, key=_shortlex)[:MOST_ERRORS_SHOWN]
            ],
            "duplicates": samples.duplicates,
            "unlabelled": samples.unlabelled,
        }

    def mislabelled(self) -> list[Json]:
        given = dict.fromkeys(self.missed, True) | dict.fromkeys(self.let_in, False)
        given |= {each: not self._recogniser.after(each).accepts for each in self._samples.disputed}
        return [
            {**self._samples.origin(each, given[each]), "label": given[each]}
            for each in sorted(given, key=_shortlex)
        ]


def _shortlex(tokens: Tokens) -> tuple[int, list[str]]:
    return len(tokens), list(tokens)


def _checked_states(
    learner: Learner, candidate: Candidate, recogniser: Recogniser, needs_sink: bool
) -> int | None:
    if automaton := candidate.quotient.automaton:
        states = automaton.size + needs_sink if candidate.quotient.rules else 1
        if states != candidate.states:
            raise CheckError(f"The automaton has {states} states, not {candidate.states}.")
        return states
    if candidate.quotient.nonterminals > learner.derivatives.max():  # nothing was merged
        return len(np.unique(learner.derivatives)) + needs_sink
    most_states = 2 * len(recogniser.names) + MOST_NEW_STATES
    machine = determinise(recogniser, most_states, MOST_DETERMINISING_WORK)
    smallest = machine and minimised(machine_automaton(machine)[0])
    return smallest.size + needs_sink if smallest else None


def _readable_forms(model: RegularModel) -> dict[str, str | None]:
    forms: dict[str, str | None] = {"text": None, "regex": None}
    if (
        len(model.grammar.rules) <= MOST_RULES_SHOWN
        and len(model.recogniser.names) <= MOST_LINES_SHOWN
    ):
        text = model.export("text")
        forms["text"] = text if len(text) <= MOST_TEXT_SHOWN else None
        with contextlib.suppress(LimitError):
            forms["regex"] = model.regex(MOST_EXPRESSION_SHOWN)
    return forms


def _blocks(learner: Learner, candidate: Candidate) -> dict[str, Any] | None:
    """The canonical nonterminals that each nonterminal of a derived grammar stands for."""
    if candidate.quotient.automaton or candidate.method == "derivative":
        return None
    named = learner.derivatives != NONE
    block_of = np.empty(learner.derivatives.max() + 1, np.int32)
    block_of[learner.derivatives[named]] = candidate.quotient.blocks[named]
    if len(block_of) > MOST_NAMES_SHOWN:
        return None
    blocks: dict[str, list[str]] = {}
    for canonical, block in enumerate(block_of.tolist()):
        blocks.setdefault(f"N{block + 1}", []).append(f"U{canonical + 1}")
    return blocks
