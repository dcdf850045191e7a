"""A check's report, as a table and as JSON."""

import json
from fractions import Fraction

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from quizgen.core.errors import counted
from quizgen.core.rounding import fixed
from quizgen.export.json_data import FORMAT
from quizgen.generate.checking.report import Finding, QuestionReport, Report

_HEADER = ("Question", "Variants", "Answers", "Pass require", "Verify", "Result")
_COVERAGE = {"all": "all {:,}", "sample": "sampled {:,}", "stopped": "stopped at {:,}"}


def table(report: Report) -> str:
    numbers = (Column(justify="right") for _ in range(3))
    grid = Table.grid(Column(), *numbers, padding=(0, 2, 0, 0))
    for row in (_HEADER, *map(_row, report.questions)):
        grid.add_row(*map(Text, row))
    lines = Console(width=10_000, height=1).render_lines(grid, pad=False)  # so wide that no row wraps
    return "\n".join("".join(piece.text for piece in line).rstrip() for line in lines)


def summary(report: Report) -> str:
    things = [counted(len(report.questions), "question")]
    things += [counted(len(report.blueprints), "blueprint")] if report.blueprints else []
    line = f"Checked {' and '.join(things)}: {_tally(report.findings) or 'no errors, no warnings'}."
    if sampled := sum(question.coverage == "sample" for question in report.questions):
        line += f"\nOnly a sample was checked of {counted(sampled, 'question')}, so a rare fault may remain."
    return line


def report_json(report: Report) -> str:
    data = {
        "format": FORMAT,
        "seed": report.seed,
        "errors": len(report.errors),
        "warnings": len(report.warnings),
        "questions": [_question_data(question) for question in report.questions],
        "blueprints": report.blueprints,
        "findings": [_finding_data(finding) for finding in report.findings],
    }
    return json.dumps(data, indent=1)


def _row(question: QuestionReport) -> tuple[str, ...]:
    return (
        question.question,
        _COVERAGE[question.coverage].format(question.variants),
        f"{question.answers:,}",
        _rate(question.pass_rate, is_exact=question.coverage == "all"),
        "yes" if question.verified else "no",
        _tally(question.findings) or "ok",
    )


def _rate(rate: Fraction | None, *, is_exact: bool) -> str:
    if rate is None:
        return "-"
    if rate == 1:
        return "100%"
    percentage = min(rate * 100, Fraction(99))  # 100% would say that no draw fails
    text = fixed(percentage, 0 if percentage >= 1 else 2) + "%"
    return text if is_exact else f"about {text}"


def _tally(findings: tuple[Finding, ...]) -> str:
    counts = {word: sum(finding.severity == word for finding in findings) for word in ("error", "warning")}
    return ", ".join(counted(count, word) for word, count in counts.items() if count)


def _question_data(question: QuestionReport) -> dict[str, object]:
    return {
        "question": question.question,
        "coverage": question.coverage,
        "variants": question.variants,
        "answers": question.answers,
        "pass_rate": None if question.pass_rate is None else float(question.pass_rate),
        "verified": question.verified,
    }


def _finding_data(finding: Finding) -> dict[str, object]:
    fault = finding.fault
    return {
        "severity": finding.severity,
        "code": finding.code,
        "question": finding.question,
        "file": fault.place and fault.place.file,
        "line": fault.place and fault.place.line,
        "cause": fault.cause,
        "context": fault.context,
        "mend": fault.mend,
        "values": finding.values,
        "times": finding.times,
    }
