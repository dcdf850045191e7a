"""An exam's recipe: the keys of its file, and what they come to once the picks are made."""

from dataclasses import dataclass
from fractions import Fraction

from quizgen.core.limits import CHOICES, PAPER_QUESTIONS
from quizgen.core.nodes import Document, Image
from quizgen.core.source import Source
from quizgen.exam.space import Space
from quizgen.library.cards import card_from_source
from quizgen.library.images import Images
from quizgen.library.languages import CATALOGUE, LANGUAGE
from quizgen.library.model import CardSource, Question
from quizgen.library.schema import Field, Flag, Keyword, Line, ListOf, Positive, Record, Text, Whole, Word
from quizgen.text.templating.template import fixed_text
from quizgen.wording.language import UNSET, Language

_NAME = Word(r"[^\n]{1,220}", "a name as `quizgen list` shows it")
_PICK = Record(
    "pick",
    pick=Field(
        ListOf(_NAME, or_one=True), "A question, card, lesson or tag, or a list of them.", required=True
    ),
    count=Field(
        Whole(1, PAPER_QUESTIONS),
        "How many questions; 1 when absent. One named question is set so many times, with new numbers.",
    ),
    level=Field(ListOf(Whole(1, 3), or_one=True), "Pick only at this level, or these levels."),
    points=Field(Positive(), "For each question, split among its parts by `weight`; 1 when absent."),
    choices=Field(Whole(2, CHOICES), "Set as multiple choice, with this many options."),
    space=Field(Space(), "Room to work for each question, such as `6cm`, `2in`, `8 lines` or `0`."),
    grid=Field(Flag(), "On an answer sheet, a number gets a grid of bubbles in place of a box."),
    vary=Field(Flag(), "Pick for each paper, not once for the exam."),
)
_SECTION = Record(
    "section",
    title=Field(Line(), "The section's heading."),
    instructions=Field(Text(), "Printed under the heading."),
    shuffle=Field(Flag(), "Each paper has its own order of these questions; true under `numbers: shared`."),
    questions=Field(ListOf(_PICK), "The picks, in order.", required=True),
)
BLUEPRINT = Record(
    "blueprint",
    format=Field(Whole(1, 1_000), "The format's version; 1 when absent."),
    title=Field(Line(), "The exam's name, on every page.", required=True),
    course=Field(Line(), "Printed above the title."),
    date=Field(Line(), "Printed above the title, as it is written."),
    logo=Field(Line(), "A picture to print above the title, in this file's folder or below."),
    instructions=Field(Text(), "Printed before the first question."),
    language=LANGUAGE,
    catalogue=CATALOGUE,
    answers=Field(
        Keyword(("paper", "sheet")),
        "Where students answer: on the `paper`, as when absent, or on a `sheet` that can be scanned.",
    ),
    numbers=Field(
        Keyword(("own", "shared")),
        "Each paper has its `own` numbers, as when absent, or all have `shared` ones in different orders.",
    ),
    cards=Field(
        ListOf(Line(), or_one=True),
        "Card files or folders, relative to this file. `shipped`, or none, is the shipped library.",
    ),
    sections=Field(ListOf(_SECTION), "The exam's sections, in order.", required=True),
)


@dataclass(frozen=True)
class Pick:
    """`pool` holds full ids: the `count` questions themselves, or with `vary` those to pick from."""

    pool: tuple[str, ...]
    count: int
    points: Fraction
    choices: int | None
    vary: bool
    grid: bool = False
    space: int | None = None  # millimetres


@dataclass(frozen=True)
class Section:
    title: str
    instructions: str
    shuffle: bool
    picks: tuple[Pick, ...]

    @property
    def points(self) -> Fraction:
        return sum((pick.points * pick.count for pick in self.picks), Fraction(0))


@dataclass(frozen=True)
class Blueprint:
    """A whole recipe, with its cards' sources by id in `cards`, and its own pictures in `images`."""

    title: str
    instructions: str
    sections: tuple[Section, ...]
    cards: dict[str, CardSource]
    images: dict[str, bytes]
    has_sheets: bool = False
    language: Language = UNSET  # its own, or else the one that all its cards have
    shares_numbers: bool = False
    course: str = ""
    date: str = ""
    logo: str = ""  # its path in `images`

    @property
    def picks(self) -> list[Pick]:
        return [pick for section in self.sections for pick in section.picks]

    @property
    def points(self) -> Fraction:
        return sum((section.points for section in self.sections), Fraction(0))

    @property
    def picks_by_slot(self) -> dict[int, Pick]:
        """The pick behind each question, by the question's place in the blueprint, from 1."""
        return dict(enumerate((pick for pick in self.picks for _ in range(pick.count)), 1))

    @property
    def logo_image(self) -> Image | None:
        return Images(None, self.images)(self.logo) if self.logo else None

    def question(self, full_id: str) -> Question:
        """Its card was checked when it was copied, so the question is compiled only when it is used."""
        card_id, question_id = full_id.split("/")
        return card_from_source(self.cards[card_id], True).question(question_id)

    def document(self, instructions: str) -> Document:
        return fixed_text(Source(instructions), Images(None, self.images)) if instructions else ()
