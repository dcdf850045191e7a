"""Text to a syntax tree that holds only the card language's subset of Python."""

import ast
import keyword
import re
import unicodedata
import warnings
from collections.abc import Iterator

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.limits import EXPRESSION_DEPTH, NUMBER_DIGITS, spend
from quizgen.core.values import DecimalFraction, Value
from quizgen.language.sizes import too_large

_ALLOWED = (
    *(ast.Constant, ast.Name, ast.List, ast.Tuple, ast.Dict, ast.Subscript, ast.Slice, ast.IfExp),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.MatMult),
    *(ast.UnaryOp, ast.UAdd, ast.USub, ast.Not, ast.BoolOp, ast.And, ast.Or),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
    *(ast.Call, ast.keyword, ast.ListComp, ast.GeneratorExp, ast.DictComp, ast.comprehension),
    *(ast.Load, ast.Store),
)
_ALWAYS_ALLOWED = {ast.Name, ast.Load, ast.Constant, ast.BinOp, ast.List}  # four nodes in five
_REFUSED: dict[type, tuple[str, str]] = {
    ast.BitXor: ("`^` could be a power or an exclusive or", "Write `a ** b` or `xor(a, b)`."),
    ast.BitAnd: ("`&` is not in the language", "Write `and`."),
    ast.BitOr: ("`|` is not in the language", "Write `or`, or `abs(x)` for a size."),
    ast.Is: ("`is` is not in the language", "Write `==`."),
    ast.IsNot: ("`is not` is not in the language", "Write `!=`."),
    ast.Attribute: ("A dot after a value is not in the language", "Call a function, or index with [ ]."),
    ast.Set: ("Braces make only dicts", "Write a list, `[1, 2]`."),
    ast.SetComp: ("Braces make only dicts", "Write `set([… for …])`."),
    ast.Lambda: ("`lambda` is not in the language", "Define a function under `let`, as `f(x): …`."),
    ast.JoinedStr: ("An f-string is not in the language", 'Write `text("pile ", n)`.'),
    ast.Starred: ("`*` before a list is not in the language", "Join lists with `+`."),
}
_PASTED = {
    **{"×": "*", "·": "*", "⋅": "*", "÷": "/", "−": "-", "–": "-", "—": "-", "≤": "<=", "≥": ">=", "≠": "!="},
    **{"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "²": "**2", "³": "**3", "√": "sqrt(…)"},
    **{"⊕": "xor(a, b)", "½": "1/2", "¼": "1/4", "¾": "3/4", "⁄": "/", "∗": "*", "‑": "-", "′": "'"},
    **{"\u00a0": " ", "\u202f": " ", "\u2009": " "},
}
# A quote after a letter is an apostrophe, unless the letter is the r of a raw string.
STRING = r"""(?:(?<!\w)r?)(?:"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+')"""
# Python reads these, but not as a person means them.
_TRAPS = (
    (r"(?<=\d,)00+(?![\w.])", "has a comma inside a number", "Write numbers with no commas, as 1000."),
    (
        r"\d%(?: +[-+]|[-+] )",
        "has a `%` that could be a percentage or a remainder",
        "Write a percentage as a number, 0.25 for 25%, or put a space on each side of `%`.",
    ),
)
_HINTS = (
    (r"(?<![\w.])0\d", 'Drop the leading zero, or make it a string such as "011".'),
    (r"\d\s*%\s*($|[)\],])", "Write a percentage as a number: 0.25 for 25%."),
    (r"^\d+:\d+$", "Write a ratio as a fraction, or use `as: text`."),
    (r"(?<![\w.])\d+ ?[A-Za-z(](?<![eE])\w?\b", "Write every product with `*`, as in `2*x`."),
    (r"<<", "`<<…>>` belongs in text. Here, write the expression alone, or use `as: text`."),
    (r"^[^(]*[^=!<>]=[^=]", "Compare with `==`."),
    (r"[$\\]", "An expression holds no LaTeX or currency signs. For an answer in words, use `as: text`."),
)


def parse(text: str, *, loop: bool = False, depth: int = EXPRESSION_DEPTH) -> ast.expr:
    """The checked tree. Numbers with a point are exact. With `loop`, `loop.index` and the like are names."""
    if not text.strip():
        raise QuizgenError("The expression is empty.", "Write one, or remove the key.")
    _check_typing(text)
    # Brackets let an expression run over several lines, and show up a stray comma.
    wrapped = f"[{text}\n]"
    outer = _python_tree(wrapped, text)
    if not isinstance(outer, ast.List) or len(outer.elts) != 1:
        mend = "Put a list in [ ], and write numbers with a point and no commas, as 1000.5."
        raise QuizgenError(f"`{excerpt(text)}` is not one expression.", mend)
    nodes = _nodes_within(outer, depth)
    if loop and any(isinstance(node, ast.Attribute) for node in nodes):
        nodes = _nodes_within(_LoopNames().visit(outer), depth)
    lines = wrapped.encode().splitlines()
    for node in nodes:
        if problem := _problem(node):
            cause, mend = problem
            raise QuizgenError(f"{cause}: `{excerpt(text)}`.", mend)
        if isinstance(node, ast.Constant):
            node.value = _constant(node, lines)  # type: ignore[assignment]
    return outer.elts[0]


def checked_name(text: str) -> str:
    name = unicodedata.normalize("NFKC", text.strip())  # as Python's parser does
    if keyword.iskeyword(name):
        raise QuizgenError(f"`{name}` is a keyword, so it cannot be a name.", f"Call it `{name}_` instead.")
    if not name.isidentifier():
        mend = "Use letters, digits and underscores, beginning with a letter."
        raise QuizgenError(f"`{excerpt(text)}` is not a name.", mend)
    return name


def free_names(node: ast.AST, bound: frozenset[str] = frozenset()) -> Iterator[str]:
    """The names of values that the tree takes from outside, in reading order."""
    if isinstance(node, ast.Name):
        if node.id not in bound:
            yield node.id
    elif isinstance(node, ast.ListComp | ast.GeneratorExp | ast.DictComp):
        for clause in node.generators:
            yield from free_names(clause.iter, bound)
            bound |= frozenset(free_names(clause.target))
            for condition in clause.ifs:
                yield from free_names(condition, bound)
        for result in (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,):
            yield from free_names(result, bound)
    else:
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.Call) and child is node.func):
                yield from free_names(child, bound)


