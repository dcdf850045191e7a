"""What stands around a value in LaTeX, which settles the sign and the brackets that it needs."""

import re
from functools import lru_cache
from typing import NamedTuple

GREEK = (
    "alpha|[bz]?eta|[Gg]amma|[Dd]elta|epsilon|[Tt]heta|iota|kappa|[Ll]ambda|[mn]u|[Xx]i|[Pp][hs]?i|rho"
    "|[Ss]igma|tau|chi|[Oo]mega"
)
_NEAR = 160  # characters that are looked at on each side; `\0` stands for the other values
_SLASH = r"\\div|[/÷]"
_TIMES = rf"\\(cdot|times|ast|oplus|otimes|bmod)|[*×·]|{_SLASH}"
_LETTER = rf"\\((var)?({GREEK})|ell|(arc)?(sin|cos|tan)h?|log|ln|exp|sum|prod|int)(?![A-Za-z])"
_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_GAP = r"(?:(?<!\\)\\[,;:! ]|[\s~])"

_LAST_GAP = re.compile(rf"{_GAP}+$")
_WANTS_ARGUMENT = re.compile(
    rf"([_^]|\\sqrt(\[[^]]*\])?|\\([cdt]?frac|[dt]?binom|overset|underset)\s*({_GROUP}|[^\s\\{{}}])?)\s*$"
)
_FACTOR_END = re.compile(rf"({_TIMES}|{_LETTER}|\\r(floor|ceil|angle)|\\right\||[^\W_]|[)\]}}!'\0])$")
_NOT_A_FACTOR = re.compile(
    r"(\\(text\w*|mbox|begin|color|hspace|phantom)\s*\{[^{}]*\}(\{[lcr| ]*\})?|\\\\\[[^]]*\]|\\\}|\{[,;:]\}"
    rf"|(?!{_TIMES}|{_LETTER}|\\r(floor|ceil|angle))\\[A-Za-z]+)$"
)
_FACTOR_START = re.compile(
    rf"{_GAP}*({_TIMES}|{_LETTER}|[^\W_]|[(\[{{\0]|\\(left|sqrt|[dt]?frac|binom|math|%))"
)
_REST_OF_NUMERAL = re.compile(r"\s*(\d|\\[dt]?frac(\s*(\{[\d\0 ]+\}|[\d\0])){2})")
_GROUPING = re.compile(
    r"""
      (?P<opens> \\(?:text(?:bf|it|rm|tt|sf|up|normal)?|mbox|emph)\s*\{
               | \\begin\s*\{[^{}]*\} | \\left(?![A-Za-z]) | \{ )
    | (?P<closes> \\end\s*\{[^{}]*\} | \\right(?![A-Za-z]) | \} )
    | \\.
    """,
    re.VERBOSE | re.DOTALL,
)
_GRID = re.compile(r"\\begin\s*\{([pbBvV]?matrix|array|cases|align|aligned)\*?\}")
_OWN_GROUP = re.compile(r"(\\(?:math(?:bf|rm|it)|boldsymbol))?\s*(?<!\\)\{\s*$")


class Spot(NamedTuple):
    text_command: str  # `\text{` or its kin, if the value stands in one
    in_grid: bool  # directly in a matrix or the like, where `&` begins a column
    after_plus: bool
    after_minus: bool
    after_slash: bool
    after_factor: bool  # a product or quotient sign, or something that the value multiplies
    after_digit: bool
    before_power: bool
    before_factor: bool
    before_fraction: bool
    in_numeral: bool  # as in 0.0x, x000 or a mixed number, which is not how a product is written


@lru_cache(maxsize=4096)
def spots(chunks: tuple[str, ...]) -> tuple[Spot, ...]:
    """The spot between each two chunks."""
    whole, at = "\0".join(chunks), -1
    groups, found = [""], []
    for chunk in chunks[:-1]:
        at += len(chunk) + 1
        for token in _GROUPING.finditer(chunk):
            if token["opens"]:
                groups.append(token[0])
            elif token["closes"] and len(groups) > 1:
                groups.pop()
        found.append(_spot(whole[max(at - _NEAR, 0) : at], whole[at + 1 : at + _NEAR], groups[-1]))
    return tuple(found)


@lru_cache(maxsize=4096)
def _spot(before: str, after: str, group_opener: str) -> Spot:
    # Braces around the value alone do not show: {-3}^2 needs brackets as much as -3^2 does.
    if after.lstrip().startswith("}") and (group := _OWN_GROUP.search(before)):
        outside = before[: group.start()]
        is_argument = _WANTS_ARGUMENT.search(outside) or re.search(r"\\[A-Za-z]+$", outside)
        if not is_argument or _is_factor(outside):
            before, after = outside, after.lstrip()[1:]
    end = _LAST_GAP.sub("", before)
    is_free = not _WANTS_ARGUMENT.search(before)
    return Spot(
        text_command=group_opener if group_opener.startswith((r"\text", r"\mbox", r"\emph")) else "",
        in_grid=_GRID.fullmatch(group_opener) is not None,
        after_plus=re.search(r"(?<![_^\\])\+$", end) is not None,
        after_minus=end.endswith(("-", "−", "\\pm", "\\mp")),
        after_slash=re.search(rf"({_SLASH})$", end) is not None,
        after_factor=_is_factor(end),
        after_digit=is_free and re.search(r"(?<![_^])[\d\0]\s*$", before) is not None,
        before_power=is_free and re.match(r"\s*(\^(?!\{?\\circ)|!(?!=)|[²³]|\\bmod)", after) is not None,
        before_factor=_FACTOR_START.match(after) is not None,
        before_fraction=is_free and re.match(r"\s*\\[dt]?frac", after) is not None,
        in_numeral=is_free and bool(re.search(r"\.\d*0$", before) or _REST_OF_NUMERAL.match(after)),
    )


def _is_factor(end: str) -> bool:
    return bool(_FACTOR_END.search(end)) and not (_NOT_A_FACTOR.search(end) or _WANTS_ARGUMENT.search(end))
