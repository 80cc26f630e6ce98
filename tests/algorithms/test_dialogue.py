"""The learner that asks, without the service around it."""

import itertools
import random

import msgspec
import pytest

from algorithms.dialogue import folded_tree, limits
from algorithms.dialogue.basis import Basis, members
from algorithms.dialogue.declaration import REGULAR_DIALOGUE
from algorithms.dialogue.folded_tree import FoldedTree
from algorithms.errors import CheckError, InputError, LimitError
from algorithms.kind import Request
from algorithms.samples.reading import read_sample_sets
from benchmarks.active_peers import teach_peer
from benchmarks.teacher import TOMITA, Teacher, machine_of, minimal, next_turn, random_machine
from tests.algorithms.test_learning import TOMITA as TOMITA_RULES

encode = msgspec.json.encode


class Pupil:
    """A conversation that is saved and loaded at every turn, as the service does it."""

    def __init__(self, samples=None, options=None, **opening):
        self.conversation = REGULAR_DIALOGUE.begin(
            REGULAR_DIALOGUE.opening.parse(encode(opening)),
            REGULAR_DIALOGUE.options.parse(encode(options or {})),
            lambda options: samples and read_sample_sets(Request(samples, options)),
        )

    @property
    def view(self):
        return msgspec.json.decode(encode(self.conversation.view()))

    def hear(self, **turn):
        conversation = REGULAR_DIALOGUE.load(encode(self.conversation.save()))
        changed = conversation.hear(REGULAR_DIALOGUE.turn.parse(encode(turn)))
        self.conversation = conversation
        return changed

    def learn(self, teacher, alter=lambda turn: turn):
        for _ in range(2000):
            if not (turn := next_turn(teacher, self.view)):
                learned = machine_of(self.view["grammar"], teacher.target.alphabet)
                assert minimal(learned) == minimal(teacher.target)
                return
            assert self.hear(**alter(turn))
        pytest.fail("The dialogue does not end.")


def drawn_teacher(seed, most_states=12):
    rng = random.Random(seed)
    target = random_machine(rng.randint(1, most_states), "abc"[: rng.choice([1, 2, 2, 3])], rng)
    return Teacher(target, rng if seed % 2 else None), rng


def words(alphabet, longest):
    sizes = range(longest + 1)
    return ["".join(each) for size in sizes for each in itertools.product(alphabet, repeat=size)]


def said(label, *samples):
    return [{"sample": sample, "label": label} for sample in samples]


@pytest.mark.parametrize(("target", "known"), list(zip(TOMITA, TOMITA_RULES, strict=True)))
def test_tomita_costs_no_more_than_kv(target, known):
    rule, states = known
    assert all(target.accepts(word) == bool(rule(word)) for word in words("01", 8))
    assert len(minimal(target).moves) == states
    ours, theirs = Teacher(target), Teacher(target)
    Pupil(alphabet="01").learn(ours)
    teach_peer("KV rs", theirs)
    assert ours.questions + ours.counterexamples <= theirs.questions + theirs.counterexamples


@pytest.mark.parametrize(("peer", "shortest"), [("KV rs", True), ("KV linear_bwd", False)])
def test_thirty_states_take_fewer_of_each_than_kv(peer, shortest):
    targets = [random_machine(30, "01", random.Random(seed)) for seed in range(3)]
    ours, theirs = (
        [Teacher(each, None if shortest else random.Random(0)) for each in targets] for _ in "12"
    )
    for our, their in zip(ours, theirs, strict=True):
        Pupil(alphabet="01").learn(our)
        teach_peer(peer, their)
    assert sum(each.questions for each in ours) < sum(each.questions for each in theirs)
    assert sum(it.counterexamples for it in ours) < sum(it.counterexamples for it in theirs)


@pytest.mark.parametrize("seed", range(30))
def test_a_target_is_learned_exactly_from_parts_of_batches(seed):
    teacher, rng = drawn_teacher(seed)
    size = rng.choice([1, 3, 50])
    pupil = Pupil(alphabet=teacher.target.alphabet, batch_size=size)

    def in_part(turn):
        if answers := turn.get("answers"):
            assert len({each["text"] for each in answers}) == len(answers) <= size
            return {"answers": rng.sample(answers, rng.randint(1, len(answers)))}
        return turn

    pupil.learn(teacher, in_part)
    assert pupil.conversation.counts()["nonterminals"] <= len(teacher.target.moves)


