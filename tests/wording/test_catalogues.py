"""The shipped catalogues, and an author's own."""

import pytest

from quizgen import load
from quizgen.generate.sequence import variants
from quizgen.library.load import load_library
from quizgen.wording.catalogue import all_messages, catalogue_for, check_catalogue
from quizgen.wording.language import Language
from quizgen.wording.po_files import parsed, shipped_catalogue
from tests.exam.small_exams import saved
from tests.support import card_text, faults, run, variant

CODES = ("de", "fr", "es")


@pytest.mark.parametrize("code", CODES)
def test_a_shipped_catalogue_has_every_message_and_no_other(code):
    text = shipped_catalogue(code)
    check_catalogue(text, code, f"{code}.po")
    entries = [entry for entry in parsed(text, code) if entry.id]
    assert len(entries) == len(all_messages())
    assert [e.id for e in entries if not (all(e.string) if e.pluralizable else e.string)] == []
    assert text == catalogue_for(code).decode(), "Run `make catalogues`, and translate what is new."


@pytest.mark.parametrize(
    ("code", "yes", "no", "three"),
    [("de", "Ja", "nein", "drei"), ("fr", "oui", "Non", "trois"), ("es", "sí", "no", "tres")],
)
def test_responses_may_be_words_of_the_language(code, yes, no, three):
    truth, number = (
        variant(f"ask: x\nanswer: {each}", f"language: {code}\n").parts[0] for each in ("true", 3)
    )
    assert [each.verdict for each in (truth.mark(yes), truth.mark(no), number.mark(three))] == [
        "right",
        "wrong",
        "right",
    ]
    assert not truth.mark("hm").note.endswith("is neither yes nor no.")


@pytest.mark.sweep
def test_every_shipped_question_is_solved_in_german_and_its_key_is_right():
    library = load_library([], language=Language("de"))
    for question in library.questions:
        for part in variants(question, "1", 1)[0].parts:
            assert part.key.is_open or part.mark(f"Antwort: {part.key.text}").verdict != "wrong", (
                question.full_id
            )


def lesson_with(folder, catalogue, keys="language: it\ncatalogue: it.po\n"):
    saved(folder / "it.po", catalogue)
    saved(folder / "lesson.yaml", keys)
    saved(folder / "card.yaml", card_text("ask: x\nanswer: 1/3\nplaces: 2"))
    return folder


def test_a_new_catalogue_can_be_filled_in_and_used(tmp_path):
    assert run("new", "--catalogue", "it", "-o", tmp_path).returncode == 0
    assert "exists already" in run("new", "--catalogue", "it", "-o", tmp_path).stderr
    english = 'msgid "Give your answer {precision}."\nmsgstr "'
    text = (tmp_path / "it.po").read_text("utf-8").replace(english, english + "Rispondi {precision}.")
    [asked] = variants(load(lesson_with(tmp_path, text)).questions[0], "1", 1)
    assert (asked.parts[0].instruction, asked.parts[0].key.text) == ("Rispondi to 2 decimal places.", "0,33")


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('msgid "Seed {seed}"\nmsgstr "Seme"', "must have {seed}"),
        ('msgid "Seed {seed}"\nmsgstr "Seme {seed.__class__}"', "must have {seed}"),
        ('msgid "Answer"\nmsgstr "Risposta }"', "no braces"),
        ('msgctxt "typed"\nmsgid "and"\nmsgstr "e, , ed"', "a word or phrase"),
        ('msgctxt "typed"\nmsgid "2 squared, 3 cubed"\nmsgstr "quadrato"', "a number and then its words"),
        ("Answer = Risposta", "no place in a catalogue"),
    ],
)
def test_a_faulty_entry_is_refused_at_its_line(tmp_path, entry, said):
    [fault] = faults(load, lesson_with(tmp_path, f"# Mine\n\n{entry}\n"))
    assert said in str(fault)
    assert fault.place.file.endswith("it.po")
    assert fault.place.line in (3, 4)


@pytest.mark.parametrize(
    ("catalogue", "keys", "said"),
    [
        ("", "catalogue: it.po\n", "needs its language"),
        ("", "language: it\ncatalogue: other.po\n", "There is no file"),
        ("", "language: it\ncatalogue: ../it.po\n", "in this folder"),
        (
            'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;\\n"',
            "language: it\ncatalogue: it.po\n",
            "header",
        ),
    ],
)
def test_a_catalogue_that_cannot_be_used_is_refused(tmp_path, catalogue, keys, said):
    assert said in str(faults(load, lesson_with(tmp_path, catalogue, keys))[0])
