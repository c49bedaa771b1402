"""The sections that hold settings: region, rules, party, almanac, campaign and calendar."""

import re
from datetime import time
from fractions import Fraction
from typing import Annotated, ClassVar

from pydantic import PlainValidator

from travelkit.reading.format import values
from travelkit.reading.format.keys import REQUIRED, Id, Keys, by_id, checked, key, single, up_to
from travelkit.reading.format.tables import AnyTable, NameList
from travelkit.reading.format.values import (
    ANY_SCALAR,
    MOST_DAYS,
    Aside,
    Bonus,
    Clock,
    Difficulty,
    Distance,
    Flag,
    Hours,
    InSix,
    Label,
    ListedLabel,
    Name,
    Words,
    choice,
    keyword,
    keywords,
    spelt,
    value,
    whole,
)
from travelkit.reading.located import MappingNode, Node, Report, Scalar
from travelkit.region.campaign import LONGEST_TRAIL, Campaign
from travelkit.region.land import Land
from travelkit.region.model import AlmanacSettings, Region
from travelkit.region.party import SPARE_FOOD, Member, Party
from travelkit.region.rules import Cadence, Language, Rules
from travelkit.region.terms import Bracket, Mode, Paper, System

MOST_CHECKS = 12
MOST_MEMBERS = 20
MOST_CARDS = 1000
MOST_OWN_ROLLS = 10
MOST_TRACKED = 8
_CADENCES = spelt([Cadence.WATCH, Cadence.HEX])

Sight = Annotated[Bracket, choice(spelt(Bracket))]

MOST_AHEAD = 30
MOST_NAMED = 5000
MOST_STOPS = 20
MOST_MONTHS = 50
LONGEST_MONTH = 400
MOST_WEEKDAYS = 20
MOST_MOONS = 20
MOST_FEAST_DAYS = 20
LAST_YEAR = 99_999
LONGEST_LEAP = 100
MOST_EVENT_DAYS = 1000
MOST_EVENTS_A_DAY = 10

_Names = Annotated[list[Name], up_to(MOST_NAMED, ANY_SCALAR | list[ANY_SCALAR])]


_LANGUAGES = {
    "english": "en",
    "german": "de",
    "deutsch": "de",
    "french": "fr",
    "français": "fr",
    "francais": "fr",
}


