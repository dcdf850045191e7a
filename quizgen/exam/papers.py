"""An exam once made: whose each paper is, what it asks, and its keys."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NoReturn

from quizgen.answers.form import Unclear
from quizgen.answers.forms import EssayForm
from quizgen.answers.key import Key
from quizgen.answers.marks import Choice
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import Budget
from quizgen.core.rounding import fixed
from quizgen.core.values import Prose, Value
from quizgen.exam.blueprint import Blueprint
from quizgen.exam.roster import Student
from quizgen.exam.sheets.geometry import Sheet
from quizgen.generate.draws import WorkingOn
from quizgen.generate.sequence import finish
from quizgen.generate.variant import Variant
from quizgen.language.scope import IS_PRINTED, Scope
from quizgen.library.implied import value_of
from quizgen.library.model import Question
from quizgen.wording.language import Language
from quizgen.wording.responses import NO_TEST


@dataclass(frozen=True, slots=True)
class Item:
    """One thing to answer. `label` (`2`, `3a`), `answer` and `letter` are as key.csv has them.

    The key needs no card: its mistakes have no `why`, and any `accept` or condition is `missing_accept`.
    """

    label: str
    part: str | None
    points: Fraction
    answer: str
    letter: str
    key: Key

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.key.choices


@dataclass(frozen=True, slots=True)
class Asked:
    """A question on a paper. `slot` is its place in the blueprint, from 1, whatever the paper's order."""

    section: int
    slot: int
    question: str
    variant: int
    values: dict[str, Value]  # those drawn
    points: Fraction
    choices: int | None
    items: tuple[Item, ...] = ()

    @property
    def card(self) -> str:
        return self.question.split("/")[0]


@dataclass(frozen=True, slots=True)
class Paper:
    version: int
    student: Student
    questions: tuple[Asked, ...]
    corrected: dict[str, str] = field(default_factory=dict)  # digests of the corrected cards it was made from
    sheet: Sheet | None = None

    @property
    def items(self) -> list[tuple[Asked, Item]]:
        return [(asked, item) for asked in self.questions for item in asked.items]


@dataclass(frozen=True)
class Exam:
    """`id_column`, `group_by` and `seat_column` are the roster's headers; `plugins` are files' names."""

    blueprint: Blueprint
    seed: str
    paper_size: str
    id_column: str = ""
    group_by: str = ""
    plugins: tuple[str, ...] = ()
    papers: tuple[Paper, ...] = ()
    seat_column: str = ""

    @property
    def language(self) -> Language:
        return self.blueprint.language

    @property
    def labels(self) -> list[str]:
        """The label of every item that is printed on some paper."""
        return sorted_labels(item.label for paper in self.papers for _, item in paper.items)

    @property
    def plugin_advice(self) -> str:
        options = " ".join(f"--plugin {name}" for name in self.plugins)
        return f"The exam was made with {options}; give the same again." if options else ""


def sorted_labels(labels: Iterable[str]) -> list[str]:
    return sorted(set(labels), key=lambda label: (int(re.sub(r"\D", "", label)), label))


def solved(
    exam: Exam, version: int, asked: Asked, choices: int | None, *, with_working: bool = True
) -> Variant:
    """The variant that has these drawn values. Its options are ordered anew for each version."""
    question = exam.blueprint.question(asked.question)
    scope, shared_seed = printed_scope(question, asked), exam.seed if exam.blueprint.shares_numbers else None
    seed = f"{exam.seed}/{version}"
    return finish(question, scope, asked.variant, seed, choices, shared_seed, with_working=with_working)


def printed_scope(question: Question, asked: Asked) -> Scope:
    """A scope with the paper's drawn values."""
    return Scope(question.let, values=asked.values | {IS_PRINTED: bool(asked.items)})


def with_items(paper: Paper, variants: Sequence[Variant]) -> Paper:
    """The paper with an item for each part of its questions, which these variants solve."""
    questions = (
        replace(asked, items=tuple(_items(variant, number, asked.points)))
        for number, (asked, variant) in enumerate(zip(paper.questions, variants, strict=True), 1)
    )
    return replace(paper, questions=tuple(questions))


