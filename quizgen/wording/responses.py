"""The words that a response may hold, and the notes that say why one is unclear."""

from quizgen.wording.message import Message, Words


def words(message: Message) -> list[str]:
    """The spellings that one of the lists below gives in the current language."""
    return message().split(", ")


YES_WORDS = Words("yes, y, true, t")
NO_WORDS = Words("no, n, false, f")
AND_WORDS = Words("and")
NONE_WORDS = Words("none, impossible")
EMPTY_WORDS = Words("none, nothing, empty")
NO_OPTION_WORDS = Words(
    "none, nothing, neither, none of them, none of these, none of the above, none apply, none is true, "
    "none are true, ∅"
)
ALL_OPTIONS_WORDS = Words("all, all of them, all of these, all of the above, all apply, all are true")
AROUND_LETTERS_WORDS = Words("and, only, just, both, is, are, true, statement, statements, option, options")
OR_WORDS = Words("or")
OF_WORDS = Words("of")  # as in "half of 8"
EACH_PERIOD_WORDS = Words("per, a, each, every")  # as in "$50 a month"
AFTER_WORDS = Words("after, in")  # as in "after 7 years"
HOW_LONG_WORDS = Words("how long, how soon, how much time, after how")
DENIAL_WORDS = Words("not, no, never, cannot, can't, don't, doesn't, fail, fails")
TO_WORDS = Words("to")
SIGN_WORDS = Words("positive, negative, plus, minus")  # a student may type + or - for these
ARTICLES = Words("a, an, the")
THEN_WORDS = Words("then")
LEAD_WORDS = Words("answer:, answer, ans:, ans, option, exactly, between, from, so, therefore, ∴, e.g., by")
# A sentence around the answer may hold the question's words and these.
FILLER_WORDS = Words(
    "i, you, we, he, she, it, they, there, that, the, a, an, of, in, by, my, your, just, only, answer, "
    "result, total, think, each, per, different, possible, distinct, minimum, maximum, chance, "
    "probability, ways, increase, profit, gain, altogether"
)
LINK_VERBS = Words("is, are, s, was, were, be, equals, need, needs, takes, get, would, should, called")
REASON_WORDS = Words("because, since, as, it")
ROUGH_WORDS = Words("about, approximately, approx., approx, roughly, around")
# Beside a number these change its meaning, even where the question uses them.
HEDGE_WORDS = Words(
    "not, t, cannot, no, never, or, if, but, maybe, more, less, fewer, least, most, over, under, above, "
    "below, up, down, plus, minus, and, than, short, behind, loss, lost, lose, decrease, negative, square, "
    "squared, cubed, root, half, twice, double, factorial, percent, multiple, except"
)
SECOND_THOUGHTS = Words("yes, no, true, false, but, or, if, unless, maybe, sure, wait, actually")
COUNT_WORDS = Words("many, fewest, number of")  # what follows them is what a question counts
IMPOSSIBLE_WORDS = Words(
    "impossible, not possible, it's impossible, it is impossible, it's not possible, it is not possible, "
    "none, no solution, no solutions, no move, no moves, no winning move, no winning moves, "
    "can't be done, cannot be done, it can't be done, it cannot be done"
)

CARRIED = Message("Carried forward: this follows from your own earlier answer, so it earns full credit.")
PARTLY_CARRIED = Message("Carried forward: this is marked by what follows from your own earlier answer.")
EARLIER_UNCLEAR = Message("It may follow from the response to ({label}), which is unclear.")
CANNOT_CARRY = Message("It may follow from an earlier response, and the card's formula cannot be run.")
TOO_LARGE_TO_CARRY = Message("It may follow from an earlier response, which is too large to work with.")
MAY_FOLLOW_UNROUNDED = Message("{text} may follow from an earlier answer before that was rounded.")
MAY_FOLLOW_ROUNDED = Message("{text} may follow from an earlier answer, rounded to a whole number.")
MAY_FOLLOW_IMPOSSIBLE = Message("That may follow from an earlier answer, with which this part has no result.")

NO_RESPONSE = Message("No response.")
FOR_A_PERSON = Message("A person marks this answer.")
NO_TEST = Message("Several answers are right, and the card's test for them cannot be run.")
CANNOT_TEST_FOR_CREDIT = Message("That may earn some credit, but the card's test for it cannot be run.")
TOO_LONG = Message("The response is too long to read.")
WRONG_FORM = Message("The response is not in the form that the question asks for.")
NOT_A_NUMBER = Message("{text} cannot be read as a number.")
NOT_A_FORMULA = Message("{text} cannot be read as a formula.")
UNDONE = Message("{text} leaves arithmetic undone. Give one number.")
ROUGH = Message("{text} is only a rough value.")
NEEDS_BRACKETS = Message(
    "{text} has two readings. Put brackets around each exponent and each function's argument."
)
WHICH_ORDER = Message("{text} names its values, so their order is in doubt. Give them in the order asked.")
NEAR_MISS = Message("{text} is close to the answer, but is not the same text.")
CONVERTED = Message("A spreadsheet may have made {text} of a right answer. Look at the paper.")
NOT_EXACT = Message("That is the answer rounded, but the question asks for its exact value.")
TOO_FEW_DIGITS = Message("That is the answer with fewer digits than the question asks for.")
NOT_YES_OR_NO = Message("{text} is neither yes nor no.")
NOT_TRUE_OR_FALSE = Message("{text} is neither true nor false.")
MAY_EARN_CREDIT = Message("{text} may be meant as a response that earns some credit.")
NOT_AN_OPTION = Message("{text} is not one of the options.")
NOT_LETTERS = Message("{text} cannot be read. Give letters from {first} to {last}, each once, or “none”.")
GIVE_ITS_LETTER = Message("{text} could mean one of the options. Give letters.")
CHOSEN_BUT_FALSE = Message("You chose {letters}, which is false.", "You chose {letters}, which are false.")
TRUE_BUT_LEFT_OUT = Message(
    "You left out {letters}, which is true.", "You left out {letters}, which are true."
)
TWO_OPTIONS = Message("{text} could mean two of the options.")
LETTER_DISAGREES = Message("What follows the letter in {text} is not that option.")
TWO_READINGS = Message("{text} has two readings. Write it in the form that the question asks for.")
EITHER = Message("{text} could be {one} or {other}.")
BELOW_THE_LINE = Message(
    "{text} has two readings. Put brackets around the fraction, or around all that is below the line."
)
COMMA_IN_LIST = Message("The comma in {text} may part two items or be inside a number.")
MAYBE_ROUNDED = Message("{text} may be a right answer rounded. Only the exact value can be tested.")
EXACT_PER_CENT = Message("Give the exact form without a per cent sign.")
OTHER_CURRENCY = Message("{text} is in another currency than {symbol}.")
DATE = Message("{text} looks like a date. A spreadsheet may have made it of a fraction.")
DAY_NUMBER = Message("{text} may be a spreadsheet's number for a date that it made of a fraction.")
TIME = Message("{text} looks like a time. A spreadsheet may have made it of a ratio.")