def language_code(text: Scalar) -> str:
    """Such as de or pt-BR."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z]{2}))?", _LANGUAGES.get(text.lower(), text.lower()))
    if not found:
        raise values.wrong(text, "a language's code; write it like en, de or fr")
    return f"{found[1]}-{found[2].upper()}" if found[2] else found[1]


class RegionKeys(Keys):
    """What holds for the whole region."""

    advice: ClassVar = {"system": "it belongs under 'rules'", "pace": "it belongs under 'party'"}
    name: Label | None = key(None, "Default: from the folder's name.")
    about: Words | None = key(None, "Markdown that the players see.")
    notes: Words | None = key(None, "Markdown for the GM only.")
    mode: Annotated[Mode, choice(spelt(Mode))] = key(Rules.mode, "How the party travels.")
    language: Annotated[str, value(language_code)] = key(
        Language.code, "What the kit is printed in: en, de, fr, or that of the region's words.ftl."
    )
    seed: values.Seed = key(Region.seed, "Any text. Change it to roll the whole kit again.")
    paper: Annotated[Paper, choice(spelt(Paper))] = key(Region.paper, "The paper to print on.")
    hex_size: Distance = key(Land.hex_size, "The distance across one hex.")
    unit: Label = key(Land.unit, "What distances are in. Anything but miles needs party.pace.")
    handouts: Flag = key(Region.handouts, "False keeps the region out of the players' folder.")
    encounters: AnyTable | None = key(None, "For terrain with no encounter table of its own.")
    hazards: AnyTable | None = key(None, "For terrain with no hazard table of its own.")


class ChecksKeys(Keys):
    """So many encounter checks, each at a random hour."""

    day: Annotated[int, whole(0, MOST_CHECKS)] = key(Rules.day_checks, "Checks while travelling.")
    night: Annotated[int, whole(0, MOST_CHECKS)] = key(Rules.night_checks, "Checks by night.")


def _checks(node: Node, report: Report) -> object:
    return (
        ChecksKeys.read(node, report) if isinstance(node, MappingNode) else keyword(single(node), _CADENCES)
    )


class AfterFailureKeys(Keys):
    """The chance of being wrong once a Perception check has failed."""

    horizon: InSix = key(Rules.after_failure[Bracket.HORIZON], "Not spotted.")
    distant: InSix = key(Rules.after_failure[Bracket.DISTANT], "Wrong about what kind they are.")
    closing: InSix = key(Rules.after_failure[Bracket.CLOSING], "Wrong about whether they are what they seem.")


class RulesKeys(Keys):
    """The numbers of the two procedures."""

    advice: ClassVar = {"mode": "it belongs under 'region'"}
    system: Annotated[System, choice(spelt(System))] = key(Rules.system, "DCs on a d20, or x-in-6 odds.")
    checks: Annotated[ChecksKeys | Cadence | None, checked(_checks, keywords(_CADENCES) | ChecksKeys)] = key(
        None, "Encounter checks: so many by day and by night, one each watch, or one each hex."
    )
    travel_hours: Annotated[int, whole(4, 16)] = key(Rules.travel_hours, "From dawn. The rest are night.")
    watches: Annotated[int, choice({"3": 3, "4": 4, "6": 6, "8": 8})] = key(
        Rules.watches, "Watches in a day and a night."
    )
    dawn: Clock = key(time(*divmod(Rules.dawn, 60)), "When travel starts.")
    perception_dc: Difficulty = key(Rules.perception_dc, "To spot or read the other side.")
    retry_dc: Difficulty = key(Rules.retry_dc, "To try again at a closer bracket.")
    movement_dc: Difficulty = key(Rules.movement_dc, "To close or open the gap against their will.")
    group_check: Annotated[str, choice({"all": "all", "half": "half"})] = key(
        "half" if Rules.half_is_enough else "all", "How many of the party must pass a Movement check."
    )
    after_failure: AfterFailureKeys | None = key(None, "The odds after a failed Perception check.")
    night_sight: Sight = key(Rules.night_sight, "The furthest bracket that can be seen by night.")
    road_speed: Annotated[Fraction, value(lambda text: values.speed(text, zero=False))] = key(
        Rules.road_speed, "Replaces the terrain's speed along a road."
    )
    trail_speed: Annotated[Fraction, value(lambda text: values.speed(text, zero=False))] = key(
        Rules.trail_speed, "Replaces the terrain's speed along a trail."
    )
    brackets: Flag = key(Rules.brackets, "False leaves distances, stances and chases to your own game.")
    players_roll: Flag = key(Rules.players_roll, "True prints the targets for the players to roll against.")
    each_day: Annotated[dict[Id, AnyTable], by_id(MOST_OWN_ROLLS)] = key(
        {}, "Your own tables or texts, by label, rolled for every day."
    )
    each_encounter: Annotated[dict[Id, AnyTable], by_id(MOST_OWN_ROLLS)] = key(
        {}, "Your own tables or texts, by label, rolled for every card."
    )


class MemberKeys(Keys):
    """One of the party."""

    name: Label = key(REQUIRED, "Printed when this member lags behind.")
    athletics: Bonus = key(Member.athletics, "The bonus to Movement checks in d20 play.")
    strength: Annotated[int, whole(1, 30)] = key(Member.strength, "The score to roll under in OSR play.")


def _or_just(name: str, model: type[Keys]) -> PlainValidator:
    """For a mapping whose key `name` can be written as its value alone."""

    def read(node: Node, report: Report) -> Keys:
        if isinstance(node, MappingNode):
            return model.read(node, report)
        keys = MappingNode(node.where)
        keys[Scalar(name, node.where)] = node
        return model.read(keys, report)

    return checked(read, ANY_SCALAR | model)


_Member = Annotated[MemberKeys, _or_just("name", MemberKeys)]


class PartyKeys(Keys):
    """Who is travelling."""

    lookout: Bonus = key(Party.lookout, "The Lookout's bonus to Perception.")
    navigator: Bonus = key(Party.navigator, "The Navigator's bonus against getting lost.")
    helm: Bonus = key(Party.helm, "The bonus to Sailing or Piloting; aboard only.")
    pace: Distance | None = key(None, "Distance a day. Default: by mode and hex size.")
    days_of_food: Annotated[int, whole(0, MOST_DAYS)] | None = key(
        None, f"Default: a journey's planned days and {SPARE_FOOD} more."
    )
    members: Annotated[list[_Member], up_to(MOST_MEMBERS, list[_Member])] = key(
        [], f"Default: {len(Party.members)}, with the usual scores."
    )
    track: Annotated[list[ListedLabel], up_to(MOST_TRACKED, ANY_SCALAR | list[ANY_SCALAR])] = key(
        [], "What else to keep count of, such as water. Each gets a blank on every day."
    )


class AlmanacKeys(Keys):
    """How much to roll ahead."""

    days: Annotated[int, whole(1, MOST_DAYS)] = key(AlmanacSettings.days, "Days for each season.")
    cards_per_terrain: Annotated[int, whole(1, MOST_CARDS)] | None = key(
        None,
        "Cards for each terrain. "
        f"Default: enough for the days, at least {AlmanacSettings.cards_per_terrain}.",
    )
    seasons: NameList = key([], "Each gets its own days. Default: whichever season comes first.")
    first_day: Name | None = key(
        None, "A day's number or a date to carry on from, with fresh cards. Default: 1."
    )
    repeats: Flag = key(AlmanacSettings.repeats, "False keeps a card or hazard from coming twice running.")


class CampaignKeys(Keys):
    """Where play has got to. Change it after each game, and print the next days."""

    advice: ClassVar = {
        "lost": "for a lost party, give 'thinks_at', where it believes that it is",
        "to": "write 'toward' for a step that is begun, or 'heading_for' for the goal",
        "track": "write it as 'tracked'; 'track' belongs under 'party'",
    }
    day: Name | None = key(None, "The next day to play: its number, or a date. Default: 1.")
    season: Name | None = key(None, "If the calendar has no months. Default: the almanac's first.")
    position: Name | None = key(
        None,
        "The hex or place where the party really is. Default: where the first journey starts.",
        alias="at",
    )
    toward: Name | None = key(None, "The next hex, or in a point crawl the place, that it is part way to.")
    hours_done: Hours | None = key(None, "Of that step, in fair weather at the usual pace. Default: 0.")
    thinks_at: Name | None = key(None, "Only if the party is lost: where it believes that it is.")
    heading_for: Annotated[list[Name], up_to(MOST_STOPS, ANY_SCALAR | list[ANY_SCALAR])] = key(
        [], "The place or hex that it is making for, or a list of them in order."
    )
    pace: Name | None = key(None, "One of the region's paces, for the way there. Default: the usual one.")
    came_by: Annotated[list[Name], up_to(LONGEST_TRAIL, ANY_SCALAR | list[ANY_SCALAR])] = key(
        [], "The hexes or places that it came by, in order, in case it doubles back."
    )
    off_route: Aside | None = key(None, "In a point crawl, how far it is off the link, such as 2 left.")
    bookmark: Name | None = key(None, "From a log's day in kit.json, to carry on exactly as that log does.")
    tracked: Annotated[dict[Id, Label], by_id(MOST_TRACKED)] = key(
        {}, "How much is left of each thing in party.track."
    )
    notes: Words | None = key(None, "Markdown for the GM only, printed with the next days.")
    food: Annotated[int, whole(0, MOST_DAYS)] | None = key(
        None, "Days of food left. Default: party.days_of_food."
    )
    ahead: Annotated[int, whole(1, MOST_AHEAD)] = key(Campaign.ahead, "How many days to print.")
    gone: _Names = key([], "Encounters and hazards that cannot come up again.")
    found: _Names = key([], "Places that the players now know.")
    explored: _Names = key([], "Hexes that the players' map now shows, or chains such as 0101-0302.")


_Leap = Annotated[int, whole(2, LONGEST_LEAP)]


class FeastDayKeys(Keys):
    """A day that has a name for a date, and is in no week."""

    name: Label = key(REQUIRED, "As it is written in place of a date.")
    leap: _Leap | None = key(None, "It comes only when this number divides the year.")


_FeastDay = Annotated[FeastDayKeys, _or_just("name", FeastDayKeys)]


class MonthKeys(Keys):
    """One month of the year."""

    name: Label = key(REQUIRED, "As it is written in a date.")
    days: Annotated[int, whole(1, LONGEST_MONTH)] = key(REQUIRED, "How many days it has.")
    season: Name | None = key(None, "Whose weather it has. Default: as the month before.")
    leap: _Leap | None = key(None, "It is a day longer when this number divides the year.")
    dawn: Clock | None = key(None, "When travel starts in this month. Default: rules.dawn.")
    feast_days: Annotated[list[_FeastDay], up_to(MOST_FEAST_DAYS, _FeastDay | list[_FeastDay])] = key(
        [], "Days that follow it, each with a name for a date, and in no week."
    )


def _cycle(text: Scalar) -> Fraction:
    days = values.fraction(text)
    if days is None or not 2 <= days <= MOST_DAYS:
        raise values.wrong(text, f"a number of days within the limit of 2 to {MOST_DAYS:,}, such as 29.5")
    return days


class MoonKeys(Keys):
    """One moon."""

    days: Annotated[Fraction, value(_cycle)] = key(REQUIRED, "From one full moon to the next.")
    full: Name | None = key(None, "A date or a day's number on which it is full. Default: day 1.")


class EventKeys(Keys):
    """Something that happens on a day of the calendar."""

    advice: ClassVar = {"time": "write it as 'hour'", "at": "write it as 'hour' or 'place'"}
    text: Words | None = key(None, "What happens. Its dice and $names are rolled.")
    hour: Clock | None = key(None, "By the clock. One before dawn is in the night that ends this day.")
    place: Name | None = key(None, "The place where it happens.")


_Event = Annotated[EventKeys, _or_just("text", EventKeys)]
_Events = Annotated[list[_Event], up_to(MOST_EVENTS_A_DAY, _Event | list[_Event])]
_Dates = Annotated[list[Name], up_to(MOST_MONTHS, ANY_SCALAR | list[ANY_SCALAR])]


class CalendarKeys(Keys):
    """Dates, moons, and what happens on which day."""

    months: Annotated[list[MonthKeys], up_to(MOST_MONTHS, list[MonthKeys])] = key([], "In their order.")
    year: Annotated[int, whole(1, LAST_YEAR)] | None = key(None, "Of day 1. Dates are then printed with it.")
    seasons: Annotated[dict[Id, _Dates], by_id(MOST_MONTHS)] = key(
        {}, "The date on which each season starts, or a list of them, in place of each month's season."
    )
    start: Name | None = key(None, "The date of day 1. Default: the first of the first month.")
    weekdays: Annotated[list[ListedLabel], up_to(MOST_WEEKDAYS, list[Label])] = key([], "In their order.")
    moons: Annotated[dict[Id, MoonKeys], by_id(MOST_MOONS)] = key({}, "Moons, by name.")
    # Exact, or 1-3 Thaw would be taken for 13 Thaw.
    events: Annotated[dict[Id, _Events], by_id(MOST_EVENT_DAYS, exact=True)] = key(
        {}, "For the GM only. Under a day's number or a date, or such as 3-5 Thaw, every Fir or full moon."
    )
