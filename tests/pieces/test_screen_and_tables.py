"""What the screen and the reference tables say, read from their HTML."""

import re
from functools import cache

import pytest
from markupsafe import Markup

from support.regions import kit_of, region_of
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.pieces.screen import screen_context
from travelkit.rendering.pieces.tables import tables_context
from travelkit.rendering.theme import Theme

MOOR = """
region: {hex_size: 6}
party:
  navigator: +2
  members: [{name: Ann, athletics: +4}, {name: Bo, athletics: +4}]
terrain:
  moor: {lost: DC 13, encounters: [$wolves, $strake, $folk], hazards: [$flood, $rats], harder: {movement: +2}}
  heath: {lost: never, sight: closing, encounters: [$wolves]}
tables:
  folk: [a pedlar selling $wares, a drover]
  wares: [pins, pots]
  omens: [A white hare, Crows]
encounters:
  wolves:
    disposition:
      - {text: Hungry, stance: approach}
      - {text: Wary of steel, stance: disengage}
  strake: {unique: true}
hazards:
  flood: {kind: disaster, threats: {speed: 1d4 hours, course: true}}
  rats: {threats: {provisions: 1d4+1 days}}
seasons: {autumn: [$sun, $fog]}
weather:
  sun: {}
  fog: {speed: 1/2, sight: closing, harder: {navigation: +4, perception: -1}, next: [$fog, $fog, $sun]}
paces: {hurried: {speed: 2, harder: {navigation: +5}}}
rules: {each_day: {Omen: $omens}, each_encounter: {Distance: 4d6 yards}}
campaign: {gone: [rats]}
"""
PIECES = {"screen": screen_context, "tables": tables_context}


@cache
def html_of(piece, yaml=MOOR):
    region = region_of(yaml)
    context = gm_context(region, piece) | PIECES[piece](kit_of(region))
    return Theme().render(f"print/{piece}.html", page_letter="T", **context)


def words_of(piece, yaml=MOOR):
    """Cells are parted by bars."""
    html = re.sub(r"</t[dh]>", " | ", re.sub(r"(?s)<(svg|script).*?</\1>", "", html_of(piece, yaml)))
    return " ".join(Markup(re.sub(r"<br>|</(h4|p)>", " ", html)).striptags().split())


@pytest.mark.parametrize(
    "words",
    [
        "Moor | 6 h DC 13 | 12 h DC 17 | Heath | 6 h no roll | 12 h no roll |",
        "Hurried | The party goes at 2 times the usual speed. Navigation is 5 harder.",
        "Travel is at ½ speed. Nobody sees past Closing. Navigation is 4 harder. Perception is 1 easier.",
        "Horizon | DC 17 | Heath",
        "Navigator | The target for the terrain | +2 | Lookout | Perception, DC 15 | +0 | Ann | Athletics, "
        "DC 15",
        "1–2 Hungry. They approach. 3–4 Wary of steel. They disengage.",
        "Flood It costs 1d4 hours, or forces a wrong turn.",
        "They approach | closer | closer | running | They halt | closer | standoff | further |",
        "They disengage | chasing | further | further |",
        "2 | Veer right. With its old heading as ahead, it moves ahead-right, ahead, ahead-right",
        "5 | Circle left. With its old heading as ahead, it moves back-left, back, back-right",
        "The Navigator passes the check at dawn.",
        "The day after Fog d4 | 1 Fog 2 Fog 3 Sun",
        "Omen, each day",
        "A white hare",
        "Distance, each encounter | 4d6 yards",
    ],
)
def test_the_screen_says(words):
    assert words in words_of("screen")


@pytest.mark.parametrize(
    "words",
    [
        "Moor | 6 h DC 13 fails 50% | 12 h DC 17 fails 70% |",
        "Moor | 3 h DC 18 fails 75% |",
        # Each passes half the time, and from Closing on the heath one pass gets away.
        "Heath | Athletics, DC 15 | 25% | 25% | 75% | Ann 50%, Bo 50% |",
        "Strake (only once)",
        "Rats (gone, so roll again)",
        "Gone, and cannot come up again. Mishap It costs 1d4+1 days of food.",
        "The day after Fog",
        "someone gets away if it splits",
    ],
)
def test_the_reference_tables_say(words):
    assert words in words_of("tables")


def test_each_ending_is_printed_under_its_own_heading():
    yaml = """
        terrain: {plain: {sight: closing, encounters: [$foe]}}
        encounters: {foe: {perception: +30, disposition: approach}}
        party: {lookout: +30, members: [{name: Ann, athletics: +4}, {name: Bo, athletics: +4}]}
    """
    assert (
        "If the party approaches | If it halts | If it disengages | | Chance | within range | someone "
        "reaches them if it splits | within range | within range | out of sight | someone gets away if it "
        "splits | Foe | 100% | 100% | 100% | 100% | 75% | 25% | 75% |"
    ) in words_of("tables", yaml)


