"""What a check finds."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from quizgen.core.errors import Fault, Place, QuizgenError, excerpt
from quizgen.core.values import describe
from quizgen.generate.draws import in_variant
from quizgen.language.scope import Scope
from quizgen.library.model import Question

Severity = Literal["error", "warning"]
Coverage = Literal["all", "sample", "stopped"]


@dataclass(frozen=True)
class Finding:
    """`code` names the kind of finding. `values` are the drawn values that show it, spelt as in a card."""

    severity: Severity
    code: str
    fault: Fault
    question: str | None = None
    values: dict[str, str] = field(default_factory=dict)
    times: int = 1  # variants found with it

    def __str__(self) -> str:
        more = f"Found in {self.times:,} of the variants checked." if self.times > 1 else ""
        context = "\n".join(filter(None, [self.fault.context, more]))
        return str(replace(self.fault, cause=f"{self.severity}: {self.fault.cause}", context=context))


@dataclass(frozen=True)
class QuestionReport:
    """`variants` were checked: all that there are, a sample, or those before an error stopped the drawing."""

    question: str
    coverage: Coverage
    variants: int
    answers: int  # distinct, among those variants
    pass_rate: Fraction | None  # the share of draws that meet `require`; an estimate in a sample
    verified: bool  # whether every part that is not `open` has a `verify`
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Report:
    """`file_findings` belong to no one question, as when a card cannot be read."""

    seed: str
    questions: tuple[QuestionReport, ...] = ()
    file_findings: tuple[Finding, ...] = ()
    blueprints: tuple[str, ...] = ()

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (*self.file_findings, *(finding for each in self.questions for finding in each.findings))

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "warning")


class Findings:
    """One question's findings. Of those with the same code and place, the first stands for the rest."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._found: dict[tuple[str, Place | None, str], Finding] = {}

    def all(self) -> tuple[Finding, ...]:
        return tuple(sorted(self._found.values(), key=lambda finding: finding.severity))

    def error(self, code: str, fault: Fault, scope: Scope | None = None) -> None:
        self.add("error", code, fault, scope)

    def warning(self, code: str, fault: Fault, scope: Scope | None = None) -> None:
        self.add("warning", code, fault, scope)

    def raised(self, error: QuizgenError, scope: Scope | None) -> None:
        for fault in error.faults:
            code = fault.kind if fault.kind in ("verify", "accept", "typeset") else "crash"
            self.error(code, fault, scope)

    def add(self, severity: Severity, code: str, fault: Fault, scope: Scope | None) -> None:
        question = self._question
        key = (
            code,
            fault.place or question.place,
            fault.cause if code == "latex" else "",
        )  # a line may hold several
        if key in self._found:
            self._found[key] = replace(self._found[key], times=self._found[key].times + 1)
            return
        values = drawn_values(question, scope) if scope else {}
        context = fault.context or in_variant(question, spelt(values))
        fault = replace(fault, place=key[1], context=context)
        self._found[key] = Finding(severity, code, fault, question.full_id, values)


def drawn_values(question: Question, scope: Scope) -> dict[str, str]:
    return {name: describe(scope.values[name]) for name in question.let.drawn if name in scope.values}


def spelt(values: dict[str, str]) -> str:
    return ", ".join(f"{name} = {excerpt(value, 160)}" for name, value in values.items())
