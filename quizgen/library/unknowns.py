"""A question's `unknowns` and `imaginary`."""

from collections.abc import Mapping

from quizgen.core.errors import Faults, LimitError, QuizgenError
from quizgen.core.limits import UNKNOWNS
from quizgen.core.values import Letters
from quizgen.language.evaluate import CONSTANTS
from quizgen.language.symbolic.writing import TYPED_WORDS
from quizgen.language.syntax import checked_name
from quizgen.library.schema import Fields


def read_letters(question: Fields, symbols: Mapping[str, Fields], faults: Faults) -> Letters | None:
    """The question's letters with what the card's `symbols` say of them, or None if it has none."""
    if "unknowns" not in question and "imaginary" not in question:
        return None
    defined = {key.text.strip() for key in question.get("let", {})}
    unknowns, imaginary = question.get("unknowns", []), question.get("imaginary", "")
    for key, names in (("unknowns", unknowns), ("imaginary", [imaginary] if imaginary else [])):
        for name in names:
            with faults.gather(question.place_of(key)):
                _check_name(name, defined, [*unknowns, imaginary])
    if len(unknowns) > UNKNOWNS:
        cause = f"`unknowns` passes the limit of {UNKNOWNS} names."
        raise LimitError(cause, "Use fewer.", question.place_of("unknowns"))
    described = {name: symbols[name] for name in (*unknowns, imaginary) if name in symbols}
    assumed = [(name, word) for name, symbol in described.items() for word in symbol.get("assume", ())]
    latex = [(name, symbol["latex"]) for name, symbol in described.items() if "latex" in symbol]
    return Letters(tuple(unknowns), tuple(assumed), imaginary, tuple(latex))


def _check_name(name: str, defined: set[str], letters: list[str]) -> None:
    if checked_name(name) in defined:
        cause = f"`{name}` cannot both stay a letter and have a value under `let`."
        raise QuizgenError(cause, "Remove or rename one of them.")
    if letters.count(name) > 1:
        raise QuizgenError(f"The letter `{name}` is named twice.", "Remove one.")
    if name in (*TYPED_WORDS, *CONSTANTS, "answer", "response"):
        cause = f"`{name}` already has a meaning in a formula, so it cannot be a letter too."
        raise QuizgenError(cause, "Choose another name. `latex` under `symbols` sets how it prints.")
