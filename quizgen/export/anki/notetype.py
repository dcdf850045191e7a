"""The one note type. Anki refuses to update notes whose type has other ids, fields or templates.

So those never change; the templates' text and the style sheet may.
"""

from string import Template

import genanki

from quizgen.core.files import template_text
from quizgen.export.variant_html import style_sheet
from quizgen.text.writers.html import escape
from quizgen.wording import screen

MODEL_ID = 1_730_914_562_817
TEMPLATE_ID = 7_301_914_562_817_100
FIELD_IDS = {
    "Title": 7_301_914_562_817_001,
    "Question": 7_301_914_562_817_002,
    "Answer": 7_301_914_562_817_003,
    "Key": 7_301_914_562_817_004,
    "Pool": 7_301_914_562_817_005,
    "Spare 1": 7_301_914_562_817_006,
    "Spare 2": 7_301_914_562_817_007,
}
HEADING = "Spare 1"  # what a question's front shows in place of the title, which may name the method
LANGUAGE = "Spare 2"  # the marker's words. Decks share the templates, so each note has its own
_FOR_READERS = ("Title", "Question", "Answer")


def note_type() -> genanki.Model:
    # Only the back marks, and the front is spared reading the marker.
    pool, marker = _script("Pool", "anki/pool.js"), "marking/marker.js"
    answering = ("marking/responses.js", "anki/answering.js")
    fields = [
        {
            "name": name,
            "id": field_id,
            "collapsed": name not in _FOR_READERS,
            "plainText": name not in _FOR_READERS,
            "excludeFromSearch": name in ("Pool", LANGUAGE),
        }
        for name, field_id in FIELD_IDS.items()
    ]
    template = {
        "name": "Card",
        "id": TEMPLATE_ID,
        "qfmt": _side("anki/front.html") + pool + _script(LANGUAGE, *answering),
        "afmt": _side("anki/back.html") + pool + _script(LANGUAGE, marker, *answering),
        # What the card browser's columns show; they would otherwise hold the pool.
        "bqfmt": "{{Question}}",
        "bafmt": "{{Answer}}",
    }
    return genanki.Model(MODEL_ID, "Quizgen", fields, [template], css=style_sheet())


def _script(field: str, *paths: str) -> str:
    """The files as one script, which only the notes that fill this field run."""
    code = "".join(map(template_text, paths))
    return "{{#" + field + "}}<script>\n" + code + "</script>{{/" + field + "}}\n"


def _side(path: str) -> str:
    """A side's template, with the message of that name in place of each `$NAME`."""
    template = Template(template_text(path))
    messages = {name: escape(getattr(screen, name).pattern()) for name in template.get_identifiers()}
    return template.substitute(messages)
