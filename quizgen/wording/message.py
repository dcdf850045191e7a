"""Fixed wording, looked up with gettext at the moment it is used."""

from dataclasses import dataclass

from quizgen.wording.language import CURRENT


@dataclass(frozen=True)
class Message:
    """A whole sentence or label in English, with `{names}` for its values. Never join pieces of sentences.

    With a `plural`, the value named `count` chooses between the forms. A `context` tells two messages apart
    that are alike in English only.
    """

    english: str
    plural: str = ""
    context: str = ""

    def __call__(self, count: int = 1, **values: object) -> str:
        """The message in the current language, with its values put in."""
        return self.pattern(count).format(count=count, **values)

    def pattern(self, count: int = 1) -> str:
        """The message in the current language with its `{names}` left in, for a layout to fill."""
        translations = CURRENT.get().translations
        if self.plural:
            return translations.ngettext(self.english, self.plural, count)
        if self.context:
            return translations.pgettext(self.context, self.english)
        return translations.gettext(self.english)


@dataclass(frozen=True)
class Words(Message):
    """What a student may type for one meaning, with commas between the ways. It is never shown."""

    context: str = "typed"
