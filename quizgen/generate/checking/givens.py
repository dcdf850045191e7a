"""A value that the wording prints rounded, while the answer uses all its digits."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.key import Key
from quizgen.core.errors import Fault, QuizgenError, excerpt
from quizgen.core.limits import Budget
from quizgen.core.values import Formatted, Value, describe, is_number, simplest
from quizgen.generate.checking.report import Findings
from quizgen.generate.doubts import rounded_in
from quizgen.generate.variant import Variant
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Compiled, Scope
from quizgen.language.spelling import TIMES_TEN_TO
from quizgen.language.syntax import called_name, free_names
from quizgen.library.implied import AnswerRecipe, expressions_of, value_of
from quizgen.library.model import Question

_ROUNDING = ("percent", "decimal", "money", "figures", "round")
_SHOWN_ROUNDED = ("_cdf", "_pmf", "_quantile")  # the ends of functions whose values may print rounded


class _Rounded(NamedTuple):
    tag: Expression
    printed: Value
    names: set[str]  # those that the exact value is made from
    exact: ast.expr | None = None  # the expression that is rounded, where it can be told


class GivenChecker:
    def __init__(self, question: Question, findings: Findings) -> None:
        self._question, self._let, self._findings = question, question.let, findings
        self._texts = [question.ask, *(part.ask for part in question.parts if part.ask)]
        self._calls = {tag: list(self._roundings(tag)) for text in self._texts for tag in text.expressions}
        self._behind = [self._let.reached(expressions_of(part.answer)) for part in question.parts]
        self._may_round = any(
            called_name(node) in _ROUNDING or str(called_name(node)).endswith(_SHOWN_ROUNDED)
            for each in (*self._calls, *self._let.values.values(), *self._let.functions.values())
            for node in ast.walk(each.tree)
        )

    def see(self, scope: Scope, variant: Variant) -> None:
        if not self._may_round:
            return
        with Budget():
            rounded, exact = self._read_wording(scope)
            harmful = {each.tag: each for each in rounded if self._matters(each, exact, scope, variant)}
        for tag, each in harmful.items():
            printed = each.printed.text if isinstance(each.printed, Formatted) else describe(each.printed)
            cause = f"`{tag}` prints a rounded value, {excerpt(printed)}, but the answer uses the exact one."
            mend = "Print all its digits, or round it under `let` and use that in the answer too."
            self._findings.warning("rounded-given", Fault(cause, mend, tag.source.place), scope)

    def _read_wording(self, scope: Scope) -> tuple[list[_Rounded], set[str]]:
        """What the wording prints rounded, and the names that it prints with nothing lost."""
        rounded: list[_Rounded] = []
        exact: set[str] = set()
        for text in self._texts:
            shown: list[tuple[Expression, Value]] = []
            text.render(scope, lambda tag, value: shown.append((tag, value)))  # noqa: B023
            # A tag inside a loop takes its values from the names in the blocks' own expressions.
            looped = {name for each in set(text.expressions) - dict(shown).keys() for name in each.uses}
            for tag, value in shown:
                names = tag.uses | (looped if set(free_names(tag.tree)) - tag.uses else set())
                lost = list(self._lost(tag, scope))
                lost = lost or [_Rounded(tag, number, names) for number in rounded_in(value)]
                rounded += lost
                exact |= set() if lost else tag.uses
        return rounded, exact

    def _roundings(self, tag: Expression) -> Iterator[tuple[Expression, Expression]]:
        """Each call that may round, in the tag or in a name that it prints, and the value that it rounds."""
        defined = (self._let.values[name].tree for name in sorted(tag.uses))
        for node in (*ast.walk(tag.tree), *defined):
            if isinstance(node, ast.Call) and called_name(node) in _ROUNDING and node.args:
                with suppress(QuizgenError):  # it uses a loop's name, or draws
                    names = self._let.names
                    yield Expression(tag.source, names, node), Expression(tag.source, names, node.args[0])

    def _lost(self, tag: Expression, scope: Scope) -> Iterator[_Rounded]:
        for call, argument in self._calls[tag]:
            with suppress(QuizgenError):  # it stands in a branch that this variant does not take
                printed = call.evaluate(scope)
                if any(rounded_in(printed)) or (is_number(printed) and printed != argument.evaluate(scope)):
                    yield _Rounded(tag, printed, argument.uses, argument.tree)

    def _follows(self, name: str, exact: set[str]) -> bool:
        """Whether a student can work out the name's exact value from those that are printed exactly."""
        definition = self._let.values[name]
        if name in exact or definition.draws or not definition.uses:
            return name in exact
        return all(self._follows(used, exact) for used in definition.uses)

    def _matters(self, rounded: _Rounded, exact: set[str], scope: Scope, variant: Variant) -> bool:
        hidden = {name for name in rounded.names if not self._follows(name, exact)}
        for recipe, part, behind in zip(self._question.parts, variant.parts, self._behind, strict=True):
            if part.key.is_open or not any(hidden & expression.uses for expression in behind):
                continue
            if isinstance(rounded.exact, ast.Name):
                values = {name: scope.get(name) for name in self._let.drawn}
                values[rounded.exact.id] = _as_read(rounded.printed)
                # The variant's own letters follow its order of statements, which the draw does not know.
                key = part.key.with_answer(value_of(recipe.answer, scope)) if recipe.statements else part.key
                if not _is_still_right(recipe.answer, Scope(self._let, values=values), key):
                    return True
            elif not _is_sought(recipe.answer, hidden) and not _rounds_too(behind, rounded.exact):
                return True
        return False


def _is_still_right(answer: AnswerRecipe, as_read: Scope, key: Key) -> bool:
    """Whether a student who works from the printed value gets the mark."""
    try:
        value = value_of(answer, as_read)
    except QuizgenError:
        return False
    return (value is None or key.kind.fits(value)) and key.would_be_right(value)


def _is_sought(answer: AnswerRecipe, hidden: set[str]) -> bool:
    """Whether the answer is itself one of the values that the printed one was made from."""
    return isinstance(answer, Expression) and isinstance(answer.tree, ast.Name) and answer.tree.id in hidden


def _rounds_too(behind: set[Compiled], exact: ast.expr | None) -> bool:
    calls = (node for each in behind for node in ast.walk(each.tree) if isinstance(node, ast.Call))
    rounded = {ast.dump(call.args[0]) for call in calls if called_name(call) == "round" and call.args}
    return exact is not None and ast.dump(exact) in rounded


def _as_read(printed: Value) -> Value:
    """The number that a student takes a printed one for."""
    if not isinstance(printed, Formatted):
        return printed
    digits = printed.text.replace(",", "").replace(TIMES_TEN_TO, "e")
    size = Fraction(re.findall(r"\d+(?:\.\d+)?(?:e-?\d+)?", digits)[-1])
    return simplest(size * (-1 if printed.text[0] == "-" else 1) / (100 if printed.text[-1] == "%" else 1))
