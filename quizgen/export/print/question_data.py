"""A variant as the data that templates/print/question.typ lays out.

Users' copies of the layouts read these fields by name, so none may be renamed or removed. Sizes are in ems.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import zip_longest
from string import digits

from quizgen.answers.forms import EssayForm, OneOfForm, WordsForm
from quizgen.answers.marks import Choice
from quizgen.core.nodes import Document, Inline, Math, Paragraph
from quizgen.core.rounding import fixed
from quizgen.exam.papers import points_text
from quizgen.export.print.blanks import with_blanks_closed, with_blanks_filled
from quizgen.export.print.room import ROOM_FOR_A_DRAFT, share_of_space, usual_room
from quizgen.generate.variant import Part, Variant, with_aside
from quizgen.text.templating.direction import phrase_in_own_order
from quizgen.text.writers.typst_data import Data, blocks, height, inlines, language_data, line_width
from quizgen.wording import print as wording
from quizgen.wording.language import CURRENT, formatted

_SURE_TO_FIT = 36  # a page holds about 60, so what is estimated at less than this need not be measured
_PAGE_WIDTH, _ANSWER_COLUMN_WIDTH = 36, 17
_LARGEST_DENOMINATOR = 99  # of points that are printed as a fraction
_FRACTION_SIGNS = {(1, 3): "⅓", (2, 3): "⅔", (1, 6): "⅙", (5, 6): "⅚"}
_RAISED, _LOWERED = str.maketrans(digits, "⁰¹²³⁴⁵⁶⁷⁸⁹"), str.maketrans(digits, "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class ChoiceData:
    letter: str
    shown: list[Data]


@dataclass(frozen=True)
class AskedPart:
    label: str
    ask: list[Data]
    points: str | None
    instruction: str
    choices: list[ChoiceData]
    columns: int
    room: float
    line: str | None  # to write the answer on: "short" or "long"
    instruction_shown: Sequence[str | Data] = ()  # `instruction` with its maths typeset
    shares_instruction: bool = False  # the question's `shared` has it too
    shares_choices: bool = False
    has_fixed_room: bool = False  # a blueprint gave it, so it takes none of what a page has left


@dataclass(frozen=True)
class SharedData:
    instruction: list[str | Data]
    choices: list[ChoiceData]
    columns: int


@dataclass(frozen=True)
class MarkData:
    item: str
    response: str
    outcome: str
    points: str | None
    out_of: str
    why: list[Data]
    partly: bool  # the outcome is "wrong", but some points were earned
    earned: str | None = None  # "all", "some" or "nothing", by the key or by hand


@dataclass(frozen=True)
class SolvedPart:
    label: str
    ask: list[Data]
    answer: list[Data]
    solution: list[Data]
    points: str | None = None
    mark: MarkData | None = None
    choices: tuple[()] = ()
    is_in_gap: bool = False  # the wording shows the answer, and there is nothing to add


@dataclass(frozen=True)
class QuestionData:
    id: str
    number: str
    ask: list[Data]
    parts: Sequence[AskedPart | SolvedPart]
    points: str | None = None  # of a question without parts
    short: bool = False  # sure to fit on one page
    shared: Sequence[SharedData] = ()  # what its gaps have in common
    language: Data | None = None  # where it is not the document's


@dataclass(frozen=True)
class ListedAnswer:
    item: str  # as printed: "1", "3a"
    id: str
    answer: list[Data]
    brief: bool  # suits a narrow column


def question_data(
    variant: Variant, number: int, points: Sequence[Fraction] = (), space: int | None = None
) -> QuestionData:
    """What a student is given, with no trace of the answer.

    From a blueprint, `points` has each part's points, and `space` is the millimetres to work in.
    """
    variant = with_blanks_closed(variant)
    parts = [_asked_part(variant, part, worth, space) for part, worth in zip_longest(variant.parts, points)]
    choices = [block for part in variant.parts for choice in part.choices for block in choice.document]
    text_height = height((*variant.ask, *choices)) + sum(height(part.ask) + 4 for part in variant.parts)
    data = _numbered(variant, number, parts, points, text_height + sum(part.room for part in parts))
    shared = [SharedData(inlines(each.instruction), *choice_grid(each.choices)) for each in variant.shared]
    return replace(data, shared=shared)


def without_answer_lines(question: QuestionData) -> QuestionData:
    """The question with room only for working, since it is answered on a sheet."""
    asked = (part for part in question.parts if isinstance(part, AskedPart))
    return replace(question, parts=list(map(_without_answer, asked)))


def _without_answer(part: AskedPart) -> AskedPart:
    is_essay = part.line is None and not part.choices
    return replace(
        part, line=None, room=ROOM_FOR_A_DRAFT if is_essay and not part.has_fixed_room else part.room
    )


def solution_data(
    variant: Variant, number: int, points: Sequence[Fraction] = (), marks: Sequence[MarkData] = ()
) -> QuestionData:
    """The question again, with each part's answer and working, and its points or its mark if given."""
    variant, filled = with_blanks_filled(variant)
    parts = [_solved_part(*each, filled) for each in zip_longest(variant.parts, points, marks)]
    parts_height = sum(height(part.ask + part.answer + part.solution) + 2 for part in variant.parts)
    return _numbered(variant, number, parts, points, height(variant.ask) + parts_height)


