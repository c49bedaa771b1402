"""Where the party is, and where it believes it is, in one run of a journey."""

from fractions import Fraction
from typing import NamedTuple

from travelkit.geography.hexes import Face, Hex
from travelkit.procedures.travel.journey_plan import HexStep, JourneyPlan
from travelkit.region.campaign import LONGEST_TRAIL, Progress

Ticks = int | Fraction


class UnfinishedStep(NamedTuple):
    """A step that is begun, with the time that it still needs out of the whole."""

    to: Hex
    left: Ticks
    whole: int

    def left_of(self, other: HexStep) -> Ticks:
        """What is left of `other`, if the same share of it is done as of this step."""
        if other.ticks == self.whole:
            return self.left
        scaled = self.left * other.ticks
        whole, rest = divmod(scaled, self.whole)
        return Fraction(scaled, self.whole) if rest else whole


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
        self.food: int | None = plan.food  # None if nobody keeps count
        self.food_used = 0
        self.food_needed = 0  # the most wanted between supplies, whether or not the party had it
        self._food_since_supplies = 0

    @classmethod
    def resumed(cls, plan: JourneyPlan, progress: Progress, food: int | None) -> "PartyState":
        """A party that has got this far already."""
        party = cls(plan)
        party.trail = list(progress.trail)
        party.at = party.trail[-1]
        party._visited = set(party.trail)
        party.lost = progress.believed is not None
        party.route = plan.route_from(progress.believed or party.at, progress.believed_stop)
        party.next_stop = max(progress.next_stop, party.route.next_stop[0])
        if progress.toward:
            left = 1 - progress.share_done
            party.unfinished = UnfinishedStep(progress.toward, left.numerator, left.denominator)
        party._hex_checks = plan.ground.hex_checks(party.trail) + progress.checks_ahead
        party.food = food
        return party

    @property
    def progress(self) -> Progress:
        """All that `resumed` needs."""
        step = self.unfinished
        done = 1 - Fraction(step.left, step.whole) if step else Fraction(0)
        return Progress(
            trail=tuple(self.trail[-LONGEST_TRAIL - 1 :]),
            toward=step.to if step and done else None,
            share_done=done,
            believed=self.believed if self.lost else None,
            next_stop=self.next_stop,
            believed_stop=self.route.next_stop[self.steps_taken],
            checks_ahead=max(0, self._hex_checks - self.plan.ground.hex_checks(self.trail)),
        )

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

    def lose_food(self, days: int) -> int | None:
        """Takes away days of food. Returns how many of them the party had."""
        if self.food is None:
            return None
        had = min(days, self.food)
        self.food -= had
        self.food_used += had
        self._food_since_supplies += days
        self.food_needed = max(self.food_needed, self._food_since_supplies)
        return had

    def restock(self) -> bool:
        """Brings the food back up to what the party set out with. Returns whether it was short."""
        if self.food is None:
            return False
        short = self.food < self.plan.food
        self.food = max(self.food, self.plan.food)
        self._food_since_supplies = 0
        return short
