import pickle
import shutil
from pathlib import Path

import pytest
import typst

from quizgen.core import nodes
from quizgen.core.errors import QuizgenError
from quizgen.core.files import shipped
from quizgen.export.print.printer import Printer
from quizgen.text.writers.typst_data import blocks
from tests.export.printed_cards import OVERSIZED, figure, paragraph, png
from tests.pdfs import drawn_boxes, pages, text_of

MM = 72 / 25.4
UNPLANNED = {"masthead": None, "instructions": [], "sections": []}


def printed(document, title="Title", **options):
    """A worksheet whose one question is the document."""
    part = {"label": "", "choices": [], "room": 0, "has_fixed_room": False, "line": None}
    question = {"id": "card/q", "number": "1", "short": False, "ask": blocks(document), "parts": [part]}
    data = {"title": title, "seed": "7", "questions": [question], **UNPLANNED}
    return Printer(**options).print("worksheet", data)


def test_every_kind_of_node_is_printed():
    pdf = printed(
        (
            nodes.Heading(("Heading",)),
            *paragraph(nodes.Emphasis(("slanted ",)), nodes.Strong(("heavy ",)), nodes.Code("code")),
            *paragraph(nodes.Link(("link",), "https://example.com"), nodes.Break(), nodes.Math("x=1")),
            nodes.DisplayMath("y=2"),
            nodes.CodeBlock("block\n"),
            nodes.Quote(paragraph("quoted")),
            nodes.ItemList((paragraph("third"), paragraph("fourth")), 3),
            nodes.ItemList((paragraph("bullet"),)),
            nodes.Rule(),
            nodes.Table((("left",), ("right",)), ((("a",), ()),), ("left", "right")),
            nodes.Table((), ((("headless",),),), ("center",)),
            *paragraph(figure(90, 30, "drawn"), " ", png(30, 30)),
        )
    ).pdf
    expected = "Heading slanted heavy code link x=1 y=2 block quoted"
    expected += " 3.third 4.fourth •bullet left right a headless drawn"
    assert expected.replace(" ", "") in text_of(pdf).replace(" ", "")
    assert b"/Subtype/Image" in pdf.replace(b" ", b"")


def test_typst_markup_in_text_stays_text():
    words = "#x $y$ *a* _b_ @c <d> // e \\ `f` ~ -- = ]"
    text = text_of(printed(paragraph(words), title="#panic() $z$").pdf)
    assert words in text
    assert "#panic() $z$" in text


def test_a_pdf_is_tagged_and_its_maths_and_figures_are_described():
    pdf = printed(paragraph(nodes.Math("x+1"), figure(20, 20))).pdf
    assert b"/StructTreeRoot" in pdf
    assert b"(x+1)" in pdf
    assert b"(A frame)" in pdf


def test_a_pdf_holds_no_date():
    first, second = (printed(paragraph(png(5, 5))).pdf for _ in range(2))
    assert first == second
    assert b"CreationDate" not in first


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_paper_sizes(paper, size):
    (page,) = pages(printed(paragraph("a"), paper=paper).pdf)
    assert tuple(map(round, page.get_size())) == size


@pytest.mark.parametrize("name", OVERSIZED)
def test_nothing_passes_the_margins(name):
    for page in pages(printed(OVERSIZED[name]).pdf):
        for left, bottom, right, top in drawn_boxes(page):
            assert left > 19 * MM and right < page.get_width() - 19 * MM
            assert bottom > 11 * MM and top < page.get_height() - 18 * MM


def test_a_formula_made_illegible_is_reported_and_one_that_wraps_is_not():
    (note,) = printed(OVERSIZED["equation"]).notes
    assert "card/q" in note
    assert printed(OVERSIZED["chain of equations"]).notes == ()
    assert printed(OVERSIZED["table of prose"]).notes == ()


def test_greek_cyrillic_suits_and_dice_print_with_the_built_in_fonts():
    assert "Σοφία Борис Łukasz Nguyễn ♠♥ ⚀" in text_of(
        printed(paragraph("Σοφία Борис Łukasz Nguyễn ♠♥ ⚀")).pdf
    )


def test_a_chinese_name_prints_or_its_character_is_named():
    try:
        assert "王小明" in text_of(printed(paragraph("王小明")).pdf)
    except QuizgenError as error:  # this machine has no such font
        assert "王 (U+738B" in str(error)


@pytest.mark.parametrize(
    "document",
    [paragraph("a\u0378"), paragraph(nodes.Math("\\text{\u0378}")), paragraph(figure(50, 50, "\u0378"))],
)
def test_a_character_that_no_font_has_is_named(document):
    with pytest.raises(QuizgenError, match=r"(?s)U\+0378.*--font-path"):
        printed(document)


