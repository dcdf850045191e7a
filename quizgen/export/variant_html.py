"""A variant's two sides as HTML, for `style_sheet` and the scripts in `templates/marking/`.

The sides hold no box or button, only their places, so they read well where no script runs.
"""

import json
from collections.abc import Mapping, Sequence

from quizgen.answers.forms import EssayForm, ManyOfForm, OneOfForm
from quizgen.answers.marks import Choice
from quizgen.answers.rules import Data, reading_data, rule_for
from quizgen.core.files import template_text
from quizgen.core.nodes import Inlines
from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.html import HtmlWriter, escape, in_language
from quizgen.wording import screen
from quizgen.wording.language import Language, in_own_language
from quizgen.wording.message import Message

_INPUTS: dict[type, str] = {OneOfForm: "one", ManyOfForm: "many", EssayForm: "essay"}
# Anki's fields respell these in an attribute, and look for maths after a backslash.
_JSON_ESCAPES = {"\\\\": r"\u005c", "<": r"\u003c", ">": r"\u003e"}


def style_sheet() -> str:
    return template_text("anki/card.css") + template_text("marking/responses.css")


def script_language(language: Language, more: Mapping[str, Message] | None = None) -> str:
    """As JSON, all that the marking scripts read or say in the language, and `more` wording."""
    with language.in_use():
        wording = {name: message.pattern() for name, message in {**screen.MARKING, **(more or {})}.items()}
        return _json(reading_data() | {"wording": wording})


@in_own_language
def question_html(variant: Variant, html: HtmlWriter) -> str:
    shared = (_instruction(each.instruction, html) + _choices(each.choices, html) for each in variant.shared)
    parts = (_asked(part, html) for part in variant.parts)
    return in_language("".join([html.blocks(variant.ask), *shared, *parts]), variant.language)


@in_own_language
def answer_html(variant: Variant, html: HtmlWriter) -> str:
    """Each part's answer, solution and known mistakes, with the rule to mark it by."""
    parts = (_of_part(part, _solved(part, part_rule(variant, part), html)) for part in variant.parts)
    return in_language("".join(parts), variant.language)


@in_own_language
def part_rule(variant: Variant, part: Part) -> Data:
    ids = [each.id for each in variant.parts]
    carried = [(ids.index(each.id), each.key) for each in part.carry.parts] if part.carry else []
    return rule_for(part.key, carried)


def _json(data: Data) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    for sign, escaped in _JSON_ESCAPES.items():
        text = text.replace(sign, escaped)
    return text


def _solved(part: Part, rule: Data, html: HtmlWriter) -> str:
    result = f'<div class="result">{html.blocks(part.answer)}</div>'
    reasons = _mistakes(part, html) + _statement_verdicts(part, html)
    return f'<div data-rule="{escape(_json(rule))}">{result}{html.blocks(part.solution)}{reasons}</div>'


def _mistakes(part: Part, html: HtmlWriter) -> str:
    items = "".join(
        f"<li>{_slip(part.key.show_mistake(mistake), html)}"
        f'<div data-reason="{at}">{html.blocks(mistake.why)}</div></li>'
        for at, mistake in enumerate(part.key.all_mistakes)
    )
    heading = html.text(screen.COMMON_MISTAKES())
    return f'<div class="mistakes"><h5>{heading}</h5><ul>{items}</ul></div>' if items else ""


def _slip(value: Inlines, html: HtmlWriter) -> str:
    return f'<p class="slip">{html.inlines(value)}: </p>' if value else ""


def _statement_verdicts(part: Part, html: HtmlWriter) -> str:
    """For the script to show when a statement is misjudged. The solution has them all already."""
    return "".join(
        f'<div data-reason="{each.letter}" hidden="">{html.blocks(each.slip.why)}</div>'
        for each in part.choices
        if each.slip
    )


def _asked(part: Part, html: HtmlWriter) -> str:
    written = html.blocks(part.ask) + _instruction(part.own_instruction, html) + _response(part, html)
    if part.hint:
        # AnkiMobile passes a tap on only to links, buttons and this class.
        summary = f'<summary class="tappable">{html.text(screen.HINT())}</summary>'
        written += f"<details>{summary}<div>{html.blocks(part.hint)}</div></details>"
    if part.is_bare and not part.hint:
        return f'<div class="gap" hidden="">{_of_part(part, written)}</div>'
    return _of_part(part, written)


def _response(part: Part, html: HtmlWriter) -> str:
    """The place for a response, with the part's own options. It tells nothing of the answer."""
    way = _INPUTS.get(type(part.key.form), "line")
    letters = "".join(choice.letter for choice in part.choices)
    options = _choices(part.own_choices, html)
    return f'<div class="response" data-input="{way}" data-letters="{letters}">{options}</div>'


def _instruction(words: Inlines, html: HtmlWriter) -> str:
    return f'<p class="instruction">{html.inlines(words)}</p>' if words else ""


def _choices(choices: Sequence[Choice], html: HtmlWriter) -> str:
    listed = "".join(_labelled(each.letter, html.blocks(each.document)) for each in choices)
    return f'<div class="choices">{listed}</div>' if listed else ""


def _of_part(part: Part, content: str) -> str:
    return _labelled(f"({part.label})", content) if part.label else content


def _labelled(label: str, content: str) -> str:
    return f'<div class="labelled"><span class="label">{label}</span><div>{content}</div></div>'
