"""The values of a card's `form`: what each asks, how it is judged, and how an answer is put into it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from quizgen.answers.algebra import layouts, shapes
from quizgen.answers.algebra.trees import is_equation, sides_of, times
from quizgen.answers.grammar.formulas import Tree
from quizgen.core.values import Value
from quizgen.language.builtins.algebra import expand, factor, simplify
from quizgen.language.symbolic.surds import one_fraction, rationalised
from quizgen.wording import algebra as words
from quizgen.wording.message import Message

Test: TypeAlias = Callable[[Tree, Tree | None], bool]
"""Whether a tree is in a form, given the answer as a model of that form, if it is known."""


class AskedForm(NamedTuple):
    instruction: Message
    note: Message
    holds: Test
    rewritings: tuple[Callable[[Value], Value], ...] = ()


def _on_each_side(holds: Callable[[Tree], bool]) -> Test:
    return lambda tree, _: all(map(holds, sides_of(tree)))


def _is_factored(tree: Tree, model: Tree | None) -> bool:
    return shapes.is_factored(_as_product(tree), model and _as_product(model))


def _is_single_fraction(tree: Tree, model: Tree | None) -> bool:
    sides, models = sides_of(tree), sides_of(model) if model else []
    is_hidden = any(shapes.hides_fractions(side, each) for side in sides for each in models)
    return all(map(shapes.is_single_fraction, sides)) and not is_hidden


def _rationalised(value: Value) -> Value:
    return one_fraction(rationalised(value))


EXPANDED, FACTORED, LOWEST_TERMS = "expanded", "factored", "lowest-terms"
SOLVED, WITH_CONSTANT = "solved", "with-constant"
FORMS = {
    EXPANDED: AskedForm(words.EXPANDED, words.NOT_EXPANDED, _on_each_side(shapes.is_expanded), (expand,)),
    FACTORED: AskedForm(words.FACTORED, words.NOT_FACTORED, _is_factored, (factor,)),
    "simplified": AskedForm(
        words.SIMPLIFIED,
        words.NOT_SIMPLIFIED,
        _on_each_side(shapes.is_simplified),
        (simplify, factor, expand),
    ),
    "single-fraction": AskedForm(
        words.SINGLE_FRACTION, words.NOT_SINGLE_FRACTION, _is_single_fraction, (factor,)
    ),
    LOWEST_TERMS: AskedForm(
        words.LOWEST_TERMS, words.NOT_LOWEST_TERMS, _on_each_side(shapes.is_in_lowest_terms), (factor, expand)
    ),
    SOLVED: AskedForm(words.SOLVED, words.NOT_SOLVED, layouts.is_solved),
    "completed-square": AskedForm(words.COMPLETED_SQUARE, words.NOT_AS_ASKED, layouts.is_completed_square),
    "partial-fractions": AskedForm(
        words.PARTIAL_FRACTIONS, words.NOT_AS_ASKED, layouts.is_in_partial_fractions
    ),
    "single-logarithm": AskedForm(
        words.SINGLE_LOGARITHM, words.NOT_AS_ASKED, _on_each_side(layouts.is_single_logarithm)
    ),
    "rationalised": AskedForm(
        words.RATIONALISED,
        words.NOT_AS_ASKED,
        _on_each_side(layouts.is_rationalised),
        (_rationalised, rationalised),
    ),
    "positive-powers": AskedForm(
        words.POSITIVE_POWERS, words.NOT_AS_ASKED, _on_each_side(layouts.has_positive_powers)
    ),
    # The key's constant is added only when it is shown, so `Antiderivative` judges this one.
    WITH_CONSTANT: AskedForm(words.WITH_CONSTANT, words.NO_CONSTANT, lambda tree, model: True),
}


def missed_form(forms: Sequence[str], tree: Tree, model: Tree | None) -> str:
    """The first of these forms that the tree is not in, or nothing."""
    return next((name for name in forms if not FORMS[name].holds(tree, model)), "")


def _as_product(tree: Tree) -> Tree:
    """An equation's factors are those of both its sides, whichever way round they stand."""
    return times(*sides_of(tree)) if is_equation(tree) else tree


def may_split(forms: Sequence[str], tree: Tree) -> bool:
    """Whether sympy must factorise it, to show if it is in these forms."""
    return FACTORED in forms and not shapes.has_only_linear_factors(_as_product(tree))


def rewritten(forms: Sequence[str], value: Value) -> Iterator[Value]:
    """The value as it stands, and then in ways that may suit the forms."""
    yield value
    for rewrite in dict.fromkeys(each for name in forms for each in FORMS[name].rewritings):
        yield rewrite(value)
