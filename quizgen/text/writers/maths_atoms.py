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
_DIFFERENTIALS = ("d", "∂", "Δ", "δ")
_FUNCTION_LETTERS = tuple("fghEPV")
# The top, middle and bottom of a bracket that is several lines high.
_TALL = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎨⎩", "}": "⎫⎬⎭", "|": "│││"}


@dataclass(frozen=True)
class Atom:
    """A piece of a row, already as text. Its role decides the spaces and brackets around it."""

    role: Role
    text: str
    has_script: bool = False
    is_open_ended: bool = False  # as 2^k is: what follows could be taken for more of it
    is_sum: bool = False  # a group such as (n + 1), before which a letter is a factor and no function
    is_between_words: bool = False  # a space in text, and not one between factors

    @property
    def is_tall(self) -> bool:
        return "\n" in self.text


def side_by_side(texts: Iterable[str]) -> str:
    """The texts as one, level at their middle lines."""
    blocks = [text.split("\n") for text in texts]
    height = max(map(len, blocks), default=1)
    lines = [""] * height
    for block in blocks:
        above, width = (height - 1) // 2 - (len(block) - 1) // 2, width_of("\n".join(block))
        column = [""] * above + block + [""] * (height - above - len(block))
        lines = [line + padded(more, width) for line, more in zip(lines, column, strict=True)]
    return "\n".join(lines)


def with_marks_joined(atoms: list[Atom]) -> list[Atom]:
    """The row with what MathML splits joined again: 1,000, the dots of an ellipsis, the halves of >=."""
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
    return [_number_or_punctuation(atom) if atom.role == "number" else atom for atom in joined]


def _number_or_punctuation(number: Atom) -> Atom:
    """The atom, with another role if it is only a comma or some dots."""
    if number.text in (",", "."):
        return replace(number, role="comma")
    return replace(number, role="word") if number.text.startswith("...") else number


def with_brackets_grouped(atoms: Iterable[Atom], *, unicode: bool) -> list[Atom]:
    """The row with each pair of brackets, and all between them, as one atom."""
    levels: list[list[Atom]] = [[]]
    for atom in atoms:
        if atom.role == "open":
            levels.append([atom])
        elif atom.role == "close" and len(levels) > 1:
            opening, *inside = levels.pop()
            levels[-1].append(_group(opening, _with_bars_grouped(inside, unicode), atom, unicode))
        else:
            levels[-1].append(atom)
    return _with_unary_signs(_with_bars_grouped([atom for level in levels for atom in level], unicode))


def _with_unary_signs(atoms: list[Atom]) -> list[Atom]:
    """The row, in which each plus or minus with nothing before it has the role "sign"."""
    marked, before = [], None
    for atom in atoms:
        is_unary = atom.role == "operator" and atom.text in _ADDING and before not in _ENDS
        marked.append(replace(atom, role="sign") if is_unary else atom)
        before = before if atom.role == "space" else atom.role
    return marked


def _with_bars_grouped(atoms: list[Atom], unicode: bool) -> list[Atom]:
    """The row with each absolute value as one atom. A bar closes one only if it follows a factor."""
    done: list[Atom] = []
    opened: list[int] = []
    for atom in atoms:
        if atom.role == "bar" and opened and done[-1].role in (*_FACTORS, "postfix"):
            start = opened.pop()
            done[start:] = [_group(done[start], done[start + 1 :], atom, unicode)]
        else:
            if atom.role == "bar":
                opened.append(len(done))
            done.append(atom)
    return done


def _group(opening: Atom, inside: list[Atom], closing: Atom, unicode: bool) -> Atom:
    """The brackets and what they hold, as one atom. Either bracket may have no text."""
    body, left, right = row_text(_with_unary_signs(inside)), opening.text, closing.text
    if not (left or right):
        return Atom("fraction", body)  # nothing shows where it ends, so it needs a fraction's care
    if (height := body.count("\n") + 1) > 1:
        left = left and side_by_side([_tall_bracket(left, height, unicode), " "])
        right = right and side_by_side([" ", _tall_bracket(right, height, unicode)])
    is_sum = not has_comma(inside) and any(atom.text in _ADDING for atom in inside)
    return replace(closing, role="group", text=side_by_side([left, body, right]), is_sum=is_sum)


