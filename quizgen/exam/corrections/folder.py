"""The corrected cards in an exam's folder, and the exam that they make of the printed one.

exam.json stays as it was printed. The cards in corrections/ are the ones in force, and corrections.json keeps
the keys that they gave, so that a card is solved only when it is new or has been edited.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from quizgen.core.errors import Faults, Place, QuizgenError, excerpt
from quizgen.core.files import read_text
from quizgen.core.limits import CARD_BYTES
from quizgen.exam.corrections.fit import check_language, check_questions
from quizgen.exam.corrections.keys import rekeyed
from quizgen.exam.papers import Asked, Exam, Paper, solved_again, with_catalogues
from quizgen.exam.record.corrections import Corrections, card_digest, digest, read_corrections
from quizgen.exam.record.file import read_record
from quizgen.library.cards import card_from_source
from quizgen.library.load import EXAM_COPIES, load_library
from quizgen.library.model import CardSource

Cards = dict[str, CardSource]  # by id


@dataclass(frozen=True)
class Corrected:
    """The exam with the corrections in force, and as it was `before`: when `grade` last ran.

    `copies` are the cards that belong in corrections/, and `stored` is what belongs in corrections.json.
    """

    exam: Exam
    before: Exam
    copies: Cards
    stored: Corrections
    notes: tuple[str, ...]


def read_corrected(folder: Path) -> Exam:
    """The exam in the folder, with the cards and keys of its corrections. It writes nothing."""
    return corrected(read_record(folder), folder).exam


def copy_name(card_id: str) -> str:
    """Where a corrected card lies in the exam's folder."""
    return f"{EXAM_COPIES}/{card_id}.yaml"


def corrected(printed: Exam, folder: Path, sources: Sequence[Path] = ()) -> Corrected:
    """The exam under the folder's corrections, and over those the cards in these files and folders."""
    earlier = read_corrections(folder)
    given = _given_cards(printed, sources)
    copies = _copied_cards(printed, folder, earlier, skipped=given) | given
    copies = {key: card for key, card in copies.items() if key not in given or _corrects(printed, key, card)}
    kept = {key: card for key, card in earlier.cards.items() if key not in given}
    stored, notes = _solved(printed, copies, replace(earlier, cards=kept))
    return Corrected(_applied(printed, stored), _applied(printed, earlier), copies, stored, tuple(notes))


def printed_from(paper: Paper, copies: Cards) -> Paper:
    """A new paper, with a record of the corrected cards that it is made from."""
    used = {asked.card for asked in paper.questions} & copies.keys()
    return replace(paper, corrected={card_id: card_digest(copies[card_id]) for card_id in used})


def _given_cards(printed: Exam, sources: Sequence[Path]) -> Cards:
    """The exam's cards among these files and folders. Each must hold at least one."""
    found: Cards = {}
    for source in sources:
        cards = [entry.card for entry in load_library([source]).entries]
        own = [card for card in cards if card.id in printed.blueprint.cards]
        if not own:
            raise _foreign(printed, [card.id for card in cards], source)
        for card in own:
            # The printed lesson has the language that the blueprint gave it.
            lesson = printed.blueprint.cards[card.id].lesson
            first = found.setdefault(card.id, replace(card.source, lesson=lesson))
            if card_digest(first) != card_digest(card.source):
                cause = f"The card `{card.id}` is given twice, and differs from the one in {first.file}."
                raise QuizgenError(cause, "Give --rekey only one of them.", Place(card.source.file))
    return found


def _foreign(printed: Exam, ids: list[str], path: Path) -> QuizgenError:
    return QuizgenError(
        f"This exam sets no question from {excerpt(' or '.join(f'`{each}`' for each in ids), 200)}.",
        f"A corrected card keeps its id. The exam's are {excerpt(', '.join(printed.blueprint.cards), 400)}.",
        Place(str(path)),
    )


