"""LaTeX to text for a terminal, by way of MathML.

Fractions, powers and roots go on one line, with the brackets that they then need. Only the rows of
a displayed table take several.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest
from xml.etree.ElementTree import Element

from quizgen.text.maths import tree
from quizgen.text.writers import maths_atoms as rows
from quizgen.text.writers.console import GLUE, is_unicode, padded, printable, width_of, wrapped
from quizgen.text.writers.maths_atoms import Atom, Role, is_factor, is_product, is_single, row_text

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
_ROOT_SIGNS = {"2": "√", "3": "∛", "4": "∜"}
_NO_FENCE = "\u2063"
_APPLY_FUNCTION = "\u2061"
_INVISIBLE = "\u2062\u2063\u2064"
_THIN_SPACE = "0.1667em"
_WORD_SPACE = Atom("space", " ", is_between_words=True)


@lru_cache(maxsize=4096)
def inline_math(latex: str, encoding: str = "utf-8") -> str:
    """The formula on one line, in characters that `encoding` has."""
    return _Converter(encoding).text(_parse(latex))


@lru_cache(maxsize=4096)
def lasting_math(latex: str) -> str:
    """As `inline_math`, in a spelling that never changes, since exams store it in their keys."""
    return _Converter("utf-8", is_lasting=True).text(_parse(latex))


def display_math(latex: str, width: int, encoding: str = "utf-8") -> list[str]:
    """The formula as lines of at most `width` columns. What is too wide to keep its shape is wrapped."""
    root = _parse(latex)
    text = _Converter(encoding, stacks_rows=True).text(root)
    if width_of(text) <= width:
        return [line.rstrip() for line in text.split("\n")]
    equations = tree.rows_of(root[0]) if len(root) == 1 and tree.is_lines(root[0]) else [[root]]
    text = "\n".join(glued_after_signs(_Converter(encoding).text(equation)) for equation in equations)
    return wrapped(text, width, hang=4) if equations else []


def glued_after_signs(text: str) -> str:
    """The text with glue for the space after each lone sign, so that a line breaks before a sign."""
    return re.sub(r"(?<= [^\w\s]) |(?<=^[^\w\s]) ", GLUE, text)


def _parse(latex: str) -> Element:
    """The MathML in display style, where its spacing says most. The comma of 2,500 gets no space."""
    return tree.math_tree(re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "{,}", latex), display=True)


@dataclass(frozen=True)
class _Converter:
    """Turns MathML elements into atoms, and so into text."""

    encoding: str
    stacks_rows: bool = False  # whether a table's rows go one under another
    is_lasting: bool = False  # whether it keeps `f:A` and `dy/(dx)`, as stored keys have them

    @property
    def one_line(self) -> "_Converter":
        return replace(self, stacks_rows=False)

    def text(self, elements: Iterable[Element]) -> str:
        return row_text(self._row(elements))

    def _row(self, elements: Iterable[Element]) -> list[Atom]:
        """The elements' atoms, with each number and each bracketed group as one."""
        atoms = rows.with_marks_joined(self._ungrouped(list(elements)))
        return rows.without_outer_spaces(rows.with_brackets_grouped(atoms, unicode=is_unicode(self.encoding)))

    def _argument(self, element: Element) -> list[Atom]:
        """The row of a numerator, a script or the like, which never takes several lines."""
        return self.one_line._row([element])

    def _ungrouped(self, elements: list[Element]) -> list[Atom]:
        atoms: list[Atom] = []
        for element, following in zip_longest(elements, elements[1:]):
            # MathML marks a function before a tall bracket only with a thin space.
            is_call = following is not None and next(following.itertext(), "") == "("
            if is_call and element.get("width") == _THIN_SPACE and atoms and atoms[-1].role == "word":
                atoms.append(Atom("apply", ""))
            else:
                atoms += self._atoms(element)
        return atoms

    def _atoms(self, element: Element) -> list[Atom]:
        match element.tag:
            case "mi" | "mn" | "mo":
                return self._symbol(element)
            case "mtext":
                return self._words("".join(element.itertext()))
            case "mspace" | "mphantom":
                width = tree.ems(element.get("width")) if element.tag == "mspace" else 0.5
                return [Atom("space", " " if width < 0.9 else "   ")] if width > 0 else []
            case "mfrac":
                return [self._fraction(element)]
            case "msqrt":
                return [self._root(self.one_line._row(element), [Atom("number", "2")])]
            case "mroot":
                return [self._root(self._argument(element[0]), self._argument(element[1]))]
            case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
                return [self._accented(element)] if tree.is_accent(element) else self._scripted(element)
            case "mmultiscripts":
                before, after = (map(self._argument, side) for side in tree.scripts_around(element))
                base = self._argument(element[0])
                return self._with_scripts([], *before) + self._with_scripts(base, *after)
            case "menclose":
                text = self.one_line.text(element)
                return [Atom("group", f"[{text}]" if element.get("notation") == "box" else f"cancel({text})")]
            case "mtable":
                return [self._table(element)]
        if len(element) > 2 and _is_fence(element[0]) and _is_fence(element[-1]):
            return self._fenced(element)
        return self._ungrouped(list(element))

    def _fenced(self, row: Element) -> list[Atom]:
        r"""The atoms of `\left … \right`, which is also how binomials and `cases` arrive."""
        first, *inside, last = row
        opening, closing = (self._printable((end.text or "").replace(_NO_FENCE, "")) for end in (first, last))
        if len(inside) == 1 and inside[0].get("linethickness") == "0" and opening == "(":
            return [Atom("word", "C", has_script=True), Atom("apply", ""), self._fraction(inside[0])]
        if len(inside) == 1 and inside[0].tag == "mtable" and (opening, closing) == ("{", ""):
            cases = self._table(inside[0], is_cases=True)
            return [Atom("open", "{"), cases, Atom("close", "" if self.stacks_rows else "}")]
        if not opening and closing == "|":  # a value at a point, or between limits
            opening, closing = "[", "]"
        if bool(opening) != bool(closing) and inside[0].tag != "mtable":  # its partner is on another line
            return self._ungrouped(list(row))
        return [Atom("open", opening), *self._row(inside), Atom("close", closing)]

    def _printable(self, text: str) -> str:
        """The text as the terminal can show it. Few fonts have bold or script letters, so they go plain."""
        letters = (unicodedata.normalize("NFKC", each) if each > "\uffff" else each for each in text)
        without_selectors = re.sub("[\ufe00-\ufe0f]", "", "".join(letters))
        return printable(without_selectors.replace("⋅", "·"), self.encoding)

    def _symbol(self, element: Element) -> list[Atom]:
        """The atom of a number, a name or a sign; none if it is invisible."""
        sign = element.text or ""
        if sign == _APPLY_FUNCTION:
            return [Atom("apply", "")]
        if not sign.strip(_INVISIBLE):
            return []
        text, role = self._printable(sign), _ROLES.get(sign)
        if element.tag == "mn" or sign == "." or (sign == "," and element.get("rspace") == "0"):  # 1{,}000
            role = "number"
        elif sign == ":" and element.tag == "mi" and not self.is_lasting:  # \colon
            role = "comma"
        elif sign == "÷":
            text = f" {text} "
        elif element.get("stretchy") == "true" and role == "bar":  # \middle|
            role = "operator"
        elif role == "letter" or (role is None and element.tag == "mi"):
            role = "word" if len(text) > 1 or sign in "…⋯" else "letter"
        return [Atom(role or "operator", text)]

    def _words(self, text: str) -> list[Atom]:
        r"""One atom for the words of `\text{…}`, and one for a space at either end."""
        text = self._printable(re.sub(r"\s+", " ", text))
        words = text.strip()
        if not words:
            return [_WORD_SPACE] if text else []
        role: Role = "comma" if text[0] in ",;.:" else "word"
        before = [_WORD_SPACE] if text.startswith(" ") else []
        after = [_WORD_SPACE] if text.endswith(" ") else []
        return [*before, Atom("number" if words.isdigit() else role, words), *after]

    def _fraction(self, element: Element) -> Atom:
        """`a/b`, or `(a, b)` if no line is drawn, as in a binomial."""
        top, bottom = map(self._argument, element)
        if element.get("linethickness") == "0":
            return Atom("group", f"({row_text(top)}, {row_text(bottom)})")
        if rows.is_derivative(top, bottom) and not self.is_lasting:
            return Atom("fraction", f"{row_text(top)}/{row_text(bottom)}")
        numerator, denominator = _bracketed_unless(is_product, top), _bracketed_unless(is_factor, bottom)
        return Atom("fraction", f"{numerator}/{denominator}")

    def _root(self, inside: list[Atom], index: list[Atom]) -> Atom:
        """`√x` or `√(x + 1)` where there is such a sign, and otherwise `sqrt(x)` or `x^(1/n)`."""
        sign = _ROOT_SIGNS.get(row_text(index))
        if sign and is_unicode(self.encoding):
            if is_single(inside):
                return Atom("root", sign + row_text(inside))
            return Atom("word", f"{sign}({row_text(inside)})", has_script=True)
        if sign == "√":
            return Atom("word", f"sqrt({row_text(inside)})", has_script=True)
        power = f"{_bracketed_unless(is_single, inside)}^(1/{_bracketed_unless(is_factor, index)})"
        return Atom("letter", power, has_script=True, is_open_ended=True)

    def _scripted(self, element: Element) -> list[Atom]:
        """A base with what is below and above it: `∑(i=1 to n)`, `→[bet]`, `(a + b) [sum]` or `x_i^2`."""
        base = self._row(element[:1])
        below = [] if element.tag in ("msup", "mover") else self._argument(element[1])
        above = [] if element.tag in ("msub", "munder") else self._argument(element[-1])
        if len(base) != 1:
            return self._with_scripts(base, below, above)
        [atom] = base
        if atom.role == "large":
            limits = " to ".join(row_text(limit, tight=True) for limit in (below, above) if limit)
            return [Atom("large", f"{atom.text}({limits})" if below else f"{atom.text}(to {limits})")]
        notes = "".join(f"[{row_text(note)}]" for note in (above, below) if note)
        if len(element[0]) == 2 and element[0][1].text in _BRACES:
            return [replace(atom, text=f"{atom.text} {notes}")]
        if atom.role == "operator" and element.tag in ("mover", "munder", "munderover"):
            return [replace(atom, text=atom.text + notes)]
        return self._with_scripts(base, below, above)

    def _with_scripts(
        self, base: list[Atom], below: Sequence[Atom] = (), above: Sequence[Atom] = ()
    ) -> list[Atom]:
        """The base as one atom, with its primes, subscript and superscript at the end of its first line."""
        if not (below or above):
            return base
        primes = ""
        if above and re.fullmatch("[′″‴']+", above[0].text):
            primes, above = above[0].text, above[1:]
        scripts = self._scripts(below, above)
        atom = _as_base(base)
        first, *rest = atom.text.split("\n")
        text = "\n".join([first + primes + scripts, *rest])
        return [replace(atom, text=text, has_script=True, is_open_ended="_" in scripts or "^" in scripts)]

    def _scripts(self, below: Sequence[Atom], above: Sequence[Atom]) -> str:
        """`₁²` where there are such small characters, and otherwise `_i^(n+1)`."""
        unicode = is_unicode(self.encoding)
        low, high = row_text(below, tight=True), row_text(above, tight=True)
        if unicode and re.fullmatch("[0-9]+", low):
            low = low.translate(_LOWERED)
        elif low:
            low = "_" + _script_text(below)
        if list(above) == [Atom("operator", self._printable("∘"))]:
            high = "°" if unicode else " deg"
        elif unicode and re.fullmatch("[+−]?[0-9]+|[+−]", high) and not low.startswith("_"):
            high = high.translate(_RAISED)
        elif high:
            high = "^" + _script_text(above)
        return low + high

    def _accented(self, element: Element) -> Atom:
        """A letter with its accent on it, or else the accent's name, as in `hat(xy)`."""
        base, mark = self._argument(element[0]), element[1].text or ""
        if mark in _BRACES:
            return Atom("group", _bracketed_unless(is_factor, base))
        text = row_text(base)
        name = "underline" if element.tag == "munder" else _ACCENTS.get(mark, "accent")
        if is_unicode(self.encoding) and len(text) == 1 and name in _COMBINING:
            return Atom("letter", text + _COMBINING[name])
        return Atom("word", f"{name}({text})")

    def _table(self, table: Element, *, is_cases: bool = False) -> Atom:
        """A grid if rows are stacked. On one line, `a, b; c, d` for a matrix and `x = 1; y = 2` for lines."""
        cells, convert = tree.rows_of(table), self.one_line
        if self.stacks_rows and cells:
            texts = [[convert.text(cell) for cell in row] for row in cells]
            return Atom("word", self._printable("\n".join(_grid(table, texts))))
        if tree.is_lines(table):
            equations = (convert.text(row[at : at + 2]) for row in cells for at in range(0, len(row), 2))
            # A line that begins with a relation carries on from the one before.
            return Atom("word", re.sub(r"; (?=[=≈<>≤≥] )", " ", "; ".join(equations)))

        def cell_text(cell: Element) -> str:
            atoms = convert._row(cell)
            return f"({row_text(atoms)})" if rows.has_comma(atoms) and not is_cases else row_text(atoms)

        return Atom("word", "; ".join(", ".join(map(cell_text, row)) for row in cells))


