import pytest

from quizgen.core import nodes
from quizgen.core.errors import Place
from quizgen.core.source import Source
from quizgen.text.templating.template import fixed_text
from quizgen.text.writers.plain import MARKDOWN, TYPED
from tests.support import faults


def blocks(text):
    return fixed_text(Source(text, Place("card.yaml", 1), text))


def inlines(text):
    [paragraph] = blocks(text)
    return list(paragraph.children)


def maths(latex):
    [only] = inlines(f"\\({latex}\\)")
    return only.latex.replace("\\left", "").replace("\\right", "")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<<-5>>", "−5"),
        ("<<2**3**2>>", "512"),
        ("{# not a comment #} {{ x }} {% y %}", "{# not a comment #} {{ x }} {% y %}"),
        ("<% if true %>{# kept<% endif %>", "{# kept"),
        ("<<0.1 + 0.2>> <<1.5 * 2>>", "0.3 3"),
        ("7 - <<-3>>", "7 - (−3)"),
        ("<<-3>>² ÷ <<-1>>", "(−3)² ÷ (−1)"),
        ('<<"*a* $x$ <b> [c](d)">>', "*a* $x$ <b> [c](d)"),
        ('<<">>">> \\<<', ">> <<"),
        ("<b>x</b> & [0, 1](x)", "<b>x</b> & [0, 1](x)"),
        ("<<percent(1/8, 0)>> <<percent(1/4, 1)>> <<decimal(-0.04, 1)>>", "13% 25.0% 0.0"),
        ("<<money(100)>> <<money(-2.5)>> <<money(1200)>>", "$100 −$2.50 $1,200"),
        ("<<none>>; <<[]>>; <<[[1, 2], [3, 4]]>>; <<1 < 2>>", "impossible; none; 1, 2; 3, 4; yes"),
        ('<<join([3, 4, 5], last=" and ")>>', "3, 4 and 5"),
        ("<% if 1/3 > 0.3 %>a<% elif true %>b<% else %>c<% endif %>", "a"),
        (
            "<% for a, b in [[1, 2], [3, 4], [5, 6]] if a > 1 %><<loop.index>>:<<b>><% if not loop.last %>, <% endif %><% endfor %>",
            "1:4, 2:6",
        ),
        ("<% for x in [] %>x<% else %>empty<% endfor %>", "empty"),
        ("a <%- if true -%> b<% endif %>\nc", "ab c"),
        ("$100 and $50", "$100 and $50"),
        ("$5-$10 ($7), $<<3>> or $<<4>>.", "$5-$10 ($7), $3 or $4."),
        ("$.50-$.75 or $5/$-3", "$.50-$.75 or $5/$-3"),
        ("2*3 and 4 * 5 * 6", "2*3 and 4 * 5 * 6"),
        ("\\$x\\$ in $", "$x$ in $"),
    ],
)
def test_text_comes_out_as_the_author_meant(text, shown):
    assert inlines(text) == [shown]


def test_money_and_maths_share_a_sentence():
    assert inlines("Pay $5 if $x_1 * y_1$ or $2$.") == [
        "Pay $5 if ",
        nodes.Math("x_1 * y_1"),
        " or ",
        nodes.Math("2"),
        ".",
    ]


def test_a_sum_in_prose_is_bracketed_beside_a_sign():
    assert inlines("5 − <<1 + pi>>") == ["5 − (", nodes.Math(r"1 + \pi"), ")"]


def test_a_cell_that_markdown_would_drop_is_refused():
    [fault] = faults(blocks, "| a | b |\n|--|--|\n| P(A|B) | 1 |")
    assert ("more cells" in fault.cause, fault.place.line) == (True, 3)


def test_a_stray_backtick_hides_no_maths():
    assert nodes.Math("x") in blocks("it`s $x$\n\nit`s")[0].children


def test_maths_as_typed_keeps_its_meaning():
    typed = TYPED.document(
        blocks(r"$2^{n+1}$, $2\frac{1}{2}$, $\frac{a+b}{2}$, $\frac{\sqrt{2}}{2}$, $\{1\}$")
    )
    assert typed == "2^(n+1), 2 1/2, (a+b)/2, sqrt(2)/2, {1}"


def test_values_keep_their_meaning_in_code_and_on_one_line():
    typed = TYPED.document(blocks(r"`<<-2>>**2`, `1 \<< <<-3>>`, <<2>><<1/2>>, <<2>>/<<1/2>>"))
    assert typed == "(-2)**2, 1 << -3, 2 1/2, 2/(1/2)"


def test_a_fraction_is_typeset():
    assert inlines("<<1/4>> <<0.1/3>>") == [nodes.Math(r"\frac{1}{4}"), " ", nodes.Math(r"\frac{1}{30}")]