def answer_list(variants: Sequence[Variant], first_number: int = 1) -> list[ListedAnswer]:
    """The answer to every part, in order, for quick marking."""
    return [
        ListedAnswer(f"{number}{part.label}", variant.question.full_id, answer_blocks(part), _is_brief(part))
        for number, variant in enumerate(variants, first_number)
        for part in variant.parts
    ]


def answer_blocks(part: Part) -> list[Data]:
    """The part's result, with large fractions, and then its aside."""
    return blocks(with_aside(_with_large_fractions(part.result), part.aside))


def choice_grid(choices: Sequence[Choice], width: float = _PAGE_WIDTH) -> tuple[list[ChoiceData], int]:
    """The options, and the number of columns in which they fit across `width`."""
    widest = max((line_width(choice.shown) for choice in choices), default=0)
    columns = next((n for n in (5, 4, 3, 2) if n <= len(choices) and widest + 2.5 <= width / n), 1)
    if any(choice.document != (Paragraph(choice.shown),) for choice in choices):
        columns = 1  # a table, code or displayed maths needs the whole width
    if len(choices) == 4 and columns == 3:
        columns = 2  # or the last option would stand alone
    shown = [ChoiceData(c.letter, _flush_left(blocks(_with_large_fractions(c.document)))) for c in choices]
    return shown, columns


def _flush_left(option: list[Data]) -> list[Data]:
    """The option with its pictures beside its letter: centred, they would stand between two letters."""
    return [block | {"kind": "paragraph"} if block["kind"] == "pictures" else block for block in option]


def paragraph(*children: Inline) -> list[Data]:
    return blocks((Paragraph(children),))


def points_label(points: Fraction) -> str:
    """The points in words: "1 point", "2.5 points"."""
    if points.denominator == 1:
        return phrase_in_own_order(wording.WHOLE_POINTS(int(points)))
    return phrase_in_own_order(wording.FRACTIONAL_POINTS(points=exact_points(points)))


def exact_points(points: Fraction) -> str:
    """The number unrounded, so that parts add up to their question: "2", "0.125", "1⅔"."""
    if 1000 % points.denominator == 0:
        return formatted(fixed(points, 3).rstrip("0").removesuffix("."))
    if points.denominator > _LARGEST_DENOMINATOR:
        return formatted(points_text(points))
    whole, rest = divmod(points.numerator, points.denominator)
    above, below = str(rest).translate(_RAISED), str(points.denominator).translate(_LOWERED)
    fraction = _FRACTION_SIGNS.get((rest, points.denominator), f"{above}\N{FRACTION SLASH}{below}")
    return f"{whole or ''}{fraction}"


def _numbered(
    variant: Variant,
    number: int,
    parts: Sequence[AskedPart | SolvedPart],
    points: Sequence[Fraction],
    estimated_height: float,
) -> QuestionData:
    worth = points_label(points[0]) if points and not parts[0].label else None
    is_short = estimated_height < _SURE_TO_FIT
    language = None if variant.language.tag == CURRENT.get().tag else language_data(variant.language)
    full_id, ask = variant.question.full_id, blocks(variant.ask)
    return QuestionData(full_id, str(number), ask, parts, worth, is_short, language=language)


def _asked_part(variant: Variant, part: Part, points: Fraction | None, space: int | None) -> AskedPart:
    choices, columns = choice_grid(part.choices)
    worth, line = _part_points(part, points), _answer_line(part)
    room = usual_room(variant, part, points) if space is None else share_of_space(variant, part, space)
    ask, shown = blocks(part.ask), inlines(part.instruction_shown)
    flags = part.shares_instruction, part.shares_choices, space is not None
    return AskedPart(part.label, ask, worth, part.instruction, choices, columns, room, line, shown, *flags)


def _solved_part(part: Part, points: Fraction | None, mark: MarkData | None, filled: set[str]) -> SolvedPart:
    worth = _part_points(part, points)
    is_in_gap = part.label in filled and not (part.ask or part.solution or part.aside or worth or mark)
    ask, working = blocks(part.ask), blocks(part.solution)
    return SolvedPart(part.label, ask, answer_blocks(part), working, worth, mark, is_in_gap=is_in_gap)


def _part_points(part: Part, points: Fraction | None) -> str | None:
    return points_label(points) if part.label and points is not None else None


def _answer_line(part: Part) -> str | None:
    form = part.key.form
    if isinstance(form, OneOfForm | EssayForm):
        return None
    return "long" if isinstance(form, WordsForm) and form.is_long else "short"


def _with_large_fractions(answer: Document) -> Document:
    """The answer with full-size fractions: it is read closely, and those in running text are small."""

    def enlarged(node: Inline) -> Inline:
        if isinstance(node, Math) and r"\frac" in node.latex:
            return Math(rf"\displaystyle {node.latex}")
        return node

    return tuple(
        Paragraph(tuple(map(enlarged, block.children))) if isinstance(block, Paragraph) else block
        for block in answer
    )


def _is_brief(part: Part) -> bool:
    match part.answer:
        case (Paragraph(children),):
            return line_width(children) <= _ANSWER_COLUMN_WIDTH
    return False
