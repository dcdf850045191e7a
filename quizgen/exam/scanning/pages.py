"""Each page that has been read, kept in a folder of its own, so that a run which is killed loses none."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from quizgen.exam.scanning.store import SCANS

PAGES = f"{SCANS}/pages"
_RECORD, _PICTURE = "page.json", "page.jpg"

Finding = Literal["sure", "blank", "unclear", "several", "no number", "damaged", "writing", "empty box"]


class Reading(NamedTuple):
    finding: Finding
    text: str = ""  # the response, if it is sure

    @property
    def looks_blank(self) -> bool:
        return self.finding in ("blank", "empty box")


@dataclass(frozen=True)
class Page:
    """`name` is a hash of the picture, and `source` says where it was found. `readings` are by label."""

    name: str
    source: str
    version: int
    page: int
    readings: dict[str, Reading]

    @property
    def picture(self) -> str:
        return f"{PAGES}/{self.name}/{_PICTURE}"

    @property
    def looks_blank(self) -> bool:
        return all(reading.looks_blank for reading in self.readings.values())

    def crop(self, label: str) -> str:
        return f"{PAGES}/{self.name}/{label}.png"


def save_page(folder: Path, page: Page, crops: Mapping[str, Image.Image], picture: Image.Image) -> None:
    """Keep the page under the exam's folder. It counts as saved once its record, which is last, is there."""
    own = folder / PAGES / page.name
    own.mkdir(parents=True, exist_ok=True)
    for label, crop in crops.items():
        crop.save(folder / page.crop(label), compress_level=1, compress_type=zlib.Z_RLE)
    picture.save(folder / page.picture, quality=60)
    (own / "draft").write_text(json.dumps(asdict(page)), encoding="utf-8")
    (own / "draft").replace(own / _RECORD)


def saved_page(folder: Path, name: str) -> Page | None:
    """The page of this name, or None if it was never saved whole, and so must be read again."""
    try:
        data = json.loads((folder / PAGES / name / _RECORD).read_bytes())
        return Page(
            **data | {"readings": {label: Reading(*each) for label, each in data["readings"].items()}}
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def stacked_crop(folder: Path, pages: list[Page], label: str) -> str:
    """One picture of the item on each of these pages, one under another. Returns its path from the folder."""
    crops = [Image.open(folder / page.crop(label)) for page in pages]
    step = crops[0].height + 6
    stack = Image.new("L", (crops[0].width, step * len(crops) - 6), 128)
    for at, crop in enumerate(crops):
        with crop:
            stack.paste(crop, (0, at * step))
    path = pages[-1].crop(f"{label}-of-{len(pages)}")
    stack.save(folder / PAGES / "draft", format="PNG")
    (folder / PAGES / "draft").replace(folder / path)
    return path
