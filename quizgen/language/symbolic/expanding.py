"""Multiplying out."""

from quizgen.core.arguments import Rational
from quizgen.core.errors import LimitError
from quizgen.core.limits import FORMULA_PARTS
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.substitution import substituted
from quizgen.language.symbolic.terms import IMAGINARY, Letter, Numeral, Power, Product, Sum, Term


def expanded(term: Term) -> Term:
    """The term with no product or power of sums left, except below the line, and highest powers first."""
    term = _multiplied_out(term)
    if type(term) is not Sum:
        return term
    names = sorted(term.names - IMAGINARY.names)
    return Sum(sorted(term.parts, key=lambda each: _place_in_sum(each, names)))


def _place_in_sum(term: Term, names: list[str]) -> tuple[bool, bool, Rational, list[Rational]]:
    """Real terms before imaginary, functions before plain powers, and then x², xy, y², x, y, 1."""
    exponents = dict(map(terms.base_and_exponent, terms.factors_of(term)[1]))
    powers = [each.value if type(each := exponents.get(Letter(name))) is Numeral else 0 for name in names]
    return terms.is_complex(term), terms.degree(term) is not None, -sum(powers), [-each for each in powers]


def _multiplied_out(term: Term) -> Term:
    if type(term) is Sum:
        return terms.add(*map(_multiplied_out, term.parts))
    if type(term) is Product:
        return _distributed(Numeral(term.coefficient), *map(_multiplied_out, term.parts))
    if not term.parts:
        return term
    whole = terms.rebuilt(term, list(map(expanded, term.parts)))
    if type(whole) is not Power or type(whole.base) is not Sum:
        return _multiplied_out(whole) if _is_left_to_multiply(whole) else whole
    base, times = whole.base, terms.whole_number(whole.exponent) or 0
    if times < 0 and base.names == IMAGINARY.names and is_linear_in_i(base):
        inverse = terms.divide(_conjugate(base), squared_size(base))
        return _multiplied_out(terms.power(inverse, Numeral(-times)))
    if times > FORMULA_PARTS:
        raise LimitError(f"Expanding passes the limit of {FORMULA_PARTS:,} terms.", "Use a lower power.")
    return _distributed(*[base] * times) if times > 0 else whole


def _distributed(*factors: Term) -> Term:
    total: Term = terms.ONE
    for factor in factors:
        pairs = ((one, other) for one in terms.terms_of(total) for other in terms.terms_of(factor))
        products = [terms.multiply(one, other) for one, other in pairs]
        total = terms.add(*[_multiplied_out(p) if _is_left_to_multiply(p) else p for p in products])
    return total


def _is_left_to_multiply(term: Term) -> bool:
    """Whether a sum is among its factors, as when two roots of one sum have met."""
    powers = map(terms.base_and_exponent, terms.factors_of(term)[1])
    return type(term) is not Sum and any(
        type(base) is Sum and (terms.whole_number(exponent) or 0) > 0 for base, exponent in powers
    )


def is_linear_in_i(term: Term) -> bool:
    """Whether it is written a + bi, with the imaginary unit inside nothing."""
    factors = (factor for each in terms.terms_of(term) for factor in terms.factors_of(each)[1])
    return all(factor == IMAGINARY or not terms.is_complex(factor) for factor in factors)


def _conjugate(term: Term) -> Term:
    return substituted(term, {IMAGINARY.name: terms.negative(IMAGINARY)})


def squared_size(term: Term) -> Term:
    """a² + b², of a term that is written a + bi."""
    return expanded(_distributed(term, _conjugate(term)))


def is_polynomial(term: Term) -> bool:
    """Whether its letters are only added, multiplied and raised to whole powers above 0."""
    if type(term) is Power and term.names:
        return (terms.whole_number(term.exponent) or 0) > 0 and is_polynomial(term.base)
    if type(term) in (Sum, Product):
        return all(map(is_polynomial, term.parts))
    return not (term.names and term.parts)
