"""A variant as the data that templates/print/question.typ lays out."""

from collections.abc import Sequence

from quizgen.answers.key import Choice
from quizgen.core.nodes import Document, Inlines, Math, Paragraph
from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.typst_data import Data, blocks, height, line_width

# In ems. A page holds about 60, so what is estimated at less than this need not be measured.
_SURE_TO_FIT = 36
_MOST_ROOM = 13


def question_data(variant: Variant, number: int) -> Data:
    """What a student is given, with no trace of the answer."""
    parts = [_asked(part, variant) for part in variant.parts]
    choices = [choice.shown for part in variant.parts for choice in part.choices]
    tall = height(variant.ask) + sum(height(_paragraph(shown)) for shown in choices)
    tall += sum(height(part.ask) + data["room"] + 4 for part, data in zip(variant.parts, parts, strict=True))
    return _heading(variant, number, tall) | {"parts": parts}


def solution_data(variant: Variant, number: int) -> Data:
    """The question again, with each part's answer and working."""
    parts = [
        {"label": part.label, "ask": blocks(part.ask), "choices": [], **answer_data(part)}
        for part in variant.parts
    ]
    tall = height(variant.ask) + sum(height(p.ask + p.answer + p.solution) + 2 for p in variant.parts)
    return _heading(variant, number, tall) | {"parts": parts}


def answer_data(part: Part) -> Data:
    return {"answer": blocks(_with_large_fractions(part.answer)), "solution": blocks(part.solution)}


def answer_list(variants: Sequence[Variant]) -> list[Data]:
    """Each item as printed (`1`, `3a`) with its answer; `brief` if that suits a narrow column."""
    return [
        {
            "item": f"{number}{part.label}",
            "id": variant.question.full_id,
            "answer": blocks(_with_large_fractions(part.answer)),
            "brief": _width(part.answer) <= 17,
        }
        for number, variant in enumerate(variants, 1)
        for part in variant.parts
    ]


def _heading(variant: Variant, number: int, tall: float) -> Data:
    return {
        "id": variant.question.full_id,
        "number": str(number),
        "ask": blocks(variant.ask),
        "short": tall < _SURE_TO_FIT,
    }


def choice_data(choices: Sequence[Choice], width: float = 36) -> Data:
    """The options, and in how many columns they fit across `width` ems."""
    widest = max((line_width(choice.shown) for choice in choices), default=0)
    columns = next((n for n in (5, 4, 3, 2) if n <= len(choices) and widest + 2.5 <= width / n), 1)
    return {
        "choices": [
            {"letter": c.letter, "shown": blocks(_with_large_fractions(_paragraph(c.shown)))} for c in choices
        ],
        "columns": 2 if (len(choices), columns) == (4, 3) else columns,
    }


def _asked(part: Part, variant: Variant) -> Data:
    return {
        "label": part.label,
        "ask": blocks(part.ask),
        "instruction": part.instruction,
        **choice_data(part.choices),
        "room": _room(part, variant),
        "line": _answer_line(part),
    }


def _room(part: Part, variant: Variant) -> int:
    """Room to work, in ems: more for a harder question and for a longer solution.

    The solution is the author's text, not this variant's: its length could hint at the answer.
    """
    recipe = next(recipe for recipe in variant.question.parts if recipe.id == part.id)
    length = len(recipe.solution.source.text) if recipe.solution else 0
    room = min(2.5 + 1.5 * variant.question.level + length / 130, _MOST_ROOM)
    if part.key.is_open:
        room *= 1.6
    elif part.choices or len(variant.parts) > 1:
        room *= 0.7
    return round(room)


def _answer_line(part: Part) -> str | None:
    if part.choices or part.key.is_open:
        return None
    # The kind that the author declared: one inferred from the value could hint at it.
    return "long" if part.key.kind.style.kind in ("list", "set", "text") else "short"


def _with_large_fractions(answer: Document) -> Document:
    """An answer is read closely, and the digits of a fraction in running text are small."""
    return tuple(_enlarged(block) if isinstance(block, Paragraph) else block for block in answer)


def _enlarged(paragraph: Paragraph) -> Paragraph:
    children = list(paragraph.children)
    for at, node in enumerate(children):
        if isinstance(node, str) and " (" in node:
            break  # an aside, such as the exact value
        if isinstance(node, Math) and r"\frac" in node.latex:
            children[at] = Math(rf"\displaystyle {node.latex}")
    return Paragraph(tuple(children))


def _paragraph(shown: Inlines) -> Document:
    return (Paragraph(shown),)


def _width(document: Document) -> float:
    """Its width on one line, or more than any line if it is not one paragraph."""
    if len(document) == 1 and isinstance(document[0], Paragraph):
        return line_width(document[0].children)
    return float("inf")
