"""What the workers do: read, roll and render a region, and print its PDFs. Only they load WeasyPrint."""

import gc
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from travelkit.building import fingerprints
from travelkit.building.check import check_apart, read_within_limits
from travelkit.building.options import BuildOptions
from travelkit.drawing.maps.tabletop import tabletop_svg
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.journeys import Forecast, forecast
from travelkit.kit.rolling import roll_kit, roll_next_days_only
from travelkit.problems import Refusal
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.publishing.folder import BuiltRegion
from travelkit.reading.reader import LoadedRegion
from travelkit.reading.sources import Source
from travelkit.region.model import Region
from travelkit.region.public import public_view
from travelkit.rendering.documents import MAP_PICTURE, PIECES, Audience, PdfSize, Piece
from travelkit.rendering.pdf.pango import load_weasyprint
from travelkit.rendering.pdf.render_log import RenderLog
from travelkit.rendering.pieces.front import render_front
from travelkit.rendering.pieces.one_file import in_one_file
from travelkit.rendering.pieces.render import render_piece, render_pieces
from travelkit.rendering.site.images import images_in
from travelkit.rendering.site.render import render_region_site
from travelkit.rendering.theme import Theme
from travelkit.words import words_for

if TYPE_CHECKING:
    from travelkit.rendering.pdf.renderer import PdfRenderer

NEXT_DAYS = next(piece for piece in PIECES if piece.name == "next")


@dataclass(frozen=True)
class ThemeRef:
    """Names a Theme to a worker. The fingerprint makes an edited theme a new one."""

    folder: Path | None
    fingerprint: str

    @property
    def theme(self) -> Theme:
        return _load(self)


@lru_cache(maxsize=1)
def _load(theme_ref: ThemeRef) -> Theme:
    return Theme(theme_ref.folder)


class PrintedPdf(NamedTuple):
    pdf: bytes
    size: PdfSize
    log: RenderLog


@lru_cache(maxsize=1)
def _renderer(theme_ref: ThemeRef) -> "PdfRenderer":
    load_weasyprint()
    from travelkit.rendering.pdf.renderer import PdfRenderer

    renderer = PdfRenderer(theme_ref.theme.assets, shortcuts=theme_ref.folder is None)
    # What is alive now stays alive, so the collection after each document can skip it.
    gc.collect()
    gc.freeze()
    return renderer


class PieceJob(NamedTuple):
    """All that one piece's PDF is made from."""

    theme_ref: ThemeRef
    html: str
    images: tuple[tuple[str, bytes], ...]
    two_sided: bool

    @classmethod
    def of(cls, theme_ref: ThemeRef, piece: Piece, html: str, images: Mapping[str, bytes]) -> "PieceJob":
        return cls(theme_ref, html, tuple(images_named_in(html, images).items()), piece.two_sided)

    def print(self) -> PrintedPdf:
        return _measured(*_renderer(self.theme_ref).print(self.html, dict(self.images), self.two_sided))


def images_named_in(html: str, images: Mapping[str, bytes]) -> dict[str, bytes]:
    text = unquote(html)
    return {path: data for path, data in sorted(images.items()) if path in text}


def bind_kit(
    theme_ref: ThemeRef, region: Region, images: Mapping[str, bytes], pieces: Mapping[Piece, bytes]
) -> PrintedPdf:
    renderer = _renderer(theme_ref)
    from travelkit.rendering.pdf.binding import bind

    front = partial(render_front, region, theme_ref.theme)
    return _measured(*bind(renderer, front, images, pieces, words_for(region.rules)))


def _measured(pdf: bytes, log: RenderLog) -> PrintedPdf:
    from travelkit.rendering.pdf.book import size_of

    return PrintedPdf(pdf, size_of(pdf), log)


class RenderedRegion(NamedTuple):
    read: LoadedRegion
    built: BuiltRegion | None  # without its PDFs; None if the last build of it still stands
    front: str = ""  # without its contents, which are not known until the pieces are printed
    pages: Mapping[str, bytes] = {}  # the pieces' HTML to print from, which links to its styles and pictures
    maps: Mapping[str, str] = {}  # the SVG of each map.png, by its path


def _tabletop_maps(region: Region) -> dict[str, str]:
    lands = {Audience.GM: region.land} | (
        {Audience.PLAYERS: public_view(region).land} if region.handouts else {}
    )
    return {
        f"{it.folder(region.id)}/{MAP_PICTURE}": tabletop_svg(land, land.map)
        for it, land in lands.items()
        if land.map
    }


@dataclass(frozen=True)
class RegionJob:
    source: Source
    options: BuildOptions
    theme_ref: ThemeRef
    output: Path
    recipe: str  # the fingerprint of all but the region's own files
    last: str  # the fingerprint of its last build

    def render(self, forecasts: Callable[[], dict[str, dict[str, Forecast]]] = dict) -> RenderedRegion:
        """`forecasts` waits for `make_forecasts`, if another process is doing that."""
        read, fingerprint = self._read()
        if self._is_unchanged(fingerprint):
            return RenderedRegion(read, None)

        theme = self.theme_ref.theme
        kit = roll_kit(read.region, lambda: forecasts().get(fingerprint, {}))
        pieces = render_pieces(kit, theme)
        files, listing = render_region_site(
            read.region, theme, self.options.pdf, pieces, self.options.tabletop
        )
        files |= pieces
        images = images_in(read.region)
        for path in (piece.path(self.source.id, "html") for piece in PIECES if piece.in_one_file):
            files[path] = in_one_file(pieces[path].decode(), theme.assets, images).encode()
        front = render_front(read.region, theme, ()) if self.options.pdf else ""
        files[f"{Audience.GM.folder(self.source.id)}/kit.json"] = kit_json(kit).encode()
        built = BuiltRegion(self.source.id, self.source.origin, fingerprint, listing, files)
        maps = _tabletop_maps(read.region) if self.options.tabletop else {}
        return RenderedRegion(read, built, front, pieces, maps)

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

    def make_forecasts(self) -> dict[str, dict[str, Forecast]]:
        """For a spare worker to do during `render`. They are under the fingerprint of what it read."""
        with suppress(Refusal, OSError):  # `render` tells of any mistake
            read, fingerprint = self._read()
            if fingerprint and not self._is_unchanged(fingerprint):
                plans = (JourneyPlan(read.region, journey) for journey in read.region.journeys)
                return {fingerprint: {plan.journey.id: forecast(plan) for plan in plans}}
        return {}

    def _read(self) -> tuple[LoadedRegion, str]:
        """The region and its fingerprint, which is empty if a file was saved meanwhile."""
        read_at = time.time()
        read = read_within_limits(self.source, self.options)
        check_apart(self.output, self.source, read.inputs, self.options.theme)
        inputs = fingerprints.of_inputs(read.inputs, self.source.folder, read_at)
        return read, fingerprints.fingerprint(self.recipe, inputs) if inputs else ""

    def _is_unchanged(self, fingerprint: str) -> bool:
        return bool(fingerprint) and fingerprint == self.last
