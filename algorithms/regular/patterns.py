"""Patterns with character classes, for samples such as order numbers and dates.

Each sample is cut into fields and separators. The sequences of their types give a skeleton, and
each edge of the skeleton gets the pattern of the values that cross it. There is a candidate for
each way of cutting and each way of sharing edges; goodness chooses among them.
"""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator

from algorithms.grammars.grammar import Grammar, Rule, Terminal
from algorithms.regular.automata import machine_automaton
from algorithms.regular.candidate import Candidate
from algorithms.regular.determinising import determinise
from algorithms.regular.equivalence import minimised
from algorithms.regular.fields import Field, Run, closed_classes, generalise, is_enumeration
from algorithms.regular.methods import Learner
from algorithms.regular.recogniser import Recogniser

MOST_TOKENS = 3_000_000
MOST_EDGES = 150
MOST_STATES = 2000
KEYWORD_SHARE = 0.08
LEAST_SKELETONS_FOR_LOOPS = 3

# Each group is a type of field. Any other character is a separator, and its own type.
CUTS = (
    re.compile(r"([0-9]+)|([A-Z]+)|([^\W\d_A-Z]+)|.", re.DOTALL),
    re.compile(r"([0-9]+)|([^\W\d_]+)|.", re.DOTALL),
    re.compile(r"([^\W_]+)|.", re.DOTALL),
)

Type = int | str  # a field's group, or a text that stands for itself
Skeleton = tuple[Type, ...]
Edge = tuple[Hashable, Type, Hashable]
# Names the state after each prefix of a skeleton; None is the start.
Sharing = Callable[[Skeleton], list[Hashable]]


def pattern_candidates(learner: Learner) -> Iterator[Candidate]:
    samples = learner.samples
    texts = [sample for sample in samples.positive if isinstance(sample, str)]
    if samples.splitter.tokens != "characters" or len(texts) < len(samples.positive):
        return
    if sum(map(len, texts)) > MOST_TOKENS:
        return
    tried = []
    for rows in _cuttings(sorted(texts)):
        loops = [_by_last_two] if len(rows) >= LEAST_SKELETONS_FOR_LOOPS else []
        for sharing in (_by_future(list(rows)), _by_prefix, *loops):
            grammar = _grammar(rows, sharing)
            if grammar is not None and grammar not in tried and learner.context.take_step():
                tried.append(grammar)
                if candidate := _candidate(learner, grammar):
                    yield candidate


def _cuttings(texts: list[str]) -> Iterator[dict[Skeleton, list[list[str]]]]:
    """For each way of cutting, the samples' pieces under their skeletons."""
    earlier = []
    for cut in CUTS:
        cuts = [
            [(found.lastindex or found[0], found[0]) for found in cut.finditer(text)]
            for text in texts
        ]
        if (pieces := [len(each) for each in cuts]) in earlier:
            continue
        earlier.append(pieces)
        counts = Counter(piece for each in cuts for type_, piece in each if type_ != piece)
        least = max(3, KEYWORD_SHARE * len(texts))
        keywords = {
            word for word, n in counts.items() if n >= least and len(word) > 1 and word.isalpha()
        }
        for fixed in [set(), keywords] if keywords else [keywords]:
            rows: dict[Skeleton, list[list[str]]] = {}
            for each in cuts:
                skeleton = tuple(piece if piece in fixed else type_ for type_, piece in each)
                rows.setdefault(skeleton, []).append([piece for _, piece in each])
            yield rows


def _by_prefix(skeleton: Skeleton) -> list[Hashable]:
    return [skeleton[: end + 1] for end in range(len(skeleton))]


def _by_future(skeletons: list[Skeleton]) -> Sharing:
    futures: dict[Hashable, set[Skeleton]] = {}
    for skeleton in skeletons[:MOST_EDGES]:
        for end in range(1, min(len(skeleton), MOST_EDGES) + 1):
            futures.setdefault(skeleton[:end], set()).add(skeleton[end:])
    return lambda skeleton: [frozenset(futures.get(each, [each])) for each in _by_prefix(skeleton)]


def _by_last_two(skeleton: Skeleton) -> list[Hashable]:
    """This closes loops, as in a list or a path."""
    return [skeleton[max(0, end - 1) : end + 1] for end in range(len(skeleton))]


def _grammar(rows: dict[Skeleton, list[list[str]]], sharing: Sharing) -> Grammar | None:
    values: dict[Edge, Counter[str]] = {}
    final: dict[Hashable, None] = {}
    for skeleton, pieces in rows.items():
        if len(values) > MOST_EDGES or (len(skeleton) > MOST_EDGES and sharing is not _by_last_two):
            return None
        states = [None, *sharing(skeleton)]
        final[states[-1]] = None
        edges = zip(states, skeleton, states[1:], strict=False)
        for edge, column in zip(edges, zip(*pieces, strict=True), strict=True):
            values.setdefault(edge, Counter()).update(column)
    varying = (each for each in values.values() if not is_enumeration(each))
    classes = closed_classes(value * count for each in varying for value, count in each.items())
    names = {None: "0"} | {target: str(number) for number, (_, _, target) in enumerate(values, 1)}
    fresh = (f"+{number}" for number in itertools.count())
    rules = [Rule(names[state], ()) for state in final]
    for (source, type_, target), seen in values.items():
        field = frozenset([type_]) if isinstance(type_, str) else generalise(seen, classes)
        rules += _rules(field, names[source], names[target], fresh)
        if len(rules) > 30 * MOST_STATES:
            return None
    return Grammar("0", rules)


def _rules(field: Field, source: str, target: str, fresh: Iterator[str]) -> list[Rule]:
    rules: list[Rule] = []

    def step(at: str, characters: str | frozenset[str], to: str) -> str:
        rules.extend(Rule(at, (Terminal(char), to)) for char in sorted(characters))
        return to

    def spell(word: str) -> str:
        at = source
        for char in word:
            at = step(at, char, next(fresh))
        return at

    if not isinstance(field, Run):
        for word in sorted(field):
            step(spell(word[:-1]), word[-1], target)
        return rules
    at, lengths = spell(field.prefix), field.lengths or frozenset([1, 2])
    for length in range(1, min(max(lengths), MOST_STATES) + 1):
        if length in lengths:
            step(at, field.characters, target)
        if length < max(lengths):
            at = step(at, field.characters, next(fresh))
    if field.lengths is None:
        step(at, field.characters, at)
    return rules


def _candidate(learner: Learner, grammar: Grammar) -> Candidate | None:
    machine = determinise(Recogniser(grammar), MOST_STATES, 100 * MOST_STATES)
    if machine is None:
        return None
    automaton, alphabet = machine_automaton(machine)
    candidate = learner.judged("pattern", minimised(automaton) or automaton, alphabet)
    return candidate if candidate.consistent else None
