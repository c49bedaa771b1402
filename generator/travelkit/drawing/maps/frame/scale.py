"""The scale bar and the compass."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption
from travelkit.drawing.labels.occupancy import Box
from travelkit.drawing.paths import joined, solid, stroke
from travelkit.drawing.svg import ACCENT, INK
from travelkit.drawing.symbols.glyphs import Glyph, stamped
from travelkit.drawing.text_metrics import SERIF
from travelkit.region.land import Land
from travelkit.wording import maps as say
from travelkit.wording.modes import Words
from travelkit.wording.numbers import amount, in_units

_COMPASS = Glyph(
    "M0 -5 .9 -.9 4 0 .9 .9 0 4 -.9 .9 -4 0 -.9 -.9 Z",
    "O0 0 2.7",
    "M0 -5 .9 -.9 0 0 Z M4 0 .9 .9 0 0 Z M0 4 -.9 .9 0 0 Z M-4 0 -.9 -.9 0 0 Z",
)


@dataclass(frozen=True)
class Scale:
    hex_radius: float  # on paper
    land: Land
    words: Words

    def draw(self, box: Box) -> Markup:
        """The bar is a round number of hexes long; the compass stands to its right."""
        room = box.width - 15
        hex_width = self.hex_radius * sqrt(3)
        count = next((n for n in (200, 100, 50, 20, 10, 5, 4, 3, 2) if n * hex_width <= room), 1)
        hexes = Fraction(count, 1 if hex_width <= room else 2)
        length = float(hexes) * hex_width
        parts = min(max(count, 2), 5)
        left = box.left + 1
        y = box.centre.imag
        bar = Box(left, y - 0.55, left + length, y + 0.55)
        blocks = (
            bar._replace(left=left + length * n / parts, right=left + length * (n + 1) / parts)
            for n in range(0, parts, 2)
        )
        far = Caption((amount(hexes * self.land.hex_size),), 7)
        each = Caption((hex_size(self.land, self.words),), 7.5)
        each = each.wrapped(room + 2, 2)
        compass = complex(box.right - 5, y + 2)
        return joined([
            stroke([bar.outline], 0.2), solid(block.outline for block in blocks),
            Caption(("0",), 7).draw(complex(left, y - 2.4)), far.draw(complex(bar.right, y - 2.4)),
            each.draw(complex(left - 0.4, y + 1.6 + each.height / 2), flush_left=True),
            stamped([(_COMPASS, compass, 12)], 0.2, INK),
            Caption((say.NORTH,), 8, SERIF, bold=True, colour=ACCENT).draw(compass - 7.8j),
        ])  # fmt: skip


def hex_size(land: Land, words: Words) -> str:
    return words.fill(say.HEX_SIZE, size=in_units(land.hex_size, land.unit))
