"""The d6 of wrong turns, drawn on hexes with the intended heading straight up."""

from itertools import accumulate, chain, islice

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption, badge_box, badges
from travelkit.drawing.labels.placing import Label, draw_labels
from travelkit.drawing.maps.hexes.grid import HexGrid, extent
from travelkit.drawing.paths import arrowhead, circle, curve, solid, straight, stroke, unit
from travelkit.drawing.svg import ACCENT, GREY, drawing
from travelkit.geography.hexes import Hex, Layout
from travelkit.procedures.travel.wrong_turns import wrong_turn_faces
from travelkit.region.terms import WrongTurn
from travelkit.wording import maps as say
from travelkit.wording.labels import label
from travelkit.wording.punctuation import capitalised
from travelkit.wording.tables import WRONG_TURNS

_START = Hex(0, 0)
_AHEAD = _START.neighbour(0)
_BEHIND = _START.neighbour(3)
_STEPS = 4
_NAME_WIDTH = 9.4  # two lines for each


def path_of(turn: WrongTurn, steps: int) -> list[Hex]:
    """The hexes that the engine walks after this wrong turn, setting out straight up."""
    return list(accumulate(islice(wrong_turn_faces(turn, 0, 1), steps), Hex.neighbour, initial=_START))


def wrong_turn_rose(size: float) -> Markup:
    """The two circles go opposite ways round one ring, so only the first legs of each are drawn."""
    paths = {turn: path_of(turn, 1 if turn is WrongTurn.BACKWARD else _STEPS) for turn in WrongTurn}
    around = (at for centre in (_START, _AHEAD, _BEHIND) for at in centre.neighbours())
    hexes = dict.fromkeys(chain(around, *paths.values()))
    whole = extent(Layout(), hexes)
    radius = (size - 0.6) / max(whole.width, whole.height)
    height = whole.height * radius + 0.6
    grid = HexGrid.centred(Layout(), radius, hexes, complex(size, height) / 2)
    start = grid.centre(_START)
    tip = grid.centre(_AHEAD.neighbour(0)) - radius * 0.7j
    bar = start - radius * 0.62j
    weight = 0.25 + radius * 0.06
    runs = [_points(grid, turn, path) for turn, path in paths.items() if path[1:]]
    numbers = [
        (Caption((str(int(turn)),), 9, bold=True), _number_spot(grid, turn, path))
        for turn, path in paths.items()
    ]
    parts = [
        grid.outlines(hexes),
        _arrows([[bar, tip]], radius, weight * 0.7, GREY, "0.8 1"),
        _arrows(runs, radius, weight, ACCENT),
        stroke([straight(start, bar), straight(bar - radius * 0.36, bar + radius * 0.36)], weight, ACCENT),
        solid([circle(start, radius * 0.22)]),
        _names(numbers, tip),
        badges(numbers),
    ]
    return drawing(size, height, WRONG_TURNS, parts)


def _points(grid: HexGrid, turn: WrongTurn, path: list[Hex]) -> list[complex]:
    points = [grid.centre(at) for at in path]
    hub = grid.centre(_BEHIND)
    if turn is WrongTurn.BACKWARD:
        points[-1] -= grid.radius * 0.4j
    elif turn.turns_back:
        # One circle passes outside the other.
        swing = 1.18 if turn is WrongTurn.CIRCLE_RIGHT else 0.86
        points[2:] = [hub + (point - hub) * swing for point in points[2:]]
    return points


def _number_spot(grid: HexGrid, turn: WrongTurn, path: list[Hex]) -> complex:
    if turn is WrongTurn.FORWARD:
        return grid.centre(_START) - grid.radius * 1.45j
    if turn is WrongTurn.BACKWARD:
        return grid.centre(_BEHIND) + grid.radius * 0.02j
    return grid.centre(path[1 if turn.turns_back else 2])


def _arrows(
    runs: list[list[complex]], radius: float, weight: float, ink: str, dash: str | None = None
) -> Markup:
    head = 0.9 + radius * 0.3
    shafts = (curve([*run[:-1], run[-1] - unit(run[-1] - run[-2]) * head * 0.6]) for run in runs)
    heads = (arrowhead(run[-1], run[-1] - run[-2], head) for run in runs)
    return stroke(shafts, weight, ink, dash) + solid(heads, ink)


def _names(numbers: list[tuple[Caption, complex]], tip: complex) -> Markup:
    heading = Caption((say.INTENDED_HEADING,), 8, italic=True, colour=GREY)
    labels = [Label(heading, badge_box(heading, tip - 2j))]
    for turn, number in zip(WrongTurn, numbers, strict=True):
        name = Caption((capitalised(label(turn)),), 8, bold=True).wrapped(_NAME_WIDTH)
        badge = badge_box(*number)
        side = 1 if turn.turns_right else -1
        centre = badge.centre + side * (badge.width / 2 + name.width / 2 + 1.2)
        if turn is WrongTurn.FORWARD:
            centre = badge.centre - 5.6j
        elif turn is WrongTurn.BACKWARD:
            centre = badge.centre + 5.4j
        elif not turn.turns_back:
            centre += 2j
        labels.append(Label(name, badge_box(name, centre)))
    return draw_labels(labels)
