"""Intervals and matrices in their brackets, typed and as LaTeX. The caller spells the numbers."""

from collections.abc import Callable

from quizgen.core.values import Compound, Interval, Matrix, Span, Value
from quizgen.wording.language import customs

Spell = Callable[[Value], str]


def typed(value: Compound, spell: Spell) -> str:
    """`[1, 2; 3, 4]` or `(-inf, 1] U {2}`."""
    if isinstance(value, Matrix):
        return "[" + "; ".join(", ".join(map(spell, row)) for row in value.rows) + "]"
    pieces = (_piece(span, spell, "inf") for span in value.spans)
    return (
        " U ".join(
            opening + customs().separator(ends).join(ends) + closing for opening, ends, closing in pieces
        )
        or "{}"
    )


def latex(value: Compound, spell: Spell) -> str:
    if isinstance(value, Interval):
        return " \\cup ".join(_span_latex(span, spell) for span in value.spans) or "\\varnothing"
    rows = [" & ".join(map(spell, row)) for row in value.rows]
    between = " \\\\[4pt] " if any("\\frac" in row for row in rows) else " \\\\ "  # or fractions would touch
    return f"\\begin{{bmatrix}}{between.join(rows)}\\end{{bmatrix}}"


def _piece(span: Span, spell: Spell, infinity: str) -> tuple[str, list[str], str]:
    """A span's opening bracket, its ends and its closing bracket. A single number stands in braces."""
    low = f"-{infinity}" if span.low is None else spell(span.low)
    high = infinity if span.high is None else spell(span.high)
    if span.low is not None and span.low == span.high:
        return "{", [low], "}"
    return span.brackets[0], [low, high], span.brackets[1]


def _span_latex(span: Span, spell: Spell) -> str:
    opening, ends, closing = _piece(span, spell, "\\infty")
    if opening == "{":
        opening, closing = "\\{", "\\}"
    # Only `\left` and `\right` tell every typesetter that [ and ) are a pair.
    return f"\\left{opening}" + f"{customs().separator(ends).strip()}\\, ".join(ends) + f"\\right{closing}"
