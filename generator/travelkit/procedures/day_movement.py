"""The party's movement through one day: steps, barriers, and finding itself again."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from travelkit.dice.keyed import Roll
from travelkit.geography.hexes import Face
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.course_errors import error_faces
from travelkit.procedures.day_rolls import DayRolls
from travelkit.procedures.events import (
    Arrived,
    Barrier,
    CrossedTrail,
    Event,
    FoundBy,
    HexEntered,
    NavigationChecked,
    PartyFound,
    Restocked,
    WayBarred,
)
from travelkit.procedures.journey_plan import HexStep
from travelkit.procedures.party_state import PartyState, Ticks, UnfinishedStep
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.terms import CourseError
from travelkit.region.weather import Weather


class DayMovement:
    def __init__(
        self, party: PartyState, rolls: DayRolls, weather: Weather, events: list[Event] | None
    ) -> None:
        """With no list of events, nothing is written down."""
        self.party, self.course = party, party.course
        self.rolls, self.weather, self.events = rolls, weather, events
        self.dusk = TRAVEL_HOURS * self.course.ticks_per_hour
        self.now: Ticks = 0
        self.waits_until: Ticks = 0
        self.stopped = self.pinned = False
        self._error_faces: Iterator[Face] | None = None
        self._hint_due = False
        self._under_way: UnfinishedStep | None = None

    def note(self, event: Callable[..., Event], *details: object) -> None:
        if self.events is not None:
            self.events.append(event(Fraction(self.now, self.course.ticks_per_hour), self.party.at, *details))

    @property
    def here(self) -> Conditions:
        return self.course.conditions(self.course.terrain(self.party.at), self.weather)

    def wait(self, hours: int) -> Ticks:
        """Returns the time that this really costs, before dusk."""
        free_at = max(self.now, self.waits_until)
        self.waits_until = min(self.dusk, free_at + hours * self.course.ticks_per_hour)
        return 0 if self.stopped else self.waits_until - free_at

    def steps_planned(self) -> Iterator[HexStep]:
        """Those the party would be on today if nothing went wrong."""
        party, time = self.party, self.waits_until
        for n in range(party.progress, len(party.plan.faces)):
            step = self.course.step(party.plan.hexes[n], party.plan.faces[n], self.weather)
            if time >= self.dusk or isinstance(step, Barrier):
                return
            yield step
            time += self._left_of(step) if n == party.progress else step.ticks

    def _left_of(self, step: HexStep) -> Ticks:
        carried = self.party.unfinished
        return carried.share_of(step) if carried and carried.step.to == step.to else step.ticks

    def under_way(self, turned_from: UnfinishedStep | None = None) -> UnfinishedStep | None:
        """The step being taken, begun now if need be. None once the party has stopped for the day."""
        if self._under_way or self.stopped:
            return self._under_way
        face = next(self._error_faces) if self._error_faces else self.party.heading
        step = self.course.step(self.party.at, face, self.weather)
        if isinstance(step, Barrier):
            self.stopped, self.pinned = True, step is Barrier.WEATHER
            self.note(WayBarred, step, self.course.ground.terrain(self.party.at.neighbour(face)))
            return None
        left = turned_from.share_of(step) if turned_from else self._left_of(step)
        self._under_way = self.party.unfinished = UnfinishedStep(step, left)
        return self._under_way

    def until(self, hour: int) -> Iterator[None]:
        """Moves the clock on, pausing after each hex entered."""
        end = hour * self.course.ticks_per_hour
        until = min(end, self.dusk)
        self.now = max(self.now, min(until, self.waits_until))
        while self.now < until and (going := self.under_way()):
            if self.now + going.left > until:
                self._under_way = self.party.unfinished = UnfinishedStep(
                    going.step, self.now + going.left - until
                )
                break
            self.now += going.left
            self._enter(going.step)
            yield
        self.now = end

    def turn(self, error: CourseError, heading: Face) -> None:
        going, self._under_way = self._under_way, None
        if error is CourseError.FORWARD:
            self.stopped = True
            return
        self._error_faces = error_faces(error, heading, self.course.leg, self.party.trail)
        self._hint_due = error.turns_back
        if error.turns_back:
            self.party.unfinished = going = None
        self.under_way(turned_from=going)

    def navigate(self, event: type[NavigationChecked], conditions: Conditions, roll: Roll) -> bool:
        check, passed = conditions.navigation, not conditions.goes_wrong(roll)
        self.note(event, conditions.terrain, check, check.total(roll) if check else 0, passed)
        return passed

    def find(self, how: FoundBy) -> None:
        self.party.take_bearings()
        self._error_faces, self._hint_due = None, False
        self.note(PartyFound, how)

    def restock(self) -> None:
        for place in self.course.ground.places(self.party.at):
            if place.supplies and self.party.restock():
                self.note(Restocked, place, self.party.food)

    def _enter(self, step: HexStep) -> None:
        party, by_error = self.party, self._error_faces is not None
        astray = party.lost or by_error
        self._under_way = None
        retrodden = party.enter(step.to, by_error)
        self.note(HexEntered, astray, party.believed, step.by_road)
        if party.arrived:
            self.stopped = True
            self.note(Arrived)
        elif party.lost:
            self._look_about(retrodden)
        self.restock()

    def _look_about(self, retrodden: bool) -> None:
        ground, at = self.course.ground, self.party.at
        if any(place.known for place in ground.places(at)):
            self.find(FoundBy.PLACE)
        elif ground.has_road(at):
            self.find(FoundBy.ROAD)
        elif retrodden and self._hint_due:
            self._hint_due = False
            if self.navigate(CrossedTrail, self.here, self.rolls.second_navigation):
                self.find(FoundBy.TRAIL)
        if self.party.lost and self.party.believes_it_arrived:
            self.find(FoundBy.NOT_THERE)
            self.stopped = True
