"""The drill's order, its facts and sprints, and how it writes figures."""

import re
import shlex
from itertools import islice

import pytest

from quizgen.generate.mix import climbing
from quizgen.practice.sprint import Sprint
from quizgen.practice.summary import Settings, summary
from quizgen.text.writers.terminal import TerminalWriter
from tests.support import card, card_text, run, variant

FACTS = """
id: area
title: Area
formula: A = w*h
prompt: How large is a rectangle?
facts: [{id: square, front: And a square?, back: Side squared.}]
"""


def with_levels(*levels, variants=50):
    lines = (
        f"  - {{id: q{at}, level: {level}, let: {{n: 'integer(1, {variants})'}}, ask: Is <<n>>?, answer: 1, "
        "solution: Always one.}"
        for at, level in enumerate(levels)
    )
    return "id: c\ntitle: C\nquestions:\n" + "\n".join(lines)


def drill_of(folder, text, *options, typed=""):
    (folder / "c.yaml").write_text(text, encoding="utf-8")
    return run("drill", "c.yaml", "--seed", "1", *options, cwd=folder, stdin=typed)


@pytest.mark.parametrize(
    ("levels", "variants", "asked"),
    [
        ("333222111", 50, "112233"),
        ("333222111", 50, "1"),
        ("1222223", 50, "1222223"),  # each question once
        ("31", 50, "11133"),
        ("321", 2, "112233"),
    ],
)
def test_a_drill_climbs(levels, variants, asked):
    questions = card(with_levels(*levels, variants=variants)).questions
    drawn = list(islice(climbing(questions, len(asked), "1"), len(asked)))
    assert "".join(str(each.question.level) for each in drawn) == asked
    assert len({each.question for each in drawn}) == min(len(asked), len(levels))


def test_when_a_level_runs_dry_the_others_make_up_the_count():
    (endless,), (dry,) = card(with_levels(1)).questions, card(with_levels(3, variants=1)).questions
    assert [each.question.level for each in islice(climbing([endless, dry], 6, "1"), 6)] == [1, 1, 1, 3, 1, 1]


def test_facts_are_marked_by_the_learner_and_the_weak_ones_can_be_drilled_again(tmp_path):
    done = drill_of(tmp_path, FACTS, "--facts", typed="\nn\nmy guess\nn\n")
    assert re.search(r"How large is a rectangle\?\s+>[^\n]*\s+A = w", done.stdout)
    assert re.search(r"And a square\?\s+>[^\n]*\s+Side squared", done.stdout)
    assert "0 of 2 right" in done.stdout and "Area (the formula): wrong" in done.stdout
    again = run(*shlex.split(done.stdout.splitlines()[-1])[1:], cwd=tmp_path, stdin="\ny\n\ny\n")
    assert "2 of 2 right" in again.stdout


@pytest.mark.parametrize(
    ("text", "options", "status", "message"),
    [
        (FACTS, [], 1, "add --facts"),
        (FACTS, ["--facts", "--sprint"], 2, "cannot be used with"),
        (with_levels(1), ["--facts"], 1, "no facts here"),
        (with_levels(1), ["--sprint"], 1, "tagged `mental`"),
    ],
)
def test_a_drill_with_nothing_to_ask_says_what_to_do(tmp_path, text, options, status, message):
    done = drill_of(tmp_path, text, *options)
    assert (done.returncode, message in done.stderr, done.stdout) == (status, True, "")


def test_a_sprint_ends_after_two_minutes_and_keeps_its_solutions_for_the_end():
    shown, typed, seconds, writer = [], iter("1211"), [0], TerminalWriter(200)

    def read(prompt):
        seconds[0] += 35
        return next(typed)

    sprint = Sprint(writer, read, shown.append, now=lambda: seconds[0])
    sprint.run(climbing(card(with_levels(1)).questions, 9, "1"), 100)
    during, after = "\n".join(shown).split("Time was up")
    assert re.search(r"(?s)Question 2, with 1 min 25 s left.*Wrong.*Answer: 1.*Question 4, with 15", during)
    assert "Always one" not in during
    assert re.findall(r"Solution to question \d|Always one", after) == [
        "Solution to question 2",
        "Always one",
    ]
    assert "2 of 3 right, in 1 min 45 s" in summary(sprint.attempts, Settings(clock=True), writer)


def test_a_sprint_asks_only_mental_questions_and_more_than_ten(tmp_path):
    text = (
        with_levels(1).replace("level: 1", "tags: [mental]") + "\n  - {id: long, ask: On paper?, answer: 1}"
    )
    shown = drill_of(tmp_path, text, "--sprint", typed="1\n" * 12).stdout
    assert "12 of 12 right" in shown and "On paper" not in shown


def written(figure):
    text = TerminalWriter(brief_figures=True).document(variant(f"ask: |\n  <<{figure}>>\nanswer: 1").ask)
    return [line.split() for line in text.splitlines() if "─" not in line]


def test_grids_and_labelled_strips_are_tables():
    grid = 'grid([[3, ""], [none, 2]], row_heads=["U", "D"], column_heads=["L", "R"], highlight=[[0, 0]])'
    assert written(grid)[-3:] == [["L", "R"], ["U", "*3*", "·"], ["D", "2"]]
    strip = 'strip([7, 8], labels=[0, 1], heads=["g", "n"], crossed=[1])'
    assert written(strip)[1:] == [["n", "0", "1"], ["g", "7", "8", "(crossed", "out)"]]
    assert written('grid([[1]], alt="Mine")') == [["[Figure:", "Mine]"]]


def test_a_plot_lists_its_points_only_when_asked(tmp_path):
    plot = '<<plot(points=[[17, 23], [19, 29]], x_label="day", y_label="price")>>'
    text = card_text(f"ask: |\n  Highest?\n\n  {plot}\nanswer: 29\nsolution: See {plot} again.")
    before, asked, solution = drill_of(tmp_path, text, typed="figure\nskip\n").stdout.split("> ")
    assert "A plot of price against day" in before and "Type figure" in before
    assert ["(17, 23)" in each for each in (before, asked, solution)] == [False, True, False]