def _items(variant: Variant, number: int, points: Fraction) -> Iterator[Item]:
    weights = sum(part.weight for part in variant.parts)
    for part in variant.parts:
        key, share = part.key, points * part.weight / weights
        yield Item(f"{number}{part.label}", part.id, share, key.text, key.letter, storable(key))


def storable(key: Key) -> Key:
    """The key as an `Item` holds it, without what only its card can give."""
    mistakes = tuple(replace(mistake, why=()) for mistake in key.mistakes)
    choices = tuple(replace(choice, says=(), slip=None) for choice in key.choices)
    conditional = tuple(replace(mistake, why=(), condition=missing_accept) for mistake in key.conditional)
    key = replace(key, accept=missing_accept if key.accept else None, conditional=conditional)
    return replace(key, mistakes=mistakes, choices=choices, question=(), accept_texts=())


def with_catalogues(exam: Exam) -> Exam:
    """The exam with the author's own catalogue in each key. A stored key names only its language."""
    languages = {card_id: card.lesson.language for card_id, card in exam.blueprint.cards.items()}
    if not any(language.catalogue for language in languages.values()):
        return exam

    def completed(asked: Asked) -> Asked:
        keys = (
            replace(each.key, language=each.key.language.within(languages[asked.card]))
            for each in asked.items
        )
        return replace(
            asked, items=tuple(replace(item, key=key) for item, key in zip(asked.items, keys, strict=True))
        )

    return replace(
        exam,
        papers=tuple(
            replace(paper, questions=tuple(map(completed, paper.questions))) for paper in exam.papers
        ),
    )


def missing_accept(response: Value) -> NoReturn:
    """Stands in for a card's `accept`, which cannot be stored. It leaves the response to a person."""
    raise Unclear(NO_TEST())


def solved_again(exam: Exam, version: int, asked: Asked, *, with_working: bool = True) -> Variant | str:
    """The variant from the exam's own cards and today's solvers, or why that does not give the same key."""
    try:
        variant = solved(exam, version, asked, None, with_working=with_working)
    except QuizgenError as error:
        return error.faults[0].cause
    for part, item in zip(variant.parts, asked.items, strict=True):
        # An essay's model answer is wording, which no mark depends on.
        if not _is_same(part.key.value, item.key.value) and not isinstance(part.key.form, EssayForm):
            return f"It now gives {part.key.text}, where the exam's key has {item.answer}."
    return variant


def has_stored_answers(exam: Exam, asked: Asked) -> bool:
    """A quick test that the card still gives the stored answers. If it fails, `solved_again` must decide."""
    with suppress(QuizgenError):
        question = exam.blueprint.question(asked.question)
        scope = printed_scope(question, asked)
        with WorkingOn(question, scope), Budget():
            pairs = zip(question.parts, asked.items, strict=True)
            return all(_is_same(value_of(part.answer, scope), item.key.value) for part, item in pairs)
    return False


def _is_same(now: Value, stored: Value) -> bool:
    if isinstance(now, Prose) and isinstance(stored, Prose):
        return now.words == stored.words
    return repr(now) == repr(stored) or now == stored  # comparing equal irrationals by value is slow


def points_text(points: Fraction | int) -> str:
    """The number rounded to two decimal places, without trailing zeros."""
    return fixed(points, 2).rstrip("0").removesuffix(".")


def file_stem(version: int, student: Student) -> str:
    """`007-00123-ada-lovelace`. `--extend` finds earlier papers by this name, so it must never change."""
    return "-".join(filter(None, (f"{version:03}", slug(student.id), slug(student.name))))


def pdf_name(paper: Paper) -> str:
    return f"{file_stem(paper.version, paper.student)}.pdf"


def distinct(stems: Iterable[str]) -> Iterator[str]:
    """The stems, with `_2`, `_3` and so on after repeats. Names such as `A+` and `A-` have one slug."""
    seen: Counter[str] = Counter()
    for stem in stems:
        seen[stem] += 1
        yield stem if seen[stem] == 1 else f"{stem}_{seen[stem]}"


def slug(text: str) -> str:
    """Words that are safe in a file's name on any system."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f'’]", "", letters))
    words = re.sub(r"[\W_]+", "-", plain).encode()[:48].decode(errors="ignore").strip("-")
    return os.fsdecode(words.encode())  # UTF-8 on disk, even in a locale that has only ASCII
