"""The travel day: food, navigation, the wrong turn, the hazard and the encounter checks, in their order."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from operator import itemgetter

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.conditions import Conditions, terrain_around
from travelkit.procedures.picking import unique_in
from travelkit.procedures.travel.day_movement import DayMovement
from travelkit.procedures.travel.day_rolls import (
    NO_ANSWERS,
    Answers,
    DayRolls,
    Order,
    RolledHazard,
    TimedCheck,
    encounter_roll,
    hazard_from,
    hazard_roll,
)
from travelkit.procedures.travel.events import (
    EncounterChecked,
    Event,
    Foraged,
    FoundBy,
    HazardStruck,
    NavigationChecked,
    NoEffectReason,
    WrongTurnDue,
)
from travelkit.procedures.travel.party_state import PartyState
from travelkit.region.encounters import HazardKind
from travelkit.region.land import Place
from travelkit.region.rules import HOURS_IN_A_DAY, Cadence
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Reason, Weather
from travelkit.routing.speed import Way

_NOT_MOVING = (NoEffectReason.ARRIVED, NoEffectReason.DUSK, NoEffectReason.STOPPED)
_Due = tuple[int, Order, Callable[[], None]]  # its hour, its place within the hour, and what happens
_WHEN = itemgetter(0, 1)


class TravelDay:
    """Applies one day's dice to a party. Encounters take no time, so an unlogged day leaves them out.

    `run` plays it whole. To give instructions on the way, call its parts in the same order.
    """

    def __init__(
        self,
        party: PartyState,
        rolls: DayRolls,
        weather: Weather,
        events: list[Event] | None,
        answers: Answers = NO_ANSWERS,
        ends_on_arrival: bool = True,
    ) -> None:
        self.party = party
        self.plan = party.plan
        self.rules = party.plan.region.rules
        self.rolls = rolls
        self.weather = weather
        self.logged = events is not None
        self.movement = DayMovement(party, rolls, weather, events, answers)
        self.has_foraged = False
        self._answers = answers
        self._ends_on_arrival = ends_on_arrival
        self._hex_checks = 0
        self._turned = False
        self._failed_in: Conditions | None = None
        self._places_checked: set[Place] = set()
        self._agenda: list[_Due] = [(rolls.hazard_hour, Order.HAZARD, self._hazard)]
        for check in rolls.timed_checks(self.rules) if self.logged else ():
            self._agenda.append((check.hour, Order.ENCOUNTER, partial(self._timed_check, check)))

    def run(self) -> None:
        """Plays the day from dawn to the next dawn, moving the party and writing down its events."""
        self.wake()
        self.set_out()
        self.play_until(HOURS_IN_A_DAY)
        self.party.eat()

    def wake(self) -> None:
        self.movement.restock()
        if self.party.food == 0:
            if self.movement.here.terrain.has_forage:
                self.forage(by_choice=False)
            else:
                self.movement.note(Foraged, None)

    def set_out(self) -> None:
        """The day's one navigation check. A party that sets out late may have missed its wrong turn."""
        failed_in = self._navigate()
        hour = self.rolls.wrong_turn_hour
        if failed_in and hour * self.plan.ticks_per_hour >= self.movement.now:
            self._failed_in = failed_in
            hazard_hour = self.rolls.hour_of_hazard(navigation_failed=True)
            self._agenda = [
                *((hazard_hour if kind is Order.HAZARD else at, kind, it) for at, kind, it in self._agenda),
                (hour, Order.WRONG_TURN, partial(self._wrong_turn, failed_in)),
            ]

    def play_until(self, hour: Fraction | int, last: Order = Order.ENCOUNTER) -> None:
        """`last` is the last thing to be played of those at that very hour."""
        self._agenda.sort(key=_WHEN)
        while self._agenda and _WHEN(self._agenda[0]) <= (hour, last):
            at, _, happen = self._agenda.pop(0)
            self._travel_until(at)
            happen()
        self._travel_until(hour)

    def change_plan(self, party: PartyState, resting: bool) -> None:
        """Goes on with the same party, set down on the ground of another plan."""
        party.food, party.cannot_meet = self.party.food, self.party.cannot_meet
        self.party, self.plan = party, party.plan
        self.movement.change_plan(party, resting)

    def forage(self, by_choice: bool = True) -> None:
        gained = self.rolls.forage(self.movement.here.terrain)
        if self.party.food is not None:
            self.party.food += gained
        self.has_foraged = True
        self.movement.wait(self.rules.foraging_hours)
        self.movement.note(Foraged, gained, by_choice)

    @property
    def _is_over(self) -> bool:
        return self.party.arrived and self._ends_on_arrival

    def _navigate(self) -> Conditions | None:
        """Makes the dawn check. Returns the conditions that it was made against, if it failed."""
        movement = self.movement
        if self.party.lost:
            against = movement.here
        else:
            off_road = [step.conditions for step in movement.steps_planned() if not step.way.shows_the_way]
            risky = [conditions for conditions in dict.fromkeys(off_road) if conditions.navigation]
            if not risky:
                return None
            against = max(risky, key=lambda conditions: conditions.odds_lost)
        if not movement.navigate(NavigationChecked, against, self.rolls.navigation, self._answers.navigation):
            return against
        if self.party.lost:
            movement.find_the_way(FoundBy.DAWN)
        return None

    def _travel_until(self, hour: Fraction | int) -> None:
        for _ in self.movement.until(hour):
            if self.logged:
                self._check_on_entering()

    def _hazard(self) -> None:
        """The hazard check. A hazard that turns the party is the day's one wrong turn."""
        failed_in = self._failed_in
        rolled = None if self._is_over else self._roll_hazard()
        if rolled and self._strike(rolled, failed_in is not None):
            self._turned = True
            is_due = failed_in and not self._why_no_effect()
            self._go_wrong(self.rolls.wrong_turn if is_due else rolled.wrong_turn, None, cause=rolled)

    def _wrong_turn(self, failed_in: Conditions) -> None:
        if not self._turned:
            no_effect = self._why_no_effect()
            self._go_wrong(self.rolls.wrong_turn, no_effect, None if no_effect else self._cause(failed_in))

    def _roll_hazard(self) -> RolledHazard | None:
        terrain = self.plan.terrain(self.party.at)
        roll = hazard_roll(self.plan.region, terrain, self.rolls, self.plan.ground.zone(self.party.at))
        rolled = hazard_from(roll, self.rolls, self.weather, self.party.cannot_meet) if roll else None
        if not rolled:
            return None
        if self.movement.has_stopped() and (self._is_safe() or rolled.hazard.kind is not HazardKind.DISASTER):
            return None
        self.party.cannot_meet.update(unique_in(self.plan.region, rolled.hazard, rolled.key))
        return rolled

    def _is_safe(self) -> bool:
        """Whether a party that has stopped here meets nothing from the terrain's tables."""
        return self.plan.ground.safe_place(self.party.at) is not None

    def _strike(self, rolled: RolledHazard, failed: bool) -> bool:
        """Applies a hazard. Returns whether it forces a wrong turn."""
        detour = rolled.hazard.shelter_or_detour and (
            (failed and self._why_no_effect() is None)
            or (self._answers.go_round and self._why_no_effect() not in _NOT_MOVING)
        )
        waited = self.movement.wait(0 if detour else rolled.hours)
        if rolled.hazard.always_turns:
            detour = self._why_no_effect() not in _NOT_MOVING
        food = self.party.lose_food(rolled.food)
        hours, zone = Fraction(waited, self.plan.ticks_per_hour), self.plan.ground.zone(self.party.at)
        self.movement.note(HazardStruck, rolled, food, hours, detour, zone)
        return detour

    def _why_no_effect(self) -> NoEffectReason | None:
        """Why a wrong turn would do nothing now. The step under way decides, not the hex being left."""
        movement = self.movement
        if self.party.arrived:
            return NoEffectReason.ARRIVED
        if movement.now >= movement.dusk:
            return NoEffectReason.DUSK
        under_way = movement.under_way() if movement.waits_until < movement.dusk else None
        if under_way is None:
            return NoEffectReason.STOPPED
        if under_way.way is Way.ROAD:
            return NoEffectReason.ROAD
        if under_way.way is Way.RIVER:
            return NoEffectReason.RIVER
        return None if under_way.conditions.navigation else NoEffectReason.NOBODY_GETS_LOST

    def _cause(self, failed_in: Conditions) -> Reason | None:
        under_way = self.movement.under_way()
        if not (under_way and self.logged):
            return None
        rolls = self.rolls
        # Nobody knows by how much the players' own roll failed, so any weather that has a reason gives it.
        blamed = self._answers.navigation is not None or failed_in.blames_weather(rolls.navigation)
        weather_causes = failed_in.effects.causes if blamed else None
        terrain_causes = under_way.conditions.terrain.causes
        return rolls.cause(weather_causes, self.weather) or rolls.cause(terrain_causes, self.weather)

    def _go_wrong(
        self, turn: WrongTurn, no_effect: NoEffectReason | None, cause: RolledHazard | Reason | None
    ) -> None:
        under_way = None if no_effect in _NOT_MOVING else self.movement.under_way()
        heading = self.party.at.face_to(under_way.to) if under_way else None
        self.movement.note(WrongTurnDue, turn, heading, no_effect, cause)
        if heading is not None and not no_effect:
            self.movement.take_wrong_turn(turn, heading)

    def _check_on_entering(self) -> None:
        party = self.party
        for _ in range(party.hex_checks_due() if self.rules.cadence is Cadence.HEX else 0):
            self._hex_checks += 1
            self._note_check(self.rolls.hex_check(self._hex_checks), self.movement.here)
        for place in self.plan.ground.places(party.at):
            if place.encounters and place not in self._places_checked:
                conditions = self.plan.conditions(terrain_around(self.plan.region, place), self.weather)
                self._places_checked.add(place)
                self._note_check(self.rolls.place_check(place), conditions, place=place)

    def _timed_check(self, check: TimedCheck) -> None:
        movement = self.movement
        if not self._is_over:
            in_camp = movement.now > movement.dusk or movement.has_stopped()
            self._note_check(check.key, movement.here, check.night, in_camp)

    def _note_check(
        self,
        key: DiceKey,
        conditions: Conditions,
        night: bool = False,
        in_camp: bool = False,
        place: Place | None = None,
    ) -> None:
        zone = None if place else self.plan.ground.zone(self.party.at)
        roll = encounter_roll(self.plan.region, place or conditions.terrain, key, night, zone)
        roll = roll and roll.on(self.rolls.occasion(self.weather, night))
        encounter = (
            roll.result(self.party.cannot_meet) if roll and not (in_camp and self._is_safe()) else None
        )
        if encounter:
            self.party.cannot_meet.update(unique_in(self.plan.region, encounter, key))
        self.movement.note(EncounterChecked, encounter, key, conditions, night, in_camp, place, zone)
