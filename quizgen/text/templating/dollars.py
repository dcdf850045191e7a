"""Telling maths from money, and lifting the maths out before Markdown can touch it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.limits import spend
from quizgen.text.templating.environments import BEGIN

# Values and formulas pass through Markdown as single characters of Unicode's two private planes.
FIRST_VALUE, FIRST_FORMULA = 0xF0000, 0x100000
VALUE = "[\U000f0000-\U000fffff]"
FORMULA = "[\U00100000-\U0010ffff]"
STAND_IN = re.compile(f"({VALUE}|{FORMULA})")

_TILDE_FENCE = re.compile(r"^ *~{3,}+.*?(~~~|\Z)", re.DOTALL | re.MULTILINE)
_OPENER = re.compile(rf"{BEGIN}|\\[(\[]|\\.|`+|\$\$?")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_CLOSERS = {"$$": "$$", "\\(": "\\)", "\\[": "\\]"}
# All up to the paragraph's next dollar sign that is not escaped.
_NEXT_DOLLAR = re.compile(r"((?:\\(?s:.)|(?!\n[ \t]*\n)[^$\\])*+)\$")
_AMOUNT = re.compile(rf"-?(\.?\d|{VALUE})")
# Arithmetic that leads to a command or a power, as in `2x + \pi`.
_LATEX_NEXT = re.compile(rf"([-+*/=., \d]|{VALUE}|[a-z](?![a-z]))*+(\\[A-Za-z]|\^)")
_HOW_TO_WRITE = (
    "Write `\\$` for a dollar sign. For maths write `$x$` with no space inside either end, or `\\(x\\)`."
)


class Formula(NamedTuple):
    latex: str
    display: bool
    is_bare: bool = False  # an environment with no dollar signs around it


class TextError(QuizgenError):
    """A fault at a known piece of the text."""

    snippet = ""


def fault_at(snippet: str, cause: str, mend: str) -> TextError:
    """The error for this piece of the text, which is quoted where `cause` has `{}`."""
    error = TextError(cause.replace("{}", f"`{excerpt(re.sub(VALUE, '<<…>>', snippet), 50)}`"), mend)
    error.snippet = re.split(VALUE, snippet)[0]
    return error


def lift_maths(text: str) -> tuple[str, list[Formula]]:
    """The text with a stand-in character for each formula, and the formulas."""
    pieces, formulas = [], list[Formula]()
    done = 0
    for start, end, formula in _maths_and_code(text):
        if formula:
            pieces += [text[done:start], chr(FIRST_FORMULA + len(formulas))]
            formulas.append(formula)
            done = end
    return "".join(pieces) + text[done:], formulas


def only_prose(text: str) -> str:
    """The text with a full stop for each character of its maths and code. Lines keep their lengths."""
    pieces, done = [], 0
    for start, end, _ in _maths_and_code(text):
        pieces += [text[done:start], re.sub(".", ".", text[start:end])]
        done = end
    return _TILDE_FENCE.sub(lambda code: re.sub(".", ".", code[0]), "".join(pieces) + text[done:])


def _maths_and_code(text: str) -> Iterator[tuple[int, int, Formula | None]]:
    """Where each formula starts and ends, and with None, each piece of code."""
    done = 0
    while token := _OPENER.search(text, done):
        done = token.end()
        if token[0][0] == "`":
            done = _end_of_code(text, token)
            yield token.start(), done, None
        elif token[0].startswith(r"\begin"):
            if end := _end_of_environment(text, token):
                done = end
                yield token.start(), done, Formula(text[token.start() : done], display=True, is_bare=True)
        elif span := _span(text, token):
            done = span[1]
            yield token.start(), done, Formula(span[0], token[0] in ("$$", "\\["))


def _end_of_environment(text: str, begin: re.Match[str]) -> int | None:
    closer = begin[0].replace("begin", "end", 1)
    at = text.find(closer, begin.end())
    spend(((at if at >= 0 else len(text)) - begin.end()) // 100)
    return at + len(closer) if at >= 0 else None


def _end_of_code(text: str, ticks: re.Match[str]) -> int:
    """Where the code that these backticks open ends. Only a fence can hold a blank line."""
    is_fence = len(ticks[0]) >= 3
    ends = re.compile(rf"(?<!`){ticks[0]}(?!`)" + ("" if is_fence else f"|{_BLANK_LINE.pattern}"))
    end = ends.search(text, ticks.end())
    spend(((end.end() if end else len(text)) - ticks.end()) // 8)
    return end.end() if end and end[0] == ticks[0] else ticks.end()


def _span(text: str, token: re.Match[str]) -> tuple[str, int] | None:
    """The LaTeX that a token opens and where it ends, or None if the token is not maths."""
    if token[0] == "$":
        return _dollar_span(text, token.start())
    if token[0] not in _CLOSERS:
        return None
    closer = _CLOSERS[token[0]]
    inside = re.compile(rf"((?:\\.|[^\\])*?){re.escape(closer)}", re.DOTALL).match(text, token.end())
    if not inside or not inside[1].strip():
        cause = "The maths at {} is empty or never closed."
        raise fault_at(text[token.start() :], cause, f"Close it with `{closer}`. {_HOW_TO_WRITE}")
    return inside[1], inside.end()


def _dollar_span(text: str, at: int) -> tuple[str, int] | None:
    """As `_span`, for a single dollar sign. Raises if the sign could be either money or maths."""
    inside = _NEXT_DOLLAR.match(text, at + 1)
    is_amount = _AMOUNT.match(text, at + 1) is not None
    if inside and _is_closed(inside[1], text[inside.end() : inside.end() + 3]):
        if not (is_amount and _holds_prose(inside[1])):
            return inside[1], inside.end()
    elif is_amount:
        has_latex = re.search(r"\\[A-Za-z]|[\^_]", inside[1]) if inside else _LATEX_NEXT.match(text, at + 1)
        if not has_latex:
            return None
    elif not inside and re.match(r"[\s.,;:?!)]|$", text[at + 1 : at + 2]) and _is_only_dollar(text, at):
        return None
    raise fault_at(text[at:], "The dollar sign at {} could be money or maths.", _HOW_TO_WRITE)


def _is_closed(inside: str, following: str) -> bool:
    """Whether the dollar sign between these closes maths. In "$5-$10" it begins an amount instead."""
    begins_amount = re.match(rf"\d|{VALUE}", following) or (
        inside.endswith(tuple("-–+/,(")) and _AMOUNT.match(following)
    )
    return bool(inside) and inside == inside.strip() and not begins_amount


def _holds_prose(inside: str) -> bool:
    outside_commands = re.sub(r"\\[A-Za-z]+(\{[^{}]*\})?", "#", inside)
    return re.search(r"\s([A-Za-z]{3,}|or|to|of|in|is|at|on|if|as)[\s,.]", outside_commands) is not None


def _is_only_dollar(text: str, at: int) -> bool:
    spend(at // 4)
    paragraph_so_far = _BLANK_LINE.split(text[:at])[-1]
    return "$" not in paragraph_so_far.replace("\\$", "")
