"""Randomised, exactly solved questions from YAML cards.

The names in `__all__`, and `quizgen.solvers`, are public. Everything else is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.api.deck import write_deck as write_deck
    from quizgen.api.exams import write_exam as write_exam
    from quizgen.api.grading import grade as grade
    from quizgen.api.online import write_canvas as write_canvas
    from quizgen.api.online import write_moodle as write_moodle
    from quizgen.api.preview import write_preview as write_preview
    from quizgen.api.printing import write_book as write_book
    from quizgen.api.printing import write_flashcards as write_flashcards
    from quizgen.api.printing import write_sheet as write_sheet
    from quizgen.api.printing import write_worksheet as write_worksheet
    from quizgen.api.questions import load as load
    from quizgen.api.questions import variants as variants
    from quizgen.api.reprinting import reprint as reprint
    from quizgen.api.result import Written as Written
    from quizgen.api.scanning import scan as scan
    from quizgen.api.solving import solve as solve
    from quizgen.authoring.checking import check as check
    from quizgen.core.errors import QuizgenError as QuizgenError
    from quizgen.export.json_data import as_dict as as_dict
    from quizgen.generate.variant import Variant as Variant
    from quizgen.language.plugins import solver as solver
    from quizgen.library.model import Library as Library

# Loaded on first use, so that the command starts quickly.
_HOMES = {
    "Library": "library.model",
    "QuizgenError": "core.errors",
    "Variant": "generate.variant",
    "Written": "api.result",
    "as_dict": "export.json_data",
    "check": "authoring.checking",
    "grade": "api.grading",
    "load": "api.questions",
    "reprint": "api.reprinting",
    "scan": "api.scanning",
    "solve": "api.solving",
    "solver": "language.plugins",
    "variants": "api.questions",
    "write_book": "api.printing",
    "write_canvas": "api.online",
    "write_deck": "api.deck",
    "write_exam": "api.exams",
    "write_flashcards": "api.printing",
    "write_moodle": "api.online",
    "write_preview": "api.preview",
    "write_sheet": "api.printing",
    "write_worksheet": "api.printing",
}


if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name == "solvers":
            return import_module("quizgen.solvers")
        if name not in _HOMES:
            raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
        return getattr(import_module(f"quizgen.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "solvers"]
