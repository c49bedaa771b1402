"""A region file's sections."""

from typing import Annotated, ClassVar

from travelkit.reading.format.campaign import CalendarKeys, CampaignKeys
from travelkit.reading.format.encounters import EncounterKeys
from travelkit.reading.format.hazards import HazardKeys
from travelkit.reading.format.keys import Id, Keys, by_id, key, up_to
from travelkit.reading.format.land import MOST_TERRAIN, JourneyKeys, LinkKeys, MapKeys, PlaceKeys, TerrainKeys
from travelkit.reading.format.paces import MOST_PACES, PaceKeys
from travelkit.reading.format.settings import AlmanacKeys, PartyKeys, RegionKeys, RulesKeys
from travelkit.reading.format.tables import AnyTable
from travelkit.reading.format.values import whole
from travelkit.reading.format.weather import WeatherKeys
from travelkit.region.model import FORMAT

MOST_DEFINITIONS = 5000
MOST_PLACES = 5000
MOST_LINKS = 500
MOST_JOURNEYS = 200
MOST_SEASONS = 50
MOST_WEATHER = 200
_SETTINGS: dict[str, type[Keys]] = {
    "campaign": CampaignKeys,
    "calendar": CalendarKeys,
    "map": MapKeys,
    "party": PartyKeys,
    "rules": RulesKeys,
    "region": RegionKeys,
}


class RegionFileKeys(Keys):
    """A travelkit region. Any of its files may hold any of these sections."""

    advice: ClassVar = {
        (field.alias or name).replace("_", ""): f"indent it under '{section}:'"
        for section, keys in _SETTINGS.items()
        for name, field in keys.model_fields.items()
    }
    format: Annotated[int, whole(FORMAT, FORMAT)] = key(FORMAT, "The version of the file format.")
    region: RegionKeys = key(RegionKeys.model_construct(), "What holds for the whole region.")
    rules: RulesKeys = key(RulesKeys.model_construct(), "The numbers of the two procedures.")
    party: PartyKeys = key(PartyKeys.model_construct(), "Who is travelling.")
    almanac: AlmanacKeys = key(AlmanacKeys.model_construct(), "How much to roll ahead.")
    campaign: CampaignKeys = key(CampaignKeys.model_construct(), "Where play has got to.")
    calendar: CalendarKeys = key(CalendarKeys.model_construct(), "Dates, moons and events.")
    terrain: Annotated[dict[Id, TerrainKeys], by_id(MOST_TERRAIN)] = key({}, "Kinds of country, by id.")
    map: MapKeys | None = key(None, "A hex map.")
    places: Annotated[dict[Id, PlaceKeys], by_id(MOST_PLACES)] = key({}, "Places, by id.")
    links: Annotated[list[LinkKeys], up_to(MOST_LINKS, list[LinkKeys])] = key(
        [], "The ways between places, for a point crawl with no map."
    )
    paces: Annotated[dict[Id, PaceKeys], by_id(MOST_PACES)] = key(
        {}, "Ways to travel besides the usual one, by id."
    )
    journeys: Annotated[dict[Id, JourneyKeys], by_id(MOST_JOURNEYS)] = key(
        {}, "Routes to roll logs for, by id."
    )
    seasons: Annotated[dict[Id, AnyTable], by_id(MOST_SEASONS)] = key({}, "A weather table for each season.")
    weather: Annotated[dict[Id, WeatherKeys], by_id(MOST_WEATHER)] = key({}, "Kinds of weather, by id.")
    encounters: Annotated[dict[Id, EncounterKeys], by_id(MOST_DEFINITIONS)] = key({}, "Encounters, by id.")
    hazards: Annotated[dict[Id, HazardKeys], by_id(MOST_DEFINITIONS)] = key({}, "Hazards, by id.")
    tables: Annotated[dict[Id, AnyTable], by_id(MOST_DEFINITIONS)] = key({}, "Tables to use as $name, by id.")
