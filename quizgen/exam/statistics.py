"""How a class did: its totals, and for each question its difficulty, discrimination and mistakes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import correlation

from quizgen.answers.key import Mistake
from quizgen.exam.marking.scores import Marked, Score

_FEWEST_FOR_A_CORRELATION = 3


@dataclass(frozen=True)
class QuestionStatistics:
    """For one part of one question, however often and wherever the papers set it.

    `difficulty` is the share of its points that the class earned. `discrimination` is the correlation between
    a student's share here and their share of the rest of the paper. `mistakes` are the commonest first.
    """

    question: str
    part: str | None
    labels: frozenset[str]
    outcomes: Counter[str]
    difficulty: Fraction | None
    discrimination: float | None
    mistakes: tuple[tuple[Mistake, int], ...]


def sat(results: Sequence[Marked]) -> list[Marked]:
    """A row with no response at all is taken for an absence, which says nothing about the questions."""
    return [marked for marked in results if not marked.is_blank]


def question_statistics(results: Sequence[Marked]) -> list[QuestionStatistics]:
    """In order of first appearance."""
    groups: dict[tuple[str, str | None], dict[int, list[Score]]] = {}
    papers = sat(results)
    for at, marked in enumerate(papers):
        for score in marked.scores:
            groups.setdefault((score.question, score.part), {}).setdefault(at, []).append(score)
    wholes = [_earned(marked.scores) for marked in papers]
    return [
        _statistics(question, part, [(scores, wholes[at]) for at, scores in by_paper.items()])
        for (question, part), by_paper in groups.items()
    ]


def _earned(scores: Sequence[Score]) -> tuple[Fraction, Fraction]:
    """Points earned, and points possible, over the items that measure something."""
    counted = [s for s in scores if s.points is not None and s.outcome not in ("void", "full credit")]
    return Fraction(sum(s.points or 0 for s in counted)), Fraction(sum(s.out_of for s in counted))


def _statistics(
    question: str, part: str | None, papers: list[tuple[list[Score], tuple[Fraction, Fraction]]]
) -> QuestionStatistics:
    scores = [score for own, _ in papers for score in own]
    earned, possible = _earned(scores)
    pairs = []
    for own, (all_earned, all_possible) in papers:
        here, out_of = _earned(own)
        if 0 < out_of < all_possible:
            pairs.append((float(here / out_of), float((all_earned - here) / (all_possible - out_of))))
    made = [score.mistake for score in scores if score.mistake]
    examples = {mistake.index: mistake for mistake in reversed(made)}
    return QuestionStatistics(
        question,
        part,
        frozenset(score.label for score in scores),
        Counter(score.outcome for score in scores),
        earned / possible if possible else None,
        _correlation(pairs),
        tuple((examples[index], count) for index, count in Counter(m.index for m in made).most_common()),
    )


def _correlation(pairs: list[tuple[float, float]]) -> float | None:
    here, rest = [x for x, _ in pairs], [y for _, y in pairs]
    # Rounding gives a constant list a tiny variance, so `correlation` cannot be left to notice one.
    if len(pairs) < _FEWEST_FOR_A_CORRELATION or len(set(here)) == 1 or len(set(rest)) == 1:
        return None
    return correlation(here, rest)
