"""LaTeX to text for a terminal, by way of MathML.

Fractions, powers and roots go on one line, with the brackets that they then need. Only the rows of
a displayed table take several.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from quizgen.text.maths.atoms import (
    Atom,
    Role,
    beside,
    grouped,
    is_factor,
    is_product,
    trimmed,
    with_marks_joined,
    written,
)
from quizgen.text.maths.tree import ems, is_lines, math_tree, rows_of, style_of
from quizgen.text.writers.console import GLUE, is_unicode, padded, printable, width_of, wrapped

_SIGNS: dict[Role, str] = {
    "open": "([{⟨⌊⌈⟦⟮",
    "close": ")]}⟩⌋⌉⟧⟯",
    "bar": "|‖",
    "postfix": "!%′″‴°",
    "sign": "¬∀∃$#∇",
    "large": "∑∏∐∫∬∭∮⋀⋁⋂⋃⨀⨁⨂⨄⨆",
    "slash": "/÷",
    "times": "⋅·×∗*",
    "comma": ",;",
    "letter": "…⋯⋮⋱∞∂∅",
}
_ROLES = {sign: role for role, signs in _SIGNS.items() for sign in signs}
_RAISED = str.maketrans("0123456789+−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_ACCENTS = {
    **{"¯": "bar", "\u0332": "bar", "ˆ": "hat", "\u0302": "hat", "˜": "tilde", "\u0303": "tilde"},
    **{"˙": "dot", "¨": "ddot", "\u20d7": "vec", "→": "vec", "ˇ": "check", "˘": "breve"},
}
_COMBINING = {"bar": "\u0304", "hat": "\u0302", "tilde": "\u0303", "dot": "\u0307", "ddot": "\u0308"}
_BRACES = frozenset("⏞⏟⎴⎵⏜⏝")
_NO_FENCE = "\u2063"


def inline_math(latex: str, encoding: str = "utf-8") -> str:
    return _Reader(encoding).text(_tree(latex))


def display_math(latex: str, width: int, encoding: str = "utf-8") -> list[str]:
    """Lines of at most `width` columns. What is too wide to keep its shape is wrapped."""
    root, flat = _tree(latex), _Reader(encoding)
    text = _Reader(encoding, stacks=True).text(root)
    if width_of(text) <= width:
        return [line.rstrip() for line in text.split("\n")]
    rows = rows_of(root[0]) if len(root) == 1 and is_lines(root[0]) else [[root]]
    return [line for row in rows for line in wrapped(breakable(flat.text(row)), width, hang=4)]


def _tree(latex: str) -> Element:
    """Always in display style, where MathML's spacing says most. A typed 2,500 stays as it was typed."""
    return math_tree(re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "{,}", latex), display=True)


def breakable(text: str) -> str:
    """Long maths, glued so that it breaks before a sign and not after."""
    return re.sub(r"(?<= [^\w\s]) |(?<=^[^\w\s]) ", GLUE, text)


