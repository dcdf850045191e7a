"""The tree of a formula, and the functions that build one tidily.

Building drops ones and zeros, collects like terms and joins powers of one base. It never multiplies out.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import cast

from quizgen.core.arguments import Rational
from quizgen.core.errors import LimitError
from quizgen.core.limits import FORMULA_DEPTH, FORMULA_PARTS, spend
from quizgen.core.values import Irrational
from quizgen.language import arithmetic

_STEPS = 30


class Term:
    """Two terms are equal if they differ only in the order of what is added or multiplied."""

    key: str
    parts: tuple["Term", ...] = ()
    names: frozenset[str] = frozenset()  # the unknowns in it, and the imaginary unit
    size: int = 1
    depth: int = 0

    def __init__(self, key: str, parts: tuple["Term", ...]) -> None:
        names, size, depth = self.names, 1, 1
        for part in parts:
            names |= part.names
            size += part.size
            if part.depth >= depth:
                depth = part.depth + 1
        self.key, self.parts, self.names, self.size, self.depth = key, parts, names, size, depth
        spend(_STEPS + size + len(key) // 16)
        if size > FORMULA_PARTS or depth > FORMULA_DEPTH:
            limits = f"{FORMULA_PARTS:,} numbers, letters and signs, or {FORMULA_DEPTH} levels"
            raise LimitError(f"A formula passes the limit of {limits}.", "Use a shorter one.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


class Numeral(Term):
    __match_args__ = ("value",)

    def __init__(self, value: Rational) -> None:
        self.key, self.value = str(value), value


class Letter(Term):
    __match_args__ = ("name",)

    def __init__(self, name: str, *, is_real_number: bool = False) -> None:
        self.key = self.name = name
        self.names = frozenset(() if is_real_number else (name,))


class Sum(Term):
    def __init__(self, terms: Sequence[Term]) -> None:
        super().__init__("(" + "+".join(sorted([term.key for term in terms])) + ")", tuple(terms))


class Product(Term):
    """Its `parts` are the factors other than the rational `coefficient`."""

    def __init__(self, coefficient: Rational, factors: Sequence[Term]) -> None:
        self.coefficient = coefficient
        self.factors_key = "*".join(sorted([factor.key for factor in factors]))
        super().__init__(f"({coefficient}*{self.factors_key})", tuple(factors))


class Power(Term):
    __match_args__ = ("base", "exponent")

    def __init__(self, base: Term, exponent: Term) -> None:
        super().__init__(f"({base.key}^{exponent.key})", (base, exponent))
        self.base, self.exponent = base, exponent


class Call(Term):
    """One of `FUNCTIONS`. Roots and exponentials are powers."""

    __match_args__ = ("function", "argument")

    def __init__(self, function: str, argument: Term) -> None:
        super().__init__(f"{function}({argument.key})", (argument,))
        self.function, self.argument = function, argument


TRIGONOMETRY = ("sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh", "tanh")
FUNCTIONS = (*TRIGONOMETRY, "asin", "acos", "atan", "ln", "abs", "erf", "factorial")
ZERO, ONE, MINUS_ONE, HALF = Numeral(0), Numeral(1), Numeral(-1), Numeral(Fraction(1, 2))
PI, EULER = Letter("pi", is_real_number=True), Letter("e", is_real_number=True)
IMAGINARY = Letter("√-1")  # under a name that no unknown can have


def walk(term: Term) -> Iterator[Term]:
    yield term
    for part in term.parts:
        yield from walk(part)


def is_complex(term: Term) -> bool:
    return IMAGINARY.name in term.names


def terms_of(term: Term) -> tuple[Term, ...]:
    return term.parts if type(term) is Sum else (term,)


def factors_of(term: Term) -> tuple[Rational, tuple[Term, ...]]:
    """The rational coefficient, and the other factors."""
    if type(term) is Product:
        return term.coefficient, term.parts
    return (term.value, ()) if type(term) is Numeral else (1, (term,))


def base_and_exponent(term: Term) -> tuple[Term, Term]:
    return (term.base, term.exponent) if type(term) is Power else (term, ONE)


def is_below_the_line(factor: Term) -> bool:
    base, exponent = base_and_exponent(factor)
    return type(exponent) is Numeral and exponent.value < 0 and base != EULER


def whole_number(term: Term) -> int | None:
    return term.value.numerator if type(term) is Numeral and term.value.denominator == 1 else None


def degree(term: Term) -> Rational | None:
    """The sum of the exponents of the unknowns, if the term is a constant times powers of unknowns."""
    total: Rational = 0
    for base, exponent in map(base_and_exponent, factors_of(term)[1]):
        if (base.names | exponent.names) <= IMAGINARY.names:
            continue
        if type(base) is not Letter or type(exponent) is not Numeral:
            return None
        total += exponent.value
    return total


def add(*terms: Term) -> Term:
    if len(terms) == 1:
        return terms[0]
    alike: dict[str, list[Term]] = {}
    for term in terms:
        for each in terms_of(term):
            key = each.factors_key if type(each) is Product else "" if type(each) is Numeral else each.key
            alike.setdefault(key, []).append(each)
    collected = [term for term in map(_collected, alike.values()) if term.key != ZERO.key]
    if len(collected) < 2:
        return collected[0] if collected else ZERO
    if Sum in map(type, collected):  # as from 3(x + 1) - 2(x + 1)
        return add(*collected)
    return Sum(_in_order_of_degree(collected))


def _collected(alike: list[Term]) -> Term:
    if len(alike) == 1:
        return alike[0]
    total: Rational = 0
    for term in alike:
        total = cast(Rational, arithmetic.add(total, factors_of(term)[0]))
    return _product(total, factors_of(alike[0])[1])


def _in_order_of_degree(terms: list[Term]) -> list[Term]:
    """Powers of one unknown fall, unless they were written rising. Other terms stay as they were written."""
    if len(terms) < 3 or len({name for term in terms for name in term.names}) != 1:
        return terms
    degrees = [each for each in map(degree, terms) if each is not None]
    if len(degrees) < len(terms) or degrees == sorted(degrees):
        return terms
    return sorted(terms, key=lambda term: -(degree(term) or 0))


def subtract(left: Term, right: Term) -> Term:
    return ZERO if left == right else add(left, negative(right))


def negative(term: Term) -> Term:
    coefficient, factors = factors_of(term)
    return _product(cast(Rational, arithmetic.negative(coefficient)), factors)


def multiply(*terms: Term) -> Term:
    coefficient: Rational = 1
    by_base: dict[str, list[Term]] = {}
    for term in terms:
        number, factors = factors_of(term)
        if number != 1:
            coefficient = (
                number if coefficient == 1 else cast(Rational, arithmetic.multiply(coefficient, number))
            )
        for factor in factors:
            by_base.setdefault(base_and_exponent(factor)[0].key, []).append(factor)
    joined = [alike[0] for alike in by_base.values() if len(alike) == 1]
    if len(joined) < len(by_base):  # √2·√2 and i·i come out as numbers
        return multiply(Numeral(coefficient), *map(_joined, by_base.values()))
    return _product(coefficient, sorted(joined, key=_place_in_product) if len(joined) > 1 else joined)


def _joined(alike: list[Term]) -> Term:
    """The product of powers of one base."""
    if len(alike) == 1:
        return alike[0]
    bases, exponents = zip(*map(base_and_exponent, alike), strict=True)
    return power(bases[0], add(*map(_without_brackets, exponents)))


def _without_brackets(term: Term) -> Term:
    """-(x + 1) as -x - 1, so that it can cancel in an exponent."""
    coefficient, factors = factors_of(term)
    if len(factors) != 1 or type(factors[0]) is not Sum:
        return term
    return add(*[multiply(Numeral(coefficient), each) for each in factors[0].parts])


def _place_in_product(factor: Term) -> int:
    """Constants, i, letters, brackets, roots, exponentials, functions: the order of 2πx(x + 1)eˣ sin x."""
    base, exponent = base_and_exponent(factor)
    if type(base) is Call:
        return 6
    if not factor.names:
        return 0
    if type(base) is Letter and base.names:
        return 1 if base == IMAGINARY else 2
    if exponent.names:
        return 5
    return 4 if whole_number(exponent) is None else 3


def _product(coefficient: Rational, factors: Sequence[Term]) -> Term:
    if coefficient == 0:
        return ZERO
    if not factors:
        return Numeral(coefficient)
    return factors[0] if coefficient == 1 and len(factors) == 1 else Product(coefficient, factors)


def divide(top: Term, bottom: Term) -> Term:
    return multiply(top, power(bottom, MINUS_ONE))


def power(base: Term, exponent: Term) -> Term:
    """Only a whole exponent goes into a product or a power: √(x²) is not x."""
    times = whole_number(exponent)
    if times == 0 or base == ONE:
        return ONE
    if times == 1:
        return base
    if times is None:
        return Power(base, exponent)
    if type(base) is Numeral:
        number = arithmetic.power(base.value, times)  # too long for a fraction, with daily interest for years
        return Power(base, exponent) if isinstance(number, Irrational) else Numeral(number)
    if type(base) is Product:
        return multiply(*[power(factor, exponent) for factor in (Numeral(base.coefficient), *base.parts)])
    if type(base) is Power:
        return power(base.base, multiply(base.exponent, exponent))
    if base == IMAGINARY:
        return (ONE, IMAGINARY, MINUS_ONE, negative(IMAGINARY))[times % 4]
    return Power(base, exponent)


def call(function: str, argument: Term) -> Term:
    """One of `FUNCTIONS`, `sqrt`, `exp` or `log`, applied to the argument."""
    match function:
        case "sqrt":
            return power(argument, HALF)
        case "exp":
            return power(EULER, argument)
        case "log":
            return Call("ln", argument)
    return Call(function, argument)


def rebuilt(term: Term, parts: Sequence[Term]) -> Term:
    """The same kind of term, made of other parts."""
    match term:
        case Sum():
            return add(*parts)
        case Product():
            return multiply(Numeral(term.coefficient), *parts)
        case Power():
            return power(*parts)
        case Call():
            return Call(term.function, parts[0])
    return term
