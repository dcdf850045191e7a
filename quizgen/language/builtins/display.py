"""Values made to be shown."""

import re

from quizgen.core import arguments
from quizgen.core.limits import FIGURES, PLACES
from quizgen.core.registry import register
from quizgen.core.values import Formatted, Irrational, Latex, Number, Phrase, Tabulated, Value, near
from quizgen.language import spelling
from quizgen.language.builtins.maths import is_integer, real
from quizgen.language.containers import members
from quizgen.language.sizes import room_for
from quizgen.wording.language import CURRENT, customs
from quizgen.wording.values import ORDINAL

shown = register("text")


def _places(places: Value, usual: int, is_whole: bool) -> int:
    if places is None:
        return 0 if is_whole else usual
    return arguments.whole("places", places, 0, PLACES)


@shown
def percent(x: Value, places: Value = None) -> Formatted:
    """x as a percentage: `percent(1/3, 1)` is 33.3%. By default one place, or none for a whole percentage."""
    x = real("x", x)
    return spelling.as_percent(x, _places(places, 1, is_integer(near(x) * 100)))


@shown
def decimal(x: Value, places: Value = 2) -> Formatted:
    """x with exactly that many decimal places."""
    return spelling.as_decimal(real("x", x), arguments.whole("places", places, 0, PLACES))


@shown
def figures(x: Value, figures: Value) -> Formatted:
    """x to so many significant figures, with a power of ten if it is large or small: 0.0250, 6.02 × 10²³."""
    return spelling.as_figures(real("x", x), arguments.whole("figures", figures, 1, FIGURES))


@shown
def money(x: Value, places: Value = None, symbol: Value = "$") -> Formatted:
    """x as an amount: $1,200 or $2.50. By default two places, or none for a whole amount."""
    x, places = real("x", x), _places(places, 2, is_integer(x))
    return spelling.as_money(x, places, arguments.word("symbol", symbol))


@shown
def plural(n: Value, word: Value, many: Value = None) -> Value:
    """The number with its noun: "1 egg", "3 eggs". Give `many` where the plural is irregular."""
    noun = arguments.word("word", word)
    if real("n", n) != 1:
        noun = _plural_of(noun) if many is None else arguments.word("many", many)
    return f"{int(n)} {noun}" if is_integer(n) and n >= 0 else Phrase((n, f" {noun}"))


def _plural_of(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


@shown
def ordinal(n: Value) -> str:
    """1st, 2nd, 3rd and so on."""
    n = arguments.whole("n", n)
    if CURRENT.get().code != "en":
        return ORDINAL(n)
    suffix = "th" if n % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
    return f"{n}{suffix}"


@shown
def binary(n: Value, width: Value = 1) -> str:
    """n in base 2, as a string padded with zeros to that width."""
    return f"{arguments.whole('n', n):0{arguments.whole('width', width, 0, 200)}b}"


@shown
def join(items: Value, between: Value = ", ", last: Value = None) -> Value:
    """The items in a row: `join([3, 4, 5], last=" and ")` is "3, 4 and 5". Strings alone give a string."""
    listed = members(items)
    separator = customs().separator(map(spelling.plain, listed)) if between == ", " else between
    pieces = spelling.interleaved(listed, separator)
    if last is not None and len(pieces) > 1:
        pieces[-2] = last
    strings = [piece for piece in pieces if isinstance(piece, str)]
    if len(strings) < len(pieces):
        return Phrase(tuple(pieces))
    room_for(sum(map(len, strings)))
    return "".join(strings)


@shown
def text(*values: Value) -> str:
    """The values run together as one plain string: `text("pile ", 3)`."""
    return "".join(map(spelling.plain, values))


@shown
def lower(string: Value) -> str:
    """The string in lower case."""
    return arguments.word("string", string).lower()


@shown
def upper(string: Value) -> str:
    """The string in capitals."""
    return arguments.word("string", string).upper()


@shown
def bold(value: Value) -> Phrase:
    """The value in bold type, as for a table's best entry."""
    return Phrase((value,), bold=True)


@shown
def maths(*pieces: Value) -> Latex:
    """Maths for a table's cell or a list: strings are LaTeX and other values go in as numbers do,
    as in `maths("V_", n)` or `maths(a, r" \\oplus ", b)`."""
    chunks, values = [""], []
    for piece in pieces:
        if isinstance(piece, str):
            chunks[-1] += piece
        else:
            values.append(piece)
            chunks.append("")
    return Latex(spelling.fill_latex(chunks, values))


@shown
def terms(coefficients: Value) -> Value:
    """A tidy sum, from a dict of LaTeX and the number that multiplies each: `terms({"y''": 1, "y'": -1,
    "y": 0, "": 5})` is y″ − y′ + 5. It is only for showing. To work on a formula, use `unknowns`."""
    if not isinstance(coefficients, dict) or not all(isinstance(each, str | Latex) for each in coefficients):
        arguments.refuse("coefficients", """a dict such as {"y'": 2, "y": -3}""", coefficients)
    given = [(spelling.plain(letters), real("a coefficient", each)) for letters, each in coefficients.items()]
    written = [_term(number, letters) for letters, number in given if number != 0]
    if not written:
        return 0
    first, *rest = written
    signed = [f" - {each[1:]}" if each.startswith("-") else f" + {each}" for each in rest]
    return Latex(first + "".join(signed), shape="sum" if rest else "product")


def _has_outer_sign(latex: str) -> bool:
    """Whether a plus or minus stands outside all brackets, and is no script as in Na^+."""
    depth = 0
    for sign in re.findall(r"[_^][-+]|\\(?:pm|mp)(?![a-z])|[-+−()\[\]{}]", latex):
        depth += (sign in "([{") - (sign in ")]}")
        if not depth and sign in ("+", "-", "−", "\\pm", "\\mp"):
            return True
    return False


def _term(number: Number, letters: str) -> str:
    if _has_outer_sign(letters):
        letters = f"\\left({letters}\\right)"
    if letters.strip() and number in (1, -1):
        return letters if number == 1 else f"-{letters}"
    if isinstance(number, Irrational) and number.is_sum:
        return f"\\left({spelling.latex(number)}\\right){letters}"
    # Side by side, 3 and 2^x would read as 32^x.
    between = " \\cdot " if re.match(r"\s*(\.?\d|\\[dt]?frac\s*\{?\d)", letters) else " "
    return f"{spelling.latex(number)}{between}{letters}".strip()


@shown
def table(rows: Value, header: Value = None) -> Tabulated:
    """A table from a list of rows of equal length, under an optional header."""
    cells = [arguments.items("each row", row, 1, 60) for row in arguments.items("rows", rows, 0, 500)]
    head = [] if header is None else arguments.items("header", header, 0, 60)
    if len({len(row) for row in (*cells, head) if row}) != 1:
        arguments.refuse("rows", "rows as long as each other and the header", rows)
    return Tabulated(cells, head)
