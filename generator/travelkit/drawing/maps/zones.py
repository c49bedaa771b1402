"""Zones on a map: a pale band round each, and its letter."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from markupsafe import Markup

from travelkit.drawing.labels import LEAST_POINTS, Box, Caption, shortened
from travelkit.drawing.maps.frame import KeyEntry
from travelkit.drawing.maps.grid import HexGrid
from travelkit.drawing.svg import ACCENT, TINT, joined, straight, stroke, unit
from travelkit.geography.hexes import Hex
from travelkit.region.land import Land, Link
from travelkit.region.zones import Zone
from travelkit.words import capitalised

_MITRE = 0.577  # tan 30°
_KEY_WIDTH = 4.4


def zone_letter(land: Land, zone: Zone) -> Caption:
    return Caption((land.zone_letter(zone),), LEAST_POINTS, bold=True, colour=ACCENT)


def zone_bands(land: Land, grid: HexGrid, shown: Collection[Hex]) -> Markup:
    """Inside the zone's edge, so that two zones which meet each have their own."""
    width = min(1.3, grid.radius * 0.16)
    paths = []
    for at, hexes, _ in _rims(land, shown):
        for face in (face for face in range(6) if at.neighbour(face) not in hexes):
            start, end = grid.edge(at, face)
            step = unit(end - start) * width * 0.7
            before, after = (_MITRE if at.neighbour(face + it) in hexes else -_MITRE for it in (-1, 1))
            paths.append(straight(start + step * (1j - before), end + step * (1j + after)))
    return stroke(paths, width, TINT)


def zone_letters(land: Land, grid: HexGrid, shown: Collection[Hex], names: Sequence[Box]) -> Markup:
    """In each hex at a zone's edge, clear of any name. Those that share a hex stand side by side."""
    spots: dict[Hex, complex] = {}
    parts = []
    for at, _, zone in _rims(land, shown):
        letter = zone_letter(land, zone)
        left = spots.get(at, grid.centre(at) + grid.radius * (-0.45 + 0.52j))
        box = Box.at(left + letter.width / 2, letter.width, letter.height)
        boxes = (box, box.moved(grid.radius * (-0.33 - 0.55j)))
        if free := next((it for it in boxes if not any(map(it.meets, names))), None):
            parts.append(letter.draw(free.centre))
        spots[at] = left + letter.width + 0.4
    return joined(parts)


def _rims(land: Land, shown: Collection[Hex]) -> Iterator[tuple[Hex, frozenset[Hex], Zone]]:
    for zone, hexes in land.zone_hexes.items():
        rim = (at for at in sorted(hexes) if at in shown and not hexes.issuperset(at.neighbours()))
        yield from ((at, hexes, zone) for at in rim)


def zones_of(land: Land, link: Link) -> list[Zone]:
    """The one that wins there, and any that are only drawn."""
    winner = land.zone_on(link)
    return [it for it in land.zones if it is winner or (it.id in link.zones and not it.changes)]


def zone_entries(land: Land, hexes: Collection[Hex] = (), links: Iterable[Link] = ()) -> Iterator[KeyEntry]:
    def one(zone: Zone) -> KeyEntry:
        def picture(at: complex) -> Markup:
            return stroke([straight(at - 0.6, at + 0.6)], 3.2, TINT) + zone_letter(land, zone).draw(at)

        name = Caption((capitalised(shortened(str(zone.name))),)).wrapped(36, 4)
        return KeyEntry(picture, name, _KEY_WIDTH)

    on_links = {zone for link in links for zone in zones_of(land, link)}
    return (one(it) for it in land.zones if it in on_links or any(at in hexes for at in land.zone_hexes[it]))
