"""Many papers as one PDF, safe to print double-sided."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from pikepdf import Array, Dictionary, Name, Object, Pdf, PdfError, Stream, String

from quizgen.core.errors import Place, QuizgenError


def write_print_run(papers: Iterable[Path], path: Path) -> None:
    """Join the PDFs at `path`. A blank page follows each of odd length, so that no two share a sheet."""
    pictures: dict[str, Object] = {}
    with Pdf.new() as merged:
        version = "1.7"
        for file in papers:
            try:
                with Pdf.open(BytesIO(file.read_bytes()), attempt_recovery=False) as paper:
                    version = max(version, paper.pdf_version)
                    _add_paper(merged, paper, pictures)
            except PdfError:
                raise QuizgenError(
                    "This PDF is damaged.", "Restore or remove it.", Place(str(file))
                ) from None
        with path.open("wb") as output:
            # Python hears Ctrl-C whenever it is told of progress.
            merged.save(output, deterministic_id=True, min_version=version, progress=lambda percent: None)


def _add_paper(merged: Pdf, paper: Pdf, pictures: dict[str, Object]) -> None:
    """Add the paper's pages. Pages share one copy of a picture, which `pictures` holds by its digest."""
    # Copying a page copies all that it refers to, so meanwhile it holds only the digests of its pictures.
    for page in paper.pages:
        for objects, name in _drawn(page.obj):
            if isinstance(picture := objects[name], Stream):
                digest = _digest(picture)
                if digest not in pictures:
                    pictures[digest] = merged.copy_foreign(picture)
                objects[name] = String(digest)
    for page in paper.pages:
        merged.pages.append(page)
        for objects, name in _drawn(merged.copy_foreign(page.obj)):
            if isinstance(objects[name], String):
                objects[name] = pictures[str(objects[name])]
    if len(paper.pages) % 2:
        _, _, width, height = map(float, paper.pages[0].mediabox)
        merged.add_blank_page(page_size=(width, height))


def _drawn(owner: Object) -> Iterator[tuple[Object, str]]:
    """The dictionary and the name of each picture on a page, or in a group of drawings."""
    objects = owner.get(Name.Resources, Dictionary()).get(Name.XObject, Dictionary())
    for name, each in list(objects.items()):
        if isinstance(each, Stream) and each.get(Name.Subtype) == Name.Form:
            yield from _drawn(each)
        else:
            yield objects, name


def _digest(part: object) -> str:
    """A hash of a part of a PDF with all that it refers to, such as a picture with its colours and mask."""
    match part:
        case Stream():
            content = part.read_raw_bytes() + _digest(part.stream_dict).encode()
        case Dictionary():
            content = repr([(name, _digest(each)) for name, each in sorted(part.items())]).encode()
        case Array():
            content = repr([_digest(each) for each in part]).encode()
        case _:
            content = repr(part).encode()
    return sha256(content).hexdigest()
