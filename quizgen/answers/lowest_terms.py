"""A plain number that must be typed as a fraction in lowest terms."""

from contextlib import suppress

from quizgen.answers.algebra.asked_forms import LOWEST_TERMS
from quizgen.answers.algebra.shapes import is_in_lowest_terms
from quizgen.answers.algebra.trees import has_decimals
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.forms import ResponseForm
from quizgen.answers.grammar.exact import written_number
from quizgen.answers.grammar.formulas import parse
from quizgen.answers.grammar.tokens import ENGLISH, EUROPEAN, tokens_of
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Typical
from quizgen.answers.numbers import Exact
from quizgen.core.values import Value
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import algebra as words


class LowestTerms(Exact):
    """`as: fraction` with `form: lowest-terms`. A reading's `written` holds each way it gave the number."""

    allowed_keys = ("form", "credit")
    allowed_forms = (LOWEST_TERMS,)

    def _sentence(self, typical: Typical) -> str:
        return words.NUMBER_IN_LOWEST_TERMS()

    def form(self, answer: Value) -> ResponseForm:
        return self.words_form(self.text(answer))

    def read(self, text: str, answer: Value) -> Reading:
        return super().read(text, answer)._replace(written=list(self._reader(answer).statements(text)))

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        """`4/6 = 2/3` is in form, since one of its pieces is."""
        pieces = reading.written if isinstance(reading.written, list) else []
        faults = [self._fault(piece, reading.value) for piece in pieces]
        return faults[-1] if faults and all(faults) else ""

    def _fault(self, text: str, value: Value) -> str:
        for notation in (ENGLISH, EUROPEAN):
            with suppress(Unclear):
                tree = parse(tokens_of(without_unit(text, self.style.unit), notation), text)
                if has_decimals(tree) or not written_number(tree):
                    return words.NOT_A_FRACTION()
                return "" if is_in_lowest_terms(tree) else words.NOT_LOWEST_TERMS()
        if text.endswith("%"):
            return words.NOT_A_FRACTION()
        if is_integer(value) and len(tokens_of(text)) == 1:  # "three"
            return ""
        raise Unclear(words.IN_FIGURES(text=text))
