"""Terms as values of the language, and arithmetic on those values."""

from collections.abc import Callable
from fractions import Fraction

from quizgen.core import arguments
from quizgen.core.errors import RULE_OUT, QuizgenError, UndefinedError
from quizgen.core.values import Letters, Notation, Number, Shape, Symbolic, Value, is_number, quote
from quizgen.language import arithmetic
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.numerics import value_at
from quizgen.language.symbolic.reading import OPERATIONS, number_term, read_sides, read_sign
from quizgen.language.symbolic.substitution import number_at
from quizgen.language.symbolic.terms import Letter, Sum, Term
from quizgen.language.symbolic.writing import LatexWriter, SourceWriter, TypedWriter, Writer

_WRITERS: dict[Notation, Callable[[Letters], Writer]] = {
    "typed": TypedWriter,
    "latex": LatexWriter,
    "source": SourceWriter,
}


def letter(name: str, letters: Letters) -> Symbolic:
    """One of the unknowns, or the imaginary unit."""
    return _symbolic((terms.IMAGINARY if name == letters.imaginary else Letter(name),), letters)


def read(source: str, letters: Letters) -> Number | Symbolic:
    """The formula or equation that this text spells in the card language, as a `Symbolic.source` does."""
    return from_sides(read_sides(source, letters.imaginary), letters, read_sign(source))


def from_sides(sides: tuple[Term, ...], letters: Letters, sign: str = "=") -> Number | Symbolic:
    """The value of one term, which is a plain number if no letter is left in it, or the equation of two."""
    if any(side.names for side in sides):
        return _symbolic(sides, letters, sign)
    if len(sides) > 1:
        raise UndefinedError("No unknown is left in the equation.", RULE_OUT)
    return number_at(sides[0], {})


def _symbolic(sides: tuple[Term, ...], letters: Letters, sign: str = "=") -> Symbolic:
    shapes: dict[type, Shape] = {Letter: "letter", Sum: "sum"}
    shape = "equation" if len(sides) > 1 else shapes.get(type(sides[0]), "product")
    return Symbolic(sides, letters, shape, sum(side.size for side in sides), _ALGEBRA, sign)


def sides_of(value: Number | Symbolic) -> tuple[Term, ...]:
    """The one term of a number or a formula, or the two of an equation."""
    if isinstance(value, Symbolic):
        return tuple([side for side in value.sides if isinstance(side, Term)])
    return (number_term(value),)


def term_of(name: str, value: Value) -> Term:
    """The term of an argument that must be a number or a formula."""
    if not (is_number(value) or (isinstance(value, Symbolic) and not value.is_equation)):
        arguments.refuse(name, "a formula or a number", value)
    return sides_of(value)[0]


def left_and_right(equation: Symbolic) -> list[Number | Symbolic]:
    return [from_sides((side,), equation.letters) for side in sides_of(equation)]


def applied(function: str, x: Symbolic) -> Number | Symbolic:
    """A function such as `sin` of a formula."""
    return from_sides((terms.call(function, term_of("x", x)),), x.letters)


def below_the_line(x: Symbolic) -> Number | Symbolic:
    coefficient, factors = terms.factors_of(term_of("x", x))
    below = [terms.power(factor, terms.MINUS_ONE) for factor in factors if terms.is_below_the_line(factor)]
    return from_sides((terms.multiply(terms.Numeral(coefficient.denominator), *below),), x.letters)


def complex_root(x: Value, letters: Letters) -> Number | Symbolic:
    """The square root in a question with an imaginary unit, where that of -4 is 2i."""
    term = term_of("x", x)
    if is_number(x) and x < 0:
        size = arithmetic.power(arithmetic.negative(x), Fraction(1, 2))
        return from_sides((terms.multiply(number_term(size), terms.IMAGINARY),), letters)
    return from_sides((terms.call("sqrt", term),), letters)


class _Algebra:
    """What `core.values.Algebra` asks for."""

    def spell(self, value: Symbolic, notation: Notation) -> str:
        writer, sides = _WRITERS[notation](value.letters), sides_of(value)
        return writer.equation(sides[0], value.sign, sides[1]) if value.is_equation else writer.write(*sides)

    def combine(self, sign: str, left: Value, right: Value) -> Number | Symbolic:
        operands: list[Term] = []
        for value in (left, right):
            if not isinstance(value, Number | Symbolic) or len(sides := sides_of(value)) > 1:
                cause = f"`{sign}` cannot combine {quote(left, 40)} and {quote(right, 40)}."
                raise QuizgenError(cause, "Use a formula or a number on each side.")
            operands += sides
        letters = next(value.letters for value in (left, right) if isinstance(value, Symbolic))
        return from_sides((OPERATIONS[sign](*operands),), letters)

    def graph(self, value: Symbolic) -> Callable[[float], float | None]:
        *left, term = sides_of(value)
        is_explicit = all(type(side) is Letter and not side.names & term.names for side in left)
        if len(term.names) > 1 or terms.is_complex(term) or not is_explicit or value.sign != "=":
            arguments.refuse("each curve", "a formula in one unknown, or an equation such as y = 2x", value)
        return lambda x: value_at(term, dict.fromkeys(term.names, x))


_ALGEBRA = _Algebra()
