"""A dialogue about a regular grammar: what the teacher has said, and what is shown in return."""

from collections import Counter
from typing import NamedTuple

import msgspec

from algorithms.conversation import Conversation
from algorithms.dialogue import limits
from algorithms.dialogue.learner import Step, next_step
from algorithms.dialogue.presumption import Presumption
from algorithms.dialogue.schemas import Question, Source, Statement
from algorithms.dialogue.words import Alphabet, Labels, Word
from algorithms.errors import CheckError, InputError, quoted
from algorithms.grammars.grammar import Grammar, nonterminals
from algorithms.grammars.notation import Notation
from algorithms.kind import Json
from algorithms.regular.model import RegularModel
from algorithms.regular.recogniser import Recogniser
from algorithms.regular.saved import SavedRegularGrammar
from algorithms.schema import JsonText, decode

# Corrections come first, so that the rest of a turn is held against the corrected labels.
_SOURCES: dict[str, Source] = {
    "corrections": "correction",
    "counterexamples": "counterexample",
    "answers": "answer",
}


class Heard(NamedTuple):
    label: bool | None
    source: Source


class SavedConversation(msgspec.Struct):
    alphabet: Alphabet
    batch_size: int
    heard: dict[Word, Heard]
    presumption: Presumption
    step: Step = Step([], [], Grammar("N1", []))


class RegularConversation(Conversation):
    def __init__(self, saved: SavedConversation) -> None:
        self._saved = saved

    def hear(self, turn: Json) -> bool:
        saved, alphabet = self._saved, self._saved.alphabet
        shown_symbols = alphabet.symbols
        grown = alphabet.extend(alphabet.splitter.split(turn.get("alphabet", ())), "/alphabet")
        news = self._news(turn)
        batch_size = turn.get("batch_size", saved.batch_size)
        if not news and not grown and batch_size == saved.batch_size:
            return False
        if not saved.step.questions:
            self._presume_from(news, shown_symbols)
        saved.heard |= news
        saved.batch_size = batch_size
        self.think()
        return True

    def _news(self, turn: Json) -> dict[Word, Heard]:
        """What the turn says that is not known yet."""
        alphabet = self._saved.alphabet
        news: dict[Word, Heard] = {}
        in_turn: dict[Word, bool | None] = {}
        for field, source in _SOURCES.items():
            for index, each in enumerate(turn.get(field, [])):
                pointer = f"/{field}/{index}"
                word = alphabet.word(alphabet.splitter.split(each.sample), f"{pointer}/sample")
                if in_turn.setdefault(word, each.label) != each.label:
                    raise InputError(
                        f"This request gives {quoted(each.sample)} two labels.", pointer
                    )
                heard = Heard(each.label, source)
                if word not in news and _is_news(heard, self._saved.heard.get(word), pointer):
                    news[word] = heard
        return news

    def _presume_from(self, news: dict[Word, Heard], symbols: str) -> None:
        offered = [word for word, heard in news.items() if heard.source == "counterexample"]
        if not offered:
            return
        after, token_of = Recogniser(self._saved.step.grammar).after, self._saved.alphabet.token_of

        def shown(word: Word) -> bool:
            return after(map(token_of.__getitem__, word)).accepts

        if wrong := [word for word in offered if shown(word) != news[word].label]:
            self._saved.presumption.note(min(wrong, key=len), symbols, shown)

    def _labels(self) -> Labels:
        return {word: label for word, (label, _) in self._saved.heard.items() if label is not None}

    def think(self) -> None:
        """Work out the next questions and the grammar."""
        saved, labels = self._saved, self._labels()
        limits.require_within(limits.MOST_SAMPLES, len(saved.heard), "samples and answers")
        tokens = sum(map(len, saved.heard))
        limits.require_within(limits.MOST_TOKENS, tokens, "tokens in all its samples and answers")
        saved.presumption.check(labels)
        labels |= saved.presumption.trusted()
        saved.step = next_step(
            saved.alphabet, labels, saved.heard, saved.step.states, saved.batch_size
        )
        self._checked_model()

    def _checked_model(self) -> RegularModel:
        alphabet, labels = self._saved.alphabet, self._labels()
        model = RegularModel(SavedRegularGrammar(self._saved.step.grammar, alphabet.splitter))
        for tokens, label in zip(alphabet.spelled(labels), labels.values(), strict=True):
            if model.recogniser.after(tokens).accepts != label:
                raise CheckError(f"The grammar contradicts the label of {quoted(tokens)}.")
        return model

    def conclude(self) -> RegularModel:
        self._saved.step = self._saved.step._replace(questions=[])
        return self._checked_model()

    def save(self) -> SavedConversation:
        return self._saved

    def view(self) -> Json:
        alphabet, step = self._saved.alphabet, self._saved.step
        asked = alphabet.spelled(step.questions)
        return {
            "questions": [Question(tokens, alphabet.text(tokens)) for tokens in asked],
            "text": Notation(step.grammar).text(),
            "grammar": step.grammar,
            "alphabet": list(alphabet.symbol_of),
            "tokens": alphabet.splitter.tokens,
            "batch_size": self._saved.batch_size,
        }

    def counts(self) -> dict[str, int]:
        saved = self._saved
        sources = Counter(source for label, source in saved.heard.values() if label is not None)
        return {
            "samples": sources["sample"],
            **{field: sources[source] for field, source in reversed(_SOURCES.items())},
            "unknown": len(saved.heard) - sources.total(),
            "presumed": len(saved.presumption.trusted().keys() - self._labels().keys()),
            "nonterminals": len(nonterminals(saved.step.grammar)),
        }

    def transcript(self) -> Json:
        heard = self._saved.heard
        pairs = zip(self._saved.alphabet.spelled(heard), heard.values(), strict=True)
        return {"answers": [Statement(tokens, *each) for tokens, each in pairs]}


def _is_news(heard: Heard, earlier: Heard | None, pointer: str) -> bool:
    """Only a correction replaces a label, so a slip or a late repeat cannot."""
    if heard.source == "correction":
        if earlier is None:
            raise InputError("This sample has no answer to correct. Put it in `answers`.", pointer)
        return heard.label != earlier.label
    if earlier is None:
        return True
    if heard.label is None or heard.label == earlier.label:
        return False
    if earlier.label is not None:
        detail = f"An earlier {earlier.source} labelled this sample {quoted(earlier.label)}."
        raise InputError(f"{detail} To change that, put it in `corrections`.", pointer)
    return True


def load(text: JsonText) -> RegularConversation:
    return RegularConversation(decode(text, SavedConversation))
