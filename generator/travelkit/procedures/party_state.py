"""Where the party is, and where it believes it is, in one run of a journey."""

from fractions import Fraction
from typing import NamedTuple

from travelkit.geography.hexes import Face, Hex
from travelkit.procedures.journey_plan import HexStep, JourneyPlan

Ticks = int | Fraction


class UnfinishedStep(NamedTuple):
    step: HexStep
    left: Ticks

    def share_of(self, other: HexStep) -> Ticks:
        """What is left of `other`, if as much of it is done as of this one."""
        scaled = self.left * other.ticks
        whole, rest = divmod(scaled, self.step.ticks)
        return Fraction(scaled, self.step.ticks) if rest else whole


class PartyState:
    def __init__(self, course: JourneyPlan) -> None:
        self.course = course
        self.plan, self.progress = course.first_plan, 0
        self.at = self.plan.hexes[0]
        self.next_stop = self.plan.next_stop[0]
        self.trail, self.trodden = [self.at], {self.at}
        self.unfinished: UnfinishedStep | None = None
        self.lost = self.ever_lost = self.arrived = False
        self._hex_checks = 0
        self.food = course.food
        # `food_needed` is the most wanted between supplies, whether or not the party had it.
        self.food_used = self._since_supplies = self.food_needed = 0

    @property
    def believed(self) -> Hex:
        return self.plan.hexes[self.progress]

    @property
    def believes_it_arrived(self) -> bool:
        return self.progress == len(self.plan.faces)

    @property
    def heading(self) -> Face:
        return self.plan.faces[self.progress]

    def enter(self, to: Hex, by_error: bool) -> bool:
        """Returns whether the party has been here before."""
        retrodden = to in self.trodden
        self.at, self.unfinished = to, None
        self.trail.append(to)
        self.trodden.add(to)
        self.progress += 1
        stops, last = self.course.ground.stops, self.course.last_stop
        self.next_stop = max(self.next_stop, self.plan.next_stop[self.progress])
        while self.next_stop < last and to == stops[self.next_stop]:
            self.next_stop += 1
        self.arrived = self.next_stop == last and to == stops[last]
        if self.arrived:
            self.take_bearings()
        elif by_error:
            self.lost = self.ever_lost = True
        return retrodden

    def hex_checks_due(self) -> int:
        """With a check for each hex, how many the last step brings."""
        made = self._hex_checks
        self._hex_checks = max(made, self.course.ground.hex_checks(self.trail))
        return self._hex_checks - made

    def take_bearings(self) -> None:
        self.lost = False
        self.plan, self.progress = self.course.plan(self.at, self.next_stop), 0

    def eat(self) -> None:
        """A hungry day still counts as food wanted."""
        if not self.lose_food(1):
            self.food_used += 1

    def lose_food(self, days: int) -> int:
        """Returns how many of them the party had."""
        had = min(days, self.food)
        self.food -= had
        self.food_used += had
        self._since_supplies += days
        self.food_needed = max(self.food_needed, self._since_supplies)
        return had

    def restock(self) -> bool:
        """Returns whether there was any need."""
        short = self.food < self.course.food
        self.food, self._since_supplies = max(self.food, self.course.food), 0
        return short
