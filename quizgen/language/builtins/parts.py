"""Registry entries for `part` and `gap`. They need the question's parts, so the compiler handles them."""

from quizgen.core.registry import register


@register("part")
def part(id: str) -> None:
    """The answer to an earlier part: `part("speed")`. With `carry: true`, the student's own is tried too."""


@register("part")
def gap(id: str) -> None:
    """That part's lettered blank, for a sentence or a table's cell in `ask`: `<<gap("up")>>`."""
