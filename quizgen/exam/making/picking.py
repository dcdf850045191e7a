"""A blueprint's file to a Blueprint: its cards loaded, its picks made, and an impossible one refused."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from pathlib import Path

from quizgen.core.chance import picker, shuffled
from quizgen.core.errors import Fault, Faults, LimitError, Place, QuizgenError, counted, excerpt
from quizgen.core.files import read_text
from quizgen.core.limits import CARD_BYTES, PAPER_QUESTIONS
from quizgen.exam.blueprint import BLUEPRINT, Blueprint, Pick, Section
from quizgen.generate.sequence import variants
from quizgen.library.cards import read_record
from quizgen.library.images import Images
from quizgen.library.languages import read_language
from quizgen.library.load import card_files, load_library
from quizgen.library.model import Entry, Library, Question
from quizgen.library.schema import Fields
from quizgen.library.select import select
from quizgen.library.yaml_tree import read_yaml
from quizgen.text.templating.template import fixed_text
from quizgen.wording.language import shared_by


def read_blueprint(path: Path, seed: str) -> Blueprint:
    return with_picks_made(*read_unpicked(path), seed)


def with_picks_made(blueprint: Blueprint, library: Library, seed: str) -> Blueprint:
    """The blueprint with its questions chosen, except where they `vary`, and with copies of their cards."""
    picks = blueprint.picks
    settled = [
        pick if pick.vary else replace(pick, pool=tuple(chosen))
        for pick, chosen in zip(picks, choose(picks, seed, "exam"), strict=True)
    ]
    in_turn = iter(settled)
    sections = (replace(each, picks=tuple(islice(in_turn, len(each.picks)))) for each in blueprint.sections)
    cards = {
        # The exam's folder may be passed on, so it names no folder of this machine.
        entry.card.id: replace(entry.card.source, file=Path(entry.card.source.file).name)
        for entry in in_pools(library, settled)
    }
    return replace(blueprint, sections=tuple(sections), cards=cards)


def in_pools(library: Library, picks: Sequence[Pick]) -> list[Entry]:
    ids = {full_id for pick in picks for full_id in pick.pool}
    entries = (Entry(e.card, (), tuple(q for q in e.questions if q.full_id in ids)) for e in library.entries)
    return [entry for entry in entries if entry.questions]


def read_unpicked(path: Path) -> tuple[Blueprint, Library]:
    """The blueprint and its library. Each pool holds all that its pick may choose, and no card is copied."""
    faults = Faults()
    fields = _fields(path, faults)
    language = read_language(fields, path.parent)
    library = load_library(_card_sources(fields), folder=path.parent, language=language)
    images = Images(path.parent, {}, owner="blueprint")
    instructions = _instructions(fields, images, faults)
    logo, shares_numbers = _logo(fields, images, faults), fields.get("numbers") == "shared"
    sections = [
        Section(
            section.get("title", ""),
            _instructions(section, images, faults),
            section.get("shuffle", shares_numbers),
            tuple(filter(None, (_pick(pick, library, faults) for pick in section["questions"]))),
        )
        for section in fields["sections"]
    ]
    _check_grids(fields, faults)
    faults.raise_any()
    blueprint = Blueprint(
        fields["title"],
        instructions,
        tuple(sections),
        cards={},
        images=images.files,
        has_sheets=fields.get("answers") == "sheet",
        shares_numbers=shares_numbers,
        course=fields.get("course", ""),
        date=fields.get("date", ""),
        logo=logo,
    )
    if sum(pick.count for pick in blueprint.picks) > PAPER_QUESTIONS:
        cause = f"A paper would pass the limit of {PAPER_QUESTIONS} questions."
        raise LimitError(cause, "Lower a `count`.", fields.place_of("sections"))
    languages = (entry.card.language for entry in in_pools(library, blueprint.picks))
    return replace(blueprint, language=language or shared_by(languages)), library


def files_used_by(path: Path) -> list[Path]:
    """The card files that the blueprint names, or none if it cannot be read."""
    with Faults().gather():
        return card_files(_card_sources(_fields(path, Faults())), path.parent)
    return []


def _card_sources(fields: Fields) -> list[Path]:
    return [Path(name.replace("\\", "/")) for name in fields.get("cards", [])]


def try_choices(blueprint: Blueprint, picks: Iterable[Pick], seed: str, count: int) -> None:
    """Raises if a question that these picks may set as multiple choice has no wrong answer to offer."""
    for pick in picks:
        for full_id in dict.fromkeys(pick.pool if pick.choices else ()):
            variants(blueprint.question(full_id), seed, count, choices=pick.choices)


def choose(picks: Sequence[Pick], seed: str, paper: object) -> list[list[str]]:
    """Each pick's questions, in the library's order. A question is set twice only if a pool has no other."""
    taken: Counter[str] = Counter()
    chosen: dict[int, list[str]] = {}
    # Picks that do not vary go first, and of those the ones with the fewest questions to spare.
    order = sorted((pick.vary, len(pick.pool) - pick.count, at) for at, pick in enumerate(picks))
    for _, _, at in order:
        pick = picks[at]
        places = shuffled(picker(seed, "pick", paper, at), range(len(pick.pool)))
        places.sort(key=lambda place: taken[pick.pool[place]])
        chosen[at] = [pick.pool[place] for place in sorted(places[: pick.count])]
        taken.update(chosen[at])
    return [chosen[at] for at in range(len(picks))]


def _fields(path: Path, faults: Faults) -> Fields:
    with faults.gather(Place(str(path))):
        tree = read_yaml(read_text(path, CARD_BYTES), str(path), faults)
        keys = {key.source.text for key, _ in tree.pairs} if tree.kind == "mapping" else set()
        if "id" in keys and "sections" not in keys:
            mend = "Write a blueprint that names it under `cards`."
            raise QuizgenError("This is a card, not an exam's blueprint.", mend)
        fields = read_record(tree, BLUEPRINT, faults)
    faults.raise_any()
    lists = [(fields, "sections"), *((section, "questions") for section in fields["sections"])]
    lists += [(pick, "pick") for section in fields["sections"] for pick in section["questions"]]
    for owner, key in lists:
        if not owner[key]:
            faults.add(f"`{key}` is empty.", "List at least one.", owner.place_of(key))
    faults.raise_any()
    return fields


def _check_grids(fields: Fields, faults: Faults) -> None:
    for pick in (pick for section in fields["sections"] for pick in section["questions"] if pick.get("grid")):
        if fields.get("answers") != "sheet":
            mend = "Add `answers: sheet` below the title."
            faults.add("`grid` needs an answer sheet.", mend, pick.place_of("grid"))
        elif "choices" in pick:
            faults.add("A pick cannot have both `grid` and `choices`.", "Remove one.", pick.place_of("grid"))


def _instructions(fields: Fields, images: Images, faults: Faults) -> str:
    if "instructions" in fields:
        with faults.gather(fields.place_of("instructions")):
            fixed_text(fields["instructions"], images)
            return str(fields["instructions"].text)
    return ""


def _logo(fields: Fields, images: Images, faults: Faults) -> str:
    """The logo's path, once its picture is among `images`."""
    if path := fields.get("logo", ""):
        with faults.gather(fields.place_of("logo")):
            images(path)
    return str(path)


