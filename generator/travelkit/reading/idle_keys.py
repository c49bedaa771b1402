"""Keys that are right in themselves but can do nothing in this region. `check` says why.

They are remarks and not warnings, since a region may be built for either system, or be unfinished.
"""

from collections.abc import Iterator

from travelkit.problems import Location
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.keys import Keys
from travelkit.reading.format.land import EffectsKeys, TerrainKeys
from travelkit.reading.located import Report, quoted
from travelkit.reading.names import fold
from travelkit.region.land import Tables, Terrain
from travelkit.region.model import Region
from travelkit.region.rules import Cadence
from travelkit.region.terms import Mode, System

# A mapping, the names of some of its keys, and why they do nothing.
Idle = tuple[Keys, list[str], str]


def remark_on_idle_keys(region: Region, document: RegionFileKeys, report: Report) -> None:
    """What holds for many entries, such as every member's `strength`, is said at the first."""
    said: dict[str, Location] = {}
    for finder in (_without_brackets, _by_system_and_mode, _with_nothing_to_meet, _by_ways, _by_land):
        for keys, names, reason in finder(region, document):
            for name in names:
                if name in keys.model_fields_set:
                    said.setdefault(f"'{name}' changes no roll, because {reason}", keys.at(name))
    for met in () if region.rules.brackets else document.encounters.values():
        for _, mistaken in filter(None, (met.distant, met.closing)):
            if mistaken:
                said.setdefault("'mistaken' changes no roll, because 'brackets' is false", mistaken.where)
    for message, where in said.items():
        report.remark(where, message)


def _without_brackets(region: Region, document: RegionFileKeys) -> Iterator[Idle]:
    if not region.rules.brackets:
        reason = "'brackets' is false"
        yield from _for_brackets(document, reason)
        for met in document.encounters.values():
            yield met, ["perception", "harder", "disposition"], reason
            if met.text:
                yield met, ["horizon", "distant", "closing"], f"{reason}, so 'text' is read in its place"
            elif met.distant or met.closing:
                yield met, ["horizon"], f"{reason}, so only 'distant' and 'closing' are read"


def _for_brackets(document: RegionFileKeys, reason: str) -> Iterator[Idle]:
    """The keys that only the distance brackets use, but for an encounter's own."""
    names = ["perception_dc", "retry_dc", "movement_dc", "group_check", "after_failure", "night_sight"]
    yield document.rules, names, reason
    yield document.party, ["lookout", "helm"], reason
    yield from ((member, ["name", "athletics", "strength"], reason) for member in document.party.members)
    views: list[TerrainKeys | EffectsKeys] = [*document.terrain.values()]
    views += [
        keys for weather in document.weather.values() for keys in (weather, *weather.by_terrain.values())
    ]
    yield from ((keys, ["sight"], reason) for keys in views)
    yield from ((keys.harder, ["perception", "movement"], reason) for keys in views if keys.harder)


def _by_system_and_mode(region: Region, document: RegionFileKeys) -> Iterator[Idle]:
    if not region.rules.brackets:
        return
    party = document.party
    aboard = region.rules.mode is not Mode.FOOT
    osr = region.rules.system is System.OSR
    if osr:
        yield document.rules, ["perception_dc", "retry_dc", "movement_dc"], "OSR play has no DCs"
        yield party, ["lookout"], "OSR play has no Perception check, only the odds in 'after_failure'"
        yield party, ["helm"], "in OSR play the first member steers, and rolls under their 'strength'"
    elif not aboard:
        yield party, ["helm"], "the party is on foot, where each member rolls their 'athletics'"
    if aboard:
        yield document.rules, ["group_check"], "aboard there is one Movement check for everyone"
    for number, member in enumerate(party.members):
        if aboard and number:
            yield member, ["name", "athletics", "strength"], "aboard only the first member rolls"
        elif aboard and not osr:
            yield member, ["athletics", "strength"], "aboard the one Movement check uses 'helm'"
        elif osr:
            yield member, ["athletics"], "OSR play uses 'strength'"
        else:
            yield member, ["strength"], "d20 play uses 'athletics'"


