"""The parts of the manual that come from the registry and from the shipped cards."""

from pathlib import Path

import quizgen
from quizgen.export.function_list import grouped_functions
from quizgen.language.calls import usage
from quizgen.text.writers.plain import MARKDOWN

DOCS = Path(__file__).parents[1]
MARK = "<!-- `make manual` writes the rest of this page. -->\n"


def function_tables():
    for heading, functions in grouped_functions().items():
        if functions[0].group != "plugin":
            yield f"\n## {heading}\n\n| Function | Gives |\n|---|---|"
            for function in functions:
                yield f"| `{usage(function)}` | {function.summary.replace('|', '&#124;')} |"


def lesson_tables():
    for number, (lesson, entries) in enumerate(quizgen.load().by_lesson().items(), 1):
        yield f"\n## {number}. {lesson.title}\n"
        yield f"{MARKDOWN.document(lesson.about)} (`--only lesson:{lesson.id}`)\n"
        yield "| Card | Id | Facts | Questions, with their levels |\n|---|---|---|---|"
        for entry in entries:
            questions = ", ".join(f"`{question.id}` {question.level}" for question in entry.questions)
            yield f"| {entry.card.title} | `{entry.card.id}` | {len(entry.facts)} | {questions} |"


def pages():
    """Each page as it should be: its own introduction, and then its tables."""
    for name, tables in (("functions.md", function_tables), ("library.md", lesson_tables)):
        introduction = (DOCS / name).read_text(encoding="utf-8").partition(MARK)[0]
        yield DOCS / name, introduction + MARK + "\n".join(tables()) + "\n"


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, encoding="utf-8", newline="\n")
