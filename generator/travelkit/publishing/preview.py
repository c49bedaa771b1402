"""The pages of `travelkit serve`: a built kit, and a script that tells open pages when to reload."""

import re
import uuid
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from flask import Response, jsonify
from markupsafe import Markup

from travelkit.messages import based_on
from travelkit.publishing.manifest import contents, is_kit_path
from travelkit.publishing.server import file_response, local_app
from travelkit.region.rules import Language, Rules
from travelkit.resources import TEMPLATES
from travelkit.words import Words, words_for

_SCRIPT = "/preview/live.js"


class Preview:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.edition = ""
        self.problems: Sequence[str] = ()  # why the last build failed
        self.warnings: Sequence[str] = ()
        self.app = app = local_app()
        app.add_url_rule(_SCRIPT, view_func=self._script)
        app.add_url_rule("/preview/status.json", view_func=self._status)
        app.add_url_rule("/", "top", self._file)
        app.add_url_rule("/<path:path>", view_func=self._file)

    def reload(self) -> None:
        """Makes every open page load itself again."""
        self.edition = uuid.uuid4().hex

    def _script(self) -> Response:
        return file_response(_SCRIPT, (TEMPLATES / "preview" / "live.js").read_bytes())

    def _status(self) -> Response:
        return jsonify(edition=self.edition, problems=self.problems, warnings=self.warnings)

    def _file(self, path: str = "") -> Response:
        path += "index.html" if path.endswith("/") or not path else ""
        # Taken first, so that a page sent during a build is older than the edition that follows it.
        edition = self.edition
        data = self._read(path)
        if data is None:
            return Response(_with_script(self._missing_page(path), edition), HTTPStatus.NOT_FOUND)
        return file_response(path, _with_script(data, edition) if path.endswith(".html") else data)

    def _read(self, path: str) -> bytes | None:
        try:
            return contents(self.folder, path) if is_kit_path(path) else None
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


def _words_of(page: bytes) -> Words:
    """In the page's own language, if that is one of ours."""
    named = re.search(rb'<html lang="([\w-]+)"', page)
    return words_for(Rules(language=Language(based_on(named[1].decode() if named else ""))))


def _with_script(page: bytes, edition: str) -> bytes:
    words = _words_of(page)
    headings = {state: words.plain(f"preview-{state}") for state in ("failed", "warned", "stopped")}
    data = "".join(Markup(' data-{}="{}"').format(*heading) for heading in headings.items())
    return page + f'<script src="{_SCRIPT}" data-edition="{edition}"{data}></script>'.encode()
