"""Words that a response repeats from its question: the noun of "26 people", the names in "x = 2, y = 3"."""

import re
from collections.abc import Collection
from itertools import pairwise

from quizgen.answers.grammar.formulas import FUNCTIONS
from quizgen.answers.grammar.quantities import without_label
from quizgen.answers.grammar.spoken import spoken_number
from quizgen.answers.grammar.tokens import Token, tokens_of, without_start
from quizgen.answers.grammar.units import singular, without_unit
from quizgen.wording import numbers, responses
from quizgen.wording.numbers import measures
from quizgen.wording.responses import words

_SHORTEST_NOUN = 3  # letters; a shorter word may be an unknown


def without_lead(text: str, question: str, answers: Collection[str] = ()) -> str:
    """The text without words that only lead up to the answer: "Answer:", "There are", "x is", "Take".

    They end on a verb such as "is", or just before a numeral or one of the possible `answers`.
    """
    text = without_start(text, words(responses.LEAD_WORDS))
    asked, sign, value = text.partition("=")
    of = words(responses.OF_WORDS)
    is_asked = any(f"{each} {asked.strip()}" in question for each in of)  # "the value of sin 45°"
    if sign and is_asked and "=" not in question:
        return value.strip()
    verbs = words(responses.LINK_VERBS)
    first_words = {_stem(word) for each in answers for word in tokens_of(each)[:1]}
    harmless = {"'", *map(singular, verbs), *_harmless_words(question)} - first_words - set(FUNCTIONS)
    start = 0
    for word, following in pairwise(tokens_of(text)):
        if _stem(word) not in harmless:
            break
        is_before_number = following.kind == "numeral" and following.is_spaced and len(word.text) > 1
        is_last = (is_before_number and word.text not in of) or _stem(following) in first_words
        if is_last or word.text.lower() in verbs:
            start = following.start
    return text[start:]


def without_remark(text: str) -> str:
    """The text without closing words in brackets, if none of them could change what a number means."""
    main, bracket, remark = text.rpartition(" (")
    if not (bracket and remark.endswith(")")):
        return text
    risky = {*words(responses.HEDGE_WORDS), *numbers.table(numbers.SCALES), *numbers.currencies()}
    said = tokens_of(remark[:-1])
    is_plain = all(
        each.kind == "word" and _stem(each) not in risky and not _measure_named(each) for each in said
    )
    return main if is_plain and len(said) > 1 and not spoken_number(said) else text


def _stem(token: Token) -> str:
    return singular(token.text.lower())


def without_reason(text: str) -> str:
    """The first word of "No, because 7 divides it", if nothing after it may take it back."""
    first, *rest = tokens_of(text) or [Token("end", "")]
    said = [token.text.lower() for token in rest]
    if not said or said[0] not in (",", "-", ":", ".", "(", *words(responses.REASON_WORDS)):
        return text
    return text if {"?", *words(responses.SECOND_THOUGHTS)} & set(said) else first.text


def without_nouns(text: str, question: str, *, measured: bool, unit: str = "") -> str:
    """The text without the words after its last number, if the question uses them all.

    A measure such as "min" goes only if the answer may be `measured`, and the question leaves no doubt of it.
    Where the answer has a `unit`, the text must name it.
    """
    tokens, harmless = tokens_of(text), _harmless_words(question)
    start = len(tokens)
    while start > 1 and _is_echo(tokens[start - 1], question, harmless, measured and not unit):
        start -= 1
    if start == len(tokens):
        return text
    noun, rest = _stem(tokens[start]), text[: tokens[start - 1].end]
    if unit:
        has_unit = singular(unit.lower()) in map(_stem, tokens[start:]) or without_unit(rest, unit) != rest
        return rest if has_unit else text
    is_stray = len(noun) < _SHORTEST_NOUN and start == len(tokens) - 1 and not _measure_named(tokens[start])
    return text if is_stray or noun in _not_asked_for(question, measured) else rest


def is_harmless(word: str, question: str) -> bool:
    """Whether the word, in lower case, only repeats the question or fills a sentence."""
    return word in _harmless_words(question)


def _harmless_words(question: str) -> set[str]:
    """The question's words in the singular, and fillers, less those that change a number's meaning."""
    used = {_stem(token) for token in tokens_of(question) if token.kind == "word"}
    scales = numbers.table(numbers.SCALES)
    return (used | set(words(responses.FILLER_WORDS))) - {*words(responses.HEDGE_WORDS), *scales}


