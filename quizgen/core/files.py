"""Reading text as people save it, and writing files whole or not at all."""

import errno
import math
import os
import re
import secrets
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from quizgen.core.errors import LimitError, Place, QuizgenError

_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WRITE_MENDS: dict[int | None, str] = {
    **dict.fromkeys(
        (errno.ENOSPC, errno.EDQUOT), "Free some space, or name a place on another disk with -o."
    ),
    # Windows says "permission denied" of a file that is open in another program.
    **dict.fromkeys(
        (errno.EACCES, errno.EBUSY, errno.ETXTBSY),
        "Close it if another program has it open, or name a place that you may write to with -o.",
    ),
    **dict.fromkeys(
        (errno.EEXIST, errno.ENOTDIR), "A file stands where a folder is needed. Name another place with -o."
    ),
    errno.ENAMETOOLONG: "Name a shorter path with -o.",
}
_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_LOCK = ".quizgen.lock"
_LOCK_SECONDS = 0.5  # long enough for `review` to save a keystroke
_EARLIER = ".earlier"  # in a draft folder: the files that its own are replacing

FilePath = str | os.PathLike[str]


class FolderBusyError(QuizgenError):
    """Another run holds the folder's lock."""


def shipped(name: str) -> Path:
    """The `cards` or `templates` folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def template_text(name: str) -> str:
    return (shipped("templates") / name).read_text(encoding="utf-8")


def is_reserved(name: str) -> bool:
    """Whether Windows takes a file of this name, such as `con.pdf`, for a device."""
    return _DEVICES.fullmatch(name.partition(".")[0].rstrip()) is not None


def read_bytes(path: Path, most: int) -> bytes:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise QuizgenError(f"Cannot read this file: {_reason(error)}.", "Check the path.", place) from None
    if len(data) > most:
        raise LimitError(f"The file is over the limit of {most // 1000:,} kB.", "Split or shrink it.", place)
    return data


def read_text(path: Path, most: int) -> str:
    """The file's text with `\\n` line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    data = read_bytes(path, most)
    return decoded(data, encoding_of(data), path)


def decoded(data: bytes, encoding: str, path: Path) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        place = Place(str(path), data.count(b"\n", 0, error.start) + 1)
        raise QuizgenError("This is not text in a known encoding.", "Save it as UTF-8.", place) from None
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    """The name of the data's encoding. Damaged data gets one in which it fails to decode."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")) or data.count(0) * 4 > len(data):
        from charset_normalizer import from_bytes

        # It is offered only these: in a short file, it may misread sound UTF-8 or Windows-1252.
        match = from_bytes(data, cp_isolation=_WIDE_ENCODINGS, threshold=math.inf).best()
        return match.encoding if match else "utf_16"
    text = data.decode("utf-8", "ignore")
    # Real UTF-8 beside stray bytes is a damaged file, which Windows-1252 would garble in silence.
    return "cp1252" if text.isascii() and len(text) < len(data) else "utf_8"


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file, or leave all of them as they were."""
    drafts = {path: _hidden_in(path.parent) for path in files}
    try:
        for path, draft in drafts.items():
            with _writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(files[path])
        _move_in(drafts, {path: _hidden_in(path.parent) for path in files})
    finally:
        _remove(drafts.values())


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other runs from writing in the folder during the block. Raises if one is at work there.

    Read the folder inside the block, too. What a killed run left is cleared first. A missing folder is made,
    and is removed again if it stays empty.
    """
    from filelock import FileLock, Timeout

    if folder.is_file():
        raise QuizgenError(
            "This is a file, and an exam needs a folder.", "Name a folder.", Place(str(folder))
        )
    with ExitStack() as stack:
        with _writing(folder):
            missing = [path for path in (folder, *folder.parents) if not path.exists()]
            for path in reversed(missing):
                stack.callback(_remove_if_empty, path)
            folder.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(folder / _LOCK, timeout=_LOCK_SECONDS))
            except Timeout:
                cause = "Another quizgen command is writing in this folder, so this one changed nothing."
                mend = "Run it again when that has ended."
                raise FolderBusyError(cause, mend, Place(str(folder))) from None
            # It goes while it is still held. A run that had just opened it finds it gone, and tries again.
            stack.callback(_remove, [folder / _LOCK])
            for stage in folder.glob(".quizgen-" + "[0-9a-f]" * 12):
                if stage.is_dir() and not stage.is_symlink():
                    _clear(stage)
        yield


@contextmanager
def staged(folder: Path, last: str = "", removed: Collection[Path] = ()) -> Iterator[Path]:
    """A hidden folder for files too large to hold in memory. If the block ends well, all move to `folder`.

    The file named `last` moves after the others. Files that `removed` lists by then go in the same step.
    Use it inside `locked(folder)`.
    """
    stage = _hidden_in(folder)
    try:
        stage.mkdir()
        yield stage
        drafts: dict[Path, Path | None] = dict.fromkeys(removed)
        drafts |= dict(sorted(_moves(stage, folder), key=lambda move: move[0] == folder / last))
        _move_in(drafts, {path: stage / _EARLIER / path.relative_to(folder) for path in drafts})
    except OSError as error:
        named = Path(error.filename or folder)
        raise _write_error(folder if named.is_relative_to(stage) else named, error) from None
    finally:
        _clear(stage)


def _moves(source: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    """Each path in `target` with its draft in `source`. A folder that `target` lacks moves in one step."""
    for draft in sorted(source.iterdir()):
        path = target / draft.name
        if draft.is_dir() and path.exists():
            yield from _moves(draft, path)
        else:
            yield path, draft


def _clear(stage: Path) -> None:
    """Remove a draft folder, after putting back any file that was moved aside and never replaced."""
    for file in list((stage / _EARLIER).rglob("*")):
        path = stage.parent / file.relative_to(stage / _EARLIER)
        if file.is_file() and not path.exists():
            with _writing(path):
                file.replace(path)
    shutil.rmtree(stage, ignore_errors=True)


def _move_in(drafts: Mapping[Path, Path | None], earlier: Mapping[Path, Path]) -> None:
    """Give each path its draft. If one fails, as Windows makes it for an open PDF, all are put back.

    A path with no draft is removed. Meanwhile, the file that was at a path is kept at `earlier[path]`.
    """
    with ExitStack() as undo:
        for path, draft in drafts.items():
            with _writing(path):
                if path.is_dir():
                    raise IsADirectoryError(0, "it is a folder")
                if path.exists():
                    earlier[path].parent.mkdir(parents=True, exist_ok=True)
                    _move(path, earlier[path], undo)
                if draft:
                    _move(draft, path, undo)
        undo.pop_all()
    _remove(earlier.values())


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    # The way back is noted first, since Ctrl-C may come just after the move.
    undo.callback(lambda: None if source.exists() else target.replace(source))
    source.replace(target)


def _remove(files: Iterable[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Report the system's errors in the block as a failure to write this path."""
    try:
        yield
    except OSError as error:
        raise _write_error(path, error) from None


def _write_error(path: Path, error: OSError) -> QuizgenError:
    mend = _WRITE_MENDS.get(error.errno, "Name another place with -o.")
    return QuizgenError(f"Cannot write here: {_reason(error)}.", mend, Place(str(path)))


def _hidden_in(folder: Path) -> Path:
    """A new name for something unfinished."""
    return folder / f".quizgen-{secrets.token_hex(6)}"


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
