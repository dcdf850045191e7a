"""A part's exact answer, and the marking of a response against it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain

from quizgen.answers import local_numbers
from quizgen.answers.answer import Answer
from quizgen.answers.distractors import leaves
from quizgen.answers.echoes import without_lead, without_reason
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.forms import EssayForm, ManyOfForm, OneOfForm, ResponseForm
from quizgen.answers.grammar.tokens import ends_in_tick, tidied
from quizgen.answers.kind import Earlier
from quizgen.answers.lettered import option_lettered, with_letter_first
from quizgen.answers.marks import RIGHT, Choice, Mark, Mistake
from quizgen.answers.mistakes import kind_of_mistake, mistaken_answer
from quizgen.answers.number_forms import SCIENTIFIC
from quizgen.answers.spreadsheet import fractions_behind, is_cut_from, is_made_up, number_in, originals
from quizgen.answers.words import folded
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import within_budget
from quizgen.core.nodes import Document, Inlines
from quizgen.core.values import Value, is_number
from quizgen.language.builtins.maths import is_integer
from quizgen.text.templating.direction import in_own_order
from quizgen.text.writers.plain import TYPED
from quizgen.wording import responses as notes
from quizgen.wording.language import CURRENT, Language, in_own_language
from quizgen.wording.units import FEET_OR_MINUTES
from quizgen.wording.values import IMPOSSIBLE


@dataclass(frozen=True)
class Key(Answer):
    """A part's answer, with all that is needed to show it and to mark a response.

    Each of `mistakes` has a value. Each of `conditional` is a mistake that has a condition instead.
    """

    mistakes: tuple[Mistake, ...] = ()
    choices: tuple[Choice, ...] = ()
    question: Document = ()  # the wording, whose nouns a response may repeat
    carries: tuple[str, ...] = ()  # the ids of the earlier parts whose responses may make another value right
    conditional: tuple[Mistake, ...] = ()
    accept_texts: tuple[str, ...] = ()  # the strings that `accept` is written with, such as synonyms
    language: Language = field(default_factory=CURRENT.get)

    @property
    def is_open(self) -> bool:
        return self.kind.is_essay

    @property
    def is_one_of(self) -> bool:
        """Whether a response chooses one of the options."""
        return bool(self.choices) and not self.kind.takes_many

    @property
    @in_own_language
    def form(self) -> ResponseForm:
        if self.is_open:
            return EssayForm()
        if self.is_one_of:
            return OneOfForm(self.letter)
        if self.choices and isinstance(form := self.kind.form(self.value), ManyOfForm):
            return form
        if self.value is None or self.accept or self._also_right or self.carries:
            return self.kind.words_form(self.text, *map(self.text_of, self._also_right))
        return self.kind.form(self.value)

    @property
    def shown(self) -> Inlines:
        return self.show(self.value)

    @cached_property
    def text(self) -> str:
        """The answer as a person would type it."""
        return self.text_of(self.value)

    @property
    def letter(self) -> str:
        """The right option's letter, or all that a response must give where it chooses several."""
        if self.kind.takes_many:
            return self.text
        return next((choice.letter for choice in self.choices if choice.right), "")

    @property
    def all_mistakes(self) -> tuple[Mistake, ...]:
        return self.mistakes + self.conditional

    @property
    def _also_right(self) -> list[Value]:
        """The results of the mistakes that earn full credit."""
        return [mistake.value for mistake in self.mistakes if mistake.credit == 1]

    def with_answer(self, value: Value, accept: Callable[[Value], bool] | None = None) -> "Key":
        """A key for the same part and options, with another answer and no mistakes."""
        return self._with(Answer(self.kind, value, accept))

    def for_mistake(self, mistake: Mistake) -> "Key":
        """The key that shows the mistake's value, and by which a response that makes the mistake is right."""
        return self._with(mistaken_answer(self, mistake))

    def _with(self, answer: Answer) -> "Key":
        key = replace(
            self, kind=answer.kind, value=answer.value, accept=answer.accept, mistakes=(), conditional=()
        )
        choices = tuple(replace(each, right=key._is_right_choice(each)) for each in self.choices)
        return replace(key, choices=choices) if choices else key

    def _is_right_choice(self, choice: Choice) -> bool:
        return (
            self._chooses(self.value, choice) if self.kind.takes_many else self.would_be_right(choice.value)
        )

    def _chooses(self, value: Value, choice: Choice) -> bool:
        return choice.value in leaves(value)

    @in_own_language
    def show(self, value: Value) -> Inlines:
        return (IMPOSSIBLE(),) if value is None else in_own_order(self.kind.show(value))

    @in_own_language
    def text_of(self, value: Value) -> str:
        return IMPOSSIBLE() if value is None else self.kind.text(value)

    @in_own_language
    def show_mistake(self, mistake: Mistake) -> Inlines:
        """The mistake's value, or nothing for one that is a condition."""
        if mistake.condition:
            return ()
        if mistake.value is None:
            return self.show(None)
        return in_own_order(kind_of_mistake(self, mistake.value).show(mistake.value))

    @in_own_language
    def would_be_right(self, value: Value) -> bool:
        """Whether a value is right, exactly or as it would be shown: such a value is no distractor."""
        text = self.text_of(value)
        if text == self.text or self.is_surely_right(Reading(value)):
            return True
        # Rounding may bring a value within the tolerance, or make it one that `accept` takes.
        may_differ = self.kind.style.tolerance or (self.accept and is_number(value)) or self._also_right
        if may_differ and not self._also_right:  # only a mistake with full credit needs the slower `mark`
            with suppress(Unclear, QuizgenError), within_budget():
                return self.is_right(self.read(tidied(text)))
        return bool(may_differ) and replace(self, choices=()).mark(text).verdict == "right"

    @in_own_language
    def mark(self, response: str, earlier: Earlier | None = None) -> Mark:
        """The mark for a typed answer or letter, given the student's responses to earlier parts.

        A response that cannot be read, or has two readings, is unclear. An empty one is wrong.
        """
        try:
            text = tidied(response)
            if not text:
                return Mark("wrong", notes.NO_RESPONSE())
            if self.kind.style.units and ends_in_tick(response):
                raise Unclear(FEET_OR_MINUTES(text=response.strip()))
            with within_budget():
                mark = self._mark_leniently(text, earlier or {})
                if any(key.mark(text).verdict != "wrong" for key in self._worth_more(mark)):
                    raise Unclear(notes.MAY_EARN_CREDIT(text=text))
                return mark
        except (Unclear, QuizgenError) as unclear:
            return Mark("unclear", str(unclear))

    @in_own_language
    def mark_cell(self, response: str, earlier: Earlier | None = None) -> Mark:
        """As `mark`, for a response that has been through a spreadsheet, which may have changed it."""
        mark = self.mark(response, earlier)
        keys = [self, *self._worth_more(mark)] if mark.verdict == "wrong" else []
        if any(key.value is not None and key._may_be_converted(tidied(response)) for key in keys):
            return Mark("unclear", notes.CONVERTED(text=tidied(response)))
        return mark

    @in_own_language
    def value_meant(self, response: str) -> Value:
        """The value that a response gives, for an expression to go on with. Raises Unclear.

        An option's letter gives what the option shows, which may be rounded.
        """
        text = tidied(response)
        for plainer in chain([text], self._plainer(text)):
            with suppress(Unclear):
                chosen = self._chosen(plainer)
                reading = self.read(tidied(chosen.text) if chosen else plainer)
                return None if reading.value is None else self.kind.carried(self.as_values(reading)[-1])
        raise Unclear(notes.WRONG_FORM())

    def _worth_more(self, mark: Mark) -> list["Key"]:
        """A key for each mistake that earns more than the mark. A response may be one of them, miswritten."""
        return [self.for_mistake(each) for each in self.all_mistakes if each.credit > mark.credit]

    def _may_be_converted(self, cell: str) -> bool:
        if self.kind.is_text and is_made_up(cell) and not is_made_up(self.text):
            return True
        if SCIENTIFIC in self.kind.style.forms and number_in(cell) is not None and "e" not in cell.lower():
            return self.has_right_value(self.read(cell))  # 6.1e4 may have become 61000
        exact = number_in(self.text) if self.kind.is_text else self.value
        if is_number(exact) and is_cut_from(cell, exact, self.kind.style.unit):
            return True
        typed = originals(cell, is_list=isinstance(self.value, list) or self.kind.is_text)
        return any(self.mark(original).verdict == "right" for original in typed)

    def _mark_leniently(self, text: str, earlier: Earlier) -> Mark:
        """Marks the text as it stands or, if that is unclear, without the words that add nothing to it."""
        try:
            return self._mark_letter(text, earlier) or self._mark_typed(text, earlier)
        except Unclear as unclear:
            for plainer in dict.fromkeys(self._plainer(text)):
                with suppress(Unclear):
                    if plainer not in ("", text):
                        return self._mark_letter(plainer, earlier) or self._mark_typed(plainer, earlier)
            raise unclear from None

    def _plainer(self, text: str) -> Iterator[str]:
        """The text with more and more of its needless words left out."""
        question = TYPED.document(self.question)
        text = text.removesuffix("!") if text[-2:-1].isalpha() else text  # 5! is a factorial
        yield (text := without_lead(text, question, [self.text_of(each) for each in self.kind.options]))
        yield self.kind.without_echoes(text, question)
        if self.means_impossible(without_reason(text).casefold()):
            yield without_reason(text)
        if self.is_one_of:
            yield with_letter_first(text)

    def _mark_typed(self, text: str, earlier: Earlier) -> Mark:
        if text == tidied(self.text) and not self.is_open:  # whatever else it might mean
            return RIGHT
        reading = self.read(text)
        if self.is_right(reading) or self._is_right_option(reading):
            return RIGHT
        if reading.doubt:
            raise Unclear(reading.doubt)
        self._refuse_two_readings(text, reading)
        if self.is_one_of and self._may_be_stray_letters(reading):
            raise Unclear(notes.NOT_AN_OPTION(text=text))
        mark = self._wrong(reading, earlier)
        if (mark.mistake and not mark.mistake.condition) or self.choices:
            return mark
        is_zero = is_number(self.value) and self.value == 0
        if reading.value is None and is_zero and text.casefold() != IMPOSSIBLE():
            raise Unclear(notes.TWO_READINGS(text=text))  # "none" may be a count
        if reading.value is not None and (doubt := self.kind.doubt(reading, self.value)):
            raise Unclear(doubt)
        if re.search(r"\d[.,]\d", text) and self._accepts_only_exact():
            raise Unclear(notes.MAYBE_ROUNDED(text=text))
        if None not in (reading.value, self.value) and self._is_near_miss(reading):
            raise Unclear(notes.NEAR_MISS(text=text))
        return mark

    def _is_near_miss(self, reading: Reading) -> bool:
        """Whether it is close to the answer, or to another text that `accept` takes."""
        close = (Reading(each) for each in self.accept_texts if self.kind.is_near_miss(reading, each))
        return self.kind.is_near_miss(reading, self.value) or any(map(self.is_surely_right, close))

    def _refuse_two_readings(self, text: str, reading: Reading) -> None:
        others = [] if reading.value is None else local_numbers.other_readings(self.kind, text, self.value)
        if any(other.value != reading.value and self.is_surely_right(other) for other in others):
            raise Unclear(notes.TWO_READINGS(text=text))
        for other in self.kind.readable(fractions_behind(text), self.value):
            if self.matches(other, self.value) and not is_integer(self.value):
                raise Unclear(notes.DAY_NUMBER(text=text))

    def _accepts_only_exact(self) -> bool:
        """Whether `accept` takes the key's own answer, but not once that is rounded as it is shown."""
        return self.accepts(Reading(self.value)) and not self.accepts(self.read(tidied(self.text)))

    def _may_be_stray_letters(self, reading: Reading) -> bool:
        """Whether the response holds words but is no option, as with "A or B"."""
        has_words = any(isinstance(leaf, str) for leaf in leaves(reading.value))
        return has_words and not any(self.matches(reading, choice.value) for choice in self.choices)

    def _mark_letter(self, text: str, earlier: Earlier) -> Mark | None:
        """The mark if the response is an option's letter, or else None."""
        if not (chosen := self._chosen(text)):
            return None
        alike = (mistake.value for mistake in self.mistakes if self.text_of(mistake.value) == chosen.text)
        return RIGHT if chosen.right else self._wrong(Reading(next(alike, chosen.value)), earlier)

    def _chosen(self, text: str) -> Choice | None:
        """The option whose letter the response is, if any."""
        return option_lettered(text, self.choices, self._names) if self.is_one_of else None

    def _names(self, text: str, choice: Choice) -> bool:
        return folded(text) == folded(choice.text) or self.matches(self.read(text), choice.value)

    def _wrong(self, reading: Reading, earlier: Earlier) -> Mark:
        """The mark for a reading that is not the answer. Of the mistakes that it matches, the best counts."""
        known = (each for each in self.mistakes if mistaken_answer(self, each).has_right_value(reading))
        note = self.wrong_form(reading) if self.kind.style.forms and self.has_right_value(reading) else ""
        if note:  # a mistake with the answer's value stands only for its own way of writing that
            known = (mistake for mistake in known if self.kind.is_written_as(reading, mistake.value))
        mistake = max(known, key=lambda each: each.credit, default=None)
        if mistake and mistake.credit == 1:
            fault = "" if note else self.kind.wrong_form(reading, mistake.value)
            return Mark("wrong", fault, mistake) if fault else replace(RIGHT, mistake=mistake)
        earned = mistake.credit if mistake else Fraction(0)
        if not self.is_one_of:  # a wrong option earns nothing for being like the right one
            earned = max(earned, self.kind.part_credit(reading, self.value, earlier))
        if note and self.kind.style.credit == "each":
            earned = max(earned, Fraction(1, 2))
        met = self._condition_met(reading, earned)
        if met and (not mistake or met.credit > mistake.credit):
            # Its reason would not be true of the right value in another form, which must earn no less.
            mistake, earned = mistake if note else met, max(earned, met.credit)
        note = note or self.kind.why_wrong(reading, self.value)
        return Mark("wrong", note, mistake, earned, self._slips(reading.value))

    def _condition_met(self, reading: Reading, earned: Fraction) -> Mistake | None:
        """The best of the conditional mistakes that hold. Raises Unclear if one that earns more may hold."""
        for mistake in sorted(self.conditional, key=lambda each: -each.credit):
            try:
                if mistaken_answer(self, mistake).accepts(reading):
                    return mistake
            except Unclear:
                if mistake.credit > earned:
                    raise Unclear(notes.CANNOT_TEST_FOR_CREDIT()) from None
        return None

    def _slips(self, value: Value) -> tuple[Mistake, ...]:
        """Those of the false statements that it chooses and, in tick-all, of the true ones left out."""
        misjudged = (each for each in self.choices if each.slip and self._chooses(value, each) != each.right)
        return tuple(each.slip for each in misjudged if each.slip and not (each.right and self.is_one_of))

    def _is_right_option(self, reading: Reading) -> bool:
        """Whether it is the value of a right option. A correction to an exam can make several right."""
        right = (choice.value for choice in self.choices if choice.right)
        values = (value for value in right if self.is_one_of and self.matches(reading, value))
        return any(not self.kind.wrong_form(reading, value) for value in values)
