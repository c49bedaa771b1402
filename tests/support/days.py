"""Travel days with the dice set by hand, and parties sent along chosen routes."""

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.travel.day import TravelDay
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.procedures.travel.events import HexEntered
from travelkit.procedures.travel.journey import travel_through
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.procedures.travel.party_state import PartyState
from travelkit.region.model import Journey
from travelkit.region.party import USUAL_PACE
from travelkit.region.terms import WrongTurn
from travelkit.region.text import NO_TEXT
from travelkit.region.weather import FAIR
from travelkit.routing.ground import NoWay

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
            wrong_turn_hour=at,
            wrong_turn=WrongTurn(error or 1),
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


def travel(region, stops, days, pace=USUAL_PACE):
    """Sends a party through `stops` (hexes or places, none with no map) with the real engine.

    `days` are pairs of DayRolls and weather. Between stops it takes the quickest route at that pace, and
    each stop is a port. Returns the JourneyPlan and a DayRecord for each day up to its arrival.
    """
    plan = JourneyPlan(region, Journey("test", NO_TEXT, tuple(stops), region.seasons[0], pace=pace))
    return plan, travel_through(plan, days).days


def random_travel(region, start, days, random):
    """The same by a random pace and route from `start`, a hex or a place. None if that route has no way."""
    land, pace = region.land, random.choice(region.paces)
    stops = [start] if land.map or land.links else []
    for _ in range(random.randint(1, 5) if stops else 0):
        if land.map:
            here = getattr(stops[-1], "hex", stops[-1])
            open_hexes = [
                at
                for at, id in land.map.terrain.items()
                if at in region.port_hexes or land.terrain[id].speed_at(pace)
            ]
            furthest = random.choice([1, 3, 1000])
            choices = [at for at in open_hexes if 0 < here.steps_to(at) <= furthest]
        else:
            choices = [place for place in land.places.values() if place is not stops[-1]]
        if not choices:
            return None
        stops.append(random.choice(choices))
    try:
        return travel(region, stops, days, pace)
    except NoWay:
        return None