@pytest.mark.parametrize(
    ("latex", "filled"),
    [
        ("2 + <<-3>>", "2 - {3}"),
        ("2 - <<-3>>", "2 - {(-3)}"),
        ("x = <<-3>>", "x = {-3}"),
        (r"2 \cdot <<-3>>", r"2 \cdot {(-3)}"),
        ("1 + <<-3>>^2", "1 + {(-3)}^2"),
        ("<<1/2>>^2", r"{(\frac{1}{2})}^2"),
        ("2<<1/2>>", r"2\cdot {\frac{1}{2}}"),
        ("<<2>><<3>>", r"{2}\cdot {3}"),
        (r"<<2>>{}\frac{<<1>>}{3}", r"{2}{}\frac{{1}}{3}"),
        (r"<<2>>\frac{x}{3}", r"{2}\cdot \frac{x}{3}"),
        ("0.0{}<<2>>", "0.0{}{2}"),
        (r"<<-5>>^\circ", r"{-5}^\circ"),
        (r"3 + <<-3>> \bmod 5", r"3 + {(-3)} \bmod 5"),
        ("<<6.626e-34>>", r"{6.626 \times 10^{-34}}"),
        ("1/<<2e23>>", r"1/{(2 \times 10^{23})}"),
        ('<<maths("-")>>3', "{-}3"),
        ("x<<<3>>", "x<{3}"),
        ("<<[1, -2]>>", r"{1,\ {-2}}"),
        ("2^<<10>>", "2^{10}"),
        (r"\frac{1}{2}<<-3>>", r"\frac{1}{2}{(-3)}"),
        (r"\pi<<-3>>", r"\pi{(-3)}"),
        (r"x \le <<-3>>", r"x \le {-3}"),
        (r"\text{so }<<-3>>", r"\text{so }{-3}"),
        ("{<<-3>>}^2", "{{(-3)}}^2"),
        ("2-{<<-3>>}", "2-{{(-3)}}"),
        (r"\frac{<<-1>>}{<<-2>>}", r"\frac{{-1}}{{-2}}"),
        (r"2+\,<<-3>>", r"2-\,{3}"),
        (r"\frac1<<2>>", r"\frac1{2}"),
        ("6/<<2*pi>>", r"6/{(2 \pi)}"),
        (r"<<1 + pi>>\alpha", r"{(1 + \pi)}\alpha"),
        (r"\begin{matrix}<<-1>>\\<<-2>>\end{matrix}", r"\begin{matrix}{-1}\\{-2}\end{matrix}"),
        (r"\textbf{a <<1>> b}", r"\textbf{a }{1}\textbf{ b}"),
        ("x<<-1>>", "x{(-1)}"),
        (r"\frac<<1>><<-2>>", r"\frac{1}{-2}"),
        ("1 - <<1 + sqrt(2)>>", r"1 - {(1 + \sqrt{2})}"),
        ("1/<<2/3>>", r"1/{\frac{2}{3}}"),
        ('<<"a_b%">>', r"{\text{a}\_\text{b}\%}"),
        (r"\text{pot <<money(5)>> now}", r"\text{pot }{\$5}\text{ now}"),
        ('<<join([3, -2], " + ")>>', "{{3} - {2}}"),
    ],
)
def test_a_value_in_maths_gets_the_sign_or_brackets_that_its_place_needs(latex, filled):
    assert maths(latex) == filled


@pytest.mark.parametrize("latex", [r"<<2>>\frac{<<1>>}{<<3>>}", r"<<2>> \tfrac12", "0.0<<2>>", "<<2>>000"])
def test_a_value_that_could_be_part_of_a_number_or_a_factor_is_refused(latex):
    assert "one number, or a product" in str(faults(maths, latex)[0])


def test_display_maths_tables_and_figures_part_a_paragraph():
    found = blocks("a $$x$$ b <<table([[1, 2]], ['p', 'q'])>> c <<piles([1])>> <<piles([2])>> d \\[y\\]")
    assert [type(block).__name__[0] for block in found] == list("PDPTPPPD")
    assert found[5].holds_only_pictures


def test_a_loop_can_write_a_tables_rows_and_a_bar_in_maths_parts_no_cell():
    [table] = blocks("| n | $|n|$ |\n|---|--:|\n<% for n in [-1, 2] %>\n| <<n>> | <<abs(n)>> |\n<% endfor %>")
    assert table == nodes.Table(
        (("n",), (nodes.Math("|n|"),)), ((("−1",), ("1",)), (("2",), ("2",))), ("left", "right")
    )


def test_markdown_written_for_programs_reads_back_the_same():
    document = blocks(
        'Pay $5 *now*, **not** <<"*x* _y_ `z` [a](http://b) <b> &amp;">>: $a<b$.\n\n1. one\n2. two\n\n$$x$$'
    )
    assert blocks(MARKDOWN.document(document)) == document


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("$ x + 1 $", "money or maths"),
        ("$x + 1", "money or maths"),
        ("pay $5 or maybe 10$", "money or maths"),
        ("$x$2", "money or maths"),
        (r"$2\times 3", "money or maths"),
        ("2*3*4", "emphasis"),
        ("<<2>>*<<3>> + <<4>>*x", "emphasis"),
        ("&#xF0000;", "private-use"),
        (r"$\text<<1>>$", "frac"),
        ("$$x", "never closed"),
        ("<<1", "never closed"),
        ("<% if true %>", "never closed"),
        ("<% endfor %>", "no open `for`"),
        ("<% set x = 1 %>", "not a block"),
        ("<% include 'x' %>", "not a block"),
        ("<<nothing>>", "not defined"),
        ("$50%$", "%"),
        (r"$\nosuch{x}$", "nosuch"),
        (r"<% if true %>a<% else %>$\frac{1}$<% endif %>", "frac"),
        (r'<<maths(r"\nosuch")>>', "nosuch"),
        ("$<<piles([1])>>$", "cannot hold a figure"),
        ("[a](http://x/<<1>>)", "drop"),
    ],
)
def test_a_fault_in_text_is_named(text, said):
    [fault] = faults(blocks, text)
    assert said in str(fault)
    assert fault.place == Place("card.yaml", 1)


def test_each_fault_has_its_own_line():
    found = faults(blocks, "fine\n<<one>>\nfine $\\nosuch$\n\n<<1 +>>")
    assert [fault.place.line for fault in found] == [2, 3, 5]
