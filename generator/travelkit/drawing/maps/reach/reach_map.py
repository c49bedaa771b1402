"""The finished map, and the room that it may take."""

from typing import NamedTuple

from markupsafe import Markup

# In millimetres. A map of this size leaves room for a box beside it.
SMALL = (116, 100)


class ReachMap(NamedTuple):
    svg: Markup
    width: float
    height: float
    left_out: str = ""  # a sentence, if there is no room for all that is in reach

    @property
    def is_small(self) -> bool:
        return self.width <= SMALL[0]
