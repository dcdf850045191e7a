import pytest

from tests.browser import chromium  # noqa: F401
from tests.export.anki.reviewer import MISSING, WEB, Editor, Reviewer, new_collection


@pytest.fixture
def collection(tmp_path):
    with new_collection(tmp_path) as opened:
        yield opened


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
