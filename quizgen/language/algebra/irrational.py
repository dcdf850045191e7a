"""Exact arithmetic beyond the rationals. Importing this module imports sympy, so do it late."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import sympy
from sympy.printing.str import StrPrinter

from quizgen.core.errors import RULE_OUT, LimitError, NotRealError, QuizgenError, UndefinedError
from quizgen.core.limits import IRRATIONAL_DIGITS, IRRATIONAL_TERMS, NUMBER_DIGITS, spend, timed
from quizgen.core.values import Irrational, Number, near, simplest
from quizgen.language.sizes import NUMBER_BITS, sized, too_large

_STEPS = 3_000  # one operation of sympy's, in steps of ours
_DIGITS = 60
_SPARE_DIGITS, _SPARE_NUMERICAL_DIGITS = 1_500, 100
_SHORT = 30  # characters; sympy is quick with numbers that are no longer
_SIMPLIFIED_BITS = 1_000
LATEX_STYLE = {"ln_notation": True, "inv_trig_style": "full"}
_NOT_REAL = "The result is not a real number."
_ROUND_IT = "Round it on the way, with `round(x, places)`."


class HeldPower(sympy.Function):  # type: ignore[misc]
    """A power left as written. sympy would expand 123.45**0.7531 into whole numbers too long to factor."""

    def _eval_evalf(self, bits: int) -> Any:
        size = abs(int(self.args[1].evalf(5))).bit_length()  # an error in the base grows so many times over
        base, exponent = (each.evalf((bits + size) // 3 + 15, maxn=2_000) for each in self.args)
        return (base**exponent).evalf(bits // 3 + 5)

    def _sympystr(self, printer: Any) -> str:
        base, exponent = self.args
        if base is sympy.E:
            return str(printer._print(sympy.exp(exponent, evaluate=False)))
        spelt = str(printer._print(sympy.Pow(base, exponent, evaluate=False)))
        return spelt if printer._print_level == 1 else f"({spelt})"

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        base, exponent = map(printer._print, self.args)
        is_simple = self.args[0].is_Integer or self.args[0].is_NumberSymbol
        power = f"{base}^{{{exponent}}}" if is_simple else f"\\left({base}\\right)^{{{exponent}}}"
        return f"\\left({power}\\right)^{{{exp}}}" if exp else power


class Numerical(sympy.Function):  # type: ignore[misc]
    """A real function that has no closed form, and that takes long to evaluate to very many digits."""

    is_real = True


class CardPrinter(StrPrinter):  # type: ignore[misc]
    """sympy's spelling, but for what the card language names differently."""

    def _print_Exp1(self, _: Any) -> str:
        return "exp(1)"

    def _print_ImaginaryUnit(self, _: Any) -> str:
        return "sqrt(-1)"

    def _print_Abs(self, expression: Any) -> str:
        return f"abs({self._print(expression.args[0])})"


def symbolic(number: Number) -> Any:
    """The number as sympy's. `exact` turns it back."""
    if isinstance(number, Irrational):
        return number.expression
    return sympy.Rational(int(number.numerator), number.denominator)


def combine(operation: Callable[[Any, Any], Any], left: Number, right: Number) -> Number:
    return _apply(_power if operation is operator.pow else operation, left, right)


def function(name: str, number: Number) -> Number:
    """One of sympy's functions of one argument."""
    if name == "exp":
        return combine(operator.pow, exact(sympy.E), number)
    if name in ("sinh", "cosh", "tanh") and abs(near(number)) > NUMBER_DIGITS:
        raise too_large()
    _check_operand(symbolic(int(number.near) if isinstance(number, Irrational) else number))
    return _apply(getattr(sympy, name), number)


def pi() -> Number:
    return exact(sympy.pi)


def latex(number: Irrational) -> str:
    return number.fraction_latex or str(sympy.latex(number.expression, **LATEX_STYLE))


def rewritten(rewrite: Callable[[Any], Any], number: Irrational) -> Number:
    """The same number, as a function of sympy's writes it."""
    return _apply(rewrite, number)


def _apply(operation: Callable[..., Any], *operands: Number) -> Number:
    """The result of a sympy operation, charged to the budget."""
    length = sum(len(each.source) for each in operands if isinstance(each, Irrational))
    spend(_STEPS)
    with timed(may_run_away=length > _SHORT):
        try:
            return exact(operation(*map(symbolic, operands)))
        except (ArithmeticError, ValueError, TypeError, NotImplementedError):  # seen with long numbers
            raise QuizgenError("sympy cannot compute with this irrational number.", _ROUND_IT) from None


