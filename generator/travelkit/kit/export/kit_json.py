"""kit.json: the rolled kit as data."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from travelkit.kit.almanac.queues import TerrainLists
from travelkit.kit.export.cards import Record, card_record, hazard_record
from travelkit.kit.export.days import (
    almanac_day_record,
    first_day_record,
    forecast_record,
    hours_record,
    log_record,
    next_day_record,
)
from travelkit.kit.export.signposts import signpost_records
from travelkit.kit.rolling import Kit
from travelkit.kit.row_odds import chance_range, has_limits
from travelkit.region.limits import DAY
from travelkit.region.model import FORMAT, Region
from travelkit.region.terms import NOTHING
from travelkit.region.weather import Reason

Entry = TypeVar("Entry")


def kit_json(kit: Kit) -> str:
    """The text of the file. docs/kit-json.md describes every key."""
    region = kit.region
    queues = kit.queues
    record = {
        "format": FORMAT,
        "region": region.id,
        "seed": region.seed,
        "journeys": [log_record(region, logs, log) for logs in kit.journeys for log in logs.logs],
        "forecasts": [forecast_record(logs) for logs in kit.journeys],
        "almanac": [almanac_day_record(day) for season in kit.almanac for day in season.days],
        "next": [next_day_record(day) for day in kit.next_days.days],
        "first_day": first_day_record(region, first) if (first := kit.next_days.first_day) else None,
        "signposts": list(signpost_records(region.land, kit.next_days.signposts)),
        "hours": {
            id: {pace.id: hours_record(region, weather, pace) for pace in region.paces}
            for id, weather in region.weather.items()
        },
        "cards": _numbered("terrain", {queue.terrain.id: queue.cards for queue in queues}, card_record),
        "night_cards": _numbered(
            "terrain", {queue.terrain.id: queue.night_cards for queue in queues}, card_record
        ),
        "place_cards": _numbered(
            "place", {queue.place.id: queue.cards for queue in kit.place_queues}, card_record
        ),
        "hazards": _numbered("terrain", {queue.terrain.id: queue.hazards for queue in queues}, hazard_record),
        "causes": _numbered("terrain", {queue.terrain.id: queue.causes for queue in queues}, _cause),
        "forage": {q.terrain.id: q.forage or [max(0, q.terrain.forage.highest)] for q in queues},
        "zone_lists": [_zone_lists(queue) for queue in kit.zone_queues],
        "odds": _odds(kit),
    }
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def _numbered(
    source: str, queues: Mapping[str, Iterable[Entry]], record: Callable[[Entry], Record]
) -> list[Record]:
    """`queues` are the entries of each terrain or place, by its id."""
    return [
        {source: id, "number": number, **record(entry)}
        for id, entries in queues.items()
        for number, entry in enumerate(entries, 1)
    ]


def _zone_lists(queue: TerrainLists) -> Record:
    return {
        "zone": queue.zone and queue.zone.id,
        "terrain": [terrain.id for terrain in queue.serves],
        "cards": list(map(card_record, queue.cards)),
        "night_cards": list(map(card_record, queue.night_cards)),
        "hazards": list(map(hazard_record, queue.hazards)),
    }


def _zone_odds(region: Region) -> Iterator[Record]:
    """Each encounter's share of all that is met by day in one terrain of a zone."""
    for zone, terrains in region.land.zone_terrains.items():
        for terrain in terrains if zone.encounters else ():
            own, usual = zone.encounters, region.land.tables_in(terrain).encounters
            mixed = ((own, zone.share.odds), (usual, 1 - zone.share.odds))
            tables = [(table, share) for table, share in mixed if table and share]
            limited = any(has_limits(table) for table, _ in tables)
            for id in dict.fromkeys(met.id for table, _ in tables for met in table.odds if met.id != NOTHING):
                parts = [
                    (table, {met: odds * share for met, odds in table.odds.items() if met.id == id})
                    for table, share in tables
                ]
                chance = sum(odds for _, part in parts for odds in part.values())
                varies = {"range": list(map(str, chance_range(region, parts, (DAY,))))} if limited else {}
                yield {"zone": zone.id, "terrain": terrain.id, "id": id, "chance": str(chance), **varies}


def _cause(cause: Reason) -> Record:
    return {"text": str(cause.text), "weather": cause.weather, "d6": cause.wrong_turns}


def _odds(kit: Kit) -> Record:
    encounters = []
    brackets = []
    for odds in kit.odds:
        for row in odds.encounters:
            named = {"terrain": odds.terrain.id, "id": row.encounter.id}
            varies = {"range": list(map(str, row.varies))} if row.varies else {}
            encounters.append({**named, "chance": str(row.chance), **varies})
            for stance, ends in row.ends.items():
                chances = {end.value: str(chance) for end, chance in ends.items()}
                split = str(row.split[stance]) if stance in row.split else None
                brackets.append({**named, "party": stance, **chances, "split": split})
    return {"encounters": encounters, "brackets": brackets, "zones": list(_zone_odds(kit.region))}
