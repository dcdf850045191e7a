"""The values of `form` that ask how a rounded number is written."""

import re

from quizgen.answers.form import Reading, Style
from quizgen.answers.precision import places_asked
from quizgen.core.errors import QuizgenError
from quizgen.core.rounding import rounded
from quizgen.core.values import is_number, near
from quizgen.wording import questions as words

ROUNDED, SCIENTIFIC = "rounded", "scientific"
_SCIENTIFIC = re.compile(r"(?<![\d.,])[1-9]([.,]\d+)? ?([eE][-+]?\d|[*xX] ?10 ?(\^|\*\*))")


def check_number_forms(style: Style, *, is_rounded: bool) -> None:
    """Raises if a form lacks the `places` or `figures` that it is judged by."""
    if SCIENTIFIC in style.forms and not style.figures:
        raise QuizgenError(f"`form: {SCIENTIFIC}` is for a decimal with `figures`.", "Add `figures`.")
    if ROUNDED in style.forms and not is_rounded:
        cause = f"`form: {ROUNDED}` has no meaning for an exact answer."
        raise QuizgenError(cause, "Add `places` or `figures`, or remove `form`.")


def number_form_note(reading: Reading, places: int | None, style: Style) -> str:
    """The note for a right number that is not typed as asked. `reading.written` is its text."""
    if not (isinstance(reading.written, str) and is_number(reading.value)):
        return ""
    if ROUNDED in style.forms and not _is_rounded(reading, places, style):
        return words.TOO_MANY_DIGITS()
    if SCIENTIFIC in style.forms and reading.value != 0 and not _SCIENTIFIC.search(reading.written):
        return words.NOT_SCIENTIFIC()
    return ""


def _is_rounded(reading: Reading, places: int | None, style: Style) -> bool:
    """Last zeros never count, as a spreadsheet adds and drops them. Places count only in the key's unit."""
    if reading.converted and not style.figures and reading.converted.scale != 1:
        return True
    number = reading.converted.number if reading.converted else reading.value
    assert is_number(number)
    return number == rounded(near(number), places_asked(number, places, style) or 0)
