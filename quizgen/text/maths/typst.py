"""LaTeX to Typst's maths markup, by way of MathML.

Every leaf is written as an escaped character or a string literal, so an author's text never becomes
code. Pieces are joined with no white space, which Typst would print beside text.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from xml.etree.ElementTree import Element

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.text.maths import tree

_NOTHING = '""'
_INVISIBLE = frozenset("\u2061\u2062\u2063\u2064")
_FENCES = frozenset("()[]{}|‖⟨⟩⌊⌋⌈⌉⟦⟧⟮⟯/\\↑↓↕\u2063")
_LARGE = frozenset("∑∏∐∫∬∭⨌∮∯∰⋀⋁⋂⋃⨀⨁⨂⨄⨆")
_PRIMES = {"′": 1, "″": 2, "‴": 3, "⁗": 4}
_CLASS_BY_SPACE = {"0": "normal", "0.2222em": "binary", "0.2778em": "relation"}
_SPANS = {
    ("mover", "\u0332"): "overline",
    ("munder", "\u0332"): "underline",
    ("mover", "⏞"): "overbrace",
    ("munder", "⏟"): "underbrace",
    ("mover", "⎴"): "overbracket",
    ("munder", "⎵"): "underbracket",
    ("mover", "⏜"): "overparen",
    ("munder", "⏝"): "underparen",
}
_COMBINING = str.maketrans(
    "¯ˆ˜˙¨ˇ˘´`˚→←↔", "\u0304\u0302\u0303\u0307\u0308\u030c\u0306\u0301\u0300\u030a\u20d7\u20d6\u20e1"
)
_TEXT_STYLES = {"b": "bold", "i": "italic", "em": "italic", "code": "mono", "span": "sans", "a": "upright"}
_ENCLOSURES = {
    "box": "#box(stroke:.05em,inset:(x:.25em),outset:(y:.3em),$display({})$)",
    "updiagonalstrike": "cancel({})",
    "downdiagonalstrike": "cancel({},inverted:#true)",
    "updiagonalstrike downdiagonalstrike": "cancel({},cross:#true)",
}


@lru_cache(maxsize=4096)
def to_typst(latex: str, *, display: bool) -> str:
    """What goes between Typst's dollar signs. It needs nothing imported."""
    root = tree.math_tree(latex, display=display)
    try:
        if display and len(root) == 1 and tree.is_lines(root[0]):
            return "\\ ".join(_lines(root[0])) or _NOTHING
        return _join(root)
    except _UnknownMathMLError as need:
        cause = f"Cannot print the maths `{excerpt(latex)}`: it needs {need}, which quizgen does not lay out."
        raise QuizgenError(cause, "Write it with more usual commands.", kind="typeset") from None


class _UnknownMathMLError(Exception):
    """Names the MathML that has no translation."""


def _convert(element: Element) -> str:
    if element.tag not in _ELEMENTS:
        raise _UnknownMathMLError(f"the MathML element <{element.tag}>")
    markup = _ELEMENTS[element.tag](element)
    return _styled(element, markup) if element.attrib and markup else markup


def _argument(element: Element) -> str:
    return _convert(element) or _NOTHING


def _join(elements: Iterable[Element]) -> str:
    return "".join(map(_convert, elements)) or _NOTHING


def _styled(element: Element, markup: str) -> str:
    if element.tag != "mtable" and (size := _size(element)):
        markup = f"{size}({markup})"
    if "style" not in element.attrib:
        return markup
    style = tree.style_of(element)
    if re.fullmatch(r"#[0-9a-fA-F]{6}", colour := style.get("color", "")):
        markup = f'std.text(fill:#rgb("{colour}"),{markup})'
    return _space(style.get("padding-left")) + markup + _space(style.get("padding-right"))


def _size(element: Element) -> str | None:
    if script := {"1": "script", "2": "sscript"}.get(element.get("scriptlevel", "")):
        return script
    return {"true": "display", "false": "inline"}.get(element.get("displaystyle", ""))


def _space(length: str | None) -> str:
    return f"#h({width:.3f}em)" if (width := tree.ems(length)) else ""


