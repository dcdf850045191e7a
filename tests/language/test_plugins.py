"""Plugins hide built-in functions only while they are loaded."""

import subprocess
import sys

import pytest

from quizgen.core.errors import QuizgenError
from quizgen.language.evaluate import value_of_text
from quizgen.language.plugins import load_plugin, unload_plugins

PLUGIN = """
import quizgen

@quizgen.solver
def nim_sum(piles):
    return -1

@quizgen.solver
def twice(n):
    return 2 * n
"""
# A new process, in which the solvers are first imported while the plugin is loaded.
PLUGIN_FIRST = """
import pathlib, sys
from quizgen.language.calls import all_functions
from quizgen.language.evaluate import value_of_text
from quizgen.language.plugins import load_plugin, unload_plugins

load_plugin(pathlib.Path(sys.argv[1]))
assert "quizgen.solvers.nim" not in sys.modules
all_functions()
print(value_of_text("nim_sum([1, 2])"))
unload_plugins()
print(value_of_text("nim_sum([1, 2])"))
"""


@pytest.fixture
def plugin(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(PLUGIN)
    yield file
    unload_plugins()


def test_unloading_brings_back_the_hidden_built_in_and_forgets_the_rest(plugin):
    assert value_of_text("nim_sum([1, 2])") == 3
    load_plugin(plugin)
    assert value_of_text("[nim_sum([1, 2]), twice(4)]") == [-1, 8]
    unload_plugins()
    assert value_of_text("nim_sum([1, 2])") == 3
    with pytest.raises(QuizgenError, match="There is no function `twice`"):
        value_of_text("twice(4)")


def test_a_built_in_that_loads_after_the_plugin_is_hidden_and_comes_back(plugin):
    done = subprocess.run([sys.executable, "-c", PLUGIN_FIRST, plugin], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["-1", "3"], "")
