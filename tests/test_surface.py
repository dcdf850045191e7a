"""Programs written against a release must keep working, so the public surface may only grow.

tests/data/surface.txt records it. After adding to it on purpose, run `python -m tests.test_surface`.
"""

import inspect
import re
from pathlib import Path

import typer.main

import quizgen
from docs.tools.tables import pages
from quizgen.cli.app import app
from quizgen.core.registry import FUNCTIONS
from quizgen.language.calls import all_functions

RECORD = Path(__file__).parent / "data/surface.txt"


def parameters(prefix, signature):
    yield prefix
    for place, each in enumerate(signature.parameters.values()):
        position = "keyword" if each.kind is each.KEYWORD_ONLY else place
        yield f"{prefix} {position} {each.name}" + (
            "" if each.default is each.empty else f"={each.default!r}"
        )


def surface():
    lines = {f"python {name}" for name in quizgen.__all__}
    for name in quizgen.__all__:
        if inspect.isfunction(function := getattr(quizgen, name)):
            lines.update(parameters(f"python {name}", inspect.signature(function)))
    for function in all_functions().values():
        if function.group != "plugin":
            lines.update(parameters(f"card {function.name}", function.signature))
    for name, command in typer.main.get_command(app).commands.items():
        lines.add(f"command {name}")
        lines.update(
            f"command {name} {flag}" for each in command.params for flag in each.opts if flag[0] == "-"
        )
    return lines


def test_nothing_public_disappears_and_nothing_becomes_public_by_accident():
    recorded = set(RECORD.read_text(encoding="utf-8").splitlines())
    assert recorded - surface() == set()
    assert surface() - recorded == set()


def test_every_solver_that_cards_call_is_in_quizgen_solvers():
    all_functions()
    registered = {name: function.call for name, function in FUNCTIONS.items() if function.group == "solver"}
    assert {name: getattr(quizgen.solvers, name) for name in quizgen.solvers.__all__} == registered


def test_every_public_name_is_documented():
    page = (Path(__file__).parents[1] / "docs/python.md").read_text(encoding="utf-8")
    for name in quizgen.__all__:
        assert getattr(quizgen, name).__doc__
        assert f"`{name}" in page or f"quizgen.{name}" in page


def test_the_manuals_tables_are_current():
    for path, text in pages():
        assert path.read_text(encoding="utf-8") == text, "run `make manual`"


if __name__ == "__main__":
    lines = surface() | set(RECORD.read_text(encoding="utf-8").splitlines())
    RECORD.write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8", newline="\n")


def test_every_link_in_the_manual_leads_to_a_file():
    root = Path(__file__).parents[1]
    links = [
        page.parent / target
        for page in (root / "README.md", *root.glob("docs/*.md"))
        for target in re.findall(
            r'`[^`\n]*`(?!\])|(?:\]\(|src=")(?!https?:)([\w./-]+)', page.read_text("utf-8")
        )
        if target  # or else it is code
    ]
    assert len(links) > 30 and [link for link in links if not link.exists()] == []


def test_every_link_to_a_heading_leads_to_one():
    root = Path(__file__).parents[1]
    texts = {page: page.read_text(encoding="utf-8") for page in (root / "README.md", *root.glob("docs/*.md"))}
    anchors = {
        (page, re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
        for page, text in texts.items()
        for heading in re.findall(r"(?m)^#+ (.*)", text)
    }
    links = {
        ((page.parent / file).resolve() if file else page, anchor)
        for page, text in texts.items()
        for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", text)
    }
    assert len(links) > 30 and links - anchors == set()
