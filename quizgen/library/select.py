"""Choosing part of a library by name and level."""

from collections.abc import Sequence
from dataclasses import replace

from quizgen.core.errors import Faults, QuizgenError, suggest
from quizgen.library.model import Card, Entry, Fact, Library, Question

_PREFIXES = ("lesson", "card", "question", "tag")


def select(library: Library, only: Sequence[str] = (), levels: Sequence[int] = ()) -> Library:
    """What any name in `only` covers. Levels filter questions; facts have none, and stay with their cards."""
    faults, wanted = Faults(), set()
    for name in only:
        with faults.gather():
            wanted.add(_resolved(name.strip(), library))
    faults.raise_any()
    entries = []
    for entry in library.entries:
        facts = tuple(fact for fact in entry.facts if not only or wanted & _labels(entry.card, fact))
        covered = [each for each in entry.questions if not only or wanted & _labels(entry.card, each)]
        questions = tuple(question for question in covered if not levels or question.level in levels)
        if questions or not (levels or only) or (facts and not levels):
            entries.append(Entry(entry.card, facts, questions))
    if not entries:
        asked = " or ".join(map(str, levels))
        raise QuizgenError(f"No question here is at level {asked}.", "`quizgen list` shows each one's level.")
    return replace(library, entries=tuple(entries))


def _labels(card: Card, item: Fact | Question) -> set[tuple[str, str]]:
    """Every prefix and name that covers the item."""
    labels = {("lesson", card.lesson.id), ("card", card.id), *(("tag", tag) for tag in item.tags)}
    return labels | {("question", item.full_id)} if "/" in item.full_id else labels


def _resolved(name: str, library: Library) -> tuple[str, str]:
    known = {("card", entry.card.id) for entry in library.entries}
    for entry in library.entries:
        items: list[Fact | Question] = [*entry.facts, *entry.questions]
        for item in items:
            known |= _labels(entry.card, item)
    prefix, _, rest = name.partition(":")
    prefixes, bare = ([prefix], rest.strip()) if prefix in _PREFIXES and rest else (list(_PREFIXES), name)
    found = [(each, bare) for each in prefixes if (each, bare) in known]
    if not found and "question" in prefixes:  # a question's own id will do where no other has it
        found = sorted(label for label in known if label[0] == "question" and label[1].endswith(f"/{bare}"))
    if len(found) > 1:
        spelt = " or ".join(f"`{each}:{full}`" for each, full in found)
        raise QuizgenError(f"`{name}` names more than one thing.", f"Write {spelt}.")
    if not found:
        names = (full for each, full in known if each in prefixes)
        mend = suggest(bare, names, "`quizgen list` shows the names.")
        nouns = prefixes[0] if len(prefixes) == 1 else "lesson, card, question or tag"
        raise QuizgenError(f"No {nouns} is called `{bare}`.", mend)
    return found[0]
