"""A blueprint as a source of questions, for the commands that otherwise take cards."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from pathlib import Path

from quizgen.exam.blueprint import Blueprint, Pick, Section
from quizgen.exam.making.dealing import layout_of
from quizgen.exam.making.picking import files_used_by, read_unpicked, with_picks_made
from quizgen.generate.sequence import draws, finish
from quizgen.generate.variant import Variant
from quizgen.library.load import blueprints_in, card_files, library_of, load_library
from quizgen.library.model import Entry, Lesson, Library, Question
from quizgen.wording.language import Language


@dataclass(frozen=True)
class Plan(Library):
    """A library of every question that a blueprint may set, in its order. No pick is made yet."""

    blueprint: Blueprint
    name: str  # of its file, without the ending

    @property
    def language(self) -> Language:
        return self.blueprint.language

    def choices_of(self, question: Question) -> int | None:
        return next(pick.choices for pick in self.blueprint.picks if question.full_id in pick.pool)

    def by_lesson(self) -> dict[Lesson, list[Entry]]:
        """One lesson with the blueprint's title, so that grouping keeps the blueprint's order."""
        return {Lesson("blueprint", self.blueprint.title): list(self.entries)}


@dataclass(frozen=True)
class Chosen:
    """A pick once made. `pick` has its `points` for each question, `count`, `choices` and `vary`.

    `questions` are the `count` to set, where one that is set twice comes twice. With `vary` they are
    all those from which each student gets `count`.
    """

    section: Section
    pick: Pick
    questions: tuple[Question, ...]


def load_sources(sources: Sequence[Path]) -> Library:
    """A `Plan` if the only source is a blueprint's file, and otherwise the cards."""
    return read_plan(sources[0]) if _is_one_blueprint(sources) else load_library(sources)


def source_files(sources: Sequence[Path]) -> list[Path]:
    """The YAML files that `load_sources` would read."""
    return [*sources, *files_used_by(sources[0])] if _is_one_blueprint(sources) else card_files(sources)


def _is_one_blueprint(sources: Sequence[Path]) -> bool:
    return len(sources) == 1 and os.path.isfile(sources[0]) and bool(blueprints_in(sources))  # noqa: PTH113


def read_plan(path: Path) -> Plan:
    blueprint, library = read_unpicked(path)
    return Plan(_entries(library, blueprint.picks), library.all_lessons, blueprint, path.stem)


def picks_in_order(plan: Plan, seed: str) -> list[Chosen]:
    """The blueprint's picks, made as an exam with this seed makes them."""
    by_id = {question.full_id: question for question in plan.questions}
    return [
        Chosen(section, pick, tuple(by_id[full_id] for full_id in pick.pool))
        for section in settled(plan, seed).sections
        for pick in section.picks
    ]


def settled(plan: Plan, seed: str) -> Blueprint:
    """The blueprint with its picks made among the questions that `--only` and `--level` have left."""
    kept = {question.full_id for question in plan.questions}
    sections = (
        replace(section, picks=tuple(_narrowed(section.picks, kept))) for section in plan.blueprint.sections
    )
    blueprint = replace(plan.blueprint, sections=tuple(section for section in sections if section.picks))
    return with_picks_made(blueprint, plan, seed)


def picked(library: Library, seed: str) -> Library:
    """Of a plan, what this seed picks, with all of a pick that varies. Any other library stays whole."""
    if not isinstance(library, Plan):
        return library
    blueprint = settled(library, seed)
    return replace(library, entries=_entries(library, blueprint.picks), blueprint=blueprint)


def practice_seed(library: Library, seed: str) -> str:
    """The seed of a deck's or a page's numbers. Those of a blueprint must not give away its homework."""
    return f"{seed} practice" if isinstance(library, Plan) else seed


def by_card(library: Library) -> Library:
    """A plan as a library of its cards, each once and with its facts. Any other library stays as it is."""
    if not isinstance(library, Plan):
        return library
    whole, kept = library_of(list(dict.fromkeys(e.card for e in library.entries))), set(library.questions)
    entries = (replace(e, questions=tuple(q for q in e.questions if q in kept)) for e in whole.entries)
    return replace(whole, entries=tuple(entries))


def in_planned_order(plan: Plan, seed: str, choices: int | None = None) -> Iterator[Variant]:
    """Variants in the blueprint's order, round after round with new numbers, until all run dry.

    `choices` is for the picks that give none.
    """
    blueprint = settled(plan, seed)
    by_id = {question.full_id: question for question in picked(plan, seed).questions}
    sequences = {full_id: enumerate(draws(question, seed), 1) for full_id, question in by_id.items()}
    for turn in count(1):
        for asked in layout_of(blueprint, seed, turn):
            if drawn := next(sequences.get(asked.question, iter(())), None):
                yield finish(by_id[asked.question], drawn[1], drawn[0], seed, asked.choices or choices)
            else:
                sequences.pop(asked.question, None)
        if not sequences:
            return


def _narrowed(picks: Iterable[Pick], kept: set[str]) -> Iterator[Pick]:
    for pick in picks:
        if pool := tuple(full_id for full_id in pick.pool if full_id in kept):
            yield replace(pick, pool=pool, count=min(pick.count, len(pool)))


def _entries(library: Library, picks: Iterable[Pick]) -> tuple[Entry, ...]:
    """The picks' questions, each once. A card has an entry for each run of its questions."""
    by_id = {question.full_id: question for question in library.questions}
    questions = dict.fromkeys(by_id[full_id] for pick in picks for full_id in pick.pool)
    return tuple(Entry(card, (), tuple(run)) for card, run in groupby(questions, lambda each: each.card))
