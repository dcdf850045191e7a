"""What a student reads in Moodle or Canvas, where a box takes only a bare number or one word."""

from quizgen.wording.message import Message

HOMEWORK = Message("Homework")
LESSON_HOMEWORK = Message("{lesson}: homework")

TYPE_WHOLE_NUMBER = Message("Type a whole number.")
TYPE_EXACT = Message("Type the exact number, as a whole number or a decimal.")
TYPE_NUMBER = Message("Type a number, not a fraction.")
# In these, `precision` is as in questions.py: "to 2 decimal places".
TYPE_ROUNDED = Message("Type a number {precision}, not a fraction.")
TYPE_PERCENTAGE = Message("Type a percentage {precision}.")
TYPE_AMOUNT = Message("Type an amount {precision}.")
TYPE_WORD = Message("Type one word.")

# One of these follows each sentence that asks for a number.
NO_SEPARATORS = Message("Use no thousands separator.")
NO_SIGN = Message("Use no thousands separator, and leave out the {sign} sign.")
NO_UNIT = Message("Give it in {unit}, but type no unit and no thousands separator.")
POWERS_OF_TEN = Message("You may type 2 × 10⁻⁶ as 2e-6.")

CHOOSE_ALL = Message("Choose all that apply. A wrong choice takes credit away.")
CHOOSE_ALL_LETTERS = Message("Choose the letters of all that apply.")
NONE_OF_THESE = Message("None of these")
TYPED_AS = Message("(typed as {number})")
