"""Arithmetic on matrices: exact, and counted against the budget entry by entry."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

from quizgen.core.errors import RULE_OUT, QuizgenError, UndefinedError
from quizgen.core.limits import spend
from quizgen.core.values import Matrix, Value, is_rational, quote
from quizgen.language import arithmetic
from quizgen.language.symbolic.equivalence import equal

Rows = list[list[Value]]
_ENTRY_STEPS = 3


def of_rows(rows: Iterable[Iterable[Value]]) -> Matrix:
    return Matrix(tuple(map(tuple, rows)))


def mapped(change: Callable[[Value], Value], matrix: Matrix) -> Matrix:
    spend(_ENTRY_STEPS * len(matrix.entries))
    return of_rows(map(change, row) for row in matrix.rows)


def transposed(matrix: Matrix) -> Matrix:
    return of_rows(zip(*matrix.rows, strict=True))


def combine(sign: str, left: Value, right: Value) -> Matrix:
    """The result of an operator other than `@` that has a matrix on one side or both."""
    match sign, left, right:
        case "+" | "-", Matrix() as first, Matrix() as second if first.shape == second.shape:
            spend(_ENTRY_STEPS * len(first.entries))
            each: Callable[[Value, Value], Value] = arithmetic.add if sign == "+" else arithmetic.subtract
            return of_rows(map(each, *rows) for rows in zip(first.rows, second.rows, strict=True))
        case "*", Matrix(), Matrix():
            cause = "`*` between matrices could be their product, or a product entry by entry."
            raise QuizgenError(cause, "Write `A @ B` for the first, and a comprehension for the second.")
        case ("*", Matrix() as matrix, factor) | ("*", factor, Matrix() as matrix) if _is_scalar(factor):
            return mapped(lambda entry: arithmetic.multiply(factor, entry), matrix)
        case "/", Matrix() as matrix, divisor if _is_scalar(divisor):
            return mapped(lambda entry: arithmetic.divide(entry, divisor), matrix)
        case "**", Matrix() as matrix, exponent if is_rational(exponent) and exponent.denominator == 1:
            return _power(matrix, exponent.numerator)
    mend = "Add or subtract matrices of one size, scale one by a number, or raise one to a whole power."
    raise QuizgenError(f"`{sign}` cannot combine {_named(left)} and {_named(right)}.", mend)


def _is_scalar(value: Value) -> bool:
    return not isinstance(value, Matrix | list | str)


def _named(value: Value) -> str:
    return "a {} × {} matrix".format(*value.shape) if isinstance(value, Matrix) else quote(value, 40)


def product(left: Matrix, right: Matrix) -> Matrix:
    if left.shape[1] != right.shape[0]:
        mend = "The left must have as many columns as the right has rows."
        raise UndefinedError(f"`@` cannot multiply {_named(left)} by {_named(right)}.", mend)
    spend(_ENTRY_STEPS * len(left.entries) * right.shape[1])
    columns = transposed(right).rows
    return of_rows([_dot(row, column) for column in columns] for row in left.rows)


def _dot(row: Sequence[Value], column: Sequence[Value]) -> Value:
    return reduce(arithmetic.add, [arithmetic.multiply(a, b) for a, b in zip(row, column, strict=True)])


def _power(matrix: Matrix, exponent: int) -> Matrix:
    result = of_rows(_identity(_side(matrix, "power")))
    base = inverse(matrix) if exponent < 0 else matrix
    for bit in f"{abs(exponent):b}":
        result = product(result, result)
        if bit == "1":
            result = product(result, base)
    return result


def _identity(side: int) -> Rows:
    return [[int(row == column) for column in range(side)] for row in range(side)]


def _side(matrix: Matrix, result: str) -> int:
    height, width = matrix.shape
    if height != width:
        raise UndefinedError(f"There is no {result} of {_named(matrix)}.", "Give a square matrix.")
    return height


def determinant(matrix: Matrix) -> Value:
    """By elimination for rational entries. Others go by cofactors, as dividing would make them unreadable."""
    _side(matrix, "determinant")
    rows = [list(row) for row in matrix.rows]
    return _eliminate(rows) if all(map(is_rational, matrix.entries)) else _expanded(rows)


def inverse(matrix: Matrix) -> Matrix:
    side, rows = _side(matrix, "inverse"), [list(row) for row in matrix.rows]
    if all(map(is_rational, matrix.entries)):
        rows = [row + unit for row, unit in zip(rows, _identity(side), strict=True)]
        if _eliminate(rows) != 0:
            return of_rows(row[side:] for row in rows)
    elif not equal(whole := _expanded(rows), 0):
        adjugate = of_rows([_cofactor(rows, row, column) for row in range(side)] for column in range(side))
        return combine("/", adjugate, whole)
    raise UndefinedError(f"{quote(matrix, 60)} has no inverse: its determinant is 0.", RULE_OUT)


def _eliminate(rows: Rows) -> Value:
    """Turns the left square of the rows into the identity, if it can be, and gives its determinant."""
    result: Value = 1
    for at in range(len(rows)):
        spend(_ENTRY_STEPS * len(rows) * len(rows[0]))
        below = next((each for each in range(at, len(rows)) if rows[each][at] != 0), None)
        if below is None:
            return 0
        rows[at], rows[below] = rows[below], rows[at]
        pivot = rows[at][at]
        result = arithmetic.multiply(result, pivot if below == at else arithmetic.negative(pivot))
        unit: list[Value] = [arithmetic.divide(entry, pivot) for entry in rows[at]]
        rows[:] = [unit if each == at else _less(row, row[at], unit) for each, row in enumerate(rows)]
    return result


def _less(row: list[Value], times: Value, other: Sequence[Value]) -> list[Value]:
    """The row, less so many times the other."""
    return [arithmetic.subtract(a, arithmetic.multiply(times, b)) for a, b in zip(row, other, strict=True)]


def _expanded(rows: Rows) -> Value:
    """The determinant, by the cofactors of the first row."""
    spend(_ENTRY_STEPS * (len(rows) + 2) ** 2)
    if not rows:
        return 1
    cofactors = [0 if entry == 0 else _cofactor(rows, 0, column) for column, entry in enumerate(rows[0])]
    return _dot(rows[0], cofactors)


def _cofactor(rows: Rows, row: int, column: int) -> Value:
    minor = _expanded([each[:column] + each[column + 1 :] for each in rows[:row] + rows[row + 1 :]])
    return arithmetic.negative(minor) if (row + column) % 2 else minor
