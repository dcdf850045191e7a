"""The values that a question has without naming them under `let`."""

from collections.abc import Sequence
from functools import partial

from quizgen.core.values import Prose, Value
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Implied, Scope, answer_name
from quizgen.library.model import PartRecipe
from quizgen.library.statements import Statements
from quizgen.text.templating.template import Template
from quizgen.text.writers.plain import TYPED

AnswerRecipe = Expression | Template | Statements


def value_of(recipe: AnswerRecipe, scope: Scope) -> Value:
    if not isinstance(recipe, Template):
        return recipe.evaluate(scope)
    document = recipe.render(scope)
    return Prose(TYPED.document(document), document)


def expressions_of(recipe: AnswerRecipe) -> list[Expression]:
    return [recipe] if isinstance(recipe, Expression) else recipe.expressions


def implied_values(parts: Sequence[PartRecipe]) -> dict[str, Implied]:
    """Each answer, for `require`, `balance` and `part`, and which statements each part shows."""
    implied = {}
    for part in parts:
        name = "answer" if part.id is None else answer_name(part.id)
        implied[name] = Implied(partial(value_of, part.answer), expressions_of(part.answer))
        if statements := part.statements:
            implied[statements.name] = Implied(statements.pick, statements.expressions, bool(statements.show))
    return implied
