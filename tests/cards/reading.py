"""Variants as Markdown, for transcripts and for tests that read the wording."""

from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.plain import MARKDOWN, TextWriter


def question_text(variant: Variant, writer: TextWriter) -> str:
    """What the student sees."""
    return _joined(writer.document(variant.ask), *(part_text(part, writer) for part in variant.parts))


def part_text(part: Part, writer: TextWriter) -> str:
    options = "\n".join(f"{choice.letter}. {writer.inlines(choice.shown)}" for choice in part.choices)
    return _joined(_labelled(part, writer.document(part.ask)), part.instruction, options)


def variant_markdown(variant: Variant) -> str:
    """The question under its name, then each part's answer, solution and mistakes."""
    heading = f"## {variant.question.full_id}, variant {variant.number} (level {variant.question.level})"
    return _joined(
        heading, question_text(variant, MARKDOWN), *(_solved(part, MARKDOWN) for part in variant.parts)
    )


def _solved(part: Part, writer: TextWriter) -> str:
    hint = f"Hint: {writer.document(part.hint)}" if part.hint else ""
    mistakes = (
        f"- {'Or' if each.credit == 1 else 'Not'} {part.key.text_of(each.value)}: {writer.document(each.why)}"
        for each in part.key.mistakes
    )
    answer = _labelled(part, f"Answer: {writer.document(part.answer)}")
    return _joined(answer, hint, writer.document(part.solution), "\n".join(mistakes))


def _labelled(part: Part, text: str) -> str:
    return f"({part.label}) {text}" if part.label else text


def _joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))
