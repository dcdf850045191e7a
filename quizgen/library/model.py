"""Cards once read: checked, compiled, and ready to draw from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from quizgen.answers.form import Style
from quizgen.core.errors import Place
from quizgen.core.nodes import Document, Inlines
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Definitions
from quizgen.library.statements import Statements
from quizgen.text.templating.markdown import ReadImage
from quizgen.text.templating.template import Template, no_images
from quizgen.wording.language import UNSET, Language, shared_by


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    about: Document = ()
    namespace: str = ""
    language: Language = UNSET


@dataclass(frozen=True)
class CardSource:
    """All that a card is read from, so that it can be read again without its folder."""

    file: str
    text: str
    lesson: Lesson
    images: tuple[tuple[str, bytes], ...] = ()  # by the path that the card gives


@dataclass(frozen=True)
class Symbol:
    name: str
    latex: str
    means: Inlines


@dataclass(frozen=True)
class Fact:
    """A fixed front and back. The full id is `card/fact`, or the card's own for "state the formula"."""

    full_id: str
    front: Document
    back: Document
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Teaching:
    """A card's `teach`: the finished text, and what it was made from and checked by."""

    document: Document
    template: Template
    verify: tuple[Expression, ...]


@dataclass(frozen=True)
class MistakeRecipe:
    """Without a `value`, `when` is a condition on `response`."""

    value: Expression | Template | None
    why: Template
    when: Expression | None
    credit: Fraction


@dataclass(frozen=True)
class PartRecipe:
    """How to ask, solve and mark one part. A question without `parts` has one, whose id is None."""

    id: str | None
    place: Place
    weight: int | Fraction
    ask: Template | None
    instruction: Template | None
    hint: Template | None
    solution: Template | None
    answer: Expression | Template | Statements
    style: Style
    options: Expression | None
    range: Expression | None
    accept: Expression | None
    verify: tuple[Expression, ...]
    mistakes: tuple[MistakeRecipe, ...]
    carries: tuple[str, ...] = ()  # with `carry`, the ids of the earlier parts that its answer rests on

    @property
    def statements(self) -> Statements | None:
        return self.answer if isinstance(self.answer, Statements) else None


@dataclass(frozen=True)
class Balance:
    by: Expression
    over: Expression


@dataclass(frozen=True)
class Recipe:
    """A question's compiled keys: how to draw its values, word it and solve it."""

    let: Definitions
    require: tuple[Expression, ...]
    balance: Balance | None
    ask: Template
    parts: tuple[PartRecipe, ...]


@dataclass(frozen=True, eq=False)
class Question:
    """One of a card's questions, from which variants are drawn. `tags` include the card's."""

    card: Card = field(repr=False)
    id: str
    place: Place
    level: int
    tags: tuple[str, ...]
    compile: Callable[[], Recipe] = field(repr=False)
    compiled: list[Recipe] = field(repr=False)  # its recipe, or nothing until that is needed

    @property
    def _recipe(self) -> Recipe:
        """Compiling takes most of the time of reading, so a card known to be sound waits until it is used."""
        if not self.compiled:
            with self.card.language.in_use():
                self.compiled.append(self.compile())
        return self.compiled[0]

    def forget_compiled(self) -> None:
        """Free the memory of its recipe, which is 200 kB or more. It is compiled again if it is needed."""
        self.compiled.clear()

    @property
    def let(self) -> Definitions:
        return self._recipe.let

    @property
    def require(self) -> tuple[Expression, ...]:
        return self._recipe.require

    @property
    def balance(self) -> Balance | None:
        return self._recipe.balance

    @property
    def ask(self) -> Template:
        return self._recipe.ask

    @property
    def parts(self) -> tuple[PartRecipe, ...]:
        return self._recipe.parts

    @property
    def texts(self) -> list[Template]:
        """All its wording, with the answers that are text."""
        texts: list[object] = [self.ask]
        for part in self.parts:
            texts += [part.ask, part.instruction, part.hint, part.answer, part.solution]
            texts += [text for mistake in part.mistakes for text in (mistake.value, mistake.why)]
            statements = part.statements.written if part.statements else ()
            texts += [text for statement in statements for text in (statement.says, statement.why)]
        return [text for text in texts if isinstance(text, Template)]

    @property
    def full_id(self) -> str:
        return f"{self.card.id}/{self.id}"

    def __reduce__(self) -> tuple[object, ...]:
        return Card.question, (self.card, self.id)


@dataclass(eq=False)
class Card:
    """One YAML file. `formula` is its equations as display maths, or empty; `namespace` may be ""."""

    source: CardSource = field(repr=False)
    id: str
    title: str
    namespace: str
    tags: tuple[str, ...]
    formula: Document = field(repr=False)
    symbols: tuple[Symbol, ...] = field(repr=False)
    explain: Document = field(repr=False)
    formula_fact: Fact | None = field(repr=False)
    facts: tuple[Fact, ...] = field(repr=False)
    questions: tuple[Question, ...] = field(default=(), repr=False)
    read_image: ReadImage = field(default=no_images, repr=False)
    texts: tuple[Template, ...] = field(default=(), repr=False)  # of its facts, symbols and explanation
    read_teaching: Callable[[], Teaching] | None = field(default=None, repr=False)
    language: Language = field(default=UNSET, repr=False)  # its own, or else its lesson's

    @cached_property
    def teaching(self) -> Teaching | None:
        """It is worked out when first used, since most commands do not show it."""
        with self.language.in_use():
            return self.read_teaching() if self.read_teaching else None

    @property
    def lesson(self) -> Lesson:
        return self.source.lesson

    def question(self, question_id: str) -> Question:
        return next(question for question in self.questions if question.id == question_id)


@dataclass(frozen=True)
class Entry:
    """What a selection keeps of one card. `facts` begin with the formula's, if that is kept."""

    card: Card
    facts: tuple[Fact, ...]
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Library:
    """Cards in reading order, or a selection from them. `all_lessons` is as loaded, before any selection."""

    entries: tuple[Entry, ...]
    all_lessons: tuple[Lesson, ...]

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(question for entry in self.entries for question in entry.questions)

    def choices_of(self, question: Question) -> int | None:
        """The number of options that the question is set with. Only a blueprint gives one."""
        return None

    @property
    def language(self) -> Language:
        """That of a document made from these cards."""
        return shared_by(entry.card.language for entry in self.entries)

    def by_lesson(self) -> dict[Lesson, list[Entry]]:
        lessons: dict[Lesson, list[Entry]] = {}
        for entry in self.entries:
            lessons.setdefault(entry.card.lesson, []).append(entry)
        return lessons
