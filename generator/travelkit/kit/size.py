"""How big a kit will be, known before it is rolled."""

from math import ceil

from travelkit.problems import Problem, Refusal
from travelkit.procedures.journey_plan import JourneyPlan
from travelkit.region.model import Region

MOST_LOGGED_DAYS = 20_000
# Roughly, from the bundled regions.
_FIXED_PAGES = 20
_LOGGED_DAYS_A_PAGE = 1.5
_ALMANAC_DAYS_A_PAGE = 8
_CARDS_A_PAGE = 3
_TABLE_ROWS_A_PAGE = 15
_HEXES_A_PAGE = 400


def refuse_long_logs(region: Region, days: int) -> None:
    if days > MOST_LOGGED_DAYS:
        message = (
            f"the journeys of '{region.id}' come to {days:,} days or more, past the limit of"
            f" {MOST_LOGGED_DAYS:,} logged days in a region; lower 'runs', or shorten the journeys"
        )
        raise Refusal(Problem(message))


def estimated_pages(region: Region) -> int:
    land, almanac = region.land, region.almanac
    days = sum((JourneyPlan(region, journey).planned_days + 1) * journey.runs for journey in region.journeys)
    tables = [terrain.encounters for terrain in land.travelled if terrain.encounters]
    half_queues = sum(terrain.has_night_table for terrain in land.travelled)
    half_queues += sum(place.encounters is not None for place in land.places.values())
    return _FIXED_PAGES + ceil(
        days / _LOGGED_DAYS_A_PAGE
        + almanac.days * len(almanac.seasons) / _ALMANAC_DAYS_A_PAGE
        + almanac.cards_per_terrain * (len(tables) + half_queues / 2) / _CARDS_A_PAGE
        + sum(len(table.odds) for table in tables) / _TABLE_ROWS_A_PAGE
        + (len(land.map.terrain) / _HEXES_A_PAGE if land.map else 0)
    )
