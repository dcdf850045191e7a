"""A part as a box to type in, where the system can mark that as we do.

It is settled for all of a part's variants at once, or the form would give an answer away.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from quizgen.answers.forms import MeasureForm, NumberForm, WordsForm
from quizgen.answers.key import Key
from quizgen.answers.marks import Mistake
from quizgen.answers.precision import precision, with_tolerance
from quizgen.core.rounding import ending_places, ends_within, fixed, rounded
from quizgen.core.values import Value, is_number
from quizgen.online.ladder import ladder
from quizgen.online.posed import NumberBox, Word, WordBox
from quizgen.online.systems import System
from quizgen.wording import online as words
from quizgen.wording.language import customs

FRACTION_PLACES = 3  # asked for in place of an exact fraction, which neither system reads
_PLAIN_WORD = re.compile("[A-Za-z]+")


class NotTypableError(Exception):
    """The message completes "Set as multiple choice, since …", with `{system}` for the system's name."""


@dataclass(frozen=True)
class Typed:
    """A box, the sentence that says what to type, and the one that says what to leave out."""

    box: NumberBox | WordBox
    asks_for: str
    leaves_out: str = ""
    is_rounded_anew: bool = False  # the card asks for an exact fraction
    decimal: str = ""  # what to type, where the answer is shown as a fraction


def typed_boxes(keys: Sequence[Key], typical: Sequence[Value], system: System) -> list[Typed]:
    """A box for each of a part's keys. `typical` are other variants' answers. Raises NotTypableError."""
    if any(key.accept for key in keys):
        raise NotTypableError("several answers may be right, and {system} cannot test for them")
    if None in (*typical, *(key.value for key in keys)):
        raise NotTypableError("the answer may be “impossible”")
    if any(key.kind.style.forms for key in keys):
        raise NotTypableError("{system} cannot judge the form of a response")
    if all(key.kind.is_text for key in keys):
        return [Typed(_word_box(key), words.TYPE_WORD()) for key in keys]
    forms = [form for key in keys if (form := _number_form(key, key.value))]
    if len(forms) < len(keys):
        raise NotTypableError("{system} can mark only a bare number or one word")
    others = filter(None, (_number_form(keys[0], each) for each in typical))
    must_round = any(_is_long_fraction(form) for form in (*forms, *others))
    places = FRACTION_PLACES if must_round else None
    return [_number(key, form, places, system) for key, form in zip(keys, forms, strict=True)]


def _number_form(key: Key, value: Value) -> NumberForm | None:
    """How this value is marked as a bare number, if it can be given as one."""
    match key.kind.form(value) if is_number(value) else None:
        case NumberForm() as form:
            return form
        case WordsForm(plain=MeasureForm(number, needs_unit=False)):
            return number
    return None


def _sign(form: NumberForm) -> str:
    return "%" if form.is_percentage else form.currency


def _is_long_fraction(form: NumberForm) -> bool:
    return form.places is None and not form.margin and not ends_within(form.exact, FRACTION_PLACES)


def _best_first(key: Key) -> list[Mistake]:
    return sorted(key.mistakes, key=lambda mistake: -mistake.credit)


def _word_box(key: Key) -> WordBox:
    given = [
        Word(key.text),
        *(Word(key.text_of(each.value), each.credit, each.why) for each in _best_first(key)),
    ]
    if any(word.credit and not _PLAIN_WORD.fullmatch(word.text) for word in given):
        raise NotTypableError("{system} can mark only a bare number or one word")
    return WordBox(tuple(word for word in given if _PLAIN_WORD.fullmatch(word.text)))


def _number(key: Key, form: NumberForm, places: int | None, system: System) -> Typed:
    """With `places`, an exact answer is asked for to so many."""
    is_rounded_anew = places is not None and form.places is None
    if is_rounded_anew:
        form = replace(form, places=places)
        _check_rounding(key, form.exact)
    if not (right := ladder(form, system)):
        raise NotTypableError("the answer needs more digits than {system} holds")
    bands = list(right)
    for mistake in _best_first(key):
        wrong = _number_form(key.for_mistake(mistake), mistake.value)
        found = wrong and ladder(replace(wrong, places=places) if is_rounded_anew else wrong, system)
        if mistake.credit and not found:
            raise NotTypableError("a mistake that earns credit cannot be typed")
        bands += [replace(band, credit=mistake.credit, why=mistake.why) for band in found or ()]
    first = right[0].value
    is_fraction = "/" in key.text.removesuffix(form.unit) and not right[0].margin
    decimal = customs().with_point(fixed(first, ending_places(first) or 0)) if is_fraction else ""
    sentences = _asks_for(key, form), _leaves_out(key, form, system)
    return Typed(NumberBox(tuple(bands)), *sentences, is_rounded_anew, decimal)


def _check_rounding(key: Key, exact: Fraction) -> None:
    shown = rounded(exact, FRACTION_PLACES)
    wrong = filter(None, (_number_form(key, each.value) for each in key.mistakes if each.credit < 1))
    keeps_two_figures = shown == exact or abs(shown) * 10**FRACTION_PLACES >= 10
    if not keeps_two_figures or any(rounded(each.exact, FRACTION_PLACES) == shown for each in wrong):
        raise NotTypableError(f"{FRACTION_PLACES} decimal places do not tell the exact answer from others")


def _asks_for(key: Key, form: NumberForm) -> str:
    style, is_percentage = key.kind.style, form.is_percentage
    if form.is_whole:
        sentence = words.TYPE_WHOLE_NUMBER()
    elif form.places is None:
        sentence = words.TYPE_NUMBER() if style.tolerance else words.TYPE_EXACT()
    else:
        with_sign = words.TYPE_PERCENTAGE if is_percentage else words.TYPE_AMOUNT
        sentence = (with_sign if _sign(form) else words.TYPE_ROUNDED)(precision=precision(form.places, style))
    return with_tolerance(sentence, style.tolerance, 2 if is_percentage else 0, form.unit, form.currency)


def _leaves_out(key: Key, form: NumberForm, system: System) -> str:
    if _sign(form):
        return words.NO_SIGN(sign=_sign(form))
    sentence = words.NO_UNIT(unit=form.unit) if form.unit else words.NO_SEPARATORS()
    return (
        f"{sentence} {words.POWERS_OF_TEN()}" if key.kind.style.figures and system.reads_powers else sentence
    )
