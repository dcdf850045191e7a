"""Surds in the forms that a question may ask for. Any other value stays as it is."""

from quizgen.core.values import Irrational, Value


def one_fraction(value: Value) -> Value:
    """3/2 + √5/2 as (3 + √5)/2, also in a list."""
    if isinstance(value, list):
        return list(map(one_fraction, value))
    if not isinstance(value, Irrational):
        return value
    from quizgen.language.algebra import surds

    return surds.one_fraction(value)


def rationalised(value: Value) -> Value:
    """The number with no root below a line."""
    if not isinstance(value, Irrational):
        return value
    from quizgen.language.algebra import surds

    return surds.rationalised(value)


def written_like(model: Value, value: Value) -> Value:
    """The value as one fraction if the model is, so that an answer does not stand out among wrong ones."""
    return one_fraction(value) if _has_one_fraction(model) else value


def _has_one_fraction(value: Value) -> bool:
    if isinstance(value, list):
        return any(map(_has_one_fraction, value))
    return isinstance(value, Irrational) and bool(value.fraction_latex)
