"""Solved variants as the fields, instructions and feedback that a course system shows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from quizgen.answers.marks import Mistake
from quizgen.core.nodes import Document, Inlines, ItemList, Paragraph, Strong
from quizgen.generate.statements import run_on
from quizgen.generate.variant import Part, Variant, with_aside
from quizgen.language.parts import blank
from quizgen.online import options
from quizgen.online.deciding import Decided
from quizgen.online.posed import EssayBox, Field, Options, Posed, PosedPart
from quizgen.online.systems import System
from quizgen.online.typed import Typed
from quizgen.text.templating.markdown import merged
from quizgen.wording import online as words
from quizgen.wording import screen
from quizgen.wording.questions import CHOOSE_ONE


def pose(decided: Decided, system: System) -> Iterator[Posed]:
    for at, variant in enumerate(decided.variants):
        typed = {index: boxes[at] for index, boxes in decided.typed.items()}
        posed = _Poser(variant, typed, decided.offers_none, system, len(variant.parts) > 1).posed()
        credits = {each.credit for part in posed.parts for each in part.field.responses}
        if not posed.is_embedded and not credits <= (system.plain_credits or credits):
            posed = _Poser(variant, typed, decided.offers_none, system, is_embedded=True).posed()
        yield posed


@dataclass(frozen=True)
class _Poser:
    variant: Variant
    typed: dict[int, Typed]
    offers_none: set[int]
    system: System
    is_embedded: bool

    def posed(self) -> Posed:
        variant, ask = self.variant, self.variant.ask
        for shared in variant.shared if self.is_embedded else ():
            if not options.fit_a_menu(shared.choices) and not any(each.slip for each in shared.choices):
                ask += (Paragraph(shared.instruction), *options.listed(shared.choices))
        weights = _whole([Fraction(part.weight) for part in variant.parts])
        parts = (self._part(index, part, weights[index]) for index, part in enumerate(variant.parts))
        return Posed(variant.question, variant.number, ask, tuple(parts), self.is_embedded)

    def _part(self, index: int, part: Part, weight: int) -> PosedPart:
        is_gap = self.is_embedded and bool(part.label) and (not part.ask or part.shares_choices)
        is_menu = self.is_embedded and (self.system.has_only_menus or (is_gap and part.key.is_one_of))
        fit = options.fit_a_menu if is_menu else options.fit_a_line
        only_letters = self.is_embedded and not fit(part.choices)
        has_statements = any(choice.slip for choice in part.choices)
        is_listed_above = part.shares_choices and not has_statements
        field = self._field(index, part, is_menu, only_letters)
        fits_a_blank = self.is_embedded and (is_menu or not part.choices)
        return PosedPart(
            label=part.label,
            weight=weight,
            ask=part.ask,
            instruction=self._instruction(index, part, field),
            listed=options.listed(part.choices) if only_letters and not is_listed_above else (),
            field=field,
            blank=blank(part.label) if part.label and fits_a_blank else "",
            hint=part.hint,
            solution=(
                *self._answer(index, part, shows_letter=only_letters or has_statements),
                *part.solution,
                *self._mistakes(part, field),
            ),
        )

    def _field(self, index: int, part: Part, is_menu: bool, only_letters: bool) -> Field:
        if index in self.typed:
            return self.typed[index].box
        if part.key.is_open:
            return EssayBox(part.answer)
        if part.key.is_one_of:
            return options.one_of(part.key, is_menu=is_menu, only_letters=only_letters)
        if is_menu:
            return options.letter_menu(part.key)
        return options.tick_boxes(part.key, offers_none=index in self.offers_none, only_letters=only_letters)

    def _instruction(self, index: int, part: Part, field: Field) -> Inlines:
        """The author's own stands first, and ours adds only what this system needs."""
        own = part.instruction_shown if self.variant.question.parts[index].instruction else ()
        if typed := self.typed.get(index):
            sentences = [own or (typed.asks_for,), (typed.leaves_out,)]
        elif isinstance(field, Options) and part.key.kind.takes_many:
            sentences = [own, (words.CHOOSE_ALL_LETTERS() if field.is_menu else words.CHOOSE_ALL(),)]
        elif isinstance(field, Options) and field.is_menu and part.instruction == CHOOSE_ONE():
            sentences = []  # a menu says as much
        else:
            sentences = [part.instruction_shown]
        return merged([each for sentence in sentences if any(sentence) for each in (" ", *sentence)][1:])

    def _answer(self, index: int, part: Part, *, shows_letter: bool) -> Document:
        answer = part.answer
        if part.key.is_one_of and not shows_letter:
            answer = with_aside((Paragraph(part.key.shown),), part.aside)
        typed = self.typed.get(index)
        if typed and typed.decimal:
            answer = with_aside(answer, (words.TYPED_AS(number=typed.decimal),))
        label = f"({part.label}) {screen.ANSWER_LABEL()}" if part.label else screen.ANSWER_LABEL()
        return run_on((Paragraph((Strong((label,)), " ")),), answer)

    def _mistakes(self, part: Part, field: Field) -> Document:
        """A list of the named mistakes, where the system cannot answer each with its own reason."""
        if self.system.weighs_responses or (isinstance(field, Options) and not field.is_menu):
            return ()
        offered = {choice.text for choice in part.choices}
        mistakes = (each for each in part.key.mistakes if each.why and each.credit < 1)
        items = tuple(
            _explained(part, each)
            for each in mistakes
            if not offered or part.key.text_of(each.value) in offered
        )
        return (Paragraph((Strong((screen.COMMON_MISTAKES(),)),)), ItemList(items)) if items else ()


def _explained(part: Part, mistake: Mistake) -> Document:
    before, _, after = screen.MISTAKE_LABEL.pattern().partition("{answer}")
    return run_on((Paragraph(merged([before, *part.key.show_mistake(mistake), after, " "])),), mistake.why)


def _whole(weights: list[Fraction]) -> list[int]:
    """The smallest whole numbers in the same ratio."""
    scale = math.lcm(*(weight.denominator for weight in weights))
    scaled = [int(weight * scale) for weight in weights]
    return [each // math.gcd(*scaled) for each in scaled]
