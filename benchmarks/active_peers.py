"""AALpy's active learners, at the scripted teacher.

AALpy expects a query to label every prefix of its string. Here a label is only paid for when the
learner looks at it, so L* and KV pay one question a query.
"""

import itertools
from collections.abc import Callable
from functools import cached_property, partial

from aalpy.base import SUL, Oracle
from aalpy.learning_algs import run_KV, run_Lsharp, run_Lstar

from benchmarks.teacher import Machine, Teacher, Word

_SEARCHES = ("rs", "linear_fwd", "linear_bwd", "exponential_fwd", "exponential_bwd")
_LSTAR_OPTIONS = itertools.product(
    (*_SEARCHES, "longest_prefix", None), ("shortest_first", "single")
)
_LSHARP_OPTIONS = itertools.product((None, "SepSeq", "ADS"), ("SepSeq", "ADS"))

LEARNERS: dict[str, Callable] = {
    **{f"KV {search}": partial(run_KV, cex_processing=search) for search in _SEARCHES},
    **{
        f"L* {search} {closing}": partial(
            run_Lstar,
            cex_processing=search,
            closing_strategy=closing,
            all_prefixes_in_obs_table=False,
        )
        for search, closing in _LSTAR_OPTIONS
    },
    **{
        f"L# {extension} {separation}": partial(
            run_Lsharp, extension_rule=extension, separation_rule=separation
        )
        for extension, separation in _LSHARP_OPTIONS
    },
}


class _Label:
    def __init__(self, teacher: Teacher, word: Word) -> None:
        self._teacher, self._word = teacher, word

    @cached_property
    def _value(self) -> bool:
        return self._teacher.label(self._word)

    def __bool__(self) -> bool:
        return self._value

    def __eq__(self, other: object) -> bool:
        return other is not None and self._value == bool(other)

    def __hash__(self) -> int:
        return hash(self._value)


class _Questions(SUL):
    def __init__(self, teacher: Teacher) -> None:
        super().__init__()
        self._teacher = teacher

    def pre(self) -> None:
        self._word: Word = ()

    def post(self) -> None:
        """There is nothing to clean up."""

    def step(self, letter: str | None) -> _Label:
        self._word += () if letter is None else (letter,)
        return _Label(self._teacher, self._word)


class _Counterexamples(Oracle):
    def __init__(self, teacher: Teacher, questions: _Questions) -> None:
        super().__init__(teacher.target.alphabet, questions)
        self._teacher, self.satisfied = teacher, False

    def find_cex(self, hypothesis) -> Word | None:
        states = dict.fromkeys([hypothesis.initial_state, *hypothesis.states])
        number = {state: index for index, state in enumerate(states)}
        moves = [{token: number[to] for token, to in each.transitions.items()} for each in states]
        word = self._teacher.counterexample(Machine(moves, [bool(s.is_accepting) for s in states]))
        self.satisfied = word is None
        return word


def teach_peer(name: str, teacher: Teacher) -> None:
    questions = _Questions(teacher)
    oracle = _Counterexamples(teacher, questions)
    LEARNERS[name](
        oracle.alphabet, questions, oracle, "dfa", cache_and_non_det_check=False, print_level=0
    )
    assert oracle.satisfied, f"{name} stopped before its automaton was exact"
