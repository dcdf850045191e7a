"""Cards or a blueprint as groups, from each of which a student is given one variant."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import Document, Heading
from quizgen.exam.making.plan import Chosen, Plan, picks_in_order
from quizgen.library.model import Library, Question
from quizgen.wording.language import Language, in_own_language
from quizgen.wording.online import HOMEWORK, LESSON_HOMEWORK


@dataclass(frozen=True)
class Share:
    """A question's variants for one group. Its `uses` take them in turn, so no student gets one twice."""

    question: Question
    choices: int | None
    turn: int = 0
    uses: int = 1

    @property
    def language(self) -> Language:
        return self.question.card.language


@dataclass(frozen=True)
class Group:
    """`number` is its place in a blueprint, and `lead` is the heading of a section that it opens."""

    shares: tuple[Share, ...]
    points: Fraction = Fraction(1)
    number: int | None = None
    lead: Document = ()


@in_own_language
def title_of(library: Library, given: str | None) -> str:
    """The user's title, or else the blueprint's, or else one that names the lesson if there is only one."""
    if given and given.strip():
        return " ".join(given.split())
    if isinstance(library, Plan):
        return library.blueprint.title
    lessons = list(library.by_lesson())
    return LESSON_HOMEWORK(lesson=lessons[0].title) if len(lessons) == 1 and lessons[0].title else HOMEWORK()


def instructions_of(library: Library) -> Document:
    return library.blueprint.document(library.blueprint.instructions) if isinstance(library, Plan) else ()


def groups_of(library: Library, seed: str, choices: int | None) -> list[Group]:
    """`choices` is for the picks that give none."""
    if not library.questions:
        raise QuizgenError("There are no questions here.", "Choose cards that have `questions`.")
    if not isinstance(library, Plan):
        return [Group((Share(question, choices),)) for question in library.questions]
    groups: list[Group] = []
    section = None
    for chosen in picks_in_order(library, seed):
        for pool in _pools(chosen):
            lead = () if chosen.section is section else _lead(library, chosen)
            shares = tuple(Share(question, chosen.pick.choices or choices) for question in pool)
            groups.append(Group(shares, chosen.pick.points, len(groups) + 1, lead))
            section = chosen.section
    return list(_taking_turns(groups))


def _pools(chosen: Chosen) -> list[tuple[Question, ...]]:
    """A pick that varies is dealt among its groups, since each group draws without regard to the others."""
    return [chosen.questions[at :: chosen.pick.count] for at in range(chosen.pick.count)]


def _lead(plan: Plan, chosen: Chosen) -> Document:
    heading = (Heading((chosen.section.title,)),) if chosen.section.title else ()
    return (*heading, *plan.blueprint.document(chosen.section.instructions))


def _taking_turns(groups: list[Group]) -> Iterator[Group]:
    uses = Counter(share.question for group in groups for share in group.shares)
    taken: Counter[Question] = Counter()
    for group in groups:
        shares = [replace(each, turn=taken[each.question], uses=uses[each.question]) for each in group.shares]
        taken.update(share.question for share in shares)
        yield replace(group, shares=tuple(shares))
