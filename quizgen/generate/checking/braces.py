"""Markup that a card prints as it stands: Jinja's braces, LaTeX outside maths, and markup in plain text."""

import re
from collections.abc import Iterator

from quizgen.core.errors import Fault, Place, QuizgenError
from quizgen.generate.checking.report import Findings
from quizgen.generate.variant import Variant
from quizgen.language.syntax import free_names, parse
from quizgen.library.model import Question

_SKIPPED = re.compile(r"(`+).*?\1|<<.*?>>", re.DOTALL)  # code is meant to be shown as it is
_VALUE = re.compile(r"\{\{([^{}\n]{1,200})\}\}")
_BLOCK = re.compile(r"\{%-?\s*((?:if|for)\b[^%\n]{1,200}?)\s*-?%\}")
_MARKUP = re.compile(
    r"<<[^<>]{1,200}>>|\$(?=\S)[^$]{1,200}(?<=\S)\$(?!\d)|\\\(.{1,200}?\\\)|\\[A-Za-z]{2,}|\\,"
)


def check_braces(question: Question, findings: Findings) -> None:
    known = {*question.let.names.values, "answer"}
    for template in question.texts:
        source = template.source
        text = _SKIPPED.sub("", source.text)
        values = (found for found in _VALUE.finditer(text) if _is_value(found[1], known))
        slips = [(found[0], f"<<{found[1].strip()}>>") for found in values]
        slips += [(found[0], f"<% {found[1]} %>") for found in _BLOCK.finditer(text)]
        for place, (written, meant) in {source.place_of(slip[0]): slip for slip in slips[::-1]}.items():
            cause = f"`{written}` is printed as it stands."
            findings.warning("braces", Fault(cause, f"Write `{meant}`.", place))


def check_stray_latex(question: Question, findings: Findings) -> None:
    for text in question.texts:
        for fault in text.stray_latex():
            findings.warning("latex", fault)


def check_plain_texts(variant: Variant, findings: Findings) -> None:
    for texts, mend, place in _plain_texts(variant):
        if found := next(filter(None, map(_MARKUP.search, texts)), None):
            findings.warning("braces", Fault(f"`{found[0]}` is printed as it stands.", mend, place))


def _plain_texts(variant: Variant) -> Iterator[tuple[list[str], str, Place | None]]:
    card = variant.question.card
    yield [card.title], "Write the title in plain words.", Place(card.source.file)
    for recipe, part in zip(variant.question.parts, variant.parts, strict=True):
        yield [recipe.style.unit], "Write the unit in plain characters, as in m/s².", recipe.place
        if recipe.options:
            words = [option for option in part.key.kind.options if isinstance(option, str) and "<<" in option]
            mend = 'Write the option as an expression: `text(n, " coins")`, or `maths("x^2 + ", n)`.'
            yield words, mend, recipe.options.source.place


def _is_value(inside: str, known: set[str]) -> bool:
    """LaTeX has double braces too, so they must hold the question's names, or be spaced as in Jinja."""
    try:
        names = set(free_names(parse(inside.partition("|")[0])))
    except QuizgenError:
        return False
    return bool(names) and (names <= known or inside[0] == inside[-1] == " ")
