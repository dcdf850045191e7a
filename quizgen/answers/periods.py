"""Words of time around a number: the "a year" of "5% a year", and the "after" of "after 7 years"."""

import re

from quizgen.answers.echoes import counts_a_measure, last_sentence
from quizgen.answers.grammar.tokens import without_end, without_start
from quizgen.answers.grammar.units import singular
from quizgen.wording import numbers, responses
from quizgen.wording.responses import words

_SHORTEST_STEM = 4  # letters of a period's name that may begin a longer word, as in the German "Jahreszins"


def without_after(text: str, question: str) -> str:
    """`after 7 years` as `7 years`, if the question asks how long, or for a number of some measure."""
    asked = last_sentence(question)
    asks_how_long = any(phrase in asked.lower() for phrase in words(responses.HOW_LONG_WORDS))
    if asks_how_long or counts_a_measure(asked):
        return without_start(text, words(responses.AFTER_WORDS))
    return text


def without_period(text: str, question: str) -> str:
    """`$50 a month`, `$50/month` or `$50 monthly` as `$50`, if the question asks for just that period."""
    asked = _periods_asked(last_sentence(question))
    amount = without_end(text, asked[0]) if len(asked) == 1 else text
    return text if amount == text else _without_each(amount)


def ends_in_period(text: str) -> bool:
    return _period_of(text.rpartition(" ")[2].lower()) is not None


def without_per(text: str, question: str) -> str:
    """`$5/kg` or `$5 per person` as `$5`, if the question's last sentence has a word that starts so."""
    found = re.fullmatch(r"(.*[ /])([^\W\d]{2,})", text)
    if (
        not found
        or _period_of(found[2].lower())
        or not re.search(rf"(?i)\b{found[2]}", last_sentence(question))
    ):
        return text
    amount = _without_each(found[1].strip())
    return text if amount == found[1].strip() else amount


def _without_each(text: str) -> str:
    return without_end(text, ["/", *words(responses.EACH_PERIOD_WORDS)])


def _period_of(word: str) -> list[str] | None:
    """All the names of the period that a word in lower case stands for."""
    for names in map(str.split, words(numbers.PERIODS)):
        stems = tuple(name for name in names if len(name) >= _SHORTEST_STEM)
        if singular(word) in names or word.startswith(stems):
            return names
    return None


def _periods_asked(sentence: str) -> list[list[str]]:
    """The periods in the sentence, but for those that only say more of what it gives."""
    each, of, compounded, counts = (
        "|".join(map(re.escape, found))
        for found in (
            words(responses.EACH_PERIOD_WORDS),
            words(responses.OF_WORDS),
            words(numbers.COMPOUNDED_WORDS),
            list(numbers.table(numbers.SMALL_NUMBERS).keys() - set(words(numbers.ONE_WORDS))),
        )
    )
    given_before = re.compile(rf"(\d ?\W?|\b(?:{compounded}|{counts}))( ?/ ?| (?:{each}) | )$")  # 6% a year
    given_after = re.compile(rf" (?:{compounded})| \w+ (?:{of}) \W?\d")  # a monthly rate of 1%
    sentence, asked = sentence.lower(), []
    for word in re.finditer(r"[\w-]+(?:\.\w+)?", sentence):
        is_given = given_before.search(sentence, 0, word.start()) or given_after.match(sentence, word.end())
        if (period := _period_of(word[0])) and not is_given and period not in asked:
            asked.append(period)
    return asked
