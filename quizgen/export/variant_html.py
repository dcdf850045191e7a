"""A variant's two sides as HTML, for the style sheet `templates/anki/card.css`."""

from collections.abc import Callable

from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.html import HtmlWriter
from quizgen.wording import screen


def question_html(variant: Variant, html: HtmlWriter) -> str:
    return html.blocks(variant.ask) + "".join(_of_part(part, _asked(part, html)) for part in variant.parts)


def answer_html(variant: Variant, html: HtmlWriter, more: Callable[[Part], str] = lambda part: "") -> str:
    """Each part's answer and solution. `more` gives what follows the solution."""
    return "".join(_of_part(part, _solved(part, html) + more(part)) for part in variant.parts)


def _solved(part: Part, html: HtmlWriter) -> str:
    return f'<div class="result">{html.blocks(part.answer)}</div>{html.blocks(part.solution)}'


def _asked(part: Part, html: HtmlWriter) -> str:
    written = html.blocks(part.ask)
    if part.instruction:
        written += f'<p class="instruction">{html.inlines(part.instruction_shown)}</p>'
    if part.choices:
        choices = (_labelled(each.letter, html.blocks(each.document)) for each in part.choices)
        written += f'<div class="choices">{"".join(choices)}</div>'
    if part.hint:
        # AnkiMobile passes a tap on only to links, buttons and this class.
        summary = f'<summary class="tappable">{html.text(screen.HINT())}</summary>'
        written += f"<details>{summary}<div>{html.blocks(part.hint)}</div></details>"
    return written


def _of_part(part: Part, content: str) -> str:
    return _labelled(f"({part.label})", content) if part.label else content


def _labelled(label: str, content: str) -> str:
    return f'<div class="labelled"><span class="label">{label}</span><div>{content}</div></div>'
