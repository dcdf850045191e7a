"""Functions of formulas in unknowns. Each takes a plain number too, which a formula is in some variants."""

from collections.abc import Callable
from operator import ge, gt, le, lt
from types import EllipsisType
from typing import Any

from quizgen.core import arguments
from quizgen.core.errors import ArgumentError, suggest
from quizgen.core.registry import register
from quizgen.core.rounding import places_for_figures, rounded
from quizgen.core.values import (
    DecimalFraction,
    Irrational,
    Letters,
    Symbolic,
    Value,
    is_number,
    is_numerical,
    near,
)
from quizgen.language.symbolic import integrals, rewriting, roots, surds, terms
from quizgen.language.symbolic.derivatives import derivative
from quizgen.language.symbolic.equivalence import equal
from quizgen.language.symbolic.formulas import from_sides, left_and_right, sides_of, term_of
from quizgen.language.symbolic.substitution import substituted, worked_out
from quizgen.language.symbolic.terms import Term

algebra = register("algebra")

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {"<": lt, "<=": le, ">": gt, ">=": ge}


def _unknown(x: Value) -> Symbolic:
    if not (isinstance(x, Symbolic) and x.source in x.unknowns):
        arguments.refuse("x", "one of the question's `unknowns`", x)
    return x


def _each(f: Value, rewrite: Callable[[Term, Letters], Term]) -> Value:
    """The formula rewritten; or each side of an equation, or each item of a list."""
    if isinstance(f, list):
        return [_each(item, rewrite) for item in f]
    if is_number(f):
        return f
    if not isinstance(f, Symbolic):
        arguments.refuse("f", "a formula or a number", f)
    return from_sides(tuple(rewrite(side, f.letters) for side in sides_of(f)), f.letters, f.sign)


@algebra
def diff(f: Value, x: Value) -> Value:
    """The derivative of f with respect to the unknown x."""
    x = _unknown(x)
    return from_sides((worked_out(derivative(term_of("f", f), x.source)),), x.letters)


@algebra
def integral(f: Value, x: Value, low: Value | EllipsisType = ..., high: Value | EllipsisType = ...) -> Value:
    """The integral of f from low to high, where `none` is an infinite end. Without them, an antiderivative
    with no constant."""
    x, term = _unknown(x), term_of("f", f)
    if low is ... and high is ...:
        return from_sides((integrals.indefinite(term, x.source, x.letters),), x.letters)
    if low is ... or high is ...:
        raise ArgumentError(
            "The integral has only one end.", "Give both or neither. `none` is an infinite end."
        )
    ends = None if low is None else term_of("low", low), None if high is None else term_of("high", high)
    return from_sides((integrals.definite(term, x.source, ends, x.letters),), x.letters)


@algebra
def expand(f: Value) -> Value:
    """f multiplied out, with its highest powers first. A complex number becomes a + bi."""
    if isinstance(f, Irrational) and not is_numerical(f):  # (1 + √2)² is 3 + 2√2
        return from_sides((rewriting.multiplied_out(term_of("f", f), Letters()),), Letters())
    return _each(f, rewriting.multiplied_out)


@algebra
def factor(f: Value) -> Value:
    """f as a product of factors with rational coefficients. A sum of fractions becomes one fraction,
    as in (3 + √5)/2."""
    return surds.one_fraction(_each(f, rewriting.factored))


@algebra
def simplify(f: Value) -> Value:
    """f in a short form: like terms collected, fractions cancelled, and identities such as
    sin² x + cos² x = 1 used."""
    return _each(f, rewriting.simplified)


@algebra
def at(f: Value, /, **x: Value) -> Value:
    """f with numbers or formulas in place of unknowns: `at(f, x=2)`, `at(f, x=t + 1, y=0)`. An equation with
    no unknown left gives true or false."""
    given = {name: term_of(name, value) for name, value in x.items()}

    def put_in(term: Term, letters: Letters) -> Term:
        for name in given.keys() - set(letters.names):
            mend = suggest(name, letters.names, f"Use {' or '.join(f'`{each}`' for each in letters.names)}.")
            raise ArgumentError(f"`{name}` is not one of the question's `unknowns`.", mend)
        return substituted(
            term, {terms.IMAGINARY.name if n == letters.imaginary else n: t for n, t in given.items()}
        )

    if isinstance(f, Symbolic) and f.is_equation:
        both = [put_in(side, f.letters) for side in sides_of(f)]
        if all(side.names <= terms.IMAGINARY.names for side in both):
            left, right = (from_sides((side,), f.letters) for side in both)
            if f.sign == "=":
                return equal(left, right)
            return _ORDERS[f.sign](arguments.number("each side", left), arguments.number("each side", right))
    return _each(f, put_in)


@algebra
def equation(left: Value, right: Value) -> Value:
    """The equation left = right. It equals, by `==`, any multiple of itself other than 0."""
    letters = next((side.letters for side in (left, right) if isinstance(side, Symbolic)), Letters())
    return from_sides((term_of("left", left), term_of("right", right)), letters)


@algebra
def inequality(left: Value, sign: Value, right: Value) -> Value:
    """An inequality, as in `inequality(x + y, "<=", 4)`. The sign is "<", "<=", ">" or ">=". It serves
    wherever an equation does."""
    if not (isinstance(sign, str) and sign in _ORDERS):
        arguments.refuse("sign", '"<", "<=", ">" or ">="', sign)
    both = term_of("left", left), term_of("right", right)
    if any(map(terms.is_complex, both)):
        raise ArgumentError("Complex numbers have no order.", "Compare their sizes, with `abs`.")
    letters = next((side.letters for side in (left, right) if isinstance(side, Symbolic)), Letters())
    return from_sides(both, letters, sign)


@algebra
def sides(f: Value) -> list[Value]:
    """The left and the right side of an equation or inequality."""
    if not (isinstance(f, Symbolic) and f.is_equation):
        arguments.refuse("f", "an equation or an inequality", f)
    return list(left_and_right(f))


@algebra
def find_root(f: Value, low: Value, high: Value) -> Value:
    """The one number from low to high at which f is 0, or at which the equation f holds. It is a decimal
    with about 15 figures, so ask for it with `places` or `figures`."""
    names = {name for side in sides_of(f) for name in side.names} if isinstance(f, Symbolic) else set()
    if not isinstance(f, Symbolic) or len(names) != 1 or names == terms.IMAGINARY.names:
        arguments.refuse("f", "a real formula or equation in one unknown", f)
    start, end = near(arguments.number("low", low)), near(arguments.number("high", high))
    if start >= end:
        arguments.refuse("high", "more than `low`", high)
    term = terms.subtract(*sides_of(f)) if f.is_equation else term_of("f", f)
    places = places_for_figures(end - start, roots.FIGURES)
    return DecimalFraction(rounded(roots.only_root(term, start, end), places))
