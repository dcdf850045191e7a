"""Matrices. Each function also takes a plain list of rows."""

from quizgen.core import arguments
from quizgen.core.errors import ArgumentError, LimitError
from quizgen.core.limits import MATRIX_SIDE
from quizgen.core.registry import register
from quizgen.core.values import Formatted, Latex, Matrix, Symbolic, Value, is_number, quote
from quizgen.language import matrices

linear = register("matrix")


@linear
def matrix(rows: Value) -> Matrix:
    """The matrix with these rows: `matrix([[1, 2], [3, 4]])`, or `matrix([[1], [2]])` for a column."""
    if isinstance(rows, Matrix):
        return rows
    if _is_flat(rows):
        mend = "Write a row as `[[1, 2, 3]]`, and a column as `[[1], [2], [3]]`."
        raise ArgumentError(f"{quote(rows, 40)} could be one row or one column.", mend)
    cells = [row for row in rows if isinstance(row, list) and row] if isinstance(rows, list) else []
    if cells != rows or len(set(map(len, cells))) != 1:
        arguments.refuse("rows", "a list of rows that are equally long and not empty", rows)
    if max(len(cells), len(cells[0])) > MATRIX_SIDE:
        raise LimitError(f"A matrix passes the limit of {MATRIX_SIDE} rows or columns.", "Use a smaller one.")
    return matrices.of_rows(map(_entry, row) for row in cells)


def _is_flat(value: Value) -> bool:
    return isinstance(value, list) and bool(value) and not any(isinstance(item, list) for item in value)


def _entry(value: Value) -> Value:
    if isinstance(value, bool):
        return int(value)
    is_formula = isinstance(value, Symbolic) and not value.is_equation
    if not (is_number(value) or is_formula or isinstance(value, Formatted | Latex)):
        arguments.refuse(
            "each entry", 'a number, a formula, or something to show such as `maths("k")`', value
        )
    return value


@linear
def transpose(a: Value) -> Matrix:
    """The matrix whose rows are the columns of a."""
    return matrices.transposed(matrix(a))


@linear
def det(a: Value) -> Value:
    """The determinant of a square matrix."""
    return matrices.determinant(matrix(a))


@linear
def inverse(a: Value) -> Matrix:
    """The inverse of a square matrix. Rule out one that has none with `require: det(a) != 0`."""
    return matrices.inverse(matrix(a))


def at_sign(left: Value, right: Value) -> Value:
    """`left @ right`. A flat list is a row on the left and a column on the right, and gives a flat list."""
    if not all(isinstance(side, Matrix | list) for side in (left, right)):
        cause = f"`@` cannot multiply {quote(left, 40)} and {quote(right, 40)}."
        raise ArgumentError(cause, "Put it between two matrices. To scale one by a number, write `*`.")
    is_row, is_column = _is_flat(left), _is_flat(right)
    result = matrices.product(
        matrix([left] if is_row else left), transpose([right]) if is_column else matrix(right)
    )
    if is_row and is_column:
        return result.entries[0]
    return result.entries if is_row or is_column else result
