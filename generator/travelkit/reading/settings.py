"""The rules, the party, its pace and the size of the almanac."""

from dataclasses import replace
from fractions import Fraction

from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.settings import AfterFailureKeys, ChecksKeys, PartyKeys
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.report import Report, quoted
from travelkit.region.model import AlmanacSize
from travelkit.region.party import Member, Party
from travelkit.region.rules import Cadence, Rules, default_pace
from travelkit.region.terms import System
from travelkit.region.weather import Season

MOST_HEXES_A_DAY = 100
MOST_DAYS_A_HEX = 30


def read_rules(document: RegionFileKeys, system: System | None) -> Rules:
    keys = document.rules
    after = keys.after_failure or AfterFailureKeys.model_construct()
    rules = Rules(
        mode=document.region.mode,
        system=System(system or keys.system),
        cadence=keys.checks if isinstance(keys.checks, Cadence) else Rules.cadence,
        watches=keys.watches,
        dawn=keys.dawn.hour * 60 + keys.dawn.minute,
        perception_dc=keys.perception_dc,
        retry_dc=keys.retry_dc,
        movement_dc=keys.movement_dc,
        half_is_enough=keys.group_check == "half",
        after_failure=(after.horizon, after.distant, after.closing),
        night_sight=keys.night_sight,
        road_speed=keys.road_speed,
    )
    if isinstance(keys.checks, ChecksKeys):
        return replace(rules, day_checks=keys.checks.day, night_checks=keys.checks.night)
    return rules


def read_party(keys: PartyKeys, report: Report) -> Party:
    members: dict[str, Member] = {}
    for member in keys.members:
        name = " ".join(member.name.split())
        if not name or name in members:
            report.error(
                member.name.where, f"each member needs a name of their own, and {quoted(name)} is not"
            )
        members[name] = Member(name, member.athletics, member.strength)
    return Party(
        keys.lookout, keys.navigator, keys.helm, keys.days_of_food, tuple(members.values()) or Party.members
    )


def read_pace(document: RegionFileKeys, report: Report) -> Fraction:
    region, given = document.region, document.party.pace
    if given is None and fold(region.unit) not in ("miles", "mile", "mi"):
        advice = f"give party.pace in {region.unit} a day"
        report.error(region.at("unit"), f"the usual pace is in miles; {advice}")
    pace = given or Fraction(default_pace(region.mode, None if document.links else region.hex_size))
    if document.map and not Fraction(1, MOST_DAYS_A_HEX) <= pace / region.hex_size <= MOST_HEXES_A_DAY:
        limit = f"the limit of {MOST_HEXES_A_DAY} hexes a day to {MOST_DAYS_A_HEX} days a hex"
        both = f"a pace of {float(pace):g} with hexes of {float(region.hex_size):g}"
        where = document.party.at("pace") if given else region.at("hex_size")
        report.error(where, f"{both} is outside {limit}; change one of them")
    return pace


def read_almanac(document: RegionFileKeys, seasons: tuple[Season, ...], report: Report) -> AlmanacSize:
    keys, chosen = document.almanac, []
    for name in keys.seasons:
        with report.catching():
            chosen.append(season_names(seasons).need(name))
    return AlmanacSize(tuple(dict.fromkeys(chosen)) or seasons[:1], keys.days, keys.cards_per_terrain)


def season_names(seasons: tuple[Season, ...]) -> NameIndex[Season]:
    return NameIndex("season", {season.id: season for season in seasons})
