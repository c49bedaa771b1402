"""What each zone changes, and its tables."""

from collections.abc import Iterable, Iterator

from travelkit.region.model import Region
from travelkit.region.zones import Zone
from travelkit.rendering.tables.cells import Cell
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.roll_tables import RollTables
from travelkit.words import Choice, capitalised, sentences, words_for


def zone_summary(region: Region) -> PrintedTable:
    words, rules = words_for(region.rules), region.rules
    rows: list[list[Cell]] = []
    for zone in region.land.zone_terrains:
        chances = {
            "day": rules.checks_by_day and zone.encounter_chance,
            "night": rules.checks_by_night and zone.night_chance,
            "hazard": zone.hazard_chance,
        }
        said = [
            words.say("tables-zone-chance", check=Choice(id), chance=it) for id, it in chances.items() if it
        ]
        if zone.night_encounters:
            said.append(words.say("tables-zone-encounters", by_day=bool(zone.encounters)))
            if zone.share.odds < 1:
                said.append(words.say("tables-zone-share", share=zone.share))
        if zone.hazards:
            said.append(words.say("tables-zone-hazards"))
        rows.append([capitalised(str(zone.name)), sentences(*said)])
    return PrintedTable(
        words.plain("tables-zones"), [FIT_LABELS, 1], rows, note=words.plain("tables-zones-note")
    )


def zone_tables(region: Region, zones: Iterable[Zone], rolled: RollTables) -> Iterator[PrintedTable]:
    plain = words_for(region.rules).plain
    for zone in zones:
        by_night = None if zone.night_encounters is zone.encounters else zone.night_encounters
        for id, table in {"encounters": zone.encounters, "night": by_night, "hazards": zone.hazards}.items():
            title = plain("tables-zone-table", list=Choice(id), zone=capitalised(str(zone.name)))
            yield from rolled.printed(table, f"zone-{zone.id}-{id}", title)
