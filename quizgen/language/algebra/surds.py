"""Other ways to write an irrational number. Importing this module imports sympy, so do it late."""

from dataclasses import replace
from functools import lru_cache

import sympy

from quizgen.core.values import Irrational, Number
from quizgen.language.algebra import irrational


def one_fraction(number: Irrational) -> Irrational:
    """3/2 + √5/2 as (3 + √5)/2. Arithmetic on it takes the fraction apart again."""
    written = _over_one_line(number.expression) if number.is_sum else None
    if not written:
        return number
    source, latex = written
    return replace(number, source=source, fraction_latex=latex, is_sum=False, is_product=True)


@lru_cache(maxsize=4096)
def _over_one_line(expression: sympy.Expr) -> tuple[str, str] | None:
    """The source and LaTeX of a sum as one fraction, with its rational term first. None if it has no line."""
    top, bottom = expression.as_numer_denom()
    if bottom == 1:
        return None
    terms = sorted(top.as_ordered_terms(), key=lambda term: (not term.is_Rational, bool(term.is_negative)))
    top = sympy.Add(*terms, evaluate=False)
    above, below = (irrational.CardPrinter({"order": "none"}).doprint(each) for each in (top, bottom))
    source = f"({above})/{below}" if bottom.is_Atom else f"({above})/({below})"
    above, below = (sympy.latex(each, order="none", **irrational.LATEX_STYLE) for each in (top, bottom))
    return source, f"\\frac{{{above}}}{{{below}}}"


def rationalised(number: Irrational) -> Number:
    """4/(√7 - 2) as 8/3 + 4√7/3, with no root below a line if sympy can do without."""
    return irrational.rewritten(lambda expression: sympy.expand(sympy.radsimp(expression)), number)
