"""What each zone changes, and its tables."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from markupsafe import Markup

from travelkit.lists import grouped
from travelkit.region.model import Region
from travelkit.region.zones import Zone
from travelkit.rendering.tables.cells import Cell
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.roll_tables import RollTables
from travelkit.words import Choice, capitalised, sentences, words_for


def zone_summary(region: Region) -> PrintedTable:
    words = words_for(region.rules)
    rows: list[list[Cell]] = []
    for zone in region.land.zone_terrains:
        said = list(_chances(region, zone))
        if zone.night_encounters:
            id = "tables-zone-share" if zone.share.odds < 1 else "tables-zone-encounters"
            said.append(words.say(id, by_day=bool(zone.encounters), share=zone.share))
        if zone.hazards:
            said.append(words.say("tables-zone-hazards"))
        rows.append([capitalised(str(zone.name)), sentences(*said)])
    return PrintedTable(
        words.plain("tables-zones"), [FIT_LABELS, 1], rows, note=words.plain("tables-zones-note")
    )


def _chances(region: Region, zone: Zone) -> Iterator[Markup]:
    """Its own, or else the terrain's where that has no table, since no chance is printed for it then."""
    land, rules, words = region.land, region.rules, words_for(region.rules)
    checks = (
        ("day", rules.checks_by_day, attrgetter("encounter_chance"), attrgetter("encounters")),
        ("night", rules.checks_by_night, attrgetter("night_chance"), attrgetter("night_encounters")),
        ("hazard", True, attrgetter("hazard_chance"), attrgetter("hazards")),
    )
    inside = {terrain: land.tables_in(terrain) for terrain in land.zone_terrains[zone]}
    for id, is_made, chance_in, table_in in checks:
        if is_made and (chance_in(zone) or (table_in(zone) and not all(map(table_in, inside.values())))):
            alike = grouped(inside, {it: chance_in(zone) or chance_in(inside[it]) for it in inside}.get)
            for chance, terrains in alike.items():
                message = "tables-zone-chance-in" if len(alike) > 1 else "tables-zone-chance"
                names = words.either(it.name for it in terrains)
                yield words.say(message, check=Choice(id), chance=chance, terrains=names)


def zone_tables(region: Region, zones: Iterable[Zone], rolled: RollTables) -> Iterator[PrintedTable]:
    plain = words_for(region.rules).plain
    for zone in zones:
        by_night = None if zone.night_encounters is zone.encounters else zone.night_encounters
        for id, table in {"encounters": zone.encounters, "night": by_night, "hazards": zone.hazards}.items():
            title = plain("tables-zone-table", list=Choice(id), zone=capitalised(str(zone.name)))
            yield from rolled.printed(table, f"zone-{zone.id}-{id}", title)
