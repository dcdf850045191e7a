"""What the marking page is sent, as data for JSON. Only `key` and a question's detail hold HTML."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from quizgen.answers.forms import EssayForm, ManyOfForm
from quizgen.answers.marks import Mistake
from quizgen.core.errors import QuizgenError
from quizgen.exam.item_names import part_name
from quizgen.exam.marking.scores import Score
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.papers import Asked, Item, Paper, points_text
from quizgen.exam.reviewing.desk import Desk
from quizgen.exam.reviewing.doubts import Overwritten, outdated, overwritten
from quizgen.exam.reviewing.history import Step, Trail
from quizgen.exam.reviewing.sittings import Sitting
from quizgen.exam.scanning.store import ScannedItem
from quizgen.exam.sheets.geometry import CHOICE_PITCH, ID
from quizgen.export.web.page import SELF_CONTAINED
from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.html import escape
from quizgen.text.writers.plain import TYPED

Data = dict[str, Any]

_STRAY: Data = {"question": "stray", "form": "stray"}
_NARROWEST_TILE = 45  # millimetres of the sheet
_NO_SHEET = "No sheet of this student was scanned. If they were absent, leave this empty."
_RULED = "The last run of grade had --{option} for this item. While you repeat that, no mark here counts."
_OUTDATED = "These points were given before the key changed."


def class_data(desk: Desk) -> Data:
    """The whole class, its questions in the blueprint's order, and the steps that can be undone."""
    trails, steps = desk.history.trails(), desk.history.steps
    return {
        "stamp": desk.stamp,
        "title": desk.exam.blueprint.title,
        "hasScans": bool(desk.scans),
        "versions": [paper.version for paper in desk.exam.papers if not paper.student.key],
        "questions": _questions(desk.exam.papers),
        "students": [student_data(desk, each, trails.get(key)) for key, each in desk.sittings.items()],
        "overwritten": list(map(_overwritten, overwritten(trails, desk.sittings))),
        "steps": [_step(number, step) for number, step in steps.items()],
    }


def _step(number: int, step: Step) -> Data:
    before = {change.column: change.before for change in step.changes} if step.label else {}
    return {"number": number, "key": step.who.key, "label": step.label, "before": before}


def student_data(desk: Desk, sitting: Sitting, trail: Trail | None) -> Data:
    submission = sitting.submission
    scores, doubted = desk.verdicts.scores(submission), outdated(sitting, trail, desk.verdicts.rulings)
    printed = {item.label: _printed(asked, item) for asked, item in submission.paper.items}
    items = [printed.get(s.label, _STRAY) | _marked(sitting, s, s.label in doubted) for s in scores]
    is_absent = desk.scans and not sitting.sheet and submission.is_blank
    if is_absent:  # points would give them a grade
        items = [each | {"waits": False, "note": _NO_SHEET} for each in items]
    total = sum((score.points or 0 for score in scores), submission.bonus)
    return {
        "key": sitting.who.key,
        "version": submission.paper.version,
        "name": submission.student.name,
        "id": submission.student.id,
        "total": points_text(max(total, Fraction(0))),
        "outOf": points_text(sum((score.out_of for score in scores), Fraction(0))),
        "items": [_identity(sitting), *items] if ID in sitting.labels else items,
    }


def _identity(sitting: Sitting) -> Data:
    """The id and the name on an unnamed paper, in the form of an item."""
    cells, scan = sitting.cells(ID), _scanned(sitting, ID)
    waits = cells.response == UNREAD or (bool(scan) and not any(cells))
    return {
        "question": "id",
        "form": "id",
        "label": ID,
        "cells": cells._asdict(),
        "waits": waits,
        "note": scan.doubt if scan and waits else "",
        "scan": _scan(sitting, ID),
    }


def _printed(asked: Asked, item: Item) -> Data:
    return {
        "question": _question_id(asked, item),
        "form": _form(item),
        "follows": [each.label for each in asked.items if each.part in item.key.carries],
        "key": "" if isinstance(item.key.form, ManyOfForm) else SELF_CONTAINED.inlines(item.key.shown),
        "letter": ", ".join(choice.letter for choice in item.choices if choice.right) or item.letter,
        "letters": "".join(choice.letter for choice in item.choices),
    }


def _form(item: Item) -> str:
    if isinstance(item.key.form, EssayForm):
        return "open"
    if isinstance(item.key.form, ManyOfForm):
        return "many"
    return "one" if item.choices else "typed"


