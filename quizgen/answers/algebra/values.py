"""From the card language's formulas to trees, and back."""

from functools import lru_cache

from quizgen.answers.algebra.reading import Reader
from quizgen.answers.algebra.trees import IMAGINARY, PI, RELATIONS, E
from quizgen.answers.grammar.formulas import Name, Numeral, Tree
from quizgen.core.limits import Budget
from quizgen.core.rounding import fixed
from quizgen.core.values import Letters, Number, Symbolic
from quizgen.language.symbolic import formulas
from quizgen.language.symbolic.writing import TypedWriter

_CONSTANTS = {E: "exp(1)", PI: "pi", IMAGINARY: "sqrt(-1)"}
_SPELLINGS = {
    "=": "equation({}, {})",
    **{sign: f'inequality({{}}, "{sign}", {{}})' for sign in RELATIONS[1:]},
    "^": "({})**({})",
    "neg": "-({})",
    "cbrt": "({})**(1/3)",
    "sech": "1/cosh({})",
    "csch": "1/sinh({})",
    "coth": "1/tanh({})",
    "+": "{} + ({})",
    "-": "{} - ({})",
    "*": "({})*({})",
    "/": "({})/({})",
}


def typed(value: Number | Symbolic) -> str:
    """The value as a student would type it."""
    if isinstance(value, Symbolic):
        return value.typed
    return TypedWriter(Letters()).write(*formulas.sides_of(value))


def tree_of(value: Number | Symbolic, letters: Letters) -> Tree:
    """Raises Unclear if the value is too long to be typed."""
    return _tree(typed(value), letters)


@lru_cache(maxsize=4096)
def _tree(text: str, letters: Letters) -> Tree:
    with Budget():  # of its own, or a response's mark could depend on what is in the cache
        return Reader(letters).formula(text)


def value_of(tree: Tree, letters: Letters) -> Number | Symbolic:
    """The tree as a value, tidied as the language tidies any formula. Raises QuizgenError."""
    return formulas.read(_source(tree), letters)


def _source(tree: Tree) -> str:
    if isinstance(tree, Numeral):
        return fixed(tree.value, tree.places) if tree.places and tree.places > 0 else str(tree.value)
    if isinstance(tree, Name):
        return _CONSTANTS.get(tree, tree.name)
    if tree.operator == "^" and tree.operands[0] == E:
        return f"exp({_source(tree.operands[1])})"
    return _SPELLINGS.get(tree.operator, tree.operator + "({})").format(*map(_source, tree.operands))
