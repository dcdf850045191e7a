# ruff: noqa: F811
import os
import signal
import subprocess
import sys
import threading
from base64 import b64decode

import pytest
from playwright.sync_api import expect

import quizgen
from quizgen.api.preview import write_preview
from quizgen.authoring.watch import Watcher
from quizgen.language.plugins import unload_plugins
from tests.browser import chromium  # noqa: F401
from tests.export.colours import COLOURED_CARD, assert_legible_at_night, colours_of
from tests.export.pages import opened  # noqa: F401
from tests.support import card_text, run

expect.set_options(timeout=30_000)
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
CUT_OFF = """() => [...document.querySelectorAll(".current *")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto")
    .map((box) => box.closest("[id]").id)"""
DOUBLE = r"""
id: double
title: Doubling <b>
formula: y = 2*x
symbols:
  x: {means: the number given}
explain: |
  $$\begin{align*} a + b + c &= 1 \\ d &= 2 + 3 \end{align*}$$
facts:
  - {id: zero, front: Twice nothing?, back: Still nothing.}
questions:
  - id: twice
    let:
      x: integer(10, 99)
    ask: |
      Double <<x>>. `</script><!--<script>` ![a dot](dot.png)

      <<piles([1, 2])>>
    hint: Add it to itself.
    answer: 2*x
    mistakes:
      - {value: x*x, why: That is the square.}
    solution: It is <<x>> + <<x>>.
"""


@pytest.fixture
def cards(tmp_path):
    for lesson, text in (("1-first", card_text("ask: One?\nanswer: 1")), ("2-second", DOUBLE)):
        (tmp_path / "my cards" / lesson).mkdir(parents=True)
        (tmp_path / "my cards" / lesson / "card.yaml").write_text(text)
    (tmp_path / "my cards/2-second/dot.png").write_bytes(b64decode(DOT))
    return tmp_path / "my cards"


@pytest.fixture
def file(cards):
    return write_preview(quizgen.load(cards), output=cards.parent, count=3, seed=1).files[0]


def item(page, full_id="double/twice"):
    return page.locator(f'[id="{full_id}"]')


def test_lessons_are_browsed_one_at_a_time(opened, file):
    page = opened(file)
    expect(item(page)).to_be_hidden()
    expect(item(page, "c/q").get_by_text("New numbers")).to_be_disabled()
    page.get_by_role("link", name="Second", exact=True).click()
    expect(item(page, "c/q")).to_be_hidden()
    expect(page.get_by_role("heading", name="Doubling <b>")).to_be_visible()
    expect(page.get_by_text("the number given")).to_be_visible()
    page.get_by_text("Show answer").click()
    expect(page.get_by_text("Still nothing.")).to_be_visible()
    page.go_back()
    expect(item(page, "c/q")).to_be_visible()


def test_a_title_heads_the_page_and_names_its_tab(opened, cards):
    run("preview", cards, "--count", 1, "--title", "Week <b>3", "-o", cards.parent / "titled.html")
    page = opened(cards.parent / "titled.html")
    expect(page.get_by_role("banner")).to_have_text("Week <b>3")
    page.get_by_role("link", name="Second", exact=True).click()
    expect(page).to_have_title("Second · Week <b>3")


def test_the_keyboard_shows_each_variant_with_its_own_solution(opened, file):
    page = opened(file, "#double/twice")
    question, answer, seen = item(page).locator(".question"), item(page).locator(".answer"), []
    for _ in range(5):  # the link, the box, the hint, Check, and the button
        page.keyboard.press("Tab")
    for _ in range(4):
        expect(answer).to_be_hidden()
        page.keyboard.press("Enter")
        seen.append(int(question.inner_text()[7:9]))
        expect(answer.locator(".result")).to_have_text(str(2 * seen[-1]))
        expect(answer.get_by_text("That is the square.")).to_be_visible()
        for key in ("Tab", "Space", "Tab", "Tab", "Tab"):  # new numbers put the focus in the box
            page.keyboard.press(key)
    assert (len(set(seen)), seen[3]) == (3, seen[0])


def test_the_page_needs_no_other_file_and_holds_a_picture_once(opened, file):
    page = opened(file, "#double/twice")
    item(page).get_by_text("New numbers").click()
    expect(item(page).locator("img")).to_have_js_property("naturalWidth", 1)
    expect(item(page).locator("svg")).to_be_visible()
    expect(item(page).locator("code")).to_have_text("</script><!--<script>")
    assert [url for url in page.asked_for if not url.startswith("data:")] == [file.as_uri()]
    assert file.read_text(encoding="utf-8").count(DOT) == 1


def test_an_aligned_block_is_in_sight_and_lines_up(opened, file):
    page = opened(file, "#card:double")
    first, second = (sign.bounding_box() for sign in page.locator("mtable mo", has_text="=").all())
    last_left = page.locator("mtable mi", has_text="d").bounding_box()
    assert first["x"] == pytest.approx(second["x"], abs=1)
    assert 0 < second["x"] - last_left["x"] < 25
    assert second["x"] < page.viewport_size["width"]


def test_without_scripts_every_question_is_shown_solved(opened, file):
    assert item(opened(file, java_script_enabled=False)).locator(".result").is_visible()


def test_coloured_maths_is_legible_at_night_and_unchanged_by_day(opened, tmp_path):
    (tmp_path / "colours.yaml").write_text(COLOURED_CARD)
    [file] = write_preview(quizgen.load(tmp_path / "colours.yaml"), output=tmp_path).files
    assert_legible_at_night(colours_of(opened(file, color_scheme="dark"), ".question mi"))
    assert colours_of(opened(file), ".question mi")[:3] == [(0, 0, 0), (0, 0, 255), (0, 0, 128)]


