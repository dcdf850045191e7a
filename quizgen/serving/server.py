"""Serving the marking page on this computer alone."""

import logging
import socket
import webbrowser
from collections.abc import Callable
from contextlib import closing
from threading import Thread

from flask import Flask
from waitress.server import create_server

from quizgen.core.errors import QuizgenError
from quizgen.core.limits import REQUEST_BYTES
from quizgen.exam.reviewing.desk import Desk
from quizgen.serving.access import LOOPBACK, Access
from quizgen.serving.routes import routes


def application(desk: Desk, access: Access) -> Flask:
    app = Flask(__name__, static_folder=None)
    access.guard(app)
    app.register_blueprint(routes(desk), url_prefix=f"/{access.secret}")
    return app


def serve(desk: Desk, port: int, browser: bool, announce: Callable[[str], object]) -> None:
    """Serve the page until Ctrl-C. `announce` is given its address once it can be opened."""
    access = Access()
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        mend = "Name another with --port, or leave that out for a free one."
        raise QuizgenError(f"Port {port} is in use, or is not allowed.", mend) from error
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns whenever a request waits
    site = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
    server = create_server(application(desk, access), sockets=[listener], max_request_body_size=REQUEST_BYTES)
    with closing(server):
        announce(f"{site}/{access.secret}/")
        if browser:
            # With some browsers, `open` returns only when they are closed.
            Thread(target=webbrowser.open, args=[f"{site}/{access.ticket}"], daemon=True).start()
        server.run()
