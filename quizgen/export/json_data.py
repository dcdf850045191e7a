"""Variants as JSON data. Text is Markdown with LaTeX between dollar signs."""

import json
from typing import Any

from quizgen.answers.key import Key
from quizgen.answers.marks import Mistake
from quizgen.core.values import Prose
from quizgen.generate.variant import Part, Variant
from quizgen.language.spelling import as_json
from quizgen.text.writers.plain import MARKDOWN

FORMAT = 1


def variant_json(variant: Variant) -> str:
    return json.dumps(as_dict(variant))


def as_dict(variant: Variant) -> dict[str, Any]:
    """The variant as `generate --json` gives it: plain data, with its text as Markdown."""
    return {
        "question": variant.question.full_id,
        "number": variant.number,
        "level": variant.question.level,
        "values": {name: as_json(value) for name, value in variant.values.items()},
        "ask": MARKDOWN.document(variant.ask),
        "parts": [_part_data(part) for part in variant.parts],
    }


def _part_data(part: Part) -> dict[str, object]:
    key = part.key
    return {
        "id": part.id,
        "ask": MARKDOWN.document(part.ask),
        "instruction": part.instruction,
        "hint": MARKDOWN.document(part.hint),
        "answer": key.value.words if isinstance(key.value, Prose) else as_json(key.value),
        "shown": key.text,
        "example": key.accept is not None and key.value is not None,
        "solution": MARKDOWN.document(part.solution),
        "mistakes": [_mistake_data(mistake, key) for mistake in key.all_mistakes],
        "choices": [{"shown": choice.text, "right": choice.right} for choice in part.choices],
        **_statements_data(part),
    }


def _statements_data(part: Part) -> dict[str, object]:
    statements = [MARKDOWN.document(choice.says) for choice in part.choices if choice.says]
    return {"statements": statements, "tick_all": not part.key.is_one_of} if statements else {}


def _mistake_data(mistake: Mistake, key: Key) -> dict[str, object]:
    credit = {"credit": as_json(mistake.credit)} if mistake.credit else {}
    shown = "" if mistake.condition else key.for_mistake(mistake).text
    return {"shown": shown, "why": MARKDOWN.document(mistake.why), **credit}
