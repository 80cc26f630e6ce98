"""The `regular-grammar` job: learn, check, and describe."""

from typing import Any

import numpy as np

from algorithms.context import Context
from algorithms.errors import CheckError, LimitError
from algorithms.kind import Json, Outcome
from algorithms.regular.choosing import choose
from algorithms.regular.determinising import determinise
from algorithms.regular.equivalence import automaton_of, count_distinct_states
from algorithms.regular.methods import Candidate, Learner
from algorithms.regular.model import RegularModel
from algorithms.regular.prefix_tree import NONE
from algorithms.regular.recogniser import Recogniser
from algorithms.regular.saved import SavedRegularGrammar
from algorithms.samples.reading import SampleSets

# The result shows these only while a person could read them. The exports go further.
MOST_RULES_SHOWN = 200
MOST_EXPRESSION_SHOWN = 500
MOST_ERRORS_SHOWN = 20
MOST_NAMES_SHOWN = 1000

MOST_NEW_STATES = 20_000  # that determinising may add
MOST_DETERMINISING_WORK = 3_000_000
MOST_MINIMISING_WORK = 100_000_000


def run(samples: SampleSets, options: Json, context: Context) -> Outcome:
    context.report("building the prefix tree")
    learner = Learner(samples, context)
    candidate, ranking = choose(learner, samples, options)
    context.report("checking")
    model = RegularModel(SavedRegularGrammar(candidate.grammar(), samples.splitter))
    # Only a partition or a k that the caller chose may let a negative sample in.
    must_fit = "partition" not in options and "k" not in options
    fit, needs_sink = _checked_fit(model.recogniser, samples, must_fit)
    live_states = candidate.live_states or _live_states(model.recogniser)
    bits, support = candidate.bits, candidate.quotient.support()
    readable = len(support) <= MOST_RULES_SHOWN
    result = {
        "method": candidate.method,
        "k": candidate.k,
        "text": model.export("text") if readable else None,
        "regex": _short_regex(model) if readable else None,
        "consistent": fit["negative_accepted"] == 0,
        "complete": context.complete,
        "minimal": None,
        "states": None if live_states is None else live_states + needs_sink,
        "nonterminals": candidate.quotient.nonterminals,
        "goodness": round(bits.total, 3),
        "bits": {"grammar": round(bits.grammar, 3), "samples": round(bits.samples, 3)},
        "fit": fit,
        "tokens": samples.splitter.tokens,
        "steps": context.steps,
        "candidates": ranking.listed(),
        "blocks": _blocks(learner, candidate),
        "grammar": model.grammar,
        "support": support,
        "weak_rules": [index for index, count in enumerate(support) if count == 1],
    }
    return Outcome(result, model)


def _checked_fit(recogniser: Recogniser, samples: SampleSets, must_fit: bool) -> tuple[Json, bool]:
    """Run the finished grammar on every sample. Also say whether one of them falls off it."""
    if not all(recogniser.after(sample).accepts for sample in samples.positive):
        raise CheckError("The grammar does not derive every positive sample.")
    ends = [recogniser.after(sample) for sample in samples.negative]
    wrong = [list(each) for each, end in zip(samples.negative, ends, strict=True) if end.accepts]
    if wrong and must_fit:
        raise CheckError("The grammar derives a negative sample.")
    wrong.sort(key=lambda tokens: (len(tokens), tokens))
    fit = {
        "positive": len(samples.positive),
        "positive_accepted": len(samples.positive),
        "negative": len(samples.negative),
        "negative_accepted": len(wrong),
        "errors": wrong[:MOST_ERRORS_SHOWN],
        "duplicates": samples.duplicates,
        "unlabelled": samples.unlabelled,
    }
    return fit, not all(end.members for end in ends)


def _live_states(recogniser: Recogniser) -> int | None:
    most_states = 2 * len(recogniser.names) + MOST_NEW_STATES
    machine = determinise(recogniser, most_states, MOST_DETERMINISING_WORK)
    if machine is None:
        return None
    symbols: dict[str, int] = {}
    edges = [(a, symbols.setdefault(token, len(symbols)), b) for a, token, b in machine.edges]
    source, symbol, target = np.array(edges, np.int32).reshape(-1, 3).T
    automaton = automaton_of(source, symbol, target, np.array(machine.accepting))
    return count_distinct_states(automaton, MOST_MINIMISING_WORK)


def _short_regex(model: RegularModel) -> str | None:
    try:
        return model.regex(MOST_EXPRESSION_SHOWN)
    except LimitError:
        return None


def _blocks(learner: Learner, candidate: Candidate) -> dict[str, Any] | None:
    """The canonical nonterminals that each nonterminal of a derived grammar stands for."""
    if candidate.method not in ("partition", "k-tails"):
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
