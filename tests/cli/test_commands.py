import json

import pypdfium2
import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from tests.support import card_text, run

DOUBLING = (
    "let:\n  n: integer(11, 99)\nask: Double <<n>>.\nanswer: 2*n\nsolution: Twice <<n>> is <<answer>>.\n"
)
FORMULA = "formula: y = 2*x\n"


@pytest.fixture
def card(tmp_path):
    path = tmp_path / "my cards é" / "double.yaml"
    path.parent.mkdir()
    path.write_text(card_text(DOUBLING, FORMULA))
    return path


def pdf_text(path):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


def test_build_gives_a_deck_that_anki_imports_and_a_worksheet_that_matches_its_solutions(card, tmp_path):
    assert run("build", card, "--seed", "7", cwd=tmp_path).returncode == 0
    output = tmp_path / "output"
    assert sorted(path.name for path in output.iterdir()) == [
        "flashcards.pdf",
        "formula-sheet.pdf",
        "quizgen.apkg",
        "worksheet-solutions.pdf",
        "worksheet.pdf",
    ]
    asked = [int(piece[:2]) for piece in pdf_text(output / "worksheet.pdf").split("Double ")[1:]]
    solutions = pdf_text(output / "worksheet-solutions.pdf")
    assert len(set(asked)) == 20
    assert all(f"Twice {n} is {2 * n}." in solutions for n in asked)
    collection = Collection(str(tmp_path / "anki.anki2"))
    log = collection.import_anki_package(
        ImportAnkiPackageRequest(package_path=str(output / "quizgen.apkg"))
    ).log
    collection.close()
    assert len(log.new) == 2


