"""How quickly the marking page shows the next crop, and saves, for 150 scanned papers of 22 items.

python -m benchmarks.review_speed [FOLDER]

FOLDER keeps the scanned exam, which takes most of the time to make, for the next run.
"""

import random
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from quizgen import scan, write_exam
from tests.browser import find_chromium, launched
from tests.exam.reviewing.serving import opened, serving
from tests.exam.scanning.simulator import Page, random_response, read_layout

STUDENTS = 150
KEYSTROKES = 300
PAUSE = 0.3  # seconds between keystrokes, which is quicker than anyone reads
BLUEPRINT = """
title: Benchmark
answers: sheet
sections:
  - shuffle: true
    questions:
      - {pick: pot-odds/equity-needed, count: 8, choices: 4}
      - {pick: pot-odds/largest-bet, count: 6}
      - {pick: value-of-a-call/call-or-fold, count: 4}
"""
# From the key's going down until the frame after the next crop is decoded, and until the step is saved.
STOPWATCH = """() => {
  window.times = { shown: [], saved: [] };
  let pressed;
  addEventListener("keydown", async ({ timeStamp }) => {
    pressed = timeStamp;
    await document.querySelector(".scan img").decode();
    requestAnimationFrame(() => setTimeout(() => times.shown.push(performance.now() - timeStamp)));
  });
  const status = document.getElementById("saving");
  new MutationObserver(() => {
    if (status.textContent === "All saved") times.saved.push(performance.now() - pressed);
  }).observe(status, { childList: true });
}"""


def make_scanned_exam(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "exam.yaml").write_text(BLUEPRINT)
    (folder / "roster.csv").write_text("id,name\n" + "".join(f"{n},Student {n}\n" for n in range(STUDENTS)))
    exam, pile, chance = folder / "exam", folder / "pile", random.Random(1)
    write_exam(folder / "exam.yaml", roster=folder / "roster.csv", output=exam, seed=1, jobs=None)
    layout = read_layout(exam)
    pile.mkdir()
    for version, number in layout:
        page = Page(exam, layout, version, number, chance)
        for item, places in page.items.items():
            page.answer(item, random_response(places, chance))
        page.image.save(pile / f"{version}-{number}.jpg")
    scan(exam, pile)


def measure(browser, exam):
    start = time.perf_counter()
    with serving(exam) as server, opened(browser, server.address) as page:
        page.wait_for_load_state("networkidle")
        print(f"From the command to the page at rest: {time.perf_counter() - start:.1f} s")
        page.evaluate(STOPWATCH)
        for at in range(KEYSTROKES):
            page.keyboard.press(("r", "w", "Space")[at % 3])
            page.wait_for_function(
                "count => times.shown.length > count && times.saved.length > count", arg=at
            )
            time.sleep(PAUSE)
        for name, times in page.evaluate("times").items():
            figures = f"median {median(times):.0f}, 95% within {quantiles(times, n=20)[-1]:.0f}"
            target = " (target: 100)" if name == "shown" else ""
            print(f"Milliseconds until {name}: {figures}, slowest {max(times):.0f}{target}")


def main():
    with tempfile.TemporaryDirectory() as name:
        kept = Path(sys.argv[1] if sys.argv[1:] else name)
        if not (kept / "exam").exists():
            make_scanned_exam(kept)
        with launched(find_chromium() or sys.exit("Chromium is not on PATH")) as browser:
            measure(browser, shutil.copytree(kept / "exam", Path(name, "marked")))


if __name__ == "__main__":
    main()
