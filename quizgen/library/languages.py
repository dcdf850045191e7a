"""The keys `language` and `catalogue` of a card, lesson or blueprint."""

from pathlib import Path

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.files import read_text
from quizgen.core.limits import CARD_BYTES
from quizgen.library.schema import Field, Fields, Word
from quizgen.wording.customs import customs_of
from quizgen.wording.language import UNSET, Language

LANGUAGE = Field(
    Word(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4}){0,2}", "a language's code, such as de, fr or es-MX"),
    "Sets the fixed wording, the numbers, and how responses are read: de, fr, es-MX…",
)
CATALOGUE = Field(
    Word(r"[^/\\]+\.po", "the name of a .po file in this folder"),
    "Your own translation of the fixed wording.",
)


def known_tag(text: str) -> str:
    """The tag in its usual spelling: `de-CH` for `DE_ch`. Raises if Babel does not know the language."""
    code, *rest = text.replace("_", "-").split("-")
    tag = "-".join([code.lower(), *(each.title() if len(each) == 4 else each.upper() for each in rest)])
    try:
        customs_of(tag)
    except (ValueError, LookupError):
        mend = "Use its code, perhaps with a region: de, fr, es-MX."
        raise QuizgenError(f"`{excerpt(text)}` is not a known language.", mend) from None
    return tag


def read_language(fields: Fields, folder: Path | None = None) -> Language:
    """The language that these keys set, with the catalogue that they name in `folder`."""
    if "language" not in fields:
        if "catalogue" in fields:
            mend = "Add `language`, such as `language: it`."
            raise QuizgenError("A `catalogue` needs its language.", mend, fields.place_of("catalogue"))
        return UNSET
    try:
        language = Language(known_tag(fields["language"]))
    except QuizgenError as error:
        error.locate(fields.place_of("language"))
        raise
    return (
        _with_catalogue(language, folder / fields["catalogue"], fields)
        if folder and "catalogue" in fields
        else language
    )


def _with_catalogue(language: Language, file: Path, fields: Fields) -> Language:
    from quizgen.wording.catalogue import check_catalogue

    if not file.is_file() or file.is_symlink():
        mend = f"Put it beside this file, or start one with `quizgen new --catalogue {language.code}`."
        raise QuizgenError(f"There is no file {file}.", mend, fields.place_of("catalogue"))
    text = read_text(file, CARD_BYTES)
    check_catalogue(text, language.code, str(file))
    return Language(language.tag, text)
