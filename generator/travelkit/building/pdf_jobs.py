"""The jobs that need WeasyPrint. They run in workers, so that only those load it."""

import gc
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from travelkit.building.themes import ThemeRef
from travelkit.region.model import Region
from travelkit.rendering.documents import Piece
from travelkit.rendering.pdf.pango import require_pango
from travelkit.rendering.pdf.render_log import RenderLog
from travelkit.rendering.pieces.front import render_front

if TYPE_CHECKING:
    from travelkit.rendering.pdf.renderer import PdfRenderer


@lru_cache(maxsize=1)
def _press(theme_ref: ThemeRef) -> "PdfRenderer":
    require_pango()
    from travelkit.rendering.pdf.renderer import PdfRenderer

    press = PdfRenderer(theme_ref.theme.assets)
    # What is alive now stays alive, so the collection after each document can skip it.
    gc.collect()
    gc.freeze()
    return press


def print_piece(theme_ref: ThemeRef, html: bytes, images: Mapping[str, bytes]) -> tuple[bytes, RenderLog]:
    return _press(theme_ref).print(html.decode(), images)


def bind_kit(
    theme_ref: ThemeRef, region: Region, images: Mapping[str, bytes], pieces: Mapping[Piece, bytes]
) -> tuple[bytes, RenderLog]:
    press = _press(theme_ref)
    from travelkit.rendering.pdf.binding import bind

    return bind(press, partial(render_front, region, theme_ref.theme), images, pieces)
