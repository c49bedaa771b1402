"""Gives a rendered region its PDFs, printing only those whose inputs have changed."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from travelkit.building.fingerprints import fingerprint
from travelkit.building.jobs import NEXT_DAYS, PieceJob, PrintedPdf, ThemeRef, bind_kit, images_named_in
from travelkit.building.options import Reporter
from travelkit.building.workers import Workers
from travelkit.problems import Location, Problem, Refusal
from travelkit.publishing.folder import BuiltRegion
from travelkit.reading.reader import LoadedRegion
from travelkit.rendering.documents import KIT_PDF, PIECES, Audience, Piece
from travelkit.rendering.pdf.render_log import PrintFailure, RenderLog

_WaitForPdf = Callable[[], PrintedPdf]


class _StartedPdf(NamedTuple):
    fingerprint: str
    wait: _WaitForPdf | None  # None if the last build's PDF still stands


@dataclass
class RegionPrinter:
    """Call `start_pieces`, `start_binding` and `finish` in turn. They put the PDFs in `built`."""

    workers: Workers
    reporter: Reporter
    theme_ref: ThemeRef
    recipe: str  # the fingerprint of the program, stylesheets and fonts
    read: LoadedRegion
    front: str
    built: BuiltRegion
    last: BuiltRegion
    early: Callable[[], dict[PieceJob, PrintedPdf]] | None  # waits for RegionJob.print_next_days
    warnings: set[Problem] = field(default_factory=set)
    _started: dict[str, _StartedPdf] = field(default_factory=dict)  # by path, until they are collected

    def start_pieces(self, html_by_path: Mapping[str, bytes]) -> None:
        pages = {piece: html_by_path[piece.path(self.built.id, "html")] for piece in self._pieces()}
        self.reporter.expect(len(pages) + 1)
        # The longest go first. Tags are a better guide to that than bytes, which a drawing inflates.
        for piece, html in sorted(pages.items(), key=lambda item: -item[1].count(b"<")):
            job = PieceJob.of(self.theme_ref, piece, html.decode(), self._images(piece.audience))
            start = partial(self._start_piece, piece, job)
            self._start(piece.path(self.built.id, "pdf"), start, html, *dict(job.images).values())

    def start_binding(self) -> None:
        """Waits for the pieces that kit.pdf is made of."""
        bound = [piece for piece in self._pieces() if piece.is_bound]
        pdfs = {piece: self._collect(piece.path(self.built.id, "pdf")) for piece in bound}
        images = images_named_in(self.front, self._images(Audience.GM))
        start = partial(self.workers.start, partial(bind_kit, self.theme_ref, self.read.region, images, pdfs))
        path = f"{Audience.GM.folder(self.built.id)}/{KIT_PDF}"
        self._start(path, start, self.front, self.theme_ref.fingerprint, *images.values(), *pdfs.values())

    def finish(self) -> None:
        for path in list(self._started):
            self._collect(path)

    def _pieces(self) -> list[Piece]:
        return [piece for piece in PIECES if piece.path(self.built.id, "html") in self.built.files]

    def _start_piece(self, piece: Piece, job: PieceJob) -> _WaitForPdf:
        early = self.early
        if early and piece is NEXT_DAYS:
            return lambda: early().get(job) or self.workers.start(job.print)()
        return self.workers.start(job.print)

    def _start(self, path: str, start: Callable[[], _WaitForPdf], *inputs: str | bytes) -> None:
        mark = fingerprint(self.recipe, *inputs)
        is_unchanged = self.last.printed.get(path) == mark
        self._started[path] = _StartedPdf(mark, None if is_unchanged else start())

    def _collect(self, path: str) -> bytes:
        """Waits for one PDF, and adds it to the region's files."""
        mark, wait = self._started.pop(path)
        name = Path(path).stem
        if wait:
            pdf, size, log = self._checked(path, wait)
            self.built.listing["sizes"][name] = asdict(size)
        else:
            pdf = self.last.files[path]
            log = RenderLog()
            self.built.listing["sizes"][name] = self.last.listing["sizes"][name]
        if log:
            # Printed again next time: to warn again, and because a font may have been installed.
            self.built.fingerprint = ""
        else:
            self.built.printed[path] = mark
        self.built.files[path] = pdf
        self.reporter.did(f"Printed {path}" if wait else f"Kept {path}")
        return pdf

    def _checked(self, path: str, wait: _WaitForPdf) -> PrintedPdf:
        try:
            printed = wait()
        except PrintFailure as failure:
            raise Refusal(_cannot_lay_out(path, failure, self.theme_ref.folder)) from None
        if errors := sorted(printed.log.errors):
            raise Refusal(*(Problem(f"{path} cannot be printed: {error}") for error in errors))
        self.warnings |= {Problem(f"{path}: {text}", warning=True) for text in printed.log.warnings}
        self.warnings |= {_no_font(char, self.read.inputs) for char in printed.log.characters}
        return printed

    def _images(self, audience: Audience) -> dict[str, bytes]:
        """By their paths from that audience's documents."""
        folder = f"{audience.folder(self.built.id)}/"
        beside = {path.removeprefix(folder): data for path, data in self.built.files.items()}
        return {path: data for path, data in beside.items() if path.startswith("images/")}


def _cannot_lay_out(path: str, failure: PrintFailure, theme: Path | None) -> Problem:
    cause = (
        f"The theme in {theme} is the likely cause, so try without it"
        if theme
        else "This is a fault in travelkit, so please report it with your region"
    )
    return Problem(
        f"{path} cannot be printed, because WeasyPrint failed on its pages ({failure}). {cause}. "
        "With --no-pdf you get web pages that a browser can print"
    )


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
