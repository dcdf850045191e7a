"""Responses to try on a part: its answer, its mistakes and near values, each written in many ways."""

import re
from fractions import Fraction

from quizgen.answers.forms import ManyOfForm
from quizgen.core.rounding import fixed
from quizgen.core.values import is_number, near

STRAY = ["impossible", "None", "no", "Yes", "0", "1", "seven", "twenty-one", "1, 2", "1/2", "0.5", "50%", "?"]
NUMBER = re.compile(r"\d+")


def plain_responses(key):
    """The answer and each mistake as they are shown, and the answer with one number changed."""
    if key.choices:
        return taps(key)
    texts = [key.text, *(key.text_of(mistake.value) for mistake in key.mistakes)]
    return [*texts, NUMBER.sub(lambda found: str(int(found[0]) + 1), key.text, count=1)]


def taps(key):
    letters = [choice.letter for choice in key.choices]
    if not isinstance(key.form, ManyOfForm):
        return letters
    subsets = range(min(2 ** len(letters), 64))
    return [" ".join(each for at, each in enumerate(letters) if bits >> at & 1) or "none" for bits in subsets]


def awkward_responses(key, chance, count):
    if key.choices:
        return []
    texts = [*STRAY, *plain_responses(key)]
    for value in filter(is_number, [key.value, *(mistake.value for mistake in key.mistakes)]):
        texts += number_spellings(near(value), chance)
    texts += [chance.choice(CHANGES)(text, chance) for text in texts + 12 * plain_responses(key)]
    texts += [chance.choice(CHANGES)(text, chance) for text in texts[len(texts) // 2 :]]
    distinct = sorted(set(filter(str.strip, texts)))
    return chance.sample(distinct, min(count, len(distinct)))


def number_spellings(value, chance):
    whole, part = divmod(abs(value), 1)
    texts = [
        str(value),
        f"{value.numerator * 2}/{value.denominator * 2}",
        f"{'-' * (value < 0)}{whole} {part}",
    ]
    for scaled, sign in ((value, ""), (value * 100, "%"), (value * 100, "")):
        for places in (0, 1, 2, 3, chance.randint(4, 17)):
            cut = Fraction(int(scaled * 10**places), 10**places)
            texts += [fixed(each, places).replace(",", "") + sign for each in (scaled, cut)]
        texts += [f"{float(scaled):{style}}{sign}" for style in (",.0f", ",.3f", ".1e", ".2e", ".4e", "")]
        texts += [f"{scaled}{sign}", f"{float(scaled):.2e}".replace("e", " × 10^")]
    return [text for text in texts if len(text) < 60]


def shuffled(text, chance):
    mark = "; " if ";" in text and chance.random() < 0.7 else ", "
    items = text.split(mark)
    return mark.join(chance.sample(items, len(items)))


def mistyped(text, chance):
    at = chance.randint(0, len(text))
    return text[:at] + chance.choice(["", *"0159 ,.;-/%$e()"]) + text[at + chance.randint(0, 1) :]


def replacing(old, new):
    return lambda text, _: text.replace(old, new)


def wrapping(pattern):
    return lambda text, _: pattern.format(text)


SWAPS = [(", ", ","), (", ", " "), (", ", ""), (", ", " and "), (", ", "; "), ("; ", ", "), ("; ", "), (")]
SWAPS += [(".", ","), (",", "."), (",", ""), (" ", ""), ("-", "−"), ("-", "minus "), ("$", ""), ("%", "")]
WRAPS = ["x = {}", "({})", "[{}]", "{{{}}}", "-{}", "+{}", "${}", "{}%", "{} per cent", "{}.", "{}0", "{}, 1"]
CHANGES = [
    *(replacing(*pair) for pair in SWAPS),
    *map(wrapping, WRAPS),
    *[shuffled, mistyped] * 5,
    lambda text, _: text.upper(),
    lambda text, _: text.lower(),
    lambda text, _: text.rpartition(" ")[0],
]
