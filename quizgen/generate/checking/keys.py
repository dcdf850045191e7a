"""Errors that a finished variant can still hold: a key that the wording does not settle, or cannot show."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace

from quizgen.answers.key import Key
from quizgen.core import nodes
from quizgen.core.errors import Fault, QuizgenError, excerpt
from quizgen.core.values import describe
from quizgen.generate.checking.report import Findings, drawn_values, spelt
from quizgen.generate.doubts import SMALL_ANSWERS_MEND, shown_as_zero
from quizgen.generate.variant import Variant
from quizgen.language.scope import Scope
from quizgen.text.maths.typst import to_typst

_MOST_SPECIMENS = 4


def as_asked(variant: Variant) -> Hashable:
    """All that a student has to go on. The order of a part's options tells nothing."""
    parts = [
        (
            part.ask,
            recipe.instruction and part.instruction,
            frozenset(each.says or each.text for each in part.choices),
        )
        for recipe, part in zip(variant.question.parts, variant.parts, strict=True)
    ]
    return variant.ask, *parts


def _agree(one: Key, other: Key) -> bool:
    """Whether each key's answer is right for the other. Statements may stand in another order."""
    if any(choice.says for choice in one.choices):
        return {(each.says, each.right) for each in one.choices} == {
            (each.says, each.right) for each in other.choices
        }
    return one.would_be_right(other.value) and other.would_be_right(one.value)


def formulas_in(*documents: nodes.Document) -> Iterator[nodes.Math | nodes.DisplayMath]:
    for document in documents:
        yield from (node for node in nodes.walk(document) if isinstance(node, nodes.Math | nodes.DisplayMath))


def documents_of(variant: Variant) -> Iterator[nodes.Document]:
    yield variant.ask
    for part in variant.parts:
        yield from (
            part.ask,
            (nodes.Paragraph(part.instruction_shown),),
            part.hint,
            part.answer,
            part.solution,
        )
        yield from (mistake.why for mistake in part.key.all_mistakes)


class KeyChecker:
    """Sees each variant of one question. `specimens` are a few that between them use most of its LaTeX."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._first: dict[int, tuple[Scope, list[Key]]] = {}  # by the hash of the wording
        self._shapes: set[str] = set()
        self._commands: set[str] = set()
        self.specimens: list[tuple[Scope, Variant]] = []

    def see(self, scope: Scope, variant: Variant) -> None:
        self._check_one_answer(scope, variant)
        self._check_not_zero(scope, variant)
        known = len(self._commands)
        self._check_maths(scope, variant)
        if not self.specimens or (len(self._commands) > known and len(self.specimens) < _MOST_SPECIMENS):
            self.specimens.append((scope, variant))

    def _check_one_answer(self, scope: Scope, variant: Variant) -> None:
        question, keys = variant.question, [part.key for part in variant.parts]
        earlier, earlier_keys = self._first.setdefault(hash(as_asked(variant)), (scope, keys))
        for recipe, one, other in zip(question.parts, earlier_keys, keys, strict=True):
            if one is other or one.is_open or _agree(one, other):
                continue
            lines = [
                f"In {question.full_id}, with {spelt(drawn_values(question, draw))}: {excerpt(key.text)}"
                for draw, key in ((earlier, one), (scope, other))
            ]
            cause = "Two variants have the same wording and different answers."
            mend = "Put every value that the answer depends on into `ask`, with all its digits."
            self._findings.error("two-answers", Fault(cause, mend, recipe.place, "\n".join(lines)), scope)

    def _check_not_zero(self, scope: Scope, variant: Variant) -> None:
        for recipe, part in zip(variant.question.parts, variant.parts, strict=True):
            key = part.key
            if shown_as_zero(key):
                cause = f"The answer is {excerpt(describe(key.value))}, but is shown as {excerpt(key.text)}."
                self._findings.error("shown-as-zero", Fault(cause, SMALL_ANSWERS_MEND, recipe.place), scope)

    def _check_maths(self, scope: Scope, variant: Variant) -> None:
        for formula in formulas_in(*documents_of(variant)):
            shape = re.sub(r"\d+", "1", formula.latex)  # other digits typeset just as well
            if shape not in self._shapes:
                self._shapes.add(shape)
                self._commands.update(re.findall(r"\\[A-Za-z]+|[^\x00-\x7f]", shape))
                try:
                    to_typst(formula.latex, display=isinstance(formula, nodes.DisplayMath))
                except QuizgenError as error:
                    self._findings.error("typeset", replace(error.faults[0], context=""), scope)
