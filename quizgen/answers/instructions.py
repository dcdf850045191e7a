"""An automatic instruction, fitted to the question that it follows."""

import re
from functools import lru_cache

from quizgen.core.nodes import Inlines, Math
from quizgen.wording import algebra, asking, questions
from quizgen.wording.language import CURRENT, Language
from quizgen.wording.message import Message
from quizgen.wording.responses import words

_MATHS = re.compile(r"\\\((.+?)\\\)")
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_ONLY_PRECISION = (questions.DECIMAL, questions.AMOUNT, questions.EACH_NUMBER)


def with_maths(instruction: str) -> Inlines:
    r"""The instruction, with what stands between `\(` and `\)` as maths."""
    pieces = _MATHS.split(instruction)
    return tuple(Math(piece) if at % 2 else piece for at, piece in enumerate(pieces) if piece)


def without_repeats(instruction: str, asked: str) -> str:
    """The instruction, less each sentence that the question's wording, `asked`, has said already."""
    return _without_repeats(instruction, asked, CURRENT.get())


@lru_cache(maxsize=2048)
def _without_repeats(instruction: str, asked: str, language: Language) -> str:
    """The phrases depend on the language in use, so that is part of the cache's key."""
    asked = " ".join(asked.replace("*", "").split())
    return " ".join(each for each in _SENTENCE_END.split(instruction) if not _is_said(each, asked))


def _is_said(sentence: str, asked: str) -> bool:
    if sentence.lower() in asked.lower():
        return True
    if letters := _value_in(sentence, algebra.FORMULA):
        return _names_letters(asked, letters)
    for message, phrases in asking.SAYS_AS_MUCH.items():
        if sentence == message():
            return bool(_after(phrases, asked))
    if precision := _value_in(sentence, questions.PERCENTAGE):
        return bool(_after(asking.AS_PERCENTAGE, asked)) and _ends_by_asking(asked, precision)
    return any(_ends_by_asking(asked, _value_in(sentence, message)) for message in _ONLY_PRECISION)


def _value_in(sentence: str, message: Message) -> str:
    """What fills the message's one pair of braces, if the sentence is that message."""
    before, after = re.split(r"\{\w+\}", message.pattern(), maxsplit=1)
    is_message = sentence.startswith(before) and sentence.endswith(after)
    return sentence.removeprefix(before).removesuffix(after) if is_message else ""


def _after(phrases: Message, asked: str) -> list[str]:
    """The rest of each sentence that has one of the phrases."""
    either = "|".join(map(re.escape, words(phrases)))
    return re.findall(rf"(?i)\b(?:{either})\b(.*?)(?:[.?!](?: |$)|$)", asked)


def _names_letters(asked: str, letters: str) -> bool:
    """Whether it asks for the answer in terms of all these letters."""
    wanted = [_bare(letter) for letter in _MATHS.sub(r"\1", letters).split(", ")]
    return any(
        all(re.search(rf"(?<![\w\\]){re.escape(letter)}(?!\w)", _bare(rest)) for letter in wanted)
        for rest in _after(asking.IN_TERMS_OF, asked)
    )


def _bare(latex: str) -> str:
    return latex.replace("{", "").replace("}", "")


def _ends_by_asking(asked: str, precision: str) -> bool:
    """Whether it ends in "to 2 decimal places" or the like. Straight after a number, that describes it."""
    ending = rf"(?i)(?<![\d$] ){re.escape(precision)}\)?[.?]?\)?$"
    return bool(precision) and re.search(ending, asked) is not None