@pytest.mark.parametrize("command", ["build", "anki", "worksheet", "flashcards"])
@pytest.mark.parametrize(
    ("fault", "said"), [("verify: answer == n", "`verify` failed"), ("levl: 1", "`level`?")]
)
def test_a_fault_exits_1_and_leaves_earlier_output_untouched(card, tmp_path, command, fault, said):
    (tmp_path / "output").mkdir()
    earlier = dict.fromkeys(["quizgen.apkg", "worksheet.pdf", "flashcards.pdf"], b"earlier")
    for name, data in earlier.items():
        (tmp_path / "output" / name).write_bytes(data)
    card.write_text(card_text(DOUBLING + fault))
    done = run(command, card, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert "double.yaml:10: " in done.stderr
    assert said in done.stderr
    assert {path.name: path.read_bytes() for path in (tmp_path / "output").iterdir()} == earlier


@pytest.mark.parametrize(
    "text", ["id: c\ntitle: C\nexplain: Words.", "id: c\ntitle: C\n" + FORMULA, card_text(DOUBLING)]
)
def test_build_makes_what_a_sparse_card_allows(card, tmp_path, text):
    card.write_text(text)
    done = run("build", card, "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "out/worksheet.pdf").exists() == ("questions" in text)


def many_questions(card):
    """Enough for `build` to make its PDFs in a process of their own."""
    more = "".join(
        f"  - {{id: q{n}, let: {{n: 'integer(1, 9)'}}, ask: Add {n} to <<n>>., answer: n + {n}}}\n"
        for n in range(12)
    )
    card.write_text(card.read_text() + more)


def test_build_gives_the_same_files_at_any_number_of_jobs(card, tmp_path):
    many_questions(card)
    built = []
    for jobs in (1, 2):
        output = tmp_path / f"jobs-{jobs}"
        done = run(
            "build", card, "--seed", 1, "-j", jobs, "-o", output, env={"SOURCE_DATE_EPOCH": "1700000000"}
        )
        notes = [line for line in done.stderr.splitlines() if line.startswith("Note")]
        built.append(({file.name: file.read_bytes() for file in output.iterdir()}, notes))
    assert built[0] == built[1] and len(built[0][0]) == 5


def test_a_fault_in_the_process_that_prints_is_reported_and_nothing_is_built(card, tmp_path):
    many_questions(card)
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts/flashcards.typ").write_text("\n#nonsense")
    done = run("build", card, "-j", 2, "--templates", "layouts", cwd=tmp_path)
    assert done.returncode == 1 and "flashcards.typ:2: " in done.stderr
    assert not (tmp_path / "output").exists()


def test_generate_prints_the_agreed_json():
    done = run(
        "generate",
        "--only",
        "pot-odds/equity-needed",
        "--seed",
        "7",
        "--count",
        "3",
        "--choices",
        "4",
        "--json",
    )
    data = json.loads(done.stdout)
    assert (data["format"], data["seed"], [each["number"] for each in data["variants"]]) == (
        1,
        "7",
        [1, 2, 3],
    )
    for variant in data["variants"]:
        pot, bet, [part] = variant["values"]["pot"], variant["values"]["bet"], variant["parts"]
        top, bottom = map(int, part["answer"].split("/"))
        assert top * (pot + 2 * bet) == bottom * bet
        assert f"\\${pot}" in variant["ask"]
        assert (variant["question"], variant["level"], part["id"], part["ask"]) == (
            "pot-odds/equity-needed",
            1,
            None,
            "",
        )
        assert [choice["shown"] for choice in part["choices"] if choice["right"]] == [part["shown"]]


def test_generate_prints_a_new_seed_and_says_how_many_it_found(card):
    first = run("generate", card, "--count", "100")
    seed = first.stderr.split("Seed: ")[1].split()[0]
    assert "c/q (89)" in first.stderr
    assert run("generate", card, "--count", "100", "--seed", seed).stdout == first.stdout


def test_output_is_the_same_at_any_number_of_processes():
    arguments = [
        "generate",
        "--only",
        "lesson:poker",
        "--seed",
        "é 1",
        "--count",
        "3",
        "--choices",
        "3",
        "--json",
    ]
    alone = run(*arguments, "--jobs", "1", env={"PYTHONHASHSEED": "1"})
    assert json.loads(alone.stdout)["variants"]
    assert run(*arguments, "--jobs", "3", env={"PYTHONHASHSEED": "2"}).stdout == alone.stdout


@pytest.mark.parametrize(
    ("expression", "plain", "as_json"),
    [
        ("min_drops(2, 100)", "14", 14),
        ("reroll_value(6, 2)", "17/4", "17/4"),
        ("-0.5", "-0.5", "-1/2"),
        ("1/sqrt(2)", "sqrt(2)/2", "sqrt(2)/2"),
        ("jug_steps(2, 4, 1)", "impossible", None),
        ("nim_wins([1, 1])", "false", False),
        ("nim_moves([3, 4, 5])", "[[0, 1]]", [[0, 1]]),
    ],
)
def test_solve_prints_one_value(expression, plain, as_json):
    assert run("solve", expression).stdout == plain + "\n"
    assert json.loads(run("solve", expression, "--json").stdout) == as_json


@pytest.mark.parametrize("arguments", [["--help"], ["solve", "nim_sum([3, 4, 5])"]])
def test_quick_commands_import_nothing_heavy(arguments):
    done = run(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "quizgen" in imported
    assert not imported & {"sympy", "typst", "genanki", "yaml", "jinja2"}


def test_list_names_questions_and_functions(card):
    assert "c/q  level 2" in run("list", card).stdout
    assert (
        json.loads(run("list", card, "--json").stdout)["lessons"][0]["cards"][0]["questions"][0]["id"]
        == "c/q"
    )
    assert "reroll_value(sides, rolls, cost=0)" in run("list", "--functions").stdout


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["nosuch"], 2),
        (["generate", "--count", "x"], 2),
        (["solve"], 2),
        (["exam", "x.yaml", "--group-by", "Room"], 2),
        (["exam", "x.yaml", "--extend"], 2),
        (["grade", "x", "--id-column", "ID"], 2),
        (["list", "missing.yaml"], 1),
        (["solve", "1/0"], 1),
    ],
)
def test_exit_status_tells_wrong_usage_from_a_fault(arguments, status):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (status, "")


@pytest.mark.parametrize(
    ("command", "given", "own"),
    [("anki", "--count", "--pool"), ("anki", "--title", "--name"), ("moodle", "--pool", "--count")],
)
def test_another_commands_name_for_an_option_leads_to_this_ones(command, given, own):
    done = run(command, given, 5)
    assert done.returncode == 2 and own in done.stderr.splitlines()[-1]


def test_help_has_room_for_all_that_it_says_of_each_command():
    listed = run("--help").stdout.partition("Commands:")[2]
    assert "worksheet" in listed and "..." not in listed
