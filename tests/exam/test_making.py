import re
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from quizgen.api.exams import write_exam
from quizgen.core.errors import QuizgenError
from quizgen.exam.making.dealing import deal
from quizgen.exam.making.picking import read_blueprint
from quizgen.exam.papers import Exam
from quizgen.exam.roster import Student
from tests.exam.small_exams import CARD, ROSTER, blueprint, made, pdfs, rows_of, saved, snapshot
from tests.pdfs import page_texts, text_of
from tests.support import run


def dealt(folder, picks, count, **options):
    exam = Exam(read_blueprint(blueprint(folder, picks, **options), "s"), "s", "a4")
    return deal(exam, [Student()] * count, 1)


def test_every_page_says_whose_it_is_and_none_gives_anything_away(tmp_path):
    exam = made(tmp_path, "pick: sums/add, count: 12", seed="marmalade")
    for version, (name, pdf) in enumerate(
        zip(["Ann Ash", "Bo Birch", "Zoë Çedar"], pdfs(exam / "papers"), strict=True), 1
    ):
        pages = page_texts(pdf)
        assert len(pages) > 1
        for number, page in enumerate(pages, 1):
            assert name in page and f"Version {version}" in page and f"Page {number} of {len(pages)}" in page
            assert not re.search("marmalade|fingers|Adding gives", page)
        assert b"marmalade" not in pdf


def test_the_key_and_the_solutions_agree_with_the_printed_numbers(tmp_path):
    exam = made(tmp_path, "pick: sums/add, count: 3", section="shuffle: true")
    key = rows_of(exam / "key.csv")
    assert list(key[0]) == ["version", "student_id", "name", "item", "question", "answer", "letter", "points"]
    sums = [
        [int(a) + int(b) for a, b in re.findall(r"(\d+) plus (\d+)", text_of(pdf))]
        for pdf in pdfs(exam / "papers")
    ]
    assert [int(row["answer"]) for row in key] == [each for paper in sums for each in paper]
    worked = [
        re.findall(r"Adding gives (\d+)", text_of(pdf).replace(",", "")) for pdf in pdfs(exam / "solutions")
    ]
    assert worked == [list(map(str, paper)) for paper in sums]


def test_points_are_split_among_parts_by_weight(tmp_path):
    exam = made(tmp_path, "pick: sums/add\npick: sums/both, points: 2", versions=1)
    assert [(row["item"], row["points"]) for row in rows_of(exam / "key.csv")] == [
        ("1", "1"),
        ("2a", "1.5"),
        ("2b", "0.5"),
    ]
    assert (exam / "responses.csv").read_bytes() == b"version,student_id,name,1,2a,2b\r\n1,,,,,\r\n"


def test_each_paper_starts_on_a_fresh_sheet_in_its_rooms_print_run(tmp_path):
    exam = made(tmp_path, "pick: sums/add", group_by="ROOM")

    def owners(name):
        return [
            " ".join(re.findall(r"Version (\d)", page)) for page in page_texts((exam / name).read_bytes())
        ]

    assert owners("print.pdf") == ["1", "", "2", "", "3", ""]
    assert (owners("print/east.pdf"), owners("print/west.pdf")) == (["1", "", "3", ""], ["2", ""])


def test_the_files_are_the_same_at_any_number_of_jobs(tmp_path):
    picks = "pick: sums/add, choices: 4\npick: sums, count: 2, vary: true"
    one, two = (made(tmp_path, picks, versions=4, jobs=jobs, name=f"by-{jobs}") for jobs in (1, 2))
    assert snapshot(one) == snapshot(two)
    assert b"CreationDate" not in (one / "print.pdf").read_bytes()


