"""The names for an item on every paper: `4`, `card/question`, `card/question/part`."""

import re

from quizgen.core.errors import QuizgenError, suggest
from quizgen.exam.papers import Asked, Exam, Item

ItemId = tuple[int, str, str | None]  # slot, question and part, which are the same on every paper


def item_id(asked: Asked, item: Item) -> ItemId:
    return asked.slot, asked.question, item.part


def named_items(exam: Exam, name: str) -> set[ItemId]:
    """The items meant by `card/question`, `card/question/part`, or a label that all papers use alike."""
    items = {(item_id(asked, i), i.label) for p in exam.papers for asked, i in p.items}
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
