"""The keys that may and may not stand beside `statements`."""

from string import ascii_uppercase

from quizgen.answers.statements import TickAll
from quizgen.answers.words import Option
from quizgen.core.errors import Faults
from quizgen.core.limits import STATEMENTS
from quizgen.library.card_schema import ANSWER_KEYS
from quizgen.library.schema import Fields

_ALLOWED = {"statements", "show", "credit", "as", "instruction", "hint", "solution", "verify"}
_MENDS = {
    "answer": "Remove it: `holds` says which statements are true.",
    "mistakes": "Give each statement its own `why`.",
}


def check_statement_keys(fields: Fields, faults: Faults) -> None:
    if "statements" not in fields.nodes:
        if "show" in fields.nodes:
            cause = "`show` picks among `statements`, and there are none."
            faults.add(cause, "Remove it. To pick among `options`, use `sample`.", fields.place_of("show"))
        return
    for key in sorted((fields.nodes.keys() & ANSWER_KEYS.keys()) - _ALLOWED):
        cause = f"`{key}` has no meaning beside `statements`."
        faults.add(cause, _MENDS.get(key, "Remove one of them."), fields.place_of(key))
    kind = fields.get("as", TickAll.name)
    if kind not in (TickAll.name, Option.name):
        mend = "Leave `as` out for all that apply, or write `as: choice`. To ask each alone, use `parts`."
        faults.add(f"`statements` cannot be asked `as: {kind}`.", mend, fields.place_of("as"))
    if kind == Option.name and "credit" in fields:
        cause = "`credit` has no meaning with `as: choice`, where one statement is chosen."
        faults.add(cause, "Remove one of them.", fields.place_of("credit"))
    if fields.nodes["statements"].kind == "list":
        _check_count(fields, len(fields.nodes["statements"].children), faults)


def _check_count(fields: Fields, count: int, faults: Faults) -> None:
    place, are_all_shown = fields.place_of("statements"), "show" not in fields.nodes
    if not 2 <= count <= STATEMENTS:
        mend = (
            "Split the question." if count > 2 else "For one statement, use `answer` with `as: true-false`."
        )
        faults.add(f"`statements` takes from 2 to the limit of {STATEMENTS} statements.", mend, place)
    elif fields.get("show", 0) > count:
        cause = f"`show` is {fields['show']}, but there are only {count} statements."
        faults.add(cause, "Lower it, or add statements.", fields.place_of("show"))
    elif are_all_shown and sum("when" not in each for each in fields["statements"]) > len(ascii_uppercase):
        faults.add("There are more statements than letters.", "Add `show`, to pick some of them.", place)