def test_papers_share_questions_but_not_numbers_or_order(tmp_path):
    papers, notes = dealt(tmp_path, "pick: sums/add, count: 4\npick: sums/both", 30, section="shuffle: true")
    asked = [each for paper in papers for each in paper.questions]
    assert len({(each.question, str(each.values)) for each in asked}) == 150 and not notes
    assert {tuple(sorted(each.slot for each in paper.questions)) for paper in papers} == {(1, 2, 3, 4, 5)}
    assert len({tuple(each.slot for each in paper.questions) for paper in papers}) > 20


@pytest.mark.parametrize(("vary", "sets"), [("false", 1), ("true", 10)])
def test_a_pick_is_made_once_unless_it_varies_and_avoids_named_questions(tmp_path, vary, sets):
    papers, _ = dealt(tmp_path, f"pick: sums, count: 2, vary: {vary}\npick: sums/add", 80)
    chosen = {tuple(each.question for each in paper.questions) for paper in papers}
    assert len(chosen) == sets and all(len(set(each)) == 3 for each in chosen)


def test_a_question_that_runs_dry_is_reused_evenly_and_never_twice_on_a_paper(tmp_path):
    papers, notes = dealt(tmp_path, "pick: three-ways, count: 2", 50)
    numbers = [[each.values["n"] for each in paper.questions] for paper in papers]
    assert all(first != second for first, second in numbers)
    assert sorted(Counter(n for paper in numbers for n in paper).values()) == [33, 33, 34]
    assert notes == [
        "sums/three-ways has 3 variants for 100 uses, so they are reused evenly: each on at most 34 papers."
    ]


def test_papers_with_the_same_numbers_have_different_letters(tmp_path):
    card = CARD.replace("integer(10, 99)", "integer(10, 10)").replace(
        "integer(100, 999)", "integer(100, 100)"
    )
    key = rows_of(made(tmp_path, "pick: sums/add, choices: 4", card=card, versions=12) / "key.csv")
    assert {row["answer"] for row in key} == {"110"} and len({row["letter"] for row in key}) >= 3


@pytest.mark.parametrize(
    ("picks", "message"),
    [
        (
            "pick: sums, level: 1, count: 3",
            r"quiz.yaml:6: `sums` has 2 questions at level 1.*Level 2: sums/both",
        ),
        ("pick: sums/add, level: 3", r"has 0 questions at level 3.*Level 1: sums/add"),
        ("pick: sums/ad", r"quiz.yaml:6: .*Did you mean `sums/add`"),
        ("pick: sums/three-ways, count: 4", "sets sums/three-ways 4 times, and it has 3 variants"),
        ("pick: sums/add, pionts: 2", "Did you mean `points`"),
        ("pick: []", "`pick` is empty"),
        ("pick: sums/add, count: 500\npick: sums/add", "limit of 500 questions"),
    ],
)
def test_an_impossible_blueprint_is_refused_before_anything_is_written(tmp_path, picks, message):
    with pytest.raises(QuizgenError, match=f"(?s){message}"):
        made(tmp_path, picks, name="output/exam")
    assert not (tmp_path / "output").exists()


def test_a_mistyped_pick_of_shipped_cards_gets_a_suggestion(tmp_path):
    path = saved(tmp_path / "b.yaml", "title: T\nsections:\n- questions:\n  - pick: pot-ods/equity-needed\n")
    with pytest.raises(QuizgenError, match="Did you mean `pot-odds/equity-needed`"):
        read_blueprint(path, "s")


def test_names_stay_text_in_spreadsheets_and_on_paper(tmp_path):
    names = ["=SUM(A1)", "#x $y$ *z*", "@Дарья", "../../up"]
    exam = made(
        tmp_path, "pick: sums/add", roster="id,name\n" + "".join(f"{at},{n}\n" for at, n in enumerate(names))
    )
    for file in ("key.csv", "responses.csv"):
        assert [row["name"] for row in rows_of(exam / file)] == ["'=SUM(A1)", names[1], "'@Дарья", names[3]]
    assert all(name in text_of(pdf) for name, pdf in zip(names, pdfs(exam / "papers"), strict=True))


