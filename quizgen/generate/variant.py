"""A question with its numbers drawn: finished values, which exporters only lay out."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from quizgen.answers.carrying import Carry
from quizgen.answers.key import Key
from quizgen.answers.marks import Choice, Mark
from quizgen.core.nodes import Document, Inlines, Paragraph
from quizgen.core.values import Value
from quizgen.generate.doubts import warnings_for
from quizgen.library.model import Question
from quizgen.text.templating.markdown import merged
from quizgen.text.writers.plain import TYPED
from quizgen.wording.language import Language


@dataclass(frozen=True)
class Part:
    """One thing to answer. Show `ask`, then `own_instruction`, then `own_choices`."""

    id: str | None
    label: str  # "a", "b", …; empty in a question without parts
    weight: int | Fraction
    ask: Document  # empty in a question without parts
    instruction_shown: Inlines  # the form wanted: "Give a percentage to 1 decimal place."; may be empty
    hint: Document
    result: Document  # the answer, after its letter if it has one
    aside: Inlines  # what follows the result, in brackets: its exact value, or that it is one example
    solution: Document
    key: Key
    carry: Carry | None = None
    shares_instruction: bool = False  # with other gaps, so that the variant's `shared` has it
    shares_choices: bool = False

    @property
    def instruction(self) -> str:
        """The form wanted, as plain text."""
        return TYPED.inlines(self.instruction_shown)

    @property
    def answer(self) -> Document:
        """The result and its aside, for a reader."""
        return with_aside(self.result, self.aside)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.key.choices

    @property
    def own_instruction(self) -> Inlines:
        return () if self.shares_instruction else self.instruction_shown

    @property
    def own_choices(self) -> tuple[Choice, ...]:
        return () if self.shares_choices else self.choices

    @property
    def is_bare(self) -> bool:
        """Whether it is a gap with nothing of its own to show."""
        return bool(self.label) and not (self.ask or self.own_instruction or self.own_choices)

    def mark(self, response: str, earlier: Mapping[str, str] | None = None) -> Mark:
        """Mark a typed answer or letter: `.verdict` is "right", "wrong" or "unclear".

        `earlier` holds the same student's responses to the question's earlier parts, by their ids.
        """
        if self.carry and earlier:
            return self.carry.mark(self.key, response, earlier)
        return self.key.mark(response, earlier)


@dataclass(frozen=True)
class Shared:
    """What several gaps have in common: a sentence that names them and gives any instruction, and options."""

    instruction: Inlines
    choices: tuple[Choice, ...]


def with_aside(result: Document, aside: Inlines) -> Document:
    """The result, with the aside at the end of its line."""
    match result:
        case (*before, Paragraph(children)) if aside:
            return (*before, Paragraph(merged([*children, " ", *aside])))
    return (*result, Paragraph(aside)) if aside else result


@dataclass(frozen=True)
class Variant:
    """A question with its numbers drawn: a stem, and one or more solved parts."""

    question: Question
    number: int  # its place in the question's sequence, from 1
    values: dict[str, Value]
    ask: Document
    parts: tuple[Part, ...]
    shared: tuple[Shared, ...] = ()  # to show between the stem and the parts

    @property
    def language(self) -> Language:
        return self.question.card.language

    @property
    def warnings(self) -> tuple[str, ...]:
        """A message for each sign that a key is not what the card's author meant."""
        return warnings_for(self.question, [part.key for part in self.parts])