@pytest.mark.sweep
def test_the_shipped_library_fits_a_phone_by_day_and_night(opened, tmp_path):
    [file] = write_preview(quizgen.load(), output=tmp_path, count=1, seed=1).files
    page = opened(file, viewport={"width": 360, "height": 640})
    page.evaluate("document.querySelectorAll('.item').forEach(item => item.classList.add('revealed'))")
    page.evaluate("document.querySelectorAll('.item details').forEach(hint => hint.open = true)")
    page.get_by_role("link", name="Score").click()
    for link in page.locator("nav ol > li > a").all():
        page.locator("nav summary").click()
        link.click()
        expect(page.locator(".current h1")).to_have_text(link.text_content())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.evaluate(CUT_OFF) == []
    expect(page.locator("body")).to_have_css("background-color", "rgb(252, 252, 250)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(34, 37, 42)")


def test_the_command_writes_the_same_page_for_the_same_seed(cards):
    options = ("--count", "3", "--choices", "4", "--only", "double", "--seed", "1")
    assert run("preview", cards, *options, cwd=cards.parent).returncode == 0
    library = quizgen.load(cards, only="double")
    [again] = write_preview(library, output=cards.parent / "again.html", count=3, choices=4, seed=1).files
    assert (cards.parent / "output/preview.html").read_bytes() == again.read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_watching_refreshes_the_page_in_place_through_a_fault_and_its_mend(opened, cards):
    file, card = cards.parent / "out #1/the page.html", cards / "2-second/card.yaml"
    command = [sys.executable, "-m", "quizgen", "preview", cards, "--watch", "-o", file]
    watch = subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        assert any("Wrote" in line for line in watch.stderr)
        page = opened(file, "#lesson-2", viewport={"width": 1000, "height": 300})
        for label in ("New numbers", "Show solution"):
            item(page).get_by_text(label).click()
        top = item(page).bounding_box()["y"]

        card.write_text(DOUBLE.replace("answer: 2*x", "answer: 2*z"))
        expect(page.get_by_role("alert")).to_contain_text("card.yaml:20")
        assert "card.yaml:20" in watch.stderr.readline()

        card.write_text(DOUBLE.replace("It is", "Now it is").replace("explain: |", "explain: |\n  More.\n"))
        expect(page.get_by_text("Now it is")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(item(page).locator(".variant")).to_have_text("2 of 10")
        expect(item(page).get_by_text("Hide solution")).to_be_focused()
        page.wait_for_load_state()
        assert item(page).bounding_box()["y"] == pytest.approx(top, abs=2)

        watch.send_signal(signal.SIGINT)
        assert "Traceback" not in watch.communicate()[1]
        assert watch.returncode == 0
        assert list(file.parent.iterdir()) == [file]
        assert "watch.js" not in file.read_text(encoding="utf-8")
    finally:
        watch.kill()
        watch.wait()


def test_watching_notices_a_picture_a_new_card_a_lesson_and_a_plugin(cards):
    plugin, picture, file = cards.parent / "mine.py", cards / "2-second/dot.png", cards.parent / "page.html"
    code = "import quizgen\n@quizgen.solver\ndef secret(): return {}\n"
    plugin.write_text(code.format(4321))
    picture.unlink()
    steps = iter(
        [
            ("There is no image", picture, b64decode(DOT)),
            (
                DOT,
                cards / "new.yaml",
                b"id: n\ntitle: N\nquestions:\n  - {id: q, ask: Eh?, answer: secret()}",
            ),
            ("4321", plugin, code.format(987654).encode()),
            ("987654", cards / "1-first/lesson.yaml", b"title: Renamed"),
            ("Renamed", None, None),
        ]
    )

    def after_build(faults):
        expected, changed, data = next(steps)
        assert expected in file.read_text(encoding="utf-8").replace(",", "")
        if not changed:
            raise KeyboardInterrupt
        changed.write_bytes(data)

    try:
        Watcher(file, [cards], "1", 1, plugins=[plugin]).run(after_build)
    finally:
        unload_plugins()
    assert next(steps, None) is None


def save_by_rename(file, text):
    draft = file.with_name(".draft")
    draft.write_text(text)
    draft.replace(file)


def save_in_a_new_folder(file, text):
    (file.parent / "new").mkdir()
    (file.parent / "new/card.yaml").write_text(text.replace("id: first", "id: second"))


def save_after_a_latin_1_name(file, text):
    file.with_name(os.fsdecode(b"caf\xe9.txt")).touch()
    save_by_rename(file, text)


@pytest.mark.parametrize(
    "save",
    [
        save_by_rename,
        save_in_a_new_folder,
        pytest.param(
            save_after_a_latin_1_name, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
        ),
    ],
)
def test_watching_notices_a_save_while_it_waits(tmp_path, save):
    card, file, pages = tmp_path / "card.yaml", tmp_path / "page.html", []
    card.write_text("id: first\ntitle: Earlier")
    editor = threading.Timer(0.2, save, [card, "id: first\ntitle: Afterwards"])

    def after_build(faults):
        pages.append(file.read_text(encoding="utf-8"))
        if "Afterwards" in pages[-1]:
            raise KeyboardInterrupt
        if len(pages) == 1:
            editor.start()

    Watcher(file, [tmp_path], "1", 1).run(after_build)
    assert "Earlier" in pages[0] and "Afterwards" in pages[-1]
