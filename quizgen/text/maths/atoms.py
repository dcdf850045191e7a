"""A row of maths as text: its pieces, and the spaces and brackets that keep its meaning on one line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from quizgen.text.writers.console import padded, width_of

Role = Literal[
    "number", "letter", "word", "group", "root", "fraction",  # things that can be multiplied
    "open", "close", "bar", "postfix", "sign", "large", "apply",
    "slash", "times", "operator", "comma", "space",
]  # fmt: skip
_FACTORS = ("number", "letter", "word", "group", "root", "fraction")
_STARTS = (*_FACTORS, "open", "bar", "large", "sign")
_ENDS = (*_FACTORS, "close", "bar", "postfix")
_ADDING = ("+", "−", "-", "±", "∓", "+/-", "-/+")
_FUNCTION_LETTERS = tuple("fghEPV")
# The top, middle and bottom of a bracket that is several lines high.
_TALL = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎨⎩", "}": "⎫⎬⎭", "|": "│││"}


@dataclass(frozen=True)
class Atom:
    role: Role
    text: str
    has_script: bool = False
    trails: bool = False  # it ends as 2^k does, so that what follows could be taken for more of it
    is_sum: bool = False  # a group such as (n + 1), before which a letter is a factor and no function
    parts_words: bool = False  # a space in text, and not one between factors


def is_tall(atom: Atom) -> bool:
    return "\n" in atom.text


def beside(texts: Iterable[str]) -> str:
    """Side by side, level at their middle lines."""
    blocks = [text.split("\n") for text in texts]
    height = max(map(len, blocks), default=1)
    lines = [""] * height
    for block in blocks:
        above, width = (height - 1) // 2 - (len(block) - 1) // 2, width_of("\n".join(block))
        column = [""] * above + block + [""] * (height - above - len(block))
        lines = [line + padded(more, width) for line, more in zip(lines, column, strict=True)]
    return "\n".join(lines)


def with_marks_joined(atoms: list[Atom]) -> list[Atom]:
    """MathML parts what is read as one: the pieces of 1,000, the dots of an ellipsis, the halves of >=."""
    joined: list[Atom] = []
    for atom in atoms:
        last = joined[-1] if joined else Atom("space", "")
        is_number = last.role == atom.role == "number" and not last.has_script
        if is_number and (last.text[-1] in ",." or atom.text[0] in ",."):
            joined[-1] = replace(atom, text=last.text + atom.text)
        elif atom.role == "times" and joined[-2:] == [atom, atom]:
            joined[-2:] = [Atom("word", "...")]
        elif last.role == "operator" and last.text + atom.text in (">=", "<=", ":=", "==", "−>", "->"):
            joined[-1] = Atom("operator", last.text + atom.text)
        else:
            joined.append(atom)
    return [_as_punctuation(atom) if atom.role == "number" else atom for atom in joined]


def _as_punctuation(number: Atom) -> Atom:
    """A comma or some dots that turned out to be in no number."""
    if number.text in (",", "."):
        return replace(number, role="comma")
    return replace(number, role="word") if number.text.startswith("...") else number


def grouped(atoms: Iterable[Atom], *, unicode: bool) -> list[Atom]:
    """The row with each pair of brackets, and all between them, as one atom."""
    levels: list[list[Atom]] = [[]]
    for atom in atoms:
        if atom.role == "open":
            levels.append([atom])
        elif atom.role == "close" and len(levels) > 1:
            opening, *inside = levels.pop()
            levels[-1].append(_group(opening, _paired(inside, unicode), atom, unicode))
        else:
            levels[-1].append(atom)
    return _with_signs(_paired([atom for level in levels for atom in level], unicode))


def _with_signs(atoms: list[Atom]) -> list[Atom]:
    """A minus with nothing to subtract from belongs to what follows."""
    marked, before = [], None
    for atom in atoms:
        is_unary = atom.role == "operator" and atom.text in _ADDING and before not in _ENDS
        marked.append(replace(atom, role="sign") if is_unary else atom)
        before = before if atom.role == "space" else atom.role
    return marked


def _paired(atoms: list[Atom], unicode: bool) -> list[Atom]:
    """Two bars make an absolute value if the second follows a factor."""
    done: list[Atom] = []
    opened: list[int] = []
    for atom in atoms:
        if atom.role == "bar" and opened and done[-1].role in (*_FACTORS, "postfix"):
            start = opened.pop()
            done[start:] = [_group(done[start], done[start + 1 :], atom, unicode)]
        else:
            opened += [len(done)] * (atom.role == "bar")
            done.append(atom)
    return done


def _group(opening: Atom, inside: list[Atom], closing: Atom, unicode: bool) -> Atom:
    body, roles = written(_with_signs(inside)), {atom.role for atom in inside}
    sides = [opening.text, closing.text]
    if height := body.count("\n"):
        left, right = (_tall(side, height + 1, unicode) for side in sides)
        sides = [left and beside([left, " "]), right and beside([" ", right])]
    is_sum = "comma" not in roles and any(atom.text in _ADDING for atom in inside)
    if not (opening.text or closing.text):
        return Atom("fraction", body)  # nothing shows where it ends, so it needs a fraction's care
    return replace(closing, role="group", text=beside([sides[0], body, sides[1]]), is_sum=is_sum)


def _tall(bracket: str, height: int, unicode: bool) -> str:
    if not bracket:
        return ""
    sign, script = bracket[0], bracket[1:]
    if sign not in "()[]{}|‖":
        return bracket
    top, middle, bottom = list(_TALL[sign] if unicode and sign in _TALL else sign * 3)
    filler = "⎪" if middle in "⎨⎬" else middle
    between = [middle if at == (height - 1) // 2 else filler for at in range(1, height - 1)]
    return "\n".join([top + script, *between, bottom])


def trimmed(atoms: Sequence[Atom]) -> list[Atom]:
    solid = [at for at, atom in enumerate(atoms) if atom.role != "space"]
    return list(atoms[solid[0] : solid[-1] + 1]) if solid else []


def is_product(atoms: Sequence[Atom]) -> bool:
    """Whether it is factors side by side, as 2b(n + 1) is, and can stand before a slash."""
    return all(
        (atom.role in (*_FACTORS, "postfix") and atom.role != "fraction" and not _is_phrase(atom))
        or (atom.role == "sign" and at == 0)
        or (atom.role == "apply" and [each.role for each in atoms[at + 1 : at + 2]] == ["group"])
        for at, atom in enumerate(atoms)
    )


def is_factor(atoms: Sequence[Atom]) -> bool:
    """Whether it is one thing, as 12, x², n!, P(B) and (a + b) are, and can stand after a slash."""
    roles = [atom.role for atom in atoms if atom.role != "postfix"]
    is_call = roles == ["word", "apply", "group"] or (
        roles == ["letter", "group"]
        and atoms[0].text in _FUNCTION_LETTERS
        and not (atoms[-1].is_sum or atoms[-1].has_script)
    )
    return is_product(atoms) and (len(roles) == 1 or is_call)


def _is_phrase(atom: Atom) -> bool:
    return atom.role == "word" and not atom.text.strip().isalnum() and not atom.has_script


def written(atoms: Sequence[Atom], *, tight: bool = False) -> str:
    """The row as text. `tight` leaves out the spaces around signs, as in an exponent."""
    row = trimmed(atoms)
    row = [_bracketed(atom) if _needs_brackets(row, at) else atom for at, atom in enumerate(row)]
    pieces: list[str] = []
    before, asked = None, 0
    for atom in row:
        if atom.role == "space":
            asked = max(asked, len(atom.text))
        elif atom.role == "apply":
            before = atom
        else:
            pieces += [" " * max(asked, _is_spaced(before, atom, tight)) if before else "", atom.text]
            before, asked = atom, 0
    return beside(pieces) if any(map(is_tall, row)) else "".join(pieces)


def _bracketed(atom: Atom) -> Atom:
    return Atom("group", beside(["(", atom.text, ")"]))


def _neighbour(atoms: Iterable[Atom]) -> Atom | None:
    """The nearest atom, unless a space between words, or a wider one, parts them."""
    for atom in atoms:
        if atom.role != "space":
            return atom
        if atom.parts_words or len(atom.text) > 1:
            break
    return None


def _needs_brackets(row: Sequence[Atom], at: int) -> bool:
    atom = row[at]
    if atom.role not in ("fraction", "root") and not atom.trails:
        return False
    before, after = _neighbour(reversed(row[:at])), _neighbour(row[at + 1 :])
    left, right = before and before.role, after and after.role
    if atom.role != "fraction":
        return right == "postfix" or (atom.role == "root" and right in _FACTORS)
    is_numeric = atom.text.replace("/", "", 1).isdigit()
    is_mixed_number = before and left == "number" and is_numeric and not before.has_script  # 2 1/2
    if is_mixed_number and after and after.text == "%":
        return False
    if right in (*_FACTORS, "large", "postfix", "slash") or (right == "times" and not is_numeric):
        return True
    return not is_mixed_number and left in (*_FACTORS, "postfix", "slash", "apply")


def _is_spaced(left: Atom, right: Atom, tight: bool) -> bool:
    roles = (left.role, right.role)
    if left.role == "apply":
        return right.role not in ("group", "open", "postfix") or left.trails
    if right.role in ("comma", "postfix", "close") or left.role in ("open", "sign"):
        return left.role == "sign" and left.text[-1:].isalpha()
    spaced = [atom for atom in (left, right) if atom.role in ("operator", "times")]
    if spaced:
        return not tight or any(atom.text[:1].isalpha() for atom in spaced)
    if left.role in ("comma", "large") or is_tall(left) or is_tall(right):
        return not tight or left.role == "large"
    if left.role not in _ENDS or right.role not in _STARTS or "bar" in roles:
        return False
    if right.role in ("group", "open"):
        return left.trails and "^" in left.text
    return left.trails or "word" in roles or right.role in ("number", "fraction", "large", "sign")
