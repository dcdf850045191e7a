"""A layout's data, made safe for larger type.

The data says what surely fits a page, and in how many columns. That holds for the usual type only.
"""

import json
from functools import partial

from quizgen.text.writers.typst_data import Data

USUAL_SIZE = 10.5  # points, as in templates/print/lib/size.typ


def for_font_size(data: str, font_size: float) -> str:
    """The same JSON, with nothing taken to fit a page unmeasured, and with fewer columns."""
    if font_size <= USUAL_SIZE:
        return data
    revised = json.loads(data, object_hook=partial(_revised, zoom=font_size / USUAL_SIZE))
    return json.dumps(revised, ensure_ascii=False, separators=(",", ":"))


def _revised(node: Data, zoom: float) -> Data:
    if "short" in node:  # a question
        node["short"] = False
    if "room" in node:  # in ems. Handwriting grows less than the type, and a blueprint's `space` is a length.
        node["room"] /= zoom if node["has_fixed_room"] else zoom**0.5
    if "brief" in node:  # a listed answer
        node["brief"] = False
    if "choices" in node and "columns" in node:
        columns = max(1, int(node["columns"] / zoom))
        node["columns"] = 2 if (len(node["choices"]), columns) == (4, 3) else columns
    return node
