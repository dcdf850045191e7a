"""What a text may hold, but prints otherwise than its author is likely to mean."""

import re
from collections.abc import Iterator, Sequence

from quizgen.core.errors import Fault, excerpt
from quizgen.core.source import Source
from quizgen.text.templating.dollars import FIRST_VALUE, STAND_IN, only_prose
from quizgen.text.templating.tags import Tag

_CODE = re.compile(r"(?<![`\\])(`++).*?(?<!`)\1(?!`)|^ *(~{3,}+).*?(~~~|\Z)", re.DOTALL | re.MULTILINE)
_LATEX = re.compile(
    r"""
      \b[A-Za-z]:\\\S*                  # a path on Windows, which is not LaTeX
    | (?P<line_end> \\\\ ) (?=[ ]*$)
    | \\\\                              # Markdown's way to write a backslash
    | (?P<command> \\[A-Za-z]{2,} (\{[^{}\n]{0,30}\})?    # \textbf{not}
                 | \\[A-Za-z] \{[^{}\n]{0,30}\} )         # \c{c}
    | (?P<space> \\[,;:] | (?<=\w)\\[!](?=\w) | (?<=[\w.])\\[ ](?=\S) )
    | (?P<accent> \\['"^~] (\{[A-Za-z]\} | [A-Za-z](?=[a-z]|\b)) )
    """,
    re.VERBOSE | re.MULTILINE,
)
_MENDS = {
    "line_end": "End the line with one backslash, or leave a blank line.",
    "command": "Put maths between dollar signs and code between backticks, and write **bold** or *italics*.",
    "space": r"Type a space, or put the whole quantity in maths, as in `$5\,\text{kg}$`.",
    "accent": "Type the letter with its accent.",
}
_ENVIRONMENT_MEND = "Put `$$` before and after the environment."


def latex_in_prose(text: str, source: Source) -> Iterator[Fault]:
    """LaTeX outside maths and code. `text` is the source's, with a stand-in character for each value."""
    if "\\" not in text:
        return
    for found in _LATEX.finditer(STAND_IN.sub("0", only_prose(text))):
        if kind := next((kind for kind in _MENDS if found[kind]), None):
            cause = f"`{found[0]}` is LaTeX outside maths, so it is not typeset."
            mend = _ENVIRONMENT_MEND if found[0].startswith((r"\begin", r"\end")) else _MENDS[kind]
            yield Fault(cause, mend, source.place_of(STAND_IN.split(text[found.start() :], maxsplit=1)[0]))


def values_in_code(tags: Sequence[Tag]) -> set[int]:
    """The indexes of the value tags that stand in a code span or a fence."""
    text = "".join(chr(FIRST_VALUE + at) if tag.word == "value" else tag.text for at, tag in enumerate(tags))
    return {ord(each) - FIRST_VALUE for code in _CODE.finditer(text) for each in STAND_IN.findall(code[0])}


def shifts_read_as_values(tags: Sequence[Tag]) -> Iterator[Fault]:
    """Each `<<…>>` that looks like two operators, as in `1 << n >> 1`."""
    in_code = values_in_code(tags)
    for at, tag in enumerate(tags):
        if tag.word == "value" and tag.expression and _looks_like_shifts(tags, at, in_code=at in in_code):
            source = tag.expression.source
            written = excerpt(f"<<{source.text}>>")
            cause = f"`{written}` is replaced by its value, though it looks like two shift operators."
            mend = r"Write `\<<` for the operator. For a value, space it unevenly, as in `<<n >>`."
            yield Fault(cause, mend, source.place)


def _looks_like_shifts(tags: Sequence[Tag], at: int, *, in_code: bool) -> bool:
    """Whether an operand stands on each side, with a space around every sign or around none."""
    expression = tags[at].expression
    assert expression
    inside = expression.source.text
    gap = " " if inside.startswith(" ") else ""
    if inside.endswith(" ") != bool(gap):
        return False
    before = _as_operand(tags, at - 2) + tags[at - 1].text
    after = tags[at + 1].text + _as_operand(tags, at + 2)
    if in_code and gap:
        return bool(re.search(r"[\w)\]] $", before[-2:]) and re.match(r" [\w(]", after))
    if in_code:  # `row<<i>>col` and `<<a>><<b>>0` are more likely to build a name or a number
        ends_operand = re.search(r"(\b[A-Za-z]|\b\d+[uUlL]*|[)\]])$", tags[at - 1].text[-30:])
        return bool(ends_operand and re.match(r"\d+\b|[A-Za-z]\b|\(", tags[at + 1].text))
    return bool(gap and re.search(r"(\d|\b[b-z]|\)) $", before[-3:]) and re.match(r" \d", after))


def _as_operand(tags: Sequence[Tag], at: int) -> str:
    """A digit for a value that is written with no spaces, as `<<n>>` is, and else nothing."""
    expression = tags[at].expression if 0 <= at < len(tags) and tags[at].word == "value" else None
    return "0" if expression and not expression.source.text.startswith(" ") else ""
