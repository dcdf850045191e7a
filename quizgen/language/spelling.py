"""Values as plain text, as JSON, and as LaTeX that fits the place where they stand."""

import re
from collections.abc import Sequence
from fractions import Fraction

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.nodes import Figure
from quizgen.core.pictures import Picture
from quizgen.core.rounding import ends_within, fixed, places_for_figures, power_of_ten, to_figures
from quizgen.core.values import (
    DecimalFraction,
    Formatted,
    Interval,
    Irrational,
    Latex,
    Matrix,
    Number,
    Phrase,
    Symbolic,
    Tabulated,
    Value,
    describe,
    is_number,
    is_numerical,
    near,
    rational_text,
)
from quizgen.language import brackets
from quizgen.language.spots import Spot, spots
from quizgen.wording.language import customs, formatted
from quizgen.wording.values import EMPTY_LIST, IMPOSSIBLE, NO, YES

_MANY_ZEROS = re.compile(
    r"""(?P<sign>-?)
    ( 0\.(?P<leading>0{8,})(?P<small>[1-9]\d*)    # 0.0000000025
    | (?P<large>\d*[1-9])(?P<trailing>0{10,}) )   # 250000000000""",
    re.VERBOSE,
)
TIMES_TEN_TO = " × 10^"
_WITH_POWER = re.compile(rf"(-?[\d.]+){re.escape(TIMES_TEN_TO)}(-?\d+)(%?)")  # 6.02 × 10^23
_PLAIN_POWERS = range(-3, 5)  # from 0.001 to 99,999, a number needs no power of ten


def as_decimal(value: Number, places: int) -> Formatted:
    return Formatted(fixed(near(value), places), _is_exact(value, places))


def as_percent(value: Number, places: int) -> Formatted:
    return Formatted(fixed(near(value), places, shift=2) + "%", _is_exact(value, places + 2))


def as_money(value: Number, places: int, symbol: str) -> Formatted:
    digits = fixed(near(value), places, grouped=True)
    text = ("-" if digits.startswith("-") else "") + symbol + digits.lstrip("-")
    return Formatted(text, _is_exact(value, places))


def as_figures(
    value: Number, figures: int, *, is_percentage: bool = False, has_power: bool = False
) -> Formatted:
    """The value to so many significant figures, with a power of ten if it is large or small."""
    exact = near(value) * (100 if is_percentage else 1)
    shown = to_figures(exact, figures)
    power, places = power_of_ten(shown), places_for_figures(shown, figures)
    if not shown or (not has_power and (power in _PLAIN_POWERS or 0 < power < figures)):
        text = fixed(shown, max(places, 0)) if shown else "0"
    else:
        text = f"{fixed(shown / Fraction(10) ** power, figures - 1)}{TIMES_TEN_TO}{power}"
    is_exact = shown == exact and not isinstance(value, Irrational)
    return Formatted(text + ("%" if is_percentage else ""), is_exact)


def as_money_figures(value: Number, figures: int, symbol: str) -> Formatted:
    """An amount to so many significant figures. Money takes no power of ten."""
    shown = to_figures(near(value), figures)
    return Formatted(as_money(shown, max(places_for_figures(shown, figures), 0), symbol).text, shown == value)


def as_rounded(value: Irrational) -> Formatted:
    """A number that has no closed form, to four places or, if it is small, four figures."""
    return as_decimal(value, 4) if abs(value.near) >= Fraction(1, 10) else as_figures(value, 4)


def _is_exact(value: Number, places: int) -> bool:
    return not isinstance(value, Irrational) and ends_within(value, places)


def pieces_of(value: list[Value] | dict[Value, Value]) -> list[Value]:
    """A list with its commas, and with semicolons between rows, as a person would type it."""
    items = [Phrase((k, ": ", v)) for k, v in value.items()] if isinstance(value, dict) else value
    if any(isinstance(item, list) for item in items):
        return interleaved([_row(item) if isinstance(item, list) else item for item in items], "; ")
    return interleaved(items, customs().separator(map(plain, items))) or [EMPTY_LIST()]


def _row(items: list[Value]) -> Value:
    """A row keeps commas and spaces between its items in any language, since semicolons part the rows."""
    has_semicolons = customs().separator(map(plain, items)) != ", "
    return Phrase(tuple(interleaved(items, ", "))) if has_semicolons else items


def interleaved(items: Sequence[Value], between: Value) -> list[Value]:
    """The items, with `between` between each two."""
    return [piece for item in items for piece in (between, item)][1:]


def plain(value: Value) -> str:
    if type(value) is int:
        return str(value)
    match value:
        case str():
            return value
        case None:
            return IMPOSSIBLE()
        case bool():
            return YES() if value else NO()
        case list() | dict():
            return "".join(map(plain, pieces_of(value)))
        case Phrase():
            return "".join(map(plain, value.pieces))
    return _plain_of_other(value)


