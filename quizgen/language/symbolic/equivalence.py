"""Whether two formulas are equivalent: equal wherever both are defined."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from quizgen.core.errors import QuizgenError
from quizgen.core.limits import spend
from quizgen.core.values import Letters, Matrix, Number, Symbolic, Value, is_number, quote
from quizgen.language.symbolic import numerics, terms
from quizgen.language.symbolic.formulas import sides_of
from quizgen.language.symbolic.numerics import Point, value_at
from quizgen.language.symbolic.substitution import substituted
from quizgen.language.symbolic.terms import Call, Letter, Power, Term

_DIGITS, _MORE_DIGITS = 60, 800
_ENOUGH_POINTS = 2
_BRANCHING = ("abs", "ln", "asin", "acos", "atan", "factorial")


def equal(left: Value, right: Value) -> bool:
    """The language's `==`, where formulas may stand on either side or inside lists, dicts and matrices."""
    spend()
    left, right = (side.as_list() if type(side) is Matrix else side for side in (left, right))
    if type(left) is list and type(right) is list:
        return len(left) == len(right) and all(map(equal, left, right))
    if type(left) is dict and type(right) is dict:
        return left.keys() == right.keys() and all(equal(left[key], right[key]) for key in left)
    letters = _letters_of(left, right)
    if not (letters and _is_algebraic(left) and _is_algebraic(right)):
        return left == right
    assert isinstance(left, Number | Symbolic) and isinstance(right, Number | Symbolic)
    ones, others = sides_of(left), sides_of(right)
    if len(ones) != len(others):
        return False
    if len(ones) == 1:
        verdict = are_equivalent(ones[0], others[0], letters)
    else:
        assert isinstance(left, Symbolic) and isinstance(right, Symbolic)
        verdict = _are_same_relation(left, right, letters)
    if verdict is None:
        cause = (
            f"{quote(left, 40)} and {quote(right, 40)} cannot be compared: one has no real value where tried."
        )
        raise QuizgenError(cause, "Compare their values where both are defined, with `at`.")
    return verdict


def is_among(item: Value, items: Value) -> bool:
    """The language's `in`. It raises TypeError, as Python's does, for what holds nothing."""
    if type(items) is list:
        return any(equal(item, each) for each in items)
    return item in items  # type: ignore[operator]


def can_be_equal(left: Value, right: Value) -> bool:
    """Whether they are equal over some range of the unknowns, as √(y²) and y are."""
    letters = _letters_of(left, right)
    if not (letters and isinstance(left, Number | Symbolic) and isinstance(right, Number | Symbolic)):
        return left == right
    return any(_verdicts(sides_of(left)[0], sides_of(right)[0], letters))


def can_pass(formula: Symbolic, test: Callable[[Number], bool]) -> bool:
    """Whether some real value of the formula passes the test."""
    term = sides_of(formula)[0]
    values = (value_at(term, point) for point in numerics.points(term.names, formula.letters))
    return any(test(Fraction(value.real)) for value in values if value is not None and not value.imag)


def _letters_of(left: Value, right: Value) -> Letters | None:
    return next((each.letters for each in (left, right) if type(each) is Symbolic), None)


def _is_algebraic(value: Value) -> bool:
    return is_number(value) or type(value) is Symbolic


def are_equivalent(left: Term, right: Term, letters: Letters) -> bool | None:
    """None if one of them is defined at no point that was tried."""
    if left == right:
        return True
    verdict = None
    for verdict in _verdicts(left, right, letters):
        if not verdict:
            return False
    if verdict is None and _is_ever_defined(left, letters) and _is_ever_defined(right, letters):
        return False
    return verdict


def _is_ever_defined(term: Term, letters: Letters) -> bool:
    return any(value_at(term, point) is not None for point in numerics.points(term.names, letters))


def _are_same_relation(left: Symbolic, right: Symbolic, letters: Letters) -> bool | None:
    """Whether one equation is a multiple of the other. An inequality turns round with a negative one."""
    if left.sign.replace(">", "<") != right.sign.replace(">", "<"):
        return False
    one, other = (terms.subtract(*sides_of(each)[:: -1 if ">" in each.sign else 1]) for each in (left, right))
    verdict = _are_multiples(one, other, letters)
    if not verdict or left.sign == "=":
        return verdict
    product = terms.multiply(one, other)
    return are_equivalent(product, terms.call("abs", product), letters)


def _are_multiples(one: Term, other: Term, letters: Letters) -> bool | None:
    """Whether one is a constant, other than 0, times the other: f(x) g(x') = g(x) f(x') for all x and x'."""
    are_zero = [are_equivalent(each, terms.ZERO, letters) for each in (one, other)]
    if any(are_zero):
        return all(are_zero)
    primed = {name: Letter(name + "'") for name in letters.unknowns}
    assumed = (*letters.assumed, *((name + "'", word) for name, word in letters.assumed))
    left = terms.multiply(one, substituted(other, primed))
    right = terms.multiply(other, substituted(one, primed))
    return are_equivalent(left, right, replace(letters, assumed=assumed))


def _verdicts(left: Term, right: Term, letters: Letters) -> Iterator[bool]:
    """Whether they agree, at each point where both are defined.

    Two unlikely points stand for all if the formulas are smooth. One such as |x - 9| is tried everywhere.
    """
    names = left.names | right.names
    is_whole = any(numerics.assumed_of(name, letters) & numerics.WHOLE for name in names)
    is_smooth = not (is_whole or any(map(_may_branch, (*terms.walk(left), *terms.walk(right)))))
    found = 0
    for point in numerics.points(names, letters):
        if found >= _ENOUGH_POINTS:
            if is_smooth:
                return
            one, other = value_at(left, point), value_at(right, point)
            if one is None or other is None:
                continue
            if abs(one - other) <= 1e-11 * abs(one) or _is_rounding(abs(one - other), left, right, point):
                yield True
                continue
        if (verdict := _agree_precisely(left, right, point)) is not None:
            found += 1
            yield verdict


def _may_branch(term: Term) -> bool:
    if type(term) is Power:
        return bool(term.base.names) and terms.whole_number(term.exponent) is None
    return type(term) is Call and term.function in _BRANCHING and bool(term.names)


def _is_rounding(gap: float, left: Term, right: Term, point: Point) -> bool:
    """Whether a gap between floats all but vanishes with more digits."""
    one, other = value_at(left, point, _DIGITS), value_at(right, point, _DIGITS)
    return one is not None and other is not None and abs(one - other) * 10**30 < gap


def _agree_precisely(left: Term, right: Term, point: Point) -> bool | None:
    """A gap that shrinks as digits are added comes from rounding. None where either is undefined."""
    gaps = []
    for digits in (_DIGITS, _MORE_DIGITS):
        one, other = value_at(left, point, digits), value_at(right, point, digits)
        if one is None or other is None:
            return None
        gaps.append(abs(one - other))
        if gaps[0] * 10 ** (_DIGITS - 5) <= abs(one):
            return True
    return bool(gaps[1] * 10**200 < gaps[0])
