"""`solve`'s output."""

import json

from quizgen.api.solving import solve
from quizgen.core.values import describe, is_numerical
from quizgen.language import spelling

_FIGURES = 12


def print_value(expression: str, *, as_json: bool) -> None:
    value = solve(expression)
    if as_json:
        print(json.dumps(spelling.as_json(value)))
    elif is_numerical(value):
        print(spelling.as_figures(value, _FIGURES).text)
    else:
        print(describe(value) if isinstance(value, list | dict | bool) else spelling.plain(value))
