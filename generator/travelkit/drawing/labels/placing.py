"""Labels set beside the things they name, clear of each other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from markupsafe import Markup

from travelkit.drawing.labels.captions import Caption
from travelkit.drawing.labels.occupancy import Box, Occupancy, dots
from travelkit.drawing.paths import joined, straight, stroke

# Where a label may go, and how much worse that is than underneath.
_SIDES = (
    (1j, 0), (1, 1), (-1, 1.1), (-1j, 1.2), (0.6 + 1j, 1.3), (-0.6 + 1j, 1.4), (0.6 - 1j, 2), (-0.6 - 1j, 2),
    (1 + 0.5j, 2), (-1 + 0.5j, 2), (1 - 0.5j, 2.2), (-1 - 0.5j, 2.2), (1 + 1j, 4), (-1 + 1j, 4),
)  # fmt: skip
# How far off it may stand, on a leader line, and how much worse that is.
_GAPS = ((0, 0), (1.2, 1.5), (4, 7), (8, 10), (13, 14))
_LEADER_FROM = 2.6
_LONGEST_SLIDE = 2.4


@dataclass(frozen=True)
class Label:
    caption: Caption
    box: Box
    leader: tuple[complex, complex] | None = None


def set_beside(
    occupancy: Occupancy,
    thing: Box,
    shapes: Sequence[tuple[Caption, float]],
    *,
    above: bool = False,
    padding: float = 0,
    reach: float = inf,
    allowed: Callable[[Box], bool] = lambda box: True,
    among: Sequence[Box] = (),
) -> Label | None:
    """Takes the best free spot, if there is one. `thing` must be in `occupancy` as its own owner.

    If it stands `among` others, the label keeps to its side of them, and a line always joins it to `thing`.
    """
    owner = occupancy.site_at(thing.centre) if among else thing
    options = sorted(
        (shape_cost + side_cost + gap_cost, n, side.real, -side.imag if above else side.imag, gap)
        for n, (_, shape_cost) in enumerate(shapes)
        for side, side_cost in _SIDES
        for gap, gap_cost in _GAPS
        if gap <= reach and (gap or not among)
    )
    best = None
    least = inf
    for usual_cost, n, across, down, gap in options:
        if usual_cost >= least:
            break
        caption = shapes[n][0]
        usual = _box_beside(thing, caption, complex(across, down), gap, padding)
        for slide in _slides(occupancy, usual):
            box = usual.moved(slide * 1j)
            cost = usual_cost + abs(slide) / 2 + occupancy.cost(box)
            if cost >= least:
                continue
            leader = _leader(thing, box, 0 if among else _LEADER_FROM)
            if among and not (leader and _is_plainly_for(thing, box, leader, among)):
                continue
            if allowed(box) and not (leader and _blocked(occupancy, leader, owner)):
                best = Label(caption, box, leader)
                least = cost
    if best:
        occupancy.add(best.box)
        if best.leader:
            occupancy.add_line(*best.leader)
    return best


def _box_beside(thing: Box, caption: Caption, side: complex, gap: float, padding: float) -> Box:
    across = thing.width / 2 + caption.width / 2 + 0.9 + gap + padding / 2
    down = thing.height / 2 + caption.height / 2 + 0.3 + gap + padding / 2
    centre = thing.centre + complex(side.real * across, side.imag * down)
    return Box.at(centre, caption.width + 1 + padding, caption.height + padding)


def _slides(occupancy: Occupancy, box: Box) -> Iterator[float]:
    """Not at all, or just far enough up or down to clear the numbers in the way."""
    yield 0
    if numbers := occupancy.numbers_under(box):
        up = min(number.top for number in numbers) - box.bottom - 0.05
        down = max(number.bottom for number in numbers) - box.top + 0.05
        yield from (slide for slide in (up, down) if abs(slide) <= _LONGEST_SLIDE)


def _leader(thing: Box, label: Box, shortest: float) -> tuple[complex, complex] | None:
    end = label.nearest(thing.centre)
    start = thing.nearest(end)
    return (start, end) if abs(end - start) > shortest else None


def _is_plainly_for(thing: Box, label: Box, leader: tuple[complex, complex], others: Sequence[Box]) -> bool:
    return all(
        abs(label.centre - thing.centre) < abs(label.centre - other.centre)
        and not any(other.meets(dot) for dot in dots(*leader, 0.8))
        for other in others
    )


def _blocked(occupancy: Occupancy, leader: tuple[complex, complex], owner: Box | None) -> bool:
    return not all(occupancy.free(dot, ignoring=owner) for dot in dots(*leader, 0.4))


def leaders(labels: Sequence[Label]) -> Markup:
    return stroke((straight(*each.leader) for each in labels if each.leader), 0.2)


def draw_labels(labels: Sequence[Label]) -> Markup:
    cleared = joined(each.caption.clearing(each.box.centre) for each in labels)
    return cleared + leaders(labels) + joined(each.caption.draw(each.box.centre) for each in labels)
