"""Faults in a user's files or values: where, why, and how to mend them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any, Literal, Self

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
RULE_OUT = "Rule such values out with `require`."  # the mend when a draw has no result
_ALIKE = 0.75  # one wrong letter in four; `variance` and `balance` are 0.67 alike
_SHORTEST_STEM = 3  # letters that may stand for a longer word, as `sol` does

FaultKind = Literal["", "verify", "accept", "typeset", "no-font", "no-cards", "out-of-steps", "no-options"]
"""The faults that other code treats in a way of their own, so that none depends on a message's words."""


@dataclass(frozen=True)
class Place:
    """A file, and a line in it counted from 1."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Fault:
    """One thing wrong. `context` holds what reproduces it, such as a variant's values."""

    cause: str
    mend: str = ""
    place: Place | None = None
    context: str = ""
    kind: FaultKind = ""

    def __str__(self) -> str:
        cause, mend = (
            text if len(text) < 2_000 else f"{text[:300]}…{text[-300:]}" for text in (self.cause, self.mend)
        )
        lines = [f"{self.place}: {cause}" if self.place else cause]
        lines += [f"  {line}" for line in self.context.splitlines()]
        if mend:
            lines.append(f"  Mend: {mend}")
        # A message may quote a stranger's card, which must not get to control the terminal.
        return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], "\n".join(lines))

    def as_warning(self) -> str:
        """The message for a fault that stops nothing."""
        return str(replace(self, cause=f"warning: {self.cause}"))


class QuizgenError(Exception):
    """One or more faults in the user's files or values, listed in `faults`."""

    def __init__(
        self, cause: str, mend: str = "", place: Place | None = None, *, kind: FaultKind = ""
    ) -> None:
        super().__init__(cause)
        self.faults: tuple[Fault, ...] = (Fault(cause, mend, place, kind=kind),)

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> Self:
        error = cls("")
        error.faults = tuple(dict.fromkeys(faults))
        return error

    def locate(self, place: Place | None = None, context: str = "") -> None:
        """Give a place and a context to the faults that have none yet."""
        self.faults = tuple(
            replace(fault, place=fault.place or place, context=fault.context or context)
            for fault in self.faults
        )

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).of, (self.faults,)


class ArgumentError(QuizgenError, ValueError):
    """A function was given a value that it cannot work with."""


class LimitError(QuizgenError):
    """Something is larger or longer than quizgen allows."""


class UndefinedError(QuizgenError):
    """Arithmetic has no result, as in a division by zero."""


class NotRealError(UndefinedError):
    """A result has an imaginary part."""


@contextmanager
def faults_at(place: Place | None) -> Iterator[None]:
    """Give this place to the faults raised in the block that have none yet."""
    try:
        yield
    except QuizgenError as error:
        error.locate(place)
        raise


class Faults:
    """Gathers faults, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, cause: str, mend: str = "", place: Place | None = None, *, kind: FaultKind = "") -> None:
        self.found.append(Fault(cause, mend, place, kind=kind))

    @contextmanager
    def gather(self, place: Place | None = None) -> Iterator[None]:
        """Note an error raised in the block, and carry on after the block."""
        try:
            yield
        except QuizgenError as error:
            error.locate(place)
            self.found.extend(error.faults)

    def in_order(self) -> list[Fault]:
        """Each once, by file and line."""
        return sorted(dict.fromkeys(self.found), key=_position)

    def raise_any(self) -> None:
        if self.found:
            raise QuizgenError.of(self.in_order())


def _position(fault: Fault) -> tuple[str, int]:
    return (fault.place.file, fault.place.line or 0) if fault.place else ("", 0)


def suggest(word: str, known: Iterable[str], otherwise: str) -> str:
    """A mend that names the nearest known word, or `otherwise` if none is near."""
    by_folded = {name.casefold(): name for name in sorted(known)}
    typed = word[:80].casefold()
    # In a short word, difflib rates two swapped letters below a missing one: `aks` would give `as`.
    swaps = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(len(typed) - 1))
    near = [each for each in (typed, *swaps) if each in by_folded]
    near = near or get_close_matches(typed, by_folded, n=1, cutoff=_ALIKE)
    near = near or [each for each in by_folded if len(typed) >= _SHORTEST_STEM and each.startswith(typed)]
    return f"Did you mean `{by_folded[near[0]]}`?" if near else otherwise


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def excerpt(text: str, width: int = 80) -> str:
    """The text on one line, cut short enough to quote in a message."""
    line = " ".join(text.split())
    return line if len(line) <= width else line[: width - 1] + "…"
