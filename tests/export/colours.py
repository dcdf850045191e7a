"""Maths in dark colours, and how legible a browser makes it."""

COLOURED_CARD = r"""
id: colours
title: Colours
questions:
  - id: dark
    ask: |
      ${\color{black} a} {\color{blue} b} {\color[HTML]{000080} c} {\color[rgb]{0.3,0,0} \frac{d}{e}}$

      $$\color{Brown} f \color{darkgray} g {\color[RGB]{0,60,0} \sqrt{h}} \textcolor{violet}{i}$$
    answer: 1
"""
# A canvas turns any way of writing a colour into red, green and blue.
_COLOURS = """(elements) => elements.map((element) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.fillStyle = getComputedStyle(element).color;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
})"""
_LIGHTEST_BACKGROUND = (0x47, 0x3C, 0x20)  # behind common mistakes, at night


def colours_of(page, selector):
    return [tuple(colour) for colour in page.eval_on_selector_all(selector, _COLOURS)]


def assert_legible_at_night(colours):
    """Each of the card's letters has WCAG's contrast for text, and its 8 colours still differ."""
    assert (len(colours), len(set(colours))) == (9, 8)
    assert (min(map(_luminance, colours)) + 0.05) / (_luminance(_LIGHTEST_BACKGROUND) + 0.05) >= 4.5


def _luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
