"""Other things that a typed list may mean. If one of them is right, a person decides."""

import re

from quizgen.answers.distractors import leaves
from quizgen.core.values import Value

_LONGEST_RUN = 100  # characters that may be items with nothing between them


def known_words(typed: list[Value], wanted: list[Value]) -> list[Value]:
    """The wanted items that the typed ones name, in the order typed."""
    by_word = {item.lower(): item for item in wanted if isinstance(item, str)}
    words = (word for item in typed if isinstance(item, str) for word in item.lower().split())
    return [by_word[word] for word in words if word in by_word]


def may_be_renamed(typed: list[Value], wanted: list[Value]) -> bool:
    """Whether a ranking has words of its own, as "UV" for "ultraviolet", and the others in their order."""
    is_ranking = len(wanted) > 2 and all(isinstance(each, str) and wanted.count(each) == 1 for each in wanted)
    is_ranking = is_ranking and len({len(str(each)) for each in wanted}) > 1  # codes have no other names
    known = [each for each in typed if each in wanted]
    has_own_word = any(isinstance(each, str) and len(each) > 1 and each not in wanted for each in typed)
    return (
        is_ranking and has_own_word and len(typed) > 1 and known == [each for each in wanted if each in known]
    )


def respellings(text: str, answer: Value) -> list[str]:
    others = [
        re.sub(r"(?<=\d) (?!\d+/)", ", ", text) + ",",  # a mixed number among spaces
        " ".join(text) if text.isalnum() and len(text) < _LONGEST_RUN else text,  # HT for H, T
        text.replace("%", ""),
        text.rpartition(": ")[2],  # after a label that the question does not use
        re.sub(r"\b[A-Z]{2,4}\b", r'"\g<0>"', text),  # OR or TO may be an item, and no word between two
        re.sub(r"-?[>→]|(?<!\d)[-/+&](?!\d)|(?<=\d) -", ",", text),  # A → B, Ann/Cal, 3 -5
    ]
    if re.fullmatch(r"-?\d+\.\d+", text):  # a spreadsheet makes the number 2.1 of the pair 2,10
        others += [text.replace(".", ",") + "0" * zeros for zeros in range(3)]
    if phrases := [leaf for leaf in leaves(answer) if isinstance(leaf, str) and " " in leaf]:
        others.append(re.sub("(?i)" + "|".join(map(re.escape, phrases)), r",\g<0>,", text))
    return [other for other in others if other != text]
