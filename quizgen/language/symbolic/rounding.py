"""Rounding the numbers in a formula."""

from collections.abc import Callable
from fractions import Fraction

from quizgen.core.values import DecimalFraction, Number, Symbolic, near
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.formulas import from_sides, sides_of
from quizgen.language.symbolic.substitution import number_at
from quizgen.language.symbolic.terms import Numeral, Power, Product, Sum, Term

Rounding = Callable[[Fraction], Fraction]


def with_numbers(formula: Symbolic, change: Rounding) -> Number | Symbolic:
    """The formula with each constant changed. e as a base stays, and so do exponents such as 2 and 1/2."""
    return from_sides(
        tuple(_changed(side, change) for side in sides_of(formula)), formula.letters, formula.sign
    )


def _changed(term: Term, change: Rounding) -> Term:
    if not term.names:
        number = change(near(number_at(term, {})))
        return Numeral(int(number) if number.denominator == 1 else DecimalFraction(number))
    if type(term) is Power:
        is_plain = type(term.exponent) is Numeral and not isinstance(term.exponent.value, DecimalFraction)
        base = term.base if term.base == terms.EULER else _changed(term.base, change)
        return terms.power(base, term.exponent if is_plain else _changed(term.exponent, change))
    if not isinstance(term, Sum | Product):
        return terms.rebuilt(term, [_changed(part, change) for part in term.parts])
    join = terms.add if type(term) is Sum else terms.multiply
    parts = [Numeral(term.coefficient), *term.parts] if isinstance(term, Product) else list(term.parts)
    first = next((at for at, part in enumerate(parts) if not part.names), None)
    pieces = [part for part in parts if part.names]
    if first is not None:  # √2·π is one number
        pieces.insert(first, join(*[part for part in parts if not part.names]))
    return join(*[_changed(each, change) for each in pieces])
