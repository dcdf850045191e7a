"""A term as LaTeX, as a student would type it, or in the card language."""

import re
from abc import ABC, abstractmethod
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from quizgen.core.arguments import Rational
from quizgen.core.values import DecimalFraction, Letters, rational_text
from quizgen.language import spelling
from quizgen.language.printing import OPERATOR_NAMES, Binding, LatexPrinter, Printed, bracketed
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.terms import Call, Letter, Numeral, Power, Sum, Term

TYPED_WORDS = (
    *(*terms.FUNCTIONS, "sqrt", "exp", "log", "pi", "π", "e", "root", "arcsin", "arccos", "arctan", "cosec"),
    *("sech", "csch", "coth", "cosech", "asinh", "acosh", "atanh", "cbrt", "sign", "sgn"),
    *("over", "times", "cdot", "frac", "left", "right", "inf"),
)
"""The words that mean something else in a typed formula, and so cannot be unknowns."""


class Factor(NamedTuple):
    """A factor as it is written, and the base and exponent that it was written from."""

    text: str
    base: Term
    exponent: Term = terms.ONE


class Writer(ABC):
    """The signs, brackets and order that all notations share."""

    def __init__(self, letters: Letters) -> None:
        self._letters = letters

    def write(self, term: Term) -> str:
        if type(term) is Letter or (type(term) is Numeral and type(term.value) is int):
            return self._factor(term).text
        text = ""
        for each in terms.terms_of(term):
            coefficient, factors = terms.factors_of(each)
            if text:
                text += " - " if coefficient < 0 else " + "
            elif coefficient < 0:
                text = "-"
            text += self._unsigned(coefficient, factors)
        return text

    def equation(self, left: Term, sign: str, right: Term) -> str:
        return f"{self.write(left)} {sign} {self.write(right)}"

    def _unsigned(self, coefficient: Rational, factors: tuple[Term, ...]) -> str:
        top, bottom = _top_and_bottom(coefficient)
        above, below = [], [] if bottom == 1 else [self._factor(Numeral(bottom))]
        logarithm, factors = self._logarithm_to_a_base(factors) if len(factors) > 1 else ([], factors)
        for factor in factors:
            base, exponent = terms.base_and_exponent(factor)
            if terms.is_below_the_line(factor):
                below.append(self._factor(base, terms.negative(exponent)))
            else:
                above.append(self._factor(base, exponent))
        above += logarithm
        if top != 1 or not above:
            above.insert(0, self._factor(Numeral(top)))
        return self._fraction(above, below) if below else self._row(above)

    def _logarithm_to_a_base(self, factors: tuple[Term, ...]) -> tuple[list[Factor], tuple[Term, ...]]:
        """ln(x)/ln(2) as log₂(x), if the factors hold such a pair, and the other factors."""
        above = [each for each in factors if type(each) is Call and each.function == "ln" and each.names]
        for factor in factors if len(above) == 1 else ():
            match factor:
                case Power(Call("ln", Numeral(int(base))), Numeral(-1)):
                    text = self._logarithm(base, self.write(above[0].argument))
                    return [Factor(text, above[0])], tuple(f for f in factors if f not in (factor, *above))
        return [], factors

    def _factor(self, base: Term, exponent: Term = terms.ONE) -> Factor:
        if exponent.key != terms.ONE.key:
            is_root = exponent == terms.HALF and base != terms.EULER
            text = self._root(self.write(base)) if is_root else self._power(base, exponent)
        elif type(base) is Numeral:
            text = self._numeral(base.value)
        elif type(base) is Letter:
            text = self._letter(self._letters.imaginary if base == terms.IMAGINARY else base.name)
        else:
            text = self._call(base) if type(base) is Call else self._bracketed(self.write(base))
        return Factor(text, base, exponent)

    def _row(self, factors: list[Factor]) -> str:
        pairs = pairwise(factors)
        return factors[0].text + "".join(self._between(left, right) + right.text for left, right in pairs)

    def _fraction(self, above: list[Factor], below: list[Factor]) -> str:
        bottom = below[0].text if len(below) == 1 else self._bracketed(self._row(below))
        return f"{self._row(above)}/{bottom}"

    def _operand(self, term: Term) -> str:
        """The term as the base or exponent of a power: in brackets unless it is one letter or numeral."""
        text = self.write(term)
        return text if type(term) is Letter or re.fullmatch(r"[\d.]+", text) else self._bracketed(text)

    def _numeral(self, value: Rational) -> str:
        return rational_text(value)

    def _bracketed(self, text: str) -> str:
        return f"({text})"

    def _root(self, text: str) -> str:
        return f"sqrt({text})"

    @abstractmethod
    def _letter(self, name: str) -> str: ...

    @abstractmethod
    def _between(self, left: Factor, right: Factor) -> str: ...

    @abstractmethod
    def _power(self, base: Term, exponent: Term) -> str: ...

    @abstractmethod
    def _call(self, call: Call) -> str: ...

    @abstractmethod
    def _logarithm(self, base: int, argument: str) -> str: ...


