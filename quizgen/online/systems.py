"""What each course system can mark, as read in its importer's source."""

from dataclasses import dataclass
from fractions import Fraction

from quizgen.core.errors import QuizgenError


class CannotSetError(QuizgenError):
    """A sound question that this system has no way to set."""


@dataclass(frozen=True)
class System:
    name: str
    most_places: int  # that a question may ask for
    finest_places: int  # beyond these it cannot tell two numbers apart
    reads_powers: bool  # a student may type 6.02e23
    weighs_responses: bool  # any response can have its own credit and feedback, and any part its weight
    has_only_menus: bool  # in a question of several parts, each is a drop-down menu
    plain_credits: frozenset[Fraction] | None = None  # any other needs a field inside the question's text


_MOODLE_CREDITS = frozenset(
    sign * Fraction(top, bottom)
    for sign in (1, -1)
    for bottom in (*range(1, 11), 20)
    for top in (range(bottom + 1) if bottom <= 6 or bottom == 10 else [1])
)
# Moodle widens every tolerance by 1e-14, and older releases of Canvas round a response to four places.
MOODLE = System(
    "Moodle",
    most_places=10,
    finest_places=12,
    reads_powers=True,
    weighs_responses=True,
    has_only_menus=False,
    plain_credits=_MOODLE_CREDITS,
)
CANVAS = System(
    "Canvas", most_places=4, finest_places=12, reads_powers=False, weighs_responses=False, has_only_menus=True
)
