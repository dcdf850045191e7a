"""The registry, arranged for `list --functions` and for the manual."""

from quizgen.core.registry import Function, Group
from quizgen.language.calls import all_functions

_HEADINGS: dict[Group, str] = {
    "draw": "Draws (under `let` only)",
    "formula": "The card's formula",
    "part": "A question's parts",
    "maths": "Mathematics",
    "algebra": "Algebra",
    "statistics": "Statistics",
    "interval": "Intervals",
    "matrix": "Matrices",
    "list": "Lists and dicts",
    "text": "Showing values",
    "solver": "Solvers",
    "figure": "Figures",
    "plugin": "From plugins",
}


def grouped_functions() -> dict[str, list[Function]]:
    functions = sorted(all_functions().values(), key=lambda each: (each.call.__module__, each.name))
    groups = {heading: [f for f in functions if f.group == group] for group, heading in _HEADINGS.items()}
    return {heading: group for heading, group in groups.items() if group}
