"""A question's variants, packed into the one field that `pool.js` reads.

Anki parses a card's whole HTML several times at each flip, so the pool is text and holds no elements.
Variants differ in little: each piece of markup is kept once, and a side is a list of pieces.
Learners' collections store this format: add to it, but never change what is there.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from quizgen.export.anki.fields import spelt_as_text

# Where to cut: around a run of tags with no number in them, any other tag, and a number. A tag with a
# marking rule differs in every variant, so it is cut at its numbers as text is.
_CUTS = re.compile(r"(<[^<>0-9]*+>(?:<[^<>0-9]*+>)*+|<(?!div data-rule=)[^<>]*+>|[0-9][0-9]*+)")
_DELIMITER_IN_JSON = re.compile(r"\\\\(?=[()\[\]])")  # the backslash of \( \) \[ or \]
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def pack(variants: Sequence[tuple[str, str]], pictures: Iterable[str]) -> str:
    """The field for each variant's question and answer, which use the named picture files."""
    pieces: defaultdict[str, str] = defaultdict(lambda: _base_36(len(pieces)))  # numbered as they are met

    def listed(side: str) -> str:
        return " ".join(map(pieces.__getitem__, filter(None, _CUTS.split(side))))

    sides = [[listed(side) for side in variant] for variant in variants]
    text = json.dumps({"pieces": list(pieces), "variants": sides}, ensure_ascii=False, separators=(",", ":"))
    # The editor would pair the delimiters of different formulas, and damage what lies between them.
    text, delimiters = _DELIMITER_IN_JSON.subn(r"\\u005c", text)
    if delimiters:
        # Anki loads MathJax only if it sees a formula, and the first variant may have none.
        text = text.removesuffix("}") + r',"maths":"\\(x\\)"}'
    # Anki imports, and Check Media keeps, only the files that it finds in a field's own tags.
    mentions = "".join(f'<img src="{name}">' for name in pictures)
    return f'<template class="pool">{spelt_as_text(text)}{mentions}</template>'


@cache
def _base_36(number: int) -> str:
    return (_base_36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]