def _top_and_bottom(coefficient: Rational) -> tuple[Rational, Rational]:
    """What a coefficient puts above and below the line. Decimals stay: 0.5x, and x/9.81."""
    if type(coefficient) is DecimalFraction:
        size = DecimalFraction(abs(coefficient))
        if "/" not in rational_text(size):
            return size, 1
        if "/" not in rational_text(inverse := DecimalFraction(1 / size)):
            return 1, inverse
    return abs(coefficient.numerator), coefficient.denominator


class SourceWriter(Writer):
    """The card language: `3*x**2 - exp(x)`."""

    def equation(self, left: Term, sign: str, right: Term) -> str:
        if sign != "=":
            return f'inequality({self.write(left)}, "{sign}", {self.write(right)})'
        return f"equation({self.write(left)}, {self.write(right)})"

    def _letter(self, name: str) -> str:
        return "exp(1)" if name == "e" else name

    def _between(self, left: Factor, right: Factor) -> str:
        return "*"

    def _power(self, base: Term, exponent: Term) -> str:
        if base == terms.EULER:
            return f"exp({self.write(exponent)})"
        return f"{self.write(base) if type(base) is Call else self._operand(base)}**{self._operand(exponent)}"

    def _call(self, call: Call) -> str:
        return f"{call.function}({self.write(call.argument)})"

    def _logarithm(self, base: int, argument: str) -> str:
        return f"log({argument}, {base})"


class TypedWriter(Writer):
    """What a student would type, in a form that has one reading: `3x^2 - e^x`."""

    def _letter(self, name: str) -> str:
        return name

    def _between(self, left: Factor, right: Factor) -> str:
        reads_as_power_of_ten = right.text in ("e", "E") and left.text[-1].isdigit()  # 2e - 3
        has_word = any(len(name) > 1 for name in (*self._ends(left), *self._ends(right)))
        if right.text[0].isdigit() or reads_as_power_of_ten or has_word:
            return "*"
        if left.exponent != terms.ONE or type(left.base) is Call:
            return " "
        if type(left.base) is not Letter or right.text[0] == "(":
            return ""
        are_letters = left.base.names and type(right.base) is Letter and right.base.names
        return "" if are_letters and right.exponent != terms.HALF and not self._could_spell_a_word() else " "

    def _ends(self, factor: Factor) -> list[str]:
        """The unknowns that stand bare in a factor, where they would touch the next."""
        bare = (factor.base, factor.exponent)
        return [each.name for each in bare if type(each) is Letter and each.name in self._letters.unknowns]

    def _could_spell_a_word(self) -> bool:
        """Whether letters side by side could be read as one name, as p and i could."""
        names = (*self._letters.unknowns, self._letters.imaginary)
        letters = {name.lower() for name in names}
        return any(len(word) > 1 and set(word.lower()) <= letters for word in (*TYPED_WORDS, *names))

    def _power(self, base: Term, exponent: Term) -> str:
        if (
            type(base) is Call
            and base.function in terms.TRIGONOMETRY
            and (times := terms.whole_number(exponent))
        ):
            return f"{base.function}^{times}({self.write(base.argument)})"
        return f"{self.write(base) if _is_size(base) else self._operand(base)}^{self._operand(exponent)}"

    def _call(self, call: Call) -> str:
        if call.function == "factorial":
            return f"{self._operand(call.argument)}!"
        inside = self.write(call.argument)
        if call.function == "abs" and "|" not in inside:  # bars within bars do not show which way they face
            return f"|{inside}|"
        is_in_bars = type(call.argument) is Call and inside.startswith("|") and inside.endswith("|")
        return f"ln{inside}" if call.function == "ln" and is_in_bars else f"{call.function}({inside})"

    def _logarithm(self, base: int, argument: str) -> str:
        return f"log_{base}({argument})"


