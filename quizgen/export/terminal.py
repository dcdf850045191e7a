"""A variant's pieces as text for a terminal."""

from collections.abc import Sequence

from quizgen.answers.marks import Choice
from quizgen.core.nodes import Document, Inlines, Paragraph
from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.terminal import TerminalWriter
from quizgen.wording import screen
from quizgen.wording.language import in_own_language


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def stem(variant: Variant, writer: TerminalWriter) -> str:
    """The question's own words, and what its gaps share."""
    shared = (
        paragraphs(writer.document((Paragraph(each.instruction),)), _options(each.choices, writer))
        for each in variant.shared
    )
    return paragraphs(writer.document(variant.ask), *shared)


def asked(part: Part, writer: TerminalWriter) -> str:
    """A part's own words, the form wanted, and its options."""
    instruction = (Paragraph(part.own_instruction),) if part.own_instruction else ()
    words = writer.document((*part.ask, *instruction), _label(part))
    return paragraphs(words, _options(part.own_choices, writer))


def _options(choices: Sequence[Choice], writer: TerminalWriter) -> str:
    return "\n".join(writer.document(each.document, f"  {each.letter}. ") for each in choices)


def answered(part: Part, writer: TerminalWriter) -> str:
    return writer.document(part.answer, f"{_label(part)}{screen.ANSWER_LABEL()} ")


def solved(part: Part, writer: TerminalWriter) -> str:
    """A part's answer and solution."""
    return paragraphs(answered(part, writer), writer.document(part.solution))


@in_own_language
def variant_text(variant: Variant, writer: TerminalWriter) -> str:
    """The question under its name, then each part's answer, solution, hint and mistakes."""
    question = variant.question
    title = screen.VARIANT_HEADING(question=question.full_id, number=variant.number, level=question.level)
    return paragraphs(
        writer.heading(title),
        stem(variant, writer),
        *(asked(part, writer) for part in variant.parts if not part.is_bare),
        *(paragraphs(solved(part, writer), _hint_and_mistakes(part, writer)) for part in variant.parts),
    )


def _hint_and_mistakes(part: Part, writer: TerminalWriter) -> str:
    hint = writer.document(part.hint, f"{screen.HINT_LABEL()} ") if part.hint else ""
    mistakes = (
        writer.document(_starting_with(_mistake_label(part.key.show_mistake(each)), each.why), "• ")
        for each in part.key.all_mistakes
        if each.credit < 1
    )
    return paragraphs(hint, "\n".join(mistakes))


def _mistake_label(value: Inlines) -> Inlines:
    before, _, after = screen.MISTAKE_LABEL.pattern().partition("{answer}")
    return (before, *value, f"{after} ") if value else (f"{screen.OTHER_MISTAKE_LABEL()} ",)


def _starting_with(words: Inlines, document: Document) -> Document:
    if document and isinstance(document[0], Paragraph):
        return (Paragraph((*words, *document[0].children)), *document[1:])
    return (Paragraph(words), *document)


def _label(part: Part) -> str:
    return f"({part.label}) " if part.label else ""
