"""A part's `statements`: which of them a variant shows, and which of those are true."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from string import ascii_uppercase

from quizgen.core.chance import Picker
from quizgen.core.errors import RULE_OUT, QuizgenError, counted, excerpt
from quizgen.core.nodes import Document
from quizgen.core.source import Source
from quizgen.core.values import Value
from quizgen.language.evaluate import Expression
from quizgen.language.scope import IS_PRINTED, Scope
from quizgen.text.templating.template import Template
from quizgen.text.writers.plain import TYPED


@dataclass(frozen=True)
class Statement:
    """`number` is its place in the card's list, from 1."""

    number: int
    says: Template
    holds: Expression
    why: Template | None
    when: Expression | None


@dataclass(frozen=True)
class Statements:
    """Stands in place of a part's `answer`. With `has_one_true`, the part is `as: choice`.

    A scope knows the numbers of the statements shown, in their order, by `name`. With `show` they are a draw.
    """

    source: Source
    name: str
    written: tuple[Statement, ...]
    show: int | None
    has_one_true: bool

    @property
    def expressions(self) -> list[Expression]:
        """Those that settle which statements are true."""
        return [statement.holds for statement in self.written]

    def shown(self, scope: Scope) -> list[Statement]:
        numbers = scope.get(self.name)
        assert isinstance(numbers, list)
        by_number: dict[Value, Statement] = {statement.number: statement for statement in self.written}
        return [by_number[number] for number in numbers]

    def as_words(self, scope: Scope) -> list[Value]:
        """The statements shown, as plain text. A letter tells apart two pictures with one description."""
        texts = [" ".join(TYPED.document(each.says.render(scope)).split()) for each in self.shown(scope)]
        counts = Counter(texts)
        lettered = zip(ascii_uppercase, texts, strict=False)
        return [text if counts[text] == 1 else f"{text} ({letter})" for letter, text in lettered]

    def evaluate(self, scope: Scope) -> Value:
        """The letters of the true statements, or with `has_one_true` the words of that one."""
        true = [at for at, statement in enumerate(self.shown(scope)) if statement.holds.holds(scope)]
        if not self.has_one_true:
            return [ascii_uppercase[at] for at in true]
        # A correction may leave a printed choice with no true statement, or several.
        if len(true) != 1 and not scope.values.get(IS_PRINTED):
            cause = f"`as: choice` needs exactly one true statement, and there are {len(true)}."
            mend = f"{RULE_OUT} Or remove `as: choice`, to ask for all that apply."
            raise QuizgenError(cause, mend, self.source.place)
        return self.as_words(scope)[true[0]] if true else None

    def pick(self, scope: Scope) -> Value:
        """The numbers of the statements to show, in the card's order. Users' seeds depend on the picks."""
        true, false = self._applying(scope)
        if self.show is None:
            if not 2 <= len(true) + len(false) <= len(ascii_uppercase):
                raise self._refusal("A part shows 2 to 26 statements", true, false)
            return [*sorted(true + false)]
        counts = range(1, 2 if self.has_one_true else self.show)
        possible = [count for count in counts if count <= len(true) and self.show - count <= len(false)]
        if not possible:
            wanted = "exactly one true" if self.has_one_true else "at least one true and one false"
            raise self._refusal(f"`show` needs {self.show} statements, with {wanted}", true, false)
        pick = scope.pick_for(self.name)
        count = possible[pick(len(possible))]
        return [*sorted(_some_of(true, count, pick) + _some_of(false, self.show - count, pick))]

    def _applying(self, scope: Scope) -> tuple[list[int], list[int]]:
        """The numbers of the true and the false statements. Of several that read alike, the first counts."""
        found: dict[Document, tuple[int, bool]] = {}
        for statement in self.written:
            if statement.when and not statement.when.holds(scope):
                continue
            says, holds, place = (
                statement.says.render(scope),
                statement.holds.holds(scope),
                statement.says.source.place,
            )
            if not says:
                raise QuizgenError("This statement is empty.", "To leave it out, use `when`.", place)
            if found.setdefault(says, (statement.number, holds))[1] != holds:
                cause = f"Two statements read `{excerpt(TYPED.document(says))}`, and only one of them holds."
                raise QuizgenError(cause, "Correct `holds`, or rule out such values with `require`.", place)
        numbers = found.values()
        return [number for number, holds in numbers if holds], [
            number for number, holds in numbers if not holds
        ]

    def _refusal(self, need: str, true: list[int], false: list[int]) -> QuizgenError:
        cause = f"{need}, but here there are {counted(len(true), 'true one')} and {len(false)} false."
        mend = "Change the statements or `show`, or rule out such values with `require`."
        return QuizgenError(cause, mend, self.source.place)


def _some_of(numbers: Sequence[int], count: int, pick: Picker) -> list[int]:
    """So many of the numbers. It takes one pick, so that a walk meets each set once."""
    rank, chosen = pick(comb(len(numbers), count)), list[int]()
    for at, number in enumerate(numbers):
        if len(chosen) == count:
            break
        sets_with_it = comb(len(numbers) - at - 1, count - len(chosen) - 1)
        if rank < sets_with_it:
            chosen.append(number)
        else:
            rank -= sets_with_it
    return chosen
