"""The days of the almanac, of the next game and of the logs as data, for kit.json."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from travelkit.geography.hexes import Hex
from travelkit.kit.almanac.day_rows import RowKind
from travelkit.kit.almanac.days import AlmanacDay, ZoneHits
from travelkit.kit.export.campaign import campaign_record
from travelkit.kit.export.cards import Record, card_record, hazard_record, hour_number, terrain_exceptions
from travelkit.kit.journeys import JourneyLog, LoggedDay, LoggedJourney
from travelkit.kit.next_days.days import NextDay, ToldDay
from travelkit.kit.text import RolledEvent, WeatherText
from travelkit.procedures.conditions import Conditions, hours_along
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.procedures.travel.events import (
    EncounterChecked,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    WrongTurnDue,
)
from travelkit.region.land import Land, Terrain
from travelkit.region.model import Journey, Region
from travelkit.region.party import Pace
from travelkit.region.text import Text
from travelkit.region.weather import Weather
from travelkit.region.zones import Zone
from travelkit.routing.ground import Ground
from travelkit.routing.resuming import stopped_at
from travelkit.routing.speed import Way


def almanac_day_record(day: AlmanacDay) -> Record:
    dated = day.dated
    rolls = dated.rolls
    return {
        "season": dated.season.id,
        "day": dated.number,
        **calendar_record(dated, day.events),
        "weather": dated.weather.id,
        **text_record(day.weather_text, day.own_rolls),
        "error": {"hour": rolls.wrong_turn_hour, "d6": rolls.wrong_turn.value},
        "lost_in": _ids(next(iter(day.lost_in.values()))),  # at the usual pace
        "paces": {
            pace.id: {"lost_in": _ids(lost_in), "still_lost_in": _ids(day.still_lost_in[pace])}
            for pace, lost_in in day.lost_in.items()
        },
        "causes": _by_id(day.weather_causes),
        "hazard": {
            "hour": rolls.hazard_hour,
            "in": _ids(day.hazard_in),
            "zones": _zones(day.hazard_in_zones),
        },
        "checks": [
            {"hour": each.hour, "in": _ids(each.hits), "zones": _zones(each.in_zones)}
            for each in (*day.hex_checks, *day.timed_checks)
        ],
        "places": [place.id for place in day.places],
    }


def calendar_record(dated: CalendarDay | None, events: Sequence[RolledEvent]) -> Record:
    """A day's date, moons and events. Its keys are there even for a day with no date."""
    return {
        "date": str(dated.date) if dated and dated.date else None,
        "year": dated.date.year if dated and dated.date else None,
        "dawn": "{:02}:{:02}".format(*divmod(dated.dawn, 60)) if dated else None,
        "weekday": dated.weekday if dated else None,
        "moons": {moon: phase.name.lower() for moon, phase in dated.moons} if dated else {},
        "calendar_events": [str(event.text) for event in events],
        "calendar_details": [
            {"hour": _hours(event.hour), "place": event.place.id if event.place else None} for event in events
        ],
    }


def text_record(weather: WeatherText, own_rolls: Mapping[str, Text]) -> Record:
    """What is rolled into words for any day."""
    return {
        "weather_text": {
            "name": str(weather.name),
            "text": str(weather.text),
            "in": {id: str(text) for id, text in weather.by_terrain.items()},
        },
        "rolls": {label: str(text) for label, text in own_rolls.items()},
    }


def next_day_record(coming: NextDay) -> Record:
    return almanac_day_record(coming.day) | {
        "terrain": _ids(coming.day.terrains),
        "causes": _by_id({terrain: why for terrain, why in coming.reasons.items() if why is not None}),
        "places": [place.id for place in coming.entries.places],
        "forage": {terrain.id: food for terrain, food in coming.forage.items()},
        "events": list(_next_events(coming)),
        "cards": [
            _numbered(coming, number)
            | card_record(card)
            | terrain_exceptions(card, coming.entries.in_terrain.get(number, {}))
            for number, card in coming.entries.cards.items()
        ],
        "hazards": [
            _numbered(coming, number) | hazard_record(rolled)
            for number, rolled in coming.entries.hazards.items()
        ],
    }


def _numbered(coming: NextDay, number: int) -> Record:
    return {"number": number, "if_met": coming.entries.if_met.get(number)}


def _next_events(coming: NextDay) -> Iterator[Record]:
    for row in coming.entries.rows:
        cells: dict[str | None, int] = {terrain.id: number for terrain, number in row.numbers.items()}
        if row.zone and row.terrains == row.within and len(set(cells.values())) == 1:
            cells = {None: min(cells.values())}
        for terrain, number in cells.items():
            cell = {"hour": row.hour, **_entry(coming, number), "terrain": terrain, "zone": _zone(row.zone)}
            if row.kind is RowKind.HEX_ENCOUNTER:
                yield cell | {"hour": None, "hex_number": row.hex_number}
            elif row.kind is RowKind.HAZARD:
                yield cell | {"navigation_failed": row.navigation_failed}
            else:
                yield cell
    for place, number in coming.entries.places.items():
        yield {"hour": None, **_entry(coming, number), "terrain": None, "zone": None, "place": place.id}


