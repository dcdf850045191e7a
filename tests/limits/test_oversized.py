import re
import subprocess
import sys
from pathlib import Path

import pytest

import quizgen
from quizgen.core import limits
from quizgen.core.errors import QuizgenError
from tests.limits.oversized import QUICK, REPEATED_CODE, REPEATED_TEXT, WITHIN_BUDGET, answering, explaining
from tests.support import card, card_text, faults

# The processor's cap is far above need. It only turns a hang into a failure.
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from quizgen.language.algebra import process
process.SYMPY_SECONDS = 1
from quizgen.cli import main
main()
"""
BY_COMMAND = {
    **{name: QUICK[name] for name in ("large file", "deep lists in YAML", "alias bomb", "deep signs", "tower of powers", "huge nested list", "huge string", "solver's argument", "circular names")},
    **{name: WITHIN_BUDGET[name] for name in ("endless recursion", "long sum", "nested logarithms", "unmet require", "slow unmet require", "many dear facts", "many dear questions")},
    "hanging formula": (card_text("let: {y: 1, a: 1}\nask: x\nanswer: solve(x)", "formula: y = (x + a + 1)**900 + x\n"), "time limit"),
}  # fmt: skip
IN_PROCESS = {name: case for name, case in (QUICK | WITHIN_BUDGET).items() if name not in BY_COMMAND}
needs_caps = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")


def capped(*arguments, cwd):
    done = subprocess.run([sys.executable, "-c", CAPPED, *arguments], cwd=cwd, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    assert not (cwd / "output").exists()
    return done


@pytest.mark.sweep
@needs_caps
@pytest.mark.parametrize("name", BY_COMMAND)
def test_the_command_refuses_a_card_and_names_the_limit_under_a_cap_on_memory(name, tmp_path):
    text, said = BY_COMMAND[name]
    (tmp_path / "card.yaml").write_text(text)
    done = capped("generate", "card.yaml", "--seed", "1", "--jobs", "1", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("card.yaml:")
    assert said in done.stderr
    assert done.stderr.count("Mend:") == 1


@pytest.mark.parametrize("name", IN_PROCESS)
def test_every_other_limit_is_named_too(name, tmp_path, monkeypatch):
    if name in WITHIN_BUDGET:
        monkeypatch.setattr(limits, "STEPS", 500_000)  # to get there sooner
    text, said = IN_PROCESS[name]
    (tmp_path / "card.yaml").write_text(text)
    [fault] = faults(lambda: list(quizgen.variants(quizgen.load(tmp_path), seed=1)))
    assert said in fault.cause


@needs_caps
@pytest.mark.parametrize(
    ("arguments", "most"),
    [
        (["generate", "--count"], limits.VARIANTS),
        (["generate", "--choices"], limits.CHOICES),
        (["worksheet", "--count"], limits.WORKSHEET_QUESTIONS),
        (["anki", "--pool"], limits.POOL),
        (["moodle", "--count"], limits.ONLINE_VARIANTS),
        (["exam", "exam.yaml", "--versions"], limits.VERSIONS),
    ],
)
def test_too_many_versions_or_variants_are_refused(arguments, most, tmp_path):
    done = capped(*arguments, str(10**9), cwd=tmp_path)
    assert done.returncode in (1, 2)
    assert re.search(rf"{most}\b", done.stderr.replace(",", "").replace(str(10**9), ""))


@pytest.mark.parametrize(
    "text",
    [explaining((piece * 99_000)[:20_000]) for piece in REPEATED_TEXT] + [answering((piece * 99_000)[:90_000]) for piece in REPEATED_CODE],
    ids=[*REPEATED_TEXT, *REPEATED_CODE],
)  # fmt: skip
def test_a_long_run_of_one_sign_is_read_or_refused_briefly(text, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 3_000_000)
    try:
        assert card(text).id == "c"
    except QuizgenError as error:
        assert len(str(error)) < 3_000


def test_check_gives_up_after_a_few_dear_questions_and_says_so(tmp_path, monkeypatch):
    (tmp_path / "card.yaml").write_text(WITHIN_BUDGET["many dear questions"][0])
    library = quizgen.load(tmp_path)
    monkeypatch.setattr(limits, "STEPS", 100_000)
    assert "998 more were not checked" in str(quizgen.check(library).errors[0])


def test_a_full_card_of_ordinary_questions_is_within_the_limits():
    question = "- id: q#\n  let:\n    a: integer(1, #9)\n  ask: You stake <<money(a)>> on $x_{#}$. What do you win?\n  answer: 2*a + #\n  verify: answer - # == a + a\n  solution: It is $2 \\times <<a>> + # = <<answer>>$.\n"
    text = "id: c\ntitle: C\nquestions:\n" + "".join(question.replace("#", str(at)) for at in range(1, 901))
    assert 0.9 * limits.CARD_BYTES < len(text) < limits.CARD_BYTES
    assert len(card(text).questions) == 900


@pytest.mark.parametrize(
    "name", [name for name, value in vars(limits).items() if type(value) is int and name[0] != "_"]
)
def test_the_manual_states_each_limit(name):
    manual = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    [row] = [line for line in manual.splitlines() if line.endswith(f"`{name}` |")]
    assert f"| {getattr(limits, name):,} " in row
