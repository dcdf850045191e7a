"""The values of a card's `form`: what each asks, how it is judged, and how an answer is put into it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from quizgen.answers.algebra import shapes
from quizgen.answers.algebra.trees import is_equation, sides_of, times
from quizgen.answers.grammar.formulas import Tree
from quizgen.core.values import Value
from quizgen.language.builtins.algebra import expand, factor, simplify
from quizgen.wording import algebra as words
from quizgen.wording.message import Message


class AskedForm(NamedTuple):
    instruction: Message
    note: Message
    holds: Callable[[Tree], bool] | None  # None for `factored`, which needs a model too
    rewritings: tuple[Callable[[Value], Value], ...]


FACTORED, LOWEST_TERMS = "factored", "lowest-terms"
FORMS = {
    "expanded": AskedForm(words.EXPANDED, words.NOT_EXPANDED, shapes.is_expanded, (expand,)),
    FACTORED: AskedForm(words.FACTORED, words.NOT_FACTORED, None, (factor,)),
    "simplified": AskedForm(
        words.SIMPLIFIED, words.NOT_SIMPLIFIED, shapes.is_simplified, (simplify, factor, expand)
    ),
    "single-fraction": AskedForm(
        words.SINGLE_FRACTION, words.NOT_SINGLE_FRACTION, shapes.is_single_fraction, (factor,)
    ),
    LOWEST_TERMS: AskedForm(
        words.LOWEST_TERMS, words.NOT_LOWEST_TERMS, shapes.is_in_lowest_terms, (factor, expand)
    ),
}


def missed_form(forms: Sequence[str], tree: Tree, model: Tree | None) -> str:
    """The first of these forms that the tree is not in, or nothing. `model` is the tree fully factored."""
    return next((name for name in forms if not _is_in(FORMS[name], tree, model)), "")


def _is_in(form: AskedForm, tree: Tree, model: Tree | None) -> bool:
    if form.holds:
        return all(map(form.holds, sides_of(tree)))
    return shapes.is_factored(_as_product(tree), model and _as_product(model))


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