def _entry(coming: NextDay, number: int) -> Record:
    if number in coming.entries.cards:
        return {"type": "encounter", "id": coming.entries.cards[number].encounter.id, "card": number}
    return {"type": "hazard", "id": coming.entries.hazards[number].hazard.id, "card": number}


def hours_record(region: Region, weather: Weather, pace: Pace) -> Record:
    """The time to enter a hex by each way or, in a point crawl, to follow each link."""
    land = region.land
    if region.on_hexes:
        everywhere = {id: Conditions(region, terrain, weather, pace) for id, terrain in land.terrain.items()}
        ways = (way for way in Way if way is not Way.TRAIL or region.land.with_trails)
        return {way: {id: _hours(there.hours(way)) for id, there in everywhere.items()} for way in ways}
    links = []
    for link in land.links:
        hours = hours_along(region, link, weather, pace)
        links.append({"ends": link.ends, "terrain": link.terrain, "hours": _hours(hours)})
    return {"links": links}


def _hours(hours: Fraction | None) -> float | None:
    return None if hours is None else hour_number(hours)


def _ids(terrains: Iterable[Terrain]) -> list[str]:
    return [terrain.id for terrain in terrains]


def _zone(zone: Zone | None) -> str | None:
    return zone.id if zone else None


def _zones(hits: ZoneHits) -> dict[str, list[str]]:
    return {zone.id: _ids(terrains) for zone, terrains in hits.items()}


def _by_id(texts: Mapping[Terrain, Text]) -> dict[str, str]:
    return {terrain.id: str(text) for terrain, text in texts.items()}


def log_record(region: Region, logs: LoggedJourney, log: JourneyLog) -> Record:
    return {
        "id": logs.journey.id,
        "run": log.run,
        "pace": logs.journey.pace.id,
        "planned_days": logs.planned_days,
        "arrived": log.arrived,
        "days": [_day(region, logs.journey, logs.ground, logged, {}) for logged in log.days],
    }


def first_day_record(region: Region, first: ToldDay) -> Record:
    return _day(region, first.journey, first.ground, first.logged, first.numbers)


def forecast_record(logs: LoggedJourney) -> Record:
    forecast = logs.forecast
    return {
        "id": logs.journey.id,
        "runs": forecast.runs,
        "median_days": forecast.median_days,
        "days_9_in_10": forecast.usual_days,
        "food_9_in_10": forecast.usual_food,
        "lost": str(forecast.lost),
    }


def _label(land: Land, at: Hex) -> str | None:
    return land.map.layout.label(at) if land.map else None


def _day(
    region: Region, journey: Journey, ground: Ground, logged: LoggedDay, numbers: Mapping[int, int]
) -> Record:
    land = region.land
    day = logged.day
    navigation = next((event for event in day.events if type(event) is NavigationChecked), None)
    turn = next((event for event in day.events if isinstance(event, WrongTurnDue)), None)
    return {
        "day": day.number,
        "almanac_day": logged.dated.number if logged.dated else None,
        **calendar_record(logged.dated, logged.calendar_events),
        "weather": day.weather.id,
        **text_record(logged.weather_text, logged.own_rolls),
        "start": _label(land, day.start),
        "end": _label(land, day.end),
        "believed": _label(land, day.believed),
        "lost": day.lost,
        "food": day.food,
        "campaign": campaign_record(region, stopped_at(region, journey, ground, day.progress), logged),
        "navigation": {"passed": navigation.passed} if navigation else None,
        "error": _wrong_turn(land, turn) if turn else None,
        "steps": [
            {"hex": _label(land, event.at), "hour": hour_number(event.hour), "lost": event.astray}
            for event in day.events
            if isinstance(event, HexEntered)
        ],
        "events": list(_events(land, logged, numbers)),
    }


def _wrong_turn(land: Land, event: WrongTurnDue) -> Record:
    cause = event.cause
    reason = None
    if cause:
        reason = cause.hazard.name if isinstance(cause, RolledHazard) else cause.text
    return {
        "hour": hour_number(event.hour),
        "d6": event.wrong_turn.value,
        "from": _label(land, event.at),
        "heading": land.map.layout.compass(event.heading) if land.map and event.heading is not None else None,
        "cause": str(reason) if reason else None,
        "took_effect": event.no_effect is None,
    }


def _events(land: Land, logged: LoggedDay, numbers: Mapping[int, int]) -> Iterator[Record]:
    for position, event in enumerate(logged.day.events):
        when = {"hour": hour_number(event.hour), "hex": _label(land, event.at), "card": numbers.get(position)}
        if isinstance(event, EncounterChecked | HazardStruck):
            when["zone"] = _zone(event.zone)
        if card := logged.cards.get(position):
            yield {**when, "type": "encounter", "id": card.encounter.id, "encounter": card_record(card)}
        elif isinstance(event, HazardStruck):
            rolled = event.rolled
            yield {**when, "type": "hazard", "id": rolled.hazard.id, "hazard": hazard_record(rolled)}
