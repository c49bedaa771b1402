"""The `campaign` section. It is read last, since the party starts where the first journey does."""

import re
from dataclasses import replace
from functools import lru_cache

from travelkit.geography.hexes import Hex
from travelkit.geography.hexmap import HexMap
from travelkit.lists import grouped
from travelkit.reading.calendar import day_number, which_year
from travelkit.reading.encounters import LEADING_NUMBER
from travelkit.reading.format.settings import CampaignKeys
from travelkit.reading.land import place_names
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.maps import labels
from travelkit.reading.maps.hexmap import hex_on, line_on
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.text.leaks import check_nothing_is_hidden
from travelkit.reading.text.parser import NOTES, TextParser
from travelkit.reading.typed_lists import UP_TO_COMMA, one_by_one, parts_of
from travelkit.reading.weather import season_names
from travelkit.reading.whereabouts import read_whereabouts
from travelkit.region.campaign import Campaign
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.land import Land, Link, Place
from travelkit.region.model import Region
from travelkit.region.terms import NOTHING
from travelkit.region.weather import Season

# Only a dash or > makes a chain, since the hexes that a chain fills in are shown to the players.
_HEX_OR_CHAIN = r"[^,\s](?:\s?[-–—>]\s?|[^,\s])*"


def with_campaign(region: Region, keys: CampaignKeys, parser: TextParser, report: Report) -> Region:
    """The region with its campaign, and with the places and links that the players have found made known."""
    day = Campaign.day
    with report.catching():
        day = day_number(keys.day, region.calendar) if keys.day else day
        if keys.day and (advice := which_year(keys.day, day, region.calendar)):
            report.remark(keys.day.where, advice)
    region = _with_known_places(region, keys.found, report)
    region = _with_known_links(region, keys.explored, report)
    if keys.explored and region.land.map and not region.has_hexes_to_explore:
        report.remark(keys.at("explored"), "this changes nothing, as the players' map shows all the terrain")
    campaign = replace(
        read_whereabouts(region, keys, report),
        ahead=keys.ahead,
        season=_season(keys, region, day, report),
        day=day,
        tracked=_tracked(keys, region, report),
        notes=parser.text(keys.notes, NOTES),
        food=region.party.days_of_food if keys.food is None else keys.food,
        as_written={"found": list(map(str, keys.found)), "explored": list(map(str, keys.explored))},
        gone=_gone(keys.gone, region, report),
        explored=hexes_listed(keys.explored, region.land.map, report, "explored"),
    )
    almanac = region.almanac
    if not region.calendar.months and campaign.season not in almanac.seasons:
        almanac = replace(almanac, seasons=(*almanac.seasons, campaign.season))
    return replace(region, campaign=campaign, almanac=almanac)


def _season(keys: CampaignKeys, region: Region, day: int, report: Report) -> Season:
    season = region.almanac.seasons[0]
    with report.catching():
        season = season_names(region.seasons).need(keys.season) if keys.season else season
    date = region.calendar.date(day)
    if not date:
        return season
    if keys.season and season is not region.season_dates.on(date):
        report.warn(keys.season.where, "this is never used, as the calendar's months give the season")
    return region.season_dates.on(date)


def _tracked(keys: CampaignKeys, region: Region, report: Report) -> dict[str, str]:
    things = NameIndex("thing in party.track", {name: name for name in region.party.track})
    tracked = {}
    for name, amount in keys.tracked.items():
        with report.catching():
            if not region.party.track:
                raise Mistake(
                    name.where, f"the party keeps count of nothing; add {quoted(name)} to party.track"
                )
            tracked[things.need(name)] = " ".join(amount.split())
    return {name: tracked[name] for name in region.party.track if tracked.get(name)}


def _gone(names: list[Scalar], region: Region, report: Report) -> tuple[str, ...]:
    things = _things_by_name(region) if names else NameIndex("", {})
    ids: list[str] = []
    for name in one_by_one(names, things):
        with report.catching():
            # A row such as "2d4 goblins" goes by its text, though it is the encounter "goblin".
            counted = LEADING_NUMBER.match(name)
            ids += things.get(name) or (counted and things.get(name[counted.end() :])) or things.need(name)
    return tuple(dict.fromkeys(ids))


