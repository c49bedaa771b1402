"""The travel day: food, navigation, the course error, the hazard and the encounter checks, in their order."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from travelkit.dice.keyed import Key
from travelkit.procedures.conditions import Conditions, terrain_round
from travelkit.procedures.day_rolls import DayRolls, RolledHazard, meets
from travelkit.procedures.events import (
    Bearings,
    Checked,
    Event,
    Foraged,
    HazardStruck,
    Navigated,
    Spared,
    WentWrong,
)
from travelkit.procedures.march import March
from travelkit.procedures.trek import Trek
from travelkit.region.land import Place
from travelkit.region.rules import FORAGING_HOURS, TRAVEL_HOURS, Cadence
from travelkit.region.terms import CourseError
from travelkit.region.weather import Cause, Weather


class TravelDay:
    """Encounters take no time, so a run that is not being written down leaves them out."""

    def __init__(self, trek: Trek, rolls: DayRolls, weather: Weather, events: list[Event] | None) -> None:
        self.trek, self.rolls, self.weather, self.logged = trek, rolls, weather, events is not None
        self.course, self.rules = trek.course, trek.course.region.rules
        self.march = March(trek, rolls, weather, events)
        self._hex_checks = 0
        self._places_entered: list[Place] = []

    def run(self) -> None:
        self.march.restock()
        self._forage()
        failed_in = self._navigate()
        hazard_hour = self.rolls.error_hour if failed_in else self.rolls.hazard_hour
        agenda: list[tuple[int, Callable[[], None]]] = [(hazard_hour, partial(self._trouble, failed_in))]
        if self.logged:
            agenda += [
                (c.hour, partial(self._check, c.key, c.night)) for c in self.rolls.timed_checks(self.rules)
            ]
            agenda.sort(key=lambda item: item[0])
        for hour, happen in agenda:
            self._travel_until(hour)
            happen()
        self._travel_until(2 * TRAVEL_HOURS)
        self.trek.eat()

    def _forage(self) -> None:
        if self.trek.food:
            return
        forage, gained = self.march.here.terrain.forage, None
        if forage.highest > 0:
            self.trek.food = gained = max(0, forage.roll(self.rolls.key.at("forage")))
            self.march.wait(FORAGING_HOURS)
        self.march.note(Foraged, gained)

    def _navigate(self) -> Conditions | None:
        """Returns what the check was made against, if it failed."""
        march = self.march
        if self.trek.lost:
            against = march.here
        else:
            crossed = dict.fromkeys(step.conditions for step in march.steps_planned() if not step.by_road)
            risky = [conditions for conditions in crossed if conditions.navigation]
            if not risky:
                return None
            against = max(risky, key=lambda conditions: conditions.odds_lost)
        if not march.navigate(Navigated, against, self.rolls.navigation):
            return against
        if self.trek.lost:
            march.find(Bearings.DAWN)
        return None

    def _travel_until(self, hour: int) -> None:
        for _ in self.march.until(hour):
            if self.logged:
                self._check_on_entering()

    def _trouble(self, failed_in: Conditions | None) -> None:
        """The hazard check, then the course error: when there are both, they share an hour."""
        rolled = None if self.trek.arrived else self._roll_hazard()
        detour = rolled is not None and self._strike(rolled, failed_in is not None)
        spared = self._spared() if failed_in else None
        if rolled and detour:
            self._go_wrong(self.rolls.error if failed_in and not spared else rolled.error, None, rolled)
        elif failed_in:
            self._go_wrong(self.rolls.error, spared, None if spared else self._cause(failed_in))

    def _roll_hazard(self) -> RolledHazard | None:
        terrain = self.course.terrain(self.trek.at)
        if not (terrain.hazards and self.rolls.hazard_in(terrain)):
            return None
        key = self.rolls.key.at("hazard")
        hazard = terrain.hazards.pick(key)
        return RolledHazard.rolled(hazard, key) if hazard.happens_in(self.weather.id) else None

    def _strike(self, rolled: RolledHazard, failed: bool) -> bool:
        """Returns whether the hazard takes the party off course."""
        either = rolled.hazard.shelter_or_detour
        detour = either and failed and self._spared() is None
        waited = self.march.wait(0 if detour else rolled.hours)
        if rolled.hazard.course and not either:
            detour = self._spared() in (None, Spared.ROAD, Spared.SURE_GROUND)
        food = self.trek.lose_food(rolled.food)
        self.march.note(HazardStruck, rolled, food, Fraction(waited, self.course.hour), detour)
        return detour

    def _spared(self) -> Spared | None:
        march = self.march
        if self.trek.arrived:
            return Spared.ARRIVED
        if march.now >= march.dusk:
            return Spared.DUSK
        going = march.under_way() if march.waits_until < march.dusk else None
        if going is None:
            return Spared.STOPPED
        if going.step.by_road:
            return Spared.ROAD
        return None if going.step.conditions.navigation else Spared.SURE_GROUND

    def _cause(self, failed_in: Conditions) -> Cause | None:
        going = self.march.under_way()
        if not (going and self.logged):
            return None
        rolls, weather = self.rolls, self.weather
        weather_causes = failed_in.effects.causes if failed_in.blames_weather(rolls.navigation) else None
        terrain_causes = going.step.conditions.terrain.causes
        return rolls.cause(weather_causes, weather) or rolls.cause(terrain_causes, weather)

    def _go_wrong(
        self, error: CourseError, spared: Spared | None, cause: RolledHazard | Cause | None
    ) -> None:
        going = None if spared in (Spared.ARRIVED, Spared.DUSK, Spared.STOPPED) else self.march.under_way()
        heading = self.trek.at.face_to(going.step.to) if going else None
        self.march.note(WentWrong, error, heading, spared, cause)
        if heading is not None and not spared:
            self.march.turn(error, heading)

    def _check_on_entering(self) -> None:
        trek = self.trek
        for _ in range(trek.hex_checks_due() if self.rules.cadence is Cadence.HEX else 0):
            self._hex_checks += 1
            self._note_check(self.rolls.hex_check(self._hex_checks), self.march.here)
        for place in self.course.ground.places(trek.at):
            if place.encounters:
                conditions = self.course.conditions(terrain_round(self.course.region, place), self.weather)
                self._places_entered.append(place)
                key = self.rolls.place_check(place, self._places_entered.count(place))
                self._note_check(key, conditions, place=place)

    def _check(self, key: Key, night: bool) -> None:
        if not self.trek.arrived:
            self._note_check(key, self.march.here, night)

    def _note_check(
        self, key: Key, conditions: Conditions, night: bool = False, place: Place | None = None
    ) -> None:
        source = place or conditions.terrain
        table = conditions.terrain.night_encounters if night else source.encounters
        encounter = table.pick(key.at("table")) if table and meets(source, key, night) else None
        self.march.note(Checked, encounter, key, conditions, night or self.march.pinned, place)
