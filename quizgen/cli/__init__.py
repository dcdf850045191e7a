"""Arguments in, messages out. Commands import what they need when they run, so that `--help` is quick."""

import atexit
import gc
import io
import os
import signal
import sys


def main() -> None:
    from quizgen.core.errors import QuizgenError

    _set_up_process()
    try:
        try:
            _run(sys.argv[1:])
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except QuizgenError as error:
        count = len(error.faults)
        sys.exit(f"{error}\n{count} faults." if count > 1 else str(error))
    except OSError as error:
        sys.exit(f"{error.filename or 'quizgen'}: {error.strerror or error}.")
    except Exception as error:
        if os.environ.get("QUIZGEN_DEBUG"):
            raise
        sys.exit(
            f"quizgen itself failed ({type(error).__name__}: {error}).\n"
            "  Please report it, with what the same command prints when QUIZGEN_DEBUG=1 is set."
        )


def _set_up_process() -> None:
    gc.set_threshold(50_000)  # variants make many small objects and few cycles
    atexit.register(gc.freeze)  # or Python takes up to a second to tidy memory that is about to be freed
    os.environ.setdefault("RAYON_NUM_THREADS", "1")  # as in the workers
    # A plain `kill` then acts as Ctrl-C does, and leaves no unfinished files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.stdin = sys.stdin or io.StringIO()  # None if it was closed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that is not UTF-8 must not stop a run, and a file need not share its limits.
            keeps_encoding = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            encoding = stream.encoding if keeps_encoding else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _run(arguments: list[str]) -> None:
    match arguments:
        # Scripts call `solve` in loops, and loading Typer takes longer than all the rest of it.
        case ["solve", expression, *flags] if not expression.startswith("-") and flags in ([], ["--json"]):
            from quizgen.cli.values import print_value

            print_value(expression, as_json=bool(flags))
        case _:
            from quizgen.cli.app import app

            app(prog_name="quizgen")
