import pytest

from quizgen.core import nodes
from quizgen.core.errors import Fault
from quizgen.text.writers.console import printable, width_of
from quizgen.text.writers.terminal import TerminalWriter


def lines(*blocks, width=40, encoding="utf-8"):
    return TerminalWriter(width, encoding).document(blocks).split("\n")


def table(header, *rows, align=None):
    cells = [tuple((cell,) for cell in row) for row in (header, *rows)]
    return nodes.Table(cells[0], tuple(cells[1:]), align or ("left",) * len(header))


def test_text_wraps_under_its_label_and_keeps_short_maths_whole():
    text = nodes.Paragraph(("The value is ", nodes.Math("a + b + c"), " in all."))
    assert TerminalWriter(22).document((text,), "(a) ") == "(a) The value is\n    a + b + c in all."


def test_a_table_is_aligned_by_what_the_terminal_shows():
    shown = table(("Name", "n"), ("日本", nodes.Strong(("5",))), ("x", "1000"), align=("left", "right"))
    assert lines(shown) == ["  Name     n", "  ────  ────", "  日本   *5*", "  x     1000"]


def test_a_wordy_table_wraps_its_cells():
    shown = lines(table(("n", "Why"), ("1", "too much for either of the jugs")), width=24)
    assert shown[2:] == ["  1  too much for either", "     of the jugs"]


def test_a_wide_table_comes_in_pieces_that_repeat_its_first_column():
    shown = lines(table(("n", *map(str, range(10, 18))), ("g", *"abcdefgh")), width=20)
    assert [line.split() for line in shown if line.startswith("  g")] == [list("gabcd"), list("gefgh")]


def test_a_figure_is_its_description_with_a_line_for_each_sentence():
    figure = nodes.Figure("<svg/>", "A grid of 2 rows. Row 1: 1; 2. Row 2: 3; 4.", 1, 1)
    assert lines(nodes.Paragraph((figure,))) == [
        "[Figure: A grid of 2 rows.",
        "  Row 1: 1; 2.",
        "  Row 2: 3; 4.]",
    ]


def test_a_word_longer_than_the_line_is_cut_and_nothing_is_lost():
    shown = lines(nodes.ItemList(((nodes.Paragraph(("x" * 50,)),),), 1), width=20)
    assert width_of("\n".join(shown)) <= 20
    assert "".join(shown).count("x") == 50


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_no_kind_of_node_lets_a_control_character_through(encoding):
    bad = "a\x1b[2J\x9b\x07\r\x08\u202eb"
    inlines = (
        bad,
        nodes.Code(bad),
        nodes.Link((bad,), bad),
        nodes.Image(b"", "png", bad),
        nodes.Math("\\text{\x9b}"),
    )
    blocks = (
        nodes.Paragraph(inlines),
        nodes.CodeBlock(bad),
        table((bad,), (bad,)),
        nodes.DisplayMath("\\text{\x9b}"),
    )
    assert "".join(lines(*blocks, encoding=encoding)).isprintable()


def test_a_fault_spells_out_the_control_characters_that_it_quotes():
    assert str(Fault("Unknown key `\x1b[2J`.")) == r"Unknown key `\x1b[2J`."


@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("2³ − 1½ ≤ π", "ascii", "2^3 - 1 1/2 <= pi"),
        ("Bézout’s “rule”…", "ascii", 'Bezout\'s "rule"...'),
        ("Bézout’s", "cp1252", "Bézout's"),
        ("банк ≠ 0", "cp1251", "банк != 0"),
        ("a ≮ b ★", "ascii", "a not < b <black star>"),
        ("2³ ≤ π", "utf-16", "2³ ≤ π"),
    ],
)
def test_signs_are_spelt_out_where_the_console_is_not_unicode(text, encoding, shown):
    assert printable(text, encoding) == shown
