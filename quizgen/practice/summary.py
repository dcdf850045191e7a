"""How a drill went, and the command that drills its weak spots."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from quizgen.core.nodes import Alignment, Table
from quizgen.export.terminal import paragraphs
from quizgen.library.model import Lesson, Question
from quizgen.text.writers.console import without_controls
from quizgen.text.writers.terminal import TerminalWriter

Outcome = Literal["right", "late", "wrong", "skipped"]
USUAL_COUNT = 10


@dataclass
class Attempt:
    """One question as it was answered, with an outcome for each part so far."""

    question: Question
    outcomes: list[Outcome] = field(default_factory=list)
    seconds: float = 0
    had_hint: bool = False

    def note(self, outcome: Outcome, seconds: float) -> None:
        self.outcomes.append(outcome)
        self.seconds += seconds

    @property
    def is_missed(self) -> bool:
        return "wrong" in self.outcomes or "skipped" in self.outcomes

    @property
    def counts(self) -> bool:
        """A question left halfway counts only if it was already missed."""
        return self.is_missed or len(self.outcomes) == len(self.question.parts)

    @property
    def weakness(self) -> str:
        """Why it needs more practice, or nothing."""
        found = next((each for each in ("wrong", "skipped", "late") if each in self.outcomes), "")
        return found or ("needed a hint" if self.had_hint else "")


@dataclass(frozen=True)
class Settings:
    """What a later drill must be told again."""

    sources: Sequence[Path] = ()
    plugins: Sequence[Path] = ()
    choices: int | None = None
    clock: bool = False
    within: int | None = None

    def command(self, questions: Sequence[Question]) -> str:
        words = ["quizgen", "drill", *map(_argument, self.sources)]
        words += [word for plugin in self.plugins for word in ("--plugin", _argument(plugin))]
        words += [word for question in questions for word in ("--only", question.full_id)]
        count = len(questions) if len(questions) > USUAL_COUNT else None
        for option, number in (("--count", count), ("--choices", self.choices), ("--within", self.within)):
            words += [option, str(number)] if number else []
        return " ".join(map(quoted, words + ["--clock"] * self.clock))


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
    return f"{minutes} min {rest} s" if minutes else f"{seconds:.1f} s"


def summary(attempts: Sequence[Attempt], settings: Settings, writer: TerminalWriter) -> str:
    counted = [attempt for attempt in attempts if attempt.counts]
    heading = writer.heading("Summary")
    if not counted:
        return paragraphs(heading, "No question was answered.")
    is_timed = settings.clock or bool(settings.within)
    score = f"{_score(counted)} right" + (f", in {_time(counted)}." if is_timed else ".")
    table = writer.document((_by_lesson(counted, is_timed),))
    return paragraphs(heading, score, table, _weak_spots(counted, settings, writer))


def _score(attempts: Sequence[Attempt]) -> str:
    return f"{sum(not attempt.is_missed for attempt in attempts)} of {len(attempts)}"


def _time(attempts: Sequence[Attempt]) -> str:
    return duration(sum(attempt.seconds for attempt in attempts))


def _by_lesson(attempts: Sequence[Attempt], is_timed: bool) -> Table:
    lessons: dict[Lesson, list[Attempt]] = {}
    for attempt in attempts:
        lessons.setdefault(attempt.question.card.lesson, []).append(attempt)
    rows = [((lesson.title,), (_score(own),), (_time(own),)) for lesson, own in lessons.items()]
    shown = 3 if is_timed else 2
    header = (("Lesson",), ("Right",), ("Time",))
    align: tuple[Alignment, ...] = ("left", "right", "right")
    return Table(header[:shown], tuple(row[:shown] for row in rows), align[:shown])


def _weak_spots(attempts: Sequence[Attempt], settings: Settings, writer: TerminalWriter) -> str:
    weak = {attempt.question: attempt.weakness for attempt in attempts if attempt.weakness}
    if not weak:
        return "No weak spots."
    lines = (writer.sentence(f"{each.card.title} ({each.id}): {why}", "• ") for each, why in weak.items())
    # The command is never wrapped or respelt, so that it can be copied.
    command = without_controls(settings.command(list(weak)))
    return paragraphs("\n".join(["Weak spots:", *lines]), f"To drill them with new numbers:\n  {command}")
