"""Reading a PDF back, as a reader sees it."""

import ctypes
import unicodedata
from collections import Counter

import pypdfium2


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def page_texts(pdf):
    """Each page's text on one line, with mathematical letters as plain ones."""
    texts = (page.get_textpage().get_text_range() for page in pages(pdf))
    return [" ".join(unicodedata.normalize("NFKC", text).split()) for text in texts]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def box_of(page, words):
    """The left, bottom, right and top of the words' first and last characters, or None."""
    text = page.get_textpage()
    found = text.search(words, match_case=True).get_next()
    if not found:
        return None
    lefts, bottoms, rights, tops = zip(
        text.get_charbox(found[0]), text.get_charbox(found[0] + found[1] - 1), strict=True
    )
    return min(lefts), min(bottoms), max(rights), max(tops)


def colours_of(pdf, words):
    """The red, green and blue of each place where the words stand."""
    colours = set()
    for page in pages(pdf):
        text = page.get_textpage()
        for start, _ in iter(text.search(words, match_case=True).get_next, None):
            levels = [ctypes.c_uint() for _ in "rgba"]
            pypdfium2.raw.FPDFText_GetFillColor(text, start, *levels)
            colours.add(tuple(level.value for level in levels[:3]))
    return colours


def drawn_boxes(page):
    """The left, bottom, right and top of each thing drawn, on the page or off it."""
    return [thing.get_bounds() for thing in page.get_objects(max_depth=1)]


def type_sizes(pdf):
    """How many characters are set in each size of type, in points."""
    sizes = Counter()
    for page in pages(pdf):
        text = page.get_textpage()
        sizes.update(
            round(pypdfium2.raw.FPDFText_GetFontSize(text, at), 2) for at in range(text.count_chars())
        )
    del sizes[1]  # the spaces and line ends that the reader adds
    return sizes
