"""The almanac's days, read as a GM reads them, say what the engine does."""

import re
from fractions import Fraction
from itertools import cycle

import pytest

from support.commands import write
from support.day_reader import words_of
from support.day_regions import SETTINGS, day_region, starts_of
from support.played_days import THEME, only, piece_html, printed_days, random_days
from support.regions import BUNDLED, bundled, region_of
from travelkit.procedures.travel.events import HazardStruck
from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.terms import WrongTurn
from travelkit.rendering.documents import PART_BREAK
from travelkit.rendering.theme import Theme
from travelkit.resources import TEMPLATES

SIXTY_DAYS = "almanac: {days: 60, cards_per_terrain: 4}"


def list_of(event):
    """The id of the list that the GM should turn to."""
    if isinstance(event, HazardStruck):
        return "-hazards"
    if event.place:
        return f"place-{event.place.id}-cards"
    terrain = event.conditions.terrain
    return f"terrain-{terrain.id}-{'night' if event.night and terrain.has_night_table else 'cards'}"


def assert_the_days_agree(region, theme=THEME):
    kinds, turns = set(), set()
    for read, rolled, turn in random_days(region, "almanac", 1, 60, starts_of(region), 150, theme):
        assert [each[:2] for each in read] == [each[:2] for each in rolled]
        assert all(any(id.endswith(list_of(event)) for *_, id in read) for *_, event in rolled)
        kinds |= {kind for kind, *_ in rolled}
        turns.add(turn)
    assert kinds == {"encounter", "hazard"}
    assert turns >= {WrongTurn.VEER_LEFT, WrongTurn.VEER_RIGHT}


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_reading_down_a_column_gives_the_engines_day(setting):
    assert_the_days_agree(day_region(*setting, more=SIXTY_DAYS))


@pytest.mark.parametrize(
    ("words", "wrong"),
    [
        (", unless navigation failed", ", if navigation failed"),
        ("Navigation fails", "Navigation passes"),
        ("day_words.hex_time(other.hours)", "day_words.hex_time(other.hours * 2)"),
        ("does not help it", "shows it the way"),
        ("{{ where_it_leads(turn) }}", '{{ where_it_leads(turn) | replace("right", "left") }}'),
        ("what_happens(turn, rules) }}", 'what_happens(turn, rules) | replace("left", "right") }}'),
        ("{{ at_paces(it.paces) }}", ""),
    ],
)
def test_the_reader_notices_wrong_words_in_the_template(words, wrong, tmp_path):
    path = "print/parts/day.html"
    template = (TEMPLATES / path).read_text(encoding="utf-8")
    assert words in template
    write(tmp_path, {path: template.replace(words, wrong)})
    with pytest.raises(AssertionError):
        assert_the_days_agree(day_region(*SETTINGS[0], more=SIXTY_DAYS), Theme(tmp_path))


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_almanacs_give_the_engines_day(name):
    region = bundled(name)
    encounters = 0
    for read, rolled, _ in random_days(region, "almanac", 1, 30, starts_of(region), parties=60):
        # A hazard that the page marks may turn out to be for other weather.
        assert {each[:2] for each in read} >= {each[:2] for each in rolled}
        assert [each[1] for each in read if each[0] == "encounter"] == [
            each[1] for each in rolled if each[0] == "encounter"
        ]
        encounters += len(rolled)
    assert encounters > 50


def test_a_point_crawls_hours_are_in_the_day():
    days = printed_days(day_region("points", more=SIXTY_DAYS), "almanac").days
    clear = next(day for day in days if day.words.count("Clear"))
    rain = next(day for day in days if day.words.count("Rain"))
    assert [day.hours_along("Hills", "12") for day in (clear, rain)] == [16, 32]
    assert [day.hours_along("Park", "6") for day in (clear, rain)] == [4, Fraction(16, 3)]
    assert clear.hours_along("Plain", "9", "Along a road") == 4


def test_hazards_strike_as_often_from_the_almanac_as_in_the_logs():
    region = region_of("""
        almanac: {days: 1000, cards_per_terrain: 400}
        terrain: {plain: {hazard_chance: 2-in-6, lost: never, hazards: [$flood, $mud, $sprain]}}
        hazards: {flood: {weather: [storm]}, mud: {weather: [rain]}, sprain: }
        weather: {storm: {name: Storm}, rain: {name: Rain}, sun: {name: Sun}}
        seasons: {year: [$storm, $rain, $sun, $sun]}
        places: {a: , b: }
        links: [{from: a, to: b, distance: 600}]
    """)
    page = printed_days(region, "almanac")
    hazards = page.by_id["terrain-plain-hazards"]
    assert "If it is only for other weather, tick it, and nothing happens." in words_of(hazards)
    entries = cycle(words_of(entry) for entry in hazards.findall("div[@class='tick']"))
    struck = 0
    for day in (day for day in page.days if day.starting("Hazard")):
        limit = re.search(r"Only in (\w+)", next(entries))
        struck += not limit or limit[1] in day.words
    plan = JourneyPlan(region, region.journeys[0])
    logged = [day for run in range(1, 81) for day in run_journey(plan, run).days]
    in_logs = sum(len(only(day, HazardStruck)) for day in logged) / len(logged)
    assert len(logged) >= 4000
    assert struck / 1000 == pytest.approx(1 / 6, abs=0.03)
    assert in_logs == pytest.approx(1 / 6, abs=0.02)


