"""`quizgen grade --marks-only` beside a full `grade`.

Run: python -m benchmarks.grade_speed
"""

import csv
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.processes import quizgen_cost
from quizgen.exam.record.file import read_record

PAPERS = 150
LESSONS = {"poker": 5, "stopping": 3, "nim": 3, "weighing": 3, "equilibria": 3, "logic": 3}
PICKS = "".join(f'      - {{pick: "lesson:{name}", count: {count}}}\n' for name, count in LESSONS.items())
BLUEPRINT = f"title: Midterm\nsections:\n  - shuffle: true\n    questions:\n{PICKS}"


def answered_exam(folder: Path) -> Path:
    """An exam in which a response is right (7 in 10), another paper's answer (2 in 10) or empty."""
    blueprint, exam, chance = folder / "midterm.yaml", folder / "exam", Random(1)
    blueprint.write_text(BLUEPRINT)
    quizgen_cost("exam", str(blueprint), "--versions", str(PAPERS), "--seed", "1", "-o", str(exam))
    record = read_record(exam)
    answers = [{(asked.slot, item.part): item.answer for asked, item in each.items} for each in record.papers]
    with (exam / "responses.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["version", *record.labels])
        writer.writeheader()
        for paper in record.papers:
            row = {"version": str(paper.version)}
            for asked, item in paper.items:
                other = chance.choice(answers)[asked.slot, item.part]
                [row[item.label]] = chance.choices([item.answer, other, ""], [7, 2, 1])
            writer.writerow(row)
    return exam


def main() -> None:
    with TemporaryDirectory() as name:
        exam = str(answered_exam(Path(name)))
        marks, full = quizgen_cost("grade", exam, "--marks-only"), quizgen_cost("grade", exam)
    for work, cost in (("grade", full), ("grade --marks-only", marks)):
        print(f"{work:<20}{cost.wall:>6.1f} s, {cost.cpu:>6.1f} s of CPU, {cost.megabytes:>4.0f} MB")
    print(f"{marks.wall / full.wall:.2f}× the wall time (target 0.2×), {marks.cpu / full.cpu:.2f}× the CPU")


if __name__ == "__main__":
    main()
