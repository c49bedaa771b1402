"""Every number of the two procedures, and the checks they make for one system and mode."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from math import ceil

from travelkit.dice.checks import ALWAYS, Chance, Check, GroupCheck
from travelkit.region.party import Party
from travelkit.region.terms import DC, Bracket, Mode, System

HOURS_IN_A_DAY = 24
POINTS_PER_PIP = 3
MOST_PIPS = 5
LARGE_HEX = 6
# A journey is given up after this many times its planned days, and this many more.
GIVE_UP_FACTOR = 4
GIVE_UP_EXTRA = 10
CHASE_START = Bracket.CLOSING


def default_pace(mode: Mode, hex_size: Fraction | None) -> int:
    """Miles a day. A point crawl has no hex size, and goes at the pace of large hexes."""
    small = hex_size is not None and hex_size < LARGE_HEX
    on_foot, aboard = (36, 72) if small else (12, 36)
    return on_foot if mode is Mode.FOOT else aboard


class Cadence(StrEnum):
    """How often there is an encounter check."""

    COUNTED = "counted"  # so many by day and so many by night
    WATCH = "watch"
    HEX = "hex"


@dataclass(frozen=True)
class Perception:
    """A check, if the system has one, and the chance of getting it wrong once that has failed."""

    check: Check | None
    wrong: Chance

    @property
    def odds(self) -> Fraction:
        return 1 - (1 - self.check.odds if self.check else 1) * self.wrong.odds


@dataclass(frozen=True)
class Language:
    """It prints as its code, for a page's `lang`."""

    code: str = "en"
    own: str = field(default="", repr=False)  # the region's words.ftl, whose messages replace ours

    def __str__(self) -> str:
        return self.code


ENGLISH = Language()


@dataclass(frozen=True)
class Rules:
    """The numbers that a region may set. The players see all of them."""

    mode: Mode = Mode.FOOT
    system: System = System.D20
    cadence: Cadence = Cadence.COUNTED
    day_checks: int = 1  # these two count only with Cadence.COUNTED
    night_checks: int = 1
    travel_hours: int = 12  # from dawn; the rest are night
    watches: int = 6
    dawn: int = 6 * 60  # minutes after midnight
    perception_dc: int = 15
    retry_dc: int = 10
    movement_dc: int = 15
    half_is_enough: bool = False  # group_check: half
    after_failure: tuple[Chance, Chance, Chance] = (Chance(5), Chance(3), Chance(2))  # by Bracket
    night_sight: Bracket = Bracket.CLOSING
    road_speed: Fraction = Fraction(3, 2)
    trail_speed: Fraction = Fraction(1)
    brackets: bool = True  # without them, the game's own rules say how a meeting goes
    players_roll: bool = False  # the pages give targets, and what follows a failure
    language: Language = ENGLISH

    @property
    def rolls_perception(self) -> bool:
        return self.system is System.D20

    @property
    def on_foot(self) -> bool:
        """Each member then runs for themselves, where a crew shares one roll."""
        return self.mode is Mode.FOOT

    @property
    def checks_by_day(self) -> bool:
        return self.cadence is not Cadence.COUNTED or self.day_checks > 0

    @property
    def checks_by_night(self) -> bool:
        return self.cadence is not Cadence.COUNTED or self.night_checks > 0

    @property
    def watch_hours(self) -> int:
        return HOURS_IN_A_DAY // self.watches

    @property
    def night_hours(self) -> int:
        return HOURS_IN_A_DAY - self.travel_hours

    @property
    def foraging_hours(self) -> int:
        """Half the day, so that a hungry party still gets somewhere."""
        return self.travel_hours // 2

    def navigation(self, lost: DC | Chance | None, navigator: int = 0, harder: int = 0) -> Check | None:
        """The check that a Navigator with this bonus makes. None where nobody gets lost."""
        if self.system is System.OSR:
            return self.navigation_target(lost, harder if lost == ALWAYS else harder - navigator)
        if isinstance(lost, Chance) and (lost == ALWAYS or not navigator):
            return Check.failing_on(_with_pips(lost, harder))
        target = self.navigation_target(lost, harder)
        return replace(target, bonus=navigator) if target else None

    def navigation_target(self, lost: DC | Chance | None, harder: int = 0) -> Check | None:
        """The same before any bonus: a DC in d20 play, and a chance of failing in OSR play."""
        if lost is None:
            return None
        if isinstance(lost, DC):
            dc = lost.value + harder
            return Check.against_dc(dc, 0) if self.system is System.D20 else Check.failing_on(_as_chance(dc))
        chance = _with_pips(lost, harder)
        if self.system is System.OSR or lost == ALWAYS:
            return Check.failing_on(chance)
        return Check.against_dc(_as_dc(chance), 0)

    def perception(
        self, odds_at: Bracket, bonus: int = 0, harder: int = 0, retry: bool = False
    ) -> Perception:
        """The check to see or to judge, with the chance of going wrong that `odds_at` has."""
        wrong = self.after_failure[odds_at]
        if not self.rolls_perception:
            return Perception(None, _with_pips(wrong, harder))
        dc = self.retry_dc if retry else self.perception_dc
        return Perception(Check.against_dc(dc + harder, bonus), wrong)

    def movement(self, party: Party, harder: int = 0) -> GroupCheck:
        """The check for running or chasing. Aboard, the first member rolls for everyone."""
        checks = []
        for member in party.members if self.on_foot else party.members[:1]:
            if self.system is System.OSR:
                check = Check.at_most(member.strength, harder)
            else:
                check = Check.against_dc(
                    self.movement_dc + harder, member.athletics if self.on_foot else party.helm
                )
            checks.append((member.name, check))
        needed = ceil(len(checks) / 2) if self.half_is_enough else len(checks)
        return GroupCheck(tuple(checks), needed)


def _with_pips(chance: Chance, harder: int) -> Chance:
    pips = round(harder / POINTS_PER_PIP)
    return Chance(max(0, min(max(MOST_PIPS, chance.hits), chance.hits + pips)))


def _as_chance(dc: int) -> Chance:
    """The faces of a d20 that fail, as sixths, with halves rounded up."""
    pips = ((dc - 1) * 6 + 10) // 20
    return Chance(max(0, min(MOST_PIPS, pips)))


def _as_dc(chance: Chance) -> int:
    """The DC whose odds of failing at +0 are nearest."""
    return round(20 * chance.odds) + 1
