"""Where the party is, and where it believes it is, in one run of a journey."""

from fractions import Fraction
from typing import NamedTuple

from travelkit.geography.hexes import Face, Hex
from travelkit.procedures.travel.journey_plan import HexStep, JourneyPlan

Ticks = int | Fraction


class UnfinishedStep(NamedTuple):
    """A step under way, and the time that it still needs."""

    step: HexStep
    left: Ticks

    def left_of(self, other: HexStep) -> Ticks:
        """What is left of `other`, if the same share of it is done as of this step."""
        scaled = self.left * other.ticks
        whole, rest = divmod(scaled, self.step.ticks)
        return Fraction(scaled, self.step.ticks) if rest else whole


class PartyState:
    """What carries over from one day of a journey to the next."""

    def __init__(self, plan: JourneyPlan) -> None:
        self.plan = plan
        self.route = plan.first_route  # the one it believes it is on
        self.steps_taken = 0  # since it chose that route
        self.at = self.route.hexes[0]
        self.next_stop = self.route.next_stop[0]
        self.trail = [self.at]
        self._visited = {self.at}
        self.unfinished: UnfinishedStep | None = None
        self.lost = False
        self.ever_lost = False
        self.arrived = False
        self._hex_checks = 0
        self.cannot_meet = set(plan.region.campaign.gone)  # ids; unique things join them once met
        self.food = plan.food
        self.food_used = 0
        self.food_needed = 0  # the most wanted between supplies, whether or not the party had it
        self._food_since_supplies = 0

    @property
    def believed(self) -> Hex:
        """Where the party thinks it is."""
        return self.route.hexes[self.steps_taken]

    @property
    def believes_it_arrived(self) -> bool:
        return self.steps_taken == len(self.route.faces)

    @property
    def heading(self) -> Face:
        return self.route.faces[self.steps_taken]

    def enter(self, to: Hex, by_wrong_turn: bool) -> bool:
        """Moves the party into a hex. Returns whether it has been there before."""
        been_here = to in self._visited
        self.at = to
        self.unfinished = None
        self.trail.append(to)
        self._visited.add(to)
        self.steps_taken += 1
        stops = self.plan.ground.stops
        last = self.plan.last_stop
        self.next_stop = max(self.next_stop, self.route.next_stop[self.steps_taken])
        while self.next_stop < last and to == stops[self.next_stop]:
            self.next_stop += 1
        self.arrived = self.next_stop == last and to == stops[last]
        if self.arrived:
            self.replan()
        elif by_wrong_turn:
            self.lost = True
            self.ever_lost = True
        return been_here

    def hex_checks_due(self) -> int:
        """With a check for each hex, how many the last step brings."""
        made = self._hex_checks
        self._hex_checks = max(made, self.plan.ground.hex_checks(self.trail))
        return self._hex_checks - made

    def replan(self) -> None:
        """The party learns where it really is, and chooses a new route from there."""
        self.lost = False
        self.route = self.plan.route_from(self.at, self.next_stop)
        self.steps_taken = 0

    def eat(self) -> None:
        """Uses a day of food. A hungry day still counts as food wanted."""
        if not self.lose_food(1):
            self.food_used += 1

    def lose_food(self, days: int) -> int:
        """Takes away days of food. Returns how many of them the party had."""
        had = min(days, self.food)
        self.food -= had
        self.food_used += had
        self._food_since_supplies += days
        self.food_needed = max(self.food_needed, self._food_since_supplies)
        return had

    def restock(self) -> bool:
        """Brings the food back up to what the party set out with. Returns whether it was short."""
        short = self.food < self.plan.food
        self.food = max(self.food, self.plan.food)
        self._food_since_supplies = 0
        return short
