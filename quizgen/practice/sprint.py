"""A drill against the clock, of questions that can be done in the head."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from quizgen.core.errors import QuizgenError
from quizgen.export.terminal import answered, asked, paragraphs, solved, stem
from quizgen.generate.variant import Part, Variant
from quizgen.library.model import Library, Question
from quizgen.practice.drill import Drill
from quizgen.practice.summary import Attempt, duration
from quizgen.wording import drill as words

MINUTES = 2
CLIMB = 9  # questions, after which the levels take turns


def mental_questions(library: Library) -> list[Question]:
    questions = [question for question in library.questions if "mental" in question.tags]
    if not questions:
        mend = "Give the quick ones `tags: [mental]`, or drill without --sprint."
        raise QuizgenError("A sprint asks the questions that are tagged `mental`, and none here is.", mend)
    return questions


@dataclass
class Sprint(Drill):
    """A miss gets its answer at once, and its solution when the time is up."""

    _deadline: float = 0
    _variants: list[Variant] = field(default_factory=list)  # one for each attempt

    def run(self, variants: Iterable[Variant], count: int) -> None:
        super().run(variants, count)
        for number, (variant, attempt) in enumerate(zip(self._variants, self.attempts, strict=False), 1):
            if attempt.is_missed:
                self._show(self.writer.heading(words.MISSED_HEADING(number=number)))
                parts = (text(part, self.writer) for part in variant.parts for text in (asked, solved))
                self._show(paragraphs(stem(variant, self.writer), *parts))

    def _begin(self) -> None:
        self._say(words.SPRINT_HELP(minutes=MINUTES))
        if self.pauses:
            self._wait(words.PRESS_ENTER_TO_START())
        self._deadline = self.now() + 60 * MINUTES

    def _title(self, variant: Variant, number: int, count: int) -> str:
        return words.SPRINT_HEADING(number=number, time=duration(max(0, self._deadline - self.now())))

    def _ask_question(self, variant: Variant, title: str) -> None:
        self._stop_if_late(words.TIME_IS_UP())
        self._variants.append(variant)
        super()._ask_question(variant, title)

    def _response(self, part: Part, attempt: Attempt) -> str | None:
        response = super()._response(part, attempt)
        self._stop_if_late(words.TOO_LATE())
        return response

    def _explain(self, part: Part) -> None:
        self._show(answered(part, self.writer))

    def _stop_if_late(self, message: str) -> None:
        if self.now() > self._deadline:
            self._say(message)
            raise EOFError
