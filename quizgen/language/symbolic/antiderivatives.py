"""The antiderivatives of a first course, found without sympy, which takes a hundred times as long."""

from collections.abc import Iterator

from quizgen.core.values import Letters
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.derivatives import derivative
from quizgen.language.symbolic.expanding import expanded, is_polynomial
from quizgen.language.symbolic.numerics import assumed_of
from quizgen.language.symbolic.reading import with_argument
from quizgen.language.symbolic.terms import Call, Letter, Numeral, Power, Product, Sum, Term, add, multiply

# By a function and the power that it is raised to.
_TABLE = {
    ("sin", 1): "-cos(u)",
    ("cos", 1): "sin(u)",
    ("tan", 1): "-ln(abs(cos(u)))",
    ("cot", 1): "ln(abs(sin(u)))",
    ("sec", 1): "ln(abs(sec(u) + tan(u)))",
    ("csc", 1): "-ln(abs(csc(u) + cot(u)))",
    ("sinh", 1): "cosh(u)",
    ("cosh", 1): "sinh(u)",
    ("ln", 1): "u*ln(u) - u",
    ("sin", 2): "u/2 - sin(2*u)/4",
    ("cos", 2): "u/2 + sin(2*u)/4",
    ("sec", 2): "tan(u)",
    ("csc", 2): "-cot(u)",
    ("cos", -2): "tan(u)",
    ("sin", -2): "-cot(u)",
}
_REPEATING = ("sin", "cos", "sinh", "cosh")
_MOST_TIMES_BY_PARTS = 12


def antiderivative(term: Term, x: str, letters: Letters) -> Term | None:
    """By substitution, by expanding or by parts; None if it takes more than those."""
    if x not in term.names:
        return multiply(term, Letter(x))
    if type(term) is Sum:
        found = [each for part in term.parts if (each := antiderivative(part, x, letters))]
        return add(*found) if len(found) == len(term.parts) else None
    if result := _by_parts(term, x, letters) or _by_substitution(term, x, letters):
        return result
    multiplied_out = expanded(term)
    return antiderivative(multiplied_out, x, letters) if multiplied_out != term else None


def _by_substitution(term: Term, x: str, letters: Letters) -> Term | None:
    """k F(u), if the term is k f(u) u' for one of its factors f(u)."""
    coefficient, factors = terms.factors_of(term)
    for factor in factors:
        for inner, outer in _substitutions(factor, x, letters):
            rest = multiply(Numeral(coefficient), *[other for other in factors if other is not factor])
            if scale := _constant_ratio(rest, derivative(inner, x), x):
                return add(*[multiply(scale, each) for each in terms.terms_of(outer)])
    return None


def _substitutions(factor: Term, x: str, letters: Letters) -> Iterator[tuple[Term, Term]]:
    """Each way to see the factor as f(u): u, and F(u)."""
    base, exponent = terms.base_and_exponent(factor)
    if x in exponent.names and x not in base.names:
        yield exponent, factor if base == terms.EULER else terms.divide(factor, Call("ln", base))
    if x in exponent.names or x not in base.names or type(factor) is Sum:
        return
    if type(base) is Call and (entry := _TABLE.get((base.function, terms.whole_number(exponent) or 0))):
        yield base.argument, with_argument(entry, base.argument)
    if exponent == terms.MINUS_ONE:
        yield base, logarithm_of_size(base, letters)
    else:
        higher = add(exponent, terms.ONE)
        yield base, terms.divide(terms.power(base, higher), higher)


def _constant_ratio(top: Term, bottom: Term, x: str) -> Term | None:
    if bottom == terms.ZERO:
        return None
    if x not in (ratio := terms.divide(top, bottom)).names:
        return ratio
    coefficient, factors = terms.factors_of(ratio)
    varying = [terms.base_and_exponent(factor) for factor in factors if x in factor.names]
    sums = {exponent: expanded(base) for base, exponent in varying if type(base) is Sum}
    if len(varying) != 2 or sums.keys() != {terms.ONE, terms.MINUS_ONE}:
        return None
    above, below = sums[terms.ONE], sums[terms.MINUS_ONE]  # as in (4x + 6)/(2x + 3)
    scale = terms.divide(terms.terms_of(above)[0], terms.terms_of(below)[0])
    if x in scale.names or expanded(multiply(scale, below)) != above:
        return None
    return multiply(Numeral(coefficient), scale, *[factor for factor in factors if x not in factor.names])


def _by_parts(term: Term, x: str, letters: Letters) -> Term | None:
    """For a polynomial times an exponential, sine or cosine of ax + b, or a power of x times ln(ax)."""
    varying = [factor for factor in terms.factors_of(term)[1] if x in factor.names]
    if len(varying) != 2:
        return None
    first, other = varying
    degrees = [terms.degree(each) for each in terms.terms_of(first)]
    if len(degrees) == 1 and degrees[0] not in (None, -1) and _is_logarithm_of_multiple(other, x):
        u = other
    elif is_polynomial(first) and set(degrees) <= set(range(_MOST_TIMES_BY_PARTS)) and _repeats(other, x):
        u = first
    else:
        return None
    coefficient, factors = terms.factors_of(term)
    v = antiderivative(multiply(Numeral(coefficient), *[f for f in factors if f is not u]), x, letters)
    rest = v and antiderivative(terms.negative(multiply(v, derivative(u, x))), x, letters)
    return add(multiply(u, v), rest) if v and rest else None


def _is_logarithm_of_multiple(factor: Term, x: str) -> bool:
    is_logarithm = type(factor) is Call and factor.function == "ln"
    return is_logarithm and x not in terms.divide(factor.parts[0], Letter(x)).names


def _repeats(factor: Term, x: str) -> bool:
    """Whether integrating it again and again makes it no harder."""
    is_exponential = type(factor) is Power and x not in factor.base.names
    is_wave = type(factor) is Call and factor.function in _REPEATING
    return (is_exponential or is_wave) and x not in derivative(factor.parts[-1], x).names


def logarithm_of_size(term: Term, letters: Letters) -> Term:
    """ln|term|, without the bars where they change nothing."""
    needs_bars = not (is_never_negative(term, letters) or terms.is_complex(term))
    return Call("ln", Call("abs", term) if needs_bars else term)


def is_never_negative(term: Term, letters: Letters) -> bool:
    """Whether its form alone shows that."""
    match term:
        case Numeral(value):
            return value >= 0
        case Letter(name):
            return not term.names or bool(
                assumed_of(name, letters) & {"positive", "nonnegative", "probability"}
            )
        case Call(function):
            return function in ("abs", "cosh")
        case Power(_, Numeral(value)) if value.denominator > 1 or value % 2 == 0:
            return not terms.is_complex(term)
        case Power(base):
            return is_never_negative(base, letters) and not terms.is_complex(term)
        case Product() if term.coefficient < 0:
            return False
    return all(is_never_negative(part, letters) for part in term.parts)