def test_failed_navigation_is_a_row_even_with_no_wrong_turn():
    days = printed_days(day_region(more=SIXTY_DAYS), "almanac").days
    harmless = [day for day in days if day.starting("Navigation fails") and not day.wrong_turn()]
    assert harmless
    assert all("a party that is already lost stays lost" in day.words for day in harmless)


def test_the_second_check_is_printed_only_when_the_party_can_turn_back():
    region = region_of("almanac: {days: 60}\nterrain: {plain: {lost: 3-in-6, hazards: [mud]}}")
    days = printed_days(region, "almanac").days
    for day in days:
        hour, turn, _ = day.wrong_turn() or (12, 1, [])
        assert ("its own trail" in day.words) == (turn in (3, 4, 5) and hour < 12)
    assert any("its own trail" in day.words for day in days)


def test_an_almanac_for_players_who_roll_outlives_a_level_up():
    def almanac(bonus):
        party = (
            f"party: {{navigator: {bonus}, lookout: {bonus}, members: [{{name: Ann, athletics: {bonus}}}]}}"
        )
        terrain = "terrain: {plain: {encounters: [$wolves]}, hills: {lost: DC 14}}"
        wolves = "encounters: {wolves: {distant: {seems: Wolves., mistaken: Dogs.}}}"
        return piece_html(region_of("rules: {players_roll: true}", party, terrain, wolves), "almanac")

    assert almanac("+0") == almanac("+7")
    assert "The Navigator rolls" in almanac("+0")
    assert "rolls" not in piece_html(day_region(), "almanac")


@pytest.mark.parametrize("name", BUNDLED)
def test_the_guide_has_at_most_350_words_of_rules(name):
    guide = printed_days(bundled(name), "almanac").by_id["guide"]
    examples = [words_of(each) for each in guide.iter() if each.get("class") == "example"]
    assert len(examples) == 2
    rules = words_of(guide)
    for words in (*examples, words_of(guide.find("h1"))):
        rules = rules.replace(words, " ", 1)
    assert len(re.sub("“.*?”", "", rules).split()) <= 350


def test_thirty_terrains_are_set_in_bands_within_each_day():
    terrains = (f"t{n}: {{name: Land {n}, encounter_chance: always, encounters: [elk]}}" for n in range(30))
    region = region_of("almanac: {days: 2}", f"terrain: {{{', '.join(terrains)}}}")
    for day in printed_days(region, "almanac").days:
        marked = [name for row in day.starting("Encounter") for name, mark in row.cells.items() if mark]
        assert set(marked) == {f"Land {n}" for n in range(30)}
        assert max(len(row.cells) for row in day.rows) <= 10


def test_every_page_of_cards_names_each_terrain_on_it():
    region = region_of("""
        almanac: {days: 1, cards_per_terrain: 130}
        terrain: {plain: {encounters: [elk]}, desert: {lost: never}, hills: {encounters: [a goat]}}
    """)
    for part in piece_html(region, "almanac").split(PART_BREAK)[3:]:
        [named] = set(re.findall(r'data-queue="(.*?)"', part))
        assert all(name in named for name in re.findall(r"</i>(\w+) \d+</span>", part))


def test_days_show_their_dates_events_and_the_gms_own_rolls():
    region = region_of("""
        calendar:
          months: [{name: Thaw, days: 2, season: spring}, {name: Highsun, days: 30, season: summer}]
          weekdays: [Oakday, Ashday]
          moons: {Pale: {days: 29, full: 2 Thaw}}
          events: {1 Highsun: The wool fair opens}
        seasons: {spring: [Rain], summer: [Sun]}
        rules: {each_day: {Omen: A white hare}}
        party: {track: [water]}
        almanac: {days: 3}
        terrain: {plain: }
    """)
    first, second, third = (day.words for day in printed_days(region, "almanac").days)
    assert "Oakday, 1 Thaw" in first
    assert "Omen: A white hare." in first
    assert first.endswith("Food water")
    assert "Pale is full." in second
    assert "1 Highsun Summer begins." in third
    assert "The wool fair opens." in third


def test_a_veer_or_a_circle_has_a_sketch_of_its_own_side():
    page = printed_days(day_region(more=SIXTY_DAYS), "almanac")
    sketched = set()
    for id in (id for id in page.by_id if id.startswith("day-")):
        said = re.findall(r"The party (veer|circle)s (left|right)\.", page.words(id))
        assert re.findall(r'aria-label="(veer|circle) (left|right)"', page.html(id)) == said
        sketched.update(said)
    assert len(sketched) == 4
