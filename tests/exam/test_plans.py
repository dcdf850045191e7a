"""A blueprint in place of cards, and `shipped` among them."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import quizgen
from quizgen.authoring.watch import Watcher
from quizgen.exam.making.plan import picks_in_order, source_files
from quizgen.exam.record.file import read_record
from tests.exam.small_exams import CARD, blueprint, made, saved
from tests.pdfs import text_of
from tests.support import faults, run

PICKS = """
pick: sums/three-ways, points: 1/2
pick: sums/add, count: 2, points: 3, choices: 3
pick: [sums/share, sums/both, sums/multiple]
"""


@pytest.mark.parametrize("seed", "abcd")
def test_the_picks_come_in_order_with_their_points_and_are_those_of_an_exam(tmp_path, seed):
    exam = read_record(made(tmp_path, PICKS, versions=1, seed=seed))
    picks = picks_in_order(quizgen.load(tmp_path / "quiz.yaml"), seed)
    found = [(question.full_id, each.pick.points) for each in picks for question in each.questions]
    assert found[:3] == [("sums/three-ways", Fraction(1, 2)), ("sums/add", 3), ("sums/add", 3)]
    assert found == [(asked.question, asked.points) for asked in exam.papers[0].questions]


def test_only_and_level_narrow_the_picks_before_they_are_made(tmp_path):
    for seed in "abcdef":
        picks = picks_in_order(quizgen.load(blueprint(tmp_path, PICKS), only="sums/both"), seed)
        assert [[question.id for question in each.questions] for each in picks] == [["both"]]
    picks = picks_in_order(quizgen.load(tmp_path / "quiz.yaml", level=1), "s")
    assert [question.id for each in picks for question in each.questions] == ["add", "add", "share"]


def test_a_preview_keeps_the_order_and_the_choices(tmp_path):
    path = blueprint(tmp_path, PICKS + "pick: [sums/essay, sums/add], vary: true")
    (page,) = quizgen.write_preview(quizgen.load(path), output=tmp_path, count=1, seed="s").files
    html = page.read_text(encoding="utf-8")
    ids = re.findall(r'<article [^>]*id="sums/([\w-]+)"', html)
    assert ids[:2] == ["three-ways", "add"] and ids[3:] == ["essay"]
    assert "Choose one." in html.partition('id="sums/add"')[2].partition("</article>")[0]


def test_a_weeks_page_has_its_own_folder_and_gives_away_neither_numbers_nor_seed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan = quizgen.load(path := blueprint(tmp_path, "pick: sums/add"))
    (page,) = quizgen.write_preview(plan, count=3, seed="hush").files
    (homework,) = quizgen.write_moodle(plan, count=3, seed="hush").files
    assert page.parent == homework.parent == Path("output", path.stem)
    shown, set_ = (set(re.findall(r"What is [^?]*\?", each.read_text("utf-8"))) for each in (page, homework))
    assert len(shown) == 3 and set_ and not shown & set_
    assert "hush" not in page.read_text("utf-8")
    quizgen.write_exam(path)


def test_a_drill_asks_the_blueprint_once_or_goes_round_until_it_runs_dry(tmp_path):
    path = blueprint(tmp_path, "pick: sums/three-ways\npick: sums/share, count: 2")
    asked = re.findall("Square|What share", run("drill", path, stdin="skip\n" * 20).stdout)
    assert asked == ["Square", "What share", "What share"]
    shown = run("drill", path, "--count", 99, stdin="skip\n" * 20).stdout
    asked = re.findall(r"Square \d|What share is \d+", shown)
    assert len(asked) == len(set(asked)) == 3 + 9 and asked[3].startswith("Square")


def test_a_card_that_a_blueprint_returns_to_is_presented_once(tmp_path):
    picks = "[{pick: pot-odds/largest-bet}, {pick: kelly/stake}, {pick: pot-odds/equity-needed}]"
    plan = quizgen.load(saved(tmp_path / "week.yaml", f"title: T\nsections: [{{questions: {picks}}}]"))
    (sheet,) = quizgen.write_sheet(plan, output=tmp_path).files
    text = text_of(sheet.read_bytes())
    assert text.count("Pot odds") == text.count("The Kelly stake") == 1
    (page,) = quizgen.write_preview(plan, output=tmp_path, count=1).files
    ids = re.findall(r'<(?:section|article) [^>]*id="([^"]+)"', page.read_text(encoding="utf-8"))
    assert len(ids) == len(set(ids)) > 4


def test_a_watched_preview_follows_the_blueprint_and_its_cards(tmp_path):
    path = blueprint(tmp_path, "pick: sums/add")
    watcher = Watcher(tmp_path / "page.html", [path], "s", 1)
    assert source_files([path]) == [path, tmp_path / "sums.yaml"]
    for pick, is_choice in (("pick: sums/add", False), ("pick: sums/add, choices: 3", True)):
        blueprint(tmp_path, pick)
        assert not watcher.build()
        assert ("Choose one." in watcher.output.read_text(encoding="utf-8")) == is_choice


def test_a_blueprint_beside_other_sources_is_refused(tmp_path):
    (fault,) = faults(quizgen.load, blueprint(tmp_path, PICKS), tmp_path / "sums.yaml")
    assert "only source" in fault.mend


def test_shipped_mixes_with_ones_own_cards_unless_a_path_has_that_name(tmp_path, monkeypatch):
    def cards(*sources):
        return [entry.card.id for entry in quizgen.load(*sources).entries]

    (tmp_path / "course").mkdir()
    monkeypatch.chdir(tmp_path)
    saved(tmp_path / "course/sums.yaml", CARD)
    text = "title: T\ncards: [shipped, sums.yaml]\nsections: [{questions: [{pick: add}, {pick: card:kelly}]}]"
    path = saved(tmp_path / "course/week.yaml", text)
    assert cards("course/sums.yaml", "shipped") == ["sums", *cards()]
    (tmp_path / "shipped").mkdir()
    saved(tmp_path / "shipped/sums.yaml", CARD)
    assert cards("shipped") == ["sums"]
    assert cards(path) == ["sums", "kelly"]  # nothing of that name lies beside the blueprint
    (tmp_path / "course/shipped").mkdir()
    assert "`kelly`" in faults(cards, path)[0].cause
