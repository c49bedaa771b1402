"""Change any key of the format, and either the kit changes or `check` says why it does not."""

import json
from copy import deepcopy
from functools import cache, cached_property
from pathlib import Path

import pytest
import yaml

from support.random_regions import BlockDumper
from support.reading import read
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.rolling import roll_kit
from travelkit.problems import Refusal
from travelkit.reading.format.keys import Keys
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.theme import Theme

HERE = Path(__file__).parent
FULL = yaml.safe_load((HERE / "region.yaml").read_text(encoding="utf-8"))
EDITS = yaml.safe_load((HERE / "edits.yaml").read_text(encoding="utf-8"))
BEASTS = """\
| Area | Often | Day | Night |
|-|-|-|-|
| Deep | 1 | Boar | Owl |
| Deep | 3 | Deer | Moth |
| Edge | 1 | Hare | Fox |
"""
FILES = {
    "beasts.md": f"# Woods\n\n{BEASTS}\n# Copses\n\n{BEASTS.replace('Boar', 'Wren')}",
    "key.md": "# East\n|Hex|Name|\n|-|-|\n|0201|Mill|\n# West\n|Hex|Name|\n|-|-|\n|0102|Weir|",
    "key2.md": "# East\n|Hex|Name|\n|-|-|\n|0201|Barn|",
    "ranges.csv": "Roll,Beast\n2-4,Goat\n5-12,Hare",
    "others.md": f"# Woods\n\n{BEASTS.replace('Boar', 'Bear')}",
}
LINKS = [
    {"from": "ford", "to": "cave", "distance": 12, "terrain": "moor"},
    {"from": "cave", "to": "tower", "distance": 6, "terrain": "forest"},
    {"from": "ford", "to": "tower", "distance": 30, "terrain": "hills"},
]
SETTINGS = ("RulesKeys", "ChecksKeys", "AfterFailureKeys", "PartyKeys", "MemberKeys")
# Each region, with the models whose keys are changed in it. A key may matter in one and not in another.
REGIONS = {
    "full": (FULL, [model for model in EDITS if model not in ("LinkKeys", "EntriesFileKeys")]),
    "keyed": (FULL | {"places": FULL["places"] | {"file": "key.md", "heading": "East"}}, ["EntriesFileKeys"]),
    "points": (
        FULL | {"map": None, "links": LINKS, "places": {id: {"known": True} for id in FULL["places"]}},
        ["LinkKeys", "RegionKeys"],
    ),
    "osr": (FULL | {"rules": FULL["rules"] | {"system": "osr"}}, SETTINGS),
    "ship": (
        FULL
        | {
            "region": {"mode": "ship"},
            "terrain": {id: keys | {"speed": 1} for id, keys in FULL["terrain"].items()},
        },
        SETTINGS,
    ),
    "bare": (
        {section: FULL[section] for section in ("rules", "party", "almanac", "campaign")}
        | {"region": {}, "terrain": {"moor": {"harder": {}}}},
        [*SETTINGS, "RegionKeys", "AlmanacKeys", "TerrainKeys", "CampaignKeys"],
    ),
}
# Changed alone, these can only make the region wrong.
REFUSED = {
    ("RegionFileKeys", "format"),
    ("MapKeys", "file"),
    ("MapKeys", "top_left"),
    ("ZoneKeys", "links"),
    ("CampaignKeys", "hours_done"),
    ("CampaignKeys", "off_route"),
}
THEME = Theme()


class Built:
    """What `check` says of a region, and its kit. Each is worked out only if it is asked for."""

    def __init__(self, document):
        text = yaml.dump(
            {k: v for k, v in document.items() if v is not None}, Dumper=BlockDumper, sort_keys=False
        )
        try:
            self.read = read(text, FILES)
            said = [*self.read.warnings, *self.read.remarks]
        except Refusal as refusal:
            self.read = None
            said = refusal.problems
        self.said = [str(message).partition(": ")[2] for message in said]

    @cached_property
    def kit(self):
        return roll_kit(self.read.region)

    @cached_property
    def data(self):
        return kit_json(self.kit)

    @cached_property
    def pages(self):
        return render_pieces(self.kit, THEME)

    @property
    def results(self):
        return [json.loads(self.data)[part] for part in ("journeys", "forecasts", "odds")]

    def differs_from(self, other):
        return self.data != other.data or self.pages != other.pages


@cache
def unedited(name):
    return Built(REGIONS[name][0])


def edited(document, path, key, value):
    """None if the key has that value already."""
    document = inner = deepcopy(document)
    for step in filter(None, path.split(".")):
        inner = inner[int(step) if step.isdecimal() else step]
    if inner.get(key) == value:
        return None
    inner[key] = value
    return document


def edits_of(model):
    return [(path, key, value) for path, values in EDITS[model].items() for key, value in values.items()]


def calls_idle(messages, key):
    return any(message.startswith(f"'{key}' changes no roll") for message in messages)


def every_model(base=Keys):
    for model in base.__subclasses__():
        yield model
        yield from every_model(model)


@pytest.mark.parametrize("model", list(every_model()), ids=lambda model: model.__name__)
def test_no_key_is_left_out(model):
    """A key that holds other keys counts as changed when one of those is."""
    paths = [f"{path}.{key}.".lstrip(".") for name in EDITS for path, key, _ in edits_of(name)]
    for name, field in model.model_fields.items():
        starts = tuple(f"{path}.{field.alias or name}.".lstrip(".") for path in EDITS[model.__name__])
        assert any(path.startswith(starts) for path in paths), f"add {name} to edits.yaml"


@pytest.mark.parametrize(("name", "model"), [(name, model) for name in REGIONS for model in REGIONS[name][1]])
def test_a_key_changes_the_kit_or_check_says_why_not(name, model, short_forecasts):
    before = unedited(name)
    assert before.read, before.said
    silent = []
    for path, key, value in edits_of(model):
        if not (document := edited(REGIONS[name][0], path, key, value)):
            continue
        after = Built(document)
        said = [message for message in after.said if message not in before.said]
        # The key may be in the region already, and have been explained before the edit too.
        is_explained = calls_idle(after.said, key) or any("never used" in message for message in said)
        if not after.read:
            assert name != "full" or (model, key) in REFUSED, said
        elif calls_idle(said, key):
            assert after.results == before.results, f"{path}.{key} does change a roll"
        elif not (is_explained or after.differs_from(before)):
            silent.append(f"{path}.{key}")
    assert silent == []
