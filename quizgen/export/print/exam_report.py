"""report.pdf: how the class did, and how each question worked."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from quizgen.answers.marks import Mistake
from quizgen.core.nodes import Emphasis, Paragraph
from quizgen.core.rounding import fixed
from quizgen.core.values import Value
from quizgen.exam.item_names import part_name
from quizgen.exam.marking.scores import Marked
from quizgen.exam.papers import Exam, points_text, sorted_labels
from quizgen.exam.statistics import QuestionStatistics, Totals, class_statistics
from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import paragraph
from quizgen.figures.plot import plot
from quizgen.generate.variant import with_aside
from quizgen.text.writers.typst_data import Data, blocks

_CONCERNS = {"nobody scored": "nobody scored: check the wording", "backwards": "stronger students did worse"}


@dataclass(frozen=True)
class MistakeRow:
    count: int
    why: list[Data]


@dataclass(frozen=True)
class QuestionRow:
    name: str
    item: str
    difficulty: int | None  # a percentage
    discrimination: str | None
    remark: str
    all_credit: int  # this and the next two include what was marked by hand
    partly: int
    no_credit: int
    right: int  # this and the next leave that out, as copies of the first release's layout expect
    wrong: int
    empty: int
    by_hand: int
    waiting: int
    mistakes: list[MistakeRow]
    unnamed: int  # wrong responses that match none of the card's mistakes


def report(printer: Printer, exam: Exam, results: Sequence[Marked]) -> Printed:
    statistics = class_statistics(exam, results)
    totals, out_of = statistics.totals, statistics.out_of
    data = {
        "title": f"{exam.blueprint.title}: report",
        "marked": statistics.marked,
        "waiting": statistics.waiting,
        "blank": statistics.blank,
        "summary": _summary(totals, out_of) if totals else [],
        "plot": _histogram(totals) if totals and out_of else [],
        "questions": list(map(_question_row, statistics.questions)),
        "has_statements": any(score.slips for marked in results for score in marked.scores),
    }
    return printer.print("exam-report", data)


def _summary(totals: Totals, out_of: Fraction) -> list[tuple[str, str]]:
    return [
        ("Out of", points_text(out_of)),
        ("Mean", fixed(totals.mean, 1)),
        ("Median", points_text(totals.median)),
        ("Standard deviation", "–" if totals.deviation is None else fixed(totals.deviation, 1)),
        ("Lowest", points_text(totals.lowest)),
        ("Highest", points_text(totals.highest)),
    ]


def _histogram(totals: Totals) -> list[Data]:
    bars: Value = [[index * totals.bin_width, count] for index, count in enumerate(totals.bins)]
    label = "total" if totals.bin_width == 1 else f"total, to the nearest {totals.bin_width}"
    # The range keeps a small class's axis from counting in fractions of a student.
    return paragraph(plot(bars=bars, x_label=label, y_label="students", y_range=[0, 5]))


def _question_row(question: QuestionStatistics) -> QuestionRow:
    outcomes, labels = question.outcomes, sorted_labels(question.labels)
    return QuestionRow(
        name=part_name(question.question, question.part),
        item=labels[0] if len(labels) == 1 else f"{labels[0]}–{labels[-1]}",
        difficulty=None if question.difficulty is None else int(fixed(100 * question.difficulty, 0)),
        discrimination=_signed(question.discrimination),
        remark=_remark(question),
        right=outcomes["right"],
        wrong=outcomes["wrong"],
        all_credit=question.earned["all"],
        partly=question.earned["some"],
        no_credit=question.earned["nothing"],
        empty=outcomes["empty"],
        by_hand=outcomes["by hand"],
        waiting=outcomes["unclear"] + outcomes["open"],
        mistakes=[MistakeRow(count, _reason(mistake)) for mistake, count in question.mistakes],
        unnamed=question.unexplained,
    )


def _reason(mistake: Mistake) -> list[Data]:
    why = mistake.why or (Paragraph((f"Mistake {mistake.index + 1} of the card.",)),)
    credit = (Emphasis((f"It earns {fixed(100 * mistake.credit, 0)}% of the points.",)),)
    return blocks(with_aside(why, credit if mistake.credit else ()))


def _signed(number: float | None) -> str | None:
    return None if number is None else fixed(Fraction(number), 2).replace("-", "−")


def _remark(question: QuestionStatistics) -> str:
    if rulings := ", ".join(question.rulings):
        return rulings if question.difficulty is None else f"{rulings} in places"
    concern = _CONCERNS[question.concern] if question.concern else ""
    carried = f"{question.carried} carried from an earlier answer" if question.carried else ""
    return "; ".join(filter(None, [concern, carried]))
