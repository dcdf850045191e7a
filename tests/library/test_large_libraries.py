"""A large library does not keep every question compiled, and gives the same variants all the same."""

import shutil
from pathlib import Path

import quizgen
from tests.support import card_text, faults

KEYS = (
    "let: {n: 'integer(1, 99)'}\nask: '![Grey](grey.png) Double <<n>>.'\nanswer: 2*n\nverify: answer - n == n"
)


def many_cards(folder, last=KEYS):
    shutil.copy(Path(__file__).parents[1] / "data/pictures/grey.png", folder)
    for number in range(1, 111):
        text = card_text(last if number == 110 else KEYS).replace("id: c", f"id: c{number}")
        (folder / f"{number}.yaml").write_text(text)
    return folder


def drawn(library):
    return [quizgen.as_dict(variant) for variant in quizgen.variants(library, seed=1, count=3)]


def test_a_question_is_compiled_again_from_what_was_read(tmp_path):
    expected = drawn(quizgen.load(many_cards(tmp_path) / "110.yaml"))
    library = quizgen.load(tmp_path, only="c110")
    assert not library.questions[0].compiled
    (tmp_path / "grey.png").unlink()
    (tmp_path / "110.yaml").unlink()
    assert drawn(library) == expected


def test_the_last_card_is_checked_as_it_is_read(tmp_path):
    [fault] = faults(quizgen.load, many_cards(tmp_path, last="ask: Why?\nanswer: 2*m"))
    assert fault.place.file.endswith("110.yaml") and "`m`" in fault.cause


def test_a_deck_and_a_check_leave_no_question_compiled(tmp_path):
    library = quizgen.load(many_cards(tmp_path), only=["c1", "c110"])
    expected = drawn(library)
    for work in (
        lambda: quizgen.write_deck(library, output=tmp_path, pool=3),
        lambda: quizgen.check(library),
    ):
        work()
        assert not any(question.compiled for question in library.questions)
        assert drawn(library) == expected
