import pytest

from quizgen.core.errors import QuizgenError
from quizgen.export.print.flashcards import flashcards
from quizgen.export.print.printer import Printer
from tests.export.printed_cards import OVERSIZED, library_of, paragraph
from tests.pdfs import box_of, drawn_boxes, page_texts, pages, text_of

MM = 72 / 25.4
SHORT = (paragraph("Front"), paragraph("Back"))


def printed(*facts, paper="a4"):
    return flashcards(Printer(paper=paper), library_of(*facts), {}, title="Cards", seed="7")


def centre(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_lies_behind_its_front(paper):
    names = [f"{letter}{letter}" for letter in "ABCDEFGHIKL"]
    sheets = pages(printed(*[(paragraph(f"F{n}"), paragraph(f"B{n}")) for n in names], paper=paper).pdf)
    assert len(sheets) == 4
    for index, name in enumerate(names):
        front, back = sheets[index // 8 * 2 :][:2]
        (front_x, front_y), (back_x, back_y) = (
            centre(box_of(front, f"F{name}")),
            centre(box_of(back, f"B{name}")),
        )
        assert back_x == pytest.approx(back.get_width() - front_x, abs=1.5)
        assert back_y == pytest.approx(front_y, abs=1.5)


def test_cut_marks_stand_at_every_edge_of_a_card():
    front = pages(printed(SHORT).pdf)[0]
    marks = [centre(box) for box in drawn_boxes(front)]
    assert sorted({round(x / MM) for x, y in marks if y > front.get_height() - 21 * MM}) == [10, 105, 200]
    assert sorted({round(y / MM - 0.5) for x, y in marks if x < 8 * MM}) == [22, 85, 148, 211, 274]


@pytest.mark.parametrize("name", [*OVERSIZED, "prose"])
def test_a_card_keeps_within_its_edges_or_is_reported(name):
    result = printed(SHORT, (paragraph("Big"), OVERSIZED.get(name) or paragraph("Some words. " * 70)))
    assert ("Big" in text_of(result.pdf)) != any("card/fact-2" in note for note in result.notes)
    for back in pages(result.pdf)[1::2]:
        height = 63 if box_of(back, "Back") else 126
        for left, bottom, right, _ in drawn_boxes(back):
            edge = 10 if left < 105 * MM else 105
            assert left > (edge + 4) * MM and right < (edge + 91) * MM
            assert bottom > (274.5 - height + 2) * MM


def test_a_long_text_shrinks_then_takes_a_double_card_then_is_reported():
    backs = [paragraph("Some words. " * count + "The end.") for count in (60, 160, 900)]
    result = printed(*[(paragraph(f"Front {n}"), back) for n, back in enumerate(backs)])
    first, first_back, second, second_back = page_texts(result.pdf)
    assert "Front 0" in first and "Front 1" in second
    assert "The end." in first_back and "The end." in second_back
    assert result.notes == ("card/fact-3 is too long for a flashcard, and was left out.",)


def test_no_file_is_made_when_no_card_fits():
    with pytest.raises(QuizgenError, match="card/fact-1 is too long"):
        printed((paragraph("Front"), paragraph("Some words. " * 900)))
