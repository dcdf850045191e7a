"""Values and keys as JSON data that gives them back exactly. Every later release must read these forms."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from quizgen.answers.form import Style, Tolerance
from quizgen.answers.key import Key
from quizgen.answers.kinds import named_kind
from quizgen.answers.marks import Choice, Mistake
from quizgen.core.nodes import Figure, Paragraph
from quizgen.core.pictures import Picture
from quizgen.core.values import (
    DecimalFraction,
    Formatted,
    Interval,
    Irrational,
    Latex,
    Letters,
    Matrix,
    Phrase,
    Prose,
    Span,
    Symbolic,
    Tabulated,
    Value,
)
from quizgen.exam.papers import missing_accept
from quizgen.language.evaluate import value_of_text
from quizgen.language.symbolic import formulas
from quizgen.language.symbolic.surds import one_fraction
from quizgen.wording.language import UNSET, Language

Json = Any

# What a draw such as `one_of([piles(…), …])` may hold, with the fields that make it again.
_SHOWN: dict[str, tuple[type, tuple[str, ...]]] = {
    "formatted": (Formatted, ("text", "exact")),
    "latex": (Latex, ("latex", "display")),
    "phrase": (Phrase, ("pieces", "bold")),
    "table": (Tabulated, ("rows", "header")),
    "interval": (Interval, ("spans",)),
    "span": (Span, ("low", "high", "has_low", "has_high")),
    "matrix": (Matrix, ("rows",)),
    "picture": (Picture, ("name", "alt", "width")),
    "figure": (Figure, ("svg", "alt", "width", "height")),
}


def store_value(value: object) -> Json:
    """The value as JSON data. What JSON has no form for becomes an object whose one key names its type."""
    match value:
        case int() | str() | None:
            return value
        case Fraction():
            return {"decimal" if isinstance(value, DecimalFraction) else "fraction": str(Fraction(value))}
        case Irrational():
            return {"irrational": value.source}
        case Symbolic():
            return {"formula": {"source": value.source, **store_letters(value.letters)}}
        case Prose():
            return {"words": value.words}
        case list():
            return list(map(store_value, value))
        case tuple():
            return {"tuple": list(map(store_value, value))}
        case dict():
            return {"pairs": [[store_value(key), store_value(item)] for key, item in value.items()]}
    for name, (kind, fields) in _SHOWN.items():
        if isinstance(value, kind):
            return {name: [store_value(getattr(value, field)) for field in fields]}
    return value


def restore_value(data: Json) -> Any:
    """The value that `store_value` turned into this data."""
    if isinstance(data, list):
        return list(map(restore_value, data))
    if not isinstance(data, dict):
        return data
    [(name, content)] = data.items()
    match name:
        case "fraction":
            return Fraction(content)
        case "decimal":
            return DecimalFraction(content)
        case "irrational":
            return _irrational(content)
        case "formula":
            return formulas.read(content["source"], restore_letters(content))
        case "words":
            return Prose(content, (Paragraph((content,)),))
        case "tuple":
            return tuple(restore_value(content))
        case "pairs":
            return dict(restore_value(content))
    kind, _ = _SHOWN[name]
    return kind(*restore_value(content))


def store_letters(letters: Letters) -> dict[str, Json]:
    """The letters as JSON data, without empty entries."""
    entries = {
        "unknowns": list(letters.unknowns),
        "assumed": list(map(list, letters.assumed)),
        "imaginary": letters.imaginary,
        "latex": dict(letters.latex),
    }
    return {name: entry for name, entry in entries.items() if entry}


def restore_letters(data: dict[str, Json]) -> Letters:
    assumed = tuple((name, word) for name, word in data.get("assumed", []))
    latex = tuple(data.get("latex", {}).items())
    return Letters(tuple(data.get("unknowns", [])), assumed, data.get("imaginary", ""), latex)


@lru_cache(maxsize=4096)
def _irrational(source: str) -> Value:
    """The number, spelt as it was stored, so that the record is written again unchanged."""
    value = value_of_text(source)
    if not isinstance(value, Irrational) or value.source == source:
        return value
    joined = one_fraction(value)
    return (
        joined
        if isinstance(joined, Irrational) and joined.source == source
        else replace(value, source=source)
    )


def store_key(key: Key) -> dict[str, Json]:
    """The key as JSON data, without empty entries. Of a condition, it says only that there is one."""
    kind, style = key.kind, key.kind.style
    has_own_example = kind.example is not key.value and kind.example != key.value
    entries = {
        "places": style.places,
        "figures": style.figures,
        "unit": style.unit or None,
        "units": style.units,
        "tolerance": style.tolerance and [str(Fraction(style.tolerance.amount)), style.tolerance.relative],
        "credit": style.credit,
        "form": list(style.forms) or None,
        "letters": style.letters and store_letters(style.letters),
        "example": store_value(kind.example) if has_own_example else None,
        "options": store_value(list(kind.options)) or None,
        "accept": bool(key.accept) or None,
        "mistakes": [[mistake.index, store_value(mistake.value)] for mistake in key.mistakes] or None,
        "conditional": [mistake.index for mistake in key.conditional] or None,
        "credits": {str(each.index): str(each.credit) for each in key.all_mistakes if each.credit} or None,
        "language": key.language.tag or None,
        "carries": list(key.carries) or None,
        "choices": [[c.letter, store_value(c.value), c.text, c.right] for c in key.choices] or None,
    }
    filled = {name: entry for name, entry in entries.items() if entry is not None}
    return {"kind": kind.name, "value": store_value(key.value), **filled}


def restore_key(data: dict[str, Json]) -> Key:
    """The key that `store_key` turned into this data, as an `Item` holds it."""
    value = restore_value(data["value"])
    stored = data.get("tolerance")
    tolerance = Tolerance(Fraction(stored[0]), stored[1]) if stored else None
    style = Style(
        kind=data["kind"],
        places=data.get("places"),
        figures=data.get("figures"),
        unit=data.get("unit", ""),
        units=data.get("units"),
        tolerance=tolerance,
        credit=data.get("credit"),
        forms=tuple(data.get("form", [])),
        letters=restore_letters(data["letters"]) if "letters" in data else None,
    )
    example = restore_value(data["example"]) if "example" in data else value
    kind = named_kind(data["kind"], style)(style, example, restore_value(data.get("options", [])))
    mistakes = tuple(
        Mistake(index, restore_value(each), (), _credit(data, index))
        for index, each in data.get("mistakes", [])
    )
    conditional = tuple(
        Mistake(index, None, (), _credit(data, index), missing_accept)
        for index in data.get("conditional", [])
    )
    choices = tuple(
        Choice(letter, restore_value(each), (text,), text, right)
        for letter, each, text, right in data.get("choices", [])
    )
    accept = missing_accept if data.get("accept") else None
    carries = tuple(data.get("carries", ()))
    language = Language(data["language"]) if "language" in data else UNSET  # `with_catalogues` adds the rest
    return Key(
        kind, value, accept, mistakes, choices, carries=carries, conditional=conditional, language=language
    )


def _credit(key: dict[str, Json], mistake: int) -> Fraction:
    return Fraction(key.get("credits", {}).get(str(mistake), 0))
