"""The almanac's days, read as a GM reads them, say what the engine does."""

import re
from fractions import Fraction
from itertools import cycle
from textwrap import dedent

import pytest

from support.day_reader import (
    CLOCK,
    FAILS,
    HAZARD_MOVES,
    NEXT_MORNING,
    OWN_TRAIL,
    with_class,
    words_of,
)
from support.day_regions import SETTINGS, ZONES, day_region, region_with, starts_of
from support.days import HIGHEST, LOWEST, Party
from support.played_days import only, piece_html, printed_days, random_days
from support.regions import BUNDLED, bundled, region_of
from travelkit.kit.almanac.link_turns import link_turn
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.events import HazardStruck
from travelkit.procedures.travel.journey import run_journey
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.region.terms import WrongTurn
from travelkit.rendering.documents import PART_BREAK

SIXTY_DAYS = "almanac: {days: 60, cards_per_terrain: 4}"


def list_of(event):
    """The id of the list that the GM should turn to."""
    if isinstance(event, HazardStruck):
        return "-hazards"
    if event.place:
        return f"place-{event.place.id}-cards"
    terrain = event.conditions.terrain
    if event.zone and event.zone.gives_encounter(event.key, event.night):
        return "-cards" if event.zone.encounters else "-night"
    by_night = event.night and terrain.id == "hills"  # the only one with a night table
    return f"terrain-{terrain.id}-{'night' if by_night else 'cards'}"


def is_the_zones(event):
    if isinstance(event, HazardStruck):
        return bool(event.zone and event.zone.hazards)
    return bool(event.zone and event.zone.gives_encounter(event.key, event.night))


def assert_the_days_agree(region, misprint=()):
    kinds, turns = set(), set()
    for read, rolled, turn in random_days(region, "almanac", 1, 60, starts_of(region), 150, misprint):
        assert [each[:2] for each in read] == [each[:2] for each in rolled]
        assert all(any(id.endswith(list_of(event)) for *_, id in read) for *_, event in rolled)
        assert sum(id.startswith("zone-") for *_, id in read) == sum(is_the_zones(it) for *_, it in rolled)
        kinds |= {kind for kind, *_ in rolled}
        turns.add(turn)
    assert kinds == {"encounter", "hazard"}
    assert turns >= {WrongTurn.VEER_LEFT, WrongTurn.VEER_RIGHT}


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_reading_down_a_column_gives_the_engines_day(setting):
    assert_the_days_agree(day_region(*setting, more=SIXTY_DAYS))


@pytest.mark.parametrize("setting", [SETTINGS[0], SETTINGS[4]], ids=str)
def test_a_zones_line_gives_the_engines_day(setting):
    assert_the_days_agree(day_region(*setting, more=SIXTY_DAYS + dedent(ZONES[setting[0]])))


@pytest.mark.parametrize("terrains", [2, 30])
def test_few_terrains_or_many_give_the_engines_day(terrains):
    assert_the_days_agree(region_with(terrains, SIXTY_DAYS))


@pytest.mark.parametrize(
    "misprint",
    [
        (HAZARD_MOVES.partition("(")[0], ""),
        ("avigation fails</b>", "avigation passes</b>"),
        ('"wide navigation"><th>(.*?)</th>.*?</tr>', '"wide navigation"><th></th><td></td></tr>'),
        ("1¼ h", "2½ h"),
        ("unless it is in", "even in"),
        (r'(<text [^>]*x=")', r"\1-"),
        ("veers left", "veers right"),
        ("At the pace Careful", "At the pace Canoe"),
    ],
    ids=lambda misprint: misprint[0],
)
def test_the_reader_notices_a_misprint(misprint):
    region = day_region(*SETTINGS[0], more=SIXTY_DAYS)
    assert re.search(misprint[0], piece_html(region, "almanac"))
    with pytest.raises(AssertionError):
        assert_the_days_agree(region, misprint)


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
    assert [day.hours_along("Hills", 12) for day in (clear, rain)] == [16, 32]
    assert [day.hours_along("Park", 6) for day in (clear, rain)] == [4, Fraction(11, 2)]
    assert clear.hours_along("Plain", 9, by_road=True) == 4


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
    for day in (day for day in page.days if day.of("hazard")):
        limit = re.search(r"Only in (\w+)", next(entries))
        struck += not limit or limit[1] in day.words
    plan = JourneyPlan(region, region.journeys[0])
    logged = [day for run in range(1, 81) for day in run_journey(plan, run).days]
    in_logs = sum(len(only(day, HazardStruck)) for day in logged) / len(logged)
    assert len(logged) >= 4000
    assert struck / 1000 == pytest.approx(1 / 6, abs=0.03)
    assert in_logs == pytest.approx(1 / 6, abs=0.02)


def test_with_no_wrong_turn_navigation_is_printed_only_for_the_lost_or_to_move_a_hazard():
    days = printed_days(day_region(more=SIXTY_DAYS), "almanac").days
    harmless = [day for day in days if day.of("navigation") and not day.wrong_turn()]
    assert harmless
    for day in harmless:
        assert day.tells_a_lost_party
        moves = any(re.search(HAZARD_MOVES, row.aside) for row in day.of("hazard"))
        assert (day.navigation_fails([], "Usual", None) is not None) == moves


def test_where_navigation_fails_is_said_at_dawn_and_only_if_it_matters():
    days = printed_days(day_region(more=SIXTY_DAYS), "almanac").days
    for day in days:
        matters = day.of("wrong-turn") or any(re.search(HAZARD_MOVES, row.aside) for row in day.of("hazard"))
        said = [row.label for row in day.rows if re.search(FAILS, row.text)]
        assert said == ["06:00"] * bool(matters)
    assert {bool(day.of("wrong-turn")) for day in days} == {True, False}


