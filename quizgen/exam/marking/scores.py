"""A submission to its marks, by the keys that were stored when the paper was printed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Literal

from quizgen.answers.carrying import Carry, EarlierPart
from quizgen.answers.forms import EssayForm
from quizgen.answers.key import Key
from quizgen.answers.marks import RIGHT, Mistake
from quizgen.core.errors import Place, QuizgenError, suggest
from quizgen.exam.marking.submission import UNREAD, Submission
from quizgen.exam.papers import Asked, Exam, Item, Paper, solved_again
from quizgen.exam.roster import Student
from quizgen.generate.variant import Variant
from quizgen.wording.corrections import NO_RIGHT_OPTION

Outcome = Literal["right", "wrong", "empty", "unclear", "open", "by hand", "void", "full credit"]
ItemId = tuple[int, str, str | None]  # slot, question and part, which are the same on every paper
Rulings = dict[ItemId, Literal["void", "full credit"]]  # what was decided for faulty items
_NOT_TYPED = "?"  # stands for a response that got points by hand and was never typed in: it is unclear


@dataclass(frozen=True, slots=True)
class Score:
    """The result of one item. `points` is None while a person must decide.

    `note` says why, or why a response is wrong though it may seem right.
    """

    label: str
    question: str
    part: str | None
    response: str
    outcome: Outcome
    points: Fraction | None
    out_of: Fraction
    note: str = ""
    mistake: Mistake | None = None
    slips: tuple[Mistake, ...] = ()  # of the statements that it misjudges
    is_carried: bool = False  # it has points for following from the student's own earlier response

    @property
    def is_partly_right(self) -> bool:
        return self.outcome == "wrong" and bool(self.points)


@dataclass(frozen=True)
class Marked:
    """A submission's scores. `strays` are for responses under an item which its paper does not have."""

    place: Place
    version: int
    student: Student
    scores: tuple[Score, ...]
    strays: tuple[Score, ...]
    is_blank: bool
    unsolved: dict[str, str]  # for each question that could not be solved again, the reason
    comments: dict[str, str] = field(default_factory=dict)  # by item label
    bonus: Fraction = Fraction(0)
    crops: dict[str, Path] = field(default_factory=dict)  # by item label

    @property
    def who(self) -> str:
        return str(self.student) or f"version {self.version}"

    @property
    def unsettled(self) -> list[Score]:
        return [score for score in (*self.scores, *self.strays) if score.points is None]

    @property
    def total(self) -> Fraction | None:
        """The points with the bonus, and never below 0. None while a person must decide."""
        if self.unsettled:
            return None
        return max(sum((score.points for score in self.scores if score.points), self.bonus), Fraction(0))

    @property
    def out_of(self) -> Fraction:
        return sum((score.out_of for score in self.scores), Fraction(0))

    @property
    def by_question(self) -> dict[str, Fraction | None]:
        """The points for all items of each question that is not void. None while a person must decide."""
        points: dict[str, Fraction | None] = {}
        for score in self.scores:
            if score.outcome != "void":
                so_far = points.get(score.question, Fraction(0))
                points[score.question] = (
                    None if so_far is None or score.points is None else so_far + score.points
                )
        return points

    def total_out_of(self, most: Fraction) -> Fraction | None:
        """The total scaled to `most`, so that papers compare when only some had a void question."""
        total = self.total
        if total is None or self.out_of == most:
            return total
        return total * most / self.out_of if self.out_of else None


def mark_submission(
    exam: Exam, submission: Submission, rulings: Rulings
) -> tuple[Marked, list[Variant | None]]:
    """The marks, and each question solved again, or None where that no longer gives the stored key."""
    paper = submission.paper
    scores: list[Score] = []
    variants: list[Variant | None] = []
    unsolved = {}
    for asked in paper.questions:
        again = solved_again(exam, paper.version, asked)
        if isinstance(again, str):
            unsolved[asked.question] = again
        variants.append(None if isinstance(again, str) else again)
        scores += question_scores(submission, asked, variants[-1], rulings)
    strays = tuple(stray_scores(submission))
    place, student, is_blank = submission.place, submission.student, submission.is_blank
    marked = Marked(place, paper.version, student, tuple(scores), strays, is_blank, unsolved)
    marked = replace(marked, comments=submission.comments, bonus=submission.bonus, crops=submission.crops)
    return marked, variants


def stray_scores(submission: Submission) -> Iterator[Score]:
    """A score, left to a person, for each response under an item that the paper does not have."""
    labels = {item.label for _, item in submission.paper.items}
    for label, text in submission.responses.items():
        if label not in labels:
            yield Score(
                label, "", None, text, "unclear", None, Fraction(0), f"This paper has no item {label}."
            )


