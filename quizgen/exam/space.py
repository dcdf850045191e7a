"""A pick's `space`: a length of paper to work in."""

import re

from quizgen.core.errors import Faults, QuizgenError, excerpt
from quizgen.library.schema import JsonSchema, Shape, scalar_text
from quizgen.library.yaml_tree import Node

_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "line": 8, "lines": 8}
_MOST = 200  # millimetres, which leaves a page room for the question itself
_LENGTH = rf"([0-9]{{1,4}}(?:\.[0-9]{{1,4}})?) ?({'|'.join(_MILLIMETRES)})"  # such as `6.5 cm`


class Space(Shape):
    """A length with its unit, or 0, as whole millimetres."""

    def _read(self, node: Node, key: str, faults: Faults) -> int:
        mend = "Give a length with its unit, such as `6cm`, `45mm`, `2.5in` or `8 lines`, or `0` for none."
        text = scalar_text(node, key, mend)
        if text == "0":
            return 0
        if not (found := re.fullmatch(_LENGTH, text.lower())):
            raise QuizgenError(f"`{key}` cannot be `{excerpt(text)}`.", mend)
        length = round(float(found[1]) * _MILLIMETRES[found[2]])
        if length > _MOST:
            cause = f"`{key}` is {text}, which would not fit on a page with its question."
            raise QuizgenError(cause, f"Give at most {_MOST // 10}cm.")
        return length

    def json_schema(self) -> JsonSchema:
        return {"anyOf": [{"type": "string", "pattern": f"^{_LENGTH}$"}, {"const": 0}]}
