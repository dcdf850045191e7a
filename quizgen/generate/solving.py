"""A draw's answers, verified, and their keys."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice

from quizgen.answers.key import Key
from quizgen.answers.kinds import kind_for
from quizgen.answers.marks import Mistake
from quizgen.core.errors import QuizgenError, UndefinedError, excerpt, faults_at
from quizgen.core.limits import Budget, within_budget
from quizgen.core.values import Prose, Value, describe, frozen, is_number
from quizgen.generate.draws import Drawer, WorkingOn
from quizgen.language import spelling
from quizgen.language.scope import Scope, answer_name
from quizgen.language.symbolic.surds import written_like
from quizgen.language.syntax import strings_in
from quizgen.library.implied import AnswerRecipe, value_of
from quizgen.library.model import PartRecipe, Question
from quizgen.text.templating.showing import with_files

_TYPICAL = 24


@dataclass(frozen=True)
class Acceptor:
    """A part's `accept`, or the `when` of its `mistake`, with one variant's values.

    Unlike a closure, it can be sent to another process.
    """

    question: Question
    index: int
    values: dict[str, Value]
    mistake: int | None = None

    def __call__(self, response: Value) -> bool:
        part = self.question.parts[self.index]
        condition = part.accept if self.mistake is None else part.mistakes[self.mistake].when
        assert condition
        with within_budget():
            return condition.holds(Scope(self.question.let, values=self.values), {"response": response})


def with_answer(scope: Scope, answer: Value) -> Scope:
    """A scope that knows the value as `answer`."""
    return scope.with_value("answer", answer.words if isinstance(answer, Prose) else answer)


def verified_answer(question: Question, part: PartRecipe, scope: Scope) -> tuple[Value, Scope]:
    """The part's answer, and a scope that knows it as `answer`."""
    answer = value_of(part.answer, scope)
    if part.id:
        scope.values[answer_name(part.id)] = answer
    scope = with_answer(scope, answer)
    with WorkingOn(question, scope):
        for condition in part.verify:
            if not condition.holds(scope):
                cause = f"`verify` failed: `{condition}`{condition.sides(scope)}."
                mend = "The answer and this check disagree. Find which is wrong, and correct it."
                raise QuizgenError(cause, mend, condition.source.place, kind="verify")
    return answer, scope


def key_for(question: Question, index: int, answer: Value, scope: Scope) -> Key:
    part = question.parts[index]
    typical = partial(typical_answers, question, index)
    options = [with_files(option, question.card.read_image) for option in _options(part, scope)]
    with faults_at(part.place):
        kind = kind_for(part.style, _example(question, index, answer), options, typical)
    key = Key(kind, answer, Acceptor(question, index, scope.values) if part.accept else None)
    _check_fits(key, answer, "The answer", part.answer)
    with faults_at(part.place):
        key = key if answer is None else replace(key, value=kind.as_key(answer))
    if part.style.credit and not kind.has_pieces:
        cause = f"`credit: {part.style.credit}` has no meaning for this answer, which is marked as a whole."
        raise QuizgenError(cause, "Remove it. For part marks, give a mistake a `credit`.", part.place)
    for name, given in (("figures", part.style.figures), ("units", part.style.units)):
        if given and name not in kind.allowed_keys:
            cause = f"`{name}` has no meaning for an answer that is {kind.wanted}."
            raise QuizgenError(cause, "Remove it, or ask for one number in each part.", part.place)
    own = scope.values["answer"]
    if part.accept and answer is not None and not part.accept.holds(scope, {"response": own}):
        cause = f"`accept` rejects the answer itself, {excerpt(describe(own))}."
        mend = "Mend `answer` or `accept`: they must agree."
        raise QuizgenError(cause, mend, part.accept.source.place, kind="accept")
    conditional = _conditional_mistakes(question, index, scope)
    for mistake in () if answer in (None, []) else conditional:
        with suppress(UndefinedError):  # any other fault would leave every wrong response unclear
            Acceptor(question, index, scope.values, mistake.index)(own)
    if part.accept and kind.is_text:
        key = replace(key, accept_texts=_accept_texts(question, index))
    return replace(key, mistakes=_mistakes(part, key, scope), conditional=conditional, carries=part.carries)


@lru_cache(maxsize=2048)
def _accept_texts(question: Question, index: int) -> tuple[str, ...]:
    """The strings in the part's `accept`, and in the names and functions that it uses."""
    reached = question.let.reached(filter(None, [question.parts[index].accept]))
    return tuple(sorted({text for each in reached for text in strings_in(each.tree) if text.strip()}))


