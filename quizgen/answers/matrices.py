"""Answers that are a matrix of numbers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from quizgen.answers.compounds import CompoundKind, in_every_combination, numbers_in
from quizgen.answers.distractors import Search
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.forms import WordsForm
from quizgen.answers.grammar.matrices import Written, written_matrix
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Earlier, Typical
from quizgen.answers.lists import Ordered
from quizgen.core.chance import shuffled
from quizgen.core.values import Matrix, Phrase, Value, is_number, near
from quizgen.language import matrices
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import compounds as words
from quizgen.wording import responses as notes

_MOST_CHANGES = 8  # enough for 255 wrong matrices


class Matrices(CompoundKind):
    name = "matrix"
    wanted = "a `matrix(…)` of plain numbers"
    allowed_keys = (*CompoundKind.allowed_keys, "credit")
    has_pieces = True

    def fits(self, value: Value) -> bool:
        return isinstance(value, Matrix) and all(map(is_number, value.entries))

    def _sentence(self, typical: Typical) -> str:
        widths = {each.shape[1] for each in typical() if isinstance(each, Matrix)}
        return words.COLUMN() if widths == {1} else words.MATRIX()

    def display(self, value: Value) -> Value:
        shown = matrices.mapped(self._list.display, value) if isinstance(value, Matrix) else value
        return Phrase((shown, f" {self.style.unit}")) if self.style.unit else shown

    def form(self, answer: Value) -> WordsForm:
        model = self._model(answer)
        return replace(
            self.words_form(self.text(answer)), plain=self._rows(model).items_form(model.as_list())
        )

    def read(self, text: str, answer: Value) -> Reading:
        written, model = self._written(text), self._model(answer)
        typed = self._rows(model).read(written.rows, model.as_list())
        matrix = _as_matrix(typed.value)
        if matrix is None or (matrix.shape == (1, 1) != model.shape):
            raise Unclear(words.NOT_A_MATRIX(text=text))
        # 1/5 before whole numbers is how an inverse is written, but 3 before A is the question itself.
        is_tidy = abs(near(written.factor)) < 1 and all(map(is_integer, matrix.entries))
        if (written.factor != 1 and not is_tidy) or (written.is_transposed and matrix.shape[0] > 1):
            raise Unclear(words.FACTOR_OUTSIDE(text=text))
        matrix = matrices.transposed(matrix) if written.is_transposed else matrix
        is_flat = matrix.shape[0] == 1 < model.shape[0] and len(matrix.entries) == len(model.entries)
        # Which entries are right, and so the credit, depends on where the rows end.
        may_earn = self.style.credit == "each" and matrix.shape != model.shape
        if may_earn and (is_flat or model.shape in self._other_shapes(text, answer)):
            raise Unclear(notes.TWO_READINGS(text=text))
        return Reading(matrices.combine("*", written.factor, matrix), doubt=typed.doubt)

    def _written(self, text: str) -> Written:
        return written_matrix(without_unit(text, self.style.unit))

    def _model(self, answer: Value) -> Matrix:
        """A matrix of the shape that is expected."""
        return next((each for each in (answer, self.example) if isinstance(each, Matrix)), Matrix(((0,),)))

    def _rows(self, model: Matrix) -> Ordered:
        return Ordered(self.style, model.as_list())

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """Those of a list of rows: decimal commas, or all the entries in one row."""
        written, model = self._written(text), self._model(answer)
        found = (
            _as_matrix(each.value) for each in self._rows(model).other_readings(written.rows, model.as_list())
        )
        return [Reading(matrices.combine("*", written.factor, each)) for each in found if each]

    def _other_shapes(self, text: str, answer: Value) -> list[tuple[int, int]]:
        return [
            each.value.shape for each in self.other_readings(text, answer) if isinstance(each.value, Matrix)
        ]

    def matches(self, reading: Reading, value: Value) -> bool:
        return _have_one_shape(reading.value, value) and self._has_same_numbers(reading.value, value)

    def part_credit(self, reading: Reading, answer: Value, earlier: Earlier) -> Fraction:
        """With `credit: each`, the share of the entries that are right, if the shape is."""
        if self.style.credit != "each" or not _have_one_shape(reading.value, answer):
            return Fraction(0)
        pairs = list(zip(numbers_in(reading.value), numbers_in(answer), strict=True))
        return Fraction(sum(self._list.matches(Reading([a]), [b]) for a, b in pairs), len(pairs))

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        if _have_one_shape(reading.value, answer):
            return super().why_wrong(reading, answer)
        return "" if None in (reading.value, answer) else words.OTHER_SHAPE()

    def _changed_copies(self, model: Value, search: Search, wanted: int) -> Iterator[Value]:
        """Copies with some entries changed, or transposed. What all the answers have in common stays."""
        assert isinstance(model, Matrix)
        kin = [model, *(m for m in search.others if isinstance(m, Matrix) and m.shape == model.shape)]
        height, width = model.shape
        is_symmetric = all(each == matrices.transposed(each) for each in kin)
        cells = [(r, c) for r in range(height) for c in range(r if is_symmetric else 0, width)]
        varying = [(r, c) for r, c in cells if any(each.rows[r][c] != model.rows[r][c] for each in kin)]
        chosen = shuffled(search.pick, varying or cells) * _MOST_CHANGES
        changes: list[Callable[[Matrix], Matrix]] = []
        for row, column in chosen[:_MOST_CHANGES]:
            if is_number(entry := model.rows[row][column]):
                places = {(row, column), (column, row)} if is_symmetric else {(row, column)}
                changes.append(partial(_with_entry, places, self._moved(entry, model.entries, search)))
        if height == width and varying == cells and not is_symmetric and search.pick(2):
            changes.insert(1, matrices.transposed)
        return in_every_combination(model, changes)


def _as_matrix(rows: Value) -> Matrix | None:
    """The matrix, if these are rows of numbers that are equally long."""
    listed = [row for row in rows if isinstance(row, list)] if isinstance(rows, list) else []
    is_whole = len(set(map(len, listed))) == 1 and all(row and all(map(is_number, row)) for row in listed)
    return matrices.of_rows(listed) if is_whole else None


def _have_one_shape(one: Value, other: Value) -> bool:
    return isinstance(one, Matrix) and isinstance(other, Matrix) and one.shape == other.shape


def _with_entry(places: set[tuple[int, int]], new: Value, matrix: Matrix) -> Matrix:
    rows = enumerate(matrix.rows)
    return matrices.of_rows(
        [new if (r, c) in places else old for c, old in enumerate(row)] for r, row in rows
    )
