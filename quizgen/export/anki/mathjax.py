"""LaTeX that we accept, reworded for Anki's MathJax, which knows other commands and reads text raw."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from xml.etree.ElementTree import Element

from quizgen.core.errors import QuizgenError
from quizgen.core.files import template_text
from quizgen.text.maths.tokens import TEXT_COMMANDS, tokens, with_lines_gathered
from quizgen.text.maths.tree import math_tree

_DISPLAY_ARRAY = re.compile(r"(\\(?:begin|end)\s*)\{darray\}")
_HTML_COLOUR = re.compile(r"\\color\s*\[HTML\]\s*\{([0-9a-fA-F]{6})\}")
_COMMAND = re.compile(r"\\[a-zA-Z]+")
_DEFINITION = re.compile(r"\\(?:[a-z]+command|g?def|let)\s*\{?\s*(\\[a-zA-Z]+)")
_SIZED_CHARACTER = re.compile(r"(\\(?:left|middle|right|[bB]igg?[lmr]?))\s*(?=[^\x00-\x7f])")
# Outside text, MathJax fails on currency signs such as the euro's, and on phonetic letters.
_ONLY_IN_TEXT = re.compile("[\u20a0-\u20cf\u0250-\u02af]")
_SYNONYMS = {
    r"\Overrightarrow": r"\overrightarrow",
    r"\bm": r"\boldsymbol",
    r"\bold": r"\mathbf",
    r"\emph": r"\textit",
    r"\gdef": r"\def",
    r"\lang": r"\langle",
    r"\medspace": r"\:",
    r"\operatornamewithlimits": r"\operatorname*",
    r"\overgroup": r"\overparen",
    r"\providecommand": r"\newcommand",
    r"\rang": r"\rangle",
    r"\textsc": r"\text",
    r"\thickspace": r"\;",
    r"\underbar": r"\underline",
    r"\undergroup": r"\underparen",
    r"\widecheck": r"\check",
}


@lru_cache(maxsize=4096)
def for_mathjax(latex: str) -> tuple[str, frozenset[str]]:
    """The formula reworded, and the commands left in it that MathJax does not know."""
    defined = _DEFINITION.findall(latex)
    latex = _HTML_COLOUR.sub(_rgb_colour, latex)
    remaining = tokens(_DISPLAY_ARRAY.sub(r"\1{array}", latex))
    written, unknown = [], set()
    for given, depth in remaining:
        if given.isascii() and "\\" not in given:  # most tokens need nothing
            written.append(given)
            continue
        if given in defined:
            # MathJax keeps a definition for as long as Anki keeps the page, so it must redefine nothing.
            written.append(f"{given}Own")
            continue
        token = _SYNONYMS.get(given, given)
        if token in TEXT_COMMANDS:
            token += _text_argument(remaining, depth)
        elif _COMMAND.fullmatch(token) and token not in known_commands():
            if symbol := _symbol(token):
                token = symbol
            else:
                unknown.add(token)
        written.append(token if token.startswith("\\") else _ONLY_IN_TEXT.sub(r"\\text{\g<0>}", token))
    # MathJax can size only the brackets that it has names for; any other follows an empty one.
    reworded = _SIZED_CHARACTER.sub(r"\1.", "".join(written))
    return with_lines_gathered(reworded), frozenset(unknown)


@cache
def known_commands() -> frozenset[str]:
    """The commands of MathJax 3.2 as Anki sets it up, less `\\prescript`, which fails there."""
    names = template_text("anki/mathjax-commands.txt")
    return frozenset("\\" + name for name in names.split())


def _rgb_colour(match: re.Match[str]) -> str:
    """`\\color[HTML]{000080}` as `\\color[RGB]{0,0,128}`, since MathJax lacks the first model."""
    red, green, blue = bytes.fromhex(match[1])
    return rf"\color[RGB]{{{red},{green},{blue}}}"


def _text_argument(remaining: Iterator[tuple[str, int]], command_depth: int) -> str:
    """Take the group that comes next, and return it with its commands turned into characters."""
    source = ""
    for token, depth in remaining:
        source += token
        if depth == command_depth and not token.isspace():
            break
    if not source.lstrip().startswith("{") or not re.search(r"[\\~{]", source.lstrip()[1:]):
        return source
    mathml = _read(r"\text" + source)
    if mathml is None:
        return source
    text = unicodedata.normalize("NFC", "".join(mathml.itertext()))
    return "{" + re.sub(r"[\\${}]", r"\\\g<0>", text) + "}"


def _symbol(command: str) -> str | None:
    """A command that takes no argument, as its character or its operator's name."""
    mathml = _read(command)
    if mathml is None:
        return None
    text = "".join(mathml.itertext()).replace("\ufe00", "")
    if len(text) > 1 and text.isascii():
        return rf"\operatorname{{{text}}}"
    if re.search(r"[^\W\d_]{2}", text):  # "arg min", whose limits go below
        return r"\operatorname*{" + r"\,".join(text.split()) + "}"
    if mathml.find(".//*[@mathvariant='normal']") is not None:
        return rf"\mathrm{{{text}}}"
    return text or "{}"


def _read(latex: str) -> Element | None:
    """The MathML, or None if the LaTeX cannot be read."""
    try:
        return math_tree(latex, display=False)
    except QuizgenError:
        return None
