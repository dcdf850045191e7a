"""The approximate values of a term, at fixed points. mpmath loads only when one is needed."""

import math
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from quizgen.core.arguments import Rational
from quizgen.core.limits import spend
from quizgen.core.values import Letters
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.terms import Call, Letter, Numeral, Power, Product, Sum, Term

Point = Mapping[str, float]
Approximate = Any  # a float or a complex number, Python's or mpmath's

FLOAT = 15  # digits
WHOLE = frozenset({"integer", "even", "odd"})
_LARGEST_EXPONENT = 300  # beyond it, a sum of exponentials loses more digits than are ever kept
_LARGEST_ANGLE = 1e100
_GROWING = ("sinh", "cosh", "tanh", "factorial", "erf")
# No point is a round number. They lie close together near 0, and reach a million on each side.
_SPREAD = [0.4142 * step + 0.0731 for step in range(-50, 51)]
_SPREAD += [sign * 0.0013 * 1.73**step for step in range(39) for sign in (1, -1)]
_NEAR_ZERO = 24


@cache
def _arithmetic(digits: int) -> Any:
    import mpmath

    if digits == FLOAT:
        return mpmath.fp
    context = mpmath.mp.clone()
    context.dps = digits
    return context


def value_at(term: Term, point: Mapping[str, float | Fraction], digits: int = FLOAT) -> Approximate | None:
    """None where it is undefined or huge, or is not real although it has no imaginary unit."""
    spend(term.size * (2 + digits // 4))
    numbers = _arithmetic(digits)
    try:
        known = {
            name: _rational(x, numbers) if isinstance(x, Fraction) else numbers.mpf(x)
            for name, x in point.items()
        }
        value = numbers.convert(_value(term, known, numbers, terms.is_complex(term)))
    except (ArithmeticError, ValueError, TypeError):
        return None
    if not abs(value) < math.inf:
        return None
    return value if value.imag else value.real


def _value(term: Term, point: Point, numbers: Any, is_complex: bool) -> Approximate:
    if type(term) is Numeral:
        return _rational(term.value, numbers)
    if type(term) is Letter:
        if term.name in point:
            return point[term.name]
        return numbers.j if term.names else +getattr(numbers, term.name)
    values = [_value(part, point, numbers, is_complex) for part in term.parts]
    if type(term) is Sum:
        return sum(values[1:], values[0])
    if type(term) is Product:
        return math.prod(values, start=_rational(term.coefficient, numbers))
    if term.parts[-1].names and abs(values[-1]) > _largest_argument(term):
        raise OverflowError
    if type(term) is Call:
        result = abs(values[0]) if term.function == "abs" else getattr(numbers, term.function)(values[0])
    elif term.parts[0] == terms.EULER:
        result = numbers.exp(values[1])
    else:
        result = numbers.convert(values[0]) ** values[1]
    if not is_complex and isinstance(result, numbers.mpc) and result.imag:
        raise ValueError
    return result


def _rational(value: Rational, numbers: Any) -> Approximate:
    return value if type(value) is int else numbers.mpf(value.numerator) / value.denominator


def _largest_argument(term: Term) -> float:
    is_growing = type(term) is Power or (type(term) is Call and term.function in _GROWING)
    return _LARGEST_EXPONENT if is_growing else _LARGEST_ANGLE


def points(names: Collection[str], letters: Letters) -> Iterator[Point]:
    """Values for these unknowns that meet what is assumed of them. The first are small."""
    unknowns = sorted(set(names) - terms.IMAGINARY.names)
    columns = [_column(place, assumed_of(name, letters)) for place, name in enumerate(unknowns)]
    for row in zip(*columns, strict=True) if columns else [()]:
        yield dict(zip(unknowns, row, strict=True))


def assumed_of(name: str, letters: Letters) -> frozenset[str]:
    return frozenset(word for each, word in letters.assumed if each == name)


@cache
def _column(place: int, assumed: frozenset[str]) -> list[float]:
    """The values of one unknown. Each place has its own order, so that no two unknowns move together."""
    shares = [(row + 1) * math.sqrt(place + 2.3) % 1 for row in range(_NEAR_ZERO)]
    small = [6 * share - 3 if row % 2 else share for row, share in enumerate(shares)]
    spread = [_SPREAD[(row * (2 * place + 1) + 7 * place) % len(_SPREAD)] for row in range(len(_SPREAD))]
    return [_as_assumed(value * (1 + place / 97), assumed) for value in small + spread]


def _as_assumed(value: float, assumed: frozenset[str]) -> float:
    if assumed & WHOLE:
        value = round(2.4 * value) * (2 if assumed & {"even", "odd"} else 1) + ("odd" in assumed)
        if value == 0 and assumed & {"positive", "negative", "nonzero"}:
            value = 2
    if "probability" in assumed:
        return abs(value) % 1
    if assumed & {"positive", "nonnegative"}:
        return abs(value)
    return -abs(value) if assumed & {"negative", "nonpositive"} else value


def area(term: Term, name: str, ends: tuple[float, float], others: Point) -> tuple[Approximate, float]:
    """The integral by quadrature, and that of its size. A point where the term is undefined counts as 0."""

    @cache
    def height(x: float) -> Approximate:
        return value_at(term, {**others, name: x}) or 0.0

    low, high = sorted(ends)
    if math.isfinite(high - low):
        cuts = [low + (high - low) * step / 8 for step in range(9)]
    else:
        start = next((end for end in ends if math.isfinite(end)), 0)
        inner = (start + sign * 4**step for step in range(-1, 6) for sign in (1, -1))
        cuts = [low, *sorted(cut for cut in inner if low < cut < high), high]
    quad = _arithmetic(FLOAT).quad
    return quad(height, cuts) * (1 if ends[0] < ends[1] else -1), quad(lambda x: abs(height(x)), cuts)
