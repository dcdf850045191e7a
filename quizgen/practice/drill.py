"""A quiz in the terminal: asking, marking and explaining."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from quizgen.answers.forms import EssayForm
from quizgen.answers.marks import Mark
from quizgen.answers.words import read_truth
from quizgen.core.nodes import Document, Figure, Paragraph, walk
from quizgen.core.rounding import fixed
from quizgen.export.terminal import asked, solved, stem
from quizgen.generate.variant import Part, Variant
from quizgen.library.model import Card, Fact
from quizgen.practice.summary import Attempt, Outcome, Topic, duration
from quizgen.text.writers.terminal import TerminalWriter
from quizgen.wording import drill as words
from quizgen.wording import responses, screen

_SHORTCUTS = {":h": "hint", ":s": "skip", ":q": "quit", "?": "help"}


@dataclass
class Drill:
    """One session of questions, with a learner who is reached through `read` and `write`."""

    writer: TerminalWriter
    read: Callable[[str], str]  # takes a prompt, and raises EOFError when input ends
    write: Callable[[str], None]
    pauses: bool = False  # whether to wait for Enter after a solution
    clock: bool = False
    within: int | None = None  # seconds for each answer
    now: Callable[[], float] = time.monotonic
    attempts: list[Attempt] = field(default_factory=list)
    _earlier: dict[str, str] = field(default_factory=dict)  # the responses to this question, by part id
    _asked: Document = ()  # the wording of the part being asked, with its question's
    _last: Part | None = None
    _has_explained: bool = False

    def run(self, variants: Iterable[Variant], count: int) -> None:
        """Ask up to `count` questions, noting each in `attempts`. The learner may stop at any point."""
        with suppress(EOFError, KeyboardInterrupt):
            remaining = iter(variants)
            for number in range(1, count + 1):
                if not (variant := next(remaining, None)):
                    self._say(words.NO_MORE_VARIANTS())
                    break
                if number == 1:
                    self._begin()
                self._ask_question(variant, self._title(variant, number, count))

    def recall(self, facts: Sequence[tuple[Card, Fact]]) -> None:
        """Show each fact's front, then its back, and let the learner say whether they knew it."""
        with suppress(EOFError, KeyboardInterrupt):
            self._say(words.FACTS_HELP())
            for number, (card, fact) in enumerate(facts, 1):
                title = words.FACT_HEADING(number=number, total=len(facts), lesson=card.lesson.title)
                self._show(self.writer.heading(title))
                self._ask_fact(card, fact)

    def _ask_fact(self, card: Card, fact: Fact) -> None:
        self._show(self.writer.document(fact.front))
        started = self.now()
        command = _command(self._line("> "))
        if command == "quit":
            raise EOFError
        seconds = self.now() - started
        self._show(self.writer.document(fact.back))
        outcome = "skipped" if command == "skip" else self._own_mark()
        self.attempts.append(Attempt(Topic.of_fact(card, fact)))
        is_late = outcome == "right" and self._is_late(seconds)
        self.attempts[-1].note("late" if is_late else outcome, seconds, 1 if outcome == "right" else 0)

    def _begin(self) -> None:
        self._say(words.HELP())

    def _title(self, variant: Variant, number: int, count: int) -> str:
        return words.QUESTION_HEADING(number=number, total=count, lesson=variant.question.card.lesson.title)

    def _ask_question(self, variant: Variant, title: str) -> None:
        self._pause()
        attempt = Attempt(Topic.of_question(variant.question))
        self.attempts.append(attempt)
        self._earlier = {}
        self._show(self.writer.heading(title))
        self._show(stem(variant, self.writer))
        for part in variant.parts:
            self._pause()
            self._show(asked(part, self.writer))
            self._asked = (*variant.ask, *part.ask, *(b for each in part.choices for b in each.document))
            if any(_leaves_out_detail(node) for node in walk(self._asked)):
                self._say(words.FIGURE_COMMAND())
            self._ask_part(part, attempt)
            self._last = part

    def _ask_part(self, part: Part, attempt: Attempt) -> None:
        started = self.now()
        response, mark = self._marked_response(part, attempt)
        seconds = self.now() - started
        if response is None:
            attempt.note("skipped", seconds)
            self._explain(part)
        elif mark is None:
            self._show(solved(part, self.writer))
            outcome = self._own_mark()
            attempt.note(outcome, seconds, 1 if outcome == "right" else 0)
        else:
            self._give_mark(mark, part, attempt, seconds)
        if part.id and response is not None:
            self._earlier[part.id] = response

    def _give_mark(self, mark: Mark, part: Part, attempt: Attempt, seconds: float) -> None:
        """Note and say the mark. Any response but the answer itself also gets the solution."""
        outcome, verdict = self._verdict(mark, seconds)
        attempt.note(outcome, seconds, mark.credit)
        self._say_timed(verdict, seconds)
        if mark.note:
            self._say(mark.note)
        if mark.mistake:
            self._show(self.writer.document(mark.mistake.why, f"{words.LIKELY_SLIP_LABEL()} "))
        if mark.verdict == "wrong" or mark.mistake or mark.is_carried:
            self._explain(part)

    def _verdict(self, mark: Mark, seconds: float) -> tuple[Outcome, str]:
        if mark.is_partly_right:
            # Rounding must not make it look like none, or all.
            return "partly", words.PARTLY_RIGHT(percent=min(max(int(fixed(100 * mark.credit, 0)), 1), 99))
        if mark.verdict == "wrong":
            return "wrong", words.WRONG()
        if self._is_late(seconds):
            return "late", words.RIGHT_BUT_LATE(seconds=self.within)
        return "right", words.RIGHT()

    def _is_late(self, seconds: float) -> bool:
        return self.within is not None and seconds > self.within

    def _marked_response(self, part: Part, attempt: Attempt) -> tuple[str | None, Mark | None]:
        """The first response that is not unclear, and its mark. A skip has neither; an essay has no mark."""
        while True:
            response = self._response(part, attempt)
            if response is None or isinstance(part.key.form, EssayForm):
                return response, None
            mark = part.mark(response, self._earlier)
            if mark.verdict != "unclear":
                return response, mark
            self._say(f"{mark.note} {words.TRY_AGAIN()}", f"{words.UNCLEAR_LABEL()} ")

    def _response(self, part: Part, attempt: Attempt) -> str | None:
        """What the learner offers as an answer, or None to skip."""
        while True:
            line = self._line("> ")
            match self._command_unless_answer(line, part):
                case "skip":
                    return None
                case "quit":
                    raise EOFError
                case "hint" if part.hint:
                    attempt.had_hint = True
                    self._show(self.writer.document(part.hint, f"{screen.HINT_LABEL()} "))
                case "hint":
                    self._say(words.NO_HINT())
                case "why" if self._last:
                    self._show(solved(self._last, self.writer))
                case "why":
                    self._say(words.NOTHING_TO_EXPLAIN())
                case "figure":
                    figures = (node for node in walk(self._asked) if isinstance(node, Figure))
                    in_full = replace(self.writer, brief_figures=False)
                    self._show(in_full.document(tuple(Paragraph((each,)) for each in figures)))
                case "help":
                    self._say(words.HELP())
                case _ if line or isinstance(part.key.form, EssayForm):
                    return line

    def _command_unless_answer(self, line: str, part: Part) -> str | None:
        """The line's command, or None if the part knows the word as an answer: "quit" may be a move."""
        command = _command(line)
        if not command or line.startswith(":"):
            return command
        mark = part.mark(line, self._earlier)
        is_option = any(line.casefold() == choice.text.casefold() for choice in part.choices)
        return None if mark.verdict == "right" or mark.mistake or is_option else command

    def _own_mark(self) -> Outcome:
        """What the learner says of their own essay."""
        while True:
            line = self._line(f"{words.WERE_YOU_RIGHT()} ")
            if (truth := read_truth(line)) is not None:
                return "right" if truth else "wrong"
            if _command(line) == "quit":
                raise EOFError
            if _command(line) == "skip":
                return "skipped"

    def _explain(self, part: Part) -> None:
        self._show(solved(part, self.writer))
        self._has_explained = True

    def _pause(self) -> None:
        """Wait while the learner reads a solution, before the next question starts the clock."""
        if self.pauses and self._has_explained:
            self._wait(words.PRESS_ENTER())
        self._has_explained = False

    def _wait(self, prompt: str) -> None:
        if _command(self._line(f"{prompt} ")) == "quit":
            raise EOFError

    def _say_timed(self, verdict: str, seconds: float) -> None:
        self._say(f"{verdict} ({duration(seconds)})" if self.clock or self.within else verdict)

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


def _leaves_out_detail(node: object) -> bool:
    return isinstance(node, Figure) and bool(node.gist) and not node.table


def _command(line: str) -> str | None:
    """The command that a line gives, with or without a colon first. An unknown `:word` asks for help."""
    commands = {word: name for name, message in words.COMMANDS.items() for word in responses.words(message)}
    commands |= _SHORTCUTS
    typed = line.casefold()
    if typed in commands or not typed.startswith(":"):
        return commands.get(typed)
    return commands.get(typed[1:].strip(), "help" if typed[1:].isalpha() else None)
