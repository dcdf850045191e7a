"""Imported notes under Anki's editor script, in Chromium. Showing a note must not change it."""

import pytest
from anki.collection import ImportAnkiPackageOptions, ImportAnkiPackageRequest
from anki.import_export_pb2 import IMPORT_ANKI_PACKAGE_UPDATE_CONDITION_ALWAYS

from quizgen.api.deck import write_deck
from quizgen.api.questions import load
from tests.export.anki.decks import SUMS, build
from tests.export.anki.reviewer import find_card, import_deck

MARKUP = "{{c1::x}} [sound:a.mp3] [[type:Key]] [latex]x[/latex] [$]z[/$]"
AWKWARD = r"""
id: odd
title: "\"A\" <b> & it's\u00a0[sound:a.mp3] \\(x"
namespace: ours
questions:
  - id: text
    let:
      n: integer(1, 9)
      odd: >-
        'MARKUP "a" <b> &amp; \\( \\[ é'
    ask: |
      Say "<<n>>" and <<odd>>,NBSPthen `"a" \( \[ MARKUP` and [a link](https://example.org/?a=1&b="2").

      ![a < b > "c"NBSP& \\( [sound:a.mp3] {{c1::x}}](dot.svg) <<piles([1, n], caption=odd)>>

      | "a" | $a<b$ |
      |---|--:|
      | `\(` | 1NBSP000 |

      ```
      "code" \[ {{c1::x}}
      ```

      3. $\frac{{<<n>>}}{2} \text{"a"NBSP[sound:a.mp3]}$
      4. $\begin{matrix} a \\[4pt] b \\(c) \end{matrix}$

      $$
      \begin{aligned} a &> <<n>> \\[4pt] b &< 2 \\(c) \end{aligned}
      $$

      So $x$.
    hint: '"Think"'
    answer: n
    solution: '<% if n > 4 %>$$a$$<% else %>$b$<% endif %> "done"'
""".replace("MARKUP", MARKUP).replace("NBSP", "\xa0")
FILES = {"odd.yaml": AWKWARD, "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'}


RESPELT = """(fields) => fields.filter((field) => {
    const template = document.createElement("template");
    template.innerHTML = field;
    return template.innerHTML !== field;
})"""


def changes(editor, collection, every=1):
    notes = map(collection.get_note, sorted(collection.find_notes(""))[::every])
    return {note["Key"]: changed for note in notes if (changed := editor.open_note(note))}


def test_the_harness_sees_the_editor_respell_a_field(tmp_path, collection, editor):
    import_deck(collection, build(tmp_path / "cards").files[0])
    note = find_card(collection, "sums/add").note()
    note["Question"], note["Pool"] = "<p>&quot;</p>", "<template>\xa0</template>"
    assert editor.open_note(note) == {
        "Question": ("<p>&quot;</p>", '<p>"</p>'),
        "Pool": ("<template>\xa0</template>", "<template>&nbsp;</template>"),
    }


@pytest.mark.sweep
def test_no_shipped_note_changes(tmp_path, collection, editor):
    import_deck(collection, write_deck(load(), output=tmp_path, pool=3).files[0])
    fields = [field for note in collection.find_notes("") for field in collection.get_note(note).fields]
    assert editor.page.evaluate(RESPELT, fields) == []
    assert changes(editor, collection, every=12) == {}  # the editor itself is slow


@pytest.mark.parametrize("options", [{"pool": 9}, {"static": 2}], ids=["pool", "static"])
def test_awkward_text_does_not_change_and_stays_text(tmp_path, collection, editor, open_reviewer, options):
    import_deck(collection, build(tmp_path / "cards", FILES, **options).files[0])
    assert changes(editor, collection) == {}
    card = collection.get_card(collection.find_cards("")[0])
    assert card.question_av_tags() == card.answer_av_tags() == []
    assert not any(markup in card.answer() for markup in ("{{", "[[type:", "[latex]", "[$]"))
    reviewer = open_reviewer(collection)
    reviewer.front(card)
    assert f'"a" \\( \\[ {MARKUP}' in reviewer.text(".question")
    assert "[sound:a.mp3]" in reviewer.page.text_content(".figure")
    formulas = reviewer.page.locator("mjx-assistive-mml").all_text_contents()
    assert formulas[1].endswith("[sound:a.mp3]")
    assert (len(formulas), formulas[0], formulas[2]) == (5, "a<b", "ab(c)")


def test_a_correction_built_before_the_note_was_shown_is_imported(tmp_path, collection, editor, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    import_deck(collection, build(tmp_path / "first", FILES).files[0])
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000100")
    correction = build(tmp_path / "second", {**FILES, "odd.yaml": AWKWARD.replace("Say", "Spell")})
    editor.open_note(find_card(collection, "odd/text").note())
    assert len(import_deck(collection, correction.files[0]).updated) == 1
    assert "Spell" in find_card(collection, "odd/text").note()["Question"]


def test_a_note_changed_since_the_build_is_corrected_only_by_update_always(tmp_path, collection, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    import_deck(collection, build(tmp_path / "first").files[0])
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000100")
    [correction] = build(tmp_path / "second", {"sums.yaml": SUMS.replace("ask: Add", "ask: Sum")}).files
    collection.tags.bulk_add([find_card(collection, "sums/add").nid], "marked")
    import_deck(collection, correction)
    assert "Add" in find_card(collection, "sums/add").note()["Question"]
    options = ImportAnkiPackageOptions(update_notes=IMPORT_ANKI_PACKAGE_UPDATE_CONDITION_ALWAYS)
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(correction), options=options))
    assert "Sum" in find_card(collection, "sums/add").note()["Question"]


@pytest.mark.parametrize(("options", "shows"), [({"pool": 9}, False), ({"static": 1}, True)])
def test_an_edited_question_shows_only_without_a_pool(tmp_path, collection, open_reviewer, options, shows):
    import_deck(collection, build(tmp_path / "cards", **options).files[0])
    note = collection.get_note(collection.find_notes("tag:kind::question")[0])
    note["Question"] = "Edited"
    collection.update_note(note)
    reviewer = open_reviewer(collection)
    reviewer.front(note.cards()[0])
    assert (reviewer.text(".question") == "Edited") == shows
