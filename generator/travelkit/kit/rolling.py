"""Rolls a whole kit, and says beforehand how big it will be."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from travelkit.kit.almanac.days import AlmanacSeason, almanac_season
from travelkit.kit.almanac.queues import PlaceList, TerrainLists, roll_queues, roll_zone_queues
from travelkit.kit.journeys import Forecast, LoggedJourney, logged_journey, run_journeys
from travelkit.kit.next_days.days import NextDays, next_days
from travelkit.kit.tables import TerrainOdds, terrain_odds, zone_odds
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.model import Region
from travelkit.region.weather import FAIR
from travelkit.routing.hex_checks import most_hex_checks


@dataclass(frozen=True)
class Kit:
    """All that is rolled for one region, ready to be rendered."""

    region: Region
    journeys: tuple[LoggedJourney, ...]
    almanac: tuple[AlmanacSeason, ...]
    queues: tuple[TerrainLists, ...]
    place_queues: tuple[PlaceList, ...]
    odds: tuple[TerrainOdds, ...]
    next_days: NextDays
    zone_queues: tuple[TerrainLists, ...] = ()
    zone_odds: tuple[TerrainOdds, ...] = ()


def roll_kit(region: Region, forecasts: Callable[[], Mapping[str, Forecast]] = dict) -> Kit:
    """Rolls everything that the pieces and kit.json hold. The same region always gives the same kit."""
    journeys = run_journeys(region)
    queues, place_queues = roll_queues(region)
    return Kit(
        region,
        journeys=tuple(logged_journey(plan, runs, forecasts) for plan, runs in journeys.items()),
        almanac=tuple(almanac_season(region, season) for season in region.almanac.seasons),
        queues=queues,
        place_queues=place_queues,
        odds=tuple(terrain_odds(region, terrain) for terrain in region.land.travelled),
        next_days=next_days(region),
        zone_queues=tuple(roll_zone_queues(region)),
        zone_odds=tuple(zone_odds(region)),
    )


def roll_next_days_only(region: Region) -> Kit:
    """A kit that is empty but for its next days, which take a small part of the time."""
    return Kit(region, (), (), (), (), (), next_days(region))


# Roughly, from the bundled regions.
_FIXED_PAGES = 20
_LOGGED_DAYS_A_PAGE = 1.5
_DAY_ROWS_A_PAGE = 60
_ROWS_IN_EVERY_DAY = 4
_TERRAINS_IN_A_BAND = 9
_CARDS_A_PAGE = 3
_TABLE_ROWS_A_PAGE = 15
_HEXES_A_PAGE = 400


def estimated_pages(region: Region) -> int:
    """Roughly how many pages the whole kit would take."""
    land = region.land
    almanac = region.almanac
    days = sum((JourneyPlan(region, journey).planned_days + 1) * journey.runs for journey in region.journeys)
    travelled = list(map(land.tables_in, land.travelled))
    tables = [it.encounters for it in travelled if it.encounters]
    half_queues = sum(it.has_night_table for it in travelled)
    half_queues += sum(place.encounters is not None for place in land.places.values())
    half_queues += sum(
        len(inside) + 1 for zone, inside in land.zone_terrains.items() if zone.night_encounters
    )
    return _FIXED_PAGES + ceil(
        days / _LOGGED_DAYS_A_PAGE
        + almanac.days * len(almanac.seasons) * _rows_in_a_day(region) / _DAY_ROWS_A_PAGE
        + almanac.cards_per_terrain * (len(tables) + half_queues / 2) / _CARDS_A_PAGE
        + sum(len(table.odds) for table in tables) / _TABLE_ROWS_A_PAGE
        + (len(land.map.terrain) / _HEXES_A_PAGE if land.map else 0)
    )


def _rows_in_a_day(region: Region) -> Fraction:
    """Of the almanac's grid. A check has a row if it brings an encounter in any terrain."""
    terrains = list(map(region.land.tables_in, region.land.visited))
    checks = most_hex_checks(region, FAIR) + region.rules.day_checks + region.rules.night_checks
    likeliest = max((t.encounter_chance.odds for t in terrains if t.encounters), default=Fraction(0))
    bands = ceil(len(terrains) / _TERRAINS_IN_A_BAND)
    return _ROWS_IN_EVERY_DAY + bands * (len(region.paces) + 1 + checks * likeliest)
