"""Cards as people save them."""

import codecs
import re

import pytest

import quizgen
from quizgen.text.writers.plain import TYPED
from tests.support import faults

CARD = """id: café
title: Café “odds”
questions:
  - id: q
    let:
      côté: [max(2, 3), 0.5]
    ask: |
      Où est <<côté[0]>>?

      It’s €5.
    answer: côté[0] * côté[1]
""".replace("id: café", "id: cafe")
LESSON = "title: Leçon à deux\nabout: >-\n  Two\n  players.\n"
SAVED = {
    "plain": lambda text: text.encode(),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "doubled carriage returns": lambda text: text.replace("\n", "\r\r\n").encode(),
    "byte-order mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "tabs after colons": lambda text: text.replace(": ", ":\t").encode(),
    "a comment after the title": lambda text: re.sub("(title: .*)", r"\1  # week 2", text).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "document markers": lambda text: f"---\n{text}...\n".encode(),
}


@pytest.mark.parametrize("suffix", [".yaml", ".yml", ".YML"])
@pytest.mark.parametrize("form", SAVED)
def test_a_card_and_its_lesson_read_the_same_however_they_were_saved(tmp_path, form, suffix):
    folder = tmp_path / "mes leçons (1)"
    folder.mkdir()
    (folder / f"première carte{suffix}").write_bytes(SAVED[form](CARD))
    (folder / f"lesson{suffix}").write_bytes(SAVED[form](LESSON))
    [made] = quizgen.variants(quizgen.load(tmp_path), seed=1)
    card = made.question.card
    assert (card.title, card.lesson.title) == ("Café “odds”", "Leçon à deux")
    assert TYPED.document(card.lesson.about) == "Two players."
    assert (TYPED.document(made.ask), made.parts[0].key.value) == ("Où est 3?\n\nIt’s €5.", 1.5)


@pytest.mark.parametrize("form", ["plain", "Windows line ends", "UTF-16"])
@pytest.mark.parametrize(
    ("typed", "pasted", "line", "said"),
    [
        ("    answer", "\tanswer", 11, "indented with a tab"),
        ("    answer", "\u00a0\u00a0\u00a0\u00a0answer", 11, "no-break space"),
        ("    ask", "\u00a0\u00a0\u00a0\u00a0ask", 7, "no-break space"),
        ("id: cafe", "id:\u00a0cafe", 1, "no-break space"),
        ("answer: ", "answer:\u00a0", 11, "no-break space"),
        ("id: cafe", "```yaml\nid: cafe", 1, "Markdown fence"),
        (" * ", " × ", 11, "Type `*`"),
        (" * ", " − ", 11, "Type `-`"),
        ("0.5]", "“half”]", 6, 'Type `"`'),
        ("[0]>>", "[0]–1>>", 8, "Type `-`"),
    ],
)
def test_what_is_pasted_in_gets_a_message_that_names_it(tmp_path, form, typed, pasted, line, said):
    (tmp_path / "c.yaml").write_bytes(SAVED[form](CARD.replace(typed, pasted)))
    assert any(said in str(fault) and fault.place.line == line for fault in faults(quizgen.load, tmp_path))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "empty"),
        (CARD.encode() + b"# \xe9", "known encoding"),
        (b"PK\x03\x04" + b"word" * 9, "control character"),
    ],
)
def test_a_file_that_is_no_text_is_named(tmp_path, data, said):
    (tmp_path / "c.yaml").write_bytes(data)
    assert said in faults(quizgen.load, tmp_path)[0].cause
