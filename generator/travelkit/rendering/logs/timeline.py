"""A logged day as the lines of its timeline."""

from dataclasses import dataclass, field
from math import ceil

from travelkit.geography.hexes import Hex
from travelkit.kit.cards import Card
from travelkit.kit.logs import LoggedDay
from travelkit.procedures.events import Arrived, EncounterChecked, Event, HexEntered
from travelkit.region.land import Terrain
from travelkit.region.rules import Rules
from travelkit.routing.ground import Ground
from travelkit.routing.strip import HexStrip

# With more steps than this in a day, those through one terrain share a line.
_MOST_STEP_LINES = 8


@dataclass
class TimelineRow:
    event: Event
    watch: int
    card: Card | None = None
    card_name: str = ""
    arrives: bool = False
    by_way_of: list[Hex] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return type(self.event).__name__


@dataclass(frozen=True)
class Timeline:
    logged: LoggedDay
    by_day: list[TimelineRow]
    by_night: list[TimelineRow]
    quiet: list[EncounterChecked]
    terrains: list[Terrain]  # that the party was in

    @property
    def cards(self) -> list[TimelineRow]:
        return [line for line in self.by_day + self.by_night if line.card]


def timeline(logged: LoggedDay, ground: Ground, rules: Rules) -> Timeline:
    events = logged.day.events
    merging = (
        isinstance(ground, HexStrip)
        or sum(isinstance(event, HexEntered) for event in events) > _MOST_STEP_LINES
    )
    lines: list[TimelineRow] = []
    quiet = []
    card_names = {position: f"{logged.day.number}.{n}" for n, position in enumerate(logged.cards, 1)}
    for position, event in enumerate(events):
        if isinstance(event, EncounterChecked) and not event.encounter:
            quiet.append(event)
            continue
        if isinstance(event, Arrived):
            lines[-1].arrives = True
            continue
        watch = max(1, ceil(event.hour / rules.watch_hours))
        line = TimelineRow(event, watch, logged.cards.get(position), card_names.get(position, ""))
        if merging and lines and _carries_on(lines[-1].event, event, ground):
            before = lines.pop()
            line.by_way_of = [*before.by_way_of, before.event.at]
        lines.append(line)
    terrains = dict.fromkeys(map(ground.terrain, (logged.day.start, *(event.at for event in events))))
    by_day = [line for line in lines if not line.event.night]
    return Timeline(logged, by_day, lines[len(by_day) :], quiet, [t for t in terrains if t])


def _carries_on(before: Event, event: Event, ground: Ground) -> bool:
    if not (isinstance(before, HexEntered) and isinstance(event, HexEntered)) or ground.places(before.at):
        return False
    same_ground = ground.terrain(before.at) is ground.terrain(event.at)
    return same_ground and (before.astray, before.way) == (event.astray, event.way)
