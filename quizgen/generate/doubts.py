"""Signs that a key is not what its author meant. Every command that makes keys warns of them."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from quizgen.answers.key import Key
from quizgen.core.errors import Fault, excerpt
from quizgen.core.values import Formatted, Irrational, Matrix, Phrase, Tabulated
from quizgen.language.calls import group_of
from quizgen.language.evaluate import CONSTANTS
from quizgen.language.scope import Names
from quizgen.language.spelling import as_rounded
from quizgen.language.syntax import called_name, free_names
from quizgen.library.model import Question
from quizgen.text.templating.template import Template

_LONGEST_EXPRESSION = 1_000  # characters; a longer text is prose
SMALL_ANSWERS_MEND = "Raise `places`, or rule out such small answers with `require`."
# A name as other template languages put it in: {{ n }}, ${n}, {n} or <n>.
_PLACEHOLDER = re.compile(r"\{\{([^{}\n]{1,200})\}\}|\$?\{([^{}\n]{1,200})\}|<(\w+)>")
_MATHS_OR_CODE = re.compile(r"<<.*?>>|`.*?`|\$\$.*?\$\$|\$(?!\{).*?\$|\\[(\[].*?\\[)\]]", re.DOTALL)


class Doubt(NamedTuple):
    code: str  # as `check` reports it
    fault: Fault


def warnings_for(question: Question, keys: Sequence[Key]) -> tuple[str, ...]:
    """The doubts about one variant, as messages. They name no drawn value, so that repeats are equal."""
    faults = [doubt.fault for doubt in doubts_about(question)]
    for part, key in zip(question.parts, keys, strict=True):
        if zero := shown_as_zero(key):
            cause = f"In {question.full_id}, an answer that is not zero is shown as {zero.text}."
            faults.append(Fault(cause, SMALL_ANSWERS_MEND, part.place))
    return tuple(dict.fromkeys(fault.as_warning() for fault in faults))


def shown_as_zero(key: Key) -> Formatted | None:
    """The first number in the key that is not zero but is shown so, if there is one."""
    shown = () if key.value is None else rounded_in(key.kind.display(key.value))
    return next((number for number in shown if not re.search("[1-9]", number.text)), None)


def rounded_in(value: object) -> Iterator[Formatted]:
    """The numbers in a value that are printed with digits lost."""
    match value:
        case Formatted(exact=False):
            yield value
        case Irrational(has_closed_form=False):
            yield as_rounded(value)
        case list() | tuple():
            for item in value:
                yield from rounded_in(item)
        case Phrase():
            yield from rounded_in(value.pieces)
        case Matrix():
            yield from rounded_in(value.rows)
        case Tabulated():
            yield from rounded_in([value.rows, value.header])


@lru_cache(maxsize=2048)
def doubts_about(question: Question) -> tuple[Doubt, ...]:
    """Those that hold for every variant."""
    doubts = [Doubt("shift", fault) for text in question.texts for fault in text.shifts()]
    for part in question.parts:
        for recipe in (part.answer, *(mistake.value for mistake in part.mistakes)):
            if isinstance(recipe, Template) and (fault := _uncomputed(recipe, question.let.names)):
                doubts.append(Doubt("literal-key", fault))
    return tuple(doubts)


def _uncomputed(answer: Template, names: Names) -> Fault | None:
    """The warning for a text answer that reads as an expression, or that holds one in the wrong brackets."""
    text, place = answer.source.text.strip(), answer.source.place
    if not answer.expressions and _is_meant_as_code(text, names):
        cause = f"This answer is the text `{excerpt(text)}` itself in every variant, not its value."
        mend = f"Write `<<{excerpt(text, 200)}>>`. For these very words, use backticks in quotes: '`…`'."
        return Fault(cause, mend, place)
    for found in _PLACEHOLDER.finditer(_MATHS_OR_CODE.sub("", text)):
        inside = (found[1] or found[2] or found[3]).strip()
        if _is_meant_as_code(inside, names):
            cause = f"This answer holds the text `{found[0]}` itself in every variant, not its value."
            return Fault(cause, f"Write `<<{inside}>>`.", place)
    return None


def _is_meant_as_code(text: str, names: Names) -> bool:
    """Whether the text computes something from the question's names, as `codes[country]` does.

    `O(n)` and `2*x + n` do not, since the question defines neither `O` nor `x`.
    """
    tree = _python_tree(text)
    if tree is None:
        return False
    nodes = list(ast.walk(tree))
    used = set(free_names(tree)) - (CONSTANTS.keys() | {"pi"}) - names.values
    called = {name for node in nodes if (name := called_name(node))}
    is_known = not used and all(name in names.functions or group_of(name) for name in called)
    if any(isinstance(node, ast.Name) and node.id in names.values for node in nodes):
        return is_known or any(isinstance(node, ast.Subscript | ast.IfExp | ast.JoinedStr) for node in nodes)
    # With no name, `sqrt(2)` is a fair answer in words, but `binary(5)` is not.
    return is_known and any(
        name in names.functions or group_of(name) in ("text", "solver") for name in called
    )


def _python_tree(text: str) -> ast.expr | None:
    """Python's reading, not the card language's, since a slip may use methods or f-strings."""
    if len(text) > _LONGEST_EXPRESSION:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(f"({text}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
