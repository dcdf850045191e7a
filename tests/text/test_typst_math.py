import random
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pypdfium2
import pytest
import typst

from quizgen.core.errors import QuizgenError
from quizgen.text.maths import tree
from quizgen.text.maths.extent import extent, narrower
from quizgen.text.maths.typst import to_typst

LINES = (Path(__file__).parents[1] / "data" / "formulas.txt").read_text(encoding="utf-8").splitlines()
FORMULAS = [latex for number, latex in enumerate(LINES, 1) if number not in (116, 120)]
COMPILER = typst.Compiler(font_paths=typst.Fonts(include_system_fonts=False))


def typeset(latex):
    page = f"#set page(width: auto, height: auto, margin: 0pt)\n$ {to_typst(latex, display=True)} $"
    return pypdfium2.PdfDocument(COMPILER.compile(page.encode()))[0]


def printed(latex):
    text = typeset(latex).get_textpage().get_text_range()
    return "".join(unicodedata.normalize("NFKC", text).split())


def places(latex, character):
    """The left, bottom, right and top of each such character."""
    text = typeset(latex).get_textpage()
    return [text.get_charbox(i) for i in range(text.count_chars()) if text.get_text_range(i, 1) == character]


@pytest.mark.parametrize("latex", FORMULAS)
def test_a_listed_formula_typesets_with_every_digit_and_within_its_estimate(latex):
    digits = sorted(filter(str.isdigit, latex))
    assert sorted(filter(str.isdigit, printed(latex))) == digits
    assert typeset(latex).get_width() / 11 <= 1.1 * extent(latex, display=True).width


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"{-3} + {\$1{,}200} - {25.0\%}", "−3+$1,200−25.0%"),
        (r'\text{"); \#panic() // \$x\$ *b* \textbackslash}', "”);#panic()//$x$*b*\\"),
        (r"\#a / b; pi, x -> y", "#a/b;pi,x−>y"),
    ],
)
def test_what_is_code_to_typst_stays_text(latex, text):
    assert printed(latex) == text


def test_aligned_lines_share_their_equals_signs():
    first, second = places(r"\begin{aligned} 100 + 20 &= 3 \\ &= 4 + 5 + 6 \end{aligned}", "=")
    assert first[0] == pytest.approx(second[0], abs=0.01)
    assert first[1] > second[1]


def test_an_array_aligns_a_column_to_the_right():
    upper, lower = places(r"\begin{array}{r} 1007 \\ 7 \end{array}", "7")
    assert upper[0] == pytest.approx(lower[0], abs=0.01)


def test_a_negative_value_in_braces_has_no_gap_after_its_sign():
    assert typeset("2{-3}").get_width() < typeset("2-3").get_width() - 3


def test_an_unknown_element_is_refused(monkeypatch):
    monkeypatch.setattr(tree, "math_tree", lambda latex, display: fromstring("<math><maction/></math>"))
    with pytest.raises(QuizgenError, match="<maction>"):
        to_typst("something new", display=True)


@pytest.mark.parametrize(
    "layer", [r"\frac{1}{%s}", r"\boxed{%s}", r"x^{%s}", r"\left(%s\right)", r"\begin{matrix}%s\end{matrix}"]
)
def test_nesting_typesets_until_it_is_refused(layer):
    latex = "7"
    with pytest.raises(QuizgenError, match="nested"):
        for _ in range(100):
            to_typst(layer % latex, display=True)
            latex = layer % latex
    assert "7" in printed(latex)


@pytest.mark.parametrize("latex", [r"a = 1, \qquad b = 2", "f(x = 1) = 2 + 3 = 5", r"a \not= b = c"])
def test_a_narrower_form_keeps_every_symbol(latex):
    assert printed(narrower(latex)) == printed(latex)
    assert typeset(narrower(latex)).get_width() < typeset(latex).get_width()


ATOMS = r"""
x 12 3.5 - + = , ; : . ' ! | / ( ) [ ] " * @ < > ~ é α ∑ {} \{ \} \$ \% \# \_ \& \, \! \quad \\ \dots \sum
\int \lim \max \to \infty \| \big( \Big| \not= \bmod \displaystyle \scriptstyle \color{red} \limits \prime
\hspace{-3em} \mathstrut \middle| \hline & \text{} \text{a"b} \textbf{\textit{c}d} \texttt{//} \choose
""".split()  # noqa: SIM905
FRAMES = r"""
{§} §§ §§§ §^{§} §_{§} {§}_{§}^{§} \frac{§}{§} \binom{§}{§} \sqrt{§} \sqrt[§]{§} \left(§\right]
\left.§\right| \left\{§\right. \left<§\right/ \hat{§} \vec{§} \overline{§} \underbrace{§}_{§} \overset{§}{§}
\boxed{§} \cancel{§} \phantom{§} \vphantom{§} \mathrm{§} \mathbb{§} \mathrel{§} \text{§} \operatorname{§}
\xrightarrow[§]{§} \textcolor{blue}{§} \substack{§\\§} \prescript{§}{§}{§} \utilde{§} \dddot{§}
\begin{aligned}§&§\\§&§\end{aligned} \begin{cases}§&§\\§\end{cases}
\begin{array}{|l|r}§&§\\\hline{}§\end{array} \begin{pmatrix}§\end{pmatrix} \begin{align}§&§\end{align}
\begin{multline}§\\§\end{multline} \begin{gathered}§\end{gathered}
""".split()  # noqa: SIM905


def made_up(chance, depth):
    if depth == 0 or chance.random() < 0.2:
        return chance.choice([*ATOMS, "", "", ""]) + " "
    first, *rest = chance.choice(FRAMES).split("§")
    return first + "".join(" " + made_up(chance, depth - 1) + piece for piece in rest)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_mapper_returns_compiles(seed):
    chance = random.Random(seed)
    accepted = 0
    for _ in range(250):
        latex, display = made_up(chance, 3), chance.random() < 0.5
        try:
            markup = to_typst(latex, display=display)
        except QuizgenError:
            continue
        accepted += 1
        extent(latex, display=display)
        source = f"$ {markup} $" if display else f"${markup}$"
        try:
            COMPILER.compile(source.encode(), format="svg")
        except typst.TypstError as error:
            pytest.fail(f"{latex}\n{markup}\n{error}")
    assert accepted > 80