def _is_echo(token: Token, question: str, harmless: set[str], measured: bool) -> bool:
    if measure := _measure_named(token):
        family, names = measure
        return measured and _measure_asked(family, question) == names
    return _stem(token) in harmless and token.text not in ("e", "i", "π", "pi")


def _measure_named(token: Token) -> tuple[list[list[str]], list[str]] | None:
    """The family of measures that the word belongs to, and the spellings of its own."""
    found = ((family, names) for family in measures() for names in family)
    return next((each for each in found if {token.text, token.text.lower()} & set(each[1])), None)


def _not_asked_for(question: str, measured: bool) -> set[str]:
    """Things that the question gives a number of, while it asks for a share or for how many of another."""
    tokens = tokens_of(question)
    given = {_stem(b) for a, b in pairwise(tokens) if a.kind == "numeral" or spoken_number([a])}
    given -= set(words(responses.FILLER_WORDS))
    counted = _counted(question)
    return given - set(map(_stem, counted)) if counted or not measured else set()


def counts_a_measure(question: str) -> bool:
    """Whether it asks such as "How many years…?"."""
    return any(map(_measure_named, _counted(question)))


def _counted(question: str) -> list[Token]:
    """The few words after each phrase such as "how many", which name what the question counts."""
    tokens = tokens_of(question)
    stems = list(map(_stem, tokens))
    return [
        token
        for phrase in map(str.split, words(responses.COUNT_WORDS))
        for end in range(len(phrase), len(tokens))
        if stems[end - len(phrase) : end] == phrase
        for token in tokens[end : end + 3]
    ]


def _measure_asked(family: list[list[str]], question: str) -> list[str] | None:
    """The family's one member that the question uses, or else the one that its last sentence asks for."""
    given, named = _measures_in(family, question)
    if len(used := {*given, *named}) != 1:
        used = _measures_in(family, _sentences(question)[-1])[1]
    return family[used.pop()] if len(used) == 1 else None


def _measures_in(family: list[list[str]], text: str) -> tuple[set[int], set[int]]:
    """The places in the family of the measures that follow a number in the text, and of the others."""
    tokens, given, named = tokens_of(text), set(), set()
    for before, token in zip([Token("end", ""), *tokens], tokens, strict=False):
        for at, names in enumerate(family):
            if token.text in names and before.kind == "numeral":
                given.add(at)
            elif token.text.lower() in names and (len(token.text) > 1 or before.text == "in"):
                named.add(at)
    return given, named


def without_names(text: str, question: str) -> str:
    """`y = 3, x = 2` as `2, 3`, if the last sentence that has all those names has them in one order."""
    named = _named_values(text)
    for sentence in reversed(_sentences(question) if len(named) > 1 else []):
        used = [token.text for token in tokens_of(_without_joiners(sentence)) if token.text in named]
        if set(used) == set(named):
            order = list(dict.fromkeys(used))
            return ", ".join(named[name] for name in order) if order == used[-len(named) :] else text
    return text


def _without_joiners(sentence: str) -> str:
    """The sentence without each "and" that stands before a word. In Spanish it looks like the name y."""
    joiners = "|".join(words(responses.AND_WORDS))
    return re.sub(rf" (?:{joiners})(?= \w\w)", "", sentence)


def _named_values(text: str) -> dict[str, str]:
    """The value for each name in `x = 2, y = 3`, `x=2 y=3` or `(x, y) = (2, 3)`; none if one lacks a name."""
    if text.count("=") == 1:
        names, values = (side.strip("()[] ").split(",") for side in text.split("="))
        pairs = list(zip(values, names, strict=False)) if len(names) == len(values) else []
    else:
        joiners = "|".join(words(responses.AND_WORDS))
        pieces = re.split(rf"[,;]| (?:{joiners}) (?!=)|(?<=\d) (?=\w+ ?=)", text)
        pairs = [without_label(piece.strip()) for piece in pieces]
    named = {name.strip(): value.strip() for value, name in pairs}
    return named if len(named) == len(pairs) and all(named) else {}


def last_sentence(text: str) -> str:
    """The last sentence that asks something, or else the very last."""
    sentences = _sentences(text)
    return next((each for each in reversed(sentences) if each.endswith("?")), sentences[-1])


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!])\s+", text.strip())
