"""A zone's line under the check that it changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from markupsafe import Markup

from travelkit.kit.almanac.day_rows import DayRow
from travelkit.lists import grouped
from travelkit.region.land import Land, Terrain
from travelkit.region.zones import Zone
from travelkit.rendering.days.rows import GridRow
from travelkit.words import Words, sentences


def with_zone_lines(
    words: Words,
    land: Land,
    usual: GridRow,
    rows: Sequence[DayRow],
    mark: Callable[[DayRow, Terrain], Markup],
) -> Iterator[GridRow]:
    """`usual` has the check's label, and `rows` are all that tell of it, in zones and out of them."""
    cells = {terrain: mark(row, terrain) for row in rows if not row.zone for terrain in row.terrains}
    if cells:
        yield usual._replace(cells=cells)
    for zone, inside in grouped(rows, lambda row: row.zone).items():
        marks = {terrain: Markup() for row in inside for terrain in row.within}
        marks |= {terrain: mark(row, terrain) for row in inside for terrain in row.terrains}
        if not zone or all(it == cells.get(terrain, "") for terrain, it in marks.items()):
            continue
        text = _line(words, land, zone, marks, instead=bool(cells))
        yield usual._replace(
            text=text, aside="" if cells else usual.aside, style="zone" if cells else "zone alone"
        )


def _line(words: Words, land: Land, zone: Zone, marks: Mapping[Terrain, Markup], instead: bool) -> Markup:
    """What most of its terrains bring, and then the exceptions."""
    alike = grouped(marks, lambda terrain: marks[terrain] or words.say("day-zone-nothing"))
    most, *others = sorted(alike, key=lambda entry: -len(alike[entry]))
    id = "day-zone-instead" if instead else "day-zone"
    return sentences(
        words.say(id, zone=zone.name, letter=land.zone_letter(zone), along=zone.follows_a_way, entry=most),
        *(
            words.say("day-zone-but", terrains=words.either(it.name for it in alike[entry]), entry=entry)
            for entry in others
        ),
    )
