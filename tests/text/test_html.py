from html.parser import HTMLParser
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.core import nodes as n
from quizgen.text.writers.html import HtmlWriter, escape

WRITER = HtmlWriter(
    math=lambda latex, displayed: f"[{'display' if displayed else 'inline'} {latex}]",
    image_url=lambda image: f"picture.{image.format}",
)
WORD = (n.Paragraph(("a",)),)
INLINES = [
    ("a < b & c", "a &lt; b &amp; c"),
    (n.Emphasis((n.Strong(("a",)),)), "<em><strong>a</strong></em>"),
    (n.Strong(("a",)), "<strong>a</strong>"),
    (n.Link(("a",), "https://example.org/?a&b"), '<a href="https://example.org/?a&amp;b">a</a>'),
    (n.Code("</script>"), "<code>&lt;/script&gt;</code>"),
    (n.Math("x"), "[inline x]"),
    (n.Break(), "<br>"),
    (n.Image(b"", "png", 'a "pot"'), '<img src="picture.png" alt="a &quot;pot&quot;">'),
    (
        n.Figure("<svg/>", "1 < 2", 1, 1),
        '<span class="figure" role="img" aria-label="1 &lt; 2"><svg/></span>',
    ),
]
BLOCKS = [
    (WORD[0], "<p>a</p>"),
    (n.Paragraph((n.Image(b"", "gif", ""),)), '<p class="pictures"><img src="picture.gif" alt=""></p>'),
    (n.Heading(("a",)), "<h4>a</h4>"),
    (n.DisplayMath("x"), '<div class="wide">[display x]</div>'),
    (n.CodeBlock("a\n <b"), '<pre class="wide"><code>a\n &lt;b</code></pre>'),
    (n.Quote(WORD), "<blockquote><p>a</p></blockquote>"),
    (n.ItemList((WORD, WORD)), "<ul><li><p>a</p></li><li><p>a</p></li></ul>"),
    (n.ItemList((WORD,), start=0), '<ol start="0"><li><p>a</p></li></ol>'),
    (
        n.Table((("a",), ("b",)), ((("1",), ()),), ("left", "right")),
        '<div class="wide"><table><thead><tr><th>a</th><th class="right">b</th></tr></thead>'
        '<tbody><tr><td>1</td><td class="right"></td></tr></tbody></table></div>',
    ),
    (
        n.Table((), ((("1",),),), ("center",)),
        '<div class="wide"><table><tbody><tr><td class="center">1</td></tr></tbody></table></div>',
    ),
    (n.Rule(), "<hr>"),
]


@pytest.mark.parametrize(("node", "expected"), INLINES)
def test_an_inline_is_written(node, expected):
    assert WRITER.inlines((node,)) == expected


@pytest.mark.parametrize(("node", "expected"), BLOCKS)
def test_a_block_is_written(node, expected):
    assert WRITER.blocks((node,)) == expected


def test_the_examples_cover_every_kind_of_node():
    assert {type(node) for node, _ in INLINES + BLOCKS} == {*get_args(n.Inline), *get_args(n.Block)}


def test_punctuation_stays_on_the_line_of_its_maths():
    written = WRITER.inlines((n.Math("x"), "). Then ", n.Math("y"), " too."))
    assert written == '<span class="unbroken">[inline x]).</span> Then [inline y] too.'


def test_control_characters_are_replaced():
    assert escape("a\x1fb\x00\n") == "a\ufffdb\ufffd\n"


class Reader(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs).get("alt")))

    def handle_data(self, data):
        self.text += data


@given(st.lists(st.sampled_from([*"<>&\"'; aé", "&amp;", "<b>", "<!--", "</p>"])).map("".join))
def test_any_text_reads_back_as_it_was_given(text):
    read = Reader(WRITER.blocks((n.Paragraph((text, n.Code(text), n.Image(b"", "png", text))),)))
    assert read.text == text * 2
    assert read.tags == [("p", None), ("code", None), ("img", text)]
