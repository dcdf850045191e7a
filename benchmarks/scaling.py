"""`list`, `check` and `anki` on a copy of the first release's cards, and on ten copies under new ids."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.beside_release import unpack_release
from benchmarks.processes import quizgen_cost


def copy_library(cards, folder, copies):
    for copy in range(copies):
        for file in cards.glob("*/*.yaml"):
            target = folder / f"{copy}{file.parent.name}" / file.name
            target.parent.mkdir(parents=True, exist_ok=True)
            text = re.sub(r"(?m)^(id|title): .*", rf"\g<0>-{copy}", file.read_text(encoding="utf-8"))
            target.write_text(text, encoding="utf-8")
    return folder


def main():
    with TemporaryDirectory() as name:
        cards = unpack_release(Path(name)) / "cards"
        libraries = [copy_library(cards, Path(name, str(copies)), copies) for copies in (1, 10)]
        for command in (["list"], ["check"], ["anki", "-o", name]):
            one, ten = (quizgen_cost(*command, str(library)) for library in libraries)
            memory = f"{ten.megabytes:.0f} MB in all, {ten.largest:.0f} MB in one process"
            times = f"{one.wall:.1f} s, and {ten.wall:.1f} s at ten times the size ({memory})"
            print(f"{command[0]}: {times}: {ten.wall / one.wall:.1f}× (target: 11×)", flush=True)


if __name__ == "__main__":
    main()