class LatexWriter(Writer):
    def __init__(self, letters: Letters, *, is_exponent: bool = False) -> None:
        super().__init__(letters)
        self._is_exponent = is_exponent

    def _numeral(self, value: Rational) -> str:
        return str(value) if type(value) is int else spelling.rational_latex(value)

    def equation(self, left: Term, sign: str, right: Term) -> str:
        return super().equation(left, {"<=": "\\le", ">=": "\\ge"}.get(sign, sign), right)

    def _bracketed(self, text: str) -> str:
        return bracketed(text)

    def _root(self, text: str) -> str:
        return f"\\sqrt{{{text}}}"

    def _letter(self, name: str) -> str:
        return _symbol(name, self._letters.latex).at_least(Binding.PRODUCT)

    def _between(self, left: Factor, right: Factor) -> str:
        has_word = left.text.startswith("\\text") or right.text.startswith("\\text")
        if right.text[0].isdigit() or has_word or "\\times" in left.text:
            return " \\cdot "
        return " " if re.search(r"\\[A-Za-z]+$", left.text) else ""

    def _fraction(self, above: list[Factor], below: list[Factor]) -> str:
        if self._is_exponent:  # a stacked fraction is too small to read there
            return super()._fraction(above, below)
        return f"\\frac{{{self._whole_line(above)}}}{{{self._whole_line(below)}}}"

    def _whole_line(self, factors: list[Factor]) -> str:
        is_one_sum = len(factors) == 1 and type(factors[0].base) is Sum and factors[0].exponent == terms.ONE
        return self.write(factors[0].base) if is_one_sum else self._row(factors)

    def _power(self, base: Term, exponent: Term) -> str:
        script = f"^{{{LatexWriter(self._letters, is_exponent=True).write(exponent)}}}"
        if type(base) is Call and base.function in terms.TRIGONOMETRY and terms.whole_number(exponent):
            return OPERATOR_NAMES[base.function] + script + bracketed(self.write(base.argument))
        if type(base) is Letter and base.name in self._letters.unknowns:
            return _symbol(base.name, self._letters.latex).at_least(Binding.ATOM) + script
        return (self.write(base) if _is_size(base) else self._operand(base)) + script

    def _call(self, call: Call) -> str:
        if call.function == "factorial":
            return f"{self._operand(call.argument)}!"
        inside = self.write(call.argument)
        if call.function == "abs":
            return f"\\left|{inside}\\right|"
        name = OPERATOR_NAMES.get(call.function) or f"\\operatorname{{{call.function}}}"
        return name + (inside if call.function == "ln" and _is_size(call.argument) else bracketed(inside))

    def _logarithm(self, base: int, argument: str) -> str:
        return f"\\log_{{{base}}}{bracketed(argument)}"


@lru_cache(maxsize=1024)
def _symbol(name: str, latex: tuple[tuple[str, str], ...]) -> Printed:
    return LatexPrinter(dict(latex)).symbol(name)


def _is_size(term: Term) -> bool:
    return type(term) is Call and term.function == "abs"
