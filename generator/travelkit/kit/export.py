"""kit.json: the rolled kit as data."""

import json
from collections.abc import Iterable, Iterator
from fractions import Fraction

from travelkit.geography.hexes import Hex
from travelkit.kit.cards import Card
from travelkit.kit.logs import JourneyLog, JourneyLogs
from travelkit.kit.rolling import Kit
from travelkit.procedures.day_rolls import RolledHazard
from travelkit.procedures.events import (
    CourseErrorCame,
    DayRecord,
    EncounterChecked,
    HazardStruck,
    HexEntered,
    NavigationChecked,
)
from travelkit.region.land import Land, Terrain
from travelkit.region.model import FORMAT

Record = dict[str, object]


def kit_json(kit: Kit) -> str:
    land = kit.region.land
    record = {
        "format": FORMAT,
        "region": kit.region.id,
        "seed": kit.region.seed,
        "journeys": [_log(land, logs, log) for logs in kit.journeys for log in logs.logs],
        "forecasts": [_forecast(logs) for logs in kit.journeys],
        "almanac": list(_almanac(kit)),
        "cards": [card for q in kit.queues for card in _cards({"terrain": q.terrain.id}, q.cards)],
        "night_cards": [
            card for q in kit.queues for card in _cards({"terrain": q.terrain.id}, q.night_cards)
        ],
        "place_cards": [card for q in kit.place_queues for card in _cards({"place": q.place.id}, q.cards)],
        "odds": _odds(kit),
    }
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def _label(land: Land, at: Hex) -> str | None:
    return land.map.layout.label(at) if land.map else None


def _hour(hour: Fraction) -> float:
    return int(hour) if hour.denominator == 1 else round(float(hour), 2)


def _log(land: Land, logs: JourneyLogs, log: JourneyLog) -> Record:
    return {
        "id": logs.journey.id,
        "run": log.run,
        "planned_days": logs.planned_days,
        "arrived": log.arrived,
        "days": [_day(land, logged.day) for logged in log.days],
    }


def _day(land: Land, day: DayRecord) -> Record:
    navigation = next((event for event in day.events if type(event) is NavigationChecked), None)
    error = next((event for event in day.events if isinstance(event, CourseErrorCame)), None)
    return {
        "day": day.number,
        "weather": day.weather.id,
        "start": _label(land, day.start),
        "end": _label(land, day.end),
        "believed": _label(land, day.believed),
        "food": day.food,
        "navigation": {"passed": navigation.passed} if navigation else None,
        "error": _error(land, error) if error else None,
        "steps": [
            {"hex": _label(land, event.at), "hour": _hour(event.hour), "lost": event.astray}
            for event in day.events
            if isinstance(event, HexEntered)
        ],
        "events": list(_events(land, day)),
    }


def _error(land: Land, event: CourseErrorCame) -> Record:
    cause = (
        event.cause.hazard.name if isinstance(event.cause, RolledHazard) else event.cause and event.cause.text
    )
    return {
        "hour": _hour(event.hour),
        "d6": event.error.value,
        "from": _label(land, event.at),
        "heading": land.map.layout.compass(event.heading) if land.map and event.heading is not None else None,
        "cause": str(cause) if cause else None,
        "took_effect": event.spared is None,
    }


def _events(land: Land, day: DayRecord) -> Iterator[Record]:
    for event in day.events:
        if isinstance(event, EncounterChecked) and event.encounter:
            kind, id = "encounter", event.encounter.id
        elif isinstance(event, HazardStruck):
            kind, id = "hazard", event.rolled.hazard.id
        else:
            continue
        yield {"hour": _hour(event.hour), "hex": _label(land, event.at), "type": kind, "id": id}


def _forecast(logs: JourneyLogs) -> Record:
    forecast = logs.forecast
    return {
        "id": logs.journey.id,
        "runs": forecast.runs,
        "median_days": forecast.median_days,
        "days_9_in_10": forecast.usual_days,
        "food_9_in_10": forecast.usual_food,
        "lost": str(forecast.lost),
    }


def _ids(terrains: Iterable[Terrain]) -> list[str]:
    return [terrain.id for terrain in terrains]


def _almanac(kit: Kit) -> Iterator[Record]:
    for day in (day for season in kit.almanac for day in season.days):
        rolls = day.dated.rolls
        yield {
            "season": day.dated.season.id,
            "day": day.dated.number,
            "weather": day.dated.weather.id,
            "error": {"hour": rolls.error_hour, "d6": rolls.error.value},
            "lost_in": _ids(day.lost_in[kit.region.paces[0]]),
            "hazard": {"hour": rolls.hazard_hour, "in": _ids(day.hazard_in)},
            "checks": [{"hour": c.hour, "in": _ids(c.hits)} for c in (*day.hex_checks, *day.timed_checks)],
        }


def _cards(queue: Record, cards: Iterable[Card]) -> Iterator[Record]:
    for number, card in enumerate(cards, 1):
        outcomes = {stance: outcome.end for stance, outcome in card.outcomes.items()}
        yield {**queue, "number": number, "id": card.encounter.id, "outcomes": outcomes}


def _odds(kit: Kit) -> Record:
    rows = [
        ({"terrain": t.terrain.id, "id": row.encounter.id}, row) for t in kit.odds for row in t.encounters
    ]
    return {
        "encounters": [{**named, "chance": str(row.chance)} for named, row in rows],
        "brackets": [
            {**named, "party": stance, **{end.value: str(chance) for end, chance in ends.items()}}
            for named, row in rows
            for stance, ends in row.ends.items()
        ],
    }
