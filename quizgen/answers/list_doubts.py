"""Other things that a typed list may mean. If one of them is right, a person decides."""

import re

from quizgen.answers.distractors import leaves
from quizgen.answers.grammar.number_words import with_compounds_joined
from quizgen.answers.grammar.tokens import tokens_of
from quizgen.core.values import Value
from quizgen.wording import numbers

_LONGEST_RUN = 100  # characters that may be items with nothing between them


def respellings(text: str, answer: Value) -> list[str]:
    others = [
        re.sub(r"(?<=\d) (?!\d+/)", ", ", text) + ",",  # a mixed number among spaces
        " ".join(text) if text.isalnum() and len(text) < _LONGEST_RUN else text,  # HT for H, T
        text.replace("%", ""),
        text.rpartition(": ")[2],  # after a label that the question does not use
        re.sub(r"\b[A-Z]{2,4}\b", r'"\g<0>"', text),  # OR or TO may be an item, and no word between two
        re.sub(r"-?[>→]|(?<!\d)[-/+&](?!\d)|(?<=\d) -", ",", text),  # A → B, Ann/Cal, 3 -5
        _with_compounds_in_digits(text),
    ]
    if re.fullmatch(r"-?\d+\.\d+", text):  # a spreadsheet makes the number 2.1 of the pair 2,10
        others += [text.replace(".", ",") + "0" * zeros for zeros in range(3)]
    if phrases := [leaf for leaf in leaves(answer) if isinstance(leaf, str) and " " in leaf]:
        others.append(re.sub("(?i)" + "|".join(map(re.escape, phrases)), r",\g<0>,", text))
    return [other for other in others if other != text]


def _with_compounds_in_digits(text: str) -> str:
    """`treinta y dos, cinco` as `32, cinco`, where it would else be cut into 30, 2 and 5."""
    known, tokens = numbers.table(numbers.COMPOUND_NUMBERS), with_compounds_joined(tokens_of(text))
    return "".join(" " * each.is_spaced + str(known.get(each.text.lower(), each.text)) for each in tokens)
