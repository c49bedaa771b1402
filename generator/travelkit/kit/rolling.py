"""Rolls a whole kit."""

from dataclasses import dataclass

from travelkit.kit.almanac.days import AlmanacSeason, almanac_season
from travelkit.kit.almanac.queues import PlaceQueue, TerrainQueues, roll_queues
from travelkit.kit.journeys.logs import LoggedJourney, logged_journey
from travelkit.kit.journeys.runs import run_journeys
from travelkit.kit.next_days.days import NextDays, next_days
from travelkit.kit.tables.odds import TerrainOdds, terrain_odds
from travelkit.region.model import Region


@dataclass(frozen=True)
class Kit:
    """All that is rolled for one region, ready to be rendered."""

    region: Region
    journeys: tuple[LoggedJourney, ...]
    almanac: tuple[AlmanacSeason, ...]
    queues: tuple[TerrainQueues, ...]
    place_queues: tuple[PlaceQueue, ...]
    odds: tuple[TerrainOdds, ...]
    next_days: NextDays


def roll_kit(region: Region) -> Kit:
    """Rolls everything that the pieces and kit.json hold. The same region always gives the same kit."""
    journeys = run_journeys(region)
    queues, place_queues = roll_queues(region)
    return Kit(
        region,
        journeys=tuple(logged_journey(plan, runs) for plan, runs in journeys.items()),
        almanac=tuple(almanac_season(region, season) for season in region.almanac.seasons),
        queues=queues,
        place_queues=place_queues,
        odds=tuple(terrain_odds(region, terrain) for terrain in region.land.travelled),
        next_days=next_days(region),
    )


def roll_next_days_only(region: Region) -> Kit:
    """A kit that is empty but for its next days, which take a small part of the time."""
    return Kit(region, (), (), (), (), (), next_days(region))
