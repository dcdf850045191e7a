"""LaTeX to MathML, which browsers show as it is and the Typst mapper reads."""

import re
from functools import lru_cache
from itertools import accumulate

from math_core import LatexError, LatexToMathML

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.limits import LATEX_CHARACTERS, LATEX_DEPTH
from quizgen.text.maths.tokens import LINE_END, TEXT_COMMANDS, tokens, with_lines_gathered

_CONVERTER = LatexToMathML(
    macros={"mbox": r"\text{#1}", "substack": r"\begin{subarray}{c}#1\end{subarray}"},
    allow_unreliable_rendering=True,
    fancy_error=False,
)
_ESCAPED_CHARACTERS = frozenset("\\" + character for character in "%$&#_{}")
_TAG = re.compile(r"<(/?)[^>]*?(/?)>")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
# What math-core writes that is not XML.
_XML_REPAIRS = {
    "&ApplyFunction;": "\u2061",
    "><</mi>": ">&lt;</mi>",
    ">&</mi>": ">&amp;</mi>",
    'stretchy="false" stretchy=': "stretchy=",
}
# math-core takes the brace of `\log{6}` for a bracket, and so leaves out the space before the argument.
_UNSPACED_ARGUMENT = re.compile(
    r"""
    <mo>\u2061</mo>  # what stands between a function and its argument, unless a bracket or a space follows
    (?! (<m(row|sub|sup|subsup)>)* (<mo[^>]*>[(\[{⟨⌊⌈] | <mspace\ ) )
    """,
    re.VERBOSE,
)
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
    if len(latex) > LATEX_CHARACTERS:
        raise LimitError(f"A formula is over the limit of {LATEX_CHARACTERS:,} characters.", "Split it.")
    if control := _CONTROL.search(latex):
        cause = f"The maths holds the control character U+{ord(control[0]):04X}."
        mend = r"Inside double quotes YAML reads \f, \b and \a as such characters: use single quotes."
        raise QuizgenError(cause, mend, kind="typeset")
    source = _prepare(latex)
    try:
        mathml = _CONVERTER.convert_with_local_state(source, displaystyle=display)
    except LatexError as error:
        raise _explain(str(error), source) from None
    if mathml.count("</") > LATEX_DEPTH and _depth(mathml) > LATEX_DEPTH:
        raise _too_deep()
    for invalid, valid in _XML_REPAIRS.items():
        mathml = mathml.replace(invalid, valid)
    return _with_missing_spaces(mathml)


def _with_missing_spaces(mathml: str) -> str:
    r"""The MathML with the spaces that LaTeX puts after the name in `\log{6}` and around `\colon`."""
    mathml = _UNSPACED_ARGUMENT.sub('<mo lspace="0.1667em">\u2061</mo>', mathml)
    return mathml.replace("<mi>:</mi>", '<mi style="padding-left:0.1em;padding-right:0.33em">:</mi>')


def _prepare(latex: str) -> str:
    """The formula, reworded where math-core would silently read it otherwise than its author does."""
    pieces = []
    text_depth: int | None = None  # the depth of the text command that is being read, if any
    for token, depth in tokens(latex):
        if depth > 2 * LATEX_DEPTH:
            raise _too_deep()
        if token == "%":
            cause = f"A bare % in the maths `{excerpt(latex)}` would hide the rest of its line."
            raise QuizgenError(cause, r"Write \% for a percent sign.", kind="typeset")
        if text_depth is None and token in TEXT_COMMANDS:
            text_depth = depth
        elif token == "}" and depth == text_depth:
            text_depth = None
        if token.startswith(LINE_END):
            pieces.append(LINE_END)  # the extra space of `\\[4pt]` would be printed as text
        elif token in _ESCAPED_CHARACTERS and text_depth is not None and depth > text_depth:
            pieces.append(token + "{}")  # keeps the space that follows
        else:
            pieces.append(token)
    return with_lines_gathered("".join(pieces))


def _depth(mathml: str) -> int:
    """How deeply the elements are nested."""
    steps = (-1 if closes else 1 for closes, is_empty in _TAG.findall(mathml) if not is_empty)
    return max(accumulate(steps, initial=0))


def _too_deep() -> LimitError:
    return LimitError(f"A formula is nested over the limit of {LATEX_DEPTH} levels.", "Split it into steps.")


def _explain(message: str, source: str) -> QuizgenError:
    """The error for an author, from math-core's message, which is "position: cause"."""
    position, _, cause = message.partition(": ")
    rest = source[int(position) :] if position.isdigit() else source
    spot = f"at `{excerpt(rest, 24)}`" if rest.strip() else "at its end"
    mend = next((mend for sign, mend in _MENDS.items() if sign in cause), _GENERAL_MEND)
    cause = f"Cannot read the maths `{excerpt(source)}` {spot}: {excerpt(cause, 160)}"
    return QuizgenError(cause, mend, kind="typeset")
