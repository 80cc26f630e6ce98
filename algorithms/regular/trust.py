"""What was chosen, and how far to trust it, in words."""

from collections import Counter

from algorithms.kind import Json
from algorithms.regular.candidate import Candidate
from algorithms.regular.choosing import Choice
from algorithms.regular.methods import Learner
from algorithms.regular.ranking import CONVINCING

FEW_WEAK = 0.05
LEAST_SAMPLES = 20
CLEAR_STRUCTURE = 40  # bits saved over the grammar with one nonterminal

_HOW = {
    "derivative": "The grammar of exactly the positive samples",
    "partition": "The grammar of the given partition",
    "k-tails": "A grammar from k-tails",
    "rpni": "A grammar from RPNI",
    "edsm": "A grammar from evidence-driven merging",
    "beam": "A grammar from a beam search on the labels",
    "usage": "A grammar from a beam search on how the positive samples use its states",
    "annealing": "A grammar from annealing",
    "exhaustive": "A grammar from exhaustive search",
    "pattern": "A pattern of fields and character classes",
}


def assess(learner: Learner, choice: Choice, support: list[int]) -> Json:
    candidate, positives = choice.candidate, len(learner.samples.positive)
    # Good and Turing: rules that rest on one sample tell how often a new one needs a missing rule.
    missing = min(1.0, _seen_once(candidate, support) / max(positives, 1))
    compression = candidate.compression
    if not positives:
        level, why = "low", "there is no positive sample, so it derives nothing"
    elif compression >= CONVINCING or (candidate.errors and compression >= 1.4):
        level = "high" if missing <= FEW_WEAK else "medium"
        why = (
            f"it states the labels in {1 / compression:.0%} of their bits, which chance does not do"
        )
    elif missing <= FEW_WEAK and positives >= LEAST_SAMPLES and _shows_structure(learner, choice):
        level = "medium"
        why = "the positive samples bear out its shape, but the labels alone do not pin it down"
    else:
        level, why = (
            "low",
            "the samples are too few to tell it from many others, or some labels are wrong",
        )
    judged = len(choice.ranking.listed(None))
    notes = [f"the best of {judged} judged"] * (judged > 1) + ["proved smallest"] * bool(
        choice.minimal
    )
    notes += [f"taking {candidate.errors} labels to be wrong"] * bool(candidate.errors)
    what = ", ".join([_HOW[candidate.method] if positives else "The empty grammar", *notes])
    return {
        "level": level,
        "reason": f"{what}. Trust is {level}: {why}.",
        "compression": round(compression, 3) if compression else None,
        "missing": round(missing, 4),
    }


def _seen_once(candidate: Candidate, support: list[int]) -> int:
    """A pattern takes whole classes on trust, so its rules between two states count as one."""
    if candidate.method != "pattern":
        return support.count(1)
    (lhs, _, rest), edges = candidate.quotient.table, Counter[tuple[int, int]]()
    for source, target, count in zip(lhs.tolist(), rest.tolist(), support, strict=True):
        edges[source, target] += count
    return list(edges.values()).count(1)


def _shows_structure(learner: Learner, choice: Choice) -> bool:
    anything = learner.derived("k-tails", 0 * learner.tree.parent)
    return choice.candidate.bits.total + CLEAR_STRUCTURE < anything.bits.total
