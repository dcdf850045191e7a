"""Every message, as a catalogue for a translator, and the check of one that comes back."""

import pkgutil
import re
from collections.abc import Iterator
from gettext import c2py
from importlib import import_module
from io import BytesIO

from quizgen import wording
from quizgen.core.errors import Faults, Place, QuizgenError, excerpt
from quizgen.wording.message import Message, Words
from quizgen.wording.po_files import parsed, shipped_catalogue

_HEADER = """\
# quizgen's fixed wording. Fill in each msgstr; an empty one stays in English.
# Keep every {name}. An entry with the context "typed" lists what students may type, in lower case.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: PLURALS\\n"

"""


def all_messages() -> dict[Message, str]:
    """Each message, with the name that it has in the source."""
    found: dict[Message, str] = {}
    for module in sorted(each.name for each in pkgutil.iter_modules(wording.__path__)):
        for name, value in vars(import_module(f"{wording.__name__}.{module}")).items():
            for message in _messages_in(value) if name.isupper() else ():
                found.setdefault(message, f"{module}.{name}")
    return found


def _messages_in(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _messages_in(item)


def catalogue_for(code: str) -> bytes:
    """A .po file with every message, filled in as far as quizgen has the language."""
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    known, catalogue = parsed(shipped_catalogue(code), code), Catalog(code)
    for message, name in all_messages().items():
        english = (message.english, message.plural) if message.plural else message.english
        entry = known.get(english, message.context or None)
        added = catalogue.add(
            english, entry.string if entry else None, auto_comments=[name], context=message.context or None
        )
        added.flags.clear()
    write_po(file := BytesIO(), catalogue, width=0, omit_header=True)
    return _HEADER.replace("PLURALS", catalogue.plural_forms).encode() + file.getvalue()


def check_catalogue(text: str, code: str, file: str) -> None:
    """Raises with every fault that would break a message when it is used."""
    from babel.messages.pofile import PoFileError

    mend = f"Compare it with the file that `quizgen new --catalogue {code}` writes."
    try:
        catalogue = parsed(text, code)
        plural = c2py(catalogue.plural_expr)
        has_forms = all(0 <= plural(count) < catalogue.num_plurals for count in range(200))
    except PoFileError as error:
        cause = f"This line has no place in a catalogue: `{excerpt(str(error.line))}`."
        raise QuizgenError(cause, mend, Place(file, error.lineno + 1)) from None
    except (ValueError, LookupError, ArithmeticError):
        has_forms = False
    if not has_forms:
        raise QuizgenError("The catalogue's header cannot be used.", mend, Place(file))
    faults = Faults()
    for message in all_messages():
        if entry := catalogue.get(message.english, message.context or None):
            forms = [entry.string] if isinstance(entry.string, str) else entry.string or ()
            for form in filter(None, forms):
                with faults.gather(Place(file, entry.lineno)):
                    check = _check_words if isinstance(message, Words) else _check_names
                    check(message, form)
    faults.raise_any()


def _check_names(message: Message, translation: str) -> None:
    wanted, found = _names_in(message.plural or message.english), _names_in(translation)
    spare = {"count"} if message.plural else set()  # "one point" needs no figure
    if found - spare != wanted - spare:
        names = " and ".join(f"{{{name}}}" for name in sorted(wanted))
        mend = f"It must have {names}, and no other braces." if names else "It must have no braces."
        raise QuizgenError(f"`{excerpt(translation)}` does not fit `{excerpt(message.english)}`.", mend)


def _names_in(pattern: str) -> set[str]:
    """The names in braces. Braces that hold anything more, or do not pair up, count as the name "?"."""
    return {name or "?" for name in re.findall(r"\{(\w+)\}|[{}]", pattern)}


def _check_words(message: Message, translation: str) -> None:
    is_numbered = all(entry[:1].isdigit() for entry in message.english.split(", "))
    shape = r"[1-9][0-9]{0,15} [^{}]+|0 [^{}]+" if is_numbered else r"[^\s{}][^{}]*"
    for entry in re.split("[,;] ", translation):
        if not re.fullmatch(shape, entry):
            each = "a number and then its words" if is_numbered else "a word or phrase"
            cause = f"The list `{excerpt(translation)}` cannot have the entry `{excerpt(entry)}`."
            raise QuizgenError(cause, f"Give {each} for each, with a comma and a space between them.")
