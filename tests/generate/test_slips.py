"""Cards that build, but print something that their author did not mean."""

from textwrap import indent

import pytest

import quizgen
from quizgen.generate.checking.question import check_question
from tests.support import card_text, question, run, variant

LET = 'let:\n  n: integer(3, 4)\n  codes: {"a": "A"}\n  name: \'"a"\'\n  f(x): x\n'


def found(keys):
    return check_question(question(keys), "check", 200).findings


def in_ask(text, let=LET):
    return found(f"{let}ask: |\n{indent(text, '  ')}\n\n  <<n>>\nanswer: n")


@pytest.mark.parametrize(
    "answer",
    [
        *("codes[name]", "name", "codes[nmae]", "n + 1", "binary(n)", "binary(5)", "f(2)", "name.upper()"),
        *('"even" if n % 2 == 0 else "odd"', 'f"{n} kg"', "n, n + 1", "{{ name }}", "{n} kg", "${n}"),
    ],
)
@pytest.mark.parametrize("kind", ["text", "open"])
def test_a_text_answer_that_reads_as_an_expression_is_a_warning(answer, kind):
    keys = f"{LET}ask: <<n>>\nanswer: >-\n  {answer}\nas: {kind}"
    if answer == "${n}":
        keys = keys.replace("${n}", r"\${n}")
    [warning] = variant(keys).warnings
    assert warning.startswith("card.yaml:12: warning:")
    assert "literal-key" in [finding.code for finding in found(keys)]


@pytest.mark.parametrize(
    "answer",
    [
        "<<codes[name]>>",
        "Paris",
        "O(n)",
        "2*x + n",
        "sqrt(2)",
        "3:1",
        "yes",
        "`n + 1`",
        r"$\frac{n}{2}$",
        "the name",
    ],
)
def test_words_are_no_warning(answer):
    assert variant(f"{LET}ask: <<n>>\nanswer: >-\n  {answer}\nas: text").warnings == ()


def test_backticks_keep_the_words_of_the_key():
    assert variant(f"{LET}ask: x\nanswer: '`n + 1`'\nas: text").parts[0].key.text == "n + 1"


@pytest.mark.parametrize(
    ("keys", "zero"),
    [
        ("answer: 0.004\nplaces: 2", "0.00"),
        ("answer: -0.0001\nas: percent\nplaces: 1", "0.0%"),
        ("answer: 0.4\nas: money\nplaces: 0", "$0"),
        ("answer: [1, 0.004]\nplaces: 1", "0.0"),
        ("answer: 0\nplaces: 2", None),
        ("answer: 0.005\nplaces: 2", None),
    ],
)
def test_a_key_that_its_places_show_as_zero_is_a_warning(keys, zero):
    causes = [warning.split("\n")[0] for warning in variant(f"ask: x\n{keys}").warnings]
    cause = f"card.yaml:6: warning: In c/q, an answer that is not zero is shown as {zero}."
    assert causes == ([cause] if zero else [])


@pytest.fixture
def folder(tmp_path):
    literal = card_text("let:\n  n: integer(1, 9)\nask: <<n>>?\nanswer: binary(n)\nas: text")
    tiny = "  - {id: r, let: {n: 'integer(1, 9)'}, ask: '<<n>>?', answer: n / 10000, places: 2}\n"
    (tmp_path / "c.yaml").write_text(literal + tiny)
    (tmp_path / "exam.yaml").write_text(
        "title: T\ncards: c.yaml\nsections: [{questions: [{pick: c, count: 2}]}]"
    )
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        *("generate c.yaml --count 3 --json", "worksheet c.yaml", "anki c.yaml", "flashcards c.yaml"),
        *("build c.yaml", "preview c.yaml", "drill c.yaml --count 4", "exam exam.yaml --versions 3"),
    ],
)
def test_every_command_that_makes_keys_warns_once(folder, command):
    done = run(*command.split(), cwd=folder, stdin="1\n" * 20)
    assert done.returncode == 0
    assert done.stderr.count("is the text `binary(n)` itself") == done.stderr.count("shown as 0.00") == 1


def test_the_warnings_are_among_the_notes_of_a_written_file(folder):
    library = quizgen.load(folder / "c.yaml")
    warnings = {warning for made in quizgen.variants(library, seed=1) for warning in made.warnings}
    assert len(warnings) == 2
    assert warnings <= set(quizgen.write_deck(library, output=folder).notes)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (r"\textbf{not} so", r"`\textbf{not}`"),
        (r"5\,kg", r"`\,`"),
        (r"<<n>>\times 3", r"`\times`"),
        (r"Poincar\'e", r"`\'e`"),
        ("one \\\\\ntwo", "End the line"),
        (r"<% if n > 9 %>a<% else %>\alpha<% endif %>", r"`\alpha`"),
        (r"A = \begin{pmatrix} 1 \end{pmatrix}", "`$$`"),
        (r"\begin{align} \nosuch \end{align}", "Unknown command"),
        (r"\begin{equation} <<n>>000 \end{equation}", "with these values"),
    ],
)
def test_latex_outside_maths_is_a_warning(text, said):
    findings = in_ask(text)
    assert {(finding.severity, finding.code) for finding in findings} == {("warning", "latex")}
    assert said in str(findings[0])
    assert findings[0].fault.place.line == 11


