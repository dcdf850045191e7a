from pathlib import Path

import pytest

from quizgen.core.errors import QuizgenError
from quizgen.export.anki.fields import FieldWriter, inert
from quizgen.export.anki.mathjax import for_mathjax, known_commands
from quizgen.text.maths.mathml import to_mathml

FORMULAS = (Path(__file__).parents[2] / "data" / "formulas.txt").read_text(encoding="utf-8").splitlines()
REWORDED = {
    r"\text{5\% of \$20, \#3 \& a\_b \{c\}}": r"\text{5% of \$20, #3 & a_b \{c\}}",
    r"\textbf{50\%} + 50\%": r"\textbf{50%} + 50\%",
    r"\text {na\"ive\ldots} \mbox{a~b}": r"\text{naïve…} \mbox{a b}",
    r"\begin{cases} 1 & \text{A \& B} \\ 0 & \text{5\%} \end{cases}": (
        r"\begin{cases} 1 & \text{A & B} \\ 0 & \text{5%} \end{cases}"
    ),
    r"x \isin \R^\N": "x ∈ ℝ^ℕ",
    r"\argmax_a \erf(a) + \Alpha": r"\operatorname*{arg\,max}_a \operatorname{erf}(a) + \mathrm{Α}",
    r"\left\lang \bm{x} \right\rang": r"\left\langle \boldsymbol{x} \right\rangle",
    r"\left\llbracket x \right\rrbracket": r"\left.⟦ x \right.⟧",
    r"€5 + \rupee 3 + \text{€}": r"\text{€}5 + \text{₹} 3 + \text{€}",
    r"\color[HTML]{0000fF} x": r"\color[RGB]{0,0,255} x",
    r"\emph{10\%}": r"\textit{10%}",
    r"a \\ b": r"\begin{gathered}a \\ b\end{gathered}",
    r"\sum_{\substack{a \\ b}}": r"\sum_{\substack{a \\ b}}",
    r"\begin{darray}{c} a \\ b \end{darray}": r"\begin{array}{c} a \\ b \end{array}",
    r"\newcommand{\EV}{x} \EV": r"\newcommand{\EVOwn}{x} \EVOwn",
}


def is_accepted(latex):
    try:
        return bool(to_mathml(latex, display=True))
    except QuizgenError:
        return False


@pytest.mark.parametrize(("latex", "expected"), REWORDED.items())
def test_latex_is_reworded_where_mathjax_differs(latex, expected):
    assert is_accepted(latex)
    reworded, unknown = for_mathjax(latex)
    assert (reworded.replace("\xa0", " "), unknown) == (expected, set())


def test_a_definition_does_not_reach_the_next_note(collection, open_reviewer):
    reviewer, html = open_reviewer(collection), FieldWriter().html
    shown = []
    for latex in (r"\renewcommand{\pi}{3} \pi", r"\pi"):
        reviewer.show(html.math(latex, False))
        shown.append(reviewer.page.text_content("mjx-assistive-mml"))
    assert shown == ["3", "π"]


def test_a_command_with_no_stand_in_is_reported():
    assert for_mathjax(r"\phase{x}") == (r"\phase{x}", {r"\phase"})


@pytest.mark.sweep
def test_every_formula_that_we_accept_typesets_in_anki(collection, open_reviewer):
    accepted = [latex for latex in (*FORMULAS, *REWORDED) if is_accepted(latex)]
    assert len(accepted) >= 118 + len(REWORDED)
    writer = FieldWriter()
    reviewer = open_reviewer(collection)
    for displayed in (False, True):
        reviewer.show("".join(f"<p>{inert(writer.html.math(latex, displayed))}</p>" for latex in accepted))
        assert reviewer.maths_faults() == []
        assert reviewer.page.locator("mjx-container").count() == len(accepted)
    assert writer.unknown_commands == set()


def test_the_harness_sees_each_way_that_mathjax_fails(collection, open_reviewer):
    reviewer = open_reviewer(collection)
    reviewer.show(r"\(\R\) \(\text{5\%}\) \(\frac\) \(x")
    assert reviewer.maths_faults() == [r"\R", r"5\%", r"\frac", r"\(x"]


def test_mathjax_knows_every_command_that_we_list(collection, open_reviewer):
    reviewer = open_reviewer(collection)
    reviewer.show(r"\(x\)")
    lacking = """(commands) => {
        const { handlers } = MathJax.startup.input[0].parseOptions;
        const known = (command) =>
            handlers.get("macro").contains(command.slice(1)) || handlers.get("delimiter").contains(command);
        return commands.filter((command) => !known(command));
    }"""
    assert reviewer.page.evaluate(lacking, [*known_commands(), r"\R"]) == [r"\R"]