def _marked(sitting: Sitting, score: Score, is_outdated: bool) -> Data:
    scan = _scanned(sitting, score.label)
    if is_outdated:
        note = _OUTDATED
    elif score.has_ruling:
        note = _RULED.format(option=score.outcome.replace(" ", "-"))
    elif score.outcome == "open" or (score.response == UNREAD and score.points is None):
        note = scan.doubt if scan and scan.has_bubbles else ""
    else:
        note = f"{score.note} {TYPED.document(score.mistake.why) if score.mistake else ''}".strip()
    return {
        "label": score.label,
        "cells": sitting.cells(score.label)._asdict(),
        "outcome": score.outcome,
        "points": None if score.points is None else points_text(score.points),
        "outOf": points_text(score.out_of),
        "waits": score.points is None or is_outdated,
        "note": note,
        "scan": _scan(sitting, score.label),
    }


def _scanned(sitting: Sitting, label: str) -> ScannedItem | None:
    return sitting.sheet.items.get(label) if sitting.sheet else None


def _scan(sitting: Sitting, label: str) -> Data | None:
    if (scan := _scanned(sitting, label)) is None:
        return None
    return {
        "crop": scan.crop,
        "page": scan.page,
        "accepted": scan.has_bubbles and scan.is_sure,
        "read": scan.read,
        "share": _bubbles_share(sitting.submission.paper, label),
    }


def _bubbles_share(paper: Paper, label: str) -> float:
    """How much of the crop's width, from the left, holds the item's label and its bubbles."""
    for block in paper.sheet.blocks if paper.sheet else ():
        if block.label == label:
            wanted = max(block.x + block.width + CHOICE_PITCH / 2 - block.area.left, _NARROWEST_TILE)
            return min(round(wanted / (block.area.right - block.area.left), 2), 1)
    return 1


def _question_id(asked: Asked, item: Item) -> str:
    return f"{asked.slot}:{part_name(asked.question, item.part)}"


def _questions(papers: Sequence[Paper]) -> list[Data]:
    items = sorted((each for paper in papers for each in paper.items), key=lambda each: each[0].slot)
    names = {_question_id(asked, item): part_name(asked.question, item.part) for asked, item in items}
    questions, seen = [], Counter[str]()
    for each, name in names.items():
        seen[name] += 1
        questions.append({"id": each, "name": name if seen[name] == 1 else f"{name} ({seen[name]})"})
    return questions


def _overwritten(cell: Overwritten) -> Data:
    student = str(cell.sitting.submission.student) if cell.sitting else cell.who.name or cell.who.id
    return {
        "student": student or f"Version {cell.who.version}",
        "column": cell.column,
        "entered": cell.entered,
        "now": cell.now if cell.sitting else None,
    }


def detail_data(desk: Desk, sitting: Sitting, label: str) -> Data:
    """One item's wording, options, known mistakes and solution, as HTML."""
    paper = sitting.submission.paper
    asked, item = next(((a, item) for a, item in paper.items if item.label == label), (None, None))
    if asked is None or item is None:
        raise QuizgenError("This paper has no such item.")
    variant = desk.verdicts.variant(paper.version, asked.slot)
    if variant is None:
        return {"question": _options(item), "mistakes": [], "solution": "", "isSolved": False}
    part = variant.parts[asked.items.index(item)]
    reasons = {mistake.index: mistake for mistake in part.key.all_mistakes}
    return {
        "question": _wording(variant, part, item),
        "aside": SELF_CONTAINED.inlines(part.aside),
        "mistakes": [_mistake(item, reasons.get(each.index, each)) for each in item.key.all_mistakes],
        "solution": SELF_CONTAINED.blocks((*part.answer, *part.solution)),
        "isSolved": True,
    }


def _wording(variant: Variant, part: Part, item: Item) -> str:
    instruction = f'<p class="instruction">{SELF_CONTAINED.inlines(part.instruction_shown)}</p>'
    return SELF_CONTAINED.blocks((*variant.ask, *part.ask)) + (_options(item) or instruction)


def _options(item: Item) -> str:
    """The options in the order in which this paper has them."""
    return "".join(
        f'<div class="labelled"><span class="label">{each.letter}</span>'
        f"<div>{SELF_CONTAINED.inlines(each.shown) or escape(each.text)}</div></div>"
        for each in item.choices
    )


def _mistake(item: Item, mistake: Mistake) -> Data:
    return {
        "value": SELF_CONTAINED.inlines(item.key.show_mistake(mistake)),
        "why": SELF_CONTAINED.blocks(mistake.why),
        "points": points_text(item.points * mistake.credit) if mistake.credit else "",
    }
