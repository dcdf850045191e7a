"""The last steps of a working: the exact result if a person can read it, and a rounded one if that helps."""

from quizgen.core.rounding import fixed, rounded, to_figures
from quizgen.core.values import MOST_PLACES, DecimalFraction, Irrational, Number, Value, is_number, near
from quizgen.language import spelling
from quizgen.wording.language import customs

_PLAIN_DIGITS = 8  # a fraction or a decimal with no more shows its size at a glance
_READABLE_DIGITS = 20
_LEAST_PLACES = _LEAST_FIGURES = 4


def result_latex(value: Value, places: int, figures: int | None = None) -> tuple[str, str]:
    """The exact and the rounded form; either may be empty. The answer has `figures`, or else `places`."""
    exact = spelling.latex(value)
    if not is_number(value) or (near(value).denominator == 1 and not figures):
        return exact, ""
    digits = sum(map(str.isdigit, exact))
    if digits <= _PLAIN_DIGITS and not isinstance(value, Irrational):
        return exact, ""
    shown, latex = _to_figures(value, figures) if figures else _to_places(value, places)
    if shown == value:
        return latex if figures else spelling.latex(shown), ""
    is_readable = digits <= _READABLE_DIGITS and "." not in exact and "{,}" not in exact
    return exact if is_readable else "", latex


def with_power(value: Value) -> Value:
    """A large or small decimal as `figures` shows it, with all its digits. Any other value stays as it is."""
    if type(value) is DecimalFraction:
        for figures in range(1, _PLAIN_DIGITS + 1):
            if (shown := spelling.as_figures(value, figures)).exact:
                return shown if spelling.scientific(shown) else value
    return value


def _to_places(value: Number, asked: int) -> tuple[DecimalFraction, str]:
    places = _places_for(value, asked)
    shown = DecimalFraction(rounded(near(value), places))
    return shown, customs().with_point_in_latex(spelling.scientific(shown) or fixed(shown, places))


def _to_figures(value: Number, asked: int) -> tuple[DecimalFraction, str]:
    """The value and its LaTeX, with more figures than the answer, and enough to round to it."""
    answer = to_figures(near(value), asked)
    for figures in range(max(asked + 1, _LEAST_FIGURES), MOST_PLACES):
        shown = DecimalFraction(to_figures(near(value), figures))
        if to_figures(shown, asked) == answer:
            break
    return shown, spelling.latex(spelling.as_figures(value, figures))


def _places_for(value: Number, asked: int) -> int:
    """Enough to show a small number, and for it to round to the answer: 1.23496 must not be 1.2350."""
    size = abs(near(value))
    for places in range(max(asked, _LEAST_PLACES), MOST_PLACES):
        shown = rounded(size, places)
        if shown * 10**places >= 10 ** (_LEAST_FIGURES - 1) and rounded(shown, asked) == rounded(size, asked):
            return places
    return MOST_PLACES