def constant_value(node: ast.Constant) -> Value:
    """The value of a constant in a tree from `parse`, which puts exact decimals where Python has floats."""
    value: object = node.value
    assert value is None or isinstance(value, int | str | DecimalFraction)
    return value


def tree_size(tree: ast.AST) -> int:
    """The number of expressions in the tree, itself included."""
    return sum(isinstance(node, ast.expr) for node in ast.walk(tree))


def called_name(node: ast.AST) -> str | None:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else None


def first_string(call: ast.Call) -> str | None:
    """The call's first argument, if that is written as a string."""
    first = call.args[0] if call.args else None
    return first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else None


def strings_in(tree: ast.AST) -> set[str]:
    """The strings that are written out in the tree."""
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {each for each in constants if isinstance(each, str)}


def strings_given_to(function: str, tree: ast.AST) -> set[str | None]:
    """The `first_string` of each call to the function in the tree."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {first_string(call) for call in calls if called_name(call) == function}


def outside_brackets(text: str, pattern: str) -> Iterator[re.Match[str]]:
    """The matches of a pattern that stand in no bracket and no string."""
    depth = 0
    for found in re.finditer(rf"(?P<sought>{pattern})|{STRING}|[][(){{}}]|['\"]", text):
        spend(2 + (len(text) // 8 if found[0] in "'\"" else 0))  # a lone quote was a search in vain
        if found["sought"] is not None:
            if depth <= 0:
                yield found
        elif found[0] in "([{":
            depth += 1
        elif found[0] in ")]}":
            depth -= 1


def _check_typing(text: str) -> None:
    if text.isascii() and "%" not in text and ",00" not in text:
        return
    code = re.sub(rf"{STRING}|#.*|['\"].*", "", text)
    if pasted := next((character for character in code if character in _PASTED), None):
        raise _foreign(pasted, text)
    for pattern, trap, mend in _TRAPS:
        if re.search(pattern, code):
            raise QuizgenError(f"`{excerpt(text)}` {trap}.", mend)


def _foreign(character: str, text: str) -> QuizgenError:
    name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
    mend = f"Type `{_PASTED[character]}` in its place." if character in _PASTED else "Remove it."
    cause = f"`{excerpt(text)}` holds `{character}` ({name}), which is not in the language."
    return QuizgenError(cause, mend)


def _python_tree(wrapped: str, text: str) -> ast.expr:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python frowns on "\sqrt" in a string, but keeps it whole
            return ast.parse(wrapped, mode="eval").body
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    except (SyntaxError, ValueError) as error:
        raise _explained(str(getattr(error, "msg", error)), text) from None


def _explained(problem: str, text: str) -> QuizgenError:
    if "too many nested" in problem:
        return _too_deep()
    if "Exceeds the limit" in problem:
        return too_large()
    quoted = f"`{excerpt(text)}`"
    if code := re.search(r"U\+([0-9A-F]{4,6})", problem):
        return _foreign(chr(int(code[1], 16)), text)
    if "unterminated" in problem:
        return QuizgenError(f"A string in {quoted} is not closed.", "Close it. If it holds ` #`, use `>-`.")
    if any(word in problem for word in ("parenthesis", "unmatched", "never closed")):
        return QuizgenError(f"The brackets in {quoted} do not pair up.", "Close each bracket once.")
    otherwise = "Check its operators and commas. Words need quotes of their own, as in '\"two words\"'."
    mend = next((mend for pattern, mend in _HINTS if re.search(pattern, text[:2000].strip())), otherwise)
    return QuizgenError(f"{quoted} is not an expression.", mend)


def _too_deep() -> LimitError:
    cause = f"The expression passes the limit of {EXPRESSION_DEPTH} levels of depth."
    return LimitError(cause, "Name parts of it under `let`.")


def _nodes_within(tree: ast.AST, depth: int) -> list[ast.AST]:
    """All the tree's nodes, level by level. A tree that is deeper than `depth` is refused."""
    nodes, level = [tree], [tree]
    for _ in range(depth + 2):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return nodes
        nodes += level
    raise _too_deep()


