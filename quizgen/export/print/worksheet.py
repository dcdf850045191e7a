"""A worksheet, and its solutions as a separate file."""

from collections.abc import Sequence

from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import answer_list, question_data, solution_data
from quizgen.generate.variant import Variant
from quizgen.wording import print as wording


def worksheet(printer: Printer, variants: Sequence[Variant], *, title: str, seed: str) -> Printed:
    questions = [question_data(variant, number) for number, variant in enumerate(variants, 1)]
    return printer.print("worksheet", {"title": title, "seed": seed, "questions": questions})


def solutions(printer: Printer, variants: Sequence[Variant], *, title: str, seed: str) -> Printed:
    data = {
        "title": wording.WORKSHEET_SOLUTIONS(title=title),
        "seed": seed,
        "answers": answer_list(variants),
        "solutions": [solution_data(variant, number) for number, variant in enumerate(variants, 1)],
    }
    return printer.print("worksheet-solutions", data)
