"""kit.json: the rolled kit as data."""

import json
from collections.abc import Iterable, Iterator

from travelkit.kit.almanac.queues import TerrainQueues
from travelkit.kit.export.cards import Record, card_record
from travelkit.kit.export.days import almanac_day_record, hours_record, next_day_record
from travelkit.kit.export.hazards import hazard_record
from travelkit.kit.export.logs import forecast_record, log_record
from travelkit.kit.rolling import Kit
from travelkit.region.model import FORMAT


def kit_json(kit: Kit) -> str:
    region = kit.region
    queues = kit.queues
    record = {
        "format": FORMAT,
        "region": region.id,
        "seed": region.seed,
        "journeys": [log_record(region.land, logs, log) for logs in kit.journeys for log in logs.logs],
        "forecasts": [forecast_record(logs) for logs in kit.journeys],
        "almanac": [almanac_day_record(day) for season in kit.almanac for day in season.days],
        "next": [next_day_record(day) for day in kit.next_days.days],
        "hours": {
            id: {pace.id: hours_record(region, weather, pace) for pace in region.paces}
            for id, weather in region.weather.items()
        },
        "cards": _numbered("terrain", ((q.terrain.id, map(card_record, q.cards)) for q in queues)),
        "night_cards": _numbered(
            "terrain", ((q.terrain.id, map(card_record, q.night_cards)) for q in queues)
        ),
        "place_cards": _numbered(
            "place", ((q.place.id, map(card_record, q.cards)) for q in kit.place_queues)
        ),
        "hazards": _numbered("terrain", ((q.terrain.id, map(hazard_record, q.hazards)) for q in queues)),
        "causes": _numbered("terrain", ((q.terrain.id, _causes(q)) for q in queues)),
        "forage": {q.terrain.id: q.forage or [max(0, q.terrain.forage.highest)] for q in queues},
        "odds": _odds(kit),
    }
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def _numbered(source: str, queues: Iterable[tuple[str, Iterable[Record]]]) -> list[Record]:
    """`queues` are the entries of each terrain or place, after its id."""
    return [
        {source: id, "number": number, **entry}
        for id, entries in queues
        for number, entry in enumerate(entries, 1)
    ]


def _causes(queues: TerrainQueues) -> Iterator[Record]:
    for cause in queues.causes:
        yield {
            "text": str(cause.text),
            "weather": cause.weather,
            "d6": [turn.value for turn in cause.wrong_turns],
        }


def _odds(kit: Kit) -> Record:
    rows = [
        ({"terrain": t.terrain.id, "id": row.encounter.id}, row) for t in kit.odds for row in t.encounters
    ]
    return {
        "encounters": [{**named, "chance": str(row.chance)} for named, row in rows],
        "brackets": [
            {
                **named,
                "party": stance,
                **{end.value: str(chance) for end, chance in ends.items()},
                "split": str(row.split[stance]) if stance in row.split else None,
            }
            for named, row in rows
            for stance, ends in row.ends.items()
        ],
    }
