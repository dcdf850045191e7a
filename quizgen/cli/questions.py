"""`generate` and `solve`: results on standard output."""

import json
import sys
from functools import partial
from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import progress_bar, say, seed_or_new
from quizgen.core.limits import VARIANTS


def generate(
    sources: options.Sources = None,
    count: Annotated[int, options.number(VARIANTS, "Variants of each question.")] = 1,
    choices: options.Choices = None,
    as_json: options.Json = False,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    plugins: options.Plugins = None,
    jobs: options.Jobs = None,
) -> None:
    """Print solved variants of each question."""
    from quizgen.exam.making.plan import picked
    from quizgen.export.json_data import FORMAT, variant_json
    from quizgen.export.terminal import variant_text
    from quizgen.generate.batch import rendered_variants, shortfall_notes
    from quizgen.text.writers.terminal import TerminalWriter

    library = options.library_from(sources, only, level, plugins)
    seed = seed_or_new(seed)
    render = variant_json if as_json else partial(variant_text, writer=TerminalWriter.for_stream(sys.stdout))
    with progress_bar("Generating") as progress:
        found = rendered_variants(picked(library, seed), render, seed, count, choices, jobs, progress)
    texts = [text for texts in found.values() for text in texts]
    if as_json:
        print(f'{{"format": {FORMAT}, "seed": {json.dumps(seed)}, "variants": [')
        print(",\n".join(texts))
        print("]}")
    else:
        print(*texts, sep="\n\n")
    for note in (*found.warnings, *shortfall_notes(found, count)):
        say(f"Note: {note}")


def solve(
    expression: Annotated[str, typer.Argument(help="For example 'min_drops(2, 100)'.")],
    as_json: options.Json = False,
    plugins: options.Plugins = None,
) -> None:
    """Print the exact value of one expression."""
    from quizgen.cli.values import print_value

    options.load_plugins(plugins)
    print_value(expression, as_json=as_json)