def test_a_crew_is_offered_no_split():
    yaml = "region: {mode: ship}\nterrain: {water: {encounters: [a sloop]}}"
    assert not any("split" in words_of(piece, yaml) for piece in PIECES)


@pytest.mark.parametrize("piece", PIECES)
def test_every_link_leads_to_one_element(piece):
    ids = re.findall(r' id="([^"]+)"', html_of(piece))
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', html_of(piece))) <= set(ids)
    assert 'Roll on <a href="#table-folk">' in html_of(piece)


def test_every_entry_has_a_stable_id():
    ids = set(re.findall(r' id="([^"]+)"', html_of("tables")))
    assert {"encounter-wolves", "hazard-flood", "weather-fog", "terrain-moor", "table-moor-hazards"} <= ids
    assert '<a href="#table-text-wares">[wares]</a>' in html_of("tables")


def test_the_screen_shows_nothing_for_a_check_that_the_region_lacks():
    said = words_of("screen", "terrain: {plain: {lost: never, hazard_chance: never}}\nweather: {sun: {}}")
    said = re.sub(r"(Resting|Pressing on)\..*?\|", "", said)
    assert "makes camp" in said
    assert not re.findall(r"(?i)navigat|wrong turn|encounter|hazard|lookout|bracket|athletics", said)


def test_the_screen_has_no_column_for_a_night_check_that_is_never_made():
    yaml = "terrain: {plain: {encounters: [elk]}}\nrules: {checks: {day: 1, night: 0}}"
    assert "Encounter by day" in words_of("screen", yaml)
    assert "Encounter by night" not in words_of("screen", yaml)


def test_a_navigator_with_no_bonus_rolls_a_d6_unless_the_players_roll():
    yaml = "terrain: {plain: {lost: 2-in-6}}\nweather: {sun: {}}\n"
    assert "6 h 3+ on d6" in words_of("screen", yaml)
    assert "6 h DC 8" in words_of("screen", yaml + "rules: {players_roll: true}")


def test_text_too_long_for_a_panel_is_left_whole_to_the_tables():
    story = "The bank gives way. " * 200 + "Then silence."
    yaml = f"terrain: {{plain: {{hazards: [$slip]}}}}\nhazards: {{slip: {{threats: {{life: {story}}}}}}}"
    assert "The rest is in the reference tables." in words_of("screen", yaml)
    assert "Then silence" not in words_of("screen", yaml)
    assert story in words_of("tables", yaml)


def test_a_long_name_is_shortened_in_a_heading_and_whole_in_its_own_row():
    name = "Wind and rain " * 60 + "at last"
    yaml = f"terrain: {{plain: {{}}}}\nweather: {{storm: {{name: {name}}}}}"
    assert "| Wind and rain Wind and rain Wind and rai… |" in words_of("screen", yaml)
    assert name in words_of("tables", yaml)


def test_the_tables_say_that_their_odds_count_what_is_gone():
    caution = "The odds still count what is gone"
    assert caution in words_of("tables")
    assert caution not in words_of("tables", MOOR.replace("campaign: {gone: [rats]}", ""))


def test_weather_gives_its_text_for_a_single_terrain():
    yaml = MOOR.replace("sun: {}", "sun: {text: Bright., in: {heath: {text: Gorse pods crack.}}}")
    assert "Bright. In Heath: Gorse pods crack." in words_of("tables", yaml)
    assert "Gorse" not in words_of("screen", yaml)


def test_weather_says_in_whole_sentences_what_differs_in_some_terrain():
    local = "in: {heath: {speed: 0, sight: horizon, harder: {navigation: 0, perception: -1}}}, next:"
    assert (
        "Perception is 1 easier. In Heath, nobody can travel. In Heath, the view is clear. In Heath, "
        "navigation is no harder. |"
    ) in words_of("screen", MOOR.replace("next:", local))


@pytest.mark.parametrize(
    ("stances", "words"),
    [
        (("halt", "approach", "approach"), "They halt, then approach from Distant."),
        (("halt", "halt", "approach"), "They halt, then approach from Closing."),
        (("halt", "approach", "halt"), "They halt, then approach from Distant, then halt from Closing."),
    ],
)
def test_a_change_of_stance_names_its_bracket(stances, words):
    stance = "{{horizon: {}, distant: {}, closing: {}}}".format(*stances)
    assert f"Hungry. {words}" in words_of("screen", MOOR.replace("stance: approach", f"stance: {stance}"))
