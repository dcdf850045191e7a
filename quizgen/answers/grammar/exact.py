"""The exact value of a formula that holds no unknown."""

from fractions import Fraction

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.formulas import FUNCTIONS, Name, Numeral, Operation, Tree, walk
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import NUMBER_DIGITS
from quizgen.core.values import Number, is_number
from quizgen.language.evaluate import value_of_text
from quizgen.wording import responses as notes


def written_number(tree: Tree) -> Numeral | None:
    """The number, if the tree is just a way to write one: -7/2, 2.50, 10^-3 or 1.5*10^6."""
    match tree:
        case Numeral():
            return tree
        case Operation("neg", (inner,)) if number := written_number(inner):
            return Numeral(-number.value, number.places)
        case Operation("/", (above, below)):
            top, bottom = written_number(above), written_number(below)
            if top and bottom and top.places is not None and bottom.places is not None and bottom.value:
                return Numeral(top.value / bottom.value, None)
        case Operation("^", (Numeral(10, 0), power)):
            exponent = written_number(power)
            if exponent and exponent.places == 0 and abs(exponent.value) <= NUMBER_DIGITS:
                return Numeral(Fraction(10) ** int(exponent.value), -int(exponent.value))
        case Operation("*", (left, Operation("^") as right)):
            size, scale = written_number(left), written_number(right)
            if size and scale and size.places is not None and scale.places is not None:
                return Numeral(size.value * scale.value, size.places + scale.places)
    return None


def is_exact_form(tree: Tree) -> bool:
    """Whether it holds a root, a function or a constant. Any other sum leaves the arithmetic undone."""
    return any(map(_may_be_irrational, walk(tree)))


def _may_be_irrational(tree: Tree) -> bool:
    match tree:
        case Operation("^", (_, power)):
            exponent = written_number(power)
            return exponent is not None and exponent.value.denominator != 1
        case Operation(operator):
            return operator in FUNCTIONS and operator != "abs"
    return isinstance(tree, Name)


def exact_value(tree: Tree, text: str, *, log_base: str = "exp(1)") -> Number:
    """The value, by the card language's own bounded evaluator. `text` is what was typed, for the note."""
    try:
        value = value_of_text(_source(tree, log_base))
    except QuizgenError:
        value = None
    if not is_number(value):
        raise Unclear(notes.NOT_A_NUMBER(text=text))
    return value


def _source(tree: Tree, log_base: str) -> str:
    if isinstance(tree, Numeral):
        return f"({tree.value})"
    if isinstance(tree, Name):
        return "exp(1)" if tree.name == "e" else tree.name
    operands = [_source(operand, log_base) for operand in tree.operands]
    if len(operands) == 2:
        return "(" + tree.operator.replace("^", "**").join(operands) + ")"
    spellings = {"neg": "(-{})", "ln": "log({})", "log": f"(log({{}})/log({log_base}))"}
    return spellings.get(tree.operator, tree.operator + "({})").format(operands[0])
