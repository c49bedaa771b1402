"""The JSON Schema of a region file, with which an editor completes and explains keys."""

from datetime import time
from enum import Enum
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from travelkit.reading.format.choices import spelling
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.keys import Keys


class _AsTyped(GenerateJsonSchema):
    """Describes values as a GM types them, not as they are held."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        described, default = self.generate_inner(schema["schema"]), schema.get("default")
        if isinstance(default, dict | list | Keys | None) or default == "":
            return _or_blank(described)
        return {**described, "default": _as_typed(default)}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        described.pop("title", None)  # the name of a class means nothing to a GM
        return described if "required" in described else _or_blank(described)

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


def json_schema() -> dict[str, Any]:
    schema = RegionFileKeys.model_json_schema(schema_generator=_AsTyped)
    return {"$schema": _AsTyped.schema_dialect, **schema, "title": "travelkit region"}
