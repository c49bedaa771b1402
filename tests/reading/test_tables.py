"""Tables written in YAML, and the encounters, hazards and weather in them."""

from fractions import Fraction

import pytest

from support.reading import hills_table, odds, read, region
from travelkit.dice.expression import Dice
from travelkit.region.encounters import EncounterKind
from travelkit.region.terms import Bracket, Harder, Stance, WrongTurn

APPROACH, HALT, DISENGAGE = Stance


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("a", {"a": "1"}),
        ("[a, {text: b, weight: 2}]", {"a": "1/3", "b": "2/3"}),
        ("[a, [b, c]]", {"a": "1/2", "b": "1/4", "c": "1/4"}),
        ("{roll: 2D6, 2: a, 3–5: b, 6+: c}", {"a": "1/36", "b": "1/4", "c": "13/18"}),
        ("{roll: d%, 01–50: a, 51-95: b, 96-00: c}", {"a": "1/2", "b": "9/20", "c": "1/20"}),
        ("{roll: d100, 1-99: a, 0: b}", {"a": "99/100", "b": "1/100"}),
        ("{roll: d100, 00-09: a, 10-99: b}", {"a": "1/10", "b": "9/10"}),
        ("{roll: d20, 12-: a, '13,14': b, 15 or more: c}", {"a": "3/5", "b": "1/10", "c": "3/10"}),
        ("{roll: d6-3, -2 - 0: a, 1 to 3: b}", {"a": "1/2", "b": "1/2"}),
        ("{roll: d6-3, -2--1: a, 0+: b}", {"a": "1/3", "b": "2/3"}),
        ("{roll: d66, 11-26: a, 31-66: b}", {"a": "1/3", "b": "2/3"}),
        ("{roll: 2d6x10, 20-60: a, 70+: b}", {"a": "5/12", "b": "7/12"}),
        ("{roll: 4d6kh3, 3-17: a, 18: b}", {"a": "425/432", "b": "7/432"}),
        ("{2-6: a, 7-12: b}", {"a": "5/12", "b": "7/12"}),
    ],
)
def test_forms_and_ranges(table, expected):
    assert odds(hills_table(table)) == expected


def test_odds_run_through_named_tables():
    table = hills_table(
        "{roll: 2d6, 2: x, 3-5: $a, 6-8: $low, 9+: y}", "tables: {low: [b, c, A]}\nencounters: {a: }"
    )
    assert odds(table)["a"] == "43/108"


def test_a_table_is_built_once_and_shared():
    terrain = region("""
        region: {encounters: $low}
        terrain: {a: , b: {encounters: [$low, x]}, c: {encounters: none}, d: {night_encounters: [y]}}
        tables: {low: [wolves]}
    """).land.tables
    low = terrain["a"].encounters
    assert low.name == "low"
    assert (
        low
        is terrain["a"].night_encounters
        is terrain["b"].encounters.rows[0].result
        is terrain["d"].encounters
    )
    assert terrain["c"].encounters is terrain["c"].night_encounters is None
    assert odds(terrain["d"].night_encounters) == {"y": "1"}


def test_a_plain_row_can_be_something_defined():
    rows = "[2d4 wolves, GREY PACK, 3 $wolves, 1d6 drovers, pack]"
    more = "encounters: {wolves: {name: Grey pack, number: d3}}\ntables: {pack: [pack]}"
    found = [(met.id, str(met.number), str(met.name)) for met in hills_table(rows, more).odds]
    assert found == [
        ("wolves", "2d4", "Grey pack"),
        ("wolves", "1d3", "Grey pack"),
        ("wolves", "3", "Grey pack"),
        ("1d6 drovers", "None", "1d6 drovers"),
        ("pack", "None", "pack"),
    ]


