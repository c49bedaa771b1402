"""Gives a drafted region its PDFs, printing only those whose inputs have changed."""

import asyncio
import math
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from travelkit.building.fingerprints import fingerprint
from travelkit.building.options import Reporter
from travelkit.building.pdf_jobs import bind_kit, print_piece
from travelkit.building.themes import ThemeRef
from travelkit.building.workers import Workers
from travelkit.problems import Location, Problem, Refusal
from travelkit.publishing.folder import BuiltRegion
from travelkit.reading.reader import LoadedRegion
from travelkit.rendering.documents import KIT_PDF, PIECES, Audience, Piece
from travelkit.rendering.pdf.render_log import RenderLog


@dataclass
class PrintRun:
    workers: Workers
    reporter: Reporter
    theme_ref: ThemeRef
    recipe: str  # the fingerprint of the program, stylesheets and fonts
    read: LoadedRegion
    built: BuiltRegion
    last: BuiltRegion
    warnings: set[Problem] = field(default_factory=set)

    async def print_all(self, front: str) -> None:
        documents = [each for each in PIECES if each.path(self.built.id, "html") in self.built.files]
        self.reporter.expect(len(documents) + 1)
        bound = [each for each in documents if each.letter]
        loose = [each for each in documents if each not in bound]
        await asyncio.gather(self._kit(front, bound), *map(self._piece, loose))

    async def _piece(self, document: Piece) -> bytes:
        html = self.built.files[document.path(self.built.id, "html")]
        images = self._images(document.audience, html.decode())
        job = partial(print_piece, self.theme_ref, html, images)
        # Tags are a better guide to the time it will take than bytes, which a drawing inflates.
        priority = html.count(b"<")
        return await self._make(document.path(self.built.id, "pdf"), job, priority, html, *images.values())

    async def _kit(self, front: str, documents: list[Piece]) -> None:
        pieces = await asyncio.gather(*map(self._piece, documents))
        images = self._images(Audience.GM, front)
        job = partial(
            bind_kit, self.theme_ref, self.read.region, images, dict(zip(documents, pieces, strict=True))
        )
        path = f"{Audience.GM.folder(self.built.id)}/{KIT_PDF}"
        await self._make(path, job, math.inf, front, self.theme_ref.fingerprint, *images.values(), *pieces)

    async def _make(
        self, path: str, job: Callable[[], tuple[bytes, RenderLog]], priority: float, *inputs: str | bytes
    ) -> bytes:
        mark = fingerprint(self.recipe, *inputs)
        if self.last.printed.get(path) == mark:
            pdf, complaints, step = self.last.files[path], RenderLog(), "Kept"
        else:
            (pdf, complaints), step = await self.workers.run(job, priority), "Printed"
        if complaints.errors:
            raise Refusal(
                *(Problem(f"{path} cannot be printed: {error}") for error in sorted(complaints.errors))
            )
        self.warnings |= {Problem(f"{path}: {text}", warning=True) for text in complaints.warnings}
        self.warnings |= {_no_font(char, self.read.inputs) for char in complaints.characters}
        if complaints:
            # Printed again next time: to warn again, and because a font may have been installed.
            self.built.fingerprint = ""
        else:
            self.built.printed[path] = mark
        self.built.files[path] = pdf
        self.reporter.did(f"{step} {path}")
        return pdf

    def _images(self, audience: Audience, html: str) -> dict[str, bytes]:
        """Those of its own audience's images that a document names."""
        folder, text = f"{audience.folder(self.built.id)}/", unquote(html)
        beside = {path.removeprefix(folder): data for path, data in sorted(self.built.files.items())}
        return {path: data for path, data in beside.items() if path.startswith("images/") and path in text}


def _no_font(char: str, inputs: Iterable[Path]) -> Problem:
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    message = f'no font on this computer has "{char}" ({name}), so it prints as a box. Install one, or reword'
    return Problem(message, _first_use(char, inputs), warning=True)


def _first_use(char: str, inputs: Iterable[Path]) -> Location | None:
    for file in inputs:
        text = file.read_text(encoding="utf-8-sig", errors="replace")
        if "\0" in text:  # a picture
            continue
        for number, line in enumerate(text.split("\n"), start=1):
            if char in line:
                return Location(str(file), number, line.index(char) + 1)
    return None
