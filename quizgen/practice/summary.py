"""How a drill went, and the command that drills its weak spots."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Literal

from quizgen.core.nodes import Alignment, Table
from quizgen.core.rounding import fixed
from quizgen.export.terminal import paragraphs
from quizgen.library.model import Card, Fact, Lesson, Question
from quizgen.text.writers.console import without_controls
from quizgen.text.writers.terminal import TerminalWriter
from quizgen.wording import drill as words
from quizgen.wording.language import formatted
from quizgen.wording.message import Message

Outcome = Literal["right", "late", "partly", "wrong", "skipped"]
USUAL_COUNT = 10


@dataclass(frozen=True)
class Topic:
    """A question or a fact, as the summary knows it."""

    card: Card
    id: str
    selector: str  # what `--only` takes to drill it again
    weights: tuple[int | Fraction, ...] = (1,)  # of its parts
    selects: int = 1  # how many questions or facts that is

    @classmethod
    def of_question(cls, question: Question) -> "Topic":
        return cls(question.card, question.id, question.full_id, tuple(p.weight for p in question.parts))

    @classmethod
    def of_fact(cls, card: Card, fact: Fact) -> "Topic":
        if fact == card.formula_fact:  # it has no name but its card's
            return cls(card, words.THE_FORMULA(), f"card:{card.id}", selects=1 + len(card.facts))
        return cls(card, fact.full_id.partition("/")[2], fact.full_id)


@dataclass
class Attempt:
    """One question or fact as it was answered, with an outcome for each part so far."""

    topic: Topic
    outcomes: list[Outcome] = field(default_factory=list)
    seconds: float = 0
    had_hint: bool = False
    credit: Fraction = Fraction(0)  # the share of the whole question that was earned

    def note(self, outcome: Outcome, seconds: float, credit: Fraction | int = 0) -> None:
        """Add the next part's outcome, and the share of that part which was earned."""
        weights = [Fraction(weight) for weight in self.topic.weights]
        self.credit += credit * weights[len(self.outcomes)] / sum(weights)
        self.outcomes.append(outcome)
        self.seconds += seconds

    @property
    def is_missed(self) -> bool:
        return any(outcome not in ("right", "late") for outcome in self.outcomes)

    @property
    def is_scored(self) -> bool:
        """Whether it counts in the score: it was finished, or missed before the learner left."""
        return self.is_missed or len(self.outcomes) == len(self.topic.weights)

    @property
    def weakness(self) -> str:
        """Why it needs more practice: an outcome other than "right", or "hint". Empty if it does not."""
        found = next((each for each in ("wrong", "skipped", "partly", "late") if each in self.outcomes), "")
        return found or ("hint" if self.had_hint else "")


@dataclass(frozen=True)
class Settings:
    """What a later drill must be told again."""

    sources: Sequence[Path] = ()
    plugins: Sequence[Path] = ()
    choices: int | None = None
    clock: bool = False
    within: int | None = None
    facts: bool = False

    def command(self, topics: Sequence[Topic]) -> str:
        """The shell command that drills these topics with the same settings."""
        arguments = ["quizgen", "drill", *map(_argument, self.sources)]
        arguments += [word for plugin in self.plugins for word in ("--plugin", _argument(plugin))]
        arguments += [word for topic in topics for word in ("--only", topic.selector)]
        selected = sum(topic.selects for topic in topics)
        count = selected if selected > USUAL_COUNT else None
        for option, number in (("--count", count), ("--choices", self.choices), ("--within", self.within)):
            arguments += [option, str(number)] if number else []
        arguments += ["--clock"] if self.clock else []
        arguments += ["--facts"] if self.facts else []
        return " ".join(map(quoted, arguments))


def _argument(path: Path) -> str:
    """A path that cannot be taken for an option."""
    return f".{os.sep}{path}" if str(path).startswith("-") else str(path)


def quoted(word: str, system: str = os.name) -> str:
    if system != "nt":
        return shlex.quote(word)
    # Double quotes suit both cmd and PowerShell, and no Windows path holds one.
    return word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"'


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes:
        return words.MINUTES_AND_SECONDS(minutes=minutes, seconds=rest)
    return words.SECONDS(seconds=formatted(f"{seconds:.1f}"))


def summary(attempts: Sequence[Attempt], settings: Settings, writer: TerminalWriter) -> str:
    counted = [attempt for attempt in attempts if attempt.is_scored]
    heading = writer.heading(words.SUMMARY())
    if not counted:
        return paragraphs(heading, words.NOTHING_ANSWERED())
    is_timed = settings.clock or bool(settings.within)
    score = _score(counted, words.TIMED_SCORE if is_timed else words.SCORE)
    if any("partly" in attempt.outcomes for attempt in counted):
        earned = formatted(fixed(sum(attempt.credit for attempt in counted), 2).rstrip("0").removesuffix("."))
        score += f" {words.WITH_PART_MARKS(earned=earned, total=len(counted))}"
    table = writer.document((_by_lesson(counted, is_timed),))
    return paragraphs(heading, score, table, _weak_spots(counted, settings, writer))


def _score(attempts: Sequence[Attempt], message: Message) -> str:
    right = sum(not attempt.is_missed for attempt in attempts)
    return message(right=right, total=len(attempts), time=_time(attempts))


def _time(attempts: Sequence[Attempt]) -> str:
    return duration(sum(attempt.seconds for attempt in attempts))


def _by_lesson(attempts: Sequence[Attempt], is_timed: bool) -> Table:
    lessons: dict[Lesson, list[Attempt]] = {}
    for attempt in attempts:
        lessons.setdefault(attempt.topic.card.lesson, []).append(attempt)
    rows = [[column() for column in words.COLUMNS]]
    rows += [[lesson.title, _score(own, words.LESSON_SCORE), _time(own)] for lesson, own in lessons.items()]
    align: tuple[Alignment, ...] = ("left", "right", "right") if is_timed else ("left", "right")
    header, *body = (tuple((cell,) for cell in row[: len(align)]) for row in rows)
    return Table(header, tuple(body), align)


def _weak_spots(attempts: Sequence[Attempt], settings: Settings, writer: TerminalWriter) -> str:
    weak = {attempt.topic: attempt.weakness for attempt in attempts if attempt.weakness}
    if not weak:
        return words.NO_WEAK_SPOTS()
    spots = (words.WEAKNESSES[why](card=each.card.title, question=each.id) for each, why in weak.items())
    lines = [words.WEAK_SPOTS(), *(writer.sentence(spot, "• ") for spot in spots)]
    # The command is never wrapped or respelt, so that it can be copied.
    command = without_controls(settings.command(list(weak)))
    again = words.DRILL_FACTS_AGAIN() if settings.facts else words.DRILL_AGAIN()
    return paragraphs("\n".join(lines), f"{again}\n  {command}")
