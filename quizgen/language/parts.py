"""`part("id")` and `gap("id")`, by which expressions name a question's parts."""

import ast
from collections.abc import Callable
from string import ascii_lowercase

from quizgen.core.errors import QuizgenError, excerpt, suggest
from quizgen.core.values import Prose, Value, quote
from quizgen.language.scope import Local, Names, Run, Scope, answer_name
from quizgen.language.syntax import called_name, first_string


def blank(label: str) -> str:
    """What stands in the wording for the part with this letter. It is plain text, so it fits anywhere."""
    return f"({label})\N{NO-BREAK SPACE}______"


def compile_call(call: ast.Call, names: Names, compile_argument: Callable[[ast.expr, Names], Run]) -> Run:
    function, part_id = called_name(call), first_string(call)
    if not names.parts:
        cause = f"`{function}` names one of a question's `parts`, and here there are none."
        raise QuizgenError(cause, "Put the answers under `parts`, each with an `id`.")
    if len(call.args) != 1 or call.keywords or (part_id is None and not _may_be_computed(call, names)):
        cause = f"`{excerpt(ast.unparse(call))}` does not give a part's id in quotes."
        raise QuizgenError(cause, f'Write it as in `{function}("{names.parts[0]}")`.')
    if part_id is not None:
        _label(part_id, names)
    if function == "gap":
        argument = compile_argument(call.args[0], names)
        return lambda scope, local: blank(_label(argument(scope, local), names))
    name = answer_name(str(part_id))

    def answer(scope: Scope, local: Local) -> Value:
        value = scope.get(name)
        return value.words if isinstance(value, Prose) else value

    return answer


def _may_be_computed(call: ast.Call, names: Names) -> bool:
    """A loop may compute a gap's id. What `part` names must be known before any draw, for `carry`."""
    [argument] = call.args
    is_unquoted = isinstance(argument, ast.Name) and argument.id not in names.values | names.local
    return called_name(call) == "gap" and not is_unquoted


def _label(part_id: Value, names: Names) -> str:
    """The letter of the part with this id."""
    for label, known in zip(ascii_lowercase, names.parts, strict=False):
        if known == part_id:
            return label
    mend = suggest(str(part_id), names.parts, f"Its parts are {', '.join(names.parts)}.")
    raise QuizgenError(f"The question has no part {quote(part_id, 40)}.", mend)
