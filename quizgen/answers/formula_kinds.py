"""Which answers are marked as formulas, or by their form, and by which kind."""

from dataclasses import replace

from quizgen.answers.algebra.asked_forms import FORMS, LOWEST_TERMS
from quizgen.answers.antiderivatives import Antiderivative
from quizgen.answers.distractors import leaves
from quizgen.answers.equations import Equation
from quizgen.answers.form import Style
from quizgen.answers.formula_lists import FormulaList, FormulaSet
from quizgen.answers.formulas import Expression
from quizgen.answers.general_solutions import GeneralSolution
from quizgen.answers.kind import Kind, Typical
from quizgen.answers.lowest_terms import LowestTerms
from quizgen.answers.points import FormulaPoint
from quizgen.core.errors import QuizgenError
from quizgen.core.values import Irrational, Letters, Symbolic, Value, is_number

NAMED = (Expression, Antiderivative, GeneralSolution, Equation)
# The last four stand in for the kinds of the same names, where a style has `letters`.
BY_NAME: dict[str, type[Kind]] = {
    kind.name: kind for kind in (*NAMED, FormulaList, FormulaSet, FormulaPoint, LowestTerms)
}


def formula_kind(style: Style, example: Value, typical: Typical) -> Kind | None:
    """The kind, if the answer is a formula in some variant, or `as` or `form` has it marked as one."""
    is_named = any(style.kind == kind.name for kind in NAMED)
    has_form = any(form in FORMS for form in style.forms)
    if not (is_named or has_form or style.letters) or (style.kind and style.kind not in BY_NAME):
        return None
    answers = [] if is_named else leaves([example, *typical()])
    has_formula = any(isinstance(each, Symbolic) for each in answers)
    if not (is_named or has_form or (has_formula and style.kind != LowestTerms.name)):
        return None
    name = style.kind or _suited_name(style, example, answers)
    _check_keys(style, BY_NAME[name])
    return BY_NAME[name](replace(style, kind=name, letters=style.letters or Letters()), example)


def _check_keys(style: Style, kind: type[Kind]) -> None:
    rounding = {"places": style.places, "figures": style.figures, "tolerance": style.tolerance}
    for key, value in rounding.items():
        if value is not None and key not in kind.allowed_keys:
            cause = f"`{key}` has no meaning for this formula, or beside `form`: such an answer is exact."
            raise QuizgenError(cause, "Remove it. One expression or equation may have `places` or `figures`.")


def _suited_name(style: Style, example: Value, answers: list[Value]) -> str:
    if isinstance(example, list):
        return FormulaList.name
    if isinstance(example, Symbolic) and example.is_equation:
        return Equation.name
    is_plain = not any(isinstance(each, Symbolic | Irrational) for each in answers) and is_number(example)
    may_be_formula = style.letters and style.forms != (LOWEST_TERMS,)
    return LowestTerms.name if is_plain and not may_be_formula else Expression.name
