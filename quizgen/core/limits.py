"""Every limit on a user's input, and the budget of steps that all evaluation counts against.

The range of one function's argument, or of one key's value, is stated with that function or key.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from itertools import count

from quizgen.core.errors import LimitError

CARD_BYTES = 200_000
IMAGE_BYTES = 10_000_000
CARD_IMAGE_BYTES = 50_000_000  # all of a card's images together
IMAGE_PIXELS = 50_000_000
IMAGE_WIDTH = 2_000  # pixels, as `image` is asked to show one
YAML_DEPTH = 30
YAML_NODES = 50_000  # with aliases expanded
YAML_CHARACTERS = 1_000_000  # likewise
EXPRESSION_DEPTH = 100
LET_NAMES = 500
BALANCE_CLASSES = 100
STATEMENTS = 200  # of one part, which shows at most 26
NUMBER_DIGITS = 4_000  # Python refuses to print more than 4,300
IRRATIONAL_TERMS = 300
IRRATIONAL_DIGITS = 300  # of a number under a root or in a logarithm
UNKNOWNS = 12
FORMULA_PARTS = 1_000  # the numbers, letters and signs of a formula in unknowns
FORMULA_DEPTH = 25
LIST_ITEMS = 200_000  # nested lists and the characters of strings count too
LIST_DEPTH = 30
MATRIX_SIDE = 100  # rows, and columns
TEXT_CHARACTERS = 100_000
TEXT_VALUES = 60_000  # in one text; there are no more stand-in characters
LONG_WORD_CHARACTERS = 20_000  # in one text; Typst is slow at words that it must be able to break anywhere
BLOCK_DEPTH = 12  # Python cannot compile Jinja's loops more than 20 deep
BRANCHES = 200  # `elif`s in one text, which Python nests
MARKDOWN_DEPTH = 16
LATEX_CHARACTERS = 20_000
LATEX_DEPTH = 40  # of MathML elements; Typst gives up not far beyond
LABEL_CHARACTERS = 80  # in a figure
CALL_DEPTH = 5_000
PLACES = 20
FIGURES = 20
EQUATIONS = 10
EQUATION_CHARACTERS = 1_000
STEPS = 10_000_000
COMPARISON_STEPS = 1_500_000  # for comparing a typed formula with one other
BALANCE_DRAWS = 100_000  # for one variant
SYMPY_SECONDS = 10
SVG_SECONDS = 5  # of processor time
SCALING_SECONDS = 30  # likewise; the most pixels allowed take about 3
HELPER_BYTES = 1_200_000_000  # of memory, for the process that does any of these three
VARIANTS = 100_000
WORKSHEET_VERSIONS = 100
WORKSHEET_QUESTIONS = 1_000
BOOK_EXERCISES = 1_000
POOL = 1_000  # variants of one question in a deck
ONLINE_VARIANTS = 1_000  # of one question, for Moodle or Canvas
ONLINE_BYTES = 200_000_000  # of the text and pictures in such a file
VERSIONS = 5_000
PAPER_QUESTIONS = 500
CHOICES = 10
PROCESSES = 60  # Windows cannot wait on more than 61
SMALLEST_TYPE, LARGEST_TYPE = 8, 24  # points; a line of larger type is too short for a formula
LAYOUT_FILES = 200
PLUGIN_BYTES = 10_000_000
ROSTER_CELL_CHARACTERS = 200  # of an id, a name or a group
RESPONSE_CHARACTERS = 10_000
RESPONSE_TOKENS = 400  # numbers, names and signs in one typed number or formula
RESPONSE_TERMS = 100  # terms or factors in a row
RESPONSE_DEPTH = 30
CARRIED_CASES = 64  # mixtures of rounded and exact earlier answers that a later one is tried with
UNIT_TOKENS = 30  # names, powers and signs in a unit that is converted
UNIT_LETTERS = 40  # in one of its names
COMMENT_CHARACTERS = 5_000
SCAN_BYTES = 4_000_000_000  # of one file
SCAN_PAGES = 10_000  # likewise
SCAN_PIXELS = 70_000_000  # of one page
REQUEST_BYTES = 1_000_000  # to the marking page's server
TABLE_BYTES = 50_000_000
WORKBOOK_BYTES = 200_000_000  # unpacked
WORKBOOK_ROWS = 50_000
WORKBOOK_COLUMNS = 2_000

_STEPS_IN_A_SECOND = 3_000_000


class Budget:
    """STEPS steps for the blocks that enter it. Outside any, as in a call from Python, steps are free."""

    __slots__ = ("_token", "left")

    def __init__(self) -> None:
        self.left = STEPS

    @property
    def is_spent(self) -> bool:
        return self.left < 0

    @property
    def used(self) -> int:
        return STEPS - self.left

    def __enter__(self) -> None:
        self._token = _current.set(self)

    def __exit__(self, *details: object) -> None:
        _current.reset(self._token)


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


def within_budget() -> AbstractContextManager[None]:
    """The budget of the larger job, such as reading a card, or a new one if this is the whole job."""
    return nullcontext() if _current.get() else Budget()


def spend(steps: int = 1) -> None:
    """Count work against the budget. A step is about one operation on small whole numbers."""
    current = _current.get()
    if current is not None:
        current.left -= steps
        if current.left < 0:
            cause = f"The work passes the limit of {STEPS:,} steps."
            raise LimitError(cause, "Use smaller numbers, shorter ranges or less text.", kind="out-of-steps")


@contextmanager
def timed(*, may_run_away: bool) -> Iterator[None]:
    """Charge for sympy's work, which counts no steps, by its processor time.

    With `may_run_away` it is charged, and so stopped, as it goes. That slows it, but needs no signals.
    """
    paid_until, calls = time.thread_time(), count(1)

    def pay() -> None:
        nonlocal paid_until
        since, paid_until = paid_until, time.thread_time()
        spend(int((paid_until - since) * _STEPS_IN_A_SECOND))

    def on_call(*details: object) -> None:
        if next(calls) % 200 == 0:
            pay()

    tracer = sys.gettrace()
    if may_run_away:
        sys.settrace(on_call)
    try:
        yield
    finally:
        if may_run_away:
            sys.settrace(tracer)
    pay()
