"""One step of the learner: from all the labels to the next questions and a grammar that fits."""

from collections.abc import Container
from typing import NamedTuple

from algorithms.dialogue.basis import Basis
from algorithms.dialogue.folded_tree import FoldedTree
from algorithms.dialogue.hypothesis import Hypothesis
from algorithms.dialogue.questions import Questioner
from algorithms.dialogue.words import Alphabet, Labels, Word
from algorithms.grammars.grammar import Grammar, Rule, Terminal


class Step(NamedTuple):
    states: list[Word]  # the words that lead to the states proved distinct
    questions: list[Word]
    grammar: Grammar


def next_step(
    alphabet: Alphabet, labels: Labels, said: Container[Word], states: list[Word], batch_size: int
) -> Step:
    """Only `states` is carried over from the step before, so any label may have changed."""
    basis = Basis(alphabet.symbols, labels, states)
    hypothesis = Hypothesis(basis, labels)
    questions = Questioner(hypothesis, labels, said).batch(batch_size)
    hypothesis.tree.fold_the_rest()
    return Step(basis.words, questions, _grammar(hypothesis.tree, alphabet.token_of))


def _grammar(tree: FoldedTree, token_of: dict[str, str]) -> Grammar:
    """A nonterminal for each node from which a word is accepted, numbered breadth first."""
    live, rules = _live_nodes(tree), []
    queue, names = [0], {0: "N1"}
    for node in queue:
        for symbol, target in sorted(tree.moves[node].items()):
            if target in live:
                if target not in names:
                    names[target] = f"N{len(names) + 1}"
                    queue.append(target)
                rules.append(Rule(names[node], (Terminal(token_of[symbol]), names[target])))
        if tree.labels[node]:
            rules.append(Rule(names[node], ()))
    return Grammar(names[0], rules)


def _live_nodes(tree: FoldedTree) -> set[int]:
    reached = [0]
    sources: dict[int, list[int]] = {0: []}
    for node in reached:
        for target in tree.moves[node].values():
            if target not in sources:
                reached.append(target)
            sources.setdefault(target, []).append(node)
    live = [node for node in reached if tree.labels[node]]
    seen = set(live)
    for node in live:
        unseen = set(sources[node]) - seen
        seen |= unseen
        live.extend(unseen)
    return seen
