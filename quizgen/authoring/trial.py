"""Trying text on Typst and on Anki's MathJax, for `check`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from quizgen.core.errors import Fault, Place, QuizgenError
from quizgen.core.nodes import Document
from quizgen.exam.making.worksheets import Worksheet
from quizgen.export.anki.mathjax import for_mathjax
from quizgen.export.print.printer import Printer
from quizgen.export.print.sheet import belongs_on_sheet, sheet
from quizgen.export.print.worksheet import solutions
from quizgen.generate.checking.keys import documents_of, formulas_in
from quizgen.generate.checking.report import Finding, Findings, Severity
from quizgen.generate.variant import Variant
from quizgen.language.scope import Scope
from quizgen.library.model import Entry, Fact, Library
from quizgen.text.templating.template import Template


def try_variants(specimens: Sequence[tuple[Scope, Variant]], findings: Findings) -> None:
    for scope, variant in specimens:
        for fault in _unknown_to_anki(documents_of(variant)):
            findings.error("typeset", fault, scope)
        try:
            solutions(Printer(), Worksheet([variant]), title="Check", seed="")
        except QuizgenError as error:
            findings.add(_severity(error), "typeset", error.faults[0], scope)


def try_card(entry: Entry) -> Iterator[Finding]:
    """What Typst or MathJax cannot typeset in a card's formula, prompt, teaching, explanation and facts."""
    card, place = entry.card, Place(entry.card.source.file)
    yield from slips_in(card.texts)
    try:
        teaching = card.teaching.document if card.teaching else ()
    except QuizgenError as error:  # of a shipped card, which is read on trust
        yield from (Finding("error", "file", fault) for fault in error.faults)
        teaching = ()
    sides = [side for fact in entry.facts for side in (fact.front, fact.back)]
    for fault in _unknown_to_anki([teaching, *sides]):
        yield Finding("error", "typeset", replace(fault, place=place))
    # The sheet shows neither the prompt nor the teaching, so they are tried as one more fact.
    prompt = card.formula_fact.front if card.formula_fact else ()
    if prompt or teaching:
        entry = replace(entry, facts=(*entry.facts, Fact("", prompt, teaching)))
    try:
        if belongs_on_sheet(entry):
            sheet(Printer(), Library((entry,), ()), title="Check")
    except QuizgenError as error:
        yield Finding(_severity(error), "typeset", replace(error.faults[0], place=place))


def slips_in(texts: Iterable[Template]) -> Iterator[Finding]:
    """Warnings about texts that belong to no question."""
    for text in texts:
        yield from (Finding("warning", "latex", fault) for fault in text.stray_latex())
        yield from (Finding("warning", "shift", fault) for fault in text.shifts())


def _severity(error: QuizgenError) -> Severity:
    """A warning if a font is missing, which is a fault of this machine and need not be one of the card."""
    return "warning" if error.faults[0].kind == "no-font" else "error"


def _unknown_to_anki(documents: Iterable[Document]) -> Iterator[Fault]:
    unknown = {command for formula in formulas_in(*documents) for command in for_mathjax(formula.latex)[1]}
    if unknown:
        cause = f"Anki's MathJax cannot typeset {', '.join(sorted(unknown))}."
        yield Fault(cause, "Write it with more usual commands.")