def _tall_bracket(bracket: str, height: int, unicode: bool) -> str:
    sign, script = bracket[0], bracket[1:]
    if sign not in "()[]{}|‖":
        return bracket
    top, middle, bottom = list(_TALL[sign] if unicode and sign in _TALL else sign * 3)
    filler = "⎪" if middle in "⎨⎬" else middle
    between = [middle if at == (height - 1) // 2 else filler for at in range(1, height - 1)]
    return "\n".join([top + script, *between, bottom])


def without_outer_spaces(atoms: Sequence[Atom]) -> list[Atom]:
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


def is_derivative(top: Sequence[Atom], bottom: Sequence[Atom]) -> bool:
    """Whether the fraction is such as dy/dx, d²y/dx² or ∂²f/∂x∂y, which needs no brackets."""
    below = [atom for atom in bottom if atom.role != "space"]
    signs = {atom.text for atom in below[::2]}
    if len(below) % 2 or len(signs) != 1 or any(atom.role != "letter" for atom in below[1::2]):
        return False
    [sign] = signs
    return sign in _DIFFERENTIALS and is_product(top) and row_text(top).startswith(sign)


def is_single(atoms: Sequence[Atom]) -> bool:
    """Whether it is one number, name or group with no script, and can stand after √ or ^."""
    if len(atoms) != 1 or atoms[0].role in ("fraction", "root") or atoms[0].has_script:
        return False
    return atoms[0].role == "group" or not (" " in atoms[0].text or "," in atoms[0].text)


def has_comma(atoms: Sequence[Atom]) -> bool:
    return any(atom.role == "comma" for atom in atoms)


def _is_phrase(atom: Atom) -> bool:
    return atom.role == "word" and not atom.text.strip().isalnum() and not atom.has_script


def row_text(atoms: Sequence[Atom], *, tight: bool = False) -> str:
    """The row as text. `tight` leaves out the spaces around signs, as in an exponent."""
    row = without_outer_spaces(atoms)
    row = [bracketed(atom.text) if _needs_brackets(row, at) else atom for at, atom in enumerate(row)]
    pieces: list[str] = []
    before, spaces = None, 0
    for atom in row:
        if atom.role == "space":
            spaces = max(spaces, len(atom.text))
        elif atom.role == "apply":
            before = atom
        else:
            if before:
                pieces.append(" " * max(spaces, 1 if _is_spaced(before, atom, tight) else 0))
            pieces.append(atom.text)
            before, spaces = atom, 0
    return side_by_side(pieces) if any(atom.is_tall for atom in row) else "".join(pieces)


def bracketed(text: str) -> Atom:
    return Atom("group", side_by_side(["(", text, ")"]))


def _neighbour(atoms: Iterable[Atom]) -> Atom | None:
    """The first atom that is no space, or None if a wide space or one between words comes first."""
    for atom in atoms:
        if atom.role != "space":
            return atom
        if atom.is_between_words or len(atom.text) > 1:
            break
    return None


def _needs_brackets(row: Sequence[Atom], at: int) -> bool:
    """Whether the atom at this place would be misread beside its neighbours, as 1/2 is in 1/2a."""
    atom = row[at]
    if atom.role not in ("fraction", "root") and not atom.is_open_ended:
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
    """Whether a space goes between these neighbours."""
    roles = (left.role, right.role)
    if left.role == "apply":
        return right.role not in ("group", "open", "postfix") or left.is_open_ended
    if right.role in ("comma", "postfix", "close") or left.role in ("open", "sign"):
        return left.role == "sign" and left.text[-1:].isalpha()
    spaced = [atom for atom in (left, right) if atom.role in ("operator", "times")]
    if spaced:
        return not tight or any(atom.text[:1].isalpha() for atom in spaced)
    if left.role in ("comma", "large") or left.is_tall or right.is_tall:
        return not tight or left.role == "large"
    if left.role not in _ENDS or right.role not in _STARTS or "bar" in roles:
        return False
    if right.role in ("group", "open"):
        return left.is_open_ended and "^" in left.text
    return left.is_open_ended or "word" in roles or right.role in ("number", "fraction", "large", "sign")
