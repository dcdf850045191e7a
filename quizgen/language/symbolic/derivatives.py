"""Differentiating, into the forms that a textbook gives."""

from quizgen.core.errors import ArgumentError
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.expanding import expanded, is_polynomial
from quizgen.language.symbolic.reading import with_argument
from quizgen.language.symbolic.terms import Call, Numeral, Power, Product, Sum, Term, add, multiply, power

_DERIVATIVES = {
    "sin": "cos(u)",
    "cos": "-sin(u)",
    "tan": "sec(u)**2",
    "sec": "sec(u)*tan(u)",
    "csc": "-csc(u)*cot(u)",
    "cot": "-csc(u)**2",
    "sinh": "cosh(u)",
    "cosh": "sinh(u)",
    "tanh": "1/cosh(u)**2",
    "asin": "1/sqrt(1 - u**2)",
    "acos": "-1/sqrt(1 - u**2)",
    "atan": "1/(1 + u**2)",
    "ln": "1/u",
    "abs": "u/abs(u)",
    "erf": "2*exp(-u**2)/sqrt(pi)",
}


def derivative(term: Term, x: str) -> Term:
    if x not in term.names:
        return terms.ZERO
    match term:
        case Sum():
            return add(*[derivative(part, x) for part in term.parts])
        case Product():
            return _of_quotient(term, x) or _of_product(term, x)
        case Power():
            return _of_power(term.base, term.exponent, x)
        case Call("ln", Call("abs", inside)) if not terms.is_complex(inside):
            return derivative(Call("ln", inside), x)
        case Call("factorial"):
            raise ArgumentError("A factorial cannot be differentiated.", "Use a formula without one.")
        case Call("abs", inside) if terms.is_complex(inside):
            raise ArgumentError("The size of a complex formula cannot be differentiated.", "Expand it first.")
        case Call(function, inside):
            return multiply(derivative(inside, x), with_argument(_DERIVATIVES[function], inside))
    return terms.ONE


def _of_product(product: Product, x: str) -> Term:
    factors = [Numeral(product.coefficient), *product.parts]
    varying = [at for at, factor in enumerate(factors) if x in factor.names]
    return add(*[multiply(*factors[:at], derivative(factors[at], x), *factors[at + 1 :]) for at in varying])


def _of_quotient(product: Product, x: str) -> Term | None:
    """(u'v - nuv')/vⁿ⁺¹, if the product is u/vⁿ for one factor v, and u varies too."""
    below = [
        (base, -times)
        for base, exponent in map(terms.base_and_exponent, product.parts)
        if x in base.names and (times := terms.whole_number(exponent) or 0) < 0
    ]
    if len(below) != 1:
        return None
    [(v, n)] = below
    u = multiply(product, power(v, Numeral(n)))
    if x not in u.names:
        return None
    top = add(multiply(derivative(u, x), v), multiply(Numeral(-n), u, derivative(v, x)))
    is_short = is_polynomial(top) and not any(
        type(e) is Power and type(e.base) is Sum for e in terms.walk(top)
    )
    return terms.divide(expanded(top) if is_short else top, power(v, Numeral(n + 1)))


def _of_power(base: Term, exponent: Term, x: str) -> Term:
    if x not in exponent.names:
        return multiply(exponent, derivative(base, x), power(base, add(exponent, terms.MINUS_ONE)))
    logarithm = terms.ONE if base == terms.EULER else Call("ln", base)
    by_exponent = multiply(derivative(exponent, x), logarithm)
    by_base = terms.divide(multiply(exponent, derivative(base, x)), base) if x in base.names else terms.ZERO
    return multiply(add(by_exponent, by_base), power(base, exponent))
