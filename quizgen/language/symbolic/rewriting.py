"""Factorising and simplifying, and putting such requests to sympy."""

from collections.abc import Sequence
from contextlib import suppress

from quizgen.core.errors import RULE_OUT, ArgumentError, LimitError, QuizgenError, UndefinedError
from quizgen.core.values import DecimalFraction, Letters
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.expanding import expanded, is_linear_in_i, is_polynomial, squared_size
from quizgen.language.symbolic.reading import read_sides
from quizgen.language.symbolic.substitution import worked_out
from quizgen.language.symbolic.terms import IMAGINARY, Numeral, Power, Product, Sum, Term
from quizgen.language.symbolic.writing import SourceWriter

_LONGEST_EXPANSION = 6  # a higher power of a sum is simpler as it stands


def by_sympy(task: str, operands: Sequence[Term | None], letters: Letters) -> Term | None:
    """The result of one of `algebra.tasks`, or None if there is none that the card language can write."""
    from quizgen.language.algebra import process

    writer = SourceWriter(letters)
    sources = [operand and writer.write(operand) for operand in operands]
    request = {"sources": sources, "assumed": letters.assumed, "imaginary": letters.imaginary}
    try:
        reply = process.reply_to(task, request)
    except TimeoutError as limit:
        cause = f"sympy cannot {task} `{sources[0]}` within {limit}."
        raise LimitError(cause, "Use a simpler formula, or write the result yourself.") from None
    if reply == process.INFINITE:
        raise UndefinedError(f"The integral of `{sources[0]}` does not converge.", RULE_OUT)
    try:
        return read_sides(reply)[0] if reply else None
    except LimitError:
        raise
    except QuizgenError:  # it holds a function that the language lacks
        return None


def _rewritten(task: str, term: Term, letters: Letters) -> Term:
    if not (result := by_sympy(task, [term], letters)):
        cause = f"sympy cannot {task} this into a formula that the card language can write."
        raise ArgumentError(cause, "Write the result yourself, and check it with `verify`.")
    has_decimals = any(type(terms.factors_of(each)[0]) is DecimalFraction for each in terms.walk(term))
    return _in_decimals(result) if has_decimals else result


def _in_decimals(term: Term) -> Term:
    """The term with coefficients that print as decimals. sympy hands 4.9t back as 49t/10."""
    match term:
        case Numeral(value) if value.denominator > 1:
            return Numeral(DecimalFraction(value))
        case Product() if term.coefficient.denominator > 1:
            return Product(DecimalFraction(term.coefficient), list(map(_in_decimals, term.parts)))
        case Power(base, Numeral() as exponent):
            return Power(_in_decimals(base), exponent)
    return terms.rebuilt(term, list(map(_in_decimals, term.parts)))


def factored(term: Term, letters: Letters) -> Term:
    return _rewritten("factor", term, letters)


def multiplied_out(term: Term, letters: Letters) -> Term:
    """The term expanded. A complex number comes out as a + bi."""
    result = expanded(term)
    if result.names == IMAGINARY.names and not is_linear_in_i(result):
        result = expanded(_rewritten("expand", result, letters))
    return worked_out(result)


def simplified(term: Term, letters: Letters) -> Term:
    """A polynomial with its like terms collected, and anything else as sympy finds it shortest."""
    if term.names <= IMAGINARY.names:
        return multiplied_out(term, letters)
    with suppress(LimitError):  # `simplify(f - g) == 0` is a habit, and seldom needs sympy
        if not (constant := expanded(term)).names:
            return constant
    if not is_polynomial(term):
        return _rewritten("simplify", term, letters)
    powers = (each for each in terms.walk(term) if type(each) is Power and type(each.base) is Sum)
    if any((terms.whole_number(each.exponent) or 0) >= _LONGEST_EXPANSION for each in powers):
        return _rewritten("simplify", term, letters)
    return multiplied_out(term, letters)


def size_of(term: Term, letters: Letters) -> Term:
    """|term|, which for a + bi is √(a² + b²)."""
    if terms.is_complex(term) and is_linear_in_i(parts := multiplied_out(term, letters)):
        return terms.call("sqrt", squared_size(parts))
    return terms.call("abs", term)
