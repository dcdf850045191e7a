"""What Anki's own importer and scheduler make of a deck."""

import time

import pytest

from quizgen.api.deck import write_deck
from quizgen.api.questions import load
from quizgen.core.errors import QuizgenError
from tests.export.anki.decks import SUMS, build, write_cards
from tests.export.anki.reviewer import find_card, import_deck
from tests.support import run

OTHER = SUMS.replace("id: sums", "id: totals")
NAMELESS = SUMS.replace("namespace: ours\n", "")
LESSONS = {
    "1-z/lesson.yaml": "id: zeta\ntitle: 'Zeta :: first'",
    "1-z/1.yaml": SUMS,
    "1-z/2.yaml": OTHER,
    "2-a/lesson.yaml": "id: alpha\ntitle: Alpha",
    "2-a/1.yaml": "id: last\ntitle: Last\nnamespace: ours\ndisplay: x",
}


@pytest.fixture
def imported(tmp_path, collection, monkeypatch):
    """Builds a deck, each dated later than the last, imports it, and counts what Anki did."""
    dates = iter(range(int(time.time()) - 100, int(time.time())))

    def counted(files=None, **options):
        date = next(dates)
        monkeypatch.setenv("SOURCE_DATE_EPOCH", str(date))
        log = import_deck(collection, build(tmp_path / str(date), files, **options).files[0])
        counts = {kind: len(getattr(log, kind)) for kind in ("new", "updated", "duplicate", "conflicting")}
        return {kind: count for kind, count in counts.items() if count}

    return counted


def study(collection):
    """Answer every new card "easy", and give their ids in the order that the scheduler chose."""
    collection.decks.select(collection.decks.id_for_name("Quizgen"))
    met = []
    while card := collection.sched.getCard():
        met.append(card.note()["Key"].split()[1])
        collection.sched.answerCard(card, 4)
    return met


def test_the_note_type_and_guids_are_frozen(imported, collection):
    imported()
    imported(static=1)
    imported({"sums.yaml": NAMELESS}, name="Games")
    model = collection.models.by_name("Quizgen")
    assert (model["id"], model["type"]) == (1730914562817, 0)
    assert [(template["name"], template["id"]) for template in model["tmpls"]] == [("Card", 7301914562817100)]
    assert [(field["name"], field["id"]) for field in model["flds"]] == [
        ("Title", 7301914562817001),
        ("Question", 7301914562817002),
        ("Answer", 7301914562817003),
        ("Key", 7301914562817004),
        ("Pool", 7301914562817005),
        ("Spare 1", 7301914562817006),
        ("Spare 2", 7301914562817007),
    ]
    guids = {note["Key"]: note.guid for note in map(collection.get_note, collection.find_notes(""))}
    frozen = {
        "ours sums": "e721015880ded0b9d3c6",
        "ours sums/zero": "0e39d94d148c8b90b003",
        "ours sums/add": "11159123129aaddc1c5f",
        "ours sums/add#1": "395fde0cc13611ab0146",
        "deck-d9dae78103 sums/add": "a6b39435d189efa3804d",
    }
    assert {key: guids.get(key) for key in frozen} == frozen


def test_a_rebuilt_deck_updates_in_place_and_keeps_review_history(imported, collection):
    assert imported() == {"new": 4}
    study(collection)
    schedule = "select id, due, ivl, reps, queue from cards where reps order by id"
    before = (collection.db.all(schedule), collection.db.all("select * from revlog"))
    assert len(before[0]) == len(before[1]) == 4

    corrected = {"moved/renamed.yaml": SUMS.replace("Add <<a>>", "Sum <<a>>")}
    assert imported(corrected) == {"updated": 4}
    first = find_card(collection, "sums/add").note()["Question"]
    assert "Sum " in first
    assert imported(corrected, seed="another", pool=7, name="Renamed") == {"updated": 4}
    assert find_card(collection, "sums/add").note()["Question"] != first
    assert imported({**corrected, "moved/a.yaml": OTHER}) == {"new": 4, "updated": 4}

    assert (collection.db.all(schedule), collection.db.all("select * from revlog")) == before
    assert [model.name for model in collection.models.all_names_and_ids() if "Quiz" in model.name] == [
        "Quizgen"
    ]
    assert len({collection.get_note(note)["Title"] for note in collection.find_notes("")}) == 8
    assert list(collection._backend.check_database()) == []