def _string(text: str) -> str:
    """The text as a Typst string literal, on one line."""
    escaped = re.sub(r"[\t\n\x85\u2028\u2029]", " ", text).replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'


def _symbol(text: str) -> str:
    return f"\\u{{{ord(text):x}}}" if len(text) == 1 else _string(text)


def _identifier(element: Element) -> str:
    symbol = _symbol(element.text or "")
    if element.get("mathvariant") == "normal":
        return f"upright({symbol})"
    return symbol if (element.text or "").isalnum() else f'class("normal",{symbol})'


def _text(element: Element) -> str:
    pieces = [_string(element.text)] if element.text else []
    for child in element:
        if child.tag not in _TEXT_STYLES:
            raise _UnknownMathMLError(f"the text style <{child.tag}>")
        pieces.append(f"{_TEXT_STYLES[child.tag]}({_text(child) or _NOTHING})")
        pieces += [_string(child.tail)] if child.tail else []
    return "".join(pieces)


def _operator(element: Element) -> str:
    text = element.text or ""
    left, right = element.get("lspace"), element.get("rspace")
    if not text or text in _INVISIBLE:
        return _space(left) + _space(right)
    symbol = _symbol(text)
    if size := tree.ems(element.get("minsize")):
        symbol = f"stretch({symbol},size:#{size:.3f}em)"
    if text in _LARGE:
        return symbol
    if left == right and left in _CLASS_BY_SPACE:
        return f'class("{_CLASS_BY_SPACE[left]}",{symbol})'
    if text in ".·" or (text == "," and right == "0"):  # an ellipsis comes as three dots, each spaced
        return f'{_space(left)}class("normal",{symbol}){_space(right)}'
    return symbol


def _is_fence(element: Element) -> bool:
    return element.text in _FENCES and tree.can_stretch(element)


def _row(element: Element) -> str:
    if len(element) < 2 or not (_is_fence(element[0]) and _is_fence(element[-1])):
        return "".join(map(_convert, element))
    first, *middle, last = element
    inside = "".join(
        f"mid({_operator(child)})" if _is_fence(child) and child.get("stretchy") else _convert(child)
        for child in middle
    )
    return f"lr({_fence(first, 'opening')}{inside}{_fence(last, 'closing')})"


def _fence(element: Element, side: str) -> str:
    text = element.text or ""
    if text in _INVISIBLE:
        return _NOTHING
    return _symbol(text) if text in "({[⟨⌊⌈" and side == "opening" else f'class("{side}",{_symbol(text)})'


def _fraction(element: Element) -> str:
    top, bottom = map(_argument, element)
    if element.get("linethickness") == "0":
        return f"vec(delim:#none,{top},{bottom})"
    return f"frac({top},{bottom})"


def _attach(base: str, places: Iterable[str], scripts: Iterable[Element]) -> str:
    arguments = [f"{place}:{_argument(script)}" for place, script in zip(places, scripts, strict=True)]
    return f"attach({base},{','.join(arguments)})"


def _scripts(element: Element) -> str:
    base, *scripts = element
    places = {"msub": ["br"], "msup": ["tr"], "msubsup": ["br", "tr"]}[element.tag]
    if places[-1] == "tr" and (primes := _PRIMES.get(scripts[-1].text or "")):
        below = f",br:{_argument(scripts[0])}" if len(scripts) == 2 else ""
        return f"attach({_argument(base)},tr:primes(#{primes}){below})"
    return _attach(_argument(base), places, scripts)


def _limits(element: Element) -> str:
    base, *scripts = element
    mark = scripts[0].text or ""
    if tree.is_accent(element) and len(mark) == 1:
        return _accent(element.tag, _argument(base), mark)
    places = {"munder": ["b"], "mover": ["t"], "munderover": ["b", "t"]}[element.tag]
    markup = _argument(base)
    if base.tag == "mo" and base.text in _LARGE:
        is_integral = "∫" <= (base.text or "") <= "∰"
        return _attach(f"limits({markup})" if is_integral else markup, places, scripts)
    if base.tag == "mo" and any(script.find("mspace") is not None for script in scripts):
        markup = f"stretch({markup})"  # \xrightarrow
    return _attach(f"limits({markup})", places, scripts)


