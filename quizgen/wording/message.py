"""Fixed wording, looked up with gettext at the moment it is used."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_catalogue: ContextVar[NullTranslations] = ContextVar("catalogue", default=_ENGLISH)


@dataclass(frozen=True)
class Message:
    """A whole sentence or label in English, with `{names}` for its values. Never join pieces of sentences.

    With a `plural`, the value named `count` chooses between the forms.
    """

    english: str
    plural: str = ""

    def __call__(self, count: int = 1, **values: object) -> str:
        """The message in the current language, with its values put in."""
        return self.pattern(count).format(count=count, **values)

    def pattern(self, count: int = 1) -> str:
        """The message in the current language with its `{names}` left in, for a layout to fill."""
        catalogue = _catalogue.get()
        if self.plural:
            return catalogue.ngettext(self.english, self.plural, count)
        return catalogue.gettext(self.english)


@contextmanager
def translated(catalogue: NullTranslations) -> Iterator[None]:
    """Within the block, messages come from this catalogue. One that it lacks stays in English."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)
