"""Values and keys as JSON data that gives them back exactly. Every later release must read these forms."""

from fractions import Fraction
from typing import Any

from quizgen.answers.form import Style, Tolerance
from quizgen.answers.key import Choice, Key, Mistake
from quizgen.answers.kinds import BY_NAME
from quizgen.core.nodes import Figure, Paragraph
from quizgen.core.values import DecimalFraction, Formatted, Irrational, Latex, Phrase, Prose, Tabulated, Value
from quizgen.language.evaluate import value_of_text

Json = Any

# What a draw such as `one_of([piles(…), …])` may hold, with the fields that make it again.
_SHOWN: dict[str, tuple[Any, tuple[str, ...]]] = {
    "formatted": (Formatted, ("text", "exact")),
    "latex": (Latex, ("latex", "display")),
    "phrase": (Phrase, ("pieces", "bold")),
    "table": (Tabulated, ("rows", "header")),
    "figure": (Figure, ("svg", "alt", "width", "height")),
}
_KIND_NAMES = {kind: name for name, kind in BY_NAME.items()}


def store_value(value: Value) -> Json:
    """What JSON has no form for becomes an object with one key, which names its type."""
    match value:
        case Fraction():
            return {"decimal" if isinstance(value, DecimalFraction) else "fraction": str(Fraction(value))}
        case Irrational():
            return {"irrational": value.source}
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


def restore_value(data: Json) -> Value:
    if isinstance(data, list):
        return list(map(restore_value, data))
    if not isinstance(data, dict):
        return data
    ((name, content),) = data.items()
    match name:
        case "fraction" | "decimal":
            return (Fraction if name == "fraction" else DecimalFraction)(content)
        case "irrational":
            return value_of_text(content)
        case "words":
            return Prose(content, (Paragraph((content,)),))
        case "tuple":
            return tuple(restore_value(content))
        case "pairs":
            return dict(restore_value(content))
    return _SHOWN[name][0](*restore_value(content))


def store_key(key: Key) -> dict[str, Json]:
    """All that marking needs, except the card's `accept`. Entries that would be empty are left out."""
    kind, style = key.kind, key.kind.style
    extras = {
        "places": style.places,
        "unit": style.unit or None,
        "tolerance": style.tolerance and [str(Fraction(style.tolerance.amount)), style.tolerance.relative],
        "example": store_value(kind.example) if kind.example is not key.value else None,
        "options": store_value(list(kind.options)) or None,
        "accept": bool(key.accept) or None,
        "mistakes": [[mistake.index, store_value(mistake.value)] for mistake in key.mistakes] or None,
        "choices": [[c.letter, store_value(c.value), c.text, c.right] for c in key.choices] or None,
    }
    return {"kind": _KIND_NAMES[type(kind)], "value": store_value(key.value)} | {
        name: entry for name, entry in extras.items() if entry is not None
    }


def restore_key(data: dict[str, Json]) -> Key:
    """The key with no `accept`, and with mistakes that have no `why`: those two need the card."""
    value = restore_value(data["value"])
    tolerance = (
        Tolerance(Fraction(data["tolerance"][0]), data["tolerance"][1]) if "tolerance" in data else None
    )
    kind = BY_NAME[data["kind"]](
        Style(data["kind"], data.get("places"), data.get("unit", ""), tolerance),
        restore_value(data["example"]) if "example" in data else value,
        restore_value(data.get("options", [])),
    )
    return Key(
        kind,
        value,
        mistakes=tuple(Mistake(index, restore_value(each), ()) for index, each in data.get("mistakes", [])),
        choices=tuple(
            Choice(letter, restore_value(each), (text,), text, right)
            for letter, each, text, right in data.get("choices", [])
        ),
    )