def test_one_hazard_is_one_row():
    hazards = [day.of("hazard") for day in printed_days(day_region(more=SIXTY_DAYS), "almanac").days]
    assert max(map(len, hazards)) == 1
    assert {bool(re.search(HAZARD_MOVES, row.aside)) for rows in hazards for row in rows} == {True, False}


@pytest.mark.parametrize("dawn", [6, 9])
def test_a_row_after_midnight_says_that_it_is_the_next_morning(dawn):
    terrain = "terrain: {plain: {encounter_chance: always, encounters: [elk]}}"
    page = printed_days(
        region_of(terrain, f"rules: {{checks: watch, dawn: '{dawn}:00'}}", SIXTY_DAYS), "almanac"
    )
    said = {
        (page.hour(row.label), NEXT_MORNING in row.aside) for day in page.days for row in day.of("encounter")
    }
    assert said == {(hour, dawn + hour >= 24) for hour in range(1, 25)}


def test_the_second_check_is_printed_only_when_the_party_can_turn_back():
    region = region_of("almanac: {days: 60}\nterrain: {plain: {lost: 3-in-6, hazards: [mud]}}")
    days = printed_days(region, "almanac").days
    for day in days:
        hour, turn, _ = day.wrong_turn() or (12, 1, [])
        assert bool(re.search(OWN_TRAIL, day.words)) == (turn in (3, 4, 5) and hour < 12)
    assert any(re.search(OWN_TRAIL, day.words) for day in days)


def test_an_almanac_for_players_who_roll_outlives_a_level_up():
    def almanac(bonus):
        party = (
            f"party: {{navigator: {bonus}, lookout: {bonus}, members: [{{name: Ann, athletics: {bonus}}}]}}"
        )
        terrain = "terrain: {plain: {encounters: [$wolves]}, hills: {lost: DC 14}}"
        wolves = "encounters: {wolves: {distant: {seems: Wolves., mistaken: Dogs.}}}"
        return piece_html(region_of("rules: {players_roll: true}", party, terrain, wolves), "almanac")

    assert almanac("+0") == almanac("+7")
    assert "Navigator rolls" in almanac("+0")
    assert "rolls" not in piece_html(day_region(), "almanac")


@pytest.mark.parametrize("name", BUNDLED)
def test_the_guide_has_at_most_700_words_of_rules(name):
    guide = printed_days(bundled(name), "almanac").by_id["guide"]
    assert len(with_class(guide, "example")) == 1
    assert len(words_of(with_class(guide, "rules-of-play")[0]).split()) <= 700


def test_thirty_terrains_are_set_in_bands_within_each_day():
    terrains = (f"t{n}: {{name: Land {n}, encounter_chance: always, encounters: [elk]}}" for n in range(30))
    region = region_of("almanac: {days: 2, cards_per_terrain: 1}", f"terrain: {{{', '.join(terrains)}}}")
    for day in printed_days(region, "almanac").days:
        marked = [name for row in day.of("encounter") for name, mark in row.cells.items() if mark]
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
        said = re.findall(r"(veer|circle)s (left|right)\.", page.words(id))
        assert re.findall(r'aria-label="(veer|circle) (left|right)"', page.html(id)) == said
        sketched.update(said)
    assert len(sketched) == 4


@pytest.mark.parametrize("piece", ["almanac", "next"])
@pytest.mark.parametrize("name", [*BUNDLED, "hexes", "points"])
def test_no_time_is_to_the_minute_and_no_turn_is_a_list_of_sides(name, piece):
    region = bundled(name) if name in BUNDLED else day_region(name, more=SIXTY_DAYS)
    page = printed_days(region, piece)
    words = words_of(page.page.find("body"))
    assert not re.findall(r"\d h \d\d(?![:\d]| (?:h|min|miles)\b|[¼½¾])|(?:ahead|back)-(?:left|right)", words)
    assert {minutes for _, minutes in re.findall(CLOCK, words)} <= {"00", "15", "30", "45"}


@pytest.mark.parametrize("speed", [1, 2, Fraction(1, 2)], ids=str)
@pytest.mark.parametrize("turn", WrongTurn)
def test_a_wrong_turn_on_a_long_link_costs_what_it_does_in_the_engine(turn, speed):
    region = region_of(f"""
        terrain: {{plain: {{speed: {speed}, lost: 3-in-6}}}}
        places: {{a: , b: }}
        links: [{{from: a, to: b, distance: 300, terrain: plain}}]
    """)
    step = 1 / Fraction(speed)

    def hours_left(*turned, **second):
        """At the second dusk."""
        state = Party(region).day().day(*turned, **second).party
        route = state.plan.route_from(state.at, 1)
        begun = state.unfinished and not state.lost and state.unfinished.to == route.hexes[1]
        done = 1 - Fraction(state.unfinished.left, state.unfinished.whole) if begun else 0
        return (len(route.faces) - done) * step, state

    on_time, _ = hours_left()
    for hour in range(1, 12):
        told = link_turn(Conditions(region, region.land.terrain["plain"]), turn, hour)
        if not told:
            assert turn is WrongTurn.FORWARD or 12 - hour < step
            assert not (turn.turns_back and hours_left(turn, hour)[1].lost)
            continue
        # The page cannot know how much of a hidden hex the party has done when it turns.
        leeway = step if hour % step else 0
        left, state = hours_left(turn, hour, second=LOWEST)
        assert state.lost
        assert abs(on_time + 12 - hour - left - told.gained) <= leeway
        left, state = hours_left(turn, hour, second=HIGHEST)
        assert state.lost == (told.delay is None)
        assert state.lost or abs(left - on_time - told.delay) <= leeway
