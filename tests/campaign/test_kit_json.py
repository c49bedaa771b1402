"""kit.json as a script reads it."""

import json
import re
from pathlib import Path

from support.regions import grid, kit_of, region_of
from travelkit.kit.export.kit_json import kit_json

MANUAL = (Path(__file__).parents[2] / "docs/kit-json.md").read_text(encoding="utf-8")
VALE = f"""
{grid(["pph", "pph"])}
party: {{members: [{{name: Scout, athletics: +30}}, {{name: Scholar, athletics: -30}}], lookout: +30}}
almanac: {{days: 8, cards_per_terrain: 2}}
places: {{mill: {{hex: 0101}}, cave: {{hex: 0302, encounter_chance: always, encounters: [Bats]}}}}
journeys: {{out: {{from: mill, to: cave, start: 7}}}}
paces: {{hurried: {{speed: 2, harder: {{navigation: +30}}}}}}
seasons: {{spring: [$rain]}}
weather: {{rain: {{text: It pours., speed: 1/2}}}}
terrain:
  plain: {{lost: DC 1, encounter_chance: always, encounters: [$wolves], forage: 2, causes: [A false path]}}
  hills: {{hazard_chance: always, hazards: [$scree]}}
encounters:
  wolves: {{number: 3, disposition: approach, horizon: Grey *specks* & dust.}}
hazards:
  scree: {{text: It slides., threats: {{provisions: 2 days, speed: 3 hours, life: Bruises}}}}
calendar:
  months: [{{name: Thaw, days: 28}}]
  start: 12 Thaw
  moons: {{Pale: {{days: 29, full: 18 Thaw}}}}
  events: {{7: The fair opens}}
campaign: {{day: 7, ahead: 3, heading_for: cave}}
"""
OWN_ROLLS = "rules: {each_day: {Omen: A white hare}, each_encounter: {Reaction: Wary}}"


def exported(*sections):
    return json.loads(kit_json(kit_of(region_of(*sections))))


def part(record, *keys):
    return [record[key] for key in keys]


def test_the_almanac_the_next_days_and_a_log_tell_of_the_same_day():
    kit = exported(VALE, OWN_ROLLS)
    for day in (kit["almanac"][6], kit["next"][0], kit["journeys"][0]["days"][0]):
        assert part(day, "date", "weather", "rolls") == ["18 Thaw", "rain", {"Omen": "A white hare"}]
        assert part(day, "moons", "calendar_events") == [{"Pale": "full"}, ["The fair opens"]]
        assert day["weather_text"]["text"] == "It pours."
    assert part(kit["almanac"][6], "day", "season") == [7, "spring"]
    assert "plain" in kit["almanac"][6]["paces"]["hurried"]["lost_in"]
    assert "plain" not in kit["almanac"][6]["lost_in"]


def test_without_a_calendar_there_is_no_date():
    assert part(exported("terrain: {plain: }")["almanac"][0], "date", "rolls") == [None, {}]


def test_a_card_and_a_hazard_have_their_text():
    kit = exported(VALE, OWN_ROLLS)
    card = kit["cards"][0]
    assert part(card, "terrain", "number", "name", "rolls") == ["plain", 1, "3 Wolves", {"Reaction": "Wary"}]
    assert part(card["text"][0], "bracket", "text") == ["horizon", "Grey specks & dust."]
    openings = {time["night"]: each["party_sees"] for each in card["openings"] for time in each["times"]}
    assert openings == {False: "horizon", True: "closing"}
    assert (card["outcomes"]["disengage"], card["split"]["disengage"]) == ("within_range", ["Scout"])
    hazard = part(kit["hazards"][0], "terrain", "text", "life", "food", "hours", "d6")
    assert hazard == ["hills", "It slides.", "Bruises", 2, 3, None]
    assert (kit["causes"][0]["text"], kit["forage"]["plain"]) == ("A false path", [2])


def test_hours_follow_the_weather_and_the_pace():
    hours = exported(VALE)["hours"]["rain"]
    assert (hours["usual"]["off road"]["plain"], hours["hurried"]["road"]["plain"]) == (12, 4)
    crawl = "places: {a: , b: }\nlinks: [{from: a, to: b, distance: 18}]\nseasons: {dry: [Sun]}"
    assert exported(crawl)["hours"]["Sun"]["usual"]["links"] == [
        {"ends": ["a", "b"], "terrain": "plain", "hours": 18}
    ]


def test_each_event_of_the_next_days_names_its_entry():
    seen = set()
    for day in exported(VALE)["next"]:
        for event in day["events"]:
            entries = day["cards" if event["type"] == "encounter" else "hazards"]
            assert [entry["id"] for entry in entries if entry["number"] == event["card"]] == [event["id"]]
            seen.add((event["terrain"] or event["place"], event["id"]))
    assert seen == {("plain", "wolves"), ("hills", "scree"), ("cave", "Bats")}


def test_the_gms_own_rolls_change_no_other_die():
    def without_rolls(kit):
        return re.sub(r'"rolls": \{[^}]*\}', "", json.dumps(kit))

    assert without_rolls(exported(VALE, OWN_ROLLS)) == without_rolls(exported(VALE))


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def test_the_manual_names_every_key():
    undocumented = {key for key in keys_in(exported(VALE)) if f"`{key}`" not in MANUAL}
    assert undocumented == {"plain", "hills", "rain", "usual", "hurried", "Pale"}


def test_the_manuals_script_runs(tmp_path, monkeypatch, capsys):
    (tmp_path / "output/gm/kelderdale").mkdir(parents=True)
    (tmp_path / "output/gm/kelderdale/kit.json").write_text(json.dumps(exported(VALE)), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    assert re.search(r"(?m)^18 Thaw \d+ plain 3 Wolves$", capsys.readouterr().out)
