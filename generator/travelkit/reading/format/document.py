"""A region file's sections, and its JSON Schema, with which an editor completes and explains keys."""

from collections.abc import Iterable
from datetime import time
from enum import Enum
from typing import Annotated, Any, ClassVar

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from travelkit.reading.format.encounters import EncounterKeys, HazardKeys
from travelkit.reading.format.keys import Id, Keys, by_id, key, up_to
from travelkit.reading.format.land import (
    MOST_PACES,
    MOST_TERRAIN,
    MOST_ZONES,
    JourneyKeys,
    LinkKeys,
    MapKeys,
    PaceKeys,
    PlaceKeys,
    TerrainKeys,
    WeatherKeys,
    ZoneKeys,
)
from travelkit.reading.format.settings import (
    AlmanacKeys,
    CalendarKeys,
    CampaignKeys,
    PartyKeys,
    RegionKeys,
    RulesKeys,
)
from travelkit.reading.format.tables import AnyTable, EntriesFileKeys
from travelkit.reading.format.values import spelling, whole
from travelkit.reading.names import fold
from travelkit.region.model import FORMAT

MOST_DEFINITIONS = 5000
MOST_PLACES = 5000
MOST_LINKS = 500
MOST_JOURNEYS = 200
MOST_SEASONS = 50
MOST_WEATHER = 200
FILLED_FROM_FILES = ("places", "encounters")
_SETTINGS: dict[str, type[Keys]] = {
    "campaign": CampaignKeys,
    "calendar": CalendarKeys,
    "map": MapKeys,
    "party": PartyKeys,
    "rules": RulesKeys,
    "region": RegionKeys,
}

_GAP = r"[\s_–-]*"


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
    zones: Annotated[dict[Id, ZoneKeys], by_id(MOST_ZONES)] = key(
        {}, "Parts of the land with their own encounters or hazards, by id."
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


class _AsTyped(GenerateJsonSchema):
    """Describes values as a GM types them, not as they are held."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        described = self.generate_inner(schema["schema"])
        default = schema.get("default")
        if isinstance(default, dict | list | Keys | None) or default == "":
            return _or_blank(described)
        return {**described, "default": _as_typed(default)}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        described.pop("title", None)  # the name of a class means nothing to a GM
        return described if "required" in described else _or_blank(described)

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """One thing on its own is a list of one."""
        described = super().function_before_schema(schema)
        if described.get("type") == "array":
            return {"anyOf": [_or_blank(described), described["items"]]}
        return described

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def _or_blank(described: JsonSchemaValue) -> JsonSchemaValue:
    kind = described.get("type")
    return {**described, "type": [kind, "null"]} if isinstance(kind, str) else described


def _as_typed(default: object) -> object:
    if isinstance(default, Enum):
        return spelling(default)
    if isinstance(default, time):
        return f"{default.hour}:{default.minute:02}"
    return default if isinstance(default, int) else str(default)


def _any_spelling(words: Iterable[str]) -> str:
    """A pattern for the words however they are capitalised, spaced or hyphenated, as `fold` takes them."""
    folded = dict.fromkeys(map(fold, words))
    patterns = (_GAP.join(f"[{char}{char.upper()}]" for char in word) for word in folded)
    return f"^(?:{'|'.join(patterns)})$"


def _allow_other_spellings(part: Any, path: str = "#") -> None:
    """An editor goes on offering only the usual spelling of each key and choice."""
    if not isinstance(part, dict | list):
        return
    for step, inner in part.items() if isinstance(part, dict) else enumerate(part):
        _allow_other_spellings(inner, f"{path}/{step}")
    if isinstance(part, list):
        return
    if choices := part.pop("enum", None):
        pattern = _any_spelling(choice for choice in choices if isinstance(choice, str))
        part["anyOf"] = [{"enum": choices}, {"type": "string", "pattern": pattern}]
    for name in part.get("properties", ()):
        pattern = f"^(?!{name}$){_any_spelling([name])}"
        part.setdefault("patternProperties", {})[pattern] = {"$ref": f"{path}/properties/{name}"}
    for name in part.pop("required", ()):
        lacks_it = {"propertyNames": {"not": {"pattern": _any_spelling([name])}}}
        part.setdefault("allOf", []).append({"if": lacks_it, "then": {"required": [name]}})


def json_schema() -> dict[str, Any]:
    schema = RegionFileKeys.model_json_schema(schema_generator=_AsTyped)
    for section in FILLED_FROM_FILES:
        described = schema["properties"][section]
        described["properties"] = {
            name: {
                "anyOf": [{"type": "string"}, described["additionalProperties"]],
                "description": it.description,
            }
            for name, it in EntriesFileKeys.model_fields.items()
        }
    _allow_other_spellings(schema)
    return {"$schema": _AsTyped.schema_dialect, **schema, "title": "travelkit region"}
