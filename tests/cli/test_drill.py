import os
import re
import shlex
import signal
import subprocess
import sys
from itertools import count

import pytest

import quizgen
from quizgen.export.terminal import variant_text
from quizgen.generate.mix import in_turn
from quizgen.generate.variant import Part
from quizgen.practice.drill import Drill
from quizgen.practice.summary import Settings, quoted, summary
from quizgen.text.writers.console import width_of
from quizgen.text.writers.terminal import TerminalWriter
from quizgen.wording.language import Language
from tests.support import card_text, question, run

HALF = r"""
let:
  n: integer(1, 50)
ask: What is $\frac{<<n>>}{2 \cdot <<n>>}$?
hint: Cancel.
answer: 1/2
mistakes:
  - value: 2
    why: That is upside down.
solution: The factor cancels.
"""
PARTS = """
ask: Two sums.
parts:
  - {id: a, ask: One and one?, answer: 2, solution: First reason.}
  - {id: b, ask: Two and two?, answer: 4}
"""


def drilled(keys, *typed, questions=1, **settings):
    """The whole dialogue, summary included. An exception among `typed` is raised in its turn."""
    shown, remaining, writer = [], iter(typed), TerminalWriter(200)

    def read(prompt):
        shown.append(prompt)
        line = next(remaining, EOFError)
        if not isinstance(line, str):
            raise line
        return line

    drill = Drill(writer, read, shown.append, now=count(0, 5).__next__, **settings)
    drill.run(in_turn([question(keys)], "1"), questions)
    return "\n".join([*shown, summary(drill.attempts, Settings(within=settings.get("within")), writer)])


def test_a_right_answer_in_another_form_is_right():
    shown = drilled(HALF, "0.5")
    assert re.search(r"What is (\d+)/\(2 · \1\)\?", shown)
    assert "1 of 1 right" in shown
    assert "No weak spots" in shown
    assert "The factor cancels" not in shown


def test_a_known_mistake_gets_its_reason_and_the_solution():
    shown = drilled(HALF, "2")
    assert re.search(r"(?s)Wrong\..*upside down.*Answer: 1/2.*factor cancels.*0 of 1 right", shown)
    assert "upside down" not in drilled(HALF, "3")


def test_an_unclear_or_empty_response_is_asked_again():
    shown = drilled(HALF, "half-ish", "", "1/2")
    assert shown.count("Unclear: half-ish cannot be read") == 1
    assert "1 of 1 right" in shown


def test_a_hint_leaves_the_answer_right_but_makes_a_weak_spot():
    assert re.search(r"(?s)Hint: Cancel\..*1 of 1 right.*needed a hint", drilled(HALF, "HINT", "1/2"))


@pytest.mark.parametrize("command", ["skip", "solution", ":s", ":skip"])
def test_skipping_shows_the_solution(command):
    assert re.search(r"(?s)factor cancels.*0 of 1 right.*skipped", drilled(HALF, command))


def test_why_explains_the_last_answer():
    assert "The factor cancels" in drilled(HALF, "1/2", "why", questions=2)


@pytest.mark.parametrize("ending", ["quit", ":q", EOFError, KeyboardInterrupt])
def test_stopping_early_counts_only_what_was_answered(ending):
    assert "1 of 1 right" in drilled(HALF, "1/2", ending, "1/2", questions=5)
    assert "No question was answered" in drilled(HALF, ending)


def test_a_command_word_that_is_an_option_is_an_answer():
    keys = "ask: Now what?\nanswer: '\"play\"'\nas: choice\noptions: [play, quit]"
    assert "0 of 1 right" in drilled(keys, "quit")
    assert "No question was answered" in drilled(keys, ":quit")


@pytest.mark.parametrize(
    ("typed", "score"),
    [(["2", "4"], "1 of 1"), (["2", "5"], "0 of 1"), (["3"], "0 of 1"), (["2"], "No question")],
)
def test_a_question_is_right_when_all_its_parts_are(typed, score):
    assert score in drilled(PARTS, *typed)


@pytest.mark.parametrize(("verdict", "score"), [("y", "1 of 1"), ("no", "0 of 1")])
def test_an_open_question_is_marked_by_the_learner(verdict, score):
    shown = drilled("ask: Why?\nas: open\nanswer: By symmetry.", "no idea", "maybe", verdict)
    assert re.search(rf"(?s)By symmetry.*Was your answer right.*Was your answer right.*{score}", shown)


def test_a_slow_answer_is_right_but_a_weak_spot():
    assert re.search(
        r"(?s)Right, but over 4 s\. \(5\.0 s\).*1 of 1 right.*--within 4", drilled(HALF, "1/2", within=4)
    )
    assert "No weak spots" in drilled(HALF, "1/2", within=5)


def test_a_live_drill_waits_after_a_solution_only():
    assert drilled(HALF, "1/2", "3", "", "1/2", questions=3, pauses=True).count("Press Enter") == 1


def test_a_drill_that_runs_dry_says_so():
    assert re.search(r"(?s)no more variants.*1 of 1", drilled(PARTS, "2", "4", questions=3))


