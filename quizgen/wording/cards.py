"""The front of the note or flashcard that asks for a card's formula."""

from quizgen.wording.message import Message

STATE_FORMULA = Message("{title}: state the formula.")
STATE_RULE = Message("{title}: state the formula or rule.")

# For a title that is a sentence already, such as "Who wins at Nim?"
STATE_FORMULA_AFTER_SENTENCE = Message("{title} State the formula.")
STATE_RULE_AFTER_SENTENCE = Message("{title} State the formula or rule.")
