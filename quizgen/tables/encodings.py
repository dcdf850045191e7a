"""A table's bytes to text, in Unicode or in an encoding that the user names."""

from pathlib import Path

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.files import decoded, encoding_of


def check_encoding(name: str | None) -> None:
    try:
        "a".encode(name or "utf_8")
    except (LookupError, ValueError):
        cause = f"There is no encoding `{excerpt(name or '', 40)}`."
        raise QuizgenError(cause, "Use a name such as windows-1250, mac-roman or shift-jis.") from None


def table_text(data: bytes, named: str | None, path: Path) -> tuple[str, str]:
    """The text and its encoding. Unicode is read as Unicode whatever is named, as one run reads two files."""
    found = encoding_of(data)
    encodings = [named or found] if found == "cp1252" else [found, named or found]
    for encoding in encodings:
        try:
            return decoded(data, encoding, path).replace("\x00", "").removesuffix("\x1a"), encoding
        except QuizgenError as error:
            place = error.faults[0].place
    cause = f"This is not text in {named or 'a known encoding'}."
    raise QuizgenError(cause, "Save it as UTF-8, or name its encoding with --encoding.", place)
