"""The party's movement through one day: steps, barriers, and finding itself again."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import chain

from travelkit.dice.keyed import Roll
from travelkit.geography.hexes import Face
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.day_rolls import Answers, DayRolls
from travelkit.procedures.travel.events import (
    Arrived,
    Event,
    FoundBy,
    HexEntered,
    NavigationChecked,
    Restocked,
    SecondNavigationChecked,
    StopReason,
    WayBarred,
    WayFound,
)
from travelkit.procedures.travel.journey_plan import HexStep
from travelkit.procedures.travel.party_state import PartyState, Ticks, UnfinishedStep
from travelkit.procedures.travel.wrong_turns import wrong_turn_faces
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Weather
from travelkit.routing.speed import Way


class DayMovement:
    """The day's clock, in ticks from dawn, and the steps that the party takes as it runs."""

    def __init__(
        self,
        party: PartyState,
        rolls: DayRolls,
        weather: Weather,
        events: list[Event] | None,
        answers: Answers,
    ) -> None:
        """With no list of events, nothing is written down."""
        self.party = party
        self.plan = party.plan
        self.rolls = rolls
        self.weather = weather
        self.events = events
        self.dusk: Ticks = self.plan.region.rules.travel_hours * self.plan.ticks_per_hour
        self.now: Ticks = 0
        self.waits_until: Ticks = 0
        self.stopped = False
        self._answers = answers
        self._held = False  # by a wrong turn or by being lost, so that no instruction can move it
        self._wrong_faces: Iterator[Face] | None = None
        self._second_check_due = False
        self._under_way: HexStep | None = None

    def note(self, event: Callable[..., Event], *details: object) -> None:
        """Writes down an event as happening here and now."""
        if self.events is not None:
            self.events.append(event(Fraction(self.now, self.plan.ticks_per_hour), self.party.at, *details))

    @property
    def here(self) -> Conditions:
        return self.plan.conditions(self.plan.terrain(self.party.at), self.weather)

    def wait(self, hours: int) -> Ticks:
        """Holds the party up. Returns the time that this really costs, before dusk."""
        free_at = max(self.now, self.waits_until)
        self.waits_until = min(self.dusk, free_at + hours * self.plan.ticks_per_hour)
        return 0 if self.stopped else self.waits_until - free_at

    def change_plan(self, party: PartyState, resting: bool) -> None:
        """A wrong turn goes on whatever the party now means to do."""
        if self._wrong_faces and self._under_way:
            self._wrong_faces = chain([self.party.at.face_to(self._under_way.to)], self._wrong_faces)
        scale = Fraction(party.plan.ticks_per_hour, self.plan.ticks_per_hour)
        self.now, self.waits_until, self.dusk = self.now * scale, self.waits_until * scale, self.dusk * scale
        self.party, self.plan = party, party.plan
        self._under_way = None
        self.stopped = resting or self._held

    def set_right(self) -> None:
        """Ends any wrong turn, for a party that the GM has put somewhere."""
        self._wrong_faces, self._second_check_due, self._held = None, False, False

    def press_on(self, hours: int) -> None:
        self.dusk += hours * self.plan.ticks_per_hour

    def steps_planned(self) -> Iterator[HexStep]:
        """The steps that the party would be on today if nothing went wrong."""
        party = self.party
        time = max(self.now, self.waits_until)
        for n in range(party.steps_taken, len(party.route.faces)):
            step = self.plan.step(party.route.hexes[n], party.route.faces[n], self.weather)
            if time >= self.dusk or isinstance(step, StopReason):
                return
            yield step
            time += self._left_of(step) if n == party.steps_taken else step.ticks

    def _left_of(self, step: HexStep) -> Ticks:
        carried = self.party.unfinished
        return carried.left_of(step) if carried and carried.to == step.to else step.ticks

    def has_stopped(self) -> bool:
        """Whether it has stopped for the day, as it has if it cannot take its next step."""
        if max(self.now, self.waits_until) < self.dusk:
            self.under_way()
        return self.stopped

    def under_way(self, turned_from: UnfinishedStep | None = None) -> HexStep | None:
        """The step being taken, begun now if need be. None once the party has stopped for the day."""
        if self._under_way or self.stopped:
            return self._under_way
        face = next(self._wrong_faces) if self._wrong_faces else self.party.heading
        step = self.plan.step(self.party.at, face, self.weather)
        if isinstance(step, StopReason):
            self.stopped, self._held = True, self._wrong_faces is not None
            self.note(WayBarred, step, self.plan.ground.terrain(self.party.at.neighbour(face)))
            return None
        left = turned_from.left_of(step) if turned_from else self._left_of(step)
        self.party.unfinished = UnfinishedStep(step.to, left, step.ticks)
        self._under_way = step
        return step

    def until(self, hour: Fraction | int) -> Iterator[None]:
        """Moves the clock on, pausing after each hex entered."""
        end = hour * self.plan.ticks_per_hour
        until = min(end, self.dusk)
        self.now = max(self.now, min(until, self.waits_until))
        while self.now < until and (step := self.under_way()):
            finish = self.now + self._left_of(step)
            if finish > until:
                self.party.unfinished = UnfinishedStep(step.to, finish - until, step.ticks)
                break
            self.now = finish
            self._enter(step)
            yield
        self.now = end

    def take_wrong_turn(self, turn: WrongTurn, heading: Face) -> None:
        """Takes a wrong turn, which sets the party's steps for the rest of the day."""
        self._under_way = None
        if turn is WrongTurn.FORWARD:
            self.stopped = self._held = True
            return
        self._wrong_faces = wrong_turn_faces(turn, heading, self.plan.circle_leg, self.party.trail)
        self._second_check_due = turn.turns_back
        if turn.turns_back:
            self.party.unfinished = None
        self.under_way(turned_from=self.party.unfinished)

    def navigate(
        self, event: type[NavigationChecked], conditions: Conditions, roll: Roll, answer: bool | None
    ) -> bool:
        """Makes a navigation check. Returns whether it passed."""
        check = conditions.navigation
        passed = not conditions.goes_wrong(roll) if answer is None or not check else answer
        self.note(event, conditions.terrain, check, check.total(roll) if check else 0, passed)
        return passed

    def find_the_way(self, how: FoundBy) -> None:
        self.party.replan()
        self._wrong_faces = None
        self._second_check_due = False
        self.note(WayFound, how)

    def restock(self) -> None:
        for place in self.plan.ground.places(self.party.at):
            if place.supplies and self.party.restock():
                self.note(Restocked, place, self.party.food)

    def _enter(self, step: HexStep) -> None:
        party = self.party
        by_wrong_turn = self._wrong_faces is not None
        astray = party.lost or by_wrong_turn
        self._under_way = None
        been_here = party.enter(step.to, by_wrong_turn)
        self.note(HexEntered, astray, party.believed, step.way)
        if party.arrived:
            self.stopped, self._wrong_faces, self._second_check_due = True, None, False
            self.note(Arrived)
        elif party.lost:
            self._try_to_find_the_way(been_here)
        self.restock()

    def _try_to_find_the_way(self, been_here: bool) -> None:
        at = self.party.at
        if any(place.known for place in self.plan.ground.places(at)):
            self.find_the_way(FoundBy.PLACE)
        elif way := self.plan.way_through(at):
            self.find_the_way(FoundBy.ROAD if way is Way.ROAD else FoundBy.RIVER)
        elif been_here and self._second_check_due:
            self._second_check_due = False
            if self.navigate(
                SecondNavigationChecked,
                self.here,
                self.rolls.second_navigation,
                self._answers.second_navigation,
            ):
                self.find_the_way(FoundBy.TRAIL)
        if self.party.lost and self.party.believes_it_arrived:
            self.find_the_way(FoundBy.NOT_THERE)
            self.stopped = self._held = True
