"""What an item's marks say. Only solid fills on clean paper are read, and any doubt goes to a person."""

import re
from statistics import median

from quizgen.exam.scanning.pages import Reading
from quizgen.exam.scanning.vision.measuring import Bubble, Measured
from quizgen.exam.sheets.geometry import Spot

_SOLID_DEPTH, _SOLID_COVERAGE = 0.33, 0.85
_BESIDE_OTHERS = 0.65  # of the depth of the page's other fills; a paler one may have been rubbed out
_SMUDGE, _LINE_THROUGH = 0.05, 0.3
_BESIDE_FILL, _SPECK = 0.35, 0.7  # square millimetres of stray ink
_OUTLINE, _PRINT_SHOWN = 0.7, 0.75
_NUMBER = re.compile(r"-?([0-9]+[.,]?[0-9]*|[.,][0-9]+|[0-9]+/[0-9]+)")  # a grid has a point or a comma


def judged(items: list[Measured]) -> list[Reading]:
    """A reading for each of a page's items."""
    bubbles = [[] if item.block.kind == "box" else item.bubbles() for item in items]
    depths = [bubble.depth for each in bubbles for bubble in each if _is_solid(bubble, _SOLID_DEPTH)]
    least_depth = max(_SOLID_DEPTH, _BESIDE_OTHERS * median(depths or [0]))
    return [_reading(item, own, least_depth) for item, own in zip(items, bubbles, strict=True)]


def _is_solid(bubble: Bubble, least_depth: float) -> bool:
    return bubble.depth >= least_depth and bubble.coverage >= _SOLID_COVERAGE


def _reading(item: Measured, bubbles: list[Bubble], least_depth: float) -> Reading:
    fills = [bubble for bubble in bubbles if _is_solid(bubble, least_depth)]
    others = [bubble for bubble in bubbles if not _is_solid(bubble, least_depth)]
    if item.print_shown < _PRINT_SHOWN or any(bubble.outline < _OUTLINE for bubble in others):
        return Reading("damaged")
    stray, is_smudged = item.stray_ink(fills), any(bubble.smudge > _SMUDGE for bubble in others)
    is_clean = stray.beside_fill <= _BESIDE_FILL and stray.anywhere <= _SPECK and not is_smudged
    if item.block.kind == "grid":
        is_clean = is_clean and all(item.line_through(fill) <= _LINE_THROUGH for fill in fills)
    if item.block.kind == "box":
        return Reading("empty box" if is_clean else "writing")
    if not fills:
        return Reading("blank" if is_clean else "unclear")
    spots = [fill.spot for fill in fills]
    reading = _in_grid(spots) if item.block.kind == "grid" else _in_row(spots, item)
    return reading if is_clean or reading.finding == "several" else Reading("unclear")


def _in_row(fills: list[Spot], item: Measured) -> Reading:
    if item.block.kind == "one" and len(fills) > 1:
        return Reading("several")
    return Reading("sure", " ".join(fill.mark for fill in fills))


def _in_grid(fills: list[Spot]) -> Reading:
    columns = [int(fill.mark.partition(":")[0]) for fill in fills]
    if len(set(columns)) < len(columns):
        return Reading("several")
    text, has_gap = "".join(fill.character for fill in fills), columns[-1] - columns[0] >= len(columns)
    return Reading("no number") if has_gap or not _NUMBER.fullmatch(text) else Reading("sure", text)
