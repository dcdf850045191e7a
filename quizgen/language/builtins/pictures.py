"""Pictures from the card's folder."""

from contextlib import suppress
from fractions import Fraction

from quizgen.core import arguments
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import IMAGE_WIDTH
from quizgen.core.pictures import Picture
from quizgen.core.registry import register
from quizgen.core.values import Value, is_number, near, quote

_LINE = 612  # pixels across the text of an A4 page
_PIXELS_IN = {"px": 1, "in": 96, "cm": 96 / 2.54, "mm": 9.6 / 2.54, "pt": 96 / 72, "%": _LINE / 100}
_NARROWEST = 8
_SURELY_PIXELS = 20  # a smaller number may be meant as centimetres, or as a share of the line


@register("text")
def image(name: Value, alt: Value, width: Value = None) -> Picture:
    """The picture file with this name, from the card's folder or below, described by `alt` for those who
    cannot see it. `width` is in pixels, or a string such as "6cm" or "50%"."""
    return Picture(arguments.word("name", name), arguments.word("alt", alt), _pixels(width))


def _pixels(width: Value) -> int | None:
    if width is None:
        return None
    if is_number(width) and 0 < width < _SURELY_PIXELS:
        cause = f"A `width` of {quote(width)} could be pixels, centimetres or a share of the line."
        raise ArgumentError(cause, 'Give it a unit, as in "16px", "6cm" or "50%".')
    pixels = near(width) if is_number(width) else _measured(width)
    if not _NARROWEST <= pixels <= IMAGE_WIDTH:
        wanted = f'from {_NARROWEST} to {IMAGE_WIDTH:,} pixels, or a string such as "6cm" or "50%"'
        arguments.refuse("width", wanted, width)
    return round(pixels)


def _measured(width: Value) -> Fraction | float:
    """The pixels in a width such as "6cm", or 0 if it is none."""
    for unit, pixels in _PIXELS_IN.items():
        if isinstance(width, str) and width.endswith(unit):
            with suppress(ValueError):
                return float(width.removesuffix(unit)) * pixels
    return 0
