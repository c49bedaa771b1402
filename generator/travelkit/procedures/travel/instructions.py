"""A day played at the table: the same travel day, with the GM's instructions given on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from travelkit.geography.hexes import Hex
from travelkit.lists import grouped
from travelkit.procedures.travel.calendar_days import CalendarDay
from travelkit.procedures.travel.day import TravelDay
from travelkit.procedures.travel.day_rolls import NO_ANSWERS, Answers, Order
from travelkit.procedures.travel.events import DayRecord, Event
from travelkit.procedures.travel.journey import day_record
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.procedures.travel.party_state import PartyState
from travelkit.region.campaign import Campaign, Progress
from travelkit.region.land import Place, Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.rules import HOURS_IN_A_DAY
from travelkit.routing.ground import Ground, NoWay, impassable_terrain_at
from travelkit.routing.resuming import WayAhead, needs_bookmark, stopped_at
from travelkit.routing.setting_out import (
    AlreadyThere,
    heading_for,
    is_heading_for,
    staying,
    way_on,
    way_through,
)
from travelkit.routing.strip import HexStrip


class Action(StrEnum):
    CARRY_ON = "carry-on"  # to wherever it was last heading
    GO = "go"
    REST = "rest"
    PUT = "put"
    FORAGE = "forage"
    WAIT = "wait"
    PRESS_ON = "press-on"

    @property
    def changes_the_plan(self) -> bool:
        return self in (Action.CARRY_ON, Action.GO, Action.REST, Action.PUT)


class Instant(NamedTuple):
    """A time in the day. Within one hour a party can act on finishing its step, or after all the rest."""

    hour: Fraction
    after: Order = Order.ENCOUNTER


DAWN = Instant(Fraction(0))


class Instruction(NamedTuple):
    """One thing that the GM tells the party to do."""

    when: Instant
    action: Action
    stops: tuple[Place | Hex, ...] = ()
    pace: Pace | None = None
    hours: int = 0
    terrain: Terrain | None = None  # these two are for a region with no map
    by_road: bool = False


class Objection(StrEnum):
    """Why an instruction cannot be followed."""

    NO_WAY = "no way"
    ALREADY_THERE = "already there"
    HAS_FORAGED = "has foraged"
    TOO_LATE = "too late"


class CannotFollow(Exception):
    def __init__(self, instruction: Instruction, objection: Objection) -> None:
        super().__init__(objection)
        self.instruction = instruction
        self.objection = objection


class Leg(NamedTuple):
    """The part of a day from one instruction to the next. In a point crawl each has hexes of its own."""

    instruction: Instruction
    ground: Ground
    record: DayRecord
    before: Campaign  # where the party was as it began, with its plan for it
    planned: tuple[Hex, ...]  # the route that it meant to take


@dataclass(frozen=True)
class InstructedDay:
    legs: list[Leg]
    after: Campaign  # only the keys that say where the party is
    dusk: Fraction  # later than usual if it pressed on


def follow(
    region: Region, dated: CalendarDay, instructions: Sequence[Instruction], answers: Answers = NO_ANSWERS
) -> InstructedDay:
    """Plays `campaign.day`. The instructions are in time order, and the first sets a plan at dawn."""
    return _Follower(region, dated, answers, instructions[0]).play(instructions[1:])


class _Follower:
    def __init__(self, region: Region, dated: CalendarDay, answers: Answers, first: Instruction) -> None:
        self.region, self.dated = region, dated
        self.where = region.campaign
        self.terrain: Terrain | None = None
        self.so_far = Progress((Hex(0, 0),))  # with no map, where nothing else keeps the day's track
        self.going: Instruction | None = None  # what set the party on the ground that it is on
        self.resting = False
        self.legs: list[Leg] = []
        self.events: list[Event] = []
        party = self._party_for(first)
        self.day = TravelDay(party, dated.rolls, dated.weather, self.events, answers, ends_on_arrival=False)
        self.day.movement.stopped = self.resting
        self._begin(first)

    def play(self, instructions: Sequence[Instruction]) -> InstructedDay:
        day = self.day
        day.wake()
        has_set_out = False
        by_time: dict[Instant, list[Instruction]] = {DAWN: [], **grouped(instructions, lambda it: it.when)}
        for when, together in by_time.items():
            day.play_until(*when)
            for instruction in together:
                self._end_leg()
                self._follow(instruction)
            if not (has_set_out or self.resting):
                has_set_out = True
                day.set_out()
        day.play_until(HOURS_IN_A_DAY)
        day.party.eat()
        self._end_leg()
        return InstructedDay(self.legs, self.where, Fraction(day.movement.dusk, day.plan.ticks_per_hour))

    def _follow(self, it: Instruction) -> None:
        day, movement = self.day, self.day.movement
        if it.action.changes_the_plan:
            self._change_plan(it)
        self._begin(it)
        if it.action is Action.PUT:
            movement.restock()
        elif it.action is Action.WAIT:
            movement.wait(it.hours)
        elif it.action is Action.PRESS_ON:
            movement.press_on(min(it.hours, HOURS_IN_A_DAY - movement.dusk // day.plan.ticks_per_hour))
        elif it.action is Action.FORAGE:
            if day.has_foraged:
                raise CannotFollow(it, Objection.HAS_FORAGED)
            if (
                max(movement.now, movement.waits_until) + day.rules.foraging_hours * day.plan.ticks_per_hour
                > movement.dusk
            ):
                raise CannotFollow(it, Objection.TOO_LATE)
            day.forage()

    def _change_plan(self, it: Instruction) -> None:
        day = self.day
        if it.action is Action.PUT:
            day.movement.set_right()
        if not self._keeps_its_ground(it):
            day.change_plan(self._party_for(it), self.resting)
        elif self.resting != (it.action is Action.REST):
            self.resting = not self.resting
            day.change_plan(day.party, self.resting)

    def _keeps_its_ground(self, it: Instruction) -> bool:
        """A stop, or the same plan over again, must lose nothing of how far the party has got."""
        going, pace = self.going, self.day.plan.journey.pace
        if it.action is Action.REST:
            return it.terrain in (None, self.terrain)
        if not going or it.action is Action.PUT:
            return False
        if it.terrain:
            new_pace = it.pace or self.region.paces[0]
            return (it.terrain, it.by_road, new_pace) == (going.terrain, going.by_road, pace)
        if it.action is Action.CARRY_ON:
            return is_heading_for(self.region, self.where, self.where.heading_for, it.pace or pace)
        return is_heading_for(self.region, self.where, it.stops, it.pace or self.region.paces[0])

    def _party_for(self, it: Instruction) -> PartyState:
        try:
            way = self._way_for(it)
        except NoWay:
            raise CannotFollow(it, Objection.NO_WAY) from None
        except AlreadyThere:
            raise CannotFollow(it, Objection.ALREADY_THERE) from None
        plan = JourneyPlan(self.region, way.journey, way.ground)
        return PartyState.resumed(plan, way.progress, self.region.campaign.food)

    def _way_for(self, it: Instruction) -> WayAhead:
        region = self.region
        pace = it.pace or region.paces[0]
        self.terrain = it.terrain or self.terrain
        self.resting = it.action in (Action.REST, Action.PUT)
        self.going = None if self.resting else it
        if it.action is Action.PUT and it.stops:
            if impassable_terrain_at(it.stops[0], region):
                raise NoWay(0)
            self.where = Campaign(at=it.stops[0])
        if self.resting:
            return staying(region, self.where, self.terrain)
        if it.terrain:
            return way_through(region, it.terrain, pace, it.by_road, self.so_far)
        if it.action is Action.GO:
            self.where = heading_for(region, self.where, it.stops, pace)
        else:
            pace = it.pace or self.where.pace or pace
            self.where = heading_for(region, self.where, self.where.heading_for, pace)
        return way_on(region, self.where)

    def _begin(self, instruction: Instruction) -> None:
        party = self.day.party
        planned = () if self.resting else party.route.hexes[party.steps_taken :]
        self._begun = instruction, party.at, self._is_lost, self.where, planned

    @property
    def _is_lost(self) -> bool:
        return self.day.party.lost or (not self.going and self.where.thinks_at is not None)

    def _end_leg(self) -> None:
        party, dated = self.day.party, self.dated
        instruction, start, began_lost, before, planned = self._begun
        record = day_record(party, dated.number, dated.rolls, dated.weather, start, began_lost, self.events)
        self.events.clear()
        if not self.going:
            believed = self.where.thinks_at if isinstance(self.where.thinks_at, Hex) else record.believed
            record = replace(record, lost=self._is_lost, believed=believed)
        elif party.plan.journey.stops:
            self.where = self._stopped(party)
        else:
            self.so_far = party.progress
        self.legs.append(Leg(instruction, party.plan.ground, record, before, planned))

    def _stopped(self, party: PartyState) -> Campaign:
        ground = party.plan.ground
        stopped = stopped_at(self.region, party.plan.journey, ground, party.progress)
        if party.arrived and isinstance(ground, HexStrip) and (last := ground.stretches[-1].origin):
            return replace(stopped, came_by=(last,))
        return stopped if needs_bookmark(ground, party.progress) else replace(stopped, bookmark=None)