def test_invisible_characters_from_a_spreadsheet_do_no_harm():
    assert "Ann Lee" in text_of(printed(paragraph("\ufeffAnn\tLee\x00\x1f")).pdf)


def test_a_font_path_supplies_a_missing_character(tmp_path, monkeypatch):
    """The font is one of the system's, and the system's are then hidden."""
    characters = {"DejaVu Sans": "ⴰ", "Ebrima": "ⴰ", "Droid Sans Fallback": "王", "Arial Unicode MS": "王"}
    font = next((font for font in typst.Fonts().fonts() if font.family in characters), None)
    if not font:
        pytest.skip("None of the fonts is installed.")
    character = characters[font.family]
    fonts = [other for other in typst.Fonts().fonts() if other.family == font.family]
    for folder in ("empty", "fonts"):
        (tmp_path / folder).mkdir()
    for font in fonts:
        shutil.copy(font.path, tmp_path / "fonts")
    all_fonts = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda font_paths, **_: all_fonts(False, font_paths=font_paths))
    with pytest.raises(QuizgenError, match=character):
        printed(paragraph(character), font_paths=(tmp_path / "empty",))
    assert character in text_of(printed(paragraph(character), font_paths=(tmp_path / "fonts",)).pdf)


def test_a_damaged_picture_is_named():
    with pytest.raises(QuizgenError, match="`My photo`"):
        printed(paragraph(nodes.Image(b"\x89PNG not really", "png", "My photo")))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"paper": "leter"}, "Did you mean `letter`"),
        ({"font_paths": (Path("no-fonts"),)}, "no-fonts: There is no such folder"),
        ({"templates": Path("no-layouts")}, "no-layouts: There is no such folder"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(QuizgenError, match=message):
        Printer(**options)


def own_layout(folder, name, addition):
    text = (shipped("templates") / "print" / name).read_text(encoding="utf-8")
    (folder / name).write_text(text + addition, encoding="utf-8-sig", newline="\r\n")
    return text.count("\n") + 1


def test_a_layout_is_overridden_by_name_and_can_use_files_beside_it(tmp_path):
    own_layout(tmp_path, "worksheet.typ", '#include "motto.typ"\n#image("logo.png", alt: "Crest")')
    (tmp_path / "motto.typ").write_text("Our school")
    (tmp_path / "logo.png").write_bytes(png(9, 9).data)
    assert "Why? Our school" in text_of(printed(paragraph("Why?"), templates=tmp_path).pdf)
    assert "Our school" not in text_of(printed(paragraph("Why?")).pdf)


def test_the_layout_in_the_manual_works(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "print.md").read_text(encoding="utf-8")
    (tmp_path / "worksheet.typ").write_text(manual.split("```typst")[1].split("```")[0], encoding="utf-8")
    (tmp_path / "crest.png").write_bytes(png(9, 9).data)
    assert text_of(printed(paragraph("Why?"), templates=tmp_path).pdf) == "Title 1. Why? Page 1 of 1"


def test_a_shared_file_is_overridden_too_even_in_another_process(tmp_path):
    own_layout(tmp_path, "page.typ", "#let page-of-pages = [Leaf]")
    printer = pickle.loads(pickle.dumps(Printer(templates=tmp_path)))
    assert "Leaf" in text_of(
        printer.print("worksheet", {"title": "T", "seed": "1", "questions": [], **UNPLANNED}).pdf
    )


@pytest.mark.parametrize(
    ("name", "addition", "cause"),
    [
        ("worksheet.typ", "#titel", "unknown variable: titel"),
        ("question.typ", "#let a = (", "unclosed delimiter"),
        ("worksheet.typ", "#title-block(1, 2, 3)", "unexpected argument"),
        ("worksheet.typ", '#read("absent.txt")', "file not found"),
        ("worksheet.typ", '#read("../outside.txt")', "root"),
        ("worksheet.typ", '#import "@local/example:0.1.0": *', "cannot import a package"),
    ],
)
def test_a_broken_layout_is_named_with_its_line(tmp_path, name, addition, cause):
    line = own_layout(tmp_path, name, addition)
    with pytest.raises(QuizgenError, match=cause) as raised:
        printed(paragraph("a"), templates=tmp_path)
    assert str(raised.value.faults[0].place) == f"{tmp_path / name}:{line}"


def test_a_folder_that_overrides_nothing_is_refused(tmp_path):
    (tmp_path / "workshet.typ").write_text("")
    with pytest.raises(QuizgenError, match=r"Did you mean `worksheet\.typ`"):
        Printer(templates=tmp_path)