def _pick(fields: Fields, library: Library, faults: Faults) -> Pick | None:
    with faults.gather(fields.place_of("pick")):
        names, levels, count = fields["pick"], fields.get("level", []), fields.get("count", 1)
        covered = select(library, names).questions
        pool = [question for question in covered if not levels or question.level in levels]
        if len(pool) == 1 and names[0].removeprefix("question:").strip() in (pool[0].id, pool[0].full_id):
            pool *= count
        if len(pool) < count:
            raise _too_few(names, levels, count, pool, covered)
        ids, points = tuple(question.full_id for question in pool), Fraction(fields.get("points", 1))
        vary, grid = fields.get("vary", False), fields.get("grid", False)
        return Pick(ids, count, points, fields.get("choices"), vary, grid, fields.get("space"))
    return None


def _too_few(
    names: list[str], levels: list[int], count: int, pool: list[Question], covered: Sequence[Question]
) -> QuizgenError:
    at_level = f" at level {' or '.join(map(str, levels))}" if levels else ""
    found = counted(len(pool), "question")
    cause = f"`{', '.join(names)}` has {found}{at_level}, and the pick needs {count}."
    by_level = [
        f"Level {level}: {excerpt(', '.join(ids), 600)}."
        for level in (1, 2, 3)
        if (ids := [question.full_id for question in covered if question.level == level])
    ]
    mend = "Lower `count`, widen the pick, or name one question to set it several times."
    return QuizgenError.of([Fault(cause, mend, context="\n".join(by_level))])
