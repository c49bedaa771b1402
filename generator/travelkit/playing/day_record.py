"""What the end of a day, a correction or an undoing changes in the record."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.kit.export.campaign import campaign_record
from travelkit.playing.campaign_text import Value
from travelkit.playing.journal import WayBack
from travelkit.playing.played_day import PlayedDay
from travelkit.playing.record import Record, without_blanks
from travelkit.procedures.travel.events import Arrived, EncounterChecked, HazardStruck, HexEntered, WayFound
from travelkit.region.land import Place
from travelkit.region.text import Text
from travelkit.routing.strip import HexStrip, Stretch

# These say where the party is, and make sense only together.
POSITION = (
    "at",
    "toward",
    "hours_done",
    "off_route",
    "thinks_at",
    "heading_for",
    "pace",
    "came_by",
    "bookmark",
)
_TAKEN_BACK = ("day", "season", *POSITION, "food", "tracked")
GROWING = ("gone", "found", "explored")


class Tick(NamedTuple):
    """Something that the GM can add to a list at the end of the day."""

    id: str
    name: Text
    is_usual: bool  # whether it is ticked already


def may_be_gone(played: PlayedDay) -> list[Tick]:
    """Whatever was met today. Those that come only once are ticked."""
    region = played.region
    used_up = played.logged[-1].day.used_up
    ticks = {id: Tick(id, region.unique[id].name, True) for id in used_up}
    for event in (event for leg in played.day.legs for event in leg.record.events):
        met = event.encounter if isinstance(event, EncounterChecked) else None
        if thing := event.rolled.hazard if isinstance(event, HazardStruck) else met:
            ticks.setdefault(thing.id, Tick(thing.id, thing.name, False))
    return list(ticks.values())


def may_be_found(played: PlayedDay) -> list[Tick]:
    """Secret places that the party came to. None is ticked that would show a lost party where it is."""
    region = played.region
    sought = {stop for leg in played.day.legs for stop in leg.before.heading_for}
    return [
        Tick(
            place.id,
            place.name,
            knows_where and (place in sought or place.safe or place.supplies or not region.land.map),
        )
        for place, knows_where in places_reached(played).items()
        if not place.known
    ]


def places_reached(played: PlayedDay) -> dict[Place, bool]:
    """In order, each with whether the party knew where it was."""
    places: dict[Place, bool] = {}
    for visit in _visits(played):
        for place in visit.places:
            places[place] = places.get(place, False) or visit.knows_where
    return places


class _Visit(NamedTuple):
    at: Hex
    places: Sequence[Place]
    knows_where: bool
    came_along: Stretch | None = None  # the link that ends here


def _visits(played: PlayedDay) -> Iterator[_Visit]:
    for leg in played.day.legs:
        record, places = leg.record, leg.ground.places
        yield _Visit(record.start, places(record.start), not record.began_lost)
        for event in record.events:
            if isinstance(event, HexEntered | WayFound | Arrived):
                at, ground = event.at, leg.ground
                link = ground.stretches[ground.stretch_number(at)] if isinstance(ground, HexStrip) else None
                is_astray = isinstance(event, HexEntered) and event.astray
                yield _Visit(at, places(at), not is_astray, link if link and link.to in places(at) else None)


def _explored(played: PlayedDay, found: Collection[str]) -> Iterator[str]:
    region = played.region
    land = region.land
    if land.map and region.has_hexes_to_explore:
        hexes = (it.at for it in _visits(played) if it.knows_where and it.at not in region.campaign.explored)
        yield from map(land.map.layout.label, hexes)
    for stretch in (it.came_along for it in _visits(played) if it.knows_where and it.came_along):
        ends = list(filter(None, (stretch.origin, stretch.to)))
        links = [link for link in land.links if set(link.ends) == {end.id for end in ends}]
        if len(links) == 1 and not links[0].known and all(it.known or it.id in found for it in ends):
            yield " to ".join(links[0].ends)


def after_the_day(
    record: Record, played: PlayedDay, gone: Iterable[str], found: Collection[str], tracked: Mapping[str, str]
) -> Record:
    region = played.region
    keys = campaign_record(region, played.day.after, played.logged[-1])
    typed: dict[str, Value | None] = {
        key: [str(it) for it in value] if isinstance(value, list) else None if value is None else str(value)
        for key in ("day", "season", *POSITION, "food")
        for value in [keys.get(key)]
    }
    if not region.seasons[1:] or region.calendar.months:
        typed["season"] = record.get("season")
    if played.day.after.pace is region.paces[0]:
        typed["pace"] = None
    added = {"gone": gone, "found": found, "explored": _explored(played, found)}
    lists = {key: list(dict.fromkeys([*record.get(key, ()), *added[key]])) for key in GROWING}
    return without_blanks({**record, **typed, **lists, "tracked": {k: v for k, v in tracked.items() if v}})


def way_back(day: int, title: str, before: Record, after: Record) -> WayBack:
    def only_in(one: Record, other: Record) -> dict[str, list[str]]:
        shared = {key: set(other.get(key, ())) for key in GROWING}
        extra = {key: [it for it in one.get(key, ()) if it not in shared[key]] for key in GROWING}
        return {key: each for key, each in extra.items() if each}

    return WayBack(
        day=day,
        title=title,
        before={key: before[key] for key in _TAKEN_BACK if key in before},
        added=only_in(after, before),
        removed=only_in(before, after),
    )


def undone(record: Record, days: Sequence[WayBack]) -> Record:
    """As it was before the first of these. The GM's notes, and their own additions to the lists, stay."""
    lists = {key: list(record.get(key, ())) for key in GROWING}
    for day, key in product(reversed(days), GROWING):
        kept = (it for it in lists[key] if it not in day.added.get(key, ()))
        lists[key] = list(dict.fromkeys([*day.removed.get(key, ()), *kept]))
    return without_blanks({**record, **{key: days[0].before.get(key) for key in _TAKEN_BACK}, **lists})
