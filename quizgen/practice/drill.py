"""A quiz in the terminal: asking, marking and explaining."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from quizgen.answers.words import read_truth
from quizgen.export.terminal import asked, solved
from quizgen.generate.variant import Part, Variant
from quizgen.practice.summary import Attempt, Outcome, duration
from quizgen.text.writers.terminal import TerminalWriter

_COMMANDS = {
    **dict.fromkeys(("hint", ":h"), "hint"),
    **dict.fromkeys(("skip", "solution", ":s"), "skip"),
    **dict.fromkeys(("quit", "exit", ":q"), "quit"),
    **dict.fromkeys(("help", "?"), "help"),
    "why": "why",
}
_HELP = (
    "Type your answer, or: hint, skip (shows the solution), why (explains your last answer), quit. "
    "Where such a word could be the answer, put a colon first, as in :quit."
)


@dataclass
class Drill:
    """`read` takes a prompt, and raises EOFError when input ends. `pauses` awaits Enter after a solution."""

    writer: TerminalWriter
    read: Callable[[str], str]
    write: Callable[[str], None]
    pauses: bool = False
    clock: bool = False
    within: int | None = None  # seconds for each answer
    now: Callable[[], float] = time.monotonic
    attempts: list[Attempt] = field(default_factory=list)
    _last: Part | None = None
    _has_explained: bool = False

    def run(self, variants: Iterable[Variant], count: int) -> None:
        """Ask up to `count` questions, noting each in `attempts`. The learner may stop at any point."""
        with suppress(EOFError, KeyboardInterrupt):
            remaining = iter(variants)
            for number in range(1, count + 1):
                if not (variant := next(remaining, None)):
                    self._say("These cards have no more variants.")
                    break
                if number == 1:
                    self._say(_HELP)
                self._question(variant, f"Question {number} of {count}")

    def _question(self, variant: Variant, title: str) -> None:
        self._pause()
        attempt = Attempt(variant.question)
        self.attempts.append(attempt)
        self._show(self.writer.heading(f"{title}: {variant.question.card.lesson.title}"))
        self._show(self.writer.document(variant.ask))
        for part in variant.parts:
            self._pause()
            self._show(asked(part, self.writer))
            self._part(part, attempt)
            self._last = part

    def _part(self, part: Part, attempt: Attempt) -> None:
        started = self.now()
        while True:
            response = self._response(part, attempt)
            if response is None or part.key.is_open:
                break
            if (mark := part.mark(response)).verdict != "unclear":
                break
            self._say(f"{mark.note} Try again, or type help.", "Unclear: ")
        seconds = self.now() - started
        if response is None:
            attempt.note("skipped", seconds)
            self._explain(part)
        elif part.key.is_open:
            self._show(solved(part, self.writer))
            attempt.note(self._own_mark(), seconds)
        elif mark.verdict == "right":
            is_late = self.within is not None and seconds > self.within
            attempt.note("late" if is_late else "right", seconds)
            self._say(f"Right{f', but over {self.within} s' if is_late else ''}.{self._time(seconds)}")
        else:
            attempt.note("wrong", seconds)
            self._say(f"Wrong.{self._time(seconds)}")
            if mark.mistake:
                self._show(self.writer.document(mark.mistake.why, "Likely slip: "))
            self._explain(part)

    def _response(self, part: Part, attempt: Attempt) -> str | None:
        """What the learner offers as an answer, or None to skip."""
        while True:
            line = self._line("> ")
            match _command(line, part):
                case "skip":
                    return None
                case "quit":
                    raise EOFError
                case "hint" if part.hint:
                    attempt.had_hint = True
                    self._show(self.writer.document(part.hint, "Hint: "))
                case "hint":
                    self._say("This question has no hint.")
                case "why":
                    self._explain_last()
                case "help":
                    self._say(_HELP)
                case _ if line or part.key.is_open:
                    return line

    def _own_mark(self) -> Outcome:
        while True:
            line = self._line("Was your answer right? (y/n) ")
            if (truth := read_truth(line)) is not None:
                return "right" if truth else "wrong"
            if _command(line) == "quit":
                raise EOFError
            if _command(line) == "skip":
                return "skipped"

    def _explain(self, part: Part) -> None:
        self._show(solved(part, self.writer))
        self._has_explained = True

    def _explain_last(self) -> None:
        last = self._last
        self._show(
            solved(last, self.writer) if last else self.writer.sentence("You have answered nothing yet.")
        )

    def _pause(self) -> None:
        """Time to read a solution, before the next question pushes it away and starts the clock."""
        if self.pauses and self._has_explained and _command(self._line("Press Enter to go on. ")) == "quit":
            raise EOFError
        self._has_explained = False

    def _time(self, seconds: float) -> str:
        return f" ({duration(seconds)})" if self.clock or self.within else ""

    def _line(self, prompt: str) -> str:
        try:
            return self.read(prompt).lstrip("\ufeff").strip()
        finally:
            self.write("")

    def _say(self, text: str, label: str = "") -> None:
        self._show(self.writer.sentence(text, label))

    def _show(self, text: str) -> None:
        if text:
            self.write(text + "\n")


def _command(line: str, part: Part | None = None) -> str | None:
    """A bare word is an answer wherever the question knows it as one: "quit" may be a move in a game."""
    word = line.casefold()
    if word.startswith(":"):
        return _COMMANDS.get(word) or _COMMANDS.get(word[1:].strip(), "help" if word[1:].isalpha() else None)
    if word in _COMMANDS and part:
        mark = part.mark(line)
        if mark.verdict == "right" or mark.mistake or any(word == c.text.casefold() for c in part.choices):
            return None
    return _COMMANDS.get(word)
