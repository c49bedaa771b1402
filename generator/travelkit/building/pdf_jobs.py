"""The jobs that need WeasyPrint. They run in workers, so that only those load it."""

import gc
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from travelkit.building.themes import ThemeRef
from travelkit.region.model import Region
from travelkit.rendering.documents import PdfSize, Piece
from travelkit.rendering.pdf.pango import load_weasyprint
from travelkit.rendering.pdf.render_log import RenderLog
from travelkit.rendering.pieces.front import render_front

if TYPE_CHECKING:
    from travelkit.rendering.pdf.renderer import PdfRenderer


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

    return _measured(*bind(renderer, partial(render_front, region, theme_ref.theme), images, pieces))


def _measured(pdf: bytes, log: RenderLog) -> PrintedPdf:
    from travelkit.rendering.pdf.book import size_of

    return PrintedPdf(pdf, size_of(pdf), log)
