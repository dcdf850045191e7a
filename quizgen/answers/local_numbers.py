"""Reading a response whose numbers are written as the language in use writes them, such as 4.000,50."""

from contextlib import suppress

from quizgen.answers.form import Reading, Unclear
from quizgen.answers.kind import Kind
from quizgen.core.values import Value
from quizgen.wording.language import customs


def read(kind: Kind, text: str, answer: Value) -> Reading:
    """The value that the text has in this language. Raises Unclear."""
    english = _in_english(kind, text)
    if english == text:
        return kind.read(text, answer)
    try:
        reading = kind.read(english, answer)
        return reading._replace(doubt=reading.doubt.replace(english, text))
    except Unclear as unclear:
        note = str(unclear).replace(english, text)
    # The comma may be no decimal mark after all, as in the interval (1,5), or be part of an option's words.
    with suppress(Unclear):
        reading = kind.read(text, answer)
        return reading if kind.options else reading._replace(doubt=note)
    raise Unclear(note)


def other_readings(kind: Kind, text: str, answer: Value) -> list[Reading]:
    """Less likely meanings, the English one among them: a German may write 1.500 for 1,5."""
    readings = []
    for each in dict.fromkeys([_in_english(kind, text), text]):
        with suppress(Unclear):
            readings += kind.other_readings(each, answer)
    return readings + (kind.readable([text], answer) if _in_english(kind, text) != text else [])


def _in_english(kind: Kind, text: str) -> str:
    return text if kind.is_text else customs().in_english_notation(text)