def _power(base: Any, exponent: Any) -> Any:
    if base.is_zero or base == 1:
        return base**exponent
    if not exponent.is_Integer:
        _check_operand(base)
        if exact(base) < 0:
            raise NotRealError(_NOT_REAL, RULE_OUT)
    if abs(exponent.evalf(5)) > 10**IRRATIONAL_DIGITS:
        raise too_large()
    size = abs(base.evalf(IRRATIONAL_DIGITS if base.is_Rational else _DIGITS))
    digits = sympy.log(size).evalf(5) * exponent.evalf(5) / math.log(10)
    if abs(digits) > NUMBER_DIGITS:
        raise too_large()
    is_plain_exp = base is sympy.E and not exponent.has(sympy.log)
    return base**exponent if is_plain_exp or _is_cheap_power(base, exponent) else HeldPower(base, exponent)


def _is_cheap_power(base: Any, exponent: Any) -> bool:
    """Whether sympy can simplify it, and its products with other such powers, using short numbers only."""
    if not exponent.is_Rational:
        return False
    bits = max(2, longest_bits(base))
    degrees = [1, *(each.exp.q for each in base.atoms(sympy.Pow) if each.exp.is_Rational)]
    highest = 12 if base.is_Integer else 2  # 1.05**(1/12) would come out as a product of three roots
    is_low_root = all(highest % (exponent.q * degree) == 0 for degree in degrees)
    fits = bits * abs(exponent) <= NUMBER_BITS and not base.has(HeldPower)
    return fits and (exponent.q == 1 or (is_low_root and bits * exponent.q <= _SIMPLIFIED_BITS))


def longest_bits(expression: Any) -> int:
    """The bit length of the longest numerator or denominator in the expression, and at least 1."""
    parts = expression.atoms(sympy.Rational)
    return max((max(abs(part.p), part.q).bit_length() for part in parts), default=1)


@lru_cache(maxsize=4096)
def exact(expression: Any) -> Number:
    """A sympy number as one of ours: rational whenever its value is, as for log(27)/log(3)."""
    if expression.is_Rational:
        return simplest(sized(Fraction(expression.p, expression.q)))
    _check_shape(expression)
    value = approximate(expression, _DIGITS)
    whole_bits = abs(int(value)).bit_length()
    if whole_bits > NUMBER_BITS:
        raise too_large()
    if whole_bits > 3:
        value = approximate(expression, _DIGITS + whole_bits // 3)
    guess = value.limit_denominator(10**20)
    if abs(value - guess) * 10**55 <= min(abs(value), Fraction(1)):
        gap = approximate(expression - symbolic(guess), _DIGITS)
        if gap == 0:
            return simplest(guess)
        value = guess + gap
    source = CardPrinter().doprint(expression)
    exactly_minus = partial(_minus, expression)
    if expression.has(Numerical):  # it is shown as a decimal, which needs no brackets
        return Irrational(expression, value, source, False, False, exactly_minus, has_closed_form=False)
    return Irrational(expression, value, source, expression.is_Add, expression.is_Mul, exactly_minus)


def _minus(expression: Any, other: Number) -> Fraction:
    with timed(may_run_away=True):
        return approximate(expression - symbolic(other))


def approximate(expression: Any, digits: int = 15) -> Fraction:
    """A real sympy number to so many digits. One that cannot be told from 0 with many more digits is 0."""
    most = digits + (_SPARE_NUMERICAL_DIGITS if expression.has(Numerical) else _SPARE_DIGITS)
    try:
        sign, mantissa, exponent, _ = expression.evalf(digits, maxn=most, strict=True)._mpf_
    except (ArithmeticError, AttributeError):  # sympy ran out of precision, or gave its exact zero
        return Fraction(0)
    if abs(exponent) > 10 * NUMBER_DIGITS:
        raise too_large()
    return Fraction((-1) ** sign * int(mantissa)) * Fraction(2) ** int(exponent)


def _check_shape(expression: Any) -> None:
    for count, part in enumerate(sympy.preorder_traversal(expression)):
        if count > IRRATIONAL_TERMS:
            raise LimitError(f"An irrational number passes the limit of {IRRATIONAL_TERMS} terms.", _ROUND_IT)
        if part.is_Rational:
            sized(Fraction(part.p, part.q))
        elif part.is_Pow:
            _check_operand(part.base)
    rough = expression.evalf(5) if expression.is_number else sympy.nan
    if not rough.is_finite:
        raise UndefinedError("The result is undefined or infinite.", RULE_OUT)
    if not rough.is_real:
        raise NotRealError(_NOT_REAL, RULE_OUT)


def _check_operand(number: Any) -> None:
    """sympy looks for factors of what is under a root, which takes long for a huge number."""
    if number.is_Rational and max(abs(number.p), number.q) >= 10**IRRATIONAL_DIGITS:
        cause = f"Roots, logarithms and the like have a limit of {IRRATIONAL_DIGITS} digits."
        raise LimitError(cause, "Round the number first, with `round(x, places)`.")
