"""A percentage in an answer sheet's grid, which has no bubble for the per cent sign."""

import re
from decimal import Decimal

from quizgen.answers.forms import NumberForm
from quizgen.exam.papers import Item, Paper


def percent_readings(paper: Paper, item: Item, response: str) -> tuple[str, str] | None:
    """`0.6` as the sheet means it, `0.6%`, and as a share, `60%`.

    None unless a grid asks for a percentage and the response is a decimal from -1 to 1.
    """
    blocks = paper.sheet.blocks if paper.sheet else ()
    has_grid = any(block.label == item.label and block.kind == "grid" for block in blocks)
    if not (has_grid and re.fullmatch(r"-?[0-9]*[.,]?[0-9]+", response)):
        return None
    number = Decimal(response.replace(",", "."))
    form = item.key.kind.form(1)  # whatever this paper's answer is
    if abs(number) > 1 or not (isinstance(form, NumberForm) and form.is_percentage):
        return None
    return f"{response}%", item.key.language.customs.with_point(f"{number.scaleb(2):f}%")
