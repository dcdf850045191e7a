"""Tick all that apply: the answer is the letters of the true statements."""

from fractions import Fraction
from string import ascii_uppercase
from types import MappingProxyType

from quizgen.answers.distractors import leaves
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.forms import ManyOfForm
from quizgen.answers.grammar.letters import read_letters
from quizgen.answers.grammar.tokens import tokens_of
from quizgen.answers.kind import Earlier, Kind, Typical
from quizgen.core.values import Value
from quizgen.wording import questions
from quizgen.wording import responses as notes


class TickAll(Kind):
    """Its `options` are the statements that are shown, as plain text."""

    name = "tick-all"
    wanted = "the letters of some statements"
    allowed_keys = ("credit",)
    has_pieces = True
    needed_keys = MappingProxyType({"statements": "[{says: …, holds: …}, …]"})
    takes_many = True

    def fits(self, value: Value) -> bool:
        return isinstance(value, list)

    def instruction(self, typical: Typical) -> str:
        return questions.CHOOSE_ALL_FOR_EACH() if self.style.credit == "each" else questions.CHOOSE_ALL()

    def form(self, answer: Value) -> ManyOfForm:
        return ManyOfForm(tuple(sorted(_letters(answer))), credits_each=self.style.credit == "each")

    def read(self, text: str, answer: Value) -> Reading:
        letters = read_letters(text, ascii_uppercase[: len(self.options)])
        # Beside a statement such as "None of these", the word may tick that one.
        word = _first_word(text)
        is_word = not letters or word in notes.words(notes.ALL_OPTIONS_WORDS)
        if is_word and any(_is_about_the_others(self.text(each), word) for each in self.options):
            raise Unclear(notes.GIVE_ITS_LETTER(text=text))
        return Reading(list(letters))

    def part_credit(self, reading: Reading, answer: Value, earlier: Earlier) -> Fraction:
        """The share of the true statements that are ticked, less the share of the false ones."""
        ticked, true = _letters(reading.value), _letters(answer)
        if self.style.credit != "each" or not true:
            return Fraction(0)
        false_count = max(len(self.options) - len(true), 1)
        share = Fraction(len(ticked & true), len(true)) - Fraction(len(ticked - true), false_count)
        return max(share, Fraction(0))

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        ticked, true = _letters(reading.value), _letters(answer)
        slips = ((notes.CHOSEN_BUT_FALSE, ticked - true), (notes.TRUE_BUT_LEFT_OUT, true - ticked))
        return " ".join(note(len(some), letters=", ".join(sorted(some))) for note, some in slips if some)


def _letters(value: Value) -> set[str]:
    return set(map(str, leaves(value)))


def _first_word(text: str) -> str:
    return "".join(token.text for token in tokens_of(text)[:1]).casefold()


def _is_about_the_others(statement: str, word: str) -> bool:
    """Whether the statement is this word, or a phrase such as "none of the above" that begins with it."""
    phrases = (*notes.words(notes.NO_OPTION_WORDS), *notes.words(notes.ALL_OPTIONS_WORDS))
    return _first_word(statement) == word and statement.casefold().removesuffix(".") in phrases