def test_a_build_is_dated_now_unless_told_otherwise(tmp_path, collection, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    start = int(time.time())
    import_deck(collection, build(tmp_path / "cards").files[0])
    assert start <= find_card(collection, "sums").note().mod <= time.time()


@pytest.mark.parametrize(
    ("mine", "theirs", "name"),
    [(SUMS, SUMS.replace("ours", "theirs"), "Quizgen"), (NAMELESS, NAMELESS, "Theirs")],
    ids=["by namespace", "by name"],
)
def test_two_authors_do_not_overwrite_each_other(imported, mine, theirs, name):
    assert imported({"sums.yaml": mine}) == {"new": 4}
    assert imported({"sums.yaml": theirs}, name=name) == {"new": 4}


def test_the_namespace_that_we_advise_keeps_a_named_decks_notes(tmp_path, imported):
    notes = build(tmp_path / "cards", {"sums.yaml": NAMELESS}, name="Games").notes
    [advice] = [note.split("`")[-2] for note in notes if "namespace" in note]
    imported({"sums.yaml": NAMELESS}, name="Games")
    assert imported({"sums.yaml": NAMELESS + advice}, name="Renamed") == {"updated": 4}


def test_static_notes_stand_beside_pool_notes_and_run_no_script(imported, collection):
    imported()
    assert imported(static=5) == {"new": 5 + 3, "updated": 2}
    cards = [find_card(collection, f"sums/add#{number}") for number in range(1, 6)]
    assert len({card.note()["Question"] for card in cards}) == 5
    assert not any("<script" in card.question() + card.answer() for card in cards)
    assert "<script" in find_card(collection, "sums/add").question()


def test_new_cards_arrive_by_topic_as_the_idea_and_then_an_easy_question(imported, collection):
    imported({**LESSONS, "1-z/1.yaml": SUMS + "teach: {text: Two and two make <<2 + 2>>.}"})
    assert "Two and two make 4." in find_card(collection, "sums#idea").question()
    assert study(collection) == [
        *("sums#idea", "sums/add", "sums", "sums/zero"),
        *("totals", "totals/add", "totals/zero"),
        *("sums/hard", "totals/hard", "last"),
    ]
    assert [deck.name for deck in collection.decks.all_names_and_ids(skip_empty_default=True)] == [
        "Quizgen",
        "Quizgen::01 Zeta : first",
        "Quizgen::02 Alpha",
    ]
    assert set(find_card(collection, "sums/hard").note().tags) == {
        *("lesson::zeta", "card::sums", "level::3", "kind::question", "mental-maths")
    }


def test_the_repeats_of_static_notes_take_turns_after_the_topics(imported, collection):
    imported(static=2)
    assert study(collection) == [
        "sums",
        "sums/add#1",
        "sums/zero",
        "sums/hard#1",
        "sums/add#2",
        "sums/hard#2",
    ]


@pytest.mark.parametrize(("options", "full_id"), [({}, "sums/add"), ({"static": 1}, "sums/add#1")])
def test_only_a_questions_back_has_the_title(imported, collection, options, full_id):
    imported({"sums.yaml": SUMS + "prompt: What is the total of a and b?"}, **options)
    card = find_card(collection, full_id)
    assert ("Sums" in card.question(), "Sums" in card.answer()) == (False, True)
    assert "What is the total of a and b?" in find_card(collection, "sums").question()


def test_a_selection_keeps_its_subdecks_number(tmp_path, collection):
    library = load(write_cards(tmp_path / "cards", LESSONS), only="alpha")
    import_deck(collection, write_deck(library, output=tmp_path / "a.apkg", name="Maths::Games").files[0])
    assert collection.decks.name(find_card(collection, "last").did) == "Maths::Games::02 Alpha"


def test_pools_that_run_dry_are_told_in_one_note(tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    assert build(tmp_path / "cards", {"1.yaml": SUMS, "2.yaml": OTHER}).notes == (
        "Found fewer than 100 variants of: sums/hard (3), totals/hard (3).",
    )
    assert build(tmp_path / "enough", pool=3).notes == ()


def test_a_command_that_mathjax_lacks_is_told(tmp_path):
    notes = build(tmp_path / "cards", {"sums.yaml": SUMS.replace("s = a + b", r"\R")}).notes
    assert not any("MathJax" in note for note in notes)
    notes = build(tmp_path / "cards", {"sums.yaml": SUMS.replace("s = a + b", r"\overleftharpoon{x}")}).notes
    assert r"Anki's MathJax cannot typeset these commands: \overleftharpoon (sums)." in notes


@pytest.mark.parametrize("epoch", ["1700000000", "0"])
def test_a_dated_build_gives_the_same_bytes_in_any_process(tmp_path, collection, monkeypatch, epoch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    [first] = build(tmp_path / "cards", LESSONS).files
    assert run("anki", "cards", "--jobs", "2", cwd=tmp_path, env={"TZ": "Asia/Tokyo"}).returncode == 0
    assert (tmp_path / "output" / "quizgen.apkg").read_bytes() == first.read_bytes()
    import_deck(collection, first)
    assert list(collection._backend.check_database()) == []


@pytest.mark.parametrize(
    ("options", "epoch", "cause"),
    [
        ({"pool": 0}, "", "`pool` must be a whole number from 1 to 1,000"),
        ({"static": 1001}, "", "`static` must be a whole number from 1 to 1,000"),
        ({"pool": 5, "static": 5}, "", "not both"),
        ({"name": " "}, "", "cannot name a deck"),
        ({"name": "a::"}, "", "cannot name a deck"),
        ({}, "yesterday", "SOURCE_DATE_EPOCH"),
        ({}, "1700000000000", "SOURCE_DATE_EPOCH"),
    ],
)
def test_bad_options_are_refused_and_leave_the_earlier_deck(tmp_path, monkeypatch, options, epoch, cause):
    (tmp_path / "cards.apkg").write_text("earlier")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    with pytest.raises(QuizgenError, match=cause):
        build(tmp_path / "cards", **options)
    assert (tmp_path / "cards.apkg").read_text() == "earlier"


def test_cards_with_nothing_to_learn_are_refused(tmp_path):
    with pytest.raises(QuizgenError, match="no formula, fact or question"):
        build(tmp_path / "cards", {"empty.yaml": "id: empty\ntitle: Empty"})


def test_a_failed_verify_writes_no_deck(tmp_path):
    with pytest.raises(QuizgenError, match="verify"):
        build(tmp_path / "cards", {"sums.yaml": SUMS + "    verify: answer == a - b\n"})
    assert not (tmp_path / "cards.apkg").exists()


def test_the_command_takes_its_options_and_says_what_it_wrote(tmp_path, collection):
    write_cards(tmp_path, {"sums.yaml": NAMELESS})
    done = run("anki", "sums.yaml", "--static", 4, "--name", "Mine", "-o", "my.apkg", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
    for message in ("sums/hard (3)", "no `namespace`", "Wrote my.apkg"):
        assert message in done.stderr
    import_deck(collection, tmp_path / "my.apkg")
    assert len(collection.find_notes("deck:Mine")) == 2 + 4 + 3


def test_pool_with_static_is_wrong_usage(tmp_path):
    done = run("anki", "--pool", 100, "--static", 2, cwd=tmp_path)
    assert done.returncode == 2
    assert "not both" in done.stderr


def test_a_blueprints_questions_are_met_in_its_order(tmp_path, collection):
    order = ["nim-sum/winning-move", "pot-odds/equity-needed", "kelly/stake", "pot-odds/largest-bet"]
    picks = ", ".join(f"{{pick: {name}}}" for name in order)
    (tmp_path / "week.yaml").write_text(f"title: Week 3\nsections: [{{questions: [{picks}]}}]")
    import_deck(collection, write_deck(load(tmp_path / "week.yaml"), output=tmp_path, pool=1).files[0])
    assert collection.decks.id_for_name("Quizgen::Week 3")
    assert study(collection) == order
