from xml.etree.ElementTree import fromstring

import pytest

from quizgen.core.errors import LimitError, QuizgenError
from quizgen.text.maths.mathml import to_mathml


def text_of(latex):
    return "".join(fromstring(to_mathml(latex, display=False)).itertext()).replace("\xa0", " ")


def test_display_maths_is_a_block():
    assert fromstring(to_mathml("x", display=True)).get("display") == "block"
    assert fromstring(to_mathml("x", display=False)).get("display") is None


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\gcd(a, b)", "gcd\u2061(a,b)"),
        (r"\operatorname{<}", "<"),
        (r"\operatorname{\&}", "&"),
        (r"\mathrel{\Big|}", "|"),
        (r"\text{<b>\&}", "<b>&"),
    ],
)
def test_the_result_is_well_formed_xml(latex, text):
    assert text_of(latex) == text


@pytest.mark.parametrize("character", "%$&#_{}")
def test_the_space_after_an_escaped_character_in_text_is_kept(character):
    assert text_of(rf"\text{{5\{character} of}}") == f"5{character} of"


def test_a_line_break_outside_an_environment_starts_a_line():
    assert len(fromstring(to_mathml(r"a = 1 \\ b = 2", display=True)).findall(".//mtr")) == 2


def test_the_length_after_a_line_break_is_not_printed():
    assert text_of(r"\begin{aligned} a \\[4pt] b \end{aligned}") == "ab"


@pytest.mark.parametrize(
    ("latex", "cause", "mend"),
    [
        ("25% + x", "bare %", r"\%"),
        (r"a \\% b", "bare %", r"\%"),
        (r"\text{25% of}", "bare %", r"\%"),
        (r"é + \farc{1}{2}", r"at `\farc{1}{2}`", "spelling"),
        (r"\frac{1}", "at its end", "arguments"),
        ("a & b", "at `& b`", "aligned"),
        ("\frac{1}{2}", "U+000C", "single quotes"),
        (r"\text{win if $x>0$}", "at `$x>0$}`", "before the maths"),
        (r"E = mc^2 \tag{1}", r"at `\tag{1}`", r"\text{(1)}"),
    ],
)
def test_a_fault_is_shown_with_its_spot_and_a_mend(latex, cause, mend):
    with pytest.raises(QuizgenError) as raised:
        to_mathml(latex, display=True)
    (fault,) = raised.value.faults
    assert cause in fault.cause
    assert mend in fault.mend
    assert fault.place is None


@pytest.mark.parametrize("latex", ["{" * 500 + "}" * 500, r"\sqrt " * 3000 + "x", "1+" * 20_000])
def test_a_huge_or_deep_formula_is_refused(latex):
    with pytest.raises(LimitError, match="limit"):
        to_mathml(latex, display=True)


@pytest.mark.parametrize("argument", ["6", "x", r"\frac12", r"\sqrt2", r"\cos x"])
def test_braces_do_not_take_the_space_after_a_function(argument):
    braced, bare = (to_mathml(rf"\log {each}", display=False) for each in (f"{{{argument}}}", argument))
    assert braced.count('lspace="0.1667em"') == bare.count('lspace="0.1667em"') > 0


@pytest.mark.parametrize("latex", [r"\log(6)", r"\log{\left(-2\right)}", r"\max\{1\}", r"\log\,{6}"])
def test_a_function_gets_no_space_before_a_bracket_or_a_space(latex):
    assert 'lspace="0.1667em"' not in to_mathml(latex, display=False)
