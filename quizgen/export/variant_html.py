"""A variant's two sides as HTML, for the style sheet `templates/anki/card.css`."""

from collections.abc import Callable, Sequence

from quizgen.answers.marks import Choice
from quizgen.core.nodes import Inlines
from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.html import HtmlWriter
from quizgen.wording import screen


def question_html(variant: Variant, html: HtmlWriter) -> str:
    shared = (_instruction(each.instruction, html) + _choices(each.choices, html) for each in variant.shared)
    parts = (_of_part(part, _asked(part, html)) for part in variant.parts if part.hint or not part.is_bare)
    return "".join([html.blocks(variant.ask), *shared, *parts])


def answer_html(variant: Variant, html: HtmlWriter, more: Callable[[Part], str] = lambda part: "") -> str:
    """Each part's answer and solution. `more` gives what follows the solution."""
    return "".join(_of_part(part, _solved(part, html) + more(part)) for part in variant.parts)


def _solved(part: Part, html: HtmlWriter) -> str:
    return f'<div class="result">{html.blocks(part.answer)}</div>{html.blocks(part.solution)}'


def _asked(part: Part, html: HtmlWriter) -> str:
    written = (
        html.blocks(part.ask) + _instruction(part.own_instruction, html) + _choices(part.own_choices, html)
    )
    if part.hint:
        # AnkiMobile passes a tap on only to links, buttons and this class.
        summary = f'<summary class="tappable">{html.text(screen.HINT())}</summary>'
        written += f"<details>{summary}<div>{html.blocks(part.hint)}</div></details>"
    return written


def _instruction(words: Inlines, html: HtmlWriter) -> str:
    return f'<p class="instruction">{html.inlines(words)}</p>' if words else ""


def _choices(choices: Sequence[Choice], html: HtmlWriter) -> str:
    listed = "".join(_labelled(each.letter, html.blocks(each.document)) for each in choices)
    return f'<div class="choices">{listed}</div>' if listed else ""


def _of_part(part: Part, content: str) -> str:
    return _labelled(f"({part.label})", content) if part.label else content


def _labelled(label: str, content: str) -> str:
    return f'<div class="labelled"><span class="label">{label}</span><div>{content}</div></div>'
