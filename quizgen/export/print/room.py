"""The least room to work that a printed part gets, in ems. A layout adds what its page has left."""

import re
from fractions import Fraction

from quizgen.answers.forms import EssayForm
from quizgen.generate.variant import Part, Variant

TIGHT = 0.75  # of the usual room, where that saves a sheet of paper
ROOM_FOR_A_DRAFT = 5  # of an essay that is written on an answer sheet
_LEAST_ROOM, _MOST_ROOM, _ESSAY_ROOM_PER_POINT, _MOST_ESSAY_ROOM = 3, 16, 3, 45
_MILLIMETRES_TO_AN_EM = 3.704  # at 10.5 pt
_SIGN_OF_A_STEP = re.compile(r"<<|[=≈]|\\approx|\\\\")  # a value put in, a relation, or a new line of maths
_SIGNS_IN_WORKING = 10  # `working(…)` stands for a formula, the numbers put in and the result


def usual_room(variant: Variant, part: Part, points: Fraction | None) -> float:
    """More for a harder question, a solution of more steps, or an essay with many points."""
    level = variant.question.level
    # The solution is the author's text, not this variant's, whose length could hint at the answer.
    recipe = next(recipe for recipe in variant.question.parts if recipe.id == part.id)
    text = recipe.solution.source.text if recipe.solution else ""
    signs = len(_SIGN_OF_A_STEP.findall(text)) + _SIGNS_IN_WORKING * text.count("working(")
    working = max(0.4 * signs, len(text) / 110) if text else 1.5 * level
    room = min(max(1.5 * level + working, _LEAST_ROOM), _MOST_ROOM)
    if isinstance(part.key.form, EssayForm):
        return max(round(4 + 1.4 * room), round(min(_ESSAY_ROOM_PER_POINT * (points or 0), _MOST_ESSAY_ROOM)))
    # No working is marked beside options, and the parts of a question are its steps already.
    return round(room * (0.6 if part.choices else 0.85 if len(variant.parts) > 1 else 1), 1)


def share_of_space(variant: Variant, part: Part, millimetres: int) -> float:
    """The part's share of a pick's `space`, which goes by weight as points do."""
    share = Fraction(part.weight) / sum(each.weight for each in variant.parts)
    return round(float(share) * millimetres / _MILLIMETRES_TO_AN_EM, 2)
