"""What `list` prints: a library's contents, or the functions that cards may call, as text or JSON."""

import json
import textwrap
from collections.abc import Iterator

from quizgen.core.errors import counted
from quizgen.export.function_list import grouped_functions
from quizgen.export.json_data import FORMAT
from quizgen.language.calls import usage
from quizgen.library.model import Entry, Library


def function_lines() -> Iterator[str]:
    for heading, group in grouped_functions().items():
        yield f"{heading}\n"
        for function in group:
            yield f"  {usage(function)}"
            yield textwrap.fill(function.summary, 100, initial_indent=" " * 6, subsequent_indent=" " * 6)
        yield ""


def functions_json() -> str:
    listed = [function for group in grouped_functions().values() for function in group]
    data = [{"name": f.name, "group": f.group, "usage": usage(f), "summary": f.summary} for f in listed]
    return json.dumps({"format": FORMAT, "functions": data}, indent=1)


def library_lines(library: Library) -> Iterator[str]:
    width = max((len(question.full_id) for question in library.questions), default=0)
    lessons = library.by_lesson()
    for lesson, entries in lessons.items():
        yield f"{lesson.title} (lesson:{lesson.id})"
        for entry in entries:
            facts = f", {counted(len(entry.facts), 'fact')}" if entry.facts else ""
            yield f"  {entry.card.title} ({entry.card.id}{facts})"
            for question in entry.questions:
                tags = ", ".join(question.tags)
                yield f"    {question.full_id:{width}}  level {question.level}  {tags}".rstrip()
        yield ""
    counts = {
        "lesson": len(lessons),
        "card": len(library.entries),
        "fact": sum(len(entry.facts) for entry in library.entries),
        "question": len(library.questions),
    }
    yield ", ".join(counted(count, noun) for noun, count in counts.items())


def library_json(library: Library) -> str:
    lessons = [
        {"id": lesson.id, "title": lesson.title, "cards": [_card_data(entry) for entry in entries]}
        for lesson, entries in library.by_lesson().items()
    ]
    return json.dumps({"format": FORMAT, "lessons": lessons}, indent=1)


def _card_data(entry: Entry) -> dict[str, object]:
    facts = [fact.full_id for fact in entry.facts]
    questions = [{"id": each.full_id, "level": each.level, "tags": each.tags} for each in entry.questions]
    return {"id": entry.card.id, "title": entry.card.title, "facts": facts, "questions": questions}
