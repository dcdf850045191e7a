"""Every registered solver and figure, at and beyond the largest arguments that its refusals name."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import wraps
from itertools import cycle, islice

import pytest

import quizgen
from quizgen.core import limits
from quizgen.core.errors import QuizgenError
from quizgen.core.registry import BUILT_INS
from quizgen.language.calls import adopted, all_functions
from quizgen.language.sizes import weighed

NAMES = [name for name, function in all_functions().items() if function.group in ("solver", "figure")]
HUGE_NUMBER, HUGE_LENGTH = 10**400, 20_001
ODD_VALUES = [None, True, -1, 0, Fraction(1, 3), Fraction(1, 10**400), "", "x", [], [[]], [None], [["x"]], {}, {"x": 1}]  # fmt: skip


def record_calls(patch):
    """Sound arguments to start from: the fullest call that the shipped cards make of each function."""
    calls = {}

    def recording(function):
        @wraps(function.call)
        def call(*arguments, **keywords):
            given = function.signature.bind(*arguments, **keywords).arguments
            calls[function.name] = max(calls.get(function.name, {}), given, key=lambda each: len(str(each)))
            return function.call(*arguments, **keywords)

        return replace(function, call=call)

    for name in NAMES:
        patch.setitem(BUILT_INS, name, recording(BUILT_INS[name]))
    list(quizgen.variants(quizgen.load(), seed=1))
    return calls


@pytest.fixture(scope="module")
def typical():
    with pytest.MonkeyPatch.context() as patch:
        return record_calls(patch)


def guessed(parameter):
    if parameter.default is not parameter.empty:
        return parameter.default
    return [1, 2] if "list" in str(parameter.annotation) else 3


def with_numbers(value, number):
    if isinstance(value, list):
        return [with_numbers(item, number - at) for at, item in enumerate(value)]
    return number if type(value) is int or isinstance(value, Fraction) else value


def with_length(value, length):
    if isinstance(value, dict) and value:
        return {f"k{at}": item for at, item in enumerate(islice(cycle(value.values()), length))} | value
    if isinstance(value, list) and all(type(item) is int for item in value):
        return list(range(1, length + 1))
    return (value * length)[:length] if isinstance(value, list | str) else value


def with_row_length(value, length):
    return [with_length(row, length) for row in value[:100]] if isinstance(value, list) else value


def refusal(name, given):
    """The refusal's words, or "". Any other exception fails the test."""
    try:
        with limits.Budget():
            weighed(adopted(BUILT_INS[name].call(**given)))
    except QuizgenError as error:
        return str(error)
    return ""


def probe(name, typical, refusal=refusal):
    """Try each argument beyond its bound and at it, then all at their bounds. Gives what took any size."""
    parameters = BUILT_INS[name].signature.parameters
    given = {key: guessed(parameter) for key, parameter in parameters.items()} | typical.get(name, {})
    largest, unbounded = dict(given), []
    for key, value in given.items():
        for odd in ODD_VALUES:
            refusal(name, given | {key: odd})
        for grow, beyond in (
            (with_length, HUGE_LENGTH),
            (with_row_length, 2_001),
            (with_numbers, HUGE_NUMBER),
        ):
            if grow(value, beyond) == value:
                continue
            said = refusal(name, given | {key: grow(value, beyond)})
            if not said and grow is with_length:
                beyond = limits.LIST_ITEMS
                said = refusal(name, given | {key: grow(value, beyond)})
            if not said and (grow is with_length or not isinstance(value, list)):  # an item may be any label
                unbounded.append(f"{key} {grow.__name__}")
            if bound := re.search(r"(?:to|most|limit of) (10\*\*18|\d[\d,]*\d|\d)", said):
                most = 10**18 if "*" in bound[1] else int(bound[1].replace(",", ""))
                most = most if grow is with_numbers else min(most, beyond)
                refusal(name, given | {key: grow(value, most)})
                largest[key] = grow(largest[key], most)
    refusal(name, largest)
    return unbounded


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
def test_any_argument_gives_a_value_or_a_refusal_and_none_is_unbounded(name, typical, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 100_000)  # what counts its steps then ends at once
    assert probe(name, typical) == []
