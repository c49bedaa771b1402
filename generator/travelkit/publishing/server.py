"""The web server behind `serve` and `play`. It is for this computer alone, and for its own pages."""

import logging
import mimetypes
import os
import socket
import threading
from http import HTTPStatus

from flask import Flask, Response, abort, request
from waitress.server import create_server

from travelkit.problems import Problem, Refusal

_ADDRESS = "127.0.0.1"
_LARGEST_FORM = 2_000_000
_TYPES = mimetypes.MimeTypes()


def local_app() -> Flask:
    """An app with no pages yet."""
    app = Flask("travelkit", static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=_LARGEST_FORM, MAX_FORM_MEMORY_SIZE=_LARGEST_FORM)
    app.before_request(_refuse_other_sites)
    app.after_request(_keep_private)
    return app


def file_response(path: str, data: bytes) -> Response:
    """Windows' own list of types can call a script plain text, so Python's is used."""
    return Response(data, content_type=_TYPES.guess_type(path)[0] or "application/octet-stream")


def _refuse_other_sites() -> None:
    # A web page can point a name of its own at this address, and could then read the GM's pages.
    if request.host.lower().partition(":")[0] not in (_ADDRESS, "localhost"):
        abort(HTTPStatus.FORBIDDEN)
    # A browser says which page a form is on, and that may be at another port of this computer.
    is_foreign = request.origin not in (None, f"http://{request.host}")
    if request.method not in ("GET", "HEAD") and is_foreign:
        abort(HTTPStatus.FORBIDDEN)


def _keep_private(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    # Or any web page could load the GM's search index as a script of its own.
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


def start_serving(app: Flask, port: int) -> str:
    """Gives its address, and answers in the background until the program ends."""
    try:
        listener = socket.create_server((_ADDRESS, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Refusal(Problem(f"cannot use port {port}: {cause}. Choose another with --port")) from None
    # A page's stylesheets and fonts all come at once, and it warns when they have to wait.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, sockets=[listener], max_request_body_size=_LARGEST_FORM)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://{_ADDRESS}:{listener.getsockname()[1]}/"
