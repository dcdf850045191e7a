"""LaTeX's display environments, which stand in a text with no dollar signs around them."""

import re

# Each as the environment that both Typst and Anki are given.
_SET_AS = {
    **{name: name for name in ("align", "aligned", "equation", "gather", "gathered", "multline")},
    **{"alignat": "align", "eqnarray": "align", "flalign": "align"},
    **{"split": "aligned", "displaymath": "equation*"},
}
BEGIN = rf"\\begin\{{(?:{'|'.join(_SET_AS)})\*?\}}"
_NAME = re.compile(rf"(\\begin|\\end)\{{({'|'.join(_SET_AS)})(\*?)\}}")
_COLUMN_COUNT = re.compile(r"(?<=\\begin\{alignat)(\*?\})\{\d+\}")
_RELATION_COLUMN = re.compile(r"&([^&\n]{1,20}?)&")  # the `&=&` of an eqnarray


def as_typeset(latex: str) -> str:
    """The environment, under the names that the typesetters know."""
    if latex.startswith(r"\begin{eqnarray"):
        latex = _RELATION_COLUMN.sub(r"&\1 ", latex)
    latex = _COLUMN_COUNT.sub(r"\1", latex)
    return _NAME.sub(lambda found: f"{found[1]}{{{_SET_AS[found[2]]}{found[3]}}}", latex)
