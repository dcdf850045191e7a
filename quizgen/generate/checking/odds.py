"""Warnings about what happens too often among the variants that a question serves."""

import ast
import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.key import Key
from quizgen.answers.marks import Choice
from quizgen.core.errors import Fault, QuizgenError, UndefinedError, excerpt
from quizgen.core.limits import Budget
from quizgen.core.values import frozen, is_number, near
from quizgen.generate.checking.keys import as_asked
from quizgen.generate.checking.report import Findings
from quizgen.generate.choices import choices_for
from quizgen.generate.solving import with_answer
from quizgen.generate.variant import Variant
from quizgen.language.scope import Scope
from quizgen.language.syntax import called_name
from quizgen.library.implied import value_of
from quizgen.library.model import MistakeRecipe, Question
from quizgen.library.statements import Statements

HORIZON = 100  # as many variants as a deck holds; far down its sequence, `balance` may have run dry
_FEWEST = 8  # with fewer variants than this, one answer or another is bound to stand out
_SURE = 2.58  # standard errors: a share that is just allowed gives a warning in 1 sample of 200
_EDGE = 0.4  # of the way from guessing to always being right
_MISTAKE_SHARE = 1 / 3  # likewise
_REPEAT_SHARE = 1 / 10
_OPTIONS = 4
_Tell = Callable[[Choice], Fraction | float]


class Served(NamedTuple):
    scope: Scope
    variant: Variant


def least_share(hits: float, total: int) -> float:
    """The lower end of Wilson's score interval, which holds for small samples and extreme shares too."""
    spread = _SURE * math.sqrt(hits * (total - hits) / total + _SURE**2 / 4)
    return (hits + _SURE**2 / 2 - spread) / (total + _SURE**2)


def _beyond_guessing(chance: float) -> float:
    return chance + _EDGE * (1 - chance)