@pytest.mark.parametrize("ignorance", [0.2, 0.6, 1])
@pytest.mark.parametrize("seed", range(10))
def test_what_is_not_known_is_not_asked_again_and_stalls_nothing(seed, ignorance):
    teacher, rng = drawn_teacher(seed, most_states=7)
    asked = set()

    def forgetful(turn):
        for answer in turn.get("answers", []):
            assert answer["text"] not in asked
            asked.add(answer["text"])
            if rng.random() < ignorance:
                answer["label"] = None
        return turn

    Pupil(alphabet=teacher.target.alphabet).learn(teacher, forgetful)


@pytest.mark.parametrize("seed", range(20))
def test_wrong_answers_leave_no_trace_once_corrected(seed):
    teacher, rng = drawn_teacher(seed)
    pupil, slips = Pupil(alphabet=teacher.target.alphabet), []

    def careless(turn):
        if "counterexamples" in turn and slips:
            return {"corrections": [slips.pop() for _ in range(len(slips))]}
        for answer in turn.get("answers", []):
            if len(slips) < 2 and (teacher.questions == 1 or rng.random() < 0.1):
                slips.append(dict(answer))
                answer["label"] = not answer["label"]
        return turn

    pupil.learn(teacher, careless)
    counts = pupil.conversation.counts()
    assert counts["corrections"] > 0
    assert counts["nonterminals"] <= len(teacher.target.moves)


@pytest.mark.parametrize("seed", range(20))
def test_starting_samples_are_fitted_and_never_asked(seed):
    teacher, rng = drawn_teacher(seed)
    target = teacher.target
    given = {"".join(rng.choices(target.alphabet, k=rng.randrange(12))) for _ in range(60)}
    positive = sorted(filter(target.accepts, given))
    samples = {"positive": positive, "negative": sorted(given - set(positive))}
    pupil = Pupil(samples, alphabet=target.alphabet)
    first = machine_of(pupil.view["grammar"], target.alphabet)
    assert sorted(filter(first.accepts, given)) == positive
    assert (
        Pupil({k: v[::-1] for k, v in samples.items()}, alphabet=target.alphabet).view == pupil.view
    )

    def watch(turn):
        assert not given & {each["text"] for each in turn.get("answers", [])}
        return turn

    pupil.learn(teacher, watch)


def test_shortest_counterexamples_spare_questions():
    target = random_machine(30, "01", random.Random(1))
    trusted, doubted = Teacher(target), Teacher(target)
    trusting, doubting = Pupil(alphabet="01"), Pupil(options={"presume": False}, alphabet="01")
    trusting.learn(trusted)
    doubting.learn(doubted)
    assert trusted.questions < doubted.questions
    assert (
        trusting.conversation.counts()["presumed"] > doubting.conversation.counts()["presumed"] == 0
    )


def test_a_presumed_label_yields_to_the_teacher():
    target = random_machine(30, "01", random.Random(1))
    pupil = Pupil(alphabet="01")
    pupil.learn(Teacher(target))
    saved = pupil.conversation.save()
    word = min(saved.presumption.trusted().keys() - saved.heard.keys())
    pupil.hear(counterexamples=said(not target.accepts(word), word))
    assert pupil.conversation.counts()["presumed"] == 0
    assert machine_of(pupil.view["grammar"], "01").accepts(word) != target.accepts(word)


@pytest.mark.parametrize("work", [0, 300, folded_tree.MOST_WORK])
def test_the_grammar_fits_any_labels_however_little_work_is_allowed(monkeypatch, work):
    monkeypatch.setattr(folded_tree, "MOST_WORK", work)
    rng, pupil = random.Random(work), Pupil(alphabet="ab")
    labels = {word: rng.random() < 0.5 for word in rng.sample(words("ab", 8), 150)}
    pupil.hear(answers=[{"sample": word, "label": label} for word, label in labels.items()])
    machine = machine_of(pupil.view["grammar"], "ab")
    assert {word: machine.accepts(word) for word in labels} == labels


def test_a_grammar_that_contradicts_an_answer_is_not_accepted():
    pupil = Pupil({"positive": ["a"]})
    pupil.conversation.save().step.grammar.rules.clear()
    with pytest.raises(CheckError):
        pupil.conversation.conclude()


def naive_apart(labels, first, second):
    suffixes = [word.removeprefix(first) for word in labels if word.startswith(first)]
    return any(labels.get(second + each) is (not labels[first + each]) for each in suffixes)