def _plain_of_other(value: Value) -> str:
    match value:
        case Formatted():
            return formatted(value.text)
        case Symbolic():
            return customs().with_point(value.typed)
        case Latex():
            return value.latex
        case Interval() | Matrix():
            return brackets.typed(value, plain)
        case Figure() | Picture():
            return value.alt
        case Tabulated():
            return plain([value.header, *value.rows] if value.header else [*value.rows])
    return plain(as_rounded(value)) if is_numerical(value) else customs().with_point(describe(value))


def as_json(value: Value) -> object:
    """Whole numbers as numbers, other exact numbers and formulas as strings in the card language."""
    match value:
        case None | bool() | str():
            return value
        case int() | Fraction():
            return value.numerator if value.denominator == 1 else str(Fraction(value))
        case Symbolic() | Irrational():
            return value.source
        case list():
            return [as_json(item) for item in value]
        case Formatted():
            return value.text
        case Matrix():
            return as_json(value.as_list())
        case dict():
            return {k if isinstance(k, str) else describe(k): as_json(item) for k, item in value.items()}
    return plain(value)


def scientific(value: Value) -> str:
    """LaTeX with a power of ten, for a decimal with too many zeros to count or a number shown with one."""
    value = as_rounded(value) if is_numerical(value) else value
    if type(value) is Formatted and (shown := _WITH_POWER.fullmatch(value.text)):
        return f"{shown[1]} \\times 10^{{{shown[2]}}}{text_latex(shown[3])}"
    zeros = _MANY_ZEROS.fullmatch(rational_text(value)) if type(value) is DecimalFraction else None
    if not zeros:
        return ""
    digits = zeros["small"] or zeros["large"]
    exponent = -len(zeros["leading"]) - 1 if zeros["small"] else len(digits + zeros["trailing"]) - 1
    mantissa = f"{digits[0]}.{digits[1:]}".removesuffix(".")
    return f"{zeros['sign']}{mantissa} \\times 10^{{{exponent}}}"


def rational_latex(value: int | Fraction) -> str:
    """With a decimal point, whatever the language."""
    sign, top, bottom = re.findall(r"(-?)([\d.]+)/?(\d*)", rational_text(value))[0]
    return scientific(value) or (f"{sign}\\frac{{{top}}}{{{bottom}}}" if bottom else f"{sign}{top}")


def latex(value: Value) -> str:
    match value:
        case Formatted() if power := scientific(value):
            return customs().with_point_in_latex(power)
        case int() | Fraction() if not isinstance(value, bool):
            return customs().with_point_in_latex(rational_latex(value))
        case Irrational(has_closed_form=False):
            return latex(as_rounded(value))
        case Irrational():
            from quizgen.language.algebra import irrational

            return irrational.latex(value)
        case Formatted():
            return re.sub(
                r"[^-\d.]+", lambda run: "{,}" if run[0] == "," else text_latex(run[0]), plain(value)
            )
        case Symbolic():
            return customs().with_point_in_latex(value.latex)
        case Latex():
            return value.latex
        case list() | dict():
            return "".join(map(_piece_latex, pieces_of(value)))
        case Phrase():
            row = _phrase_latex(value.pieces)
            return f"\\boldsymbol{{{row}}}" if value.bold else row
        case Interval() | Matrix():
            return brackets.latex(value, latex)
        case Figure() | Picture() | Tabulated():
            raise QuizgenError(f"Maths cannot hold {describe(value)}.", "Put it outside the dollar signs.")
    return text_latex(plain(value))


_OPERATOR = re.compile(
    r" *([-+=<>,;:]|\\(cdot|times|div|oplus|otimes|pm|[lg]eq?|neq?|to|cup|cap|land|lor)) *"
)
_SEPARATORS = {", ": ",\\ ", "; ": ";\\ "}
_LAST_LETTER = re.compile(r"((?<![\\A-Za-z_^])[A-Za-z]+|\))\s*$")  # the x of 2x, but not of \\max
_ESCAPES = {"\\": "\\backslash ", "^": "\\hat{}", "~": "\\sim ", **{sign: "\\" + sign for sign in "%$#&_{}"}}


def _piece_latex(piece: Value) -> str:
    written = (type(piece) is str and _SEPARATORS.get(piece)) or latex(piece)
    return f"{{{written}}}" if written.startswith("-") else written  # or it is spaced as a subtraction


def text_latex(text: str) -> str:
    """Text inside maths. Signs stand outside `\\text`, where every typesetter reads their escapes alike."""
    runs = re.findall(r"[\\^~%$#&_{}]|[^\\^~%$#&_{}]+", text)
    return "".join(_ESCAPES.get(run) or f"\\text{{{run}}}" for run in runs)


def _phrase_latex(pieces: Sequence[Value], *, in_grid: bool = False) -> str:
    """The pieces in a row. Signs between them are operators, so that `3 + -2` becomes `3 - 2`.

    With `in_grid`, `&` and `\\\\` between them begin a column and a row.
    """
    done, chunks, values = [], [""], list[Value]()
    for at, piece in enumerate(pieces):
        is_between = at % 2 == 1
        if sign := _sign_latex(piece, is_between=is_between, in_grid=in_grid):
            chunks[-1] += sign
        elif is_between or (in_grid and _has_cells(piece)):
            # What follows is filled apart, or it would be taken for a factor.
            done += [fill_latex(chunks, values), _grouped(piece, in_grid=in_grid)]
            chunks, values = [""], []
        else:
            values.append(piece)
            chunks.append("")
    return "".join(done) + fill_latex(chunks, values)


