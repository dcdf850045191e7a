"""`build`: the deck and the PDFs."""

from quizgen.cli import options, printing
from quizgen.cli.messages import progress_bar, report, seed_or_new


def build(
    sources: options.Sources = None,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    output: options.Output = None,
    paper: printing.Paper = printing.PaperSize.A4,
    font_size: printing.FontSize = None,
    font_paths: printing.FontPaths = None,
    templates: printing.Templates = None,
    plugins: options.Plugins = None,
    jobs: options.Jobs = None,
) -> None:
    """Write the deck, a worksheet, flashcards and the formula sheet."""
    from quizgen.api.build import draft_all
    from quizgen.api.printing import printer_for

    printer = printer_for(paper, font_paths or (), templates, font_size)
    library = options.library_from(sources, only, level, plugins)
    deck_seed, seed = seed, seed_or_new(seed)
    with progress_bar("Building") as progress:
        draft = draft_all(library, output, printer, seed, deck_seed, jobs, progress)
    report(draft.write())