@dataclass(frozen=True)
class Odds:
    """With `is_whole`, `served` is every variant, so its shares are exact and not estimates."""

    question: Question
    served: Sequence[Served]
    is_whole: bool
    findings: Findings

    def check(self, seed: str) -> None:
        self._check_repeats()
        for index, recipe in enumerate(self.question.parts):
            for mistake in recipe.mistakes:
                self._check_mistake(index, mistake)
            if recipe.statements:
                self._check_statements(index, recipe.statements)
                continue
            keys = self._keys(index)
            is_recall = self._is_recall(index)
            if keys[0].is_open or (not is_recall and self._is_lopsided(index)):
                continue
            if keys[0].choices:
                mend = "Make the options alike in form, and let the right one take each place."
                tells = _PLACE_TELLS if is_recall else _TELLS
                self._check_tells(index, [key.choices for key in keys], "Among its options", mend, tells)
            elif not keys[0].kind.fixed_choices(_OPTIONS):
                self._check_distractors(index, seed)

    def _is_over(self, limit: float, hits: float, total: int) -> bool:
        return total > 0 and (hits / total if self.is_whole else least_share(hits, total)) > limit

    def _keys(self, index: int) -> list[Key]:
        return [variant.parts[index].key for _, variant in self.served]

    def _is_recall(self, index: int) -> bool:
        """Whether the part asks one of a few facts, with its options drawn anew each time."""
        parts = [(variant.ask, variant.parts[index]) for _, variant in self.served]
        facts = {(stem, part.ask, part.key.text) for stem, part in parts}
        offers = {tuple(choice.text for choice in part.choices) for _, part in parts}
        return len(facts) < _FEWEST and len(offers) > 1

    def _check_repeats(self) -> None:
        """Variants that differ only in how their options were drawn count as one."""
        pools = _draws_of_options(self.question)
        names = [name for name, draw in self.question.let.values.items() if draw.draws and name not in pools]
        first: dict[object, object] = {}
        repeats = []
        for scope, variant in self.served:
            drawn = frozen([variant.values[name] for name in names])
            if first.setdefault(as_asked(variant), drawn) != drawn:
                repeats.append(scope)
        if self._is_over(_REPEAT_SHARE, len(repeats), len(self.served)):
            cause = f"{len(repeats)} of {len(self.served)} variants have the wording of an earlier one."
            mend = "Use each drawn value in `ask`, or remove the draws that make no difference to it."
            self.findings.warning("same-wording", Fault(cause, mend), repeats[0])

    def _check_mistake(self, index: int, mistake: MistakeRecipe) -> None:
        if not mistake.value:  # a condition is tried only on wrong responses
            return
        keys, at = self._keys(index), self.question.parts[index].mistakes.index(mistake)
        verdicts = [_is_right(mistake, at, each.variant.parts[index].key, each.scope) for each in self.served]
        right = [each.scope for each, verdict in zip(self.served, verdicts, strict=True) if verdict]
        luck, total = _luck(keys), len(verdicts) - verdicts.count(None)
        if self._is_over(luck + _MISTAKE_SHARE * (1 - luck), len(right), total):
            text, place = excerpt(mistake.value.source.text), mistake.value.source.place
            cause = f"The mistake `{text}` gives a right answer in {len(right)} of {total} variants."
            mend = "Draw values that tell the two apart, with `require`, or limit the mistake with `when`."
            self.findings.warning("mistake-is-right", Fault(cause, mend, place), right[0])

    def _is_lopsided(self, index: int) -> bool:
        """Warns if one of a few answers is too common. "Impossible", and one of two words, count as such."""
        keys, place = self._keys(index), self.question.parts[index].place
        counts = Counter(key.text for key in keys)
        text, hits = counts.most_common(1)[0]
        usual = next(key for key in keys if key.text == text)
        is_either_or = usual.value is None or (usual.kind.is_text and len(counts) == 2)
        if len(keys) < _FEWEST or not (is_either_or or usual.choices or usual.kind.fixed_choices(_OPTIONS)):
            return False
        limit = _beyond_guessing(sum(1 / (len(key.choices) or 2) for key in keys) / len(keys))
        if not self._is_over(limit, hits, len(keys)):
            return False
        cause = f'The answer is "{excerpt(text)}" in {hits} of {len(keys)} variants.'
        mend = "Add `balance`: `by` a condition that tells the answers apart, and `over: [true, false]`."
        if self.question.balance:
            mend = "Balance by this answer, and widen the draws so that the other answers last."
        self.findings.warning("lopsided", Fault(cause, mend, place))
        return True

    def _check_statements(self, index: int, statements: Statements) -> None:
        """Warns if a student who has met the question, or who looks only at lengths, need not think."""
        offers = [key.choices for key in self._keys(index)]
        draws = {frozen(list(variant.values.values())) for _, variant in self.served}
        if len(draws) >= _FEWEST:  # fixed statements are there to be remembered
            self._check_same_truths(offers, statements)
        if statements.show or statements.has_one_true:
            mend = "Make the true and the false statements alike in length, and shuffle them with `show`."
            self._check_tells(index, offers, "Among its statements", mend, _TELLS)

    def _check_same_truths(self, offers: list[tuple[Choice, ...]], statements: Statements) -> None:
        answers = (
            sorted(each.slip.index + 1 for each in offer if each.slip and each.right) for offer in offers
        )
        true, hits = Counter(map(tuple, answers)).most_common(1)[0]
        if not self._is_over(
            _beyond_guessing(sum(1 / len(offer) for offer in offers) / len(offers)), hits, len(offers)
        ):
            return
        place, which = (
            statements.source.place,
            f"Just the card's statements {', '.join(map(str, true))} are true",
        )
        if len(true) == 1:
            says = statements.written[true[0] - 1].says.source
            place, which = says.place, f"`{excerpt(says.text, 60)}` is the only true statement"
        cause = f"{which if true else 'No statement is true'} in {hits} of {len(offers)} variants."
        mend = "Make more statements depend on the drawn values, or use `balance` to vary their truth."
        self.findings.warning("lopsided", Fault(cause, mend, place))

    def _check_distractors(self, index: int, seed: str) -> None:
        """The options that `--choices` or a blueprint would give it."""
        recipe, offers = self.question.parts[index], []
        for scope, variant in self.served[:HORIZON]:
            key, number = variant.parts[index].key, variant.number
            try:
                with Budget():
                    scope = with_answer(scope, key.value)
                    offers.append(choices_for(self.question, index, key, scope, _OPTIONS, seed, number))
            except QuizgenError as error:
                # To have no wrong answer to offer is a fault only once someone asks for options.
                if error.faults[0].place != recipe.place:
                    self.findings.raised(error, scope)
        mend = "Widen `range`, add `mistakes`, or draw values whose answers lie further from its ends."
        self._check_tells(index, offers, f"Set with {_OPTIONS} choices", mend, _TELLS)

    def _check_tells(
        self, index: int, offers: list[tuple[Choice, ...]], setting: str, mend: str, tells: dict[str, _Tell]
    ) -> None:
        if len(offers) < _FEWEST:
            return
        chances = (sum(choice.right for choice in choices) / len(choices) for choices in offers)
        limit = _beyond_guessing(sum(chances) / len(offers))
        wins = {name: sum(_win(choices, tell) for choices in offers) for name, tell in tells.items()}
        name, hits = max(wins.items(), key=lambda item: item[1])
        # Distractors are drawn at random, so even with every variant this share is an estimate.
        if least_share(hits, len(offers)) > limit:
            cause = f"{setting}, always picking {name} is right in {hits:.0f} of {len(offers)} variants."
            self.findings.warning("giveaway", Fault(cause, mend, self.question.parts[index].place))


