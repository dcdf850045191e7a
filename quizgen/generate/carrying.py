"""What a part with `carry` needs in order to be solved again from a student's own earlier answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from quizgen.answers.carrying import Carry, Case, EarlierPart
from quizgen.answers.key import Key
from quizgen.core.values import Value
from quizgen.generate.solving import reworked_key
from quizgen.generate.variant import Part
from quizgen.language.scope import Scope, answer_name
from quizgen.library.model import Question


@dataclass(frozen=True)
class Reworker:
    """`values` are those of a variant that no answer changes. It can be sent to another process."""

    question: Question
    values: dict[str, Value]

    def __call__(self, part_id: str, key: Key, case: Case) -> Key:
        let = self.question.let
        given = {answer_name(earlier): value for earlier, value in case.items()}
        scope = Scope(let, values=self.values | given)
        return reworked_key(self.question, let.names.parts.index(part_id), key, scope)


def with_carry(question: Question, parts: Sequence[Part], scope: Scope) -> list[Part]:
    """The finished parts, where each that carries knows the earlier ones."""
    if not any(part.key.carries for part in parts):
        return list(parts)
    rework = Reworker(question, {name: scope.get(name) for name in _fixed_names(question)})
    by_id = {part.id: EarlierPart(part.id, part.label, part.key) for part in parts if part.id}
    return [
        replace(part, carry=Carry(part.id, tuple(by_id[each] for each in part.key.carries), rework))
        if part.id and part.key.carries
        else part
        for part in parts
    ]


@lru_cache(maxsize=2048)
def _fixed_names(question: Question) -> list[str]:
    """What is drawn, what uses no part's answer, and which statements are shown."""
    let = question.let
    fixed = [
        name for name, each in let.values.items() if each.draws or not let.parts_named(let.reached([each]))
    ]
    return fixed + [part.statements.name for part in question.parts if part.statements]