def _copied_cards(printed: Exam, folder: Path, earlier: Corrections, skipped: Collection[str]) -> Cards:
    """The cards in corrections/. One that has been edited there keeps the pictures that it had."""
    copies = {}
    for file in sorted((folder / EXAM_COPIES).glob("[!.~]*.y*ml")):
        card_id, place = file.stem, Place(str(file))
        if file.suffix != ".yaml" or card_id not in printed.blueprint.cards:
            cause = "This file is not named after one of the exam's cards."
            raise QuizgenError(cause, "Move it out of this folder, and give it to --rekey.", place)
        if card_id not in skipped:
            last = earlier.cards.get(card_id, printed.blueprint.cards[card_id])
            copies[card_id] = replace(last, file=str(file), text=read_text(file, CARD_BYTES))
    return copies


def _corrects(printed: Exam, card_id: str, card: CardSource) -> bool:
    """Whether the card differs from the exam's own, or a mended solver makes it give other keys."""
    if card_digest(card) != card_digest(printed.blueprint.cards[card_id]):
        return True
    return any(
        isinstance(solved_again(printed, paper.version, asked), str)
        for paper in printed.papers
        for asked in paper.questions
        if asked.card == card_id and card_id not in paper.corrected
    )


def _solved(printed: Exam, copies: Cards, earlier: Corrections) -> tuple[Corrections, list[str]]:
    """The items of each question that was printed from another card than is in force, and notes."""
    # A paper that was added under a correction must follow the exam's own card once that is taken back.
    cards = {
        key: printed.blueprint.cards[key] for paper in printed.papers for key in paper.corrected
    } | copies
    exam, items, notes = _with_cards(printed, cards), {}, list[str]()
    digests = {card_id: card_digest(card) for card_id, card in cards.items()}
    known = {key for key, card in earlier.cards.items() if card_digest(card) == digests.get(key)}
    _check_cards(printed, {key: card for key, card in copies.items() if key not in known})
    faults, failed = Faults(), set[str]()
    for paper in printed.papers:
        for asked in (each for each in paper.questions if each.card in cards and each.question not in failed):
            name = digest(paper.version, asked)
            if asked.card in known and name in earlier.items:
                items[name] = earlier.items[name]
            elif asked.card not in known or paper.corrected.get(asked.card) != digests[asked.card]:
                try:
                    items[name], doubts = rekeyed(printed, exam, paper.version, asked)
                    notes += doubts
                except QuizgenError as error:
                    error.locate(context=f"On version {paper.version}. {printed.plugin_advice}".strip())
                    faults.found += error.faults
                    failed.add(asked.question)
    faults.raise_any()
    # The exam's folder may be passed on, so it names no folder of this machine.
    cards = {card_id: replace(card, file=f"{card_id}.yaml") for card_id, card in cards.items()}
    return Corrections(cards, items), list(dict.fromkeys(notes))


def _check_cards(printed: Exam, cards: Cards) -> None:
    """Raises unless each card has its id, and every question that a paper has or may be given."""
    pooled = {full_id for pick in printed.blueprint.picks for full_id in pick.pool}
    for card_id, source in cards.items():
        card = card_from_source(source)
        if card.id != card_id:
            cause = f"This card's id is `{card.id}`, where it was `{card_id}`."
            raise QuizgenError(cause, "A corrected card keeps its id.", Place(source.file))
        check_questions(card, pooled)
        check_language(card, card_from_source(printed.blueprint.cards[card_id], True))


def _with_cards(exam: Exam, cards: Mapping[str, CardSource]) -> Exam:
    return replace(exam, blueprint=replace(exam.blueprint, cards={**exam.blueprint.cards, **cards}))


def _applied(printed: Exam, corrections: Corrections) -> Exam:
    def with_items(version: int, asked: Asked) -> Asked:
        if asked.card not in corrections.cards:
            return asked
        return replace(asked, items=corrections.items.get(digest(version, asked), asked.items))

    papers = tuple(
        replace(paper, questions=tuple(with_items(paper.version, asked) for asked in paper.questions))
        for paper in printed.papers
    )
    return with_catalogues(replace(_with_cards(printed, corrections.cards), papers=papers))
