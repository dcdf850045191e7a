"""One student's paper again, as for large print."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from quizgen.api.printing import printer_for
from quizgen.api.result import Draft, Written, output_path
from quizgen.core.files import FilePath
from quizgen.exam.making.reprinting import as_printed, check_keeps_exam, free_name, paper_of, sheet_name
from quizgen.exam.record.file import read_record
from quizgen.export.print.answer_sheet import answer_sheet
from quizgen.export.print.exam_papers import exam_paper


def reprint(
    folder: FilePath,
    student: str | int,
    *,
    no_sheet: bool = False,
    output: FilePath | None = None,
    paper: str | None = None,
    font_size: float | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
) -> Written:
    """A student's own paper, and any answer sheet, as new files: by default in the exam's reprints/.

    `student` is an id, or the version of a paper without a name. Nothing else in the folder changes.
    With `no_sheet`, the student answers on the paper itself.
    """
    folder = Path(folder)
    exam = read_record(folder)
    own = paper_of(exam, str(student), folder)
    own = replace(own, sheet=None) if no_sheet else own
    printer = printer_for(paper or exam.paper_size, font_paths, templates, font_size)
    variants, notes = as_printed(exam, own, folder)
    usual = free_name(folder, own, font_size, no_sheet=no_sheet)
    path = usual if output is None else output_path(output, usual.name)
    with exam.language.in_use():
        printed = {path: exam_paper(printer, exam, own, variants)}
        if own.sheet:  # `scan` knows it only on the exam's own size of paper
            sheet_printer = printer_for(exam.paper_size, font_paths, templates, font_size)
            printed[sheet_name(path)] = answer_sheet(sheet_printer, exam, own, own.sheet)
    check_keeps_exam(list(printed), folder)
    notes += [note for each in printed.values() for note in each.notes]
    return Draft(
        {name: each.pdf for name, each in printed.items()}, notes=tuple(dict.fromkeys(notes))
    ).write()
