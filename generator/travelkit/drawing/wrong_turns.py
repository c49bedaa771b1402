"""Pictures of the six wrong turns, on hexes with the intended heading straight up."""

from functools import lru_cache
from itertools import accumulate, chain, islice, pairwise

from markupsafe import Markup

from travelkit.drawing.labels import Caption, Label, badge_box, badges, draw_labels
from travelkit.drawing.maps.grid import HexGrid, extent
from travelkit.drawing.svg import (
    ACCENT,
    GREY,
    INK,
    TINT,
    arrowhead,
    circle,
    curve,
    drawing,
    solid,
    straight,
    stroke,
    unit,
)
from travelkit.geography.hexes import Face, Hex, Layout
from travelkit.procedures.travel.wrong_turns import wrong_turn_faces
from travelkit.region.terms import WrongTurn
from travelkit.words import Words

_START = Hex(0, 0)
_AHEAD = _START.neighbour(0)
_BEHIND = _START.neighbour(3)
_ROSE_STEPS = 4
_NAME_WIDTH = 9.4  # two lines for each
_FIGURE_RADIUS = 4.6
_HEAD = 2.8
_SMALL_RADIUS = 3.3
_SMALL_HEAD = 1.7
_ROUND_A_FIGURE = 1.45  # the clear paper between the legs of an arrow
_PLAN = (Hex(0, 0), Hex(0, -1), Hex(0, -2))
# Enough steps to show each turn's shape.
_STEPS_SHOWN = {WrongTurn.CIRCLE_RIGHT: 6, WrongTurn.CIRCLE_LEFT: 6, WrongTurn.BACKWARD: 2}
_VEER_SHOWN = 4


def path_of(turn: WrongTurn, steps: int, heading: Face = 0) -> list[Hex]:
    """The hexes that the engine walks after this wrong turn. Heading 0 is straight up."""
    return list(accumulate(islice(wrong_turn_faces(turn, heading, 1), steps), Hex.neighbour, initial=_START))


def wrong_turn_rose(size: float, words: Words) -> Markup:
    """The two circles go opposite ways round one ring, so only the first legs of each are drawn."""
    paths = {turn: path_of(turn, 1 if turn is WrongTurn.BACKWARD else _ROSE_STEPS) for turn in WrongTurn}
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
        _names(numbers, tip, words),
        badges(numbers),
    ]
    return drawing(size, height, words.plain("drawing-rose-picture"), parts)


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


def _names(numbers: list[tuple[Caption, complex]], tip: complex, words: Words) -> Markup:
    heading = Caption((words.plain("drawing-intended-heading"),), 8, italic=True, colour=GREY)
    labels = [Label(heading, badge_box(heading, tip - 2j))]
    for turn, number in zip(WrongTurn, numbers, strict=True):
        text = words.plain("drawing-term", term=turn)
        longest_word = Caption(tuple(text.split(" ")), 8, bold=True).width
        name = Caption((text,), 8, bold=True).wrapped(max(_NAME_WIDTH, longest_word + 0.1))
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


@lru_cache(maxsize=64)
def wrong_turn_figure(turn: WrongTurn, words: Words) -> Markup:
    """The plan runs straight up."""
    track = path_of(turn, _STEPS_SHOWN.get(turn, _VEER_SHOWN))
    # Slid sideways, so that a veer has room to run.
    middle = round(sum(at.q for at in track) / len(track))
    ground = [Hex(q, row - (q + 1) // 2) for q in range(middle - 2, middle + 3) for row in range(-2, 3)]
    whole = extent(Layout(), ground).grown(0.1)
    size = complex(whole.width, whole.height) * _FIGURE_RADIUS
    grid = HexGrid.centred(Layout(), _FIGURE_RADIUS, ground, size / 2)
    start = grid.centre(track[0])
    if track[1:]:
        gone = _figure_arrow([grid.centre(at) for at in track], ACCENT, 0.7)
    else:
        gone = stroke([circle(start, _FIGURE_RADIUS * 0.55)], 0.7, ACCENT)
    plan = _figure_arrow([grid.centre(at) for at in _PLAN], GREY, 0.4, "0.8 1.1")
    marks = [grid.outlines(ground), plan, gone, solid([circle(start, 1.1)])]
    return drawing(size.real, size.imag, words.label(turn), marks)


@lru_cache(maxsize=256)
def numbered_steps(turn: WrongTurn, words: Words, heading: Face = 0, pointy: bool = False) -> Markup:
    """Small, with the hexes entered numbered. The party's own hex has a heavy line, as it has on the map."""
    track = path_of(turn, _STEPS_SHOWN.get(turn, _VEER_SHOWN), heading)
    ahead, layout = _START.neighbour(heading), Layout(pointy)
    ground = dict.fromkeys((*track, ahead))
    whole = extent(layout, ground).grown(0.1)
    size = complex(whole.width, whole.height) * _SMALL_RADIUS
    grid = HexGrid.centred(layout, _SMALL_RADIUS, ground, size / 2)
    points = [grid.centre(at) for at in track]
    start = points[0]
    onward = unit(grid.centre(ahead) - start)
    meant = [start, grid.centre(ahead) + onward * _SMALL_RADIUS * 0.6]
    gaps = [(a, b, unit(b - a) * _ROUND_A_FIGURE) for a, b in pairwise(points)]
    legs = [[a + gap * (a != start), b - gap] for a, b, gap in gaps]
    parts = [
        solid([grid.shape(_START)], TINT),
        grid.outlines(ground, GREY),
        stroke([grid.shape(_START)], 0.45),
        _small_arrows([meant], 0.4, INK, "0.7 0.55"),
        _small_arrows(legs, 0.6, ACCENT),
        solid([circle(start, 0.9)]),
        *(Caption((str(n),), 11, bold=True).draw(at) for n, at in enumerate(points) if at != start),
    ]
    return drawing(size.real, size.imag, words.label(turn), parts)


def _small_arrows(legs: list[list[complex]], width: float, ink: str, dashes: str | None = None) -> Markup:
    shafts = (straight(tail, tip - unit(tip - tail) * _SMALL_HEAD * 0.7) for tail, tip in legs)
    heads = (arrowhead(tip, tip - tail, _SMALL_HEAD) for tail, tip in legs)
    return stroke(shafts, width, ink, dashes, cap="butt") + solid(heads, ink)


def _figure_arrow(points: list[complex], colour: str, width: float, dashes: str | None = None) -> Markup:
    """Stops short, to keep its head clear of the dot where a circle closes."""
    heading = unit(points[-1] - points[-2])
    tip = points[-1] - heading * 1.4
    shaft = stroke([curve([*points[:-1], tip - heading * _HEAD * 0.6])], width, colour, dashes)
    return shaft + solid([arrowhead(tip, heading, _HEAD)], colour)
