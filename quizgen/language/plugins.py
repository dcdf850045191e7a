"""A user's own solvers, from a Python file that the user names. A card can never load one."""

import sys
import traceback
import types
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError
from quizgen.core.files import read_bytes
from quizgen.core.limits import PLUGIN_BYTES
from quizgen.core.registry import PLUGINS, F, register

LOADED: list[Path] = []


def solver(function: F) -> F:
    """Offer a function to cards by its name. It gets and returns ints, Fractions, strings and lists."""
    return register("plugin")(function)


def load_plugin(file: Path) -> None:
    if file.resolve() in LOADED:
        return
    code = read_bytes(file, PLUGIN_BYTES)
    module = types.ModuleType(f"quizgen_plugin_{len(LOADED)}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    try:
        exec(compile(code, str(file), "exec"), module.__dict__)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        place = Place(str(file), lines[-1] if lines else getattr(error, "lineno", None))
        cause = f"The plugin failed: {type(error).__name__}: {error}."
        raise QuizgenError(cause, "Mend its code.", place) from error
    LOADED.append(file.resolve())


def unload_plugins() -> None:
    """Forget the plugin files and their solvers, which brings back any built-ins that they hid."""
    LOADED.clear()
    for name, function in list(PLUGINS.items()):
        if function.call.__module__.startswith("quizgen_plugin_"):
            del PLUGINS[name]
