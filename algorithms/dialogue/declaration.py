"""The dialogue that ends in a regular grammar."""

from algorithms.conversation import DialogueType
from algorithms.dialogue import schemas
from algorithms.lazy import Lazy

REGULAR_DIALOGUE = DialogueType(
    opening=schemas.RegularOpening,
    options=schemas.RegularDialogueOptions,
    turn=schemas.RegularTurn,
    view=schemas.RegularView,
    transcript=schemas.RegularTranscript,
    example={"alphabet": ["a", "b"]},
    begin=Lazy("algorithms.dialogue.opening:begin"),
    load=Lazy("algorithms.dialogue.regular_conversation:load"),
)
