"""Who may use the marking page: a browser on this computer that has its address, and no other web site."""

import secrets

from flask import Flask, Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

LOOPBACK = "127.0.0.1"
_HEADERS = {
    # Maths and figures carry style attributes. Nothing can be fetched from elsewhere, and no text can run.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Access:
    """The secret that every path begins with. A cookie would also be sent to other users' ports.

    `ticket` is a path that leads to the page only once. It is for starting a browser, whose arguments
    other users can read.
    """

    def __init__(self) -> None:
        self.secret = secrets.token_urlsafe(24)
        self.ticket = secrets.token_urlsafe(24)
        self._unused = [self.ticket]

    def guard(self, app: Flask) -> None:
        app.config["TRUSTED_HOSTS"] = [LOOPBACK, "localhost"]
        app.before_request(self._check)
        app.after_request(_with_headers)

    def _check(self) -> AnyResponse | None:
        own = f"http://{request.host}"  # raises for a Host that is not trusted
        if request.headers.get("Origin", own if request.method in ("GET", "HEAD") else "") != own:
            abort(403, "Only the marking page itself may do this.")
        first = request.path.split("/")[1].encode()
        if secrets.compare_digest(first, self.ticket.encode()) and self._unused:
            self._unused.pop()
            return redirect(f"/{self.secret}/")
        if not secrets.compare_digest(first, self.secret.encode()):
            abort(403, "Open the whole address that quizgen review printed.")
        return None


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
