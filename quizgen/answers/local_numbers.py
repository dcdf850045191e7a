"""Reading a response whose numbers are written as the language in use writes them, such as 4.000,50."""

import re
from contextlib import suppress

from quizgen.answers.distractors import leaves
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.grammar.tokens import Token, tokens_of
from quizgen.answers.kind import Kind
from quizgen.core.values import Value
from quizgen.wording import responses as notes
from quizgen.wording.language import customs


def read(kind: Kind, text: str, answer: Value) -> Reading:
    """The value that the text has in this language. Raises Unclear."""
    _refuse_letter_as_joiner(kind, text, answer)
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


def _refuse_letter_as_joiner(kind: Kind, text: str, answer: Value) -> None:
    """Spanish joins the items of a list with "y" and "o", which a response may also mean as letters."""
    lists = [each for each in (answer, kind.example) if isinstance(each, list)]
    if not lists or kind.takes_many:
        return
    joiners = {word for each in (notes.AND_WORDS, notes.OR_WORDS) for word in notes.words(each)}
    for token in tokens_of(text):
        is_joiner = len(token.text) == 1 and token.text.lower() in joiners
        if is_joiner and _may_be_letter(token, kind, text, leaves(list(lists))):
            raise Unclear(notes.TWO_READINGS(text=text))


def _may_be_letter(token: Token, kind: Kind, text: str, items: list[Value]) -> bool:
    """Whether it may be an unknown, a name as in `x = 2, y = 3`, or an item among other letters."""
    names = set(re.findall(r"([^\W\d]+) ?=", text))
    if token.text in names and len(names) > 1:
        return True
    if letters := kind.style.letters:
        return token.text in letters.names or not token.is_spaced
    words = [item for item in items if isinstance(item, str)]
    if token.text.lower() in map(str.lower, words):  # the list's reader never takes these for joiners
        return False
    return any(len(word) == 1 and word.islower() == token.text.islower() for word in words)
