"""LaTeX to MathML, which browsers show as it is and the Typst mapper reads."""

import re
from collections.abc import Iterator
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from quizgen.core.errors import LimitError, QuizgenError, excerpt

MOST_CHARACTERS = 20_000
MOST_DEPTH = 40  # of MathML elements; Typst gives up not far beyond

_CONVERTER = LatexToMathML(
    macros={"mbox": r"\text{#1}", "substack": r"\begin{subarray}{c}#1\end{subarray}"},
    allow_unreliable_rendering=True,
    fancy_error=False,
)
_TOKEN = re.compile(r"\\\\\[\s*-?[\d.]+\s*[a-z]{2}\s*\]|\\[a-zA-Z]+|\\.|[{}%]|[^\\{}%]+|\\", re.DOTALL)
_TEXT_COMMAND = re.compile(r"\\(text(|bf|it|tt|sf|rm|up|normal)|mbox|emph)")
_ESCAPED_CHARACTERS = frozenset("\\" + character for character in "%$&#_{}")
_DEPTH_CHANGE = {"{": 1, "}": -1, r"\begin": 1, r"\end": -1}
_TAG = re.compile(r"<(/?)[^>]*?(/?)>")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
# What math-core writes that is not XML.
_SLIPS = {
    "&ApplyFunction;": "\u2061",
    "><</mi>": ">&lt;</mi>",
    ">&</mi>": ">&amp;</mi>",
    'stretchy="false" stretchy=': "stretchy=",
}
_MENDS = {
    "Unknown command": "Check its spelling. Commands from LaTeX packages are mostly not available.",
    "Math mode within text": r"End the \text{…} before the maths: \text{win if } x > 0.",
    r"\tag": r"Write the label as text: \qquad \text{(1)}.",
    '"&"': r"Write \& for an ampersand, or put the lines in \begin{aligned} … \end{aligned}.",
    "$": r"Write \$ for a dollar sign.",
    "#": r"Write \# for a hash sign.",
}
_GENERAL_MEND = "Check that braces pair up, and that each command has its arguments."


@lru_cache(maxsize=4096)
def to_mathml(latex: str, *, display: bool) -> str:
    """One `<math>` element, well-formed both as HTML and as XML."""
    if len(latex) > MOST_CHARACTERS:
        raise LimitError(f"A formula is over the limit of {MOST_CHARACTERS:,} characters.", "Split it.")
    if control := _CONTROL.search(latex):
        raise QuizgenError(
            f"The maths holds the control character U+{ord(control[0]):04X}.",
            r"Inside double quotes YAML reads \f, \b and \a as such characters: use single quotes.",
            kind="typeset",
        )
    source = _prepare(latex)
    try:
        mathml = _CONVERTER.convert_with_local_state(source, displaystyle=display)
    except LatexError as error:
        raise _explain(str(error), source) from None
    if mathml.count("</") > MOST_DEPTH and _depth(mathml) > MOST_DEPTH:
        raise _too_deep()
    for slip, mended in _SLIPS.items():
        mathml = mathml.replace(slip, mended)
    return mathml


def _prepare(latex: str) -> str:
    """The formula, reworded where math-core would silently read it otherwise than its author does."""
    pieces = []
    has_lines = False
    for token, depth, in_text in _tokens(latex):
        if token == "%":
            raise QuizgenError(
                f"A bare % in the maths `{excerpt(latex)}` would hide the rest of its line.",
                r"Write \% for a percent sign.",
                kind="typeset",
            )
        if token.startswith("\\\\"):
            has_lines = has_lines or depth == 0
            pieces.append("\\\\")  # the extra space of `\\[4pt]` would be printed as text
        elif in_text and token in _ESCAPED_CHARACTERS:
            pieces.append(token + "{}")  # keeps the space that follows
        else:
            pieces.append(token)
    source = "".join(pieces)
    return rf"\begin{{gathered}}{source}\end{{gathered}}" if has_lines else source


def _tokens(latex: str) -> Iterator[tuple[str, int, bool]]:
    """Each token, how deep it lies in groups and environments, and whether it is within text."""
    depth = 0
    text_depth: int | None = None
    for token in _TOKEN.findall(latex):
        depth += _DEPTH_CHANGE.get(token, 0)
        if depth > 2 * MOST_DEPTH:
            raise _too_deep()
        if text_depth is None and _TEXT_COMMAND.fullmatch(token):
            text_depth = depth
        elif token == "}" and depth == text_depth:
            text_depth = None
        yield token, depth, text_depth is not None and depth > text_depth


def _depth(mathml: str) -> int:
    depth = deepest = 0
    for closes, is_empty in _TAG.findall(mathml):
        depth += -1 if closes else 0 if is_empty else 1
        deepest = max(deepest, depth)
    return deepest


def _too_deep() -> LimitError:
    return LimitError(f"A formula is nested over the limit of {MOST_DEPTH} levels.", "Split it into steps.")


def _explain(message: str, source: str) -> QuizgenError:
    """math-core's message is "position: cause"."""
    position, _, cause = message.partition(": ")
    rest = source[int(position) :] if position.isdigit() else source
    spot = f"at `{excerpt(rest, 24)}`" if rest.strip() else "at its end"
    mend = next((mend for sign, mend in _MENDS.items() if sign in cause), _GENERAL_MEND)
    cause = f"Cannot read the maths `{excerpt(source)}` {spot}: {excerpt(cause, 160)}"
    return QuizgenError(cause, mend, kind="typeset")