def _draws_of_options(question: Question) -> set[str]:
    """The names that draw options: those that nothing else asks about, and any `sample` or `shuffle`."""
    let, parts = question.let, question.parts
    behind = let.reached(part.options for part in parts if part.options)
    texts = filter(None, (question.ask, *(part.ask for part in parts)))
    asked = let.reached(tag for text in texts for tag in text.expressions)
    return {
        name
        for name, draw in let.values.items()
        if draw in behind
        and (
            draw not in asked
            or any(called_name(each) in ("sample", "shuffle") for each in ast.walk(draw.tree))
        )
    }


def _luck(keys: list[Key]) -> float:
    """Where answers are few, any method is often right: this is how often another variant's answer is."""
    alike = sum(math.comb(count, 2) for count in Counter(key.text for key in keys).values())
    return min(alike / max(math.comb(len(keys), 2), 1), 1 / 2)


def _is_right(mistake: MistakeRecipe, at: int, key: Key, scope: Scope) -> bool | None:
    """Whether the mistake gives a right answer in this variant; None if it cannot be made there."""
    if any(kept.index == at for kept in key.mistakes):
        return False
    scope = with_answer(scope, key.value)
    with suppress(UndefinedError), Budget():
        if mistake.value and (mistake.when is None or mistake.when.holds(scope)):
            return key.would_be_right(value_of(mistake.value, scope))
    return None


def _size(choice: Choice, sign: int) -> Fraction | float:
    return sign * near(choice.value) if is_number(choice.value) else -math.inf


def _zeros_at_end(choice: Choice) -> int:
    digits = "".join(filter(str.isdigit, choice.text))
    return len(digits) - len(digits.rstrip("0"))


# Ways to pick an option without reading the question: each takes the one that scores most.
_PLACE_TELLS: dict[str, _Tell] = {
    "the first": lambda choice: -ord(choice.letter),
    "the last": lambda choice: ord(choice.letter),
}
_TELLS: dict[str, _Tell] = {
    "the smallest": lambda choice: _size(choice, -1),
    "the largest": lambda choice: _size(choice, 1),
    "the longest": lambda choice: len(choice.text),
    "the shortest": lambda choice: -len(choice.text),
    "the roundest": _zeros_at_end,
    **_PLACE_TELLS,
}


def _win(choices: tuple[Choice, ...], tell: _Tell) -> float:
    """The chance of being right by this tell, guessing among those that tie."""
    scores = [tell(choice) for choice in choices]
    best = [choice for choice, score in zip(choices, scores, strict=True) if score == max(scores)]
    return sum(choice.right for choice in best) / len(best)