def _things_by_name(region: Region) -> NameIndex[list[str]]:
    """By id, or else by a name that only one has. Plain rows spelt a little differently go together."""
    land = region.land
    things: list[Encounter | Hazard] = [*region.encounters, *region.hazards]
    for tables in (*land.tables.values(), *land.zoned_tables):
        for table in tables.each:
            things += table.odds
    for place in land.places.values():
        things += place.encounters.odds if place.encounters else ()
    names = {thing.id: str(thing.name) for thing in reversed(things) if thing.id != NOTHING}
    ids = grouped(names, fold)
    named = grouped(names, lambda id: fold(names[id]))
    by_name = {names[same[0]]: same for name, same in named.items() if len(same) == 1 and name not in ids}
    plurals = {str(met.plural): [met.id] for met in region.encounters if met.plural}
    return NameIndex("encounter or hazard", plurals | {same[0]: same for same in ids.values()} | by_name)


def _with_known_places(region: Region, found: list[Scalar], report: Report) -> Region:
    names = place_names(region.land.places)
    known = set()
    for name in one_by_one(found, names):
        with report.catching():
            place = names.need(name)
            check_nothing_is_hidden(Scalar(str(place.name), name.where), report)  # it may be a map's label
            known.add(place.id)
    land = _knowing(region.land, frozenset(known), frozenset())
    places = land.places
    journeys = tuple(
        replace(journey, stops=tuple(places[s.id] if isinstance(s, Place) else s for s in journey.stops))
        for journey in region.journeys
    )
    events = tuple(
        replace(event, place=places[event.place.id]) if event.place else event for event in region.events
    )
    return replace(region, land=land, journeys=journeys, events=events)


@lru_cache(maxsize=8)
def _knowing(land: Land, places: frozenset[str], links: frozenset[Link]) -> Land:
    """It is the same land until more is found, so that play need not lay out its diagram again each day."""
    return replace(
        land,
        places={id: replace(it, known=True) if id in places else it for id, it in land.places.items()},
        links=tuple(replace(it, known=True) if it in links else it for it in land.links),
    )


def hexes_listed(listed: list[Scalar], hexmap: HexMap | None, report: Report, key: str) -> frozenset[Hex]:
    """Hexes and chains of them."""
    if not hexmap:
        return frozenset()
    hexes: list[Hex] = []
    for text in (part for typed in listed for part in parts_of(typed, _HEX_OR_CHAIN)):
        with report.catching():
            is_one_hex = labels.point(text) or not re.search(r"\d\D+\d", text)
            hexes += [hex_on(text, hexmap)] if is_one_hex else line_on(text, hexmap)
        if len(hexes) > labels.MOST_LINE_STEPS:
            limit = f"the limit of {labels.MOST_LINE_STEPS:,} hexes"
            raise report.refuse(text.where, f"the chains in '{key}' are over {limit}")
    return frozenset(hexmap.terrain.keys() & hexes)


def _with_known_links(region: Region, explored: list[Scalar], report: Report) -> Region:
    """A point crawl has no hexes, so there `explored` lists links."""
    land = region.land
    if land.map:
        return region
    known = set()
    for text in (part for typed in explored for part in parts_of(typed, UP_TO_COMMA)):
        with report.catching():
            known.add(_link(text, land))
    return replace(region, land=_knowing(land, frozenset(), frozenset(known)))


def links_between(text: Scalar, land: Land) -> list[Link]:
    """Those that "ferry to priory" names, of which there is at least one."""
    names = re.split(r"(?i) to |>", text)
    if len(names) != 2:
        example = " to ".join(land.links[0].ends)
        raise Mistake(text.where, f"a point crawl has no hexes; name a link by its ends, like {example}")
    ends = [place_names(land.places).need(Scalar(name.strip(), text.where)) for name in names]
    links = [link for link in land.links if set(link.ends) == {end.id for end in ends}]
    if not links:
        raise Mistake(text.where, f"no link joins {quoted(ends[0].id)} and {quoted(ends[1].id)}")
    return links


def _link(text: Scalar, land: Land) -> Link:
    if not land.links:
        raise Mistake(text.where, "there is no 'map' and there are no 'links' to explore; take this out")
    links = links_between(text, land)
    if secret := [quoted(end) for end in links[0].ends if not land.places[end].known]:
        advice = f"add {shortlist(secret, 'and')} to 'found'"
        raise Mistake(text.where, f"an explored link needs both its ends known; {advice}")
    if len(links) > 1:
        advice = "give 'known: true' to the one that the party took"
        raise Mistake(text.where, f"several links join these places; {advice}")
    return links[0]