def _accent(tag: str, base: str, mark: str) -> str:
    if span := _SPANS.get((tag, mark)):
        return f"{span}({base})"
    if tag == "munder":
        return f"attach(limits({base}),b:{_symbol(mark)})"
    return f"accent({base},#{_string(mark.translate(_COMBINING))})"


def _multiscripts(element: Element) -> str:
    before, after = tree.scripts_around(element)
    places = ["br", "tr"][: len(after)] + ["bl", "tl"][: len(before)]
    return _attach(_argument(element[0]), places, after + before)


def _enclosure(element: Element) -> str:
    notation = element.get("notation", "")
    if notation not in _ENCLOSURES:
        raise _UnknownMathMLError(f"the enclosure `{notation}`")
    return _ENCLOSURES[notation].format(_join(element))


def _padded(element: Element) -> str:
    if element.get("width") == "0":
        return f"#box(width:0pt,${_join(element)}$)"
    return _join(element)


def _lines(table: Element) -> list[str]:
    rows = tree.rows_of(table)
    return ["".join(_line_cell(cell, column) for column, cell in enumerate(row)) for row in rows]


def _line_cell(cell: Element, column: int) -> str:
    if column == 0:
        return _join(cell)
    if column % 2 == 0 or "width" in tree.style_of(cell):
        return "&#h(2em)" + _join(cell)
    first = next((child.text for child in cell if child.tag != "mspace"), None)
    # A sum carried over from the line above needs something to its left, or its sign reads as unary.
    return ('&""' if first in ("+", "−") else "&") + _join(cell)


def _table(element: Element) -> str:
    rows = tree.rows_of(element)
    if not any(rows):
        return ""
    size = _size(element) or "inline"
    if tree.is_lines(element):
        lines = ",".join(f"display({line or _NOTHING})" for line in _lines(element))
        return f"vec(delim:#none,gap:#.5em,{lines})"
    width = max(map(len, rows))
    cells = [[_cell(cell, size) for cell in row] + [_NOTHING] * (width - len(row)) for row in rows]
    gaps = "gap:#.1em" if size == "script" else "row-gap:#.35em,column-gap:#.9em"
    return f"mat(delim:#none,{gaps},{_rules(element)}{' ;'.join(map(','.join, cells))})"


def _cell(cell: Element, size: str) -> str:
    markup, side = f"{size}({_join(cell)})", tree.style_of(cell).get("text-align", "")
    return {"left": f"&{markup}", "right": f"{markup}&"}.get(side, markup)


def _rules(table: Element) -> str:
    """The argument of `mat` that draws an array's lines."""
    across = {0} if "border-top" in tree.style_of(table) else set()
    down = {0} if "border-left" in tree.style_of(table) else set()
    for top, row in enumerate(table):
        for left, style in enumerate(map(tree.style_of, row)):
            across |= {top + step for step, side in enumerate(("top", "bottom")) if f"border-{side}" in style}
            down |= {left + step for step, side in enumerate(("left", "right")) if f"border-{side}" in style}
    rows = tree.rows_of(table)
    across &= set(range(len(rows) + 1))
    down &= set(range(max(map(len, rows)) + 1))
    if not across and not down:
        return ""
    return f"augment:#(hline:{tuple(sorted(across))},vline:{tuple(sorted(down))}),"


_ELEMENTS: dict[str, Callable[[Element], str]] = {
    "mi": _identifier,
    "mn": lambda element: _string(element.text or ""),
    "mo": _operator,
    "mtext": _text,
    "mspace": lambda element: _space(element.get("width") or tree.style_of(element).get("margin-left")),
    "mrow": _row,
    "mpadded": _padded,
    "mphantom": lambda element: f"std.hide({_join(element)})",
    "mfrac": _fraction,
    "msqrt": lambda element: f"sqrt({_join(element)})",
    "mroot": lambda element: f"root({_argument(element[1])},{_argument(element[0])})",
    "menclose": _enclosure,
    "mmultiscripts": _multiscripts,
    "mtable": _table,
    **dict.fromkeys(("msub", "msup", "msubsup"), _scripts),
    **dict.fromkeys(("munder", "mover", "munderover"), _limits),
}
