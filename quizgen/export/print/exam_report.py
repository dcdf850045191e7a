"""report.pdf: how the class did, and how each question worked."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from statistics import mean, median, stdev

from quizgen.core.nodes import Paragraph
from quizgen.core.rounding import fixed
from quizgen.exam.marking.scores import Marked, part_name
from quizgen.exam.papers import Exam, points_text, sorted_labels
from quizgen.exam.statistics import QuestionStatistics, question_statistics, sat
from quizgen.export.print.printer import Printed, Printer
from quizgen.figures.plot import plot
from quizgen.text.writers.typst_data import Data, blocks

_MOST_BARS = 12


def report(printer: Printer, exam: Exam, results: Sequence[Marked]) -> Printed:
    present = sat(results)
    most = max((marked.out_of for marked in results), default=exam.blueprint.points)
    totals = [total for marked in present if (total := marked.total_out_of(most)) is not None]
    questions = sorted(question_statistics(results), key=lambda each: _order(exam, each))
    data = {
        "title": f"{exam.blueprint.title}: report",
        "marked": len(totals),
        "waiting": len(present) - len(totals),
        "blank": len(results) - len(present),
        "summary": _summary(totals, most),
        "plot": _distribution(totals, most),
        "questions": list(map(_question, questions)),
    }
    return printer.print("exam-report", data)


def _order(exam: Exam, question: QuestionStatistics) -> int:
    return [full_id for pick in exam.blueprint.picks for full_id in pick.pool].index(question.question)


def _summary(totals: list[Fraction], most: Fraction) -> list[tuple[str, str]]:
    if not totals:
        return []
    return [
        ("Out of", points_text(most)),
        ("Mean", fixed(mean(totals), 1)),
        ("Median", points_text(median(totals))),
        ("Standard deviation", fixed(Fraction(stdev(totals)), 1) if len(totals) > 1 else "–"),
        ("Lowest", points_text(min(totals))),
        ("Highest", points_text(max(totals))),
    ]


def _distribution(totals: list[Fraction], most: Fraction) -> list[Data]:
    """Each bar counts the totals nearest to it."""
    if not totals or not most:
        return []
    steps = (size * Fraction(10) ** power for power in range(13) for size in (1, 2, 5))
    step = next(each for each in steps if most / each <= _MOST_BARS)
    counts = Counter(int(total / step + Fraction(1, 2)) for total in totals)
    bars = [[int(at * step), counts[at]] for at in range(ceil(most / step) + 1)]
    label = "total" if step == 1 else f"total, to the nearest {step}"
    # The range keeps a small class's axis from counting in fractions of a student.
    return blocks((Paragraph((plot(bars=bars, x_label=label, y_label="students", y_range=[0, 5]),)),))


def _question(question: QuestionStatistics) -> Data:
    outcomes, labels = question.outcomes, sorted_labels(question.labels)
    named = sum(count for _, count in question.mistakes)
    return {
        "name": part_name(question.question, question.part),
        "item": labels[0] if len(labels) == 1 else f"{labels[0]}–{labels[-1]}",
        "difficulty": None if question.difficulty is None else int(fixed(100 * question.difficulty, 0)),
        "discrimination": _signed(question.discrimination),
        "remark": _remark(question),
        "right": outcomes["right"],
        "wrong": outcomes["wrong"],
        "empty": outcomes["empty"],
        "by_hand": outcomes["by hand"],
        "waiting": outcomes["unclear"] + outcomes["open"],
        "mistakes": [
            {"count": count, "why": blocks(m.why or (Paragraph((f"Mistake {m.index + 1} of the card.",)),))}
            for m, count in question.mistakes
        ],
        "unnamed": outcomes["wrong"] - named,
    }


def _signed(number: float | None) -> str | None:
    return None if number is None else fixed(Fraction(number), 2).replace("-", "−")


def _remark(question: QuestionStatistics) -> str:
    if rulings := [ruling for ruling in ("void", "full credit") if question.outcomes[ruling]]:
        return ", ".join(rulings) + " in places" * (question.difficulty is not None)
    if question.difficulty == 0:
        return "nobody scored: check the wording"
    is_backwards = question.discrimination is not None and question.discrimination <= -0.1
    return "stronger students did worse" if is_backwards else ""
