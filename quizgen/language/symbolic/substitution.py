"""Putting numbers and formulas in place of unknowns, and working out what is then constant."""

import math
from collections.abc import Mapping
from functools import reduce

from quizgen.core import arguments
from quizgen.core.values import Number
from quizgen.language import arithmetic
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.reading import number_term
from quizgen.language.symbolic.terms import Call, Letter, Numeral, Power, Product, Sum, Term

_LARGEST_FACTORIAL = 1_000


def number_at(term: Term, numbers: Mapping[str, Number]) -> Number:
    """The exact value of a real term, given a number for each of its unknowns."""
    if type(term) is Numeral:
        return term.value
    if type(term) is Letter:
        return numbers[term.name] if term.names else _function_value(term.name, 1)
    if type(term) is Power and term.base == terms.EULER:
        return _function_value("e", number_at(term.exponent, numbers))
    values = [number_at(part, numbers) for part in term.parts]
    match term:
        case Sum():
            return reduce(lambda left, right: arithmetic.add(left, right), values)
        case Product():
            start: Number = term.coefficient
            return reduce(lambda left, right: arithmetic.multiply(left, right), values, start)
        case Call():
            return _function_value(term.function, values[0])
    return arithmetic.power(values[0], values[1])


def _function_value(name: str, x: Number) -> Number:
    if name == "abs":
        return arithmetic.negative(x) if x < 0 else x
    if name == "factorial":
        return math.factorial(arguments.whole("n", x, 0, _LARGEST_FACTORIAL))
    from quizgen.language.algebra import irrational

    if name == "pi":
        return irrational.pi()
    return irrational.function({"e": "exp", "ln": "log"}.get(name, name), x)


def substituted(term: Term, given: Mapping[str, Term]) -> Term:
    """The term with these put in at once. Inner parts come first, so x/sin(x) at 0 is undefined, not 0."""
    if not term.parts:
        return given.get(term.key, term)
    return _with_constants_worked_out(terms.rebuilt(term, [substituted(part, given) for part in term.parts]))


def worked_out(term: Term) -> Term:
    """The term with ln(e), sin(0), √2·√3 and the like worked out."""
    return substituted(term, {}) if any(map(_has_work_left, terms.walk(term))) else term


def _has_work_left(term: Term) -> bool:
    if not term.names:
        return bool(term.parts)
    return type(term) is Product and sum(not factor.names for factor in term.parts) > 1


def _with_constants_worked_out(term: Term) -> Term:
    if not _has_work_left(term):
        return term
    if not term.names:
        return number_term(number_at(term, {}))
    coefficient, factors = terms.factors_of(term)
    constant = terms.multiply(*[factor for factor in factors if not factor.names])
    others = [factor for factor in factors if factor.names]
    return terms.multiply(Numeral(coefficient), number_term(number_at(constant, {})), *others)
