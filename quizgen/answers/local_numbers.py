"""Reading a response whose numbers are written as the language in use writes them, such as 4.000,50."""

from contextlib import suppress

from quizgen.answers.distractors import leaves
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.grammar.rows import is_name
from quizgen.answers.grammar.tokens import Token, tokens_of
from quizgen.answers.kind import Kind
from quizgen.core.values import Value
from quizgen.wording import responses as notes
from quizgen.wording.language import customs


def read(kind: Kind, text: str, answer: Value) -> Reading:
    """The value that the text has in this language. Raises Unclear."""
    if any(_may_be_letter(token, kind, answer) for token in _joining_letters(kind, text, answer)):
        raise Unclear(notes.TWO_READINGS(text=text))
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
    english = [text] if _in_english(kind, text) != text else []
    # A "y" that was taken for an unknown may be "and" after all.
    joiners = _joining_letters(kind, text, answer) if kind.style.letters else []
    parted = [_in_english(kind, f"{text[: each.start]}; {text[each.end :]}") for each in joiners]
    return readings + kind.readable([*english, *parted], answer)


def _in_english(kind: Kind, text: str) -> str:
    return text if kind.is_text else customs().in_english_notation(text)


def _joining_letters(kind: Kind, text: str, answer: Value) -> list[Token]:
    """The letters in a list that are also words for "and" or "or", as "y" and "o" are in Spanish."""
    if kind.takes_many or not (isinstance(answer, list) or isinstance(kind.example, list)):
        return []
    joiners = {word for each in (notes.AND_WORDS, notes.OR_WORDS) for word in notes.words(each)}
    found = (token for token in tokens_of(text) if len(token.text) == 1 and token.text.lower() in joiners)
    return [token for token in found if not is_name(token, text)]


def _may_be_letter(token: Token, kind: Kind, answer: Value) -> bool:
    """Whether a word that the list's reader takes for "and" may be a letter that the student meant."""
    if letters := kind.style.letters:
        return token.text not in letters.names and not token.is_spaced
    words = [item for item in leaves([answer, kind.example]) if isinstance(item, str)]
    if token.text.lower() in map(str.lower, words):  # the list's reader never takes these for joiners
        return False
    return any(len(word) == 1 and word.islower() == token.text.islower() for word in words)
