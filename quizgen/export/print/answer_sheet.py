"""A paper's answer sheet as a PDF. Lengths are millimetres, as in quizgen/exam/sheets/geometry.py."""

from quizgen.exam.papers import Exam, Paper
from quizgen.exam.sheets.codes import PageCode
from quizgen.exam.sheets.geometry import (
    BUBBLE,
    CODE_SIDE,
    ID,
    LABEL_WIDTH,
    MARGIN,
    Block,
    Sheet,
    code_centres,
)
from quizgen.export.print.printer import Printed, Printer


def answer_sheet(printer: Printer, exam: Exam, paper: Paper, sheet: Sheet) -> Printed:
    data = {
        "title": exam.blueprint.title,
        "version": str(paper.version),
        "name": paper.student.name,
        "student_id": paper.student.id,
        "group": paper.student.group,
        "seat": paper.student.seat,
        "course": exam.blueprint.course,
        "date": exam.blueprint.date,
        "lengths": {"margin": MARGIN, "code": CODE_SIDE, "bubble": BUBBLE, "label": LABEL_WIDTH},
        "pages": [
            {
                "codes": _codes(PageCode(sheet.fingerprint, paper.version, page), exam.paper_size),
                "blocks": list(map(_block, sheet.blocks_on(page))),
            }
            for page in sheet.pages
        ],
    }
    return printer.print("lib/answer-sheet", data)


def _codes(code: PageCode, paper_size: str) -> list[dict[str, object]]:
    centres = enumerate(code_centres(paper_size))
    return [{"x": x, "y": y, "svg": _svg(code.modules(corner))} for corner, (x, y) in centres]


def _svg(modules: list[list[bool]]) -> str:
    """The code as one path, so that no seams show between its squares."""
    path = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(modules) for x, black in enumerate(row) if black
    )
    side = len(modules)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><path d="{path}"/></svg>'


def _block(block: Block) -> dict[str, object]:
    bubbles = [] if block.kind == "box" else block.spots
    return {
        "label": block.label,
        "kind": "id" if block.label == ID else block.kind,
        "x": block.x,
        "y": block.y,
        "width": block.width,
        "height": block.height,
        "bubbles": [(spot.character, spot.x, spot.y) for spot in bubbles],
        "cells": [(cell.x, cell.y, cell.width, cell.height) for cell in block.cells],
    }