@dataclass(frozen=True)
class _Reader:
    encoding: str
    stacks: bool = False  # whether a table's rows go one under another

    @property
    def unicode(self) -> bool:
        return is_unicode(self.encoding)

    def text(self, elements: Iterable[Element]) -> str:
        return written(self._row(elements))

    def _row(self, elements: Iterable[Element]) -> list[Atom]:
        atoms = with_marks_joined(self._all_atoms(list(elements)))
        return trimmed(grouped(atoms, unicode=self.unicode))

    def _all_atoms(self, elements: list[Element]) -> list[Atom]:
        atoms: list[Atom] = []
        for element, following in zip(elements, [*elements[1:], None], strict=False):
            # The thin space between a function and a tall bracket.
            is_call = following is not None and next(following.itertext(), "") == "("
            if is_call and element.get("width") == "0.1667em" and atoms and atoms[-1].role == "word":
                atoms.append(Atom("apply", ""))
            else:
                atoms += self._atoms(element)
        return atoms

    def _part(self, element: Element) -> list[Atom]:
        return _Reader(self.encoding)._row([element])

    def _atoms(self, element: Element) -> list[Atom]:
        match element.tag:
            case "mi" | "mn" | "mo":
                return self._token(element)
            case "mtext":
                return self._words("".join(element.itertext()))
            case "mspace" | "mphantom":
                width = ems(element.get("width")) if element.tag == "mspace" else 0.5
                return [Atom("space", " " * (1 if width < 0.9 else 3))] if width > 0 else []
            case "mfrac":
                return [self._fraction(element)]
            case "msqrt" | "mroot":
                return [self._root(element)]
            case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover" | "mmultiscripts":
                return self._scripted(element)
            case "menclose":
                opening = "[" if element.get("notation") == "box" else "cancel("
                return [Atom("group", opening + _Reader(self.encoding).text(element) + "])"[opening != "["])]
            case "mtable":
                return [self._table(element)]
        return self._sequence(element)

    def _sequence(self, row: Element) -> list[Atom]:
        is_fenced = len(row) > 2 and all(_is_fence(end) for end in (row[0], row[-1]))
        if not is_fenced:
            return self._all_atoms(list(row))
        opening, closing = (self._spelt((end.text or "").replace(_NO_FENCE, "")) for end in (row[0], row[-1]))
        if len(row) == 3 and row[1].get("linethickness") == "0" and opening == "(":
            return [Atom("word", "C", has_script=True), Atom("apply", ""), self._fraction(row[1])]
        if len(row) == 3 and row[1].tag == "mtable" and (opening, closing) == ("{", ""):
            return [
                Atom("open", "{"),
                self._table(row[1], is_cases=True),
                Atom("close", "}" * (not self.stacks)),
            ]
        if not opening and closing == "|":  # a value at a point, or between limits
            opening, closing = "[", "]"
        if bool(opening) != bool(closing) and row[1].tag != "mtable":  # its partner is on another line
            return self._all_atoms(list(row))
        return [Atom("open", opening), *self._row(row[1:-1]), Atom("close", closing)]

    def _spelt(self, text: str) -> str:
        """Few terminal fonts have the bold and script alphabets, so their letters become plain."""
        letters = (unicodedata.normalize("NFKC", each) if each > "\uffff" else each for each in text)
        return printable(re.sub("[\ufe00-\ufe0f]", "", "".join(letters)).replace("⋅", "·"), self.encoding)

    def _token(self, element: Element) -> list[Atom]:
        sign = element.text or ""
        if sign == "\u2061":
            return [Atom("apply", "")]
        if not sign.strip("\u2062\u2063\u2064"):
            return []
        text, role = self._spelt(sign), _ROLES.get(sign)
        if element.tag == "mn" or sign == "." or (sign == "," and element.get("rspace") == "0"):  # 1{,}000
            role = "number"
        elif sign == "÷":
            text = f" {text} "
        elif element.get("stretchy") == "true" and role == "bar":  # \middle|
            role = "operator"
        elif role == "letter" or (role is None and element.tag == "mi"):
            role = "word" if len(text) > 1 or sign in "…⋯" else "letter"
        return [Atom(role or "operator", text)]

    def _words(self, text: str) -> list[Atom]:
        text = self._spelt(re.sub(r"\s+", " ", text))
        space = [Atom("space", " ", parts_words=True)]
        if not text.strip():
            return space * bool(text)
        role: Role = "number" if text.strip().isdigit() else "comma" if text[0] in ",;.:" else "word"
        return [*space * text.startswith(" "), Atom(role, text.strip()), *space * text.endswith(" ")]

    def _fraction(self, element: Element) -> Atom:
        top, bottom = map(self._part, element)
        if element.get("linethickness") == "0":
            return Atom("group", f"({written(top)}, {written(bottom)})")
        return Atom("fraction", f"{_enclosed(top, is_product(top))}/{_enclosed(bottom, is_factor(bottom))}")

    def _root(self, element: Element) -> Atom:
        is_square = element.tag == "msqrt"
        inside = _Reader(self.encoding)._row(element if is_square else element[:1])
        index = [Atom("number", "2")] if is_square else self._part(element[1])
        sign = {"2": "√", "3": "∛", "4": "∜"}.get(written(index))
        if sign and self.unicode:
            is_bare = _is_single(inside)
            return Atom("root" if is_bare else "word", sign + _enclosed(inside, is_bare), not is_bare)
        if sign == "√":
            return Atom("word", f"sqrt({written(inside)})", has_script=True)
        power = f"^(1/{_enclosed(index, is_factor(index))})"
        return Atom("letter", _enclosed(inside, _is_single(inside)) + power, has_script=True, trails=True)

    def _scripted(self, element: Element) -> list[Atom]:
        if "true" in (element.get("accent"), element.get("accentunder")):
            return [self._accented(element)]
        if element.tag == "mmultiscripts":
            return self._multiscripts(element)
        scripts = [self._part(script) for script in element[1:]]
        below = [] if element.tag in ("msup", "mover") else scripts[0]
        above = [] if element.tag in ("msub", "munder") else scripts[-1]
        base = self._row(element[:1])
        only = base[0] if len(base) == 1 else None
        if only and only.role == "large":
            limits = " to ".join(written(limit, tight=True) for limit in (below, above) if limit)
            return [Atom("large", f"{only.text}({'' if below else 'to '}{limits})")]
        is_braced = len(element[0]) == 2 and element[0][1].text in _BRACES
        if only and (is_braced or (only.role == "operator" and element.tag.startswith(("mover", "munder")))):
            notes = "".join(f"[{written(note)}]" for note in (above, below) if note)
            return [replace(only, text=only.text + " " * is_braced + notes)]
        return self._with_scripts(base, below, above)

    def _with_scripts(self, base: list[Atom], below: list[Atom], above: list[Atom]) -> list[Atom]:
        if not (below or above):
            return base
        primes = above[0].text if above and re.fullmatch("[′″‴']+", above[0].text) else ""
        above = above[1:] if primes else above
        low = self._script("_", below, r"\d+", _LOWERED)
        high = self._script("^", above, "" if low.startswith("_") else r"[+−]?\d+|[+−]", _RAISED)
        if above == [Atom("operator", self._spelt("∘"))]:
            high = "°" if self.unicode else " deg"
        is_name = all(atom.role in ("word", "apply", "space") for atom in base) and len(base) > 1
        if len(base) == 1 and base[0].role not in ("fraction", "root") and not base[0].has_script:
            atom = base[0]
        elif base and not is_name:
            atom = Atom("group", beside(["(", written(base), ")"]))
        else:
            atom = Atom("word", written(base))
        first, *rest = atom.text.split("\n")
        text = "\n".join([first + primes + low + high, *rest])
        return [replace(atom, text=text, has_script=True, trails=bool(re.search(r"[_^]", low + high)))]

    def _script(self, mark: str, script: list[Atom], small: str, table: dict[int, int]) -> str:
        text = written(script, tight=True)
        if not text or (self.unicode and re.fullmatch(small, text, re.ASCII)):
            return text.translate(table)
        return mark + (text if _is_single(script) and script[0].role != "group" else f"({text})")

    def _multiscripts(self, element: Element) -> list[Atom]:
        split = next((at for at, child in enumerate(element) if child.tag == "mprescripts"), len(element))
        after, before = (
            [*map(self._part, side), [], []] for side in (element[1:split], element[split + 1 :])
        )
        return self._with_scripts([], *before[:2]) + self._with_scripts(self._part(element[0]), *after[:2])

    def _accented(self, element: Element) -> Atom:
        base, mark = self._part(element[0]), element[1].text or ""
        text = written(base)
        if mark in _BRACES:
            return Atom("group", _enclosed(base, is_factor(base)))
        name = "underline" if element.tag == "munder" else _ACCENTS.get(mark, "accent")
        if self.unicode and len(text) == 1 and name in _COMBINING:
            return Atom("letter", text + _COMBINING[name])
        return Atom("word", f"{name}({text})")

    def _table(self, table: Element, *, is_cases: bool = False) -> Atom:
        rows, flat = rows_of(table), _Reader(self.encoding)
        if not self.stacks or not rows:
            if is_lines(table):
                pairs = (flat.text(row[at : at + 2]) for row in rows for at in range(0, len(row), 2))
                return Atom("word", re.sub(r"; (?=[=≈<>≤≥] )", " ", "; ".join(pairs)))
            cells = [[flat._row(cell) for cell in row] for row in rows]
            lines = (", ".join(_enclosed(c, is_cases or not _has_comma(c)) for c in row) for row in cells)
            return Atom("word", "; ".join(lines))
        return Atom("word", self._spelt("\n".join(_grid(table, [list(map(flat.text, row)) for row in rows]))))


