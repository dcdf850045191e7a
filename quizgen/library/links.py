"""How a question's parts hang together: which answers rest on which, and which parts are gaps."""

from dataclasses import replace

from quizgen.core.errors import Faults
from quizgen.language.scope import Definitions
from quizgen.language.syntax import strings_given_to
from quizgen.library.implied import expressions_of
from quizgen.library.model import PartRecipe
from quizgen.library.schema import Fields
from quizgen.text.templating.template import Template

_USE_PART = 'Write `part("id")` where it uses an earlier answer, in `answer` or by way of a `let` name.'


def with_carries(
    fields: Fields, parts: list[PartRecipe], let: Definitions, faults: Faults
) -> list[PartRecipe]:
    """The parts, each with the earlier ones that it carries. The question's `carry` is their default."""
    written = {each.get("id"): each for each in fields.get("parts", [])}
    linked = []
    for part in parts:
        own, used = written.get(part.id, fields), _answers_used(part, let, faults)
        if own is not fields and own.get("carry") and not used:
            cause = "`carry` has nothing to carry: this part's answer uses no earlier one."
            faults.add(cause, f"{_USE_PART} `carry` belongs to the later part.", own.place_of("carry"))
        linked.append(replace(part, carries=used) if own.get("carry", fields.get("carry")) else part)
    is_sound = len(parts) == max(len(written), 1)
    if fields.get("carry") and is_sound and not any(part.carries for part in linked):
        cause = "`carry` has nothing to carry: no part's answer uses an earlier one."
        faults.add(cause, _USE_PART, fields.place_of("carry"))
    return linked


def _answers_used(part: PartRecipe, let: Definitions, faults: Faults) -> tuple[str, ...]:
    """The ids of the parts that this one's answer rests on, however indirectly, in order."""
    ids = let.names.parts
    if part.id not in ids:
        return ()
    # What was drawn stays as it is, whatever the student wrote.
    computed = replace(let, values={name: each for name, each in let.values.items() if not each.draws})
    used = let.parts_named(computed.reached([*expressions_of(part.answer), *filter(None, [part.accept])]))
    if later := [each for each in ids[ids.index(part.id) :] if each in used]:
        cause = f'The answer to `{part.id}` rests on `part("{later[-1]}")`, which does not come before it.'
        faults.add(
            cause, "Put the parts in the order of working, or share the value under `let`.", part.place
        )
    return tuple(each for each in ids if each in used)


def check_asks(
    fields: Fields, ask: Template, parts: list[PartRecipe], let: Definitions, faults: Faults
) -> None:
    """A part needs an `ask`, or a gap in the wording."""
    unasked = [each for each in fields.get("parts", []) if "ask" not in each.nodes]
    texts = [ask, *(part.ask for part in parts if part.ask)] if unasked else []
    reached = let.reached(tag for text in texts for tag in text.expressions)
    gaps = {each for expression in reached for each in strings_given_to("gap", expression.tree)}
    for part in unasked:
        if not gaps & {part.get("id"), None}:  # None is an id that is computed
            mend = f'Add `ask:`, or put `<<gap("{part.get("id", "id")}")>>` in the question\'s.'
            faults.add("The part has no `ask`.", mend, part.place)
