"""The marking page's files, and the requests that its script makes."""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, request, send_file, send_from_directory
from flask.typing import ResponseReturnValue

from quizgen.core.errors import QuizgenError
from quizgen.core.files import FolderBusyError, shipped, template_text
from quizgen.exam.marking.responses_file import ChangedMeanwhileError
from quizgen.exam.reviewing.desk import ConflictError, Desk
from quizgen.exam.reviewing.history import Who
from quizgen.exam.reviewing.sittings import Cells
from quizgen.exam.scanning.store import SCANS
from quizgen.export.web.review_data import Data, class_data, detail_data, student_data

Field = TypeVar("Field")

_STYLES = ("anki/card.css", "preview/maths.css", "review/page.css")
_PICTURES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


def routes(desk: Desk) -> Blueprint:
    page, turn = Blueprint("review", __name__), Lock()

    def in_turn(view: Callable[[Desk], Data]) -> Callable[[], Data]:
        """The view, given the desk while no other request has it."""

        @wraps(view)
        def run() -> Data:
            with turn:
                desk.refresh()
                return view(desk)

        return run

    page.get("/")(_index)
    page.get("/page.css")(_style)
    page.get("/<name>.js")(_script)
    page.get(f"/{SCANS}/<path:name>", endpoint="picture")(lambda name: _picture(desk, name))
    for view in (_class, _detail):
        page.get(view.__name__.replace("_", "/"))(in_turn(view))
    for view in (_mark, _add, _settle, _undo):
        page.post(view.__name__.replace("_", "/"))(in_turn(view))
    page.register_error_handler(QuizgenError, _refusal)
    page.register_error_handler(OSError, lambda error: _refusal(QuizgenError(f"{error}.")))
    return page


def _index() -> Response:
    return Response(template_text("review/page.html"))


def _style() -> Response:
    return Response("".join(map(template_text, _STYLES)), mimetype="text/css")


def _script(name: str) -> Response:
    return send_from_directory(shipped("templates") / "review", f"{name}.js", mimetype="text/javascript")


def _picture(desk: Desk, name: str) -> Response:
    """A crop or a page from this exam's scans, and no other file, even through a link."""
    scans = desk.folder.resolve() / SCANS
    path = (scans / name.replace("\0", "")).resolve()
    if not (path.is_relative_to(scans) and path.suffix in _PICTURES and path.is_file()):
        abort(404)
    return send_file(path, _PICTURES[path.suffix])


def _class(desk: Desk) -> Data:
    return {} if request.args.get("stamp") == desk.stamp else class_data(desk)


def _detail(desk: Desk) -> Data:
    return detail_data(desk, desk.sitting(request.args["student"]), request.args["label"])


def _mark(desk: Desk) -> Data:
    previous = desk.stamp
    step = desk.mark(_field("student", str), _field("label", str), _cells("shown"), _cells("wanted"))
    return _saved(desk, previous, desk.history.steps[step].who) | {"step": step}


def _add(desk: Desk) -> Data:
    previous = desk.stamp
    step = desk.add_student(_field("version", int))
    return _saved(desk, previous, desk.history.steps[step].who) | {"step": step}


def _settle(desk: Desk) -> Data:
    return {"step": desk.settle_overwritten(_field("stamp", str), put_back=_field("putBack", bool))}


def _undo(desk: Desk) -> Data:
    previous = desk.stamp
    step = desk.undo(_field("step", int))
    return _saved(desk, previous, step.former or step.who) if step.label else {}


def _saved(desk: Desk, previous: str, who: Who) -> Data:
    """The one student who changed. A page that had the class as it was at `previous` then has it all."""
    student = student_data(desk, desk.sitting(who.key), desk.history.trails().get(who.key))
    return {"student": student, "previous": previous, "stamp": desk.stamp}


def _field(name: str, kind: type[Field]) -> Field:
    """A field of the request's JSON object."""
    body: Any = request.get_json()
    value = body.get(name) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"The field {name} is missing or of the wrong type.")
    return value


def _cells(name: str) -> Cells:
    texts = list(map(_field(name, dict).get, Cells._fields))
    if not all(isinstance(text, str) for text in texts):
        abort(400, f"The field {name} needs a response, points and a comment.")
    return Cells._make(texts)


def _refusal(error: QuizgenError) -> ResponseReturnValue:
    """The faults as data. The page tries again after status 503, and gives up after 409 or 422."""
    faults = [
        {"cause": each.cause, "mend": each.mend, "place": str(each.place or "")} for each in error.faults
    ]
    if isinstance(error, FolderBusyError):
        faults = [{"cause": "Another quizgen command is writing in this folder.", "mend": "", "place": ""}]
    if isinstance(error, FolderBusyError | ChangedMeanwhileError):
        return {"faults": faults}, 503
    return {"faults": faults}, 409 if isinstance(error, ConflictError) else 422
