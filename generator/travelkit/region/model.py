"""A whole region, with every default filled in and every name resolved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from travelkit.dice.table import Table
from travelkit.geography.hexes import Hex
from travelkit.region.calendar import NO_CALENDAR, Calendar, SeasonDates
from travelkit.region.campaign import Campaign
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.event_days import EventDays
from travelkit.region.land import Land, Place
from travelkit.region.party import USUAL_PACE, Pace, Party
from travelkit.region.rules import Rules
from travelkit.region.terms import Paper
from travelkit.region.text import NO_TEXT, Text
from travelkit.region.weather import Season, Weather

FORMAT = 1


@dataclass(frozen=True, eq=False)
class Journey:
    id: str
    name: Text
    # From, each via, and to. With no map and no links there are none: it crosses each terrain in turn.
    stops: tuple[Place | Hex, ...]
    season: Season
    runs: int = 1
    seed: str = ""
    start: int | None = None  # the day of the almanac on which its first run sets out
    pace: Pace = USUAL_PACE


@dataclass(frozen=True)
class AlmanacSettings:
    """How much the almanac rolls ahead."""

    seasons: tuple[Season, ...]  # with dated days there is one run, and this is the season of its first day
    days: int = 30
    cards_per_terrain: int = 8
    queues_grow: bool = True  # past that, to last the days; not if the GM has set it
    first_day: int = 1
    repeats: bool = True  # whether an entry of a queue may be the same as the one before


@dataclass(frozen=True)
class CalendarEvent:
    when: EventDays
    text: Text
    clock: int | None = None  # minutes after midnight
    place: Place | None = None


@dataclass(frozen=True)
class Page:
    """Written as pages/<slug>.html. No GM page has any say in the slug of a players' page."""

    slug: str
    title: str
    body: Text  # without the title's heading
    for_players: bool = False


@dataclass(frozen=True, eq=False)
class Region:
    id: str
    name: Text
    rules: Rules
    party: Party
    pace: Fraction  # units a day
    land: Land
    seasons: tuple[Season, ...]
    almanac: AlmanacSettings
    journeys: tuple[Journey, ...]
    seed: str = "1"
    paper: Paper = Paper.A4
    about: Text = NO_TEXT
    notes: Text = NO_TEXT
    handouts: bool = True
    players_see_terrain: bool = False
    # Those defined in their own sections; plain rows are only in their tables.
    encounters: tuple[Encounter, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    # What each $name inside text can read as. An encounter, hazard or weather reads as its name.
    mentions: Mapping[str, Table[Text]] = field(default_factory=dict)
    pages: tuple[Page, ...] = ()
    campaign: Campaign = field(default_factory=Campaign)
    calendar: Calendar = NO_CALENDAR
    # The players see all of `calendar` and `rules`, so the GM's share of each is kept here.
    season_dates: SeasonDates = field(default_factory=SeasonDates)
    events: tuple[CalendarEvent, ...] = ()
    each_day: Mapping[str, Table[Text]] = field(default_factory=dict)  # by label
    each_encounter: Mapping[str, Table[Text]] = field(default_factory=dict)

    @property
    def on_hexes(self) -> bool:
        """A region with no map is played on the GM's own hexes."""
        return not self.land.links

    @property
    def paces(self) -> tuple[Pace, ...]:
        """Every way to travel, with the usual one first. `pace` is the usual distance in a day."""
        return self.land.paces

    @cached_property
    def has_hexes_to_explore(self) -> bool:
        """Whether the players' map leaves any out until the party has been there."""
        return bool(self.land.map and (self.land.map.secret_hexes or not self.players_see_terrain))

    @cached_property
    def port_hexes(self) -> frozenset[Hex]:
        """Those that can be entered even if their terrain is impassable: places, and journeys' stops."""
        stops = (stop for journey in self.journeys for stop in journey.stops if isinstance(stop, Hex))
        return frozenset((*self.land.places_at, *stops))

    @cached_property
    def weather(self) -> dict[str, Weather]:
        """All that any season can bring."""
        return {weather.id: weather for season in self.seasons for weather in season.possible}

    @cached_property
    def unique(self) -> dict[str, Encounter | Hazard]:
        """By id, the encounters and hazards that can come up only once."""
        things: list[Encounter | Hazard] = [*self.encounters, *self.hazards]
        return {thing.id: thing for thing in things if thing.unique}

    def with_dawn(self, dawn: int) -> "Region":
        """For printing a day of a month that has its own dawn. No roll depends on it."""
        return self if dawn == self.rules.dawn else replace(self, rules=replace(self.rules, dawn=dawn))

    def weather_names(self, ids: Iterable[str]) -> list[Text | str]:
        """Weather that no season brings goes by its id."""
        return [self.weather[id].name if id in self.weather else id for id in ids]