def test_windows_gets_double_quotes():
    assert quoted(r"C:\My cards", "nt") == r'"C:\My cards"'
    assert quoted(r"cards\nim", "nt") == r"cards\nim"


@pytest.mark.skipif(os.name == "nt", reason="splits the command as a POSIX shell does")
def test_the_summary_s_command_drills_just_the_weak_spots(tmp_path):
    folder = tmp_path / "Zoë's cards"
    folder.mkdir()
    (folder / "c.yaml").write_text(
        card_text("ask: Twice two?\nanswer: twice(2)") + "  - {id: r, ask: One?, answer: 1}\n"
    )
    (tmp_path / "my plugin.py").write_text("import quizgen\n@quizgen.solver\ndef twice(n): return 2 * n\n")
    first = run("drill", folder.name, "--plugin", "my plugin.py", cwd=tmp_path, stdin="1\n1\n")
    assert (first.returncode, "1 of 2 right" in first.stdout) == (0, True)
    again = run(*shlex.split(first.stdout.splitlines()[-1])[1:], cwd=tmp_path, stdin="4\n")
    assert "1 of 1 right" in again.stdout
    assert "One?" not in again.stdout


@pytest.fixture
def half(tmp_path):
    (tmp_path / "c.yaml").write_text(card_text(HALF))
    return tmp_path / "c.yaml"


def test_a_console_that_is_not_utf_8_gets_ascii(half):
    done = run("drill", half, "--choices", "3", stdin="skip\n", env={"PYTHONIOENCODING": "ascii"})
    assert re.search(r"/\(2 \* \d+\)\?\s+Choose one\.\s+A\. ", done.stdout)
    assert "\\" not in done.stdout.split("Summary")[0]


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_ctrl_c_gives_the_summary_and_exits_0(half):
    command = [sys.executable, "-u", "-m", "quizgen", "drill", half, "--seed", "1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as drill:
        drill.stdin.write(b"1/2\n")
        drill.stdin.flush()
        assert any(b"Question 2" in line for line in drill.stdout)
        drill.send_signal(signal.SIGINT)
        assert b"1 of 1 right" in drill.stdout.read()
        assert (drill.wait(), drill.stderr.read()) == (0, b"")


def test_a_faulty_variant_ends_the_drill_with_the_summary_and_the_fault(tmp_path):
    (tmp_path / "c.yaml").write_text(
        card_text("let:\n  n: integer(1, 9)\nask: <<n>>?\nanswer: 1\nverify: n != 5")
    )
    done = run("drill", tmp_path, "--seed", "1", stdin="1\n" * 9)
    assert (done.returncode, "Summary" in done.stdout, "`verify` failed" in done.stderr) == (1, True, True)


def test_generate_prints_readable_maths(half):
    shown = run("generate", half, "--seed", "1").stdout
    assert re.search(
        r"(?s)c/q, variant 1.*/\(2 · \d+\)\?.*Answer: 1/2.*Hint: Cancel.*Not 2: That is upside", shown
    )


def test_generate_does_not_deny_an_answer_that_earns_full_credit(tmp_path):
    mistakes = "[{value: 2, why: A tie., credit: 1}, {value: 3, why: Too many.}]"
    (tmp_path / "c.yaml").write_text(card_text(f"ask: How many?\nanswer: 1\nmistakes: {mistakes}"))
    assert re.findall(r"Not \d", run("generate", tmp_path).stdout) == ["Not 3"]


@pytest.mark.sweep
def test_every_shipped_question_fits_a_narrow_ascii_console_with_no_latex_left():
    for variant in quizgen.variants(quizgen.load(), seed=1):
        text = variant_text(variant, TerminalWriter(50, "ascii"))
        assert text.isascii()
        assert width_of(text) <= 50, text
        assert not re.search(r"\\[a-z]|<U\+|<[a-z]+ [a-z ]+>", text), text


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_a_closed_input_ends_the_drill():
    command = f"{shlex.quote(sys.executable)} -m quizgen drill --only pot-odds/equity-needed <&-"
    done = subprocess.run(command, shell=True, capture_output=True, text=True, check=True)
    assert "No question was answered." in done.stdout


def test_a_part_is_marked_with_the_responses_to_its_own_question_s_earlier_parts(monkeypatch):
    seen, mark = [], Part.mark

    def recorded(part, response, earlier=None):
        seen.append(dict(earlier))
        return mark(part, response, earlier)

    monkeypatch.setattr(Part, "mark", recorded)
    drilled(
        PARTS.replace("ask: Two sums.", "let: {n: 'integer(1, 9)'}\nask: Sums <<n>>."),
        "3",
        "4",
        ":s",
        "4",
        questions=2,
    )
    assert seen == [{}, {"a": "3"}, {}]


def test_commands_and_dialogue_follow_the_language():
    with Language("de", 'msgctxt "typed"\nmsgid "skip, solution"\nmsgstr "egal"').in_use():
        shown = drilled(HALF, "egal")
    assert "Antwort: 1/2" in shown
    assert "0 von 1" in shown
