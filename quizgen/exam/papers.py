"""An exam once made: whose each paper is, what it asks, and its keys."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from quizgen.answers.key import Choice
from quizgen.core.errors import QuizgenError
from quizgen.core.rounding import fixed
from quizgen.exam.blueprint import Blueprint
from quizgen.exam.roster import Student
from quizgen.exam.stored import Json, restore_key, restore_value, store_key, store_value
from quizgen.generate.sequence import finish
from quizgen.generate.variant import Variant
from quizgen.language.scope import Scope


@dataclass(frozen=True, slots=True)
class Item:
    """One thing to answer. `label` is as printed (`2`, `3a`), and `key` is as `store_key` gives it."""

    label: str
    part: str | None
    points: Fraction
    answer: str
    letter: str
    key: dict[str, Json]

    @property
    def choices(self) -> tuple[Choice, ...]:
        return restore_key(self.key).choices


@dataclass(frozen=True, slots=True)
class Asked:
    """A question on a paper. `slot` is its place in the blueprint, from 1, whatever the paper's order."""

    section: int
    slot: int
    question: str
    variant: int
    values: dict[str, Json]  # those drawn, as `store_value` gives them
    points: Fraction
    choices: int | None
    items: tuple[Item, ...] = ()


@dataclass(frozen=True, slots=True)
class Paper:
    version: int
    student: Student
    questions: tuple[Asked, ...]

    @property
    def items(self) -> list[tuple[Asked, Item]]:
        return [(asked, item) for asked in self.questions for item in asked.items]


@dataclass(frozen=True)
class Exam:
    """`id_column` and `group_by` are the roster's headers; `plugins` are file names, kept for messages."""

    blueprint: Blueprint
    seed: str
    paper_size: str
    id_column: str = ""
    group_by: str = ""
    plugins: tuple[str, ...] = ()
    papers: tuple[Paper, ...] = ()

    @property
    def labels(self) -> list[str]:
        """Every item that is printed on some paper."""
        return sorted_labels(item.label for paper in self.papers for _, item in paper.items)

    @property
    def plugin_advice(self) -> str:
        options = " ".join(f"--plugin {name}" for name in self.plugins)
        return options and f"The exam was made with {options}; give the same again."


def sorted_labels(labels: Iterable[str]) -> list[str]:
    return sorted(set(labels), key=lambda label: (int(re.sub(r"\D", "", label)), label))


def solved(exam: Exam, version: int, asked: Asked, choices: int | None) -> Variant:
    """The variant that has these drawn values. Its options are ordered anew for each version."""
    question = exam.blueprint.question(asked.question)
    values = {name: restore_value(value) for name, value in asked.values.items()}
    return finish(
        question, Scope(question.let, values=values), asked.variant, f"{exam.seed}/{version}", choices
    )


def items_of(variant: Variant, number: int, points: Fraction) -> tuple[Item, ...]:
    weights = sum(part.weight for part in variant.parts)
    return tuple(
        Item(
            f"{number}{part.label}",
            part.id,
            points * part.weight / weights,
            part.key.text,
            part.key.letter,
            store_key(part.key),
        )
        for part in variant.parts
    )


def solved_again(exam: Exam, version: int, asked: Asked) -> Variant | str:
    """The variant from the exam's own cards and today's solvers, or why that does not give the same key."""
    try:
        variant = solved(exam, version, asked, None)
    except QuizgenError as error:
        return error.faults[0].cause
    for part, item in zip(variant.parts, asked.items, strict=True):
        # An essay's model answer is wording, which no mark depends on.
        if not part.key.is_open and not _is_same(store_value(part.key.value), item.key["value"]):
            return f"It now gives {part.key.text}, where the exam's key has {item.answer}."
    return variant


def _is_same(now: Json, stored: Json) -> bool:
    return bool(now == stored or restore_value(now) == restore_value(stored))


def points_text(points: Fraction | int) -> str:
    """To two decimal places at most."""
    return fixed(points, 2).rstrip("0").removesuffix(".")


def file_stem(version: int, student: Student) -> str:
    """`007-00123-ada-lovelace`. `--extend` finds earlier papers by this name, so it must never change."""
    return "-".join(filter(None, (f"{version:03}", slug(student.id), slug(student.name))))


def distinct(stems: Iterable[str]) -> Iterator[str]:
    """Different names, such as `A+` and `A-`, may have one slug. The later ones get `_2`, `_3` and so on."""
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
