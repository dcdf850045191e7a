"""Plain text skips the Markdown parser and the respelling for Anki, and must come out the same."""

import re
from unittest.mock import patch

from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizgen.core.errors import QuizgenError
from quizgen.export.anki import fields
from quizgen.text.templating import markdown
from quizgen.text.templating.dollars import FIRST_VALUE

NOTHING, ANYTHING = re.compile("(?!)"), re.compile("")


def joined(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


def parsed(text):
    try:
        return markdown.parse.__wrapped__(text)
    except QuizgenError as error:
        return str(error)


@settings(max_examples=2000)
@example("One line\nand another.\n")
@example("A heading\n=")
@example("A break  \nhere")
@given(joined("a", "Word", "Word ", "\nb", " ", "\n", "1. ", "$x$", chr(FIRST_VALUE), *"-=+()'%:*_#|"))
def test_plain_sentences_are_read_as_markdown_reads_them(text):
    quick = parsed(text)
    with patch.object(markdown, "_PLAIN_SENTENCES", NOTHING):
        assert quick == parsed(text)


@settings(max_examples=2000)
@given(joined("&quot;", "&amp;", "&lt;", "&#91;", "sound:", "Latex]", "ſound:", "\xa0", *"[]{}\\(/$a1&"))
def test_a_plain_attribute_is_spelt_as_any_other(value):
    piece = f'div title="{value}">'
    quick = fields._inert_piece.__wrapped__(piece)
    with patch.object(fields, "_UNSAFE_IN_ATTRIBUTE", ANYTHING):
        assert quick == fields._inert_piece.__wrapped__(piece)