def _grid(table: Element, texts: list[list[str]]) -> list[str]:
    """The cells in columns, with the lines that an array asks for."""
    widths = [max(width_of(row[at]) for row in texts if at < len(row)) for at in range(max(map(len, texts)))]
    is_aligned, lines = is_lines(table), []
    for cells, row in zip(rows_of(table), texts, strict=True):
        styles, line = [style_of(cell) for cell in cells], ""
        for at, (style, text) in enumerate(zip(styles, row, strict=True)):
            if at and ("border-left" in style or "border-right" in styles[at - 1]):
                line += " │ "
            elif at:
                line += (" " if at % 2 else "    ") if is_aligned else "   "
            line += padded(text, widths[at], style.get("text-align", "center"))
        rule = re.sub("[^│]", "─", line).replace("│", "┼")
        above, below = (any(f"border-{side}" in style for style in styles) for side in ("top", "bottom"))
        lines += [rule] * above + [line] + [rule] * below
    return lines


def _is_fence(element: Element) -> bool:
    is_fixed = element.get("stretchy") == "false" or "minsize" in element.attrib
    is_bracket = element.text == _NO_FENCE or _ROLES.get(element.text or "") in ("open", "close", "bar")
    return element.tag == "mo" and is_bracket and not is_fixed


def _is_single(atoms: list[Atom]) -> bool:
    return len(atoms) == 1 and atoms[0].role not in ("fraction", "root") and _is_unbroken(atoms[0])


def _is_unbroken(atom: Atom) -> bool:
    return not atom.has_script and (atom.role == "group" or not re.search("[ ,]", atom.text))


def _has_comma(atoms: list[Atom]) -> bool:
    return any(atom.role == "comma" for atom in atoms)


def _enclosed(atoms: list[Atom], is_safe: bool) -> str:
    return written(atoms) if is_safe else f"({written(atoms)})"
