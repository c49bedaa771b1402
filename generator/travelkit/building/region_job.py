"""Reads, rolls and renders one region. This runs in a worker."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from travelkit.building import fingerprints
from travelkit.building.guards import check_apart, read_within_limits
from travelkit.building.options import BuildOptions
from travelkit.building.pdf_jobs import PieceJob, PrintedPdf
from travelkit.building.themes import ThemeRef
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.rolling import roll_kit, roll_next_days_only
from travelkit.publishing.folder import BuiltRegion
from travelkit.reading.reader import LoadedRegion
from travelkit.reading.sources import Source
from travelkit.rendering.documents import PIECES, Audience
from travelkit.rendering.pieces.front import render_front
from travelkit.rendering.pieces.render import render_piece, render_pieces
from travelkit.rendering.site.images import images_in
from travelkit.rendering.site.render import render_region_site

NEXT_DAYS = next(piece for piece in PIECES if piece.name == "next")


class RenderedRegion(NamedTuple):
    read: LoadedRegion
    built: BuiltRegion | None  # without its PDFs; None if the last build of it still stands
    front: str = ""  # without its contents, which are not known until the pieces are printed


@dataclass(frozen=True)
class RegionJob:
    source: Source
    options: BuildOptions
    theme_ref: ThemeRef
    output: Path
    recipe: str  # the fingerprint of all but the region's own files
    last: str  # the fingerprint of its last build

    def render(self) -> RenderedRegion:
        read, fingerprint = self._read()
        if self._is_unchanged(fingerprint):
            return RenderedRegion(read, None)

        theme = self.theme_ref.theme
        kit = roll_kit(read.region)
        pieces = render_pieces(kit, theme)
        files, listing = render_region_site(read.region, theme, self.options.pdf, pieces)
        files |= pieces
        front = render_front(read.region, theme, ()) if self.options.pdf else ""
        files[f"{Audience.GM.folder(self.source.id)}/kit.json"] = kit_json(kit).encode()
        built = BuiltRegion(self.source.id, self.source.origin, fingerprint, listing, files)
        return RenderedRegion(read, built, front)

    def print_next_days(self) -> dict[PieceJob, PrintedPdf]:
        """For a spare worker to do during `render`, since after a game no other PDF is needed.

        The PDF comes with the job that made it, and is used only if `render` leads to the same job.
        """
        read, fingerprint = self._read()
        if self._is_unchanged(fingerprint):
            return {}
        html = render_piece(roll_next_days_only(read.region), self.theme_ref.theme, NEXT_DAYS)
        job = PieceJob.of(self.theme_ref, NEXT_DAYS, html, images_in(read.region))
        return {job: job.print()}

    def _read(self) -> tuple[LoadedRegion, str]:
        """The region and its fingerprint, which is empty if a file was saved meanwhile."""
        read_at = time.time()
        read = read_within_limits(self.source, self.options)
        check_apart(self.output, self.source, read.inputs, self.options.theme)
        inputs = fingerprints.of_inputs(read.inputs, self.source.folder, read_at)
        return read, fingerprints.fingerprint(self.recipe, inputs) if inputs else ""

    def _is_unchanged(self, fingerprint: str) -> bool:
        return bool(fingerprint) and fingerprint == self.last
