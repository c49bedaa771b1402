"""One day's dice. The almanac prints them; a journey applies them."""

from collections.abc import Collection
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from travelkit.dice.expression import Dice
from travelkit.dice.keyed import DiceKey, Roll, face
from travelkit.dice.table import Table
from travelkit.procedures.picking import TableRoll
from travelkit.region.calendar import MoonPhase
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.land import Place, Terrain
from travelkit.region.limits import DAY, NIGHT, LimitKind, Occasion
from travelkit.region.model import Region
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Reason, Season, Weather
from travelkit.region.zones import Zone

_WRONG_TURNS = tuple(WrongTurn)


class Order(IntEnum):
    """What comes first within one hour."""

    STEP = auto()
    HAZARD = auto()
    WRONG_TURN = auto()
    ENCOUNTER = auto()


class TimedCheck(NamedTuple):
    """An encounter check that comes at an hour, counted from dawn."""

    hour: int
    key: DiceKey
    night: bool


class Answers(NamedTuple):
    """What the table has rolled or chosen for itself today. None leaves a check to the day's dice."""

    navigation: bool | None = None
    second_navigation: bool | None = None
    go_round: bool = False  # a disaster, in place of sheltering from it


NO_ANSWERS = Answers()


class DayRolls(NamedTuple):
    """The dice of one day. They do not depend on where the party is."""

    key: DiceKey
    lingers: Roll
    navigation: Roll
    second_navigation: Roll  # on crossing the party's own trail
    wrong_turn_hour: int
    wrong_turn: WrongTurn
    hazard: Roll
    hazard_hour: int
    season: str = ""  # its id
    moons: tuple[MoonPhase, ...] = ()  # a day with no date has no full or new moon

    @classmethod
    def rolled(
        cls, key: DiceKey, rules: Rules, season: str = "", moons: tuple[MoonPhase, ...] = ()
    ) -> "DayRolls":
        # Each purpose owns a position for good: moving one would reroll every kit ever printed.
        lingers, navigation, second, when, where, hazard, hazard_when = key.rolls()[:7]
        return cls(
            key,
            lingers,
            navigation,
            second,
            face(when, rules.travel_hours),
            _WRONG_TURNS[face(where, 6) - 1],
            hazard,
            face(hazard_when, rules.travel_hours),
            season,
            moons,
        )

    def weather(self, season: Season, yesterday: Weather | None) -> Weather:
        """Today's: yesterday's if that lingers, or else a new one."""
        if yesterday and yesterday.lingers.happens(self.lingers):
            return yesterday
        table = season.after.get(yesterday.id, season.weather) if yesterday else season.weather
        return table.pick(self.key.at("weather"))

    def occasion(self, weather: Weather, night: bool = False) -> Occasion:
        """What a row of encounters or hazards must fit today."""
        return {
            LimitKind.SEASON: (self.season,),
            LimitKind.WEATHER: (weather.id,),
            LimitKind.MOON: self.moons,
            LimitKind.TIME: (NIGHT if night else DAY,),
        }

    def cause(self, causes: Table[Reason] | None, weather: Weather) -> Reason | None:
        """The reason for the day's wrong turn; None if none fits."""
        fitting = causes and _causes_that_fit(causes, weather.id, self.wrong_turn)
        return fitting.pick(self.key.at("cause")) if fitting else None

    def hour_of_hazard(self, navigation_failed: bool) -> int:
        """After a failed check, the hazard shares the hour of the wrong turn."""
        return self.wrong_turn_hour if navigation_failed else self.hazard_hour

    def forage(self, terrain: Terrain) -> int:
        """The days of food that foraging there finds today."""
        return terrain.forage_found(self.key.at("forage"))

    def timed_checks(self, rules: Rules) -> list[TimedCheck]:
        """The encounter checks that come at an hour, rather than on entering a hex or a place."""
        if rules.cadence is Cadence.WATCH:
            spans = [
                (self.key.at("watch", n), n * rules.watch_hours, rules.watch_hours)
                for n in range(rules.watches)
            ]
        else:
            by_day = 0 if rules.cadence is Cadence.HEX else rules.day_checks
            by_night = 1 if rules.cadence is Cadence.HEX else rules.night_checks
            spans = [(self.key.at("day", n), 0, rules.travel_hours) for n in range(by_day)]
            spans += [
                (self.key.at("night", n), rules.travel_hours, rules.night_hours) for n in range(by_night)
            ]
        # In a watch that spans dusk, the hour decides whether it is a check by night.
        timed = ((after + key.at("hour").die(hours), key) for key, after, hours in spans)
        checks = (TimedCheck(hour, key, hour > rules.travel_hours) for hour, key in timed)
        return sorted(checks, key=lambda check: check.hour)

    def hex_check(self, number: int) -> DiceKey:
        """For the day's first hex or link, its second, and so on."""
        return self.key.at("hex", number)

    def place_check(self, place: Place) -> DiceKey:
        return self.key.at("place", place.id)


class RolledHazard(NamedTuple):
    """A hazard with its costs rolled, and the wrong turn that it forces if it forces one."""

    hazard: Hazard
    key: DiceKey
    food: int
    hours: int
    wrong_turn: WrongTurn
    unique: tuple[str, ...] = ()  # the ids of what it uses up, once its text is rolled

    @classmethod
    def rolled(cls, hazard: Hazard, key: DiceKey) -> "RolledHazard":
        food = hazard.provisions.roll(key.at("provisions")) if isinstance(hazard.provisions, Dice) else 0
        hours = hazard.speed.roll(key.at("speed")) if hazard.speed else 0
        return cls(hazard, key, max(0, food), max(0, hours), WrongTurn(key.at("course").die(6)))


def encounter_roll(
    region: Region, source: Terrain | Place, key: DiceKey, night: bool = False, zone: Zone | None = None
) -> TableRoll[Encounter] | None:
    """The roll on the table, if the check with this key calls for one there."""
    tables = source if isinstance(source, Place) else region.land.tables_in(source, zone)
    table, chance = tables.encounters, tables.encounter_chance
    if night and not isinstance(tables, Place):
        table, chance = tables.night_encounters, tables.night_chance
    if zone and isinstance(source, Terrain) and not zone.gives_encounter(key, night):
        usual = region.land.tables_in(source)
        table = usual.night_encounters if night else usual.encounters
    return TableRoll(region, table, key, key.at("table")) if table and chance.happens(key.roll()) else None


def hazard_roll(
    region: Region, terrain: Terrain, rolls: DayRolls, zone: Zone | None = None
) -> TableRoll[Hazard] | None:
    """The roll on the table, if the day's hazard check calls for one there."""
    tables = region.land.tables_in(terrain, zone)
    if not (tables.hazards and tables.hazard_chance.happens(rolls.hazard)):
        return None
    key = rolls.key.at("hazard")
    return TableRoll(region, tables.hazards, key, key)


def hazard_from(
    roll: TableRoll[Hazard], rolls: DayRolls, weather: Weather, left_out: Collection[str]
) -> RolledHazard | None:
    """One whose own `weather` leaves out today's does not happen."""
    hazard = roll.on(rolls.occasion(weather)).result(left_out)
    return RolledHazard.rolled(hazard, roll.key) if hazard and hazard.happens_in(weather.id) else None


@lru_cache(maxsize=1024)
def _causes_that_fit(causes: Table[Reason], weather: str, turn: WrongTurn) -> Table[Reason] | None:
    return causes.only(lambda cause: cause.fits(weather, turn))
