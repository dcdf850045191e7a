"""Lists of names in order, which students type with words of their own: `Account B, Account A`."""

import re

from quizgen.answers.echoes import is_harmless
from quizgen.core.values import Value


def without_repeated_noun(text: str, question: str, items: list[Value]) -> str:
    """`Account B, Account A` as `B, A`, if the question has that word."""
    noun = text.partition(" ")[0].lower()
    if noun in _repeated_nouns(text, items) and is_harmless(noun, question):
        return re.sub(rf"(?i)\b{re.escape(noun)} ", "", text)
    return text


def names_among_nouns(typed: list[Value], wanted: list[Value]) -> list[Value] | None:
    """The wanted items in the order typed, if some other word comes with each. Otherwise None."""
    text = " ".join(item for item in typed if isinstance(item, str)).lower()
    by_word = {item.lower(): item for item in wanted if isinstance(item, str)}
    names: list[Value] = [by_word[word] for word in text.split() if word in by_word]
    return names if _repeated_nouns(text, wanted) else None


def _repeated_nouns(text: str, items: list[Value]) -> set[str]:
    """The words that the text has once for each item, and that are in no item."""
    said = re.findall(r"\w{2,}", text.lower())
    own = {word for item in items for word in str(item).lower().split()}
    return {word for word in set(said) - own if said.count(word) == len(items) > 1}


def may_be_renamed(typed: list[Value], wanted: list[Value]) -> bool:
    """Whether a ranking has words of its own, as "UV" for "ultraviolet", and the others in their order."""
    is_ranking = len(wanted) > 2 and all(isinstance(each, str) and wanted.count(each) == 1 for each in wanted)
    is_ranking = is_ranking and len({len(str(each)) for each in wanted}) > 1  # codes have no other names
    known = [each for each in typed if each in wanted]
    has_own_word = any(isinstance(each, str) and len(each) > 1 and each not in wanted for each in typed)
    return (
        is_ranking and has_own_word and len(typed) > 1 and known == [each for each in wanted if each in known]
    )
