import json

import pytest

from support.regions import PINNED, kit_of, region_at, region_of
from travelkit.kit.export.kit_json import kit_json

YAML = (PINNED / "region.yaml").read_text(encoding="utf-8")


def rolled(*changes):
    text = YAML
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return json.loads(kit_json(kit_of(region_of(text)))) | {"region": "pinned"}


def with_keys_of(committed, found):
    """kit.json may gain keys, but none that was committed may go or change."""
    if isinstance(committed, dict):
        return {key: with_keys_of(value, found[key]) for key, value in committed.items()}
    if isinstance(committed, list):
        return [with_keys_of(*pair) for pair in zip(committed, found, strict=True)]
    return found


def test_the_committed_kit_is_rolled_again():
    committed = json.loads((PINNED / "kit.json").read_text(encoding="utf-8"))
    found = json.loads(kit_json(kit_of(region_at(PINNED))))
    assert with_keys_of(committed, found) == committed
    assert rolled() == found, "a file's or folder's name must not reach the dice"


def test_asking_for_more_keeps_what_was_there():
    before, after = (
        rolled(),
        rolled(("days: 6", "days: 9"), ("terrain: 3", "terrain: 5"), ("runs: 3", "runs: 4")),
    )
    for part in ("almanac", "cards", "journeys"):
        assert len(after[part]) > len(before[part])
        assert all(entry in after[part] for entry in before[part])


def test_editing_a_table_changes_no_die_face():
    before, after = (
        rolled(),
        rolled(("a wyvern", "a griffon"), ("[$reavers, 2d4 wolves]", "[$reavers, elk, boar]")),
    )

    def without_names(kit):
        days = [day for journey in kit["journeys"] for day in journey["days"]]
        return [day | {"events": [event["hour"] for event in day["events"]]} for day in days], kit["almanac"]

    assert without_names(before) == without_names(after)
    assert before["cards"] != after["cards"]


@pytest.mark.parametrize(
    ("change", "almanac_stays"),
    [(("seed: pin", "seed: other"), False), (("runs: 3", "runs: 3, seed: 2"), True)],
)
def test_seeds_reroll_what_they_should(change, almanac_stays):
    before, after = rolled(), rolled(change)
    assert before["journeys"] != after["journeys"]
    assert (before["almanac"] == after["almanac"]) is almanac_stays
