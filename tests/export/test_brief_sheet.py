"""`sheet --brief`."""

import re

import pytest

from quizgen import QuizgenError, load, write_sheet
from tests.pdfs import pages, text_of, type_sizes
from tests.support import run


def letters(text):
    return re.sub(r"[\W_]", "", text)


@pytest.mark.sweep
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_shipped_library_fits_two_legible_pages(tmp_path, paper):
    library = load()
    written = write_sheet(library, output=tmp_path, brief=True, paper=paper)
    pdf = written.files[0].read_bytes()
    assert (len(pages(pdf)), written.notes) == (2, ())
    assert type_sizes(pdf).most_common(1)[0][0] >= 7
    text = letters(text_of(pdf))
    assert [entry.card.title for entry in library.entries if letters(entry.card.title) not in text] == []


def test_a_formula_keeps_its_symbols_and_a_rule_its_first_paragraph(tmp_path):
    (tmp_path / "1.yaml").write_text(
        "id: area\ntitle: Area\nformula: A = w*h\nsymbols: {w: {means: the width}}\nexplain: Left out.\n"
        "facts: [{id: f, front: Left out, back: Left out}]"
    )
    (tmp_path / "2.yaml").write_text("id: rule\ntitle: Rule\nexplain: |\n  Work backwards.\n\n  Left out.")
    assert run("sheet", tmp_path, "--brief", cwd=tmp_path).returncode == 0
    text = text_of((tmp_path / "output/formula-sheet-brief.pdf").read_bytes())
    assert re.search("Area A = w ?h w: the width Rule Work backwards.$", text)


def test_cards_with_only_facts_are_refused(tmp_path):
    (tmp_path / "c.yaml").write_text("id: c\ntitle: C\nfacts: [{id: f, front: A, back: B}]")
    with pytest.raises(QuizgenError, match="nothing for a brief sheet"):
        write_sheet(load(tmp_path), output=tmp_path, brief=True)
