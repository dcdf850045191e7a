"""What a blueprint adds to a printed paper or worksheet: the masthead, points and room to work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from quizgen.core.nodes import Image
from quizgen.exam.blueprint import Blueprint
from quizgen.exam.papers import Asked, Paper
from quizgen.export.print.question_data import QuestionData, question_data, solution_data
from quizgen.generate.variant import Variant


@dataclass(frozen=True)
class Masthead:
    course: str
    date: str
    logo: Image | None


def masthead(blueprint: Blueprint) -> Masthead | None:
    if blueprint.course or blueprint.date or blueprint.logo:
        return Masthead(blueprint.course, blueprint.date, blueprint.logo_image)
    return None


def asked_questions(
    blueprint: Blueprint, paper: Paper, variants: Sequence[Variant], *, has_points: bool = True
) -> list[QuestionData]:
    picks = blueprint.picks_by_slot
    return [
        question_data(variant, number, _points(asked) if has_points else (), picks[asked.slot].space)
        for number, asked, variant in _numbered(paper, variants)
    ]


def solved_questions(paper: Paper, variants: Sequence[Variant]) -> list[QuestionData]:
    return [solution_data(variant, n, _points(asked)) for n, asked, variant in _numbered(paper, variants)]


def _numbered(paper: Paper, variants: Sequence[Variant]) -> Iterator[tuple[int, Asked, Variant]]:
    return zip(range(1, len(variants) + 1), paper.questions, variants, strict=True)


def _points(asked: Asked) -> list[Fraction]:
    return [item.points for item in asked.items]
