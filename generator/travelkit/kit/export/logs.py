"""A journey's logs and its forecast as data, for kit.json."""

from collections.abc import Iterator

from travelkit.geography.hexes import Hex
from travelkit.kit.export.cards import card_record
from travelkit.kit.export.days import calendar_record, text_record
from travelkit.kit.export.hazards import hazard_record
from travelkit.kit.export.values import Record, hour_number
from travelkit.kit.journeys.logs import JourneyLog, LoggedDay, LoggedJourney
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.procedures.travel.events import HazardStruck, HexEntered, NavigationChecked, WrongTurnDue
from travelkit.region.land import Land


def log_record(land: Land, logs: LoggedJourney, log: JourneyLog) -> Record:
    return {
        "id": logs.journey.id,
        "run": log.run,
        "pace": logs.journey.pace.id,
        "planned_days": logs.planned_days,
        "arrived": log.arrived,
        "days": [_day(land, logged) for logged in log.days],
    }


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


def _day(land: Land, logged: LoggedDay) -> Record:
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
        "food": day.food,
        "navigation": {"passed": navigation.passed} if navigation else None,
        "error": _wrong_turn(land, turn) if turn else None,
        "steps": [
            {"hex": _label(land, event.at), "hour": hour_number(event.hour), "lost": event.astray}
            for event in day.events
            if isinstance(event, HexEntered)
        ],
        "events": list(_events(land, logged)),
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


def _events(land: Land, logged: LoggedDay) -> Iterator[Record]:
    for position, event in enumerate(logged.day.events):
        when = {"hour": hour_number(event.hour), "hex": _label(land, event.at)}
        if card := logged.cards.get(position):
            yield {**when, "type": "encounter", "id": card.encounter.id, "encounter": card_record(card)}
        elif isinstance(event, HazardStruck):
            rolled = event.rolled
            yield {**when, "type": "hazard", "id": rolled.hazard.id, "hazard": hazard_record(rolled)}
