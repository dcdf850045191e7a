import re
from fractions import Fraction

import typst

from quizgen import solve
from quizgen.core import nodes
from quizgen.core.errors import Place, QuizgenError
from quizgen.core.source import Source
from quizgen.language.scope import Definitions, Names, Scope
from quizgen.text.maths.mathml import to_mathml
from quizgen.text.maths.typst import to_typst
from quizgen.text.templating.template import Template, fixed_text
from quizgen.text.writers import typst_data
from quizgen.text.writers.html import HtmlWriter
from quizgen.text.writers.plain import MARKDOWN, TYPED
from tests.fuzz.chance import assert_only_clear_errors, cases, soup

PROSE = [
    *"$$*_`\\[]()<>|#-!&\n\n  a5", "$$", "**", "\\(", "\\)", "\\[", "\\]", "\n\n", "```", "1. ", "- ", "> ", "\n|-|-|\n", "|a|b|", "](http://x)", "![", "&#xF0001;",
    "&#x100000;", "%F3%B0%80%80", "$x$", "word ", "<<", ">>", "<<-1>>", "<<1/2>>", '<<"$*">>', "<<[1, none]>>", "<<table([[1]])>>", "<<piles([1])>>", '<<maths("x")>>',
    "<<bold(1/2)>>", "<%", "%>", "<% if true %>a<% else %>", "<% endif %>", "<% for i in [1, 2] %>", "<<i>>", "<% endfor %>", "<% if false %>*<% endif %>",
]  # fmt: skip
MATHS = [
    *"^_{}()[]|+-=,.'!/&<>~ 12xé\"#;:@", "\\\\", "\\,", "\\ ", "\\%", "\\{", "\\}", "\\|", "\\$", "\\not", "\\limits", "\\\\[2pt]",
    *(f"\\{name} " for name in ["frac", "sqrt", "binom", "text", "textbf", "mathbf", "mathbb", "boldsymbol", "operatorname", "hat", "bar", "vec", "overline", "underbrace", "overset", "underset", "stackrel", "boxed", "cancel", "phantom", "left", "right", "middle", "big", "Bigg", "sum", "int", "lim", "pi", "cdot", "le", "dots", "quad", "pmod", "bmod", "choose", "over", "displaystyle", "scriptstyle", "xrightarrow", "substack", "hline", "sideset", "prescript", "mathrlap", "smash", "hspace", "color", "tag"]),
]  # fmt: skip
GROUPS = ["{#}", "#^{#}", "#_#", r"\frac{#}{#}", r"\sqrt[#]{#}", r"\text{#}", r"\left(#\right.", r"\color{red}#", *(rf"\begin{{{name}}}{spec}#&#\\#\end{{{name}}}" for name, spec in [("aligned", ""), ("cases", ""), ("pmatrix", ""), ("array", "{l|r}"), ("align", ""), ("gathered", "")])]  # fmt: skip
HTML = HtmlWriter(lambda latex, display: to_mathml(latex, display=display), lambda image: "")


def prose(chance):
    return soup(chance, PROSE, 12)


def latex(chance, depth=2):
    if depth and chance.random() < 0.5:
        return re.sub("#", lambda _: latex(chance, depth - 1), chance.choice(GROUPS))
    return soup(chance, [*MATHS, *["<<n>>", "a"] * 12], 4)


def written_every_way(text):
    document = fixed_text(Source(text, Place("card.yaml", 1), text))
    written = HTML.blocks(document) + MARKDOWN.document(document) + TYPED.document(document)
    typst_data.blocks(document)
    assert not re.search("[\U000f0000-\U0010ffff]", written)


def test_any_text_is_shown_or_gets_a_clear_error():
    assert_only_clear_errors(written_every_way, cases(3000, prose))


def test_any_latex_is_mapped_or_gets_a_clear_error():
    texts = [text.replace("<<n>>", "2") for text in cases(4000, latex)]
    assert_only_clear_errors(lambda text: [to_typst(text, display=each) for each in (False, True)], texts)


def test_maths_that_passed_the_load_check_typesets_with_any_number():
    numbers = [
        0,
        -3,
        12345,
        Fraction(2, 3),
        *map(solve, ["-0.25", "1 - sqrt(2)", "2**pi", "money(-1200)", "percent(1/3)"]),
    ]
    sources = {}
    for at, text in enumerate(cases(1200, latex)):
        try:
            template = Template(Source(f"\\[{text} \\]"), Names(values=frozenset("n")))
        except QuizgenError:
            continue
        for number in numbers if "<<n>>" in text else [0]:
            for node in template.render(Scope(Definitions(), values={"n": number})):
                if isinstance(node, nodes.DisplayMath):
                    markup = to_typst(node.latex, display=bool(at % 2))
        sources[f"$ {markup} $"] = text
    assert len(sources) > 100
    assert not [sources[each] for each in refused_by_typst(list(sources))]


def refused_by_typst(sources, compiler=None):
    compiler = compiler or typst.Compiler(font_paths=typst.Fonts(include_system_fonts=False))
    try:
        compiler.compile("\n\n".join(sources).encode())
        return []
    except typst.TypstError:
        half = len(sources) // 2
        return (
            refused_by_typst(sources[:half], compiler) + refused_by_typst(sources[half:], compiler)
            if half
            else sources
        )
