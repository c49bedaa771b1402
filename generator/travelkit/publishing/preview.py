"""Serves a built kit to this computer alone, and tells open pages when to reload."""

import json
import mimetypes
import re
import sys
import uuid
from collections.abc import Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path, PurePosixPath
from socketserver import TCPServer, ThreadingMixIn
from typing import Any
from urllib.parse import quote, unquote

from markupsafe import Markup

from travelkit.publishing.manifest import contents, is_kit_path
from travelkit.region.rules import Rules
from travelkit.resources import TEMPLATES
from travelkit.words import CATALOGUE, Words, words_for

_ADDRESS = "127.0.0.1"
_SCRIPT = "/preview/live.js"
_STATUS = "/preview/status.json"
_TYPES = mimetypes.MimeTypes()


class Preview(ThreadingMixIn, HTTPServer):
    daemon_threads = True
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__((_ADDRESS, port), _Handler)
        self.folder = folder.resolve()
        self.url = f"http://{_ADDRESS}:{self.server_address[1]}/"
        self.edition = ""
        self.problems: Sequence[str] = ()  # why the last build failed
        self.warnings: Sequence[str] = ()

    def reload(self) -> None:
        """Makes every open page load itself again."""
        self.edition = uuid.uuid4().hex

    def server_bind(self) -> None:
        # HTTPServer would look up this computer's name, which can take seconds.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A page that reloads hangs up on its own requests.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        # A web page can point a name of its own at this address, and could then read the GM's pages.
        if self.headers.get("Host", "").lower().partition(":")[0] not in (_ADDRESS, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == _SCRIPT:
            self._send((TEMPLATES / "preview" / "live.js").read_bytes(), "text/javascript")
        elif path == _STATUS:
            server = self.server
            status = {"edition": server.edition, "problems": server.problems, "warnings": server.warnings}
            self._send(json.dumps(status).encode(), "application/json")
        else:
            self._send_file(path[1:] + ("index.html" if path.endswith("/") else ""))

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send_file(self, path: str) -> None:
        # Taken first, so that a page sent during a build is older than the edition that follows it.
        edition = self.server.edition
        data = self._read(path)
        if data is None:
            self._send(_with_script(self._missing_page(path), edition), "text/html", HTTPStatus.NOT_FOUND)
        elif path.endswith(".html"):
            self._send(_with_script(data, edition), "text/html")
        else:
            self._send(data, _TYPES.guess_type(path)[0] or "application/octet-stream")

    def _read(self, path: str) -> bytes | None:
        try:
            return contents(self.server.folder, path) if is_kit_path(path) else None
        except OSError:
            return None

    def _missing_page(self, path: str) -> bytes:
        """Links to the index of the nearest folder that still has one."""
        indexes = (f"{folder}/index.html" for folder in (path, *PurePosixPath(path).parents))
        nearest = next((index for index in indexes if self._read(index)), "")
        words = _words_of(self._read(nearest) or b"")
        page = Markup((TEMPLATES / "preview" / "missing.html").read_text(encoding="utf-8"))
        return page.format(
            language=words.rules.language,
            title=words.plain("preview-missing-title"),
            text=words.say("preview-missing"),
            link=words.say("preview-nearest"),
            nearest="/" + quote(nearest),
        ).encode()

    def _send(self, data: bytes, content_type: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        # Or any web page could load the GM's search index as a script of its own.
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        self.wfile.write(data)


def _words_of(page: bytes) -> Words:
    """In the page's own language. A theme's page may name one that the catalogue lacks."""
    named = re.search(rb'<html lang="([\w-]+)"', page)
    if named and (CATALOGUE / named[1].decode()).is_dir():
        return words_for(Rules(language=named[1].decode()))
    return words_for(Rules())


def _with_script(page: bytes, edition: str) -> bytes:
    words = _words_of(page)
    headings = {state: words.plain(f"preview-{state}") for state in ("failed", "warned", "stopped")}
    data = "".join(Markup(' data-{}="{}"').format(*heading) for heading in headings.items())
    return page + f'<script src="{_SCRIPT}" data-edition="{edition}"{data}></script>'.encode()
