"""`image(…)`: which files a card takes along, and which it may not."""

import PIL.Image
import pytest

import quizgen
from quizgen.authoring.watch import Watcher
from quizgen.core import nodes
from quizgen.generate.sequence import variants
from quizgen.library.cards import card_from_source
from tests.support import card_text, faults

FILES = (
    "a.png",
    "b.png",
    "other.jpg",
    "plots/plot-1.png",
    "plots/plot-2.png",
    "plots/key.png",
    "../secret.png",
)


@pytest.fixture
def load(tmp_path):
    folder = tmp_path / "cards"
    (folder / "plots").mkdir(parents=True)
    for at, name in enumerate(FILES):
        PIL.Image.new("RGB", (4, 4), (30 * at, 0, 0)).save(folder / name)
    (folder / "._a.png").write_bytes(b"what macOS leaves")
    (folder / "plots/plot-3.png").symlink_to(tmp_path / "secret.png")

    def load(let, ask="<<image(name, 'It')>>", rest="answer: 1"):
        (folder / "c.yaml").write_text(card_text(f"let:\n  {let}\nask: >-\n  {ask}\n{rest}"))
        return quizgen.load(folder / "c.yaml").questions[0]

    load.folder = folder
    return load


def shown(question):
    """The pictures in all its variants, made as a worker makes them: without the folder."""
    again = card_from_source(question.card.source).questions[0]
    found = (node for each in variants(again, "1", 9) for node in nodes.walk(each.ask))
    return {node.data for node in found if isinstance(node, nodes.Image)}


@pytest.mark.parametrize(
    ("let", "ask", "files"),
    [
        ('name: one_of(["a.png", "./b.png"])', "<<image(name, 'It')>>", "a.png b.png"),
        ("n: integer(1, 2)", '<<image(text("plots/plot-", n, ".png"), "It")>>', FILES[3] + " " + FILES[4]),
        ('stem: one_of(["a", "b"])', '<<image(alt="It", name=stem + ".png")>>', "a.png b.png"),
        (
            "n: integer(1, 2)",
            '<<image("a.png" if n == 1 else "plots/key.png", "It")>>',
            "a.png plots/key.png",
        ),
        ("n: 1", '<% for f in ["a.png", "b.png"] %><<image(f, "It")>><% endfor %>', "a.png b.png"),
        ('pic(f): image(f, "It")', '<<table([[pic("a.png"), bold(pic("b.png"))]])>>', "a.png b.png"),
        ('unused: text("b", ".png")', '<<image("a.png", "It", width=40)>>', "a.png"),
        (
            "n: integer(1, 3)",
            "<% if n == 1 %>x<% else %><% if n == 2 %>![It](a.png)<% else %>y<% endif %><% endif %>",
            "a.png",
        ),
    ],
)
def test_a_card_takes_along_just_what_it_can_show(load, let, ask, files):
    question = load(let, ask)
    assert sorted(dict(question.card.source.images)) == files.split()
    assert shown(question) == {(load.folder / file).read_bytes() for file in files.split()}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ('one_of(["../secret.png"])', "outside the card's folder"),
        ('text("plots/../../", "secret.png")', "outside the card's folder"),
        ('text("C:", "/a.png")', "outside the card's folder"),
        ('text("plots/plot-", 3, ".png")', "There is no image `plots/plot-3.png`"),
        ('text("plots/plot-", 9, ".png")', "There is no image `plots/plot-9.png`"),
        ('lower("A.PNG")', "There is no image `a.png` with this card"),
        ("text('c', '.yaml')", "There is no image `c.yaml`"),
    ],
)
def test_a_chosen_name_reaches_nothing_else(load, name, message):
    (fault,) = faults(variants, load(f"name: {name}"), "1", 1)
    assert message in fault.cause
    assert fault.place.line


def test_a_fixed_name_is_checked_when_the_card_is_read(load):
    assert "outside the card's" in faults(load, "n: 1", '<<image("plots/plot-3.png", "It")>>')[0].cause
    assert "There is no image" in faults(load, "n: 1", '<<image("c.png", "It")>>')[0].cause


def test_a_card_may_have_its_own_function_called_image(load):
    (first,) = variants(load("image(f): len(f)", '<<image("none.png")>>'), "1", 1)
    assert first.ask == (nodes.Paragraph(("8",)),)


def test_pictures_may_be_options(load):
    let = 'pics: >-\n    [image("a.png", "One"), image("b.png", "Two")]'
    (first,) = variants(load(let, "Which?", "options: pics\nanswer: pics[1]"), "1", 1)
    part = first.parts[0]
    assert [choice.shown[0].data for choice in part.choices] == [
        (load.folder / name).read_bytes() for name in ("a.png", "b.png")
    ]
    assert (part.key.text, part.mark("B").verdict) == ("Two", "right")


@pytest.mark.parametrize(
    ("width", "pixels"), [("120", 120), ('"2.54 cm"', 96), ('"50%"', 306), ('"1in"', 96)]
)
def test_widths(width, pixels):
    assert quizgen.solve(f'image("a.png", "It", width={width})').width == pixels


@pytest.mark.parametrize("width", ["0.5", "6", "-40", "5000", '"wide"', '"nan cm"', "true"])
def test_a_width_in_doubt_is_refused(width):
    assert "`width`" in faults(quizgen.solve, f'image("a.png", "It", width={width})')[0].cause


def test_watching_notices_a_picture_that_a_name_may_choose(load):
    load("n: 7", '<<image(text("plots/plot-", n, ".png"), "It")>>')
    builds = []

    def after_build(found):
        builds.append(len(found))
        if not found:
            raise KeyboardInterrupt
        (load.folder / "plots/plot-7.png").write_bytes((load.folder / "a.png").read_bytes())

    Watcher(load.folder / "page.html", [load.folder], "1", 1).run(after_build)
    assert builds == [1, 0]
