"""What people write around a matrix's rows: a name, LaTeX, a factor, a sign for the transpose."""

from contextlib import suppress
from typing import NamedTuple

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.quantities import read_quantity
from quizgen.answers.grammar.set_signs import CLOSING, OPENING, depths, places_of
from quizgen.answers.grammar.tokens import PLAIN, text_of, tokens_of, without_end, without_start
from quizgen.core.values import Number
from quizgen.language.arithmetic import divide

_LATEX = {
    **{f"\\begin{{{name}matrix}}": "[" for name in ("b", "p", "")},
    **{f"\\end{{{name}matrix}}": "]" for name in ("b", "p", "")},
    **{"\\\\": ";", "&": ",", "$": ""},
}


class Written(NamedTuple):
    """`factor` is the 1/5 of `1/5 [1, 2; 3, 4]`, and `is_transposed` goes with `(1, 2, 3)^T`."""

    rows: str
    factor: Number = 1
    is_transposed: bool = False


def written_matrix(text: str) -> Written:
    for latex, plain in _LATEX.items():
        text = text.replace(latex, plain)
    name, sign, rest = text.partition("=")
    if sign and "=" not in rest and not set(name) & set(",;"):  # A^-1 = …
        text = rest
    text = without_start(text.strip(), ["matrix"])
    if (rows := without_end(text, ["^t", "t", "^{t}", "^⊤", "⊤"])) != text and rows.endswith(CLOSING):
        return Written(rows, is_transposed=True)
    return _with_factor(text) or Written(text)


def _with_factor(text: str) -> Written | None:
    """The rows and the factor, if one number stands before the brackets around the rows, or divides them."""
    tokens = tokens_of(text)
    open_brackets = depths(tokens)
    marks = [at for at, token in enumerate(tokens) if token.text in (";", ",")]
    if not marks or places_of(tokens, (";", ",")) or open_brackets[-1] != 0:
        return None
    start = max(at for at in range(marks[0] + 1) if at == 0 or open_brackets[at - 1] == 0)
    end = next((at for at in range(marks[-1], len(tokens)) if open_brackets[at] == 0), start) + 1
    before, rows, after = (text_of(each, text) for each in (tokens[:start], tokens[start:end], tokens[end:]))
    with suppress(Unclear):
        if before and not after and rows.startswith(OPENING):
            size = before.removesuffix("*").strip()
            return Written(rows, -1 if size == "-" else read_quantity(size, PLAIN).value)
        if after.startswith("/") and not before:
            return Written(rows, divide(1, read_quantity(after[1:].strip(), PLAIN).value))
    return None
