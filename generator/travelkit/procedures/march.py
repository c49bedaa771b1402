"""The party's movement through one day: steps, barriers, and finding itself again."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from travelkit.dice.keyed import Roll
from travelkit.geography.hexes import Face
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.course import Step
from travelkit.procedures.day_rolls import DayRolls
from travelkit.procedures.errors import error_faces
from travelkit.procedures.events import (
    Arrived,
    Barred,
    Barrier,
    Bearings,
    CrossedTrail,
    Entered,
    Event,
    Found,
    Navigated,
    Restocked,
)
from travelkit.procedures.trek import Ticks, Trek, Unfinished
from travelkit.region.rules import TRAVEL_HOURS
from travelkit.region.terms import CourseError
from travelkit.region.weather import Weather


class March:
    def __init__(self, trek: Trek, rolls: DayRolls, weather: Weather, events: list[Event] | None) -> None:
        """With no list of events, nothing is written down."""
        self.trek, self.course = trek, trek.course
        self.rolls, self.weather, self.events = rolls, weather, events
        self.dusk = TRAVEL_HOURS * self.course.hour
        self.now: Ticks = 0
        self.waits_until: Ticks = 0
        self.stopped = self.pinned = False
        self._error_faces: Iterator[Face] | None = None
        self._hint_due = False
        self._under_way: Unfinished | None = None

    def note(self, event: Callable[..., Event], *details: object) -> None:
        if self.events is not None:
            self.events.append(event(Fraction(self.now, self.course.hour), self.trek.at, *details))

    @property
    def here(self) -> Conditions:
        return self.course.conditions(self.course.terrain(self.trek.at), self.weather)

    def wait(self, hours: int) -> Ticks:
        """Returns the time that this really costs, before dusk."""
        free_at = max(self.now, self.waits_until)
        self.waits_until = min(self.dusk, free_at + hours * self.course.hour)
        return 0 if self.stopped else self.waits_until - free_at

    def steps_planned(self) -> Iterator[Step]:
        """Those the party would be on today if nothing went wrong."""
        trek, time = self.trek, self.waits_until
        for n in range(trek.progress, len(trek.plan.faces)):
            step = self.course.step(trek.plan.hexes[n], trek.plan.faces[n], self.weather)
            if time >= self.dusk or isinstance(step, Barrier):
                return
            yield step
            time += self._left_of(step) if n == trek.progress else step.ticks

    def _left_of(self, step: Step) -> Ticks:
        carried = self.trek.unfinished
        return carried.share_of(step) if carried and carried.step.to == step.to else step.ticks

    def under_way(self, turned_from: Unfinished | None = None) -> Unfinished | None:
        """The step being taken, begun now if need be. None once the party has stopped for the day."""
        if self._under_way or self.stopped:
            return self._under_way
        face = next(self._error_faces) if self._error_faces else self.trek.heading
        step = self.course.step(self.trek.at, face, self.weather)
        if isinstance(step, Barrier):
            self.stopped, self.pinned = True, step is Barrier.WEATHER
            self.note(Barred, step, self.course.ground.terrain(self.trek.at.neighbour(face)))
            return None
        left = turned_from.share_of(step) if turned_from else self._left_of(step)
        self._under_way = self.trek.unfinished = Unfinished(step, left)
        return self._under_way

    def until(self, hour: int) -> Iterator[None]:
        """Moves the clock on, pausing after each hex entered."""
        end = hour * self.course.hour
        until = min(end, self.dusk)
        self.now = max(self.now, min(until, self.waits_until))
        while self.now < until and (going := self.under_way()):
            if self.now + going.left > until:
                self._under_way = self.trek.unfinished = Unfinished(going.step, self.now + going.left - until)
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
        self._error_faces = error_faces(error, heading, self.course.leg, self.trek.trail)
        self._hint_due = error.turns_back
        if error.turns_back:
            self.trek.unfinished = going = None
        self.under_way(turned_from=going)

    def navigate(self, event: type[Navigated], conditions: Conditions, roll: Roll) -> bool:
        check, passed = conditions.navigation, not conditions.goes_wrong(roll)
        self.note(event, conditions.terrain, check, check.total(roll) if check else 0, passed)
        return passed

    def find(self, how: Bearings) -> None:
        self.trek.take_bearings()
        self._error_faces, self._hint_due = None, False
        self.note(Found, how)

    def restock(self) -> None:
        for place in self.course.ground.places(self.trek.at):
            if place.supplies and self.trek.restock():
                self.note(Restocked, place, self.trek.food)

    def _enter(self, step: Step) -> None:
        trek, by_error = self.trek, self._error_faces is not None
        astray = trek.lost or by_error
        self._under_way = None
        retrodden = trek.enter(step.to, by_error)
        self.note(Entered, astray, trek.believed, step.by_road)
        if trek.arrived:
            self.stopped = True
            self.note(Arrived)
        elif trek.lost:
            self._look_about(retrodden)
        self.restock()

    def _look_about(self, retrodden: bool) -> None:
        ground, at = self.course.ground, self.trek.at
        if any(place.known for place in ground.places(at)):
            self.find(Bearings.PLACE)
        elif ground.has_road(at):
            self.find(Bearings.ROAD)
        elif retrodden and self._hint_due:
            self._hint_due = False
            if self.navigate(CrossedTrail, self.here, self.rolls.second_navigation):
                self.find(Bearings.TRAIL)
        if self.trek.lost and self.trek.believes_it_arrived:
            self.find(Bearings.NOT_THERE)
            self.stopped = True