def naive_mergeable(labels, equal_words):
    """Close the equalities under appending a symbol, and look for a class with both labels."""
    prefixes = {word[:end] for word in labels for end in range(len(word) + 1)}
    block = {word: word for word in prefixes.union(*equal_words)}
    pending = list(equal_words)
    while pending:
        first, second = (block[each] for each in pending.pop())
        block = {word: first if own == second else own for word, own in block.items()}
        following = {}
        for word in filter(None, block):
            other = following.setdefault((block[word[:-1]], word[-1]), word)
            if block[other] != block[word]:
                pending.append((other, word))
                break
    seen = {}
    return all(seen.setdefault(block[word], label) == label for word, label in labels.items())


@pytest.mark.parametrize("seed", range(25))
def test_apartness_and_merges_agree_with_their_definitions(seed):
    rng = random.Random(seed)
    target = random_machine(5, "ab", rng)
    labels = {word: target.accepts(word) for word in rng.sample(words("ab", 5), 25)}
    basis = Basis("ab", labels)
    assert all(naive_apart(labels, *pair) for pair in itertools.combinations(basis.words, 2))
    tree, merged = FoldedTree(labels, basis.words), []
    for word, candidates in basis.frontier.items():
        near = [at for at, state in enumerate(basis.words) if not naive_apart(labels, word, state)]
        assert list(members(candidates)) == near != []
        source, symbol = basis.state_of[word[:-1]], word[-1]
        fits = [naive_mergeable(labels, [*merged, (word, state)]) for state in basis.words]
        assert fits == [tree.merge(source, symbol, at, keep=False) is not None for at in tree.red]
        if (best := tree.merge_best(source, symbol, tree.red)) is not None:
            merged.append((word, basis.words[best]))


@pytest.mark.parametrize(
    "alphabet", [["open", "close"], ["é", "😀"], [" ", "\n"], ["New York", "N1"], ["ε", "\x00|"]]
)
def test_any_tokens_work(alphabet):
    pupil = Pupil(alphabet=alphabet)
    pupil.learn(Teacher(random_machine(4, alphabet, random.Random(0))))
    assert pupil.view["alphabet"] == alphabet


@pytest.mark.parametrize("alphabet", ["ab", "open close", [" ", "a"], [0, 1]])
def test_a_question_can_be_answered_by_its_text(alphabet):
    pupil = Pupil(alphabet=alphabet)

    def by_text(turn):
        for answer in turn.get("answers", []):
            answer["sample"] = answer["text"]
        return turn

    pupil.learn(Teacher(random_machine(4, pupil.view["alphabet"], random.Random(0))), by_text)
    assert len(pupil.view["alphabet"]) == 2


def test_an_alphabet_of_words_says_how_to_split_samples():
    view = Pupil({"positive": ["open"]}, alphabet=["open", "close"]).view
    assert (view["tokens"], view["alphabet"]) == ("words", ["open", "close"])


def test_the_alphabet_can_grow():
    pupil = Pupil(alphabet="0")
    pupil.hear(answers=said(True, "", "0"))
    with pytest.raises(InputError, match='"1" is not in the alphabet'):
        pupil.hear(counterexamples=said(True, "1"))
    pupil.hear(alphabet="1", counterexamples=said(True, "1"))
    pupil.learn(Teacher(TOMITA[3]))


def test_a_late_repeat_cannot_undo_a_correction():
    pupil = Pupil(alphabet="a")
    assert pupil.hear(answers=said(None, "a"))
    assert pupil.hear(answers=said(True, "a"))
    assert not pupil.hear(answers=said(None, "a"))
    assert pupil.hear(corrections=said(False, "a"))
    assert not pupil.hear(corrections=said(False, "a"))
    with pytest.raises(InputError, match="put it in `corrections`"):
        pupil.hear(answers=said(True, "a"))
    assert pupil.hear(corrections=said(None, "a"))
    assert pupil.conversation.counts()["unknown"] == 1


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MOST_ALPHABET", "3 tokens"),
        ("MOST_TOKEN_LENGTH", "3 characters in a token"),
        ("MOST_SAMPLE_LENGTH", "3 tokens in a sample"),
        ("MOST_SAMPLES", "3 samples"),
        ("MOST_TOKENS", "3 tokens in all"),
        ("MOST_STATES", "3 states"),
    ],
)
def test_a_limit_is_named(monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 3)
    samples = {"positive": ["a a a a"], "negative": ["", "a", "a a", "a a a"]}
    with pytest.raises(LimitError, match=f"up to {cause}"):
        Pupil(samples, alphabet=["a", "b", "c", "long"])
