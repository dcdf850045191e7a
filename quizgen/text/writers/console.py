"""Characters for a terminal: none that controls it, none that it cannot show, and lines that fit it."""

import codecs
import re
import unicodedata

from rich.cells import cell_len, chop_cells

GLUE = "\xa0"  # a space at which `wrapped` does not break
# Escape sequences begin with a control character; the rest here would reorder or break a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SCRIPTS = {"^": re.compile("[⁰¹²³⁴-ⁿ]+"), "_": re.compile("[₀-ₜ]+")}
_SUITS = {"♠♤": "spades", "♥♡": "hearts", "♦♢": "diamonds", "♣♧": "clubs"}
_SPELLINGS = {
    **{"−–‐‑─": "-", "—": "--", "×⋅·∗": "*", "÷⁄∕": "/", "±": "+/-", "∓": "-/+", "…⋯": "...", "⋮": ":"},
    **{
        "‘’′": "'",
        "“”": '"',
        "″": "''",
        "‴": "'''",
        "•": "-",
        "│∣": "|",
        "‖∥": "||",
        "┼": "+",
        "\ufffd": "?",
    },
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
    return re.sub(f"[^\x00-\x7f{GLUE}]", lambda found: _in_place(found, encoding), text)


def _in_place(found: re.Match[str], encoding: str) -> str:
    """A sign that becomes a word must not run into its neighbours: αx is `alpha x`."""
    spelling = _spelt(found[0], encoding)
    if len(spelling) < 2 or not spelling[0].isalpha() or found[0] == "ß":
        return spelling
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() :][:1]
    ends_in_word = spelling[-1].isalpha() and after.isalnum() and after.isascii()
    return " " * before.isalnum() + spelling + " " * ends_in_word


def _spelt(sign: str, encoding: str) -> str:
    if sign in _ASCII:
        return _ASCII[sign]
    category = unicodedata.category(sign)
    if category in ("Mn", "Cf"):
        return "/" if sign == "\u0338" else ""  # the stroke that negates a relation
    if category in ("Lu", "Ll", "Lo") and sign.encode(encoding, "ignore"):
        return sign
    if (parts := unicodedata.normalize("NFKD", sign)) != sign:
        spelt = [part if part.isascii() else _spelt(part, encoding) for part in parts]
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
    """Lines of at most `width` columns. Those that carry on from another are indented by `hang`."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for gap, word in _words(paragraph, max(2, width - hang)):
            if cell_len(line + gap + word) > width:
                lines += [line] if line else []
                line = " " * hang + word
            else:
                line += gap + word
        lines.append(line)
    return [line.replace(GLUE, " ") for line in lines]


def _words(text: str, width: int) -> list[tuple[str, str]]:
    """Each word and the spaces before it. One too long for a line parts at its glue, or else anywhere."""
    words = []
    for gap, word in re.findall("( *)([^ ]+)", text):
        if cell_len(word) <= width:
            words.append((gap, word))
        elif GLUE in word:
            words += _words(gap + word.replace(GLUE, " "), width)
        else:
            words += [("" if at else gap, piece) for at, piece in enumerate(chop_cells(word, width))]
    return words
