"""Sorting pages into students' sheets, and settling what a sheet says when a page of it came twice."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from quizgen.exam.ids import id_key
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.papers import Exam, Paper
from quizgen.exam.scanning.pages import Page, Reading, saved_page, stacked_crop
from quizgen.exam.scanning.store import ScannedItem, ScannedSheet, Scans
from quizgen.exam.sheets.geometry import ID

_DOUBTS = {
    "blank": "No bubble seems to be filled.",
    "unclear": "There is a mark that is not a solid fill.",
    "several": "More than one bubble is filled.",
    "no number": "The filled bubbles do not make a number.",
    "damaged": "This part of the page is damaged, hidden or out of place.",
    "writing": "A person reads what is written in a box.",
    "empty box": "The box seems to be empty.",
}
_DIFFERENT = "This page was scanned more than once, with different marks."


@dataclass
class Bundle:
    """The pages of one student's sheet, with every scan of each. `earlier` is as the last run left it."""

    paper: Paper
    earlier: ScannedSheet
    pages: list[Page] = field(default_factory=list)

    @property
    def ids(self) -> set[str]:
        return set(filter(None, map(_id_on, self.pages)))

    @property
    def is_changed(self) -> bool:
        return any(page.name not in self.earlier.pages for page in self.pages)

    def scans_of(self, number: int) -> list[Page]:
        return [page for page in self.pages if page.page == number]

    def may_take(self, page: Page) -> bool:
        return not are_different([*self.scans_of(page.page), page])


def bundled(
    folder: Path, exam: Exam, scans: Scans, pages: list[Page], copies_used: Mapping[int, int]
) -> list[Bundle]:
    """The earlier sheets and the new pages. A new copy of a version is numbered after its `copies_used`."""
    by_version: dict[int, list[Bundle]] = {}
    for sheet in scans.sheets.values():
        kept = list(filter(None, (saved_page(folder, name) for name in sheet.pages)))
        by_version.setdefault(sheet.version, []).append(Bundle(exam.papers[sheet.version - 1], sheet, kept))
    known = {page.name for bundles in by_version.values() for each in bundles for page in each.pages}
    new: dict[str, Page] = {}
    for page in pages:
        if page.name not in known:
            new.setdefault(page.name, page)
    # Pages with an id go first: they show whether students shared versions, which decides for the others.
    for page in sorted(new.values(), key=lambda page: not _id_on(page)):
        is_shared = any(len(each) > 1 for each in by_version.values())
        own, paper = by_version.setdefault(page.version, []), exam.papers[page.version - 1]
        if not (bundle := _home(page, own, is_shared)):
            copy = 1 + max([copies_used.get(page.version, 0), *(each.earlier.copy for each in own)])
            own.append(bundle := Bundle(paper, ScannedSheet(page.version, copy)))
        bundle.pages.append(page)
    return [bundle for version in sorted(by_version) for bundle in by_version[version]]


def _id_on(page: Page) -> str:
    return id_key(page.readings[ID].text) if ID in page.readings else ""


def _home(page: Page, bundles: list[Bundle], is_shared: bool) -> Bundle | None:
    """The sheet to which the page surely belongs, among those of its version."""
    if not bundles or ID not in page.readings:
        return next(iter(bundles), None)
    if same_id := [bundle for bundle in bundles if _id_on(page) in bundle.ids]:
        return same_id[0]
    has_other_id = _id_on(page) and bundles[0].ids
    return None if is_shared or has_other_id or not bundles[0].may_take(page) else bundles[0]


def are_different(scans: list[Page]) -> bool:
    """Whether these scans of one page show different marks. An unmarked print of it contradicts nothing."""
    return any(
        _contradict(one.readings[label], other.readings[label])
        for one, other in combinations([page for page in scans if not page.looks_blank], 2)
        for label in one.readings
    )


def _contradict(one: Reading, other: Reading) -> bool:
    findings = {one.finding, other.finding}
    return one != other and "sure" in findings and findings <= {"sure", "several", "blank", "no number"}


def merged(folder: Path, bundle: Bundle) -> ScannedSheet:
    """The sheet with an item for each that its pages show."""
    earlier = bundle.earlier
    if not bundle.is_changed:
        return earlier
    items = dict(earlier.items)
    # The id is on every page, and a sure reading of it comes last so as to stand.
    for label, item in sorted(_items(folder, bundle), key=lambda each: each[0] == ID and each[1].is_sure):
        items[label] = replace(item, written=earlier.items[label].written if label in earlier.items else "")
    return replace(earlier, items=items, pages=tuple(page.name for page in bundle.pages))


def _items(folder: Path, bundle: Bundle) -> Iterator[tuple[str, ScannedItem]]:
    for number in sorted({page.page for page in bundle.pages}, reverse=True):
        scans = bundle.scans_of(number)
        scans = [page for page in scans if not page.looks_blank] or scans[-1:]
        is_disputed = are_different(scans)
        for block in bundle.paper.sheet.blocks_on(number) if bundle.paper.sheet else ():
            item = _item(folder, block.label, scans, is_disputed)
            yield block.label, replace(item, has_bubbles=block.kind != "box")


def _item(folder: Path, label: str, scans: list[Page], is_disputed: bool) -> ScannedItem:
    """The item as its scans show it. A second, better scan settles what the first left in doubt."""
    whole = [page for page in scans if page.readings[label].finding != "damaged"] or scans
    page = next((page for page in whole if page.readings[label].text), whole[-1])
    reading, readings = page.readings[label], {page.readings[label] for page in whole}
    is_different = is_disputed and len(readings) > 1
    if reading.text and not is_different:
        return ScannedItem(page.crop(label), page.picture, reading.text)
    return ScannedItem(
        crop=stacked_crop(folder, whole, label) if len(whole) > 1 else page.crop(label),
        page=page.picture,
        read=UNREAD,
        doubt=_DIFFERENT if is_different else _DOUBTS[reading.finding],
        looks_blank=all(each.looks_blank for each in readings),
    )
