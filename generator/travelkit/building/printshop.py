"""The jobs that need WeasyPrint. They run in workers, so that only those load it."""

import gc
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from travelkit.building.themes import Look
from travelkit.region.model import Region
from travelkit.rendering.pdf.complaints import Complaints
from travelkit.rendering.pdf.pango import require_pango
from travelkit.rendering.pieces.front import render_front

if TYPE_CHECKING:
    from travelkit.rendering.pdf.press import Press


@lru_cache(maxsize=1)
def _press(look: Look) -> "Press":
    require_pango()
    from travelkit.rendering.pdf.press import Press

    press = Press(look.theme.assets)
    # What is alive now stays alive, so the collection after each document can skip it.
    gc.collect()
    gc.freeze()
    return press


def print_piece(look: Look, html: bytes, images: Mapping[str, bytes]) -> tuple[bytes, Complaints]:
    return _press(look).print(html.decode(), images)


def bind_kit(
    look: Look, region: Region, images: Mapping[str, bytes], pieces: Sequence[bytes]
) -> tuple[bytes, Complaints]:
    press = _press(look)
    from travelkit.rendering.pdf.binding import bind

    return bind(press, partial(render_front, region, look.theme), images, pieces)
