"""LaTeX cut into tokens."""

import re
from collections.abc import Iterator

# `\frac{a + b}{2}=c` is `\frac`, `{`, `a + b`, `}`, `{`, `2`, `}`, `=` and `c`.
_TOKEN = re.compile(
    r"""
      \\\\\[ \s* -?[\d.]+ \s* [a-z]{2} \s* \]   # the end of a line, with extra space: \\[4pt]
    | \\[a-zA-Z]+ | \\.                         # a command
    | [^\\{}%()=<>:!]+                          # characters that no caller looks for
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_DEPTH_CHANGE = {"{": 1, "}": -1, r"\begin": 1, r"\end": -1}
_TEXT_STYLES = ("", "bf", "it", "tt", "sf", "rm", "up", "normal")
TEXT_COMMANDS = frozenset([r"\mbox", r"\emph", *(rf"\text{style}" for style in _TEXT_STYLES)])
LINE_END = "\\\\"


def tokens(latex: str) -> Iterator[tuple[str, int]]:
    """Each token, with the number of groups and environments that are open just after it."""
    depth = 0
    for token in _TOKEN.findall(latex):
        depth += _DEPTH_CHANGE.get(token, 0)
        yield token, depth


def with_lines_gathered(latex: str) -> str:
    """The formula, put in `gathered` if it ends a line outside any environment, which renderers ignore."""
    if LINE_END in latex and any(token.startswith(LINE_END) and depth == 0 for token, depth in tokens(latex)):
        return rf"\begin{{gathered}}{latex}\end{{gathered}}"
    return latex
