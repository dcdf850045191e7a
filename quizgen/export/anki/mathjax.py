"""LaTeX that we accept, reworded for Anki's MathJax, which knows other commands and reads text raw."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from xml.etree import ElementTree

from quizgen.core.errors import QuizgenError
from quizgen.core.files import template_text
from quizgen.text.maths.mathml import to_mathml

_TOKEN = re.compile(r"\\(?:begin|end)\s*\{darray\}|\\[a-zA-Z]+|\\.|[{}]|[^\\{}]+", re.DOTALL)
_COMMAND = re.compile(r"\\[a-zA-Z]+")
_DEFINITION = re.compile(r"\\(?:[a-z]+command|g?def|let)\s*\{?\s*(\\[a-zA-Z]+)")
_TEXT_COMMAND = re.compile(r"\\(text(|bf|it|tt|sf|rm|up|normal)|mbox)")
_SIZED_CHARACTER = re.compile(r"(\\(?:left|middle|right|[bB]igg?[lmr]?))\s*(?=[^\x00-\x7f])")
# Outside text, MathJax fails on currency signs such as the euro's, and on phonetic letters.
_ONLY_IN_TEXT = re.compile("[\u20a0-\u20cf\u0250-\u02af]")
_NESTING = {"{": 1, "}": -1, r"\begin": 1, r"\end": -1}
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
    tokens = iter(_TOKEN.findall(latex))
    written, unknown = [], set()
    depth, has_lines = 0, False
    for given in tokens:
        if given in defined:
            # MathJax keeps a definition for as long as Anki keeps the page, so it must redefine nothing.
            written.append(f"{given}Own")
            continue
        token = _SYNONYMS.get(given, given)
        depth += _NESTING.get(token.removesuffix("{darray}"), 0)
        has_lines = has_lines or (token == "\\\\" and depth == 0)
        if _TEXT_COMMAND.fullmatch(token):
            token += _text_argument(tokens)
        elif token.endswith("{darray}"):
            token = token.replace("darray", "array")
        elif _COMMAND.fullmatch(token) and token not in known_commands():
            if symbol := _symbol(token):
                token = symbol
            else:
                unknown.add(token)
        written.append(token if token.startswith("\\") else _ONLY_IN_TEXT.sub(r"\\text{\g<0>}", token))
    # MathJax can size only the brackets that it has names for; any other follows an empty one.
    reworded = _SIZED_CHARACTER.sub(r"\1.", "".join(written))
    # MathJax breaks lines only in an environment.
    return rf"\begin{{gathered}}{reworded}\end{{gathered}}" if has_lines else reworded, frozenset(unknown)


@cache
def known_commands() -> frozenset[str]:
    """Those of MathJax 3.2 as Anki sets it up, less `\\prescript`, which fails there."""
    names = template_text("anki/mathjax-commands.txt")
    return frozenset("\\" + name for name in names.split())


def _text_argument(tokens: Iterator[str]) -> str:
    """Take the group that comes next, and give it as the characters that it stands for."""
    source, depth = "", 0
    for token in tokens:
        source += token
        depth += _NESTING.get(token, 0)
        if depth == 0 and not token.isspace():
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


def _read(latex: str) -> ElementTree.Element | None:
    try:
        return ElementTree.fromstring(to_mathml(latex, display=False))
    except QuizgenError:
        return None
