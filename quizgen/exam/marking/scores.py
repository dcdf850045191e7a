"""A script to its marks, by the keys that were stored when the paper was printed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NoReturn

from quizgen.answers.form import Unclear
from quizgen.answers.key import Key, Mark, Mistake
from quizgen.core.errors import QuizgenError, suggest
from quizgen.core.values import Value
from quizgen.exam.marking.responses import Script
from quizgen.exam.papers import Asked, Exam, Item
from quizgen.exam.roster import Student
from quizgen.exam.stored import restore_key
from quizgen.generate.variant import Part, Variant

Outcome = Literal["right", "wrong", "empty", "unclear", "open", "by hand", "void", "full credit"]
Rulings = dict[tuple[int, str, str | None], Literal["void", "full credit"]]
"""What was decided for faulty items, by slot, question and part."""


@dataclass(frozen=True, slots=True)
class Score:
    """`points` is None while a person must decide, and `note` then says why."""

    label: str
    question: str
    part: str | None
    response: str
    outcome: Outcome
    points: Fraction | None
    out_of: Fraction
    note: str = ""
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Marked:
    """`strays` holds responses that were typed under an item which this paper does not have."""

    row: int
    version: int
    student: Student
    scores: tuple[Score, ...]
    strays: tuple[Score, ...]
    is_blank: bool

    @property
    def who(self) -> str:
        return str(self.student) or f"version {self.version}"

    @property
    def unsettled(self) -> list[Score]:
        return [score for score in (*self.scores, *self.strays) if score.points is None]

    @property
    def total(self) -> Fraction | None:
        return (
            None
            if self.unsettled
            else sum((score.points or Fraction(0) for score in self.scores), Fraction(0))
        )

    @property
    def out_of(self) -> Fraction:
        return sum((score.out_of for score in self.scores), Fraction(0))

    def total_out_of(self, most: Fraction) -> Fraction | None:
        """Scaled, so that papers compare although a void question was on only some of them."""
        total = self.total
        if total is None or self.out_of == most:
            return total
        return total * most / self.out_of if self.out_of else None


def mark_script(script: Script, variants: Sequence[Variant | None], rulings: Rulings) -> Marked:
    """`variants` are the paper's questions solved again, where that gave the same key.

    They lend only what cannot be stored as data: `accept`, and the words that explain a mistake.
    """
    scores = [
        _score(script, asked, item, variant.parts[at] if variant else None, rulings)
        for asked, variant in zip(script.paper.questions, variants, strict=True)
        for at, item in enumerate(asked.items)
    ]
    labels = {score.label for score in scores}
    strays = (
        Score(label, "", None, text, "unclear", None, Fraction(0), f"This paper has no item {label}.")
        for label, text in script.responses.items()
        if label not in labels
    )
    return Marked(
        script.row, script.paper.version, script.student, tuple(scores), tuple(strays), script.is_blank
    )


def _score(script: Script, asked: Asked, item: Item, part: Part | None, rulings: Rulings) -> Score:
    response = script.responses.get(item.label, "")
    score = Score(item.label, asked.question, item.part, response, "unclear", None, item.points)
    ruling = rulings.get((asked.slot, asked.question, item.part))
    if ruling:
        points = Fraction(0) if ruling == "void" else item.points
        return replace(score, outcome=ruling, points=points, out_of=points)
    if item.label in script.by_hand:
        return replace(score, outcome="by hand", points=script.by_hand[item.label])
    key = _key(item, part)
    if key.is_open:
        return replace(score, outcome="open", note="A person marks this answer.")
    if not response:
        return replace(score, outcome="empty", points=Fraction(0))
    mark = Mark("right") if response == item.answer and not key.choices else key.mark(response)
    if mark.verdict == "unclear":
        return replace(score, note=mark.note)
    points = item.points if mark.verdict == "right" else Fraction(0)
    return replace(score, outcome=mark.verdict, points=points, mistake=mark.mistake)


def _key(item: Item, part: Part | None) -> Key:
    key = restore_key(item.key)
    if part is None:
        return replace(key, accept=_cannot_tell if item.key.get("accept") else None)
    reasons = {mistake.index: mistake.why for mistake in part.key.mistakes}
    mistakes = tuple(replace(mistake, why=reasons.get(mistake.index, ())) for mistake in key.mistakes)
    return replace(key, accept=part.key.accept, mistakes=mistakes)


def _cannot_tell(response: Value) -> NoReturn:
    raise Unclear("Several answers are right, and the card's test for them cannot be run.")


def rulings_for(exam: Exam, void: Iterable[str], full_credit: Iterable[str]) -> Rulings:
    rulings: Rulings = {each: "void" for name in void for each in _named(exam, name.strip())}
    for name in full_credit:
        for each in _named(exam, name.strip()):
            if rulings.setdefault(each, "full credit") == "void":
                raise QuizgenError(f"`{name}` is both void and given full credit.", "Choose one.")
    return rulings


def _named(exam: Exam, name: str) -> set[tuple[int, str, str | None]]:
    """`card/question`, with `/part` for one part; or an item as printed, if it is the same on every paper."""
    items = {
        (asked.slot, asked.question, item.part, item.label) for p in exam.papers for asked, item in p.items
    }
    if re.fullmatch(r"\d+[a-z]?", name):
        found = {each[:3] for each in items if name in (each[3], re.sub(r"\D", "", each[3]))}
        questions = sorted({question for _, question, _ in found})
        if len({each[:2] for each in found}) > 1:
            raise QuizgenError(
                f"Item {name} is not the same question on every paper.",
                f"Name the question by its id, as key.csv does: {', '.join(questions)}.",
            )
        if found:
            return found
    names: dict[str, set[tuple[int, str, str | None]]] = {}
    for slot, question, part, _ in items:
        for each in (question, part_name(question, part)):
            names.setdefault(each, set()).add((slot, question, part))
    matches = [name] if name in names else sorted(each for each in names if each.split("/", 1)[1] == name)
    if len(matches) != 1:
        known = matches or sorted({question for _, question, _, _ in items})
        mend = f"Write one of {', '.join(known)}."
        cause = (
            f"`{name}` names more than one question." if matches else f"This exam has no question `{name}`."
        )
        raise QuizgenError(cause, mend if matches else suggest(name, names, mend))
    return names[matches[0]]


def part_name(question: str, part: str | None) -> str:
    return question if part is None else f"{question}/{part}"
