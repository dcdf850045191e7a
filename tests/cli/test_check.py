"""`check` as an author's CI meets it."""

import json

import pytest

import quizgen
from quizgen.authoring.checking import check_files
from tests.support import card_text, run

SOUND = card_text("let:\n  a: integer(1, 20)\nask: Double <<a>>.\nanswer: 2 * a\nverify: answer - a == a")
WEAK = SOUND.replace("Double", "Take {{ a }} and double")
WRONG = SOUND.replace("2 * a", "2 * a + int(a == 13)")
BLUEPRINT = "title: T\ncards: [card.yaml]\nsections:\n  - questions:\n      - {pick: c/q, count: 2}\n"


def written(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [(SOUND, ["--strict"], 0), (WEAK, [], 0), (WEAK, ["--strict"], 1), (WRONG, [], 1)],
)
def test_errors_fail_and_warnings_fail_only_when_strict(tmp_path, text, flags, status):
    done = run("check", written(tmp_path, card=text), *flags)
    assert done.returncode == status
    assert "all 20" in done.stdout


def test_one_run_reports_an_unreadable_card_and_a_wrong_one_as_json(tmp_path):
    done = run(
        "check", ".", "--json", cwd=written(tmp_path, card=WRONG, broken="id: b\ntitel: B\ntitle: B\n")
    )
    report = json.loads(done.stdout)
    assert (done.returncode, report["errors"], done.stderr) == (1, 2, "")
    assert [(f["code"], f["file"], f["line"], f["question"], f["values"]) for f in report["findings"]] == [
        ("file", "broken.yaml", 2, None, {}),
        ("verify", "card.yaml", 9, "c/q", {"a": "13"}),
    ]


def test_the_report_is_the_same_in_any_number_of_processes(tmp_path):
    texts = {f"c{at}": text.replace("id: c", f"id: c{at}") for at, text in enumerate([SOUND, WEAK, WRONG])}
    written(tmp_path, **texts)
    assert (
        run("check", tmp_path, "--json", "-j", 1).stdout == run("check", tmp_path, "--json", "-j", 2).stdout
    )


@pytest.mark.parametrize(
    ("sources", "only", "cause"),
    [
        (["absent.yaml"], [], "no such file"),
        (["empty"], [], "no cards"),
        (["card.yaml"], ["nope"], "called `nope`"),
    ],
)
def test_nothing_to_check_is_an_error(tmp_path, sources, only, cause):
    (written(tmp_path, card=SOUND) / "empty").mkdir()
    [error] = check_files([tmp_path / name for name in sources], only).errors
    assert cause in error.fault.cause


@pytest.mark.parametrize("source", ["exam.yaml", "."])
def test_a_blueprint_brings_its_questions_once(tmp_path, source):
    report = check_files([written(tmp_path, card=WRONG, exam=BLUEPRINT) / source])
    assert report.blueprints == (str(tmp_path / "exam.yaml"),)
    assert [question.question for question in report.questions] == ["c/q"]
    assert [error.code for error in report.errors] == ["verify"]


def test_every_question_that_a_pick_may_choose_is_checked(tmp_path):
    card = SOUND + "  - {id: r, ask: One, answer: 1}\n  - {id: s, level: 3, ask: Two, answer: 2}\n"
    written(tmp_path, card=card, exam=BLUEPRINT.replace("c/q, count: 2", "c, level: 2"))
    assert [each.question for each in check_files([tmp_path / "exam.yaml"]).questions] == ["c/q", "c/r"]


@pytest.mark.parametrize(
    ("card", "change", "cause"),
    [
        (SOUND, ("c/q", "c/z"), "called `c/z`"),
        (SOUND, ("count", "cuont"), "unknown key"),
        (SOUND, ("count: 2", "count: 21"), "20 variants"),
        (card_text("ask: Say yes.\nanswer: yes\nas: text"), ("count: 2", "choices: 3"), "multiple choice"),
    ],
)
def test_a_blueprint_that_cannot_give_a_paper_is_an_error(tmp_path, card, change, cause):
    [error] = check_files([written(tmp_path, card=card, exam=BLUEPRINT.replace(*change))]).errors
    assert cause in error.fault.cause


def test_a_folder_may_hold_only_a_blueprint(tmp_path):
    (tmp_path / "exams").mkdir()
    written(tmp_path, card=SOUND)
    report = check_files([written(tmp_path / "exams", exam=BLUEPRINT.replace("card.yaml", "../card.yaml"))])
    assert (len(report.questions), report.findings) == (1, ())


@pytest.mark.parametrize(
    "text",
    [
        SOUND + "    solution: <<maths(r'\\nosuch' if a == 13 else 'x')>>\n",
        SOUND + "    solution: $x$<% if a == 13 %> $\\overleftharpoon{x}$<% endif %>\n",
        SOUND + "facts:\n  - {id: f, front: F, back: '$\\overleftharpoon{x}$'}\n",
    ],
)
def test_maths_that_will_not_typeset_is_an_error(tmp_path, text):
    [error] = quizgen.check(quizgen.load(written(tmp_path, card=text))).errors
    assert error.code == "typeset"
    assert error.values == ({"a": "13"} if error.question else {})
