"""The rules, the party, its pace and the size of the almanac."""

from dataclasses import replace
from fractions import Fraction

from travelkit.reading.calendar import day_number, minutes
from travelkit.reading.context import ReadingContext, public_names
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.settings import AfterFailureKeys, ChecksKeys
from travelkit.reading.located import Report, quoted
from travelkit.reading.names import fold
from travelkit.reading.text.leaks import check_nothing_is_hidden
from travelkit.reading.weather import season_names
from travelkit.region.calendar import Calendar, SeasonDates
from travelkit.region.model import AlmanacSettings, Region
from travelkit.region.party import Member, Party
from travelkit.region.rules import Cadence, Language, Rules, default_pace
from travelkit.region.terms import System
from travelkit.region.weather import Season
from travelkit.routing.hex_checks import most_hex_checks
from travelkit.words import Words

MOST_HEXES_A_DAY = 100
MOST_DAYS_A_HEX = 30
# With `checks: hex`.
MOST_HEX_CHECKS_A_DAY = 1000
MOST_HEX_CHECKS = 400_000


def read_rules(document: RegionFileKeys, system: System | None, language: Language) -> Rules:
    keys = document.rules
    after = keys.after_failure or AfterFailureKeys.model_construct()
    rules = keys.make(
        Rules,
        mode=document.region.mode,
        language=language,
        system=System(system or keys.system),
        cadence=keys.checks if isinstance(keys.checks, Cadence) else Rules.cadence,
        dawn=minutes(keys.dawn),
        half_is_enough=keys.group_check == "half",
        after_failure=(after.horizon, after.distant, after.closing),
    )
    if isinstance(keys.checks, ChecksKeys):
        return replace(rules, day_checks=keys.checks.day, night_checks=keys.checks.night)
    return rules


def read_party(context: ReadingContext, words: Words) -> Party:
    keys = context.document.party
    members: dict[str, Member] = {}
    for member in keys.members:
        name = " ".join(member.name.split())
        check_nothing_is_hidden(member.name, context.report)
        if not name:
            context.report.error(member.name.where, "this member needs a name")
        elif name in members:
            context.report.error(
                member.name.where, f"{quoted(name)} is given twice; each member needs a name of their own"
            )
        members[name] = member.make(Member, name=name)
    party = keys.make(
        Party,
        members=tuple(members.values()) or Party.members,
        track=public_names("thing to track", keys.track, context),
    )
    return party if members else party.numbered(lambda n: words.plain("built-in-member", number=n))


def read_pace(document: RegionFileKeys, words: Words, report: Report) -> Fraction:
    """The party's usual distance in a day."""
    region = document.region
    given = document.party.pace
    miles = ("miles", "mile", "mi", fold(words.plain("built-in-unit")))
    if given is None and fold(region.unit) not in miles:
        advice = f"give party.pace in {region.unit} a day"
        report.error(region.at("unit"), f"the usual pace is in miles; {advice}")
    pace = given or Fraction(default_pace(region.mode, None if document.links else region.hex_size))
    if document.map and not Fraction(1, MOST_DAYS_A_HEX) <= pace / region.hex_size <= MOST_HEXES_A_DAY:
        limit = f"the limit of {MOST_HEXES_A_DAY} hexes a day to {MOST_DAYS_A_HEX} days a hex"
        both = f"a pace of {float(pace):g} with hexes of {float(region.hex_size):g}"
        where = document.party.at("pace") if given else region.at("hex_size")
        report.error(where, f"{both} is outside {limit}; change one of them")
    return pace


def check_hex_checks(region: Region, document: RegionFileKeys, report: Report) -> None:
    """With `checks: hex`, each day of the almanac has a check for every hex that the party could enter."""
    a_day = max(most_hex_checks(region, weather) for weather in region.weather.values())
    days = region.almanac.days * len(region.almanac.seasons)
    advice = "use 'checks: watch', larger hexes or lower speeds"
    if a_day > MOST_HEX_CHECKS_A_DAY:
        problem = f"{a_day:,} checks in a day, over the limit of {MOST_HEX_CHECKS_A_DAY:,}; {advice}"
    elif a_day * days > MOST_HEX_CHECKS:
        limit = f"over the limit of {MOST_HEX_CHECKS:,} in all"
        problem = f"{a_day:,} checks on each of {days:,} days, {limit}; ask for fewer days, or {advice}"
    else:
        return
    report.error(
        document.rules.at("checks"), f"at the party's top speed, a check for each hex makes {problem}"
    )


def read_almanac(
    context: ReadingContext,
    seasons: tuple[Season, ...],
    calendar: Calendar,
    season_dates: SeasonDates,
) -> AlmanacSettings:
    keys = context.document.almanac
    report = context.report
    first_day = AlmanacSettings.first_day
    with report.catching():
        first_day = day_number(keys.first_day, calendar) if keys.first_day else first_day
    chosen = []
    for name in keys.seasons:
        with report.catching():
            chosen.append(season_names(seasons).need(name))
    if date := calendar.date(first_day):
        if keys.seasons:
            report.warn(keys.at("seasons"), "this is never used, as the calendar's months give the seasons")
        chosen = [season_dates.on(date)]
    return keys.make(
        AlmanacSettings,
        seasons=tuple(dict.fromkeys(chosen)) or seasons[:1],
        queues_grow=keys.cards_per_terrain is None,
        first_day=first_day,
    )
