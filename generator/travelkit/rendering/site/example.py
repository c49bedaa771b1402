"""The worked example: a tiny region with a seed of its own, rolled by the engine under the site's rules."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.drawing.maps.route import route_map
from travelkit.drawing.maps.tracks import Trip
from travelkit.geography.hexes import Layout
from travelkit.geography.hexmap import HexMap
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter_checks import EncounterChecks
from travelkit.procedures.events import CourseErrorCame, DayRecord, Event, HazardStruck, WayBarred
from travelkit.procedures.journey import JourneyRun, run_journey
from travelkit.procedures.journey_plan import JourneyPlan
from travelkit.region.encounters import Disposition, Encounter, Reading
from travelkit.region.hazards import Hazard
from travelkit.region.land import Land, Terrain
from travelkit.region.model import AlmanacSize, Journey, Region
from travelkit.region.party import Member, Party
from travelkit.region.rules import Rules
from travelkit.region.terms import DC, Mode, Stance
from travelkit.region.text import Text
from travelkit.region.weather import FAIR, Cause, Season
from travelkit.rendering.site.example_day import Beat, day_beats
from travelkit.rendering.site.example_encounter import encounter_beats
from travelkit.wording.modes import words_for

SEED = "a worked example"
RUNS_TRIED = 200
_PARTY = Party(lookout=3, navigator=2, helm=4, members=(Member("Scout", 6, 14), Member("Knight", 5, 16)))


@dataclass(frozen=True)
class _Cast:
    terrain: str
    symbol: str
    cause: str
    hazard: str
    raiders: str
    horizon: str
    disguise: str
    mistake: str
    truth: str


_CASTS = {
    Mode.FOOT: _Cast(
        "Open downs", "hills", "One bare ridge looks just like the next.", "A swollen stream",
        "toll-takers", "Figures on the skyline.", "Pedlars, with laden mules.", "Shepherds.",
        "The packs are stuffed with straw, and every hand is near a hilt.",
    ),
    Mode.SHIP: _Cast(
        "Open sea", "water", "An uncharted current sets across the bow.", "A split topsail",
        "corsairs", "A sail, hull down.", "A trader, under a friendly flag.", "A fishing boat.",
        "Too many hands on deck, and canvas thrown over the guns.",
    ),
    Mode.STARSHIP: _Cast(
        "Open space", "space", "The tracker locks on to the wrong star.", "A coolant leak",
        "claim-jumpers", "A faint contact.", "An ore hauler’s transponder.", "A survey drone.",
        "The holds are empty, and the weapons are warm.",
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Example:
    course: JourneyPlan
    conditions: Conditions
    ends: tuple[str, str]
    days: list[list[Beat]]
    figure: Markup
    encounter: Encounter
    approach: list[Beat]


@lru_cache(maxsize=4)
def worked_example(rules: Rules) -> Example:
    layout, encounter = Layout(), _raiders(_CASTS[rules.mode])
    terrain = _terrain(_CASTS[rules.mode], encounter)
    ground = [layout.hex_at(column, row) for column in range(1, 10) for row in range(1, 7)]
    season = Season("fair", FAIR.name, Table.of([FAIR]))
    journey = Journey("example", Text(), (layout.hex_at(1, 5), layout.hex_at(8, 1)), season)
    land = Land({terrain.id: terrain}, map=HexMap(layout, dict.fromkeys(ground, terrain.id)))
    almanac = AlmanacSize((season,))
    region = Region(
        "example", Text(), rules, _PARTY, Fraction(24), land, (season,), almanac, (journey,), SEED
    )
    course, conditions = JourneyPlan(region, journey), Conditions(region, terrain)
    run = _instructive_run(course)
    camps = [(day.number, day.end) for day in run.days[:-1]]
    trip = Trip(course.first_plan.hexes, run.party.trail, believed=[], camps=camps)
    figure = route_map(land, words_for(rules.mode), 96, 100, trip)
    return Example(
        course,
        conditions,
        (layout.label(course.ground.stops[0]), layout.label(course.ground.stops[-1])),
        [list(day_beats(day, rules, layout)) for day in run.days],
        figure,
        encounter,
        encounter_beats(EncounterChecks(conditions, encounter)),
    )


def _raiders(cast: _Cast) -> Encounter:
    return Encounter(
        "raiders",
        Text.plain(cast.raiders),
        Table.of([Disposition((Stance.APPROACH,) * 3)]),
        perception=1,
        horizon=Text.plain(cast.horizon),
        distant=Reading(Text.plain(cast.disguise), Text.plain(cast.mistake)),
        closing=Reading(Text.plain(cast.truth), Text.plain("Nothing seems amiss.")),
    )


def _terrain(cast: _Cast, encounter: Encounter) -> Terrain:
    encounters = Table.of([encounter])
    return Terrain(
        "open",
        Text.plain(cast.terrain),
        cast.symbol,
        lost=DC(12),
        causes=Table.of([Cause(Text.plain(cast.cause))]),
        encounters=encounters,
        night_encounters=encounters,
        hazards=Table.of([Hazard("delay", Text.plain(cast.hazard), speed=Dice(1, 4))]),
    )


def _instructive_run(course: JourneyPlan) -> JourneyRun:
    """A day when nothing goes wrong teaches little, so this is the first run that ends day 1 lost."""
    for number in range(1, RUNS_TRIED + 1):
        run = run_journey(course, number)
        mistakes = [_count(day, CourseErrorCame) + _count(day, WayBarred) for day in run.days]
        if run.days[0].lost and sum(mistakes) == 1 and any(_count(day, HazardStruck) for day in run.days):
            break
    return run


def _count(day: DayRecord, kind: type[Event]) -> int:
    return sum(isinstance(event, kind) for event in day.events)
