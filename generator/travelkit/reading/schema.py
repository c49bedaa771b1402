"""The JSON Schema of a region file, with which an editor completes and explains keys."""

from collections.abc import Iterable
from datetime import time
from enum import Enum
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from travelkit.reading.format.choices import spelling
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.keys import Keys
from travelkit.reading.names import fold

_GAP = r"[\s_–-]*"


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
    for key in part.get("properties", ()):
        pattern = f"^(?!{key}$){_any_spelling([key])}"
        part.setdefault("patternProperties", {})[pattern] = {"$ref": f"{path}/properties/{key}"}
    for key in part.pop("required", ()):
        lacks_it = {"propertyNames": {"not": {"pattern": _any_spelling([key])}}}
        part.setdefault("allOf", []).append({"if": lacks_it, "then": {"required": [key]}})


def json_schema() -> dict[str, Any]:
    schema = RegionFileKeys.model_json_schema(schema_generator=_AsTyped)
    _allow_other_spellings(schema)
    return {"$schema": _AsTyped.schema_dialect, **schema, "title": "travelkit region"}
