"""A small picture of each wrong turn, as the engine walks it."""

from functools import cache

from markupsafe import Markup

from travelkit.drawing.maps.hexes.grid import HexGrid, extent
from travelkit.drawing.paths import arrowhead, circle, curve, solid, stroke, unit
from travelkit.drawing.svg import ACCENT, FAINT, GREY, drawing, element
from travelkit.drawing.wrong_turns.rose import path_of
from travelkit.geography.hexes import Hex, Layout
from travelkit.region.terms import WrongTurn
from travelkit.wording.labels import label

_RADIUS = 4.6
_HEAD = 2.8
_CROPPED_SCALE = 0.55  # about four lines of text high
_PLAN = (Hex(0, 0), Hex(0, -1), Hex(0, -2))
# Enough steps to show each turn's shape.
_STEPS_SHOWN = {WrongTurn.CIRCLE_RIGHT: 6, WrongTurn.CIRCLE_LEFT: 6, WrongTurn.BACKWARD: 2}
_VEER_SHOWN = 4


@cache
def wrong_turn_figure(turn: WrongTurn, cropped: bool = False) -> Markup:
    """The plan runs straight up. `cropped` shows only the hexes on the way, for printing small."""
    track = path_of(turn, _STEPS_SHOWN.get(turn, _VEER_SHOWN))
    # Slid sideways, so that a veer has room to run.
    middle = round(sum(at.q for at in track) / len(track))
    ground = [Hex(q, row - (q + 1) // 2) for q in range(middle - 2, middle + 3) for row in range(-2, 3)]
    planned = _PLAN[:2] if cropped and turn.turns_back else _PLAN
    if cropped:
        ground = list(dict.fromkeys((*track, *planned)))
    whole = extent(Layout(), ground).grown(0.1)
    size = complex(whole.width, whole.height) * _RADIUS
    grid = HexGrid.centred(Layout(), _RADIUS, ground, size / 2)
    start = grid.centre(track[0])
    if track[1:]:
        gone = _arrow([grid.centre(at) for at in track], ACCENT, 0.7)
    else:
        gone = stroke([circle(start, _RADIUS * 0.55)], 0.7, ACCENT)
    plan = _arrow([grid.centre(at) for at in planned], GREY, 0.4, "0.8 1.1")
    marks = [grid.outlines(ground, GREY if cropped else FAINT), plan, gone, solid([circle(start, 1.1)])]
    scale = _CROPPED_SCALE if cropped else 1
    scaled = element("g", *marks, transform=f"scale({scale})")
    return drawing(size.real * scale, size.imag * scale, label(turn), [scaled])


def _arrow(points: list[complex], colour: str, width: float, dashes: str | None = None) -> Markup:
    """Stops short, to keep its head clear of the dot where a circle closes."""
    heading = unit(points[-1] - points[-2])
    tip = points[-1] - heading * 1.4
    shaft = stroke([curve([*points[:-1], tip - heading * _HEAD * 0.6])], width, colour, dashes)
    return shaft + solid([arrowhead(tip, heading, _HEAD)], colour)
