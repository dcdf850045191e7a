"""How a class did: its totals, and for each question its difficulty, discrimination and mistakes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt
from statistics import correlation, mean, median, stdev
from typing import Literal, NamedTuple

from quizgen.answers.marks import Mistake
from quizgen.exam.marking.scores import RULED, Earned, Marked, Score
from quizgen.exam.papers import Exam

_FEWEST_FOR_A_CORRELATION = 3
_FEWEST_FOR_NOBODY_SCORED = 5
_FEWEST_FOR_BACKWARDS = 10
_WORRYING_DISCRIMINATION = -0.1
_UNLIKELY = -1.645  # standard deviations; chance falls lower one time in twenty
_MOST_BINS = 12


@dataclass(frozen=True)
class QuestionStatistics:
    """For one part of one question, however often and wherever the papers set it.

    `difficulty` is the share of its points that the class earned. `discrimination` is the correlation between
    a student's share here and their share of the rest of the paper. `mistakes` are the commonest first.
    """

    question: str
    part: str | None
    labels: frozenset[str]
    students: int  # who have a mark for it
    outcomes: Counter[str]
    difficulty: Fraction | None
    discrimination: float | None
    mistakes: tuple[tuple[Mistake, int], ...]
    earned: Counter[Earned]  # responses, whether the key or a person marked them
    carried: int  # responses with points for following from the student's own earlier one
    unexplained: int  # wrong responses that match no known mistake

    @property
    def rulings(self) -> list[str]:
        """Which of "void" and "full credit" was ruled for it, on any paper."""
        return [ruling for ruling in RULED if self.outcomes[ruling]]

    @property
    def concern(self) -> Literal["nobody scored", "backwards"] | None:
        """Why the question may be faulty. It is "backwards" if stronger students did worse on it."""
        is_settled = not self.outcomes["unclear"] and not self.outcomes["open"]
        if self.difficulty == 0 and is_settled and self.students >= _FEWEST_FOR_NOBODY_SCORED:
            return "nobody scored"
        if self.discrimination is None or self.students < _FEWEST_FOR_BACKWARDS:
            return None
        # Between unrelated scores of n students, a correlation has the standard deviation 1/√(n - 1).
        bound = min(_WORRYING_DISCRIMINATION, _UNLIKELY / sqrt(self.students - 1))
        return "backwards" if self.discrimination <= bound else None


@dataclass(frozen=True)
class Totals:
    """The spread of the totals. `bins` counts those nearest to each multiple of `bin_width`, from 0."""

    mean: Fraction
    median: Fraction
    deviation: Fraction | None
    lowest: Fraction
    highest: Fraction
    bin_width: int
    bins: tuple[int, ...]


@dataclass(frozen=True)
class ClassStatistics:
    """The numbers of papers `marked` in full, `waiting` for a person and `blank`, and how the class did."""

    marked: int
    waiting: int
    blank: int
    out_of: Fraction
    totals: Totals | None
    questions: tuple[QuestionStatistics, ...]  # in the blueprint's order


class _Points(NamedTuple):
    earned: Fraction
    possible: Fraction


def class_statistics(exam: Exam, results: Sequence[Marked]) -> ClassStatistics:
    """The statistics of those present. A paper with no response at all is taken for an absence."""
    present = [marked for marked in results if not marked.is_blank]
    out_of = max((marked.out_of for marked in results), default=exam.blueprint.points)
    totals = [total for marked in present if (total := marked.total_out_of(out_of)) is not None]
    order = [full_id for pick in exam.blueprint.picks for full_id in pick.pool]
    questions = tuple(sorted(_questions(present), key=lambda each: order.index(each.question)))
    waiting, blank = len(present) - len(totals), len(results) - len(present)
    spread = _totals(totals, out_of) if totals else None
    return ClassStatistics(len(totals), waiting, blank, out_of, spread, questions)


def _totals(totals: Sequence[Fraction], out_of: Fraction) -> Totals:
    deviation = Fraction(stdev(totals)) if len(totals) > 1 else None
    round_widths = (digit * 10**power for power in range(13) for digit in (1, 2, 5))
    top = max(out_of, *totals)  # a bonus can pass the maximum
    width = next(width for width in round_widths if top / width <= _MOST_BINS)
    counts = Counter(int(total / width + Fraction(1, 2)) for total in totals)
    bins = tuple(counts[index] for index in range(ceil(top / width) + 1))
    return Totals(mean(totals), median(totals), deviation, min(totals), max(totals), width, bins)


def _questions(papers: Sequence[Marked]) -> list[QuestionStatistics]:
    """The statistics of each part of each question, in order of first appearance."""
    groups: dict[tuple[str, str | None], dict[int, list[Score]]] = {}
    for index, marked in enumerate(papers):
        for score in marked.scores:
            groups.setdefault((score.question, score.part), {}).setdefault(index, []).append(score)
    paper_points = [_points(marked.scores) for marked in papers]
    return [
        _question(question, part, [(scores, paper_points[index]) for index, scores in by_paper.items()])
        for (question, part), by_paper in groups.items()
    ]


def _points(scores: Sequence[Score]) -> _Points:
    """The points earned and possible, over the items that are marked and have no ruling."""
    counted = [score for score in scores if score.points is not None and not score.has_ruling]
    return _Points(Fraction(sum(s.points or 0 for s in counted)), Fraction(sum(s.out_of for s in counted)))


def _question(
    question: str, part: str | None, papers: list[tuple[list[Score], _Points]]
) -> QuestionStatistics:
    """One part's statistics, from each student's scores on it and their points on the whole paper."""
    scores = [score for own_scores, _ in papers for score in own_scores]
    earned, possible = _points(scores)
    shares = []
    for own_scores, whole in papers:
        here = _points(own_scores)
        if 0 < here.possible < whole.possible:
            share_of_rest = (whole.earned - here.earned) / (whole.possible - here.possible)
            shares.append((float(here.earned / here.possible), float(share_of_rest)))
    mistakes = [mistake for score in scores for mistake in (score.mistake, *score.slips) if mistake]
    first_example = {mistake.index: mistake for mistake in reversed(mistakes)}
    counts = Counter(mistake.index for mistake in mistakes)
    return QuestionStatistics(
        question,
        part,
        frozenset(score.label for score in scores),
        sum(1 for own_scores, _ in papers if _points(own_scores).possible),
        Counter(score.outcome for score in scores),
        earned / possible if possible else None,
        _correlation(shares),
        tuple((first_example[index], count) for index, count in counts.most_common()),
        Counter(score.earned for score in scores if score.earned),
        sum(score.is_carried for score in scores),
        sum(score.outcome == "wrong" and not (score.mistake or score.slips) for score in scores),
    )


def _correlation(pairs: list[tuple[float, float]]) -> float | None:
    here, rest = [x for x, _ in pairs], [y for _, y in pairs]
    # Rounding gives a constant list a tiny variance, so `correlation` cannot be left to notice one.
    if len(pairs) < _FEWEST_FOR_A_CORRELATION or len(set(here)) == 1 or len(set(rest)) == 1:
        return None
    return correlation(here, rest)