@pytest.mark.parametrize(
    "text",
    [
        *("```c\ny = 1 << n >> 1;\n```", "`x << n >> 2`", "`1<<n>>1`", "~~~\n(a + b) << n >> c\n~~~"),
        *("`<<n>> << n >> <<n>>`", "What is 1 << n >> 1?"),
    ],
)
def test_a_value_that_looks_like_two_shifts_is_a_warning(text):
    [finding] = in_ask(text)
    assert (finding.severity, finding.code) == ("warning", "shift")
    assert r"`\<<`" in finding.fault.mend


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ('<<"$5^x$">>', 'maths("5^x")'),
        (r'<<["a", r"\(\pi\)"][n - 3]>>', r'maths(r"\pi")'),
        (r'$<<r"\alpha">>$', r'maths(r"\alpha")'),
        ('<<table([["$x$", 1]])>>', 'maths("x")'),
        ('<<plot(lines=[[0, 0], [1, 1]], caption="$x^2$")>>', "plain characters"),
        (r'$\begin{matrix}<<join(["a", "b"], " & ")>>\end{matrix}$', "maths(x)"),
    ],
)
def test_maths_in_a_string_is_a_warning(text, mend):
    [finding] = in_ask(text)
    assert (finding.severity, finding.code, finding.fault.place.line) == ("warning", "braces", 11)
    assert mend in finding.fault.mend
    assert finding.times <= 2


@pytest.mark.parametrize(
    "text",
    [
        r"\begin{align*} x &= <<n>> \\ y &= 5\,\text{kg} \end{align*}",
        r"$5\,\text{kg}$, `\textbf`, 5\%, \$3, a\_b, \*, C:\Users\me, \\alpha, A \ B and \n",
        "```\n\\alpha \\\\\n```\n\n~~~\n\\beta\n~~~",
        "```\nint n = <<n>>; return <<n>> if x; y = 1 \\<< n >> 1; row<<n>>col = << n >>;\n```",
        "Roll a << n >> sided die << n >> times.",
        r'<<"$5 or $6">> <<"$5-$6">> <<maths(r"\pi")>> `<<"$HOME/$USER">>` <<r"C:\Users">> <<money(n)>>',
    ],
)
def test_what_prints_as_it_was_meant_is_no_warning(text):
    assert in_ask(text) == ()


def test_facts_and_instructions_are_checked_too(tmp_path):
    fact = "facts:\n  - id: f\n    front: '`1 << 2 >> 1`'\n    back: \\emph{two}\n"
    (tmp_path / "c.yaml").write_text(card_text("ask: x\nanswer: 1", fact))
    blueprint = (
        "title: T\ncards: c.yaml\ninstructions: No \\textbf{phones}.\nsections: [{questions: [{pick: c}]}]"
    )
    (tmp_path / "exam.yaml").write_text(blueprint)
    done = run("check", ".", "--strict", cwd=tmp_path)
    assert done.returncode == 1
    assert all(f"{place}: warning" in done.stderr for place in ("c.yaml:5", "c.yaml:6", "exam.yaml:3"))


CITIES = '["Sydney", "Melbourne", "Perth", "Hobart", "Darwin"]'
CAPITALS = '{"Peru": "Lima", "Norway": "Oslo", "Chad": "Ndjamena", "Cuba": "Havana", "Mali": "Bamako"}'


@pytest.mark.parametrize(
    ("let", "ask", "answer", "codes"),
    [
        (f'wrong: sample({CITIES}, 3); opts: shuffle(wrong + ["Canberra"])', "Where?", "Canberra", []),
        (f'opts: shuffle(sample({CITIES}, 2) + ["Ouagadougou"])', "Where?", "Ouagadougou", []),
        (f"opts: shuffle({CITIES})", "Where?", "Perth", []),
        (
            f"of: {CAPITALS}; some: sample(list(of), 3); opts: shuffle([of[c] for c in some])",
            "<<some[0]>>?",
            "of[some[0]]",
            [],
        ),
        (f'opts: sample({CITIES}, 3) + ["Canberra"]', "Where?", "Canberra", ["giveaway"]),
        (f"unused: integer(1, 3); opts: shuffle({CITIES})", "Where?", "Perth", ["same-wording"]),
        (f"n: integer(1, 50); opts: shuffle({CITIES})", "<<n>>?", "Perth", ["lopsided"]),
    ],
)
def test_a_pool_of_options_is_warned_of_only_for_a_real_weakness(let, ask, answer, codes):
    names = indent("\n".join(let.split("; ")), "  ")
    findings = found(f"let:\n{names}\nask: {ask}\noptions: opts\nanswer: {answer}")
    assert [finding.code for finding in findings] == codes
