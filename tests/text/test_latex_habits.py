"""Environments with no dollar signs, `join` in maths, and lines that a value numbers."""

import pytest

from quizgen.core import nodes
from quizgen.core.source import Source
from quizgen.export.anki.mathjax import for_mathjax
from quizgen.text.maths.mathml import to_mathml
from quizgen.text.templating.template import fixed_text
from quizgen.text.writers.plain import TYPED


def blocks(text):
    return fixed_text(Source(text))


@pytest.mark.parametrize(
    ("name", "body"),
    [
        *((name, r"a &= <<2>> \\ b &= 3") for name in ("align", "align*", "aligned", "flalign*", "split")),
        *((name, "a = <<2>>") for name in ("equation", "equation*", "displaymath", "gather*", "multline")),
        ("eqnarray*", r"a &=& <<2>> \\ b &\le& 3"),
        ("alignat*", r"{2} a &= <<2>> & b &= 3"),
        ("equation", r"\begin{split} a &= <<2>> \\ &= b_1 * c_2 * d \end{split}"),
    ],
)
def test_a_bare_display_environment_is_typeset(name, body):
    before, maths, after = blocks(f"Solve\n\\begin{{{name}}}{body}\n\\end{{{name}}}\nfor a.")
    assert (before, after) == (nodes.Paragraph(("Solve",)), nodes.Paragraph(("for a.",)))
    assert isinstance(maths, nodes.DisplayMath)
    assert "<mn>2</mn>" in to_mathml(maths.latex, display=True)
    assert not for_mathjax(maths.latex)[1]


@pytest.mark.parametrize(
    "text",
    [
        r"\begin{align} \nosuch \end{align}",
        r"\begin{align} never closed",
        r"`\begin{align} x \end{align}`",
        "~~~\n\\begin{align} x \\end{align}\n~~~",
        r"\begin{equation} <<5>>000 \end{equation}",
    ],
)
def test_an_environment_in_code_or_with_a_fault_stays_text(text):
    assert TYPED.document(blocks(text)).strip() == text.strip("`~\n").replace("<<5>>", "5")


def maths(latex):
    [display] = blocks(f"$${latex}$$")
    return display.latex


@pytest.mark.parametrize(
    "cells",
    [
        r'<% for row in [[1, -2], [1/2, 4]] %><<join(row, " & ")>> \\ <% endfor %>',
        r'<<join([join(row, "&") for row in [[1, -2], [1/2, 4]]], r" \\ ")>>',
        r'<<join([1, -2], maths("&"))>> \\ <<join([maths("x"), "y"], " & ")>>',
    ],
)
def test_join_makes_the_columns_and_rows_of_a_matrix(cells):
    mathml = to_mathml(maths(rf"\begin{{pmatrix}} {cells} \end{{pmatrix}}"), display=True)
    rows = [row.count("<mtd") for row in mathml.split("<mtr")[1:]]
    assert rows[:2] == [2, 2]
    assert not any(sign in mathml for sign in ("·", "⋅", "&amp;"))


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        ('<<join([1, 2, 3], "")>>', "123"),
        ('<<join([1, -2], " ")>>', "1 -2"),
        ('<<join([1, 2, 3], last=" and ")>>', "1, 2 and 3"),
        ('<<join([1, 2], " & ")>>', "1 & 2"),
        (r'\begin{matrix} {<<join([1, 2], " & ")>>} \end{matrix}', "1 & 2"),
        ('<<plural(2.5, "cup")>>', "2.5 cups"),
        ('<<join([3, -2], " + ")>>', "3 - 2"),
        (r'<<join([3, -2], maths(r"\times"))>>', "3 * (-2)"),
    ],
)
def test_join_in_maths_adds_nothing_of_its_own(latex, shown):
    assert "cdot" not in maths(latex)
    assert shown.replace(" ", "") in TYPED.document(blocks(f"$${latex}$$")).replace(" ", "").replace("×", "*")


def items(*texts):
    return tuple((nodes.Paragraph((text,)),) for text in texts)


@pytest.mark.parametrize(("start", "mark", "gap"), [(1, ".", ""), (1, ")", "\n"), (0, ".", ""), (9, ".", "")])
def test_lines_that_count_up_are_a_list(start, mark, gap):
    text = f"Match:\n<% for k in range(3) %>\n<<k + {start}>>{mark} n<<k>>\n{gap}<% endfor %>"
    assert blocks(text) == (nodes.Paragraph(("Match:",)), nodes.ItemList(items("n0", "n1", "n2"), start))


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ('<<"AB"[k]>>. x', ("A. x", "B. x")),
        ("<<5 - k>>. x", ("5. x", "4. x")),
        ("(<<k>>) x", ("(0) x", "(1) x")),
    ],
)
def test_other_labels_keep_their_lines_and_are_never_renumbered(line, shown):
    [paragraph] = blocks(f"<% for k in range(2) %>\n{line}\n<% endfor %>")
    assert paragraph.children == (shown[0], nodes.Break(), shown[1])


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("The first is\n<<1>>. The second is\n<<2>>. Add them.", nodes.Paragraph),
        ("<<1>>. Mai", nodes.Paragraph),
        ("```\n<<1>>. a\n<<2>>. b\n```", nodes.CodeBlock),
        ("$$((\n<<1>>) +\n<<2>>) x$$", nodes.DisplayMath),
    ],
)
def test_a_wrapped_sentence_code_and_maths_are_no_list(text, kind):
    [block] = blocks(text)
    assert type(block) is kind
    assert nodes.Break() not in nodes.walk((block,))
