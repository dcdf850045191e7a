"""Today's commands beside those of the first release, taking turns on that release's cards.

The release is read from this clone's history, and runs on the libraries that are installed for today's code.

Run: python -m benchmarks.beside_release [WORK ...]
"""

import compileall
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.exam_speed import BLUEPRINT
from benchmarks.processes import Cost, measured

RELEASE = "f6189ff908089ee8cfa745d4950105a41c64b0f3"
TODAY = Path(__file__).parents[1]
WORK = {  # the arguments, the number of rounds and the target
    "build": ("build {cards} --seed 1 -o {output}", 3, 0.6),
    "exam": ("exam {blueprint} --versions 100 --seed 1 -o {output}", 5, 0.7),
    "help": ("--help", 15, 1),
    "solve": ("solve nim_sum([3,4,5])", 15, 1),
    "list": ("list {cards}", 15, 1),
    "drill": ("drill {cards} --seed 1", 15, 1),  # with no input, it ends after its first question
}


def unpack_release(folder: Path) -> Path:
    release = folder / "release"
    release.mkdir()
    archive = subprocess.run(["git", "archive", RELEASE], cwd=TODAY, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x"], input=archive, cwd=release, check=True)
    compileall.compile_dir(release / "quizgen", quiet=1)
    # A copy, so that neither side takes the cards for its own shipped ones.
    shutil.copytree(release / "cards", folder / "cards")
    (folder / "exam.yaml").write_text(f"cards: cards\n{BLUEPRINT}")
    return release


def cost(command: str, code: Path, folder: Path) -> Cost:
    output = folder / "output"
    shutil.rmtree(output, ignore_errors=True)
    places = {"cards": folder / "cards", "blueprint": folder / "exam.yaml", "output": output}
    arguments = [word.format(**places) for word in command.split()]
    return measured(["-m", "quizgen", *arguments], cores=2, folder=code)[0]


def main(names: list[str]) -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        release = unpack_release(folder)
        for name in names:
            command, count, target = WORK[name]
            rounds = [(cost(command, release, folder), cost(command, TODAY, folder)) for _ in range(count)]
            for label, costs in zip(("release", "today"), zip(*rounds, strict=True), strict=True):
                wall, cpu, _, largest = map(median, zip(*costs, strict=True))
                times = f"{wall:>7.2f} s, {cpu:>6.2f} s of CPU"
                print(f"{name:<6}{label:<8}{times}, {largest:>4.0f} MB in one process")
            ratio = median(new.wall / old.wall for old, new in rounds)
            print(f"{name:<6}{ratio:.2f}× the wall time (target {target}×)", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(WORK))
