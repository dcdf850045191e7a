"""Characters for a terminal: none that controls it, none that it cannot show, and lines that fit it."""

import codecs
import re
import unicodedata
from functools import lru_cache

from rich import get_console
from rich.cells import cell_len

GLUE = "\xa0"  # a space at which `wrapped` does not break
# Escape sequences begin with a control character; the rest here would reorder or break a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SCRIPTS = {"^": re.compile("[⁰¹²³⁴-ⁿ]+"), "_": re.compile("[₀-ₜ]+")}
_SUITS = {"♠♤": "spades", "♥♡": "hearts", "♦♢": "diamonds", "♣♧": "clubs"}
_SPELLINGS = {
    **{"−–‐‑─": "-", "—": "--", "×⋅·∗": "*", "÷⁄∕": "/", "±": "+/-", "∓": "-/+", "…⋯": "...", "⋮": ":"},
    **{"‘’′": "'", "“”": '"', "″": "''", "‴": "'''", "•": "-", "\ufffd": "?"},
    **{"│∣": "|", "‖∥": "||", "┼": "+"},
    **{"≤⩽": "<=", "≥⩾": ">=", "≠": "!=", "≈": "~=", "∼": "~", "≡": "==", "≢": "!==", "≪": "<<", "≫": ">>"},
    **{"→⟶": "->", "←⟵": "<-", "↔⟷": "<->", "⇒⟹": "==>", "⇐⟸": "<==", "⇔⟺": "<=>", "↦⟼": "|->"},
    **{"⟨": "<", "⟩": ">", "⌊": "floor(", "⌈": "ceil(", "⌋⌉": ")", "∖⧵": "\\", "∅": "{}", "∘": "o", "⊤": "T"},
    **{"∑": "sum", "∏": "product", "∫": "integral", "√": "sqrt", "∞": "infinity", "∂": "d", "°": "deg"},
    **{"⊕⊻⨁": "xor", "∧⋀": "and", "∨⋁": "or", "¬": "not", "∪⋃": "union", "∩⋂": "intersect", "⊗": "(x)"},
    **{"∈": "in", "∉": "not in", "⊂⊆": "subset of", "⊃⊇": "superset of", "∤": "does not divide"},
    **{"∀": "for all", "∃": "exists", "∝": "proportional to", "ℏ": "hbar", "ß": "ss", "€": "EUR", "£": "GBP"},
    **{signs: f"({suit})" for signs, suit in _SUITS.items()},
}
_ASCII = {sign: spelling for signs, spelling in _SPELLINGS.items() for sign in signs}


def is_unicode(encoding: str) -> bool:
    return codecs.lookup(encoding).name.startswith("utf")


def without_controls(text: str) -> str:
    """The text with nothing that a terminal would obey, but for the ends of lines."""
    return _CONTROLS.sub("\ufffd", text.expandtabs(4))


def printable(text: str, encoding: str) -> str:
    """The text without controls, and with signs spelt in ASCII unless the encoding is Unicode's."""
    text = without_controls(text)
    if text.isascii() or is_unicode(encoding):
        return text
    # Unicode's own folding would turn 2³ into 23 and 1½ into 11/2.
    for mark, script in _SCRIPTS.items():
        text = script.sub(rf"{mark}\g<0>", text)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", unicodedata.normalize("NFC", text))
    return re.sub(f"[^\x00-\x7f{GLUE}]", lambda found: _spaced_spelling(found, encoding), text)


def _spaced_spelling(found: re.Match[str], encoding: str) -> str:
    """The sign's spelling, with spaces if it is a word that would run into others: αx is `alpha x`."""
    spelling = _spelling(found[0], encoding)
    if len(spelling) < 2 or not spelling[0].isalpha() or found[0] == "ß":
        return spelling
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() :][:1]
    if spelling[-1].isalpha() and after.isalnum() and after.isascii():
        spelling += " "
    return " " + spelling if before.isalnum() else spelling


def _spelling(sign: str, encoding: str) -> str:
    """The sign in ASCII, or itself if it is a letter that the encoding has."""
    if sign in _ASCII:
        return _ASCII[sign]
    category = unicodedata.category(sign)
    if category in ("Mn", "Cf"):
        return "/" if sign == "\u0338" else ""  # the stroke that negates a relation
    if category in ("Lu", "Ll", "Lo") and sign.encode(encoding, "ignore"):
        return sign
    if (parts := unicodedata.normalize("NFKD", sign)) != sign:
        spelt = [part if part.isascii() else _spelling(part, encoding) for part in parts]
        return "not " + spelt[0] if parts.endswith("\u0338") else "".join(spelt)
    name = unicodedata.name(sign, f"U+{ord(sign):04X}")
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (?:FINAL )?(\w+)", name):
        letter = greek[2].replace("LAMDA", "LAMBDA")
        return letter.lower() if greek[1] == "SMALL" else letter.title()
    return f"<{name.lower()}>" if category[0] == "S" else f"<U+{ord(sign):04X}>"


def width_of(text: str) -> int:
    """The columns that the widest line takes."""
    return max(map(cell_len, text.split("\n")))


def padded(line: str, width: int, side: str = "left") -> str:
    spare = max(0, width - cell_len(line))
    before = {"right": spare, "center": spare // 2}.get(side, 0)
    return " " * before + line + " " * (spare - before)


def wrapped(text: str, width: int, hang: int = 0) -> list[str]:
    """The text as lines of at most `width` columns. Those that carry on from another are indented by `hang`.

    A word that is too long for a line breaks at its glue, or else anywhere.
    """

    def unglued_if_long(word: re.Match[str]) -> str:
        return word[0].replace(GLUE, " ") if GLUE in word[0] and cell_len(word[0]) > width - hang else word[0]

    lines = []
    for paragraph in re.sub("[^ \n]+", unglued_if_long, text).split("\n"):
        first, *rest = _wrap(paragraph, width)
        if hang and rest:
            rest = [" " * hang + line for line in _wrap(paragraph[len(first) :].lstrip(" "), width - hang)]
        lines += [first, *rest]
    return [line.replace(GLUE, " ") for line in lines]


@lru_cache(maxsize=4096)  # hints and instructions come again in each variant
def _wrap(paragraph: str, width: int) -> list[str]:
    """The paragraph's lines. rich would break at glue and at thin spaces, so it measures a copy without."""
    if cell_len(paragraph) <= width:
        return [paragraph.rstrip(" ")]
    from rich.text import Text  # slow to load, and marking needs only the spellings

    copy, lines = re.sub(r"[^\S ]", "_", paragraph.replace("\u3000", "＿")), []
    for line in Text(copy).wrap(get_console(), max(2, width)):
        length = len(line.plain.rstrip())
        lines.append(paragraph[:length])
        paragraph = paragraph[length:].lstrip(" ")
    return lines