def test_nothing_overwrites_an_exam_or_typed_responses(tmp_path):
    exam = made(tmp_path, "pick: sums/add")
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match="already holds an exam"):
        made(tmp_path, "pick: sums/add", seed="other")
    assert snapshot(exam) == before
    (tmp_path / "mine").mkdir()
    saved(tmp_path / "mine" / "responses.csv", "typed")
    with pytest.raises(QuizgenError, match=r"already holds responses\.csv"):
        made(tmp_path, "pick: sums/add", name="mine")


def test_a_fault_in_a_late_paper_leaves_no_folder(tmp_path):
    card = CARD.replace("answer: n * n", "answer: n * n\n    verify: n != 2")
    with pytest.raises(QuizgenError, match="`verify` failed"):
        made(tmp_path, "pick: three-ways", card=card)
    assert sorted(snapshot(tmp_path)) == ["quiz.yaml", "roster.csv", "sums.yaml"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
def test_a_stopped_command_leaves_no_folder(tmp_path):
    command = [
        sys.executable,
        "-m",
        "quizgen",
        "exam",
        blueprint(tmp_path, "pick: sums/add"),
        "--versions",
        "3000",
    ]
    with subprocess.Popen([*command, "-j", "2"], cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and len(list(tmp_path.glob("output/quiz/.quizgen-*/papers/*"))) < 3:
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 130 and snapshot(tmp_path / "output") == {}


def test_a_file_that_cannot_be_replaced_leaves_the_earlier_ones(tmp_path, monkeypatch):
    exam = made(tmp_path, "pick: sums/add", versions=1)
    before, replace = snapshot(exam), Path.replace

    def locked(path, target):
        if path == exam / "responses.csv":
            raise PermissionError(13, "Permission denied", str(path))
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(QuizgenError, match=r"responses\.csv: Cannot write here"):
        write_exam(exam, versions=2, extend=True)
    assert snapshot(exam) == before


def test_versions_and_a_roster_together_are_wrong_usage(tmp_path):
    roster = saved(tmp_path / "roster.csv", ROSTER)
    assert (
        run("exam", blueprint(tmp_path, "pick: sums/add"), "--versions", 2, "--roster", roster).returncode
        == 2
    )


def test_a_name_in_any_script_names_its_file_in_an_ascii_locale(tmp_path):
    roster = saved(tmp_path / "roster.csv", "id,name\n1,Дарья\n")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run("exam", blueprint(tmp_path, "pick: sums/add"), "--roster", roster, cwd=tmp_path, env=ascii_only)
    assert [file.name for file in (tmp_path / "output/quiz/papers").iterdir()] == ["001-1-дарья.pdf"]


def test_groups_whose_names_differ_only_in_signs_get_a_print_run_each(tmp_path):
    exam = made(tmp_path, "pick: sums/add", roster="id,set\n1,A+\n2,A-\n3,a+\n4,\n", group_by="set")
    runs = {
        file.stem: re.findall(r"Version (\d)", text_of(file.read_bytes())) for file in exam.glob("print/*")
    }
    assert runs == {"a": ["1", "3"], "a_2": ["2"], "ungrouped": ["4"]}


@pytest.mark.parametrize("seed", range(4))
def test_a_varied_pick_is_refused_if_a_later_paper_could_not_be_multiple_choice(tmp_path, seed):
    card = CARD + "  - {id: word, ask: Capital of France, answer: Paris, as: text}\n"
    with pytest.raises(QuizgenError, match="no wrong answer to offer"):
        made(tmp_path, "pick: [add, word], vary: true, choices: 4", card=card, versions=1, seed=seed)


def test_an_essay_worth_more_gets_more_room(tmp_path):
    def pages(points):
        exam = made(
            tmp_path, f"pick: essay, points: {points}\npick: add, count: 4", versions=1, name=str(points)
        )
        return text_of(pdfs(exam / "papers")[0]).count("Page ")

    assert (pages(1), pages(20)) == (1, 2)