def _problem(node: ast.AST) -> tuple[str, str] | None:
    """The cause and the mend, if the node is not in the card language."""
    if type(node) in _ALWAYS_ALLOWED:
        return None
    general = ("This is Python, but not in the card language", "Use arithmetic, lists and functions.")
    match node:
        case ast.Call(func=ast.Attribute()):
            return _REFUSED[ast.Attribute]
        case ast.Call() if called_name(node) is None:
            return "Only a function's name can be called", "Write every product with `*`, as in `2*(a + b)`."
        case ast.keyword(arg=None) | ast.comprehension(is_async=1) | ast.Subscript(ctx=ast.Store()):
            return general
        case ast.Dict() if None in node.keys:
            return general
        case ast.ListComp() | ast.GeneratorExp() | ast.DictComp() if len(node.generators) > EXPRESSION_DEPTH:
            raise _too_deep()
    return None if isinstance(node, _ALLOWED) else _REFUSED.get(type(node), general)


def _constant(node: ast.Constant, lines: list[bytes]) -> object:
    value = node.value
    if isinstance(value, float):
        return _exact_decimal(lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode())
    if isinstance(value, int) and value.bit_length() > NUMBER_DIGITS * 10 // 3:
        raise too_large()
    if isinstance(value, str) and re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", value):
        cause = "A backslash in a string made a control character, as `\\f` does in `\\frac`."
        raise QuizgenError(cause, 'Put r before the string, as in r"\\frac".')
    if value is not None and not isinstance(value, int | str):
        raise QuizgenError(f"`{ast.unparse(node)}` is not a value here.", "Use a real number or a string.")
    return value


def _exact_decimal(digits: str) -> DecimalFraction:
    mantissa, _, exponent = digits.replace("_", "").lower().partition("e")
    if len(exponent) > 6 or len(mantissa) + abs(int(exponent or 0)) > NUMBER_DIGITS:
        raise too_large()
    return DecimalFraction(digits.replace("_", ""))


class _LoopNames(ast.NodeTransformer):
    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id == "loop":
            return ast.Name(f"loop.{node.attr}", ast.Load())
        return node
