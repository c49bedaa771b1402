"""Weather, and the reasons it and the terrain give for going wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from travelkit.dice.checks import NEVER, Chance
from travelkit.dice.table import Table
from travelkit.region.terms import NO_HARDER, Bracket, Harder, WrongTurn
from travelkit.region.text import NO_TEXT, Text


@dataclass(frozen=True)
class Reason:
    """A reason for a wrong turn, to be read aloud."""

    text: Text
    weather: tuple[str, ...] = ()  # ids; empty for any
    wrong_turns: tuple[WrongTurn, ...] = ()  # empty for any

    def fits(self, weather: str, turn: WrongTurn) -> bool:
        return (not self.weather or weather in self.weather) and (
            not self.wrong_turns or turn in self.wrong_turns
        )


@dataclass(frozen=True)
class WeatherEffects:
    """What one weather does, everywhere or in one terrain."""

    text: Text = NO_TEXT
    speed: Fraction = Fraction(1)
    sight: Bracket = Bracket.HORIZON
    harder: Harder = NO_HARDER
    causes: Table[Reason] | None = None


NO_EFFECTS = WeatherEffects()


@dataclass(frozen=True, eq=False)
class Weather:
    """There is one object for each id in a region."""

    id: str  # as the GM wrote it; for a plain row, the row's text
    name: Text
    lingers: Chance = NEVER
    effects: WeatherEffects = NO_EFFECTS
    by_terrain: Mapping[str, WeatherEffects] = field(
        default_factory=dict
    )  # whole, with nothing left to inherit

    def on(self, terrain: str) -> WeatherEffects:
        return self.by_terrain.get(terrain, self.effects)


# For working out what happens when the weather has no effect. It is never printed.
FAIR = Weather("", NO_TEXT)


@dataclass(frozen=True, eq=False)
class Season:
    id: str
    name: Text
    weather: Table[Weather]
    # By the id of yesterday's weather, the table that takes the place of the season's own.
    after: Mapping[str, Table[Weather]] = field(default_factory=dict)

    @cached_property
    def possible(self) -> tuple[Weather, ...]:
        """All that its own table gives, and all that can follow from those."""
        found = list(self.weather.odds)
        for weather in found:
            if table := self.after.get(weather.id):
                found += [following for following in table.odds if following not in found]
        return tuple(found)


ALWAYS_FAIR = Season("fair", NO_TEXT, Table.of([FAIR]))
