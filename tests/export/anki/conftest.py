import pytest

from tests.browser import chromium  # noqa: F401
from tests.export.anki.decks import build
from tests.export.anki.reviewer import MISSING, WEB, Editor, Reviewer, find_card, import_deck, new_collection


@pytest.fixture
def collection(tmp_path):
    with new_collection(tmp_path) as opened:
        yield opened


@pytest.fixture
def card_from(tmp_path, collection):
    def imported(files=None, full_id="sums/add", **options):
        import_deck(collection, build(tmp_path / "cards", files, **options).files[0])
        return find_card(collection, full_id)

    return imported


@pytest.fixture
def open_reviewer(chromium):  # noqa: F811
    """Opens review windows, and fails the test if a script in one of them threw."""
    if not WEB.is_dir():
        pytest.skip(MISSING)
    reviewers = []

    def opened(collection, **options):
        reviewers.append(Reviewer(chromium, collection, **options))
        return reviewers[-1]

    yield opened
    for reviewer in reviewers:
        reviewer.close()
    assert [error for reviewer in reviewers for error in reviewer.errors] == []


@pytest.fixture
def editor(chromium, collection):  # noqa: F811
    if not WEB.is_dir():
        pytest.skip(MISSING)
    opened = Editor(chromium, collection)
    yield opened
    opened.close()
    assert opened.errors == []
