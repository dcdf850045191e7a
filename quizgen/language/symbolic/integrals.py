"""Integrals. What sympy finds is checked, since it is sometimes wrong about a pole or a branch."""

import math
from contextlib import suppress

from quizgen.core.errors import ArgumentError, UndefinedError
from quizgen.core.values import Letters
from quizgen.language.symbolic import numerics, terms
from quizgen.language.symbolic.antiderivatives import antiderivative, is_never_negative, logarithm_of_size
from quizgen.language.symbolic.derivatives import derivative
from quizgen.language.symbolic.equivalence import are_equivalent
from quizgen.language.symbolic.rewriting import by_sympy
from quizgen.language.symbolic.substitution import number_at, substituted, worked_out
from quizgen.language.symbolic.terms import Call, Letter, Numeral, Power, Term

Ends = tuple[Term | None, Term | None]  # None is an infinite end

_CONTINUOUS = ("sin", "cos", "sinh", "cosh", "tanh", "atan", "abs", "erf")
_QUADRATURE_ERROR = 1e-3


def indefinite(term: Term, x: str, letters: Letters) -> Term:
    if found := antiderivative(term, x, letters):
        return worked_out(found)
    found = by_sympy("integrate", [term, Letter(x)], letters)
    if found and terms.is_complex(found) <= terms.is_complex(term):
        found = _with_bars(found, set(terms.walk(term)), letters)
        if are_equivalent(derivative(found, x), term, letters):
            return found
    mend = "Start from the antiderivative, and get the integrand with `diff`."
    raise ArgumentError("sympy finds no antiderivative that the card language can write.", mend)


def _with_bars(term: Term, given: set[Term], letters: Letters) -> Term:
    """The term with ln|u| for each ln(u) that was not given, so that it also holds where u is negative."""
    if term in given or not term.names:
        return term
    if type(term) is Call and term.function == "ln":
        return logarithm_of_size(term.argument, letters)
    return terms.rebuilt(term, [_with_bars(part, given, letters) for part in term.parts])


def definite(term: Term, x: str, ends: Ends, letters: Letters) -> Term:
    low, high = ends
    if low and high:
        if low.names or high.names:
            return _between(indefinite(term, x, letters), x, low, high)
        is_continuous = not any(_may_break(part, x, low, high, letters) for part in terms.walk(term))
        if is_continuous and (found := antiderivative(term, x, letters)):
            return _between(found, x, low, high)
    found = by_sympy("integrate", [term, Letter(x), low, high], letters)
    if not (found and _agrees_with_quadrature(found, term, x, ends, letters)):
        mend = "Check that it converges, and `assume` what it needs of other unknowns. Or write its value."
        raise ArgumentError("sympy finds no value for the integral that quadrature confirms.", mend)
    return found


def _between(antiderivative: Term, x: str, low: Term, high: Term) -> Term:
    at_low, at_high = (substituted(antiderivative, {x: end}) for end in (low, high))
    return terms.add(at_high, *map(terms.negative, terms.terms_of(at_low)))


def _may_break(part: Term, x: str, low: Term, high: Term, letters: Letters) -> bool:
    """Whether this root, quotient or function could be infinite or undefined between the ends."""
    if type(part) is Power and x in part.base.names and (terms.whole_number(part.exponent) or 0) <= 0:
        inside, may_touch_zero = part.base, type(part.exponent) is Numeral and part.exponent.value > 0
    elif type(part) is Call and x in part.names and part.function not in _CONTINUOUS:
        if part.function != "ln":
            return True
        inside, may_touch_zero = part.argument, False
    else:
        return False
    has_constant = any(type(each) is Numeral for each in terms.terms_of(inside))
    if has_constant and is_never_negative(inside, letters) and not numerics.assumed_of(x, letters):
        return False
    if inside.names != {x} or derivative(inside, x).names:
        return True
    with suppress(UndefinedError):
        ends = [number_at(substituted(inside, {x: end}), {}) for end in (low, high)]
        return not (min(ends) > 0 or max(ends) < 0 or (may_touch_zero and min(ends) == 0))
    return True


def _agrees_with_quadrature(found: Term, term: Term, x: str, ends: Ends, letters: Letters) -> bool:
    """Other unknowns take the first values at which the result is defined."""
    names = {name for each in (term, *ends) if each for name in each.names} | found.names
    for point in numerics.points(names, letters):
        low, high = (
            numerics.value_at(end, point) if end else infinity
            for end, infinity in zip(ends, (-math.inf, math.inf), strict=True)
        )
        claimed = numerics.value_at(found, point)
        if claimed is not None and isinstance(low, float) and isinstance(high, float):
            estimate, size = numerics.area(term, x, (low, high), point)
            return bool(abs(estimate - claimed) <= _QUADRATURE_ERROR * size)
    return False
