"""Default options on other people's languages: STAMINA's files and MLRegTest's machines."""

import gzip
import random
import statistics
import tarfile
from collections.abc import Iterator

from benchmarks.accuracy import learn
from benchmarks.live_service import LiveService
from benchmarks.public_data import AUTOMATA

STAMINA_HEADER = ("Tokens", "Density 100%", "50%", "25%", "12.5%")
MLREGTEST_HEADER = (
    "Tokens",
    "Languages",
    "Mean accuracy: `edsm`",
    "`auto`",
    "At least 99%: `edsm`",
    "`auto`",
)
TRAINING, TESTING = 2000, 1000


def _balanced_rate(service: LiveService, model: str, test: list) -> float:
    """The harmonic mean of the accuracies on positive and on negative strings."""
    sides = [[each for each in test if each[1] == label] for label in (True, False)]
    return statistics.harmonic_mean([service.accuracy(model, side) for side in sides])


def stamina_rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    """A tenth of the distinct strings is held out. `edsm` is in brackets."""
    for row, tokens in enumerate((2, 5, 10, 20, 50)):
        cells = []
        for number in range(20 * row + 1, 20 * row + 20, 5):
            file = AUTOMATA / "stamina" / f"{number}_training.dat.gz"
            lines = map(str.split, gzip.decompress(file.read_bytes()).decode().splitlines()[1:])
            strings = sorted({(tuple(fields[2:]), fields[0] == "1") for fields in lines})
            rng.shuffle(strings)
            test, train = strings[: len(strings) // 10], strings[len(strings) // 10 :]
            auto, edsm = (
                _balanced_rate(service, learn(service, train, method=method)["model"], test)
                for method in ("auto", "edsm")
            )
            cells.append(f"{auto:.3f} ({edsm:.2f})")
        yield [str(tokens), *cells]


def _draw_strings(att_text: str, count: int, rng: random.Random) -> list | None:
    """Half in the language and half not, each uniform within a length of 10 to 19."""
    lines = [line.split("\t") for line in att_text.splitlines()]
    moves = {(each[0], each[2]): each[1] for each in lines if len(each) > 2}
    tokens, final = (
        sorted({token for _, token in moves}),
        {each[0] for each in lines if len(each) < 3},
    )
    states, drawn = {None, *(each[0] for each in lines), *moves.values()}, set()
    for label in (True, False):
        ways = [{state: float((state in final) == label) for state in states}]
        for _ in range(19):
            ways.append({q: sum(ways[-1][moves.get((q, t))] for t in tokens) for q in states})
        lengths = [n for n in range(10, 20) if ways[n][lines[0][0]] >= count]
        if not lengths:
            return None
        for _ in range(count // 2):
            state, string = lines[0][0], []
            for left in reversed(range(rng.choice(lengths))):
                string += rng.choices(tokens, [ways[left][moves.get((state, t))] for t in tokens])
                state = moves.get((state, string[-1]))
            drawn.add((tuple(string), label))
    return rng.sample(sorted(drawn), len(drawn))


def mlregtest_rows(service: LiveService, rng: random.Random, problems: int) -> Iterator[list[str]]:
    """One language, at random, of each class and alphabet."""
    groups: dict[str, dict[str, list[str]]] = {}
    with tarfile.open(AUTOMATA / "mlregtest" / "targets_att.tar.gz") as tar:
        for member in (each for each in tar if each.isfile()):
            tokens, _, family, *_ = member.name.split(".")
            groups.setdefault(tokens, {}).setdefault(family, []).append(
                tar.extractfile(member).read().decode()
            )
    for tokens, families in sorted(groups.items()):
        drawn = (
            _draw_strings(rng.choice(texts), TRAINING + TESTING, rng) for texts in families.values()
        )
        scores = [
            [
                service.accuracy(
                    learn(service, strings[TESTING:], method=method, budget=5)["model"],
                    strings[:TESTING],
                )
                for method in ("edsm", "auto")
            ]
            for strings in drawn
            if strings
        ]
        columns = list(zip(*scores, strict=True))
        means = [f"{statistics.mean(column):.1%}" for column in columns]
        yield [
            str(int(tokens)),
            str(len(scores)),
            *means,
            *(str(sum(s >= 0.99 for s in column)) for column in columns),
        ]
