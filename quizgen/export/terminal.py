"""A variant's pieces as text for a terminal."""

from quizgen.core.nodes import Document, Inlines, Paragraph
from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.terminal import TerminalWriter


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def asked(part: Part, writer: TerminalWriter) -> str:
    """A part's own words, the form wanted, and its options."""
    instruction = (Paragraph((part.instruction,)),) if part.instruction else ()
    options = (writer.document((Paragraph(each.shown),), f"  {each.letter}. ") for each in part.choices)
    return paragraphs(writer.document((*part.ask, *instruction), _label(part)), "\n".join(options))


def solved(part: Part, writer: TerminalWriter) -> str:
    return paragraphs(writer.document(part.answer, _label(part) + "Answer: "), writer.document(part.solution))


def variant_text(variant: Variant, writer: TerminalWriter) -> str:
    """The question under its name, then each part's answer, solution, hint and mistakes."""
    question = variant.question
    return paragraphs(
        writer.heading(f"{question.full_id}, variant {variant.number} (level {question.level})"),
        writer.document(variant.ask),
        *(asked(part, writer) for part in variant.parts),
        *(paragraphs(solved(part, writer), _aids(part, writer)) for part in variant.parts),
    )


def _aids(part: Part, writer: TerminalWriter) -> str:
    hint = writer.document(part.hint, "Hint: ") if part.hint else ""
    mistakes = (
        writer.document(_led_by(("Not ", *part.key.show(each.value), ": "), each.why), "• ")
        for each in part.key.mistakes
    )
    return paragraphs(hint, "\n".join(mistakes))


def _led_by(words: Inlines, document: Document) -> Document:
    if document and isinstance(document[0], Paragraph):
        return (Paragraph((*words, *document[0].children)), *document[1:])
    return (Paragraph(words), *document)


def _label(part: Part) -> str:
    return f"({part.label}) " if part.label else ""