def _sign_latex(piece: Value, *, is_between: bool, in_grid: bool) -> str:
    """The LaTeX of a piece that is a sign, or else nothing."""
    if type(piece) is str and re.fullmatch(r" *[-+=<>,;:×·⊕−] *", piece):
        return _SEPARATORS.get(piece) or piece.replace("−", "-").replace("·", "\\cdot ")
    if is_between and in_grid and _ends_cell(piece):
        return f" {plain(piece).strip()} "
    is_operator = is_between and type(piece) is Latex and _OPERATOR.fullmatch(piece.latex)
    return f"{plain(piece)} " if is_operator else ""


def _ends_cell(piece: Value) -> bool:
    return isinstance(piece, str | Latex) and plain(piece).strip() in ("&", "\\\\")


def _has_cells(value: Value) -> bool:
    if not isinstance(value, Phrase) or value.bold:
        return False
    return any(map(_ends_cell, value.pieces[1::2])) or any(map(_has_cells, value.pieces))


def _grouped(value: Value, *, in_grid: bool) -> str:
    """The value in braces, unless it is cells of the grid around it, which braces would hide."""
    if in_grid and isinstance(value, Phrase) and _has_cells(value):
        return _phrase_latex(value.pieces, in_grid=True)
    return f"{{{latex(value)}}}"


def fill_latex(chunks: Sequence[str], values: Sequence[Value], *, is_trial: bool = False) -> str:
    """LaTeX with a value between each two chunks, each with the sign or brackets that its place needs.

    In a trial, numbers stand in for values of any type, so one beside digits is not refused.
    """
    pieces = [chunks[0]]
    for spot, value, chunk in zip(spots(tuple(chunks)), values, chunks[1:], strict=True):
        if spot.text_command:
            pieces.append(f"}}{{{latex(value)}}}{spot.text_command}")
        elif is_number(value) or isinstance(value, Formatted):
            pieces[-1] = _with_number(pieces[-1], value, spot, is_trial)
        elif isinstance(value, Symbolic | Latex) and value.shape not in (None, "equation"):
            pieces[-1] = _with_formula(pieces[-1], value, spot, chunk)
        else:
            pieces.append(_grouped(value, in_grid=spot.in_grid))
        pieces.append(chunk)
    return "".join(pieces)


def _with_formula(before: str, value: Symbolic | Latex, spot: Spot, after: str) -> str:
    written, is_sum = latex(value), value.shape == "sum"
    is_negative = written.startswith("-")
    is_base = spot.before_power or after.startswith("'")
    if (
        ((is_base or spot.after_slash) and (value.shape != "letter" or "^" in written))
        or ((spot.after_minus or spot.after_factor) and (is_negative or is_sum))
        or (is_sum and spot.before_factor)
    ):
        return f"{before}{{\\left({written}\\right)}}"
    if spot.after_plus and is_negative:
        before, written = "-".join(before.rsplit("+", 1)), written[1:]
    # Side by side, 2 and 3x would read as 23x.
    follows_factor = spot.after_digit or (spot.after_factor and _LAST_LETTER.search(before))
    left = "\\cdot " if follows_factor and re.match(r"\d|\\frac", written) else ""
    right = "\\cdot " if spot.in_numeral else ""
    return f"{before}{left}{{{written}}}{right}"


def _with_number(before: str, value: Value, spot: Spot, is_trial: bool) -> str:
    written = latex(value)
    is_sum = isinstance(value, Irrational) and value.is_sum
    is_negative = written.startswith("-")
    is_simple = re.fullmatch(r"([\d.]|\{,\})+|\\pi|e", written) is not None
    is_subtracted_or_multiplied = spot.after_minus or spot.after_factor
    if (
        (spot.before_power and not is_simple)
        or (is_subtracted_or_multiplied and (is_negative or is_sum))
        or (is_sum and spot.before_factor)
        or (spot.after_slash and scientific(value))
        or (spot.after_slash and isinstance(value, Irrational) and value.is_product)
    ):
        return f"{before}{{\\left({written}\\right)}}"
    if spot.after_plus and is_negative:
        before, written = "-".join(before.rsplit("+", 1)), written[1:]
    if spot.in_numeral and not is_trial:
        shown = excerpt(plain(value), 40)
        cause = f"In this maths, {shown} and the digits beside it could be one number, or a product."
        mend = r"Put `{}` between them for one number, as in `<<n>>{}\frac{1}{2}`, or `\cdot` for a product."
        raise QuizgenError(cause, mend)
    # Side by side, 2 and 3 would read as 23, and 2 and 1/2 as a mixed number.
    left = "\\cdot " if spot.after_digit else ""
    right = "\\cdot " if spot.before_fraction else ""
    return f"{before}{left}{{{written}}}{right}"
