"""What an instructor is told after a scan: the pages that are doubled, damaged, unmarked or missing."""

from collections.abc import Iterator, Sequence

from quizgen.core.errors import counted, excerpt
from quizgen.exam.marking.notes import listed
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.papers import Exam, Paper
from quizgen.exam.scanning.pages import Page
from quizgen.exam.scanning.sorting import Bundle, are_different
from quizgen.exam.scanning.store import INDEX, Scans
from quizgen.exam.sheets.geometry import ID


def page_notes(pages: Sequence[Page], bundles: Sequence[Bundle]) -> Iterator[str]:
    """Notes on this run's pages, in their order."""
    homes = {page.name: bundle for bundle in bundles for page in bundle.pages}
    seen, again = set[str](), []
    for page in pages:
        bundle = homes[page.name]
        what = f"{page.source}: page {page.page} of {_whose(bundle.paper)}"
        first, *_ = scans = bundle.scans_of(page.page)
        if page.name in bundle.earlier.pages:
            again.append(page)
        elif page.name in seen or first.name != page.name:
            differing = (
                f" The marks differ, and each item that does is `{UNREAD}`." if are_different(scans) else ""
            )
            yield f"{what} is doubled. It came first as {first.source}.{differing}"
        elif page.looks_blank:
            yield f"{what} is blank: it has no marks."
        elif damaged := [label for label, reading in page.readings.items() if reading.finding == "damaged"]:
            yield f"{what} is damaged at item {', '.join(damaged)}. The rest was read."
        seen.add(page.name)
    if again:
        sources = listed([page.source for page in again])
        yield f"Doubled, as an earlier run has already read the very same picture: {sources}."


def missing_notes(exam: Exam, bundles: Sequence[Bundle]) -> Iterator[str]:
    """A note that names every page which no run has read."""
    seen = {bundle.paper.version for bundle in bundles}
    sheets = [(bundle.paper, {page.page for page in bundle.pages}) for bundle in bundles]
    sheets += [(paper, set()) for paper in exam.papers if paper.version not in seen]
    missing = [
        f"  page {number} of {_whose(paper)} is missing"
        for paper, numbers in sorted(sheets, key=lambda each: each[0].version)
        for number in (paper.sheet.pages if paper.sheet else ())
        if number not in numbers
    ]
    if missing:
        yield "\n".join([f"No run has read {counted(len(missing), 'page')}:", *missing])


def emptied_notes(scans: Scans, responses: ResponsesFile) -> Iterator[str]:
    """A note on marks that `scan` entered and that are gone, as when a spreadsheet saves an older copy."""
    emptied = [
        f"item {label} of version {sheet.version}"
        for row, sheet in scans.by_row(responses).items()
        for label, item in sheet.items.items()
        if label != ID and item.is_sure and item.written == item.read
        if not (responses.cell(row, label) or responses.cell(row, f"{label}:points"))
    ]
    if emptied:
        yield (
            f"{responses.table.path} has lost {counted(len(emptied), 'response')} that `scan` read: "
            f"{excerpt(', '.join(emptied), 200)}. If nobody meant to clear them, remove {INDEX} and "
            "scan all the pages again."
        )


def summary(pages: Sequence[Page], scans: Scans, file: ResponsesFile) -> str:
    waiting = sum(cell == UNREAD for row in file.rows for cell in row.cells)
    sure = sum(item.is_sure for sheet in scans.sheets.values() for item in sheet.items.values())
    read = f"Read {counted(len(pages), 'page')}. The exam has {counted(len(scans.sheets), 'sheet')} so far"
    advice = f" Settle each `{UNREAD}` with `quizgen review`, or type over it." if waiting else ""
    return f"{read}, with {counted(sure, 'item')} read and {waiting:,} left for a person.{advice}"


def _whose(paper: Paper) -> str:
    return f"version {paper.version}" + (f" for {paper.student}" if paper.student.key else "")