def _with_nothing_to_meet(region: Region, document: RegionFileKeys) -> Iterator[Idle]:
    rules = region.rules
    terrains = (*region.land.tables.values(), *region.land.zoned_tables)
    tables = [table for terrain in terrains for table in (terrain.encounters, terrain.night_encounters)]
    if not any([*tables, *(place.encounters for place in region.land.places.values())]):
        reason = "the region has no encounters"
        yield from _for_brackets(document, reason)
        yield document.rules, ["brackets", "each_encounter"], reason
        yield from ((keys, ["each_encounter"], reason) for keys in document.terrain.values())
        if not any(terrain.hazards for terrain in terrains):
            yield (
                document.almanac,
                ["cards_per_terrain", "repeats"],
                "the region has no encounters or hazards",
            )
    elif not rules.checks_by_night:
        yield document.rules, ["night_sight"], "there are no checks by night"
    if rules.cadence is not Cadence.WATCH:
        yield document.rules, ["watches"], "'checks' is not 'watch'"
    # A terrain that is like another may make use of what that one cannot.
    bases = {fold(keys.like) for keys in document.terrain.values() if keys.like}
    # So may a zone.
    bases.update(fold(it.id) for inside in region.land.zone_terrains.values() for it in inside)
    for id, keys in document.terrain.items():
        if id in region.land.terrain and fold(id) not in bases:
            yield from _in_terrain(region.land.terrain[id], region.land.tables[id], keys)
    for encounter in document.encounters.values():
        if encounter.harder:
            yield encounter.harder, ["navigation"], "nobody navigates during an encounter"


def _in_terrain(terrain: Terrain, tables: Tables, keys: Keys) -> Iterator[Idle]:
    name = quoted(terrain.id)
    if not tables.encounters and not tables.night_encounters:
        yield keys, ["encounter_chance"], f"{name} has no encounters"
    if not tables.night_encounters:
        yield keys, ["night_chance"], f"{name} has no encounters by night"
    if not tables.hazards:
        yield keys, ["hazard_chance"], f"{name} has no hazards"
    if terrain.forage.highest <= 0:
        yield keys, ["forage_chance"], f"{name} has no 'forage'"
    if not terrain.lost:
        yield keys, ["causes"], f"'lost' is 'never' in {name}"


def _by_ways(region: Region, document: RegionFileKeys) -> Iterator[Idle]:
    land = region.land
    if not (land.map.road_steps if land.map else any(link.road for link in land.links)):
        yield document.rules, ["road_speed"], "the region has no roads"
        if land.links or (land.map and not land.with_trails):
            yield from ((keys, ["road"], "the region has no roads") for keys in document.paces.values())
    if not land.with_trails:
        yield document.rules, ["trail_speed"], "the region has no trails"


def _by_land(region: Region, document: RegionFileKeys) -> Iterator[Idle]:
    land = region.land
    if not any(terrain.lost for terrain in land.terrain.values()):
        yield document.party, ["navigator"], "'lost' is 'never' in every terrain"
    bare = (it for it in document.zones.values() if not (it.encounters or it.night_encounters))
    yield from ((keys, ["share"], "the zone has no encounters of its own") for keys in bare)
    if land.links:
        yield document.region, ["hex_size"], "a point crawl has no hexes"
    if not any(pace.river for pace in document.paces.values()):
        for link in document.links:
            yield link, ["river"], "no pace has a 'river' speed"
    for key in ("encounters", "hazards"):
        if land.terrain.keys() <= {id for id, keys in document.terrain.items() if getattr(keys, key)}:
            yield document.region, [key], "every terrain has its own table"
    if document.map and not region.handouts:
        yield document.map, ["players_see"], "'handouts' is false"
