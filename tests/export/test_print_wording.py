"""All fixed wording in print comes from the catalogue."""

import re

from quizgen import grade, load
from quizgen.api.printing import write_book, write_flashcards, write_sheet, write_worksheet
from quizgen.core.errors import Place
from quizgen.exam.marking.scores import Marked, Score
from quizgen.exam.record.file import read_record
from quizgen.export.print.exam_papers import feedback
from quizgen.export.print.printer import Printer
from quizgen.wording import print as wording
from quizgen.wording.language import Language
from quizgen.wording.message import Message
from tests.exam.scanning.sheets import filled, made_with_sheets, scanned
from tests.exam.small_exams import made
from tests.pdfs import text_of
from tests.wording import cyrillic

CARD = """\
id: sums
title: Суммы
teach: {text: Урок}
explain: Кратко
facts: [{id: zero, front: Ноль, back: Ничего}]
questions:
  - {id: word, ask: Слово, answer: '"да"', as: text, solution: Потому}
  - {id: echo, let: {n: "integer(1, 9)"}, ask: Число <<n>>, answer: n, solution: Оно}
  - id: parts
    ask: Части
    parts:
      - {id: one, ask: Первая, answer: '"раз"', as: text}
      - {id: two, ask: Вторая, answer: Два, as: open}
"""
PICKS = "pick: sums/word, points: 1\npick: sums/parts, points: 3"
SHEET_CARD = f"""{CARD}\
  - {{id: ticks, ask: Какие, statements: [{{says: Да, holds: true}}, {{says: Нет, holds: false}}]}}
"""
SHEET_PICKS = "pick: sums/word\npick: sums/ticks"


def feedback_without_working(exam, outcome, earned=0):
    (paper,) = exam.papers
    points = None if outcome in ("open", "unclear") else earned
    scores = tuple(
        Score(item.label, asked.question, item.part, "нет", outcome, points, item.points)
        for asked, item in paper.items
    )
    return feedback(
        Printer(),
        exam,
        paper,
        [None, None],
        Marked(Place("r.csv", 2), 1, paper.student, scores, (), False, {}, {"1": "да"}, 1),
    ).pdf


def student_documents(folder):
    """The text of everything that is printed for a student."""
    exam = made(
        folder, PICKS, card=CARD, section="title: Всё", roster="id,name,group\n7,Анна,5\n", group_by="group"
    )
    made(folder, PICKS, card=CARD, section="shuffle: false", name="unnamed", versions=1)
    grade(exam)
    made_with_sheets(
        folder, SHEET_PICKS, card=SHEET_CARD, name="seats", roster="id,seat\n7,9\n", seat_column="seat"
    )
    write_worksheet(load(folder / "quiz.yaml"), output=folder / "planned", versions=1, seed=1)
    sheets = made_with_sheets(folder, SHEET_PICKS, card=SHEET_CARD, name="sheets", versions=1)
    scanned(sheets, filled(sheets, 1, {"id": "7"}))
    grade(sheets)
    for lesson, card_id in (("один", "sums"), ("два", "more")):
        (folder / "course" / lesson).mkdir(parents=True)
        (folder / "course" / lesson / "card.yaml").write_text(CARD.replace("sums", card_id), encoding="utf-8")
    for output in (folder / "course" / "один", folder / "course"):  # the title names a lesson, or none
        library = load(output)
        write_worksheet(library, output=output, seed=1)
        write_flashcards(library, output=output, seed=1)
        write_sheet(library, output=output)
        write_book(library, output=output, seed=1)
    (folder / "week.yaml").write_text("title: Quiz\ncards: course\nsections: [{questions: [{pick: sums}]}]")
    write_sheet(load(folder / "week.yaml"), output=folder / "planned")
    pdfs = [file.read_bytes() for file in folder.rglob("*.pdf") if file.name != "report.pdf"]
    outcomes = ("right", "wrong", "unclear", "by hand", "void", "full credit")
    pdfs += [feedback_without_working(read_record(exam), outcome) for outcome in outcomes]
    pdfs.append(feedback_without_working(read_record(exam), "wrong", earned=1))
    return " ".join(map(text_of, pdfs))


def test_no_fixed_english_is_left_and_every_message_is_used(tmp_path):
    named = [each for each in vars(wording).values() if isinstance(each, Message)]
    shown = [each for name, each in wording.IN_LAYOUTS.items() if name != "logo"]  # a picture's description
    with Language("en", cyrillic.catalogue()).in_use():
        text = student_documents(tmp_path)
        patterns = [message.pattern() for message in (*named, *shown)]
    assert cyrillic.latin_words(text) == {"Quiz"}  # the exam's own title
    for pattern in patterns:
        assert re.search(".+".join(map(re.escape, re.split(r"\{\w+\}", pattern))), text), pattern
