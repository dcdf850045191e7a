"""Numbers in words: "twenty-one", "minus two thirds", "one and a half", "1.5 million", "3 out of 8"."""

from fractions import Fraction
from itertools import pairwise, starmap

from quizgen.answers.grammar.formulas import Numeral
from quizgen.answers.grammar.number_words import number_words, with_compounds_joined, with_scales_apart
from quizgen.answers.grammar.tokens import Token
from quizgen.wording import numbers
from quizgen.wording.responses import AND_WORDS, words

_MOST_WORDS = 40  # with their hyphens


def spoken_number(tokens: list[Token]) -> Numeral | None:
    """The number that the tokens say with at least one word, or None."""
    if len(tokens) > _MOST_WORDS or not any(token.kind == "word" for token in tokens):
        return None
    sign = 1
    if tokens[0].text.lower() in ("-", *words(numbers.MINUS_WORDS)):
        sign, tokens = -1, tokens[1:]
    said = with_scales_apart([token for at, token in enumerate(tokens) if not _is_hyphen(tokens, at)])
    # "Treinta y dos tercios" is 30 and 2/3, or else 32/3.
    found = [_unsigned(each) for each in (said, with_compounds_joined(said))]
    meanings = {number.value: number for number in found if number}
    if len(meanings) != 1:
        return None
    [number] = meanings.values()
    return Numeral(sign * number.value, number.places)


def _unsigned(tokens: list[Token]) -> Numeral | None:
    return _whole(tokens) or _fraction(tokens) or _mixed(tokens) or _share(tokens)


def scale_of(token: Token) -> int:
    """1000 for "thousand", and 1 for a token that is no such word."""
    return numbers.table(numbers.SCALES).get(token.text.lower(), 1)


def _is_hyphen(tokens: list[Token], at: int) -> bool:
    """Whether it is the hyphen of "twenty-one", and no minus sign."""
    around = tokens[max(at - 1, 0) : at + 2]
    return [token.kind for token in around] == ["word", "sign", "word"] and around[1].text == "-"


def _whole(tokens: list[Token]) -> Numeral | None:
    """A number such as "two hundred and five" or "1.5 million": counts, each with a smaller scale."""
    if not tokens:
        return None
    at = max(range(len(tokens)), key=lambda each: scale_of(tokens[each]))
    scale = scale_of(tokens[at])
    if scale == 1:
        return _small(tokens)
    before, after = tokens[:at], tokens[at + 1 :]
    count = Numeral(Fraction(1)) if _says_one(before) else _whole(before)
    if after and after[0].text.lower() in words(AND_WORDS):
        after = after[1:] or after
    rest = _whole(after) if after else Numeral(Fraction(0))
    if not count or not rest or rest.value >= scale:
        return None
    return Numeral(count.value * scale + rest.value)


def _says_one(tokens: list[Token]) -> bool:
    return len(tokens) < 2 and all(token.text.lower() in words(numbers.ONE_WORDS) for token in tokens)


def _small(tokens: list[Token]) -> Numeral | None:
    """A numeral, or a number with no scale in it: "twenty one", or the Spanish "doscientos doce"."""
    if len(tokens) == 1 and tokens[0].kind == "numeral":
        return Numeral(tokens[0].value, tokens[0].places)
    values = [number_words().get(token.text.lower()) for token in tokens]
    known = [value for value in values if value is not None]
    is_number = len(known) == len(values) and all(starmap(_may_follow, pairwise(known)))
    return Numeral(Fraction(sum(known))) if is_number else None


def _may_follow(before: int, value: int) -> bool:
    """Whether the value fills places that the one before it leaves empty, as 1 does after 20."""
    room = 100 if before % 100 == 0 else 10 if before % 10 == 0 else 0
    return before >= 20 and 0 < value < room


def _fraction(tokens: list[Token]) -> Numeral | None:
    """A fraction such as "a third", "two thirds" or "half". Alone, "third" is a place in an order."""
    word, before = tokens[-1].text.lower() if tokens else "", tokens[:-1]
    if bottom := numbers.table(numbers.PART).get(word):
        is_one = _says_one(before) or _whole(before) == Numeral(Fraction(1))
        return Numeral(Fraction(1, bottom), None) if is_one and (before or bottom == 2) else None
    top, bottom = _whole(before), numbers.table(numbers.PARTS).get(word)
    return Numeral(top.value / bottom, None) if top and bottom else None


def _mixed(tokens: list[Token]) -> Numeral | None:
    """A mixed number such as "one and a half", or "4 and 2/3"."""
    for before, after in _around(tokens, words(AND_WORDS)):
        whole, part = _whole(before), _fraction(after) or _share(after)
        if whole and part and whole.places == 0 and part.value < 1:
            # "A million and a half" may have half a million, or a half.
            return Numeral(whole.value + part.value, None) if scale_of(before[-1]) == 1 else None
    return None


def _share(tokens: list[Token]) -> Numeral | None:
    """A share such as "3 out of 8", or "one in four"."""
    for before, after in _around(tokens, ["/", *words(numbers.OUT_OF_WORDS)]):
        top, bottom = _whole(before), _whole(after)
        if top and bottom and bottom.value:
            return Numeral(top.value / bottom.value, None)
    return None


def _around(tokens: list[Token], phrases: list[str]) -> list[tuple[list[Token], list[Token]]]:
    """The tokens before and after each place where one of the phrases stands."""
    texts = [token.text.lower() for token in tokens]
    return [
        (tokens[:at], tokens[at + len(phrase) :])
        for phrase in map(str.split, phrases)
        for at in range(len(texts))
        if texts[at : at + len(phrase)] == phrase
    ]
