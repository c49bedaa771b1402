"""A whole region, with every default filled in and every name resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from travelkit.dice.table import Table
from travelkit.geography.hexes import Hex
from travelkit.region.encounters import Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.land import Land, Place
from travelkit.region.party import Party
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


@dataclass(frozen=True)
class AlmanacSize:
    seasons: tuple[Season, ...]
    days: int = 30
    cards_per_terrain: int = 8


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
    almanac: AlmanacSize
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

    @property
    def on_hexes(self) -> bool:
        """A region with no map is played on the GM's own hexes."""
        return not self.land.links

    @cached_property
    def weather(self) -> dict[str, Weather]:
        """All that any season can bring."""
        return {weather.id: weather for season in self.seasons for weather in season.weather.odds}
