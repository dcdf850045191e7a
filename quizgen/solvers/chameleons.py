"""Chameleons of three colours: when two of different colours meet, both turn the third."""

from quizgen.core.arguments import wholes
from quizgen.core.limits import spend
from quizgen.core.registry import solver


@solver
def chameleon_colours(counts: list[int]) -> list[int]:
    """The colours, numbered from 0, that all the chameleons can end up sharing, given the three counts."""
    red, green, blue = wholes("counts", counts, 0, 500, fewest=3, most=3)
    total = red + green + blue
    spend(2 * (total + 2) ** 2)
    reached = {(red, green, blue)}
    waiting = list(reached)
    while waiting:
        r, g, b = waiting.pop()
        for after in (r + 2, g - 1, b - 1), (r - 1, g + 2, b - 1), (r - 1, g - 1, b + 2):
            if after not in reached and min(after) >= 0:
                reached.add(after)
                waiting.append(after)
    ends = (total, 0, 0), (0, total, 0), (0, 0, total)
    return [colour for colour, end in enumerate(ends) if end in reached]
