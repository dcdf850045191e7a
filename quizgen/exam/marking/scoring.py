"""A submission to its marks, by the keys that were stored when the paper was printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from quizgen.answers.carrying import Carry, EarlierPart
from quizgen.answers.key import Key
from quizgen.answers.marks import RIGHT
from quizgen.exam.item_names import item_id
from quizgen.exam.marking.grids import percent_readings
from quizgen.exam.marking.rulings import Rulings
from quizgen.exam.marking.scores import Marked, Score
from quizgen.exam.marking.submission import UNREAD, Submission
from quizgen.exam.papers import Asked, Exam, Item, has_stored_answers, solved_again
from quizgen.generate.variant import Variant
from quizgen.wording.corrections import NO_RIGHT_OPTION


def mark_submission(
    exam: Exam, submission: Submission, rulings: Rulings, *, marks_only: bool = False
) -> tuple[Marked, list[Variant | None]]:
    """The marks, and each question solved again, or None where that no longer gives the stored key.

    With `marks_only`, a question is not solved again if that could change no mark, and none has its working.
    """
    paper = submission.paper
    scores: list[Score] = []
    variants: list[Variant | None] = []
    unsolved = {}
    for asked in paper.questions:
        if marks_only and (settled := _by_stored_keys(exam, submission, asked, rulings)):
            variants.append(None)
            scores += settled
            continue
        again = solved_again(exam, paper.version, asked, with_working=not marks_only)
        variants.append(None if isinstance(again, str) else again)
        if isinstance(again, str):
            unsolved[asked.question] = again
            if not marks_only:  # perhaps only the working fails, and no mark rests on that
                again = solved_again(exam, paper.version, asked, with_working=False)
        scores += question_scores(submission, asked, None if isinstance(again, str) else again, rulings)
    strays = tuple(stray_scores(submission))
    place, student, is_blank = submission.place, submission.student, submission.is_blank
    marked = Marked(place, paper.version, student, tuple(scores), strays, is_blank, unsolved)
    marked = replace(marked, comments=submission.comments, bonus=submission.bonus, crops=submission.crops)
    return marked, variants


def _by_stored_keys(exam: Exam, submission: Submission, asked: Asked, rulings: Rulings) -> list[Score] | None:
    """The question's scores, or None if solving it again might change one."""
    if any(_needs_card(item, submission.responses.get(item.label, "")) for item in asked.items):
        return None
    scores = list(question_scores(submission, asked, None, rulings))
    is_settled = all(score.outcome != "unclear" for score in scores)
    return scores if is_settled and has_stored_answers(exam, asked) else None


def _needs_card(item: Item, response: str) -> bool:
    """Whether marking may need what is not stored: the wording, a condition, or the way to carry an error."""
    key = item.key
    if response in ("", key.letter if key.choices else item.answer):
        return False
    is_letter = key.is_one_of and len(response) == 1
    if not is_letter and any(each.isalpha() or each == "=" for each in response):
        return True  # it may repeat the question's words
    return bool(key.accept or key.conditional or key.carries) and key.mark(response).verdict != "right"


def stray_scores(submission: Submission) -> Iterator[Score]:
    """A score, left to a person, for each response under an item that the paper does not have."""
    labels = {item.label for _, item in submission.paper.items}
    for label, text in submission.responses.items():
        if label not in labels:
            yield Score(
                label, "", None, text, "unclear", None, Fraction(0), f"This paper has no item {label}."
            )


def question_scores(
    submission: Submission, asked: Asked, variant: Variant | None, rulings: Rulings
) -> Iterator[Score]:
    """A score for each item of one question."""
    earlier: dict[str, str] = {}
    keys = [
        _completed(item.key, variant.parts[at].key) if variant else item.key
        for at, item in enumerate(asked.items)
    ]
    for at, item in enumerate(asked.items):
        response = submission.responses.get(item.label, "")
        score = Score(item.label, asked.question, item.part, response, "unclear", None, item.points)
        if ruling := rulings.get(item_id(asked, item)):
            points = Fraction(0) if ruling == "void" else item.points
            yield replace(score, outcome=ruling, points=points, out_of=points)
        elif item.label in submission.by_hand:
            yield replace(score, outcome="by hand", points=submission.by_hand[item.label])
        else:
            mark = partial(
                _by_key, item=item, key=keys[at], carry=_carry(asked, keys, at, variant), earlier=earlier
            )
            score = mark(score)
            if score.outcome == "unclear" and (
                readings := percent_readings(submission.paper, item, response)
            ):
                score = _as_percentage(score, *(mark(replace(score, response=each)) for each in readings))
            yield score if submission.is_blank else _unless_unanswerable(score, keys[at])
        if item.part and (response or submission.by_hand.get(item.label)):
            earlier = earlier | {item.part: response or UNREAD}  # it got points, and was never typed in


def _carry(asked: Asked, keys: Sequence[Key], at: int, variant: Variant | None) -> Carry | None:
    """The earlier parts that the item carries, with the keys and letters that this paper has."""
    own, fresh = asked.items[at], variant and variant.parts[at].carry
    parts = tuple(
        EarlierPart(item.part, item.label, key)
        for item, key in zip(asked.items, keys, strict=True)
        if item.part and item.part in own.key.carries
    )
    return Carry(own.part, parts, fresh.rework if fresh else None) if own.part and parts else None


def _by_key(score: Score, item: Item, key: Key, carry: Carry | None, earlier: dict[str, str]) -> Score:
    """The score with the outcome and points that the key gives to its response."""
    if key.is_open:
        return replace(score, outcome="open", note="A person marks this answer.")
    if not score.response:
        return replace(score, outcome="empty", points=Fraction(0))
    if score.response == UNREAD:
        return replace(score, note="A person must read this response.")
    is_as_printed = score.response == item.answer and not key.choices
    if is_as_printed:
        mark = RIGHT
    elif carry:
        mark = carry.mark(key, score.response, earlier, Key.mark_cell)
    else:
        mark = key.mark_cell(score.response, earlier)
    if mark.verdict == "unclear":
        return replace(score, note=mark.note)
    points = item.points * mark.credit
    score = replace(score, outcome=mark.verdict, points=points, note=mark.note)
    return replace(score, mistake=mark.mistake, slips=mark.slips, is_carried=mark.is_carried)


def _as_percentage(unclear: Score, as_asked: Score, as_share: Score) -> Score:
    """The score for a grid's number as a percentage, unless it may earn more as a share."""
    if as_asked.points is None or as_share.points is None or as_share.points > as_asked.points:
        return unclear
    return replace(as_asked, response=unclear.response)


def _unless_unanswerable(score: Score, key: Key) -> Score:
    """The score, or one for a person if it loses points where a correction has left no option right."""
    if key.is_one_of and not key.letter and score.outcome in ("wrong", "empty"):
        return replace(score, outcome="unclear", points=None, note=NO_RIGHT_OPTION(), mistake=None, slips=())
    return score


def _completed(stored: Key, fresh: Key) -> Key:
    """The stored key with what only the card can give: its conditions, and the wording of all kinds."""
    reasons = {mistake.index: mistake.why for mistake in fresh.mistakes}
    mistakes = tuple(replace(mistake, why=reasons.get(mistake.index, ())) for mistake in stored.mistakes)
    slips = {choice.text: choice.slip for choice in fresh.choices}
    choices = tuple(replace(choice, slip=slips.get(choice.text)) for choice in stored.choices)
    stored = replace(
        stored, accept=fresh.accept, accept_texts=fresh.accept_texts, conditional=fresh.conditional
    )
    return replace(stored, mistakes=mistakes, choices=choices, question=fresh.question)
