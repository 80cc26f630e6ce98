"""A scripted teacher, and the automata that it teaches."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

Word = tuple[str, ...]
Pair = tuple[int, int]
LENGTH_SPREAD = 10  # how much longer than the shortest a random counterexample may be


class Machine(NamedTuple):
    """A complete deterministic automaton that starts in state 0."""

    moves: list[dict[str, int]]
    accepting: list[bool]

    @property
    def alphabet(self) -> list[str]:
        return list(self.moves[0])

    def accepts(self, word: Sequence[str]) -> bool:
        return self.accepting[reduce(lambda state, token: self.moves[state][token], word, 0)]


def _binary(moves: str, accepting: set[int]) -> Machine:
    rows = [{"0": int(zero), "1": int(one)} for zero, one in moves.split()]
    return Machine(rows, [state in accepting for state in range(len(rows))])


# Tomita's languages (1982). Each pair of digits is where a state goes on 0 and on 1.
TOMITA = (
    _binary("10 11", {0}),  # 1*
    _binary("21 02 22", {0}),  # (10)*
    _binary("01 20 43 33 21", {0, 1, 4}),  # no odd run of 0s after an odd run of 1s
    _binary("10 20 30 33", {0, 1, 2}),  # no 000
    _binary("12 03 30 21", {0}),  # an even number of 0s and of 1s
    _binary("12 20 01", {0}),  # as many 0s as 1s, modulo 3
    _binary("01 21 23 43 44", {0, 1, 2, 3}),  # 0*1*0*1*
)


def random_machine(states: int, alphabet: Sequence[str], rng: random.Random) -> Machine:
    """Uniform moves and labels, redrawn until the minimal automaton has just this many states."""
    while True:
        size = rng.randint(states, states + states // 3)
        moves = [{token: rng.randrange(size) for token in alphabet} for _ in range(size)]
        machine = minimal(Machine(moves, [rng.random() < 0.5 for _ in moves]))
        if len(machine.moves) == states:
            return machine


def minimal(machine: Machine) -> Machine:
    block, count = [int(flag) for flag in machine.accepting], 0
    while count < len(set(block)):
        count, numbers = len(set(block)), {}
        block = [
            numbers.setdefault((own, *(block[to] for to in row.values())), len(numbers))
            for own, row in zip(block, machine.moves, strict=True)
        ]
    kept, number = [0], {block[0]: 0}
    for state in kept:
        for to in machine.moves[state].values():
            if block[to] not in number:
                number[block[to]] = len(kept)
                kept.append(to)
    moves = [{token: number[block[to]] for token, to in machine.moves[at].items()} for at in kept]
    return Machine(moves, [machine.accepting[state] for state in kept])


def machine_of(grammar: dict, alphabet: Sequence[str]) -> Machine:
    """The automaton of a dialogue's grammar, whose rules are `A -> a B` and `A -> ε`."""
    names = dict.fromkeys([grammar["start"], *(rule["lhs"] for rule in grammar["rules"])])
    number, sink = {name: state for state, name in enumerate(names)}, len(names)
    machine = Machine(
        [dict.fromkeys(alphabet, sink) for _ in range(sink + 1)], [False] * (sink + 1)
    )
    for rule in grammar["rules"]:
        if rule["rhs"]:
            first, name = rule["rhs"]
            machine.moves[number[rule["lhs"]]][first["terminal"]] = number[name]
        else:
            machine.accepting[number[rule["lhs"]]] = True
    return machine


class Teacher:
    """Labels one whole string a question, and counts the distinct strings that it is asked.

    A counterexample comes with its label, so asking about it afterwards is free. Without `rng` it
    is the first of the shortest. With one, its length is drawn, and then it is drawn among those.
    """

    def __init__(self, target: Machine, rng: random.Random | None = None) -> None:
        self.target, self._rng = target, rng
        self.questions = self.counterexamples = 0
        self._told: set[Word] = set()

    def label(self, word: Sequence[str]) -> bool:
        self.questions += tuple(word) not in self._told
        self._told.add(tuple(word))
        return self.target.accepts(word)

    def counterexample(self, guess: Machine) -> Word | None:
        word = self._shortest(guess)
        if word is None:
            return None
        if self._rng is not None:
            word = self._drawn(guess, len(word) + LENGTH_SPREAD, self._rng)
        self.counterexamples += 1
        self._told.add(word)
        return word

    def _differ(self, guess: Machine, pair: Pair) -> bool:
        return self.target.accepting[pair[0]] != guess.accepting[pair[1]]

    def _steps(self, guess: Machine, pair: Pair) -> Iterator[tuple[str, Pair]]:
        for token, to in self.target.moves[pair[0]].items():
            yield token, (to, guess.moves[pair[1]][token])

    def _shortest(self, guess: Machine) -> Word | None:
        queue: list[tuple[Pair, Word]] = [((0, 0), ())]
        seen = {(0, 0)}
        for pair, word in queue:
            if self._differ(guess, pair):
                return word
            for token, following in self._steps(guess, pair):
                if following not in seen:
                    seen.add(following)
                    queue.append((following, (*word, token)))
        return None

    def _drawn(self, guess: Machine, longest: int, rng: random.Random) -> Word:
        """Carry one uniformly drawn string to each pair of states, a length at a time."""
        counts, words, wrong = Counter({(0, 0): 1}), {(0, 0): ()}, []
        for _ in range(longest + 1):
            if ends := [pair for pair in counts if self._differ(guess, pair)]:
                wrong.append(words[rng.choices(ends, [counts[pair] for pair in ends])[0]])
            earlier, counts, longer = counts, Counter(), {}
            for pair, count in earlier.items():
                for token, following in self._steps(guess, pair):
                    counts[following] += count
                    if rng.randrange(counts[following]) < count:
                        longer[following] = (*words[pair], token)
            words = longer
        return rng.choice(wrong)


def next_turn(teacher: Teacher, dialogue: dict) -> dict | None:
    """What the teacher says to a dialogue as it is shown. None if its grammar is exact."""
    if questions := dialogue["questions"]:
        return {"answers": [each | {"label": teacher.label(each["sample"])} for each in questions]}
    word = teacher.counterexample(machine_of(dialogue["grammar"], teacher.target.alphabet))
    if word is None:
        return None
    return {"counterexamples": [{"sample": word, "label": teacher.target.accepts(word)}]}
