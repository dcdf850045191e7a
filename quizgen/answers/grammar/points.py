"""The ways to type a point: `(2, 6)`, `V(2|6)`, `(x, y) = (2, 6)` or `x = 2, y = 6`."""

import re

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.rows import cut_row, unwrapped
from quizgen.answers.grammar.tokens import PLAIN
from quizgen.wording import responses as notes
from quizgen.wording.language import customs

_AXES = "xyz"
_AXES_FIRST = re.compile(r"^\(x[,;] ?y([,;] ?z)?\) ?= ?")  # (x, y) =
_LIST_NAME = re.compile(r"^\w+ ?= ?(?=\[)")  # the start of P = [2, 6]
_NAMED = re.compile(r"([xyz]) ?= ?([^=]+)")  # x = 2
_SET_NAME = re.compile(r"^[A-Z] ?= ?(?=\{)")  # the start of L = {(2, 6)}
_NAME = r"(?:[A-Z]P?_?\d?'?|\w+ ?= ?)?"  # of V(2, 6), P1(2, 6), A'(2, 6), the German HP(2|6) or P = (2, 6)
_BAR = re.compile(r"(?<=\()([^|]+)\|([^|]+)(?:\|([^|,;]+))?(?=\)$)")  # (2|6), as German schools write it


def plain_point(text: str) -> str:
    """The point without names, and with its coordinates in the order of their axes.

    Raises Unclear if it has other names than those of the axes, or only some of those.
    """
    text = _LIST_NAME.sub("", _AXES_FIRST.sub("", text))
    if (inside := _inside_brackets(text)) is not None:
        text = f"({inside})"
    named = _named_coordinates(text if inside is None else inside)
    if len(named) > 1 and "".join(sorted(name for name, _ in named)) == _AXES[: len(named)]:
        return f"({'; '.join(value for _, value in sorted(named))})"
    if "=" in text:
        raise Unclear(notes.WHICH_ORDER(text=text))
    if re.search(";|, ", text):  # then a bar belongs to |x|
        return text
    return _BAR.sub(lambda found: "; ".join(filter(None, found.groups())), text)


def is_parted_plainly(point: str, length: int) -> bool:
    """Whether a plain point of numbers can only be that many coordinates, and no range such as `2 to 6`."""
    inside = unwrapped(point)
    if not cut_row(inside, PLAIN, []).separators <= {",", ";", "&", *notes.words(notes.AND_WORDS)}:
        return False
    if ";" in inside:  # then a comma is inside a number
        return sum(bool(each.strip()) for each in inside.split(";")) == length
    # German schools also write (1,5/2) for (1,5; 2).
    may_be_decimal = customs().has_decimal_comma and "," in inside and ", " not in inside
    return not (may_be_decimal and inside.count("/") == length - 1)


def has_word_between(points: str) -> bool:
    """Whether two points have a word between them that may not mean "and", as in `(1, 2) not (3, 4)`."""
    joiners = {*notes.words(notes.AND_WORDS), *notes.words(notes.OR_WORDS)}
    return any(word.lower() not in joiners for word in re.findall(r"[])}][ ,;]*([^\W\d]+) [\[({]", points))


def cut_points(text: str, length: int) -> list[str]:
    """The text of each point, if each is in brackets or has `length` named coordinates. Else nothing."""
    if length and (named := _named_coordinates(text)):
        pieces = [f"{name} = {value}" for name, value in named]
        return [", ".join(pieces[at : at + length]) for at in range(0, len(pieces), length)]
    text = re.sub(r"^[{\[](.*)[}\]]$", r"\1", _SET_NAME.sub("", _AXES_FIRST.sub("", text)))
    pieces = re.split(rf"(?<=\)) ?(?:{_separator()})? ?(?={_NAME}\()", text)
    return pieces if all(_inside_brackets(each) is not None for each in pieces) else []


def _separator() -> str:
    joiners = "|".join(
        re.escape(word) for each in (notes.AND_WORDS, notes.OR_WORDS) for word in notes.words(each)
    )
    return rf"[,;]? ?\b(?:{joiners}) |[,;&]"


def _named_coordinates(text: str) -> list[tuple[str, str]]:
    """Each axis with its value, in the order typed. Nothing unless the whole text is such pairs."""
    found = [
        _NAMED.fullmatch(each.strip()) for each in re.split(rf"(?:{_separator()}| ) ?(?=[xyz] ?=)", text)
    ]
    return [(each[1], each[2]) for each in found if each] if all(found) else []


def _inside_brackets(text: str) -> str | None:
    """What one pair of brackets holds, if the text is only those and perhaps a name before them."""
    found = re.fullmatch(rf"{_NAME}\((.*)\)", text)
    depth = 0
    for sign in found[1] if found else "":
        depth += (sign == "(") - (sign == ")")
        if depth < 0:
            return None
    return found[1] if found and not depth else None
