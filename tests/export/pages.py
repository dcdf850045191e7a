"""Opening the web page in Chromium: import the `opened` and `chromium` fixtures."""

import pytest


@pytest.fixture
def opened(chromium):
    """Opens a file, and afterwards checks that no script failed and nothing but files was asked for."""
    pages, errors = [], []

    def open_page(file, address="", **options):
        page = chromium.new_page(**options)
        page.asked_for = []
        page.on("request", lambda request: page.asked_for.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Security" in message.text and errors.append(message.text))
        page.goto(file.as_uri() + address)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        assert all(url.startswith(("file:", "data:")) for url in page.asked_for)
        page.close()
    assert not errors
