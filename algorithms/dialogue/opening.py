"""Starting a dialogue from an alphabet, from samples, or from both."""

from algorithms.conversation import ReadInput
from algorithms.dialogue.presumption import Presumption
from algorithms.dialogue.regular_conversation import Heard, RegularConversation, SavedConversation
from algorithms.dialogue.words import Alphabet, shortlex
from algorithms.errors import InputError
from algorithms.kind import Json
from algorithms.samples.reading import SampleSets
from algorithms.samples.tokens import Splitter, infer_splitter


def begin(opening: Json, options: Json, read_input: ReadInput) -> RegularConversation:
    listed = opening.get("alphabet", ())
    splitter = Splitter(options["tokens"]) if "tokens" in options else infer_splitter([listed])
    if splitter.tokens == "words":  # samples of one word each would not show it
        options = options | {"tokens": "words"}
    samples: SampleSets = read_input(options) or SampleSets([], [], splitter)
    alphabet = Alphabet(samples.splitter)
    alphabet.extend(splitter.split(listed), "/alphabet")
    alphabet.extend(sorted(set().union(*samples.positive, *samples.negative)), "/input")
    if not alphabet.symbols:
        detail = "A dialogue needs tokens: list them here, or give samples in `input`."
        raise InputError(detail, "/alphabet")
    labels = {alphabet.word(each, "/input"): True for each in samples.positive}
    labels |= {alphabet.word(each, "/input"): False for each in samples.negative}
    heard = {word: Heard(labels[word], "sample") for word in sorted(labels, key=shortlex)}
    saved = SavedConversation(
        alphabet, opening["batch_size"], heard, Presumption(holds=options["presume"])
    )
    conversation = RegularConversation(saved)
    conversation.think()
    return conversation
