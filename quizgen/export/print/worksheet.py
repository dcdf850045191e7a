"""A worksheet, and its solutions as a separate file."""

from collections.abc import Iterator

from quizgen.exam.blueprint import Blueprint
from quizgen.exam.making.worksheets import Worksheet
from quizgen.export.print.blueprint_data import asked_questions, masthead, solved_questions
from quizgen.export.print.fewer_sheets import on_fewest_sheets
from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import answer_list, points_label, question_data, solution_data
from quizgen.text.writers.typst_data import blocks
from quizgen.wording import print as wording


def worksheet(printer: Printer, sheet: Worksheet, *, title: str, seed: str) -> Printed:
    """An empty `seed` is not printed."""
    data: dict[str, object] = {"title": title, "seed": seed}
    if sheet.planned:
        blueprint, paper = sheet.planned
        has_words = blueprint.instructions or any(s.title or s.instructions for s in blueprint.sections)
        data |= {
            "masthead": masthead(blueprint),
            "instructions": blocks(blueprint.document(blueprint.instructions)),
            "sections": list(_sections(blueprint)) if has_words else [],
        }
        questions = asked_questions(blueprint, paper, sheet.variants, has_points=_has_points(blueprint))
    else:
        questions = [question_data(variant, number) for number, variant in enumerate(sheet.variants, 1)]
        data |= {"masthead": None, "instructions": [], "sections": []}
    return on_fewest_sheets(lambda asked: printer.print("worksheet", {**data, "questions": asked}), questions)


def solutions(printer: Printer, sheet: Worksheet, *, title: str, seed: str) -> Printed:
    if sheet.planned and _has_points(sheet.planned[0]):
        solved = solved_questions(sheet.planned[1], sheet.variants)
    else:
        solved = [solution_data(variant, number) for number, variant in enumerate(sheet.variants, 1)]
    data = {
        "title": wording.WORKSHEET_SOLUTIONS(title=title),
        "seed": seed,
        "masthead": sheet.planned and masthead(sheet.planned[0]),
        "answers": answer_list(sheet.variants),
        "solutions": solved,
    }
    return printer.print("worksheet-solutions", data)


def _has_points(blueprint: Blueprint) -> bool:
    """A sheet on which every question has the usual 1 point is for practice, and shows none."""
    return any(pick.points != 1 for pick in blueprint.picks)


def _sections(blueprint: Blueprint) -> Iterator[dict[str, object]]:
    end = 0
    for section in blueprint.sections:
        start, end = end, end + sum(pick.count for pick in section.picks)
        yield {
            "title": section.title,
            "instructions": blocks(blueprint.document(section.instructions)),
            "points": points_label(section.points) if _has_points(blueprint) else "",
            "start": start,
            "end": end,
        }
