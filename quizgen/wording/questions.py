"""The sentences that state the form of an answer, and the remarks that follow one."""

from quizgen.wording.message import Message

CHOOSE_ONE = Message("Choose one.")
CHOOSE_ALL = Message("Choose all that apply, or answer “none”.")
CHOOSE_ALL_FOR_EACH = Message("Choose all that apply, or answer “none”. A wrong choice takes credit away.")
YES_OR_NO = Message("Answer yes or no.")
TRUE_OR_FALSE = Message("Answer true or false.")
EXACT = Message("Give an exact answer.")
EXACT_NUMBERS = Message("Give exact numbers.")
NUMBER = Message("Give a number.")
WHOLE_NUMBER = Message("Give a whole number.")
NEAREST_DOLLAR = Message("Give an amount to the nearest dollar.")
NEAREST_CENT = Message("Give an amount to the nearest cent.")
# By the currency's sign and the decimal places.
NEAREST_COIN: dict[tuple[str, int | None], Message] = {
    ("$", 0): NEAREST_DOLLAR,
    ("$", 2): NEAREST_CENT,
    ("€", 0): Message("Give an amount to the nearest euro."),
    ("€", 2): NEAREST_CENT,
    ("£", 0): Message("Give an amount to the nearest pound."),
    ("£", 2): Message("Give an amount to the nearest penny."),
    ("₹", 0): Message("Give an amount to the nearest rupee."),
}

# In these, `precision` is one of the three that follow.
EXACT_OR_DECIMAL = Message("Give an exact answer, or a decimal {precision}.")
DECIMAL = Message("Give your answer {precision}.")
AMOUNT = Message("Give an amount {precision}.")
PERCENTAGE = Message("Give a percentage {precision}.")
EACH_NUMBER = Message("Give each number {precision}.")
TO_PLACES = Message("to {count} decimal place", "to {count} decimal places")
TO_FIGURES = Message("to {count} significant figure", "to {count} significant figures")
TO_WHOLE_NUMBER = Message("to the nearest whole number")

# In these, `instruction` is one of the sentences above, without its full stop.
OR_IMPOSSIBLE = Message("{instruction}, or “{impossible}”.")
WITHIN_GAP = Message("{instruction}; anything within {gap} counts.")
WITHIN_POINTS = Message("{instruction}; anything within {gap} percentage points counts.")
WITHIN_SHARE = Message("{instruction}; anything within {gap}% of the exact value counts.")
EACH_WITHIN_GAP = Message("For each number, anything within {gap} counts.")
EACH_WITHIN_SHARE = Message("For each number, anything within {gap}% of the exact value counts.")

# Before the instruction or the options that gaps share.
FOR_EACH_GAP = Message("For each gap:")
FOR_THESE_GAPS = Message("For {labels}:")

ONE_EXAMPLE = Message("(one example of a right answer)")
EXACTLY = Message("(exactly {value})")
# After each statement in a solution.
IS_TRUE = Message("True.")
IS_FALSE = Message("False.")

IN_SCIENTIFIC_FORM = Message("Write it with one digit before the point, times a power of ten.")
TOO_MANY_DIGITS = Message("That is the right value, but it is not rounded as asked.")
NOT_SCIENTIFIC = Message("That is the right value, but it is not in standard form.")
OTHER_CAPITALS = Message("Those are the right letters, but the capitals differ.")
