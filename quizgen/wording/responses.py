"""The words that a response may hold, and the notes that say why one is unclear."""

from quizgen.wording.message import Message


def words(message: Message) -> list[str]:
    """The spellings that one of the lists below gives in the current language."""
    return message().split(", ")


YES_WORDS = Message("yes, y, true, t")
NO_WORDS = Message("no, n, false, f")
AND_WORDS = Message("and")
NONE_WORDS = Message("none, impossible")
EMPTY_WORDS = Message("none, nothing, empty")
PER_CENT_WORDS = Message("percent, per cent")
DOLLAR_WORDS = Message("dollars, dollar, usd")
IMPOSSIBLE_WORDS = Message(
    "impossible, not possible, it's impossible, it is impossible, it's not possible, it is not possible, "
    "none, no solution, no solutions, no move, no moves, no winning move, no winning moves"
)

NO_RESPONSE = Message("No response.")
FOR_A_PERSON = Message("A person marks this answer.")
TOO_LONG = Message("The response is too long to read.")
WRONG_FORM = Message("The response is not in the form that the question asks for.")
NOT_A_NUMBER = Message("{text} cannot be read as a number.")
NOT_YES_OR_NO = Message("{text} is neither yes nor no.")
NOT_AN_OPTION = Message("{text} is not one of the options.")
TWO_OPTIONS = Message("{text} could mean two of the options.")
LETTER_DISAGREES = Message("What follows the letter in {text} is not that option.")
TWO_READINGS = Message("{text} has two readings. Write it in the form that the question asks for.")
EITHER = Message("{text} could be {one} or {other}.")
BELOW_THE_LINE = Message("{text} has two readings. Put brackets around all that is below the line.")
COMMA_IN_LIST = Message("The comma in {text} may part two items or be inside a number.")
MAYBE_ROUNDED = Message("{text} may be a right answer rounded. Only the exact value can be tested.")
EXACT_PER_CENT = Message("Give the exact form without a per cent sign.")
OTHER_CURRENCY = Message("{text} is in another currency than {symbol}.")
DATE = Message("{text} looks like a date. A spreadsheet may have made it of a fraction.")
DAY_NUMBER = Message("{text} may be a spreadsheet's number for a date that it made of a fraction.")
TIME = Message("{text} looks like a time. A spreadsheet may have made it of a ratio.")
