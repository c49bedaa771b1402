"""Travel days with the dice set by hand."""

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.day import TravelDay
from travelkit.procedures.day_rolls import DayRolls
from travelkit.procedures.events import HexEntered
from travelkit.procedures.journey_plan import JourneyPlan
from travelkit.procedures.party_state import PartyState
from travelkit.region.terms import CourseError
from travelkit.region.weather import FAIR

LOWEST, HIGHEST = 0, 2**32 - 1


def showing(number, sides):
    """A roll that reads as this number on this die."""
    return (2 * number - 1) * 2**31 // sides


class Party:
    def __init__(self, region):
        self.region = region
        self.party = PartyState(JourneyPlan(region, region.journeys[0]))
        self.events = []

    def day(self, error=None, at=1, hazard_at=None, second=LOWEST, weather=None, navigation=None, key="day"):
        """With an `error` the navigation check fails, and without one it passes."""
        rolls = DayRolls(
            key=DiceKey(key),
            lingers=HIGHEST,
            navigation=(LOWEST if error else HIGHEST) if navigation is None else navigation,
            second_navigation=second,
            error_hour=at,
            error=CourseError(error or 1),
            hazard=HIGHEST if hazard_at is None else LOWEST,
            hazard_hour=hazard_at or 1,
        )
        self.events = []
        TravelDay(self.party, rolls, self.region.weather[weather] if weather else FAIR, self.events).run()
        return self

    def all(self, kind):
        return [event for event in self.events if type(event) is kind]

    def one(self, kind):
        [event] = self.all(kind)
        return event

    def label(self, at):
        return self.region.land.map.layout.label(at)

    @property
    def path(self):
        return " ".join(self.label(event.at) for event in self.all(HexEntered))

    @property
    def hours(self):
        return [event.hour for event in self.all(HexEntered)]
