"""The scores that `grade` will give, worked out only for the rows that have changed."""

from functools import lru_cache

from quizgen.exam.marking.rulings import Rulings
from quizgen.exam.marking.scores import Score
from quizgen.exam.marking.scoring import question_scores, stray_scores
from quizgen.exam.marking.submission import UNREAD, Submission
from quizgen.exam.papers import Asked, Exam, Item, solved_again
from quizgen.generate.variant import Variant

_KEPT_VARIANTS = 2_000


class Verdicts:
    """Marks the submissions of one exam, and remembers the results."""

    def __init__(self, exam: Exam, rulings: Rulings) -> None:
        self._exam, self.rulings = exam, rulings
        self._asked = {(p.version, asked.slot): asked for p in exam.papers for asked in p.questions}
        self._known: dict[object, list[Score]] = {}
        self.variant = lru_cache(_KEPT_VARIANTS)(self._variant)

    def scores(self, submission: Submission) -> list[Score]:
        """A score for each item of the paper, and then for each response under an item that it lacks."""
        scores = [score for asked in submission.paper.questions for score in self._of(submission, asked)]
        return [*scores, *stray_scores(submission)]

    def _of(self, submission: Submission, asked: Asked) -> list[Score]:
        version, labels = submission.paper.version, [item.label for item in asked.items]
        cells = (*map(submission.responses.get, labels), *map(submission.by_hand.get, labels))
        given = (version, asked.slot, submission.is_blank, cells)
        if given not in self._known:
            scores = list(question_scores(submission, asked, None, self.rulings))
            if any(map(_needs_card, asked.items, scores)):
                scores = list(
                    question_scores(submission, asked, self.variant(version, asked.slot), self.rulings)
                )
            self._known[given] = scores
        return self._known[given]

    def _variant(self, version: int, slot: int) -> Variant | None:
        """The question solved again, or None if that does not give its key."""
        again = solved_again(self._exam, version, self._asked[version, slot])
        return None if isinstance(again, str) else again


def _needs_card(item: Item, score: Score) -> bool:
    """Whether solving the question again, which is slow, may change the score or explain its mistake."""
    if score.outcome == "wrong" and (item.key.carries or item.key.conditional):
        return True
    return bool(score.mistake) or (score.outcome == "unclear" and score.response != UNREAD)