def _grid(table: Element, texts: list[list[str]]) -> list[str]:
    """The lines of a table whose cells have these texts, with the rules that an array asks for."""
    widths = [max(map(width_of, column)) for column in zip_longest(*texts, fillvalue="")]
    gap_in_pair, gap_after_pair = (" ", "    ") if tree.is_lines(table) else ("   ", "   ")
    lines = []
    for cells, row in zip(tree.rows_of(table), texts, strict=True):
        styles, line = [tree.style_of(cell) for cell in cells], ""
        for column, (style, text) in enumerate(zip(styles, row, strict=True)):
            if column and ("border-left" in style or "border-right" in styles[column - 1]):
                line += " │ "
            elif column:
                line += gap_in_pair if column % 2 else gap_after_pair
            line += padded(text, widths[column], style.get("text-align", "center"))
        rule = re.sub("[^│]", "─", line).replace("│", "┼")
        above = [rule] if any("border-top" in style for style in styles) else []
        below = [rule] if any("border-bottom" in style for style in styles) else []
        lines += [*above, line, *below]
    return lines


def _is_fence(element: Element) -> bool:
    is_bracket = element.text == _NO_FENCE or _ROLES.get(element.text or "") in ("open", "close", "bar")
    return is_bracket and tree.can_stretch(element)


def _as_base(atoms: list[Atom]) -> Atom:
    """The row as one atom that can take a script: in brackets, unless it is one thing or a name."""
    if len(atoms) == 1 and atoms[0].role not in ("fraction", "root") and not atoms[0].has_script:
        return atoms[0]
    if len(atoms) != 1 and all(atom.role in ("word", "apply", "space") for atom in atoms):
        return Atom("word", row_text(atoms))
    return rows.bracketed(row_text(atoms))


def _script_text(script: Sequence[Atom]) -> str:
    """What follows `_` or `^`: the script, in brackets unless it is one number or name."""
    text = row_text(script, tight=True)
    return text if is_single(script) and script[0].role != "group" else f"({text})"


def _bracketed_unless(is_safe: Callable[[list[Atom]], bool], atoms: list[Atom]) -> str:
    """The row's text, in brackets unless it passes the test."""
    return row_text(atoms) if is_safe(atoms) else f"({row_text(atoms)})"
