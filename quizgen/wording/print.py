"""The fixed words in the book and on worksheets, flashcards, the formula sheet, exam papers and feedback."""

from quizgen.wording.message import Message

BOOK = Message("Lessons and exercises")
LESSON_BOOK = Message("{lesson}: lessons and exercises")
WORKSHEET = Message("Worksheet")
LESSON_WORKSHEET = Message("Worksheet: {lesson}")
WORKSHEET_VERSION = Message("{title}, version {version}")
WORKSHEET_SOLUTIONS = Message("{title} (solutions)")
FLASHCARDS = Message("Flashcards")
LESSON_FLASHCARDS = Message("Flashcards: {lesson}")
FORMULA_SHEET = Message("Formula sheet")
PLANNED_FORMULA_SHEET = Message("{title}: formula sheet")
EXAM_SOLUTIONS = Message("{title}: solutions")
EXAM_FEEDBACK = Message("{title}: feedback")
WHOLE_POINTS = Message("{count} point", "{count} points")
FRACTIONAL_POINTS = Message("{points} points")
QUESTION_NOT_AVAILABLE = Message("The question is on your paper. Its worked solution is not available.")
PART_NOT_AVAILABLE = Message("See your paper.")
COMMENT = Message("Comment:")
ANSWER_ON_SHEET = Message("Give your answers on the answer sheet. Only the sheet is marked.")
ON_YOUR_SHEET = Message("On your sheet:")

# By the name that a layout gives to `say`, in templates/print/lib/wording.typ.
IN_LAYOUTS = {
    "page-of-pages": Message("Page {page} of {pages}"),
    "seed": Message("Seed {seed}"),
    "version": Message("Version {version}"),
    "name": Message("Name"),
    "date": Message("Date"),
    "student": Message("Student"),
    "student-id": Message("Student ID"),
    "group": Message("Group"),
    "seat": Message("Seat"),
    "seat-number": Message("Seat {seat}"),
    "logo": Message("Logo"),
    "total": Message("Total"),
    "answer": Message("Answer"),
    "answers": Message("Answers"),
    "worked-solutions": Message("Worked solutions"),
    "contents": Message("Contents"),
    "how-to-read": Message("Read a section, then try its exercises. The answers are at the back."),
    "in-short": Message("In short"),
    "remember": Message("Worth remembering"),
    "example": Message("Example"),
    "solution": Message("Solution"),
    "answer-is": Message("Answer:"),
    "exercises": Message("Exercises"),
    "answers-on-page": Message("Answers on page {page}"),
    "exercises-on-page": Message("Exercises on page {page}"),
    "end-of-paper": Message("End of the paper"),
    "how-to-print": Message("Print at actual size, double-sided, flipping on the long edge."),
    "total-out-of": Message("{total} of {out_of}"),
    "bonus": Message("Bonus"),
    "no-total": Message("Not complete yet"),
    "you-wrote": Message("You wrote"),
    "right": Message("Right"),
    "partly-right": Message("Partly right"),
    "wrong": Message("Not right"),
    "empty": Message("No response"),
    "not-marked": Message("Not marked yet"),
    "by-hand": Message("Marked by hand"),
    "void": Message("Not counted"),
    "full-credit": Message("Full credit for everyone"),
    "answer-sheet": Message("Answer sheet"),
    "sheet-fill": Message("Fill the whole bubble, in dark pen or pencil."),
    "sheet-change": Message("To take it back, draw a large cross through it."),
    "sheet-many": Message("Where the bubbles are square, fill all that apply, or ∅ for none."),
    "sheet-grid": Message(
        "Write a number without its unit, one character to a cell, then fill the matching bubbles."
    ),
    "sheet-box": Message("Write only your final answer, and keep inside the box."),
    "sheet-keep-clean": Message("Do not fold this sheet or write on the codes in its corners."),
    "sheet-code": Message("Code"),
}
