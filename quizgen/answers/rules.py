"""What `templates/marking/marker.js` marks by: a rule for each part, and a language's signs and words.

A rule lists `cases`, each a value that a response may have, with its verdict. It is made from the forms of
those values, so the script knows no kind of answer. Anki's notes store rules, and the script of a later
release must read them: add to the format, but never change what is there.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from quizgen.answers.form import Unclear
from quizgen.answers.forms import (
    ItemsForm,
    ManyOfForm,
    MeasureForm,
    NumberForm,
    OneOfForm,
    ResponseForm,
    WordsForm,
)
from quizgen.answers.grammar.tokens import Notation, tidied
from quizgen.answers.grammar.units import unit_names
from quizgen.answers.key import Key
from quizgen.answers.marks import Choice
from quizgen.answers.number_reader import USUAL_NOTATIONS
from quizgen.core.errors import QuizgenError
from quizgen.core.values import Value, is_number
from quizgen.language.intervals import EMPTY
from quizgen.wording import numbers
from quizgen.wording import responses as notes
from quizgen.wording.language import customs

Data: TypeAlias = dict[str, object]


def reading_data() -> Data:
    """How the current language writes numbers, and the words that the script knows in it."""
    return {
        "notations": [{"point": each.point, "groups": each.groups} for each in _notations()],
        "numbers": numbers.table(numbers.SMALL_NUMBERS),
        "minus": notes.words(numbers.MINUS_WORDS),
        "percent": notes.words(numbers.PER_CENT_WORDS),
        "and": notes.words(notes.AND_WORDS),
        "impossible": notes.words(notes.IMPOSSIBLE_WORDS),
    }


def _notations() -> tuple[Notation, ...]:
    """The likeliest first."""
    local = customs()
    own = (Notation(",", ". " if local.group == "." else " "),) if local.has_decimal_comma else ()
    return (*own, *USUAL_NOTATIONS)


def rule_for(key: Key, carried: Sequence[tuple[int, Key]] = ()) -> Data:
    """A part's rule. `carried` has the place and key of each earlier part whose response it may follow."""
    form = key.form
    rule: Data
    if isinstance(form, OneOfForm | ManyOfForm):
        rule = {"options": {each.letter: _option(key, each) for each in key.choices}}
        rule |= _present(takesMany=isinstance(form, ManyOfForm))
    else:
        rule = {} if key.is_open else _typed_rule(key)
    follows = [{"part": place, "isExact": _is_right_only_if_exact(earlier)} for place, earlier in carried]
    return rule | _present(follows=follows)


def _present(**entries: object) -> Data:
    """The entries that say something. A pool holds a hundred rules, so they are kept short."""
    return {name: value for name, value in entries.items() if value or type(value) is int}


def _option(key: Key, choice: Choice) -> Data:
    """`reason` names the statement's verdict by its letter, or a mistake by its place in the list."""
    alike = (at for at, each in enumerate(key.mistakes) if key.text_of(each.value) == choice.text)
    met = key.mark(choice.letter).mistake if key.conditional else None
    reason = key.all_mistakes.index(met) if met else next(alike, None)
    return _present(right=choice.right, reason=choice.letter if choice.slip else reason)


def _typed_rule(key: Key) -> Data:
    """The script can run no condition, so it calls no response wrong that one may give credit to."""
    accepts_others = bool(key.accept) or any(each.credit for each in key.conditional)
    form = _usual_form(key)
    return _reading(form) | _present(cases=list(_cases(key, form)), acceptsOthers=accepts_others)


def _usual_form(key: Key) -> ResponseForm | None:
    """The form of the answer or, if that is "impossible", of some other value that the part could have."""
    values: list[Value] = [key.value, key.kind.example, 1]
    return next((key.kind.form(each) for each in values if each is not None and key.kind.fits(each)), None)


def _reading(form: ResponseForm | None) -> Data:
    """How to read a response that is none of the listed texts."""
    match form:
        case NumberForm():
            units = sorted(unit_names(tidied(form.unit))) if form.unit else []
            return {"number": _present(units=units, currency=form.currency, isPercentage=form.is_percentage)}
        case WordsForm(plain=MeasureForm(number, needs_unit)):
            return {"number": _present(units=[tidied(number.unit)], needsUnit=needs_unit, isMeasure=True)}
        case WordsForm(plain=ItemsForm() as items):
            return {"list": _present(hasRows=items.has_rows, keepsOrder=items.keeps_order)}
    return _present(ignoresCase=isinstance(form, WordsForm) and form.ignores_case)


def _cases(key: Key, form: ResponseForm | None) -> Iterator[Data]:
    """The right values, then the known mistakes, then what else is surely wrong."""
    yield {"right": True, "texts": [key.text]} | _value(key, key.value)
    if key.value in ([], EMPTY):
        yield {"right": True, "impossible": True}
    for at, mistake in sorted(enumerate(key.mistakes), key=lambda pair: -pair[1].credit):
        case = _value(key.for_mistake(mistake), mistake.value) | {"reason": at}
        if mistake.credit < 1:
            yield case
        elif key.mark(key.text_of(mistake.value)).verdict == "right":  # it may break the `form` asked for
            yield case | {"right": True}
    if isinstance(form, WordsForm) and form.wrong and key.value is not None:
        yield {"texts": form.wrong}
    if is_number(key.value) and key.value == 0:  # "none" may be a count
        yield {"texts": [key.text_of(None)]}
    elif not key.kind.is_text:
        yield {"impossible": True}


def _value(key: Key, value: Value) -> Data:
    if value is None:
        return {"texts": [key.text_of(None)]} if key.kind.is_text else {"impossible": True}
    match form := key.kind.form(value):
        case NumberForm():
            return {"number": _number(form)}
        case WordsForm(plain=MeasureForm(number)):
            return {"number": _number(number)}
        case WordsForm(plain=ItemsForm(rows)):
            return {"rows": [[_item(item) for item in row] for row in rows]}
    return {"texts": form.right if isinstance(form, WordsForm) else [key.text_of(value)]}


def _item(item: NumberForm | str) -> object:
    return item if isinstance(item, str) else _number(item)


def _number(form: NumberForm) -> Data:
    """Fractions are text, since a script's own numbers are not exact."""
    return _present(exact=str(form.exact), places=form.places, margin=str(form.margin or ""))


def _is_right_only_if_exact(key: Key) -> bool:
    """Whether a response that the script calls right has the answer's very value, with nothing to carry."""
    if key.kind.style.tolerance or any(mistake.credit == 1 for mistake in key.mistakes):
        return False
    with suppress(Unclear, QuizgenError):
        return bool(key.value_meant(key.letter or key.text) == key.kind.carried(key.value))
    return False
