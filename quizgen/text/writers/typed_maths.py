"""Maths as a person would type it. Exams store this as the key of a text answer, so it must not change."""

import re

_HARDER_COMMAND = re.compile(r"\\(?!([dt]?frac|sqrt|text|left|right)\b)[A-Za-z]|\\sqrt\[")
_GROUP = r"\{([^{}]*)\}"  # one with no other inside it
_FRACTION = re.compile(rf"\\[dt]?frac{_GROUP}{_GROUP}")
_NEEDS_NO_BRACKETS = re.compile(r"-?([\d.]+|\\?[A-Za-z]+|sqrt\([^()]*\))")  # 1.5, -x, sqrt(2)
_NEVER_TYPED = re.compile(r"\\text(?=\{) | \\[,;!\ ] | \\(?=[%$\#&_]) | (?<!\\)[{}]", re.VERBOSE)
_MOST_NESTING = 10


def as_typed(latex: str) -> str:
    r"""The formula without its markup: `\frac{a+b}{2}` is `(a+b)/2`.

    Fractions, square roots, scripts and text keep the author's own spacing. A formula with any other
    command is written as the terminal writes it.
    """
    if _HARDER_COMMAND.search(latex):
        from quizgen.text.writers.terminal_maths import lasting_math

        return lasting_math(latex).replace("−", "-").replace("\xa0", " ")
    text = re.sub(r"\\(left|right)(?![a-z])\.?", "", latex)
    text = re.sub(r"(?<=\d)(?=\\[dt]?frac)", " ", text)  # 2 1/2, and never 21/2
    for _ in range(min(text.count("{"), _MOST_NESTING)):  # from the innermost braces out
        text = _FRACTION.sub(lambda found: "/".join(map(_operand, found.groups())), text)
        text = re.sub(rf"\\sqrt{_GROUP}", r"sqrt(\1)", text)
        text = re.sub(rf"([_^]){_GROUP}", lambda found: found[1] + _operand(found[2]), text)
        text = re.sub(rf"(?<![\w^}}\\]){_GROUP}", r"\1", text)  # a group that is no command's argument
    return _NEVER_TYPED.sub("", text).replace("\\{", "{").replace("\\}", "}")


def _operand(text: str) -> str:
    """The text, in brackets where dropping its braces would change the meaning, as in 2^{n+1}."""
    return text if _NEEDS_NO_BRACKETS.fullmatch(text) else f"({text})"