def test_with_no_table_each_section_has_equal_odds():
    found = read("""
        terrain: {hills: , forest: {encounters: none}}
        encounters: {b: , a: }
        hazards: {mud: }
        weather: {sun: , hail: }
    """)
    hills = found.region.land.tables["hills"]
    assert (odds(hills.encounters), odds(hills.hazards)) == ({"a": "1/2", "b": "1/2"}, {"mud": "1"})
    assert odds(found.region.seasons[0].weather) == {"hail": "1/2", "sun": "1/2"}
    assert not found.warnings


@pytest.mark.parametrize(
    ("keys", "stances"),
    [
        ("disposition: Halt", [(HALT, HALT, HALT)]),
        ("perception: never", [(HALT, HALT, HALT)]),
        ("disposition: {distant: halt, closing: approach}", [(HALT, HALT, APPROACH)]),
        (
            "disposition: {text: Shy, stance: {horizon: halt, distant: disengage}}",
            [(HALT, DISENGAGE, DISENGAGE)],
        ),
        ("disposition: [approach, {stance: halt, weight: 2}]", [(APPROACH,) * 3, (HALT,) * 3]),
    ],
)
def test_dispositions(keys, stances):
    (encounter,) = region(f"encounters: {{a: {{{keys}}}}}").encounters
    assert [disposition.stances for disposition in encounter.disposition.odds] == stances


def test_an_encounter_keeps_every_key():
    (met,) = region("""
        encounters:
          sly-fox:
            kind: flavor
            number: 1
            perception: +2
            harder: {movement: 1}
            horizon: A speck.
            distant: A dog.
            closing: {truth: A fox., mistaken: A cat.}
    """).encounters
    assert (str(met.name), met.kind, met.number, met.perception) == (
        "Sly fox",
        EncounterKind.FLAVOUR,
        None,
        2,
    )
    texts = met.horizon, met.distant.right, met.distant.mistaken, met.closing.right, met.closing.mistaken
    assert list(map(str, texts)) == ["A speck.", "A dog.", "", "A fox.", "A cat."]
    assert met.harder == Harder(movement=1)


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("1d3 days", "1d3"),
        ("1 Day", "1"),
        ("2", "2"),
        ("d4+1 days of food", "1d4+1"),
        ("2 days’ rations", "2"),
    ],
)
def test_provisions_in_days(typed, days):
    (hazard,) = region(f"hazards: {{a: {{threats: {{provisions: {typed}, speed: 1d4+1 hours}}}}}}").hazards
    assert (hazard.provisions, hazard.speed) == (Dice.parse(days), Dice.parse("1d4+1"))


def test_provisions_in_words_are_gear():
    (hazard,) = region("hazards: {a: {threats: {provisions: 1d4 torches}}}").hazards
    assert hazard.provisions.parts == (Dice(1, 4), " torches")


def test_weather_is_one_object_however_it_is_named():
    vale = region("""
        terrain: {hills: , forest: }
        seasons: {spring: [Clear sky, $rain], autumn: [clear-sky, Steady rain]}
        hazards: {glare: {weather: [CLEAR SKY, steady rain]}}
        weather:
          rain:
            name: Steady rain
            speed: 3/4
            sight: distant
            harder: {navigation: 2, perception: 1}
            causes: [{text: Wet., errors: [circle, forward]}]
            in: {Hills: {speed: 0, harder: {navigation: 4}}}
    """)
    spring, autumn = vale.seasons
    assert list(spring.weather.odds) == list(autumn.weather.odds)
    assert vale.hazards[0].weather == ("Clear sky", "rain")
    assert vale.almanac.seasons == (spring,)
    hills, forest = map(vale.weather["rain"].on, ("hills", "forest"))
    assert (hills.speed, hills.sight, hills.harder) == (0, Bracket.DISTANT, Harder(4, 1))
    assert (forest.speed, forest.causes) == (Fraction(3, 4), hills.causes)
    (cause,) = forest.causes.odds
    assert cause.wrong_turns == (WrongTurn.FORWARD, WrongTurn.CIRCLE_RIGHT, WrongTurn.CIRCLE_LEFT)