def question_scores(
    submission: Submission, asked: Asked, variant: Variant | None, rulings: Rulings
) -> Iterator[Score]:
    """A score for each item of one question."""
    earlier: dict[str, str] = {}
    keys = [
        _completed(item.key, variant.parts[at].key) if variant else item.key
        for at, item in enumerate(asked.items)
    ]
    for at, item in enumerate(asked.items):
        response = submission.responses.get(item.label, "")
        score = Score(item.label, asked.question, item.part, response, "unclear", None, item.points)
        if ruling := rulings.get((asked.slot, asked.question, item.part)):
            points = Fraction(0) if ruling == "void" else item.points
            yield replace(score, outcome=ruling, points=points, out_of=points)
        elif item.label in submission.by_hand:
            yield replace(score, outcome="by hand", points=submission.by_hand[item.label])
        else:
            score = _by_key(score, item, keys[at], _carry(asked, keys, at, variant), earlier)
            yield score if submission.is_blank else _unless_unanswerable(score, keys[at])
        if item.part and (response or submission.by_hand.get(item.label)):
            earlier = earlier | {item.part: response or _NOT_TYPED}


def _carry(asked: Asked, keys: Sequence[Key], at: int, variant: Variant | None) -> Carry | None:
    """The earlier parts that the item carries, with the keys and letters that this paper has."""
    own, fresh = asked.items[at], variant and variant.parts[at].carry
    parts = tuple(
        EarlierPart(item.part, item.label, key)
        for item, key in zip(asked.items, keys, strict=True)
        if item.part and item.part in own.key.carries
    )
    return Carry(own.part, parts, fresh.rework if fresh else None) if own.part and parts else None


def _by_key(score: Score, item: Item, key: Key, carry: Carry | None, earlier: dict[str, str]) -> Score:
    """The score with the outcome and points that the key gives to its response."""
    if isinstance(key.form, EssayForm):
        return replace(score, outcome="open", note="A person marks this answer.")
    if not score.response:
        return replace(score, outcome="empty", points=Fraction(0))
    if score.response == UNREAD:
        return replace(score, note="A person must read this response.")
    is_as_printed = score.response == item.answer and not key.choices
    if is_as_printed:
        mark = RIGHT
    elif carry:
        mark = carry.mark(key, score.response, earlier, Key.mark_cell)
    else:
        mark = key.mark_cell(score.response, earlier)
    if mark.verdict == "unclear":
        return replace(score, note=mark.note)
    points = item.points * mark.credit
    score = replace(score, outcome=mark.verdict, points=points, note=mark.note)
    return replace(score, mistake=mark.mistake, slips=mark.slips, is_carried=mark.is_carried)


def _unless_unanswerable(score: Score, key: Key) -> Score:
    """The score, or one for a person if it loses points where a correction has left no option right."""
    if key.is_one_of and not key.letter and score.outcome in ("wrong", "empty"):
        return replace(score, outcome="unclear", points=None, note=NO_RIGHT_OPTION(), mistake=None, slips=())
    return score


def _completed(stored: Key, fresh: Key) -> Key:
    """The stored key with what only the card can give: `accept`, and the wording of all kinds."""
    reasons = {mistake.index: mistake.why for mistake in fresh.mistakes}
    mistakes = tuple(replace(mistake, why=reasons.get(mistake.index, ())) for mistake in stored.mistakes)
    slips = {choice.text: choice.slip for choice in fresh.choices}
    choices = tuple(replace(choice, slip=slips.get(choice.text)) for choice in stored.choices)
    return replace(stored, accept=fresh.accept, mistakes=mistakes, choices=choices, question=fresh.question)


def unmarked(exam: Exam, results: Sequence[Marked]) -> list[Paper]:
    """The papers of students who have no submission."""
    seen = {marked.student.key for marked in results} | {marked.version for marked in results}
    return [p for p in exam.papers if p.student.key and not {p.student.key, p.version} & seen]


def rulings_for(exam: Exam, void: Iterable[str], full_credit: Iterable[str]) -> Rulings:
    rulings: Rulings = {each: "void" for name in void for each in named_items(exam, name.strip())}
    for name in full_credit:
        for each in named_items(exam, name.strip()):
            if rulings.setdefault(each, "full credit") == "void":
                raise QuizgenError(f"`{name}` is both void and given full credit.", "Choose one.")
    return rulings


def named_items(exam: Exam, name: str) -> set[ItemId]:
    """The items meant by `card/question`, `card/question/part`, or a label that all papers use alike."""
    items = {((asked.slot, asked.question, i.part), i.label) for p in exam.papers for asked, i in p.items}
    if re.fullmatch(r"\d+[a-z]?", name):
        found = {item for item, label in items if name in (label, re.sub(r"\D", "", label))}
        questions = sorted({question for _, question, _ in found})
        if len({(slot, question) for slot, question, _ in found}) > 1:
            raise QuizgenError(
                f"Item {name} is not the same question on every paper.",
                f"Name the question by its id, as key.csv does: {', '.join(questions)}.",
            )
        if found:
            return found
    names: dict[str, set[ItemId]] = {}
    for (slot, question, part), _ in items:
        for each in (question, part_name(question, part)):
            names.setdefault(each, set()).add((slot, question, part))
    matches = [name] if name in names else sorted(each for each in names if each.split("/", 1)[1] == name)
    if len(matches) > 1:
        raise QuizgenError(f"`{name}` names more than one question.", f"Write one of {', '.join(matches)}.")
    if not matches:
        questions = sorted({question for (_, question, _), _ in items})
        mend = suggest(name, names, f"Write one of {', '.join(questions)}.")
        raise QuizgenError(f"This exam has no question `{name}`.", mend)
    return names[matches[0]]


def part_name(question: str, part: str | None) -> str:
    return question if part is None else f"{question}/{part}"
