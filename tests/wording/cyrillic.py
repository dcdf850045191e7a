"""A made-up language, in which any Latin word that a student sees has bypassed the catalogue."""

import re
from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import write_po

from quizgen.wording.catalogue import all_messages
from quizgen.wording.message import Words

_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхижклмнопщрстувшюяз")


def _respelt(message):
    return re.sub(r"\{\w+\}|(\w+)", lambda w: w[1].lower().translate(_LETTERS) if w[1] else w[0], message)


def catalogue():
    """The text of a .po file with each shown message in Cyrillic letters, apart from its `{names}`."""
    entries = Catalog("en")
    for each in all_messages():
        if each.plural:
            entries.add((each.english, each.plural), (_respelt(each.english), _respelt(each.plural)))
        elif not isinstance(each, Words):
            entries.add(each.english, _respelt(each.english), context=each.context or None)
    write_po(file := BytesIO(), entries, omit_header=True)
    return file.getvalue().decode()


def latin_words(text):
    return set(re.findall(r"[A-Za-z{}]{2,}", text))