def reworked_key(question: Question, index: int, key: Key, scope: Scope) -> Key:
    """The part's key, as it was printed but for the answer that these values give. It is not verified."""
    part = question.parts[index]
    answer = value_of(part.answer, scope)
    _check_comparable(key, answer, "The answer", part.answer)
    scope = with_answer(scope, answer)
    with suppress(QuizgenError):  # a student's own values may not allow the form
        answer = key.kind.as_key(answer) if key.kind.fits(answer) else answer
    key = key.with_answer(answer, Acceptor(question, index, scope.values) if part.accept else None)
    with suppress(QuizgenError):  # a wrong method need not cope with a student's numbers
        key = replace(key, conditional=_conditional_mistakes(question, index, scope))
    with suppress(QuizgenError):
        return replace(key, mistakes=_mistakes(part, key, scope))
    return key


def _check_comparable(key: Key, value: Value, noun: str, recipe: AnswerRecipe) -> None:
    """As `_check_fits`, but a student may well reach a fraction where a whole number is asked for."""
    if not (is_number(value) and is_number(key.value if key.value is not None else key.kind.example)):
        _check_fits(key, value, noun, recipe)


def _check_fits(key: Key, value: Value, noun: str, recipe: AnswerRecipe) -> None:
    if value is not None and not key.kind.fits(value):
        shown = "empty" if isinstance(value, Prose) else excerpt(describe(value))
        cause = f"{noun} is {shown}, where {key.kind.wanted} is needed."
        raise QuizgenError(cause, "Change the expression, or `as`.", recipe.source.place)


def _options(part: PartRecipe, scope: Scope) -> list[Value]:
    if part.statements:
        return part.statements.as_words(scope)
    if part.options is None:
        return []
    options = part.options.evaluate(scope)
    if not isinstance(options, list) or not 2 <= len(options) == len(set(map(frozen, options))) <= 26:
        cause = f"`options` is {excerpt(describe(options))}, not a list of 2 to 26 different values."
        raise QuizgenError(cause, "Write it as in `options: [call, fold]`.", part.options.source.place)
    if len(set(map(spelling.plain, options))) < len(options):
        cause = f"Two of the options {excerpt(describe(options))} print alike."
        raise QuizgenError(cause, "Remove one.", part.options.source.place)
    return options


def _example(question: Question, index: int, answer: Value) -> Value:
    """The answer that settles the kind: this one, or another variant's for "impossible" or an empty list."""
    if answer is not None and answer != []:
        return answer
    return next((other for other in typical_answers(question, index) if other not in (None, [])), answer)


def _mistakes(part: PartRecipe, key: Key, scope: Scope) -> tuple[Mistake, ...]:
    """The mistakes that are wrong in this variant.

    Of several that print alike, the first with the most credit stands for all.
    """
    mistakes: dict[str, Mistake] = {}
    for index, recipe in enumerate(part.mistakes):
        if not recipe.value or (recipe.when and not recipe.when.holds(scope)):
            continue
        try:
            value = written_like(key.value, value_of(recipe.value, scope))
        except UndefinedError:  # a wrong method may well divide by zero; nobody would give that answer
            continue
        _check_comparable(key, value, "The mistake's value", recipe.value)
        alike = mistakes.get(text := key.text_of(value))
        if (not alike or recipe.credit > alike.credit) and not key.would_be_right(value):
            mistakes[text] = Mistake(index, value, recipe.why.render(scope), recipe.credit)
    return tuple(mistakes.values())


def _conditional_mistakes(question: Question, index: int, scope: Scope) -> tuple[Mistake, ...]:
    return tuple(
        Mistake(at, None, each.why.render(scope), each.credit, Acceptor(question, index, scope.values, at))
        for at, each in enumerate(question.parts[index].mistakes)
        if not each.value
    )


@lru_cache(maxsize=2048)
def typical_answers(question: Question, index: int) -> tuple[Value, ...]:
    """A part's answers in some variants, the same whatever the seed."""
    answers = []
    with suppress(QuizgenError):  # a fault belongs to the variant that has it, and is reported there
        for scope in islice(Drawer(question).sequence(""), _TYPICAL):
            with WorkingOn(question, scope), Budget():
                answers.append(value_of(question.parts[index].answer, scope))
    return tuple(answers)
