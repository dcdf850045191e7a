"""Catalogues in gettext's .po form, as translations to look messages up in."""

from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO, StringIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

SHIPPED = Path(__file__).with_name("catalogues")


def shipped_catalogue(code: str) -> str:
    """The text of quizgen's own catalogue for a language, or nothing."""
    file = SHIPPED / f"{code}.po"
    return file.read_text("utf-8") if file.is_file() else ""


def parsed(text: str, code: str) -> "Catalog":
    """Raises Babel's PoFileError. Without a header, the plural forms are those of the language."""
    from babel.messages.pofile import read_po

    return read_po(StringIO(text), locale=code, abort_invalid=True)


@lru_cache(maxsize=16)
def translations_for(code: str, own_catalogue: str) -> NullTranslations:
    """The author's messages, then the shipped ones. What neither has stays in English."""
    translations = NullTranslations()
    for text in filter(None, [own_catalogue, shipped_catalogue(code)]):
        translations.add_fallback(_compiled(text, code))
    return translations


def _compiled(text: str, code: str) -> GNUTranslations:
    from babel.messages.mofile import write_mo

    catalogue, file = parsed(text, code), BytesIO()
    catalogue.charset, catalogue.fuzzy = "utf-8", False
    write_mo(file, catalogue)
    return GNUTranslations(BytesIO(file.getvalue()))
