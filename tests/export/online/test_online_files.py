"""The files as wholes: blueprints, pictures, authors' text, refusals and the commands."""

import io
import json
import re

import pytest
from PIL import Image

import quizgen
from quizgen.online import homework
from tests.export.online.comparing import SYSTEMS, both, export, library_of
from tests.export.online.importers import seen
from tests.support import faults, run

CARD = """
id: c
title: C
questions:
  - {id: add, let: {n: 'integer(1, 99)'}, ask: 'Add 1 to <<n>>.', answer: n + 1, tags: [sums]}
  - {id: less, let: {n: 'integer(1, 99)'}, ask: 'Take 1 from <<n>>.', answer: n - 1, tags: [sums]}
  - {id: twice, let: {n: 'integer(1, 99)'}, ask: 'Double <<n>>.', answer: 2 * n, tags: [sums]}
  - {id: fixed, ask: 'What is 1 + 1?', answer: 2}
  - {id: city, ask: 'Which city?', answer: New York, as: text}
  - id: proof
    ask: Think.
    parts: [{id: guess, ask: Guess., answer: 1}, {id: why, ask: 'Why?', answer: Because., as: open}]
"""
WEEK = """
title: Week 1/2 <b>&
instructions: Work **alone**.
cards: card.yaml
sections:
  - title: Warm-up
    instructions: No calculator.
    questions: [{pick: c/twice, count: 2, points: 1.5}, {pick: c/fixed, choices: 3}]
  - questions: [{pick: sums, count: 2, vary: true, points: 4}]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "card.yaml").write_text(CARD)
    (tmp_path / "week.yaml").write_text(WEEK)
    return tmp_path


@both
def test_a_blueprint_gives_its_order_points_and_instructions(system, folder):
    groups, notes = export(system, quizgen.load(folder / "week.yaml"), folder, count=4)
    texts = [seen(each.text) for group in groups if not group.points for each in group.questions]
    groups = [group for group in groups if group.points]
    assert texts == ["Work alone.", "Warm-upNo calculator."]
    assert groups[0].name[0] == "Week 1/2 <b>&" + (" (seed 1)" if system == "moodle" else "")
    assert [group.points for group in groups] == [1.5, 1.5, 1, 4, 4]
    asked = [{each.name.split()[0] for each in group.questions} for group in groups]
    assert asked == [{"c/twice"}, {"c/twice"}, {"c/fixed"}, {"c/add", "c/twice"}, {"c/less"}]
    wordings = [each.text for group in groups for each in group.questions]
    assert len(set(wordings)) == len(wordings) == 4 + 4 + 1 + 8 + 4  # so no student meets one twice
    assert len(groups[2].questions[0].fields[0].answers) == 3
    assert "fewer than 4 variants of: c/fixed (1)." in notes
    if system == "moodle":
        assert "in order to 1.5, 1.5, 1, 4, 4." in notes
        assert [group.name[1] for group in groups[2:4]] == [
            "03 c/fixed (1 point)",
            "04 c/add or 1 other (4 points)",
        ]


@both
def test_a_question_that_cannot_be_set_is_left_out_with_a_note(system, folder):
    groups, notes = export(system, quizgen.load(folder / "card.yaml"), folder, count=1)
    assert [group.questions[0].name for group in groups] == ["c/add 1", "c/less 1", "c/twice 1", "c/fixed 1"]
    assert re.search(
        r"Left out c/city \(.*card.yaml:9\)\. It must be multiple choice.* no wrong answer", notes
    )
    assert re.search(r"Left out c/proof \(.*card.yaml:12\)\. .* open part among other parts", notes)


@both
@pytest.mark.parametrize(
    ("picks", "cause", "line"),
    [
        ("{pick: c/add}, {pick: c/proof}", "open part", 12),
        ("{pick: c/fixed, count: 2}", "has fewer variants", 8),
    ],
)
def test_a_blueprint_is_written_whole_or_not_at_all(system, picks, cause, line, folder):
    (folder / "week.yaml").write_text(f"title: T\ncards: card.yaml\nsections: [{{questions: [{picks}]}}]")
    [fault] = faults(export, system, quizgen.load(folder / "week.yaml"), folder / "out")
    assert cause in fault.cause and fault.place.line == line and not (folder / "out").exists()


def test_canvas_refuses_text_that_it_would_replace_and_too_long_a_menu(tmp_path):
    [fault] = faults(export, "canvas", library_of(f"ask: {'word ' * 3300}\nanswer: 1", tmp_path), tmp_path)
    assert "16,384 characters" in fault.cause and fault.place.line == 4
    statements = ", ".join(f"{{says: Claim {at}., holds: true}}" for at in range(7))
    keys = f"ask: Q\nparts: [{{id: a, ask: A, answer: 1}}, {{id: b, ask: B, statements: [{statements}]}}]"
    [fault] = faults(export, "canvas", library_of(keys, tmp_path), tmp_path)
    assert "at most 6 statements" in fault.cause


def test_a_file_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(homework, "ONLINE_BYTES", 5_000)
    [fault] = faults(export, "moodle", quizgen.load(folder / "card.yaml"), folder / "out")
    assert "pass the limit" in fault.cause and not (folder / "out").exists()


@both
@pytest.mark.parametrize("has_parts", [False, True])
def test_authors_text_stays_text(system, has_parts, tmp_path):
    texts = [
        "=a~b#c}d\\",
        "%50%<b>&amp;]]>",
        "{1:MC:=x~y} {#1} [a] @@PLUGINFILE@@/x",
        "$$ \\(x\\) &#126; é\uffff",
    ]
    let = "".join(f"  t{at}: '{json.dumps(text)}'\n" for at, text in enumerate(texts))
    part = "answer: t0, options: '[t0, t1, t2, t3]', solution: '<<t2>>', mistakes: [{value: t1, why: '<<t0>> $\\{x\\}~\\#$ <<t0>>'}]"
    keys = (
        f"parts: [{{id: a, ask: A, {part}}}, {{id: b, ask: B, answer: 1}}]"
        if has_parts
        else re.sub(r", (?=options|solution|mistakes)", "\n", part)
    )
    [group], _ = export(
        system, library_of(f"let:\n{let}ask: <<t1>> <<t2>> <<t3>>\n{keys}", tmp_path), tmp_path
    )
    [imported], texts = group.questions, [text.replace("\uffff", "\ufffd") for text in texts]
    answers = imported.fields[0].answers
    assert [(seen(each.text), each.credit) for each in answers] == list(zip(texts, [1, 0, 0, 0], strict=True))
    assert " ".join(texts[1:]) in seen(imported.text) and texts[2] in seen(imported.feedback)
    assert rf"{texts[0]} \(\{{x\}}~\#\) {texts[0]}" in seen(answers[1].feedback or imported.feedback)
    assert "$$" not in imported.text and r"\(x" not in imported.text and len(imported.fields) == 1 + has_parts


@both
def test_figures_are_sharp_pictures_and_an_authors_picture_is_unchanged(system, tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red.png")
    keys = """
        ask: '<<piles([3, 4], alt="Two piles")>>'
        parts:
          - {id: a, ask: A, answer: 1, mistakes: [{value: 2, why: 'See ![a square](red.png)'}]}
          - {id: b, ask: B, as: choice, statements: [{says: '![a square](red.png)', holds: true}, {says: Blue, holds: false}]}
    """
    [group], _ = export(system, library_of(keys, tmp_path), tmp_path)
    [imported] = group.questions
    name, width = re.search(r'(\w+\.png)" alt="Two piles" width="(\d+)"', imported.text).groups()
    pictures = {path.rpartition("/")[2]: data for path, data in imported.pictures.items()}
    drawn = Image.open(io.BytesIO(pictures.pop(name))).convert("L")
    assert drawn.width == 2 * int(width) and drawn.getpixel((0, 0)) == 255 and drawn.getextrema()[0] < 80
    assert list(pictures.values()) == [(tmp_path / "red.png").read_bytes()]
    assert 'alt="a square"' in imported.text


def test_a_new_seed_keeps_canvas_identifiers_and_changes_moodles(folder):
    def identifiers(system, seed):
        write, read = SYSTEMS[system]
        [file] = write(
            quizgen.load(folder / "card.yaml", only="add"), output=folder, count=2, seed=seed
        ).files
        return {each.ident for group in read(file) for each in group.questions}

    assert identifiers("canvas", 1) == identifiers("canvas", 2)
    assert identifiers("moodle", 1).isdisjoint(identifiers("moodle", 2))


@both
def test_the_command_writes_the_same_bytes_as_the_function_in_any_number_of_processes(system, folder):
    done = run(system, "week.yaml", "--count", 2, "--seed", 1, "--title", "Mine", "--jobs", 2, cwd=folder)
    [file] = SYSTEMS[system][0](
        quizgen.load(folder / "week.yaml"), output=folder, count=2, seed=1, title="Mine"
    ).files
    assert done.returncode == 0 and "Note: Found fewer" in done.stderr
    assert (folder / "output/week" / file.name).read_bytes() == file.read_bytes()


@both
@pytest.mark.parametrize(("tag", "direction", "decimal"), [("it", "ltr", "4,25"), ("he", "rtl", "4.25")])
def test_wording_and_numbers_follow_the_language_but_keys_keep_their_point(
    system, tag, direction, decimal, tmp_path
):
    (tmp_path / "own.po").write_text('msgid "(typed as {number})"\nmsgstr "[{number}]"\n')
    (tmp_path / "lesson.yaml").write_text(f"language: {tag}\ncatalogue: own.po\n")
    [group], notes = export(system, library_of("ask: Q\nanswer: 17/4", tmp_path), tmp_path, count=1)
    [imported] = group.questions
    assert f"[{decimal}]" in imported.feedback and imported.fields[0].answers[0].text == "4.25"
    assert all(f'<div lang="{tag}" dir="{direction}">' in each for each in (imported.text, imported.feedback))
    assert ("decimal comma" in notes) == ("," in decimal)
