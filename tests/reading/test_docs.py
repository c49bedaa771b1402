"""The format's pages, and its schema, against what is really read."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from support.reading import read, region
from travelkit.kit.rolling import roll_kit
from travelkit.reading.format.document import json_schema
from travelkit.region.land import BUILT_IN_TERRAIN, PLACE_SYMBOLS, TERRAIN_SYMBOLS
from travelkit.region.rules import Rules
from travelkit.region.terms import Mode
from travelkit.resources import CONTENT
from travelkit.words import words_for

LABEL = words_for(Rules()).label

DOCS = Path(__file__).parents[2] / "docs"
FORMAT = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("format.md", "campaign.md"))
IMPORTING = (DOCS / "importing.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", FORMAT + IMPORTING, re.DOTALL)
FILES = dict(re.findall(r"`([\w.]+)`:\n\n```\w+\n(.*?)```", IMPORTING, re.DOTALL))
SCHEMA = json_schema()
KEYS = [key for keys in [SCHEMA, *SCHEMA["$defs"].values()] for key in keys.get("properties", {}).items()]


def schema_errors(text):
    """As an editor types it: 0101 is a number, and every key is text."""

    def as_json(node):
        if isinstance(node, dict):
            return {str(key): as_json(value) for key, value in node.items()}
        return [as_json(item) for item in node] if isinstance(node, list) else node

    return [
        error.message for error in Draft202012Validator(SCHEMA).iter_errors(as_json(yaml.safe_load(text)))
    ]


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_every_example_rolls_a_kit_with_no_warning(example):
    found = read(example, FILES)
    assert (found.warnings, schema_errors(example)) == ((), [])
    assert roll_kit(found.region).region is found.region


def test_every_key_is_described_and_documented():
    Draft202012Validator.check_schema(SCHEMA)
    for name, key in KEYS:
        assert key.get("description") or "$ref" in key, name
        assert f"`{name}`" in FORMAT + IMPORTING
        if "default" in key and name not in ("format", "day", "night", "horizon", "distant", "closing"):
            default = str(key["default"]).lower()
            assert f"| `{name}` | `{default}` |" in FORMAT or name in ("navigation", "perception", "movement")
    for symbol in (*PLACE_SYMBOLS, *TERRAIN_SYMBOLS):
        assert f"`{symbol}`" in FORMAT


@pytest.mark.parametrize("id", BUILT_IN_TERRAIN)
def test_built_in_terrain_is_as_documented(id):
    mode = {"water": Mode.SHIP, "space": Mode.STARSHIP}.get(id, Mode.FOOT)
    terrain = region(f"region: {{mode: {mode}}}\nterrain: {{{id}: }}").land.terrain[id]
    harder = "".join(f"{name.title()} {points:+} " for name, points in vars(terrain.harder).items() if points)
    values = f"| {terrain.speed} | {terrain.lost} | {LABEL(terrain.sight)} | {terrain.forage} | {harder}|"
    assert re.search(rf"(?m)^\| `{id}` \|[^|]*{re.escape(values)}$", FORMAT)


@pytest.mark.parametrize("mode", Mode)
def test_built_in_weather_is_as_documented(mode):
    for row in region(f"region: {{mode: {mode}}}").seasons[0].weather.rows:
        weather, effects = row.result, row.result.effects
        totals = "-".join(map(str, sorted({row.totals[0], row.totals[-1]})))
        harder = ", ".join(map(str, vars(effects.harder).values()))
        cells = (
            f"`{mode}`",
            totals,
            f"`{weather.id}`",
            weather.name,
            effects.speed,
            LABEL(effects.sight),
            harder,
        )
        assert f"| {' | '.join(map(str, cells))} | {weather.lingers} |" in FORMAT


def test_the_schema_accepts_the_bundled_regions():
    files = sorted(CONTENT.glob("*/*.yaml"))
    assert files
    assert [error for file in files for error in schema_errors(file.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    "text",
    [
        "region: {paper: A4, mode: Star Ship, handouts: nO}",
        "Rules: {System: OSR, night-sight: Within_Range, Checks: Watch, 'Perception DC': DC 12}",
        "party: {lookout: '+ 2', navigator: −1, days_of_food: '1,000', members: Ann}",
        "party: {members: [7, {Name: Bo}], track: }",
        "places: {a: , b: {symbol: Large Town}}\nlinks: {From: a, TO: b, distance: 6}",
        "region: {encounters: {Roll: d6, 1-6: wolves}}\nlinks:",
        "calendar: {weekdays: Restday, months: {name: Thaw, days: 28}}",
    ],
)
def test_the_schema_accepts_every_spelling_that_is_read(text):
    read(text)
    assert schema_errors(text) == []


def test_the_schema_accepts_every_key_and_choice_in_capitals():
    choices = {
        word for found in re.findall(r'"enum": (\[.*?\])', json.dumps(SCHEMA)) for word in json.loads(found)
    }
    words = "|".join(word for word in [*choices, *dict(KEYS)] if isinstance(word, str))
    for example in EXAMPLES:
        shouted = re.sub(rf"(?<![\w$.-])({words})(?![\w.-])", lambda found: found[0].upper(), example)
        assert schema_errors(shouted) == []


@pytest.mark.parametrize(
    "text",
    [
        "Region: {Paper: A5}",
        "links: {From: a}",
        "terain: {}",
        "region: {mode: boat}",
        "party: {lookout: 99}",
        "links: [{from: a}]",
        "region: {encounters: {roll: d6, six: a}}",
        "region: {encounters: [{Ambush: bandits}]}",
    ],
)
def test_the_schema_marks_mistakes(text):
    assert schema_errors(text)
