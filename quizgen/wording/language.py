"""The language in use: its fixed wording, its way of writing numbers, and its direction."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, wraps
from gettext import NullTranslations
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from quizgen.wording.customs import Customs, customs_of
from quizgen.wording.po_files import translations_for

_UNTRANSLATED = NullTranslations()


@dataclass(frozen=True)
class Language:
    """`tag` is such as `de` or `fr-CA`, and `catalogue` is the text of the author's own .po file, if any.

    With no tag the wording is English, and Babel is never loaded.
    """

    tag: str = ""
    catalogue: str = field(default="", repr=False)

    def __bool__(self) -> bool:
        return bool(self.tag)

    def __reduce__(self) -> tuple[object, ...]:
        return Language, (self.tag, self.catalogue)

    @property
    def code(self) -> str:
        """The language without its region: `fr` for `fr-CA`."""
        return self.tag.partition("-")[0] or "en"

    @cached_property
    def translations(self) -> NullTranslations:
        return translations_for(self.code, self.catalogue) if self else _UNTRANSLATED

    @cached_property
    def customs(self) -> Customs:
        return customs_of(self.tag) if self else Customs()

    def within(self, outer: "Language") -> "Language":
        """The language of a card in its lesson, or of a lesson in a blueprint.

        One that is not set is the outer one. One that has no catalogue shares that of the same language.
        """
        if not self:
            return outer
        return Language(self.tag, self.catalogue or outer.catalogue) if self.code == outer.code else self

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Within the block, wording and numbers are in this language. One that is not set changes nothing."""
        token = CURRENT.set(self or CURRENT.get())
        try:
            yield
        finally:
            CURRENT.reset(token)


UNSET = Language()
CURRENT: ContextVar[Language] = ContextVar("language", default=UNSET)


class _HasLanguage(Protocol):
    @property
    def language(self) -> Language: ...


Owner = TypeVar("Owner", bound=_HasLanguage)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def in_own_language(
    function: Callable[Concatenate[Owner, Arguments], Result],
) -> Callable[Concatenate[Owner, Arguments], Result]:
    """Makes a function run in the `language` of its first argument, such as a key, a library or an exam."""

    @wraps(function)
    def run(owner: Owner, /, *positional: Arguments.args, **named: Arguments.kwargs) -> Result:
        if not owner.language.tag:
            return function(owner, *positional, **named)
        with owner.language.in_use():
            return function(owner, *positional, **named)

    return run


def customs() -> Customs:
    """How the language in use writes numbers."""
    return CURRENT.get().customs


def formatted(number: str) -> str:
    """A number such as `-$1,200.50` or `54.5%`, as the language in use writes it."""
    language = CURRENT.get()
    return language.customs.formatted(number) if language else number


def shared_by(languages: Iterable[Language]) -> Language:
    """The language of a document: that of all its cards, or none if they differ."""
    first, *others = [*languages] or [UNSET]
    return first if all(each.code == first.code and each for each in others) else UNSET
