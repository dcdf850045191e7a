"""A part's choices as buttons, tick boxes or a drop-down menu, each with the credit that it earns."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from quizgen.answers.key import Key
from quizgen.answers.marks import Choice
from quizgen.core.nodes import Document, Figure, Image, Paragraph, walk
from quizgen.core.values import Irrational, is_number
from quizgen.generate.statements import lettered
from quizgen.online.posed import Option, Options
from quizgen.wording import online as words

MOST_IN_A_MENU = 6  # statements, whose 64 combinations a menu then lists


def fit_a_menu(choices: Sequence[Choice]) -> bool:
    """Whether all can be given as plain text. Statements keep their letters, which their solution uses."""
    return all(_plain_text(choice) and not choice.slip for choice in choices)


def fit_a_line(choices: Sequence[Choice]) -> bool:
    """Whether each is one paragraph without a picture."""
    return all(
        [type(block) for block in choice.document] == [Paragraph]
        and not any(isinstance(node, Image | Figure) for node in walk(choice.document))
        for choice in choices
    )


def listed(choices: Sequence[Choice]) -> Document:
    return tuple(block for choice in choices for block in lettered(choice.letter, choice.document))


def one_of(key: Key, *, is_menu: bool, only_letters: bool) -> Options:
    options = []
    for choice in key.choices:
        mark = key.mark(choice.letter)
        says = _line(_plain_text(choice)) if is_menu and not only_letters else _says(choice, only_letters)
        credit = Fraction(1) if choice.right else mark.credit
        options.append(Option(says, credit, mark.mistake.why if mark.mistake else ()))
    return Options(tuple(options), is_menu=is_menu)


def tick_boxes(key: Key, *, offers_none: bool, only_letters: bool) -> Options:
    """Boxes whose credits add up as `credit: each` does. A wrong "None of these" loses everything."""
    true = sum(choice.right for choice in key.choices)
    false = len(key.choices) - true if true else 1
    options = [
        Option(_says(choice, only_letters), Fraction(1, true) if choice.right else Fraction(-1, false))
        for choice in key.choices
    ]
    if offers_none:
        options.append(Option(_line(words.NONE_OF_THESE()), Fraction(-1 if true else 1)))
    return Options(tuple(options), takes_many=True)


def letter_menu(key: Key) -> Options:
    """A menu of every combination of the statements' letters."""
    letters = [choice.letter for choice in key.choices]
    true = tuple(choice.letter for choice in key.choices if choice.right)
    options = (
        Option(_line(", ".join(some) or words.NONE_OF_THESE()), Fraction(some == true))
        for size in (*range(1, len(letters) + 1), 0)
        for some in combinations(letters, size)
    )
    return Options(tuple(options), is_menu=True)


def _says(choice: Choice, only_letter: bool) -> Document:
    if only_letter:
        return _line(choice.letter)
    return lettered(choice.letter, choice.document) if choice.slip else choice.document


def _plain_text(choice: Choice) -> str:
    """The option without markup, or nothing if it would lose by that. 17/4 does not."""
    match choice.document:
        case (Paragraph(children),) if all(isinstance(child, str) for child in children):
            return "".join(map(str, children))
    is_fraction = is_number(choice.value) and not isinstance(choice.value, Irrational)
    return choice.text.replace("-", "−") if is_fraction and "^" not in choice.text else ""


def _line(text: str) -> Document:
    return (Paragraph((text,)),)
