"""The rulings of the travel day, one at a time, on a plain where a hex takes an hour."""

from fractions import Fraction

import pytest

from support.days import HIGHEST, Party, showing
from support.regions import grid, region_of
from travelkit.procedures.travel.events import (
    Arrived,
    EncounterChecked,
    Foraged,
    FoundBy,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    NoEffectReason,
    Restocked,
    SecondNavigationChecked,
    StopReason,
    WayBarred,
    WayFound,
    WrongTurnDue,
)
from travelkit.region.terms import WrongTurn

FORWARD, VEER_RIGHT, CIRCLE_RIGHT, BACKWARD, CIRCLE_LEFT, VEER_LEFT = WrongTurn
NORTH = "from: 1011, to: 1001"
FAR_NORTH = "from: 1030, to: 1001"


def party(journey=NORTH, size=3, bands=None, plain="forage: 2", hills="lost: DC 15", map="", more=""):
    """`bands` gives the terrain of whole rows."""
    rows = [(bands or {}).get(row, "p") * 24 for row in range(1, 31)]
    return Party(
        region_of(
            f"""
            region: {{hex_size: {size}}}
            terrain:
              plain: {{lost: DC 10, speed: 1, causes: [Grass.], {plain}}}
              hills: {{speed: 1, causes: [Ridges.], {hills}}}
            weather:
              rain: {{speed: 1/2}}
              gale: {{speed: 0}}
              fog: {{harder: {{navigation: +5}}, causes: [Fog.]}}
            journeys: {{north: {{{journey}}}}}
            """,
            grid(rows, more=map),
            more,
        )
    )


def beset(hazard, journey=FAR_NORTH, **options):
    return party(journey, more=f"hazards: {{trouble: {{{hazard}}}}}", **options)


@pytest.mark.parametrize(
    ("error", "path"),
    [
        (VEER_RIGHT, "1010 1110 1109 1208 1308"),
        (CIRCLE_RIGHT, "1010 1111 1112 1012 0912 0911 1010"),
        (CIRCLE_LEFT, "1010 0911 0912 1012 1112 1111 1010"),
        (VEER_LEFT, "1010 0910 0909 0808 0708"),
        (BACKWARD, "1010 1011 1012 1013"),
    ],
)
def test_worked_paths(error, path):
    assert party().day(error).path.startswith(path)


def test_forward_stops_the_party_without_losing_it():
    went = party().day(FORWARD, at=2)
    assert (went.path, went.party.lost) == ("1010 1009", False)


def test_small_hexes_make_longer_legs():
    assert (
        party(size=1).day(CIRCLE_RIGHT).path.startswith("1010 1009 1008 1109 1209 1310 1311 1312 1313 1213")
    )


def test_backward_follows_the_trail_round_its_bends():
    went = party("from: 1211, via: [1010], to: 1001").day(BACKWARD, at=3)
    assert went.path.startswith("1111 1010 1009 1010 1111 1211 1312")


@pytest.mark.parametrize(("size", "hours"), [(1, Fraction(1, 3)), (3, 1), (6, 6)])
def test_default_pace(size, hours):
    assert party(size=size).day().hours[0] == hours


def test_an_unfinished_step_carries_over_as_a_fraction():
    went = party(size=6, more="party: {pace: 15}")
    assert went.day().hours == [Fraction(24, 5), Fraction(48, 5)]
    assert went.day(weather="rain").hours == [Fraction(24, 5)]


@pytest.mark.parametrize(("error", "first_hour"), [(VEER_RIGHT, 6), (CIRCLE_LEFT, 10), (BACKWARD, 10)])
def test_only_a_veer_keeps_the_unfinished_step(error, first_hour):
    assert party(size=6).day(error, at=4).hours[0] == first_hour


@pytest.mark.parametrize(("error", "first_hour"), [(VEER_LEFT, 2), (CIRCLE_LEFT, 6)])
def test_a_veer_off_the_map_keeps_the_step_for_tomorrow(error, first_hour):
    went = party("from: 0111, to: 0101", size=6).day(error, at=4)
    assert (went.path, went.one(WayBarred).barrier) == ("", StopReason.EDGE)
    assert went.day().hours[0] == first_hour


def test_failing_forward_keeps_the_step_for_tomorrow():
    assert party(size=6).day(FORWARD, at=4).day().hours[0] == 2


def test_the_plan_is_quickest_then_straightest_then_clockwise():
    assert party("from: 1010, to: 1210").day().path == "1110 1210"
    went = party("from: 1010, to: 1006", map="roads: [1010-1110-1107-1006]").day()
    assert (went.path, went.hours[-1]) == ("1110 1109 1108 1107 1006", Fraction(10, 3))


def test_ports_and_roads_cross_impassable_terrain():
    went = party(bands={1: "w", 5: "w", 11: "w"}, map="roads: [1006-1004]").day()
    assert went.one(Arrived).hour == 8 + Fraction(4, 3)


def test_the_destination_does_not_count_while_a_via_remains():
    assert party("from: 1011, via: [1008], to: 1009").day().path == "1010 1009 1008 1009"


def test_weather_can_pin_the_party():
    went = party().day(VEER_LEFT, weather="gale")
    assert (went.path, went.all(NavigationChecked), went.one(WayBarred).barrier) == (
        "",
        [],
        StopReason.WEATHER,
    )


def test_navigation_is_against_the_worst_of_todays_steps():
    assert party(FAR_NORTH, bands={18: "h"}).day().one(NavigationChecked).check.label == "DC 15"
    assert party(FAR_NORTH, bands={17: "h"}).day().one(NavigationChecked).check.label == "DC 10"
    assert party(map="roads: [1011-1001]").day(BACKWARD).all(NavigationChecked) == []


@pytest.mark.parametrize(
    ("options", "hour", "why"),
    [
        ({"journey": FAR_NORTH}, 12, NoEffectReason.DUSK),
        ({}, 10, NoEffectReason.ARRIVED),
        ({"map": "roads: [1011-1005]"}, 2, NoEffectReason.ROAD),
        ({"bands": {9: "h"}, "hills": "lost: never"}, 1, NoEffectReason.NOBODY_GETS_LOST),
    ],
)
def test_errors_that_take_no_effect(options, hour, why):
    went = party(**options).day(BACKWARD, at=hour)
    assert went.one(WrongTurnDue).no_effect is why
    assert not any(step.astray for step in went.all(HexEntered))


def test_why_is_the_weather_only_if_fair_weather_would_have_passed():
    def cause(total):
        went = party(bands={9: "h"}, hills="lost: DC 10").day(
            FORWARD, weather="fog", navigation=showing(total, 20)
        )
        return str(went.one(WrongTurnDue).cause.text)

    assert (cause(10), cause(9)) == ("Fog.", "Ridges.")


def test_a_cause_must_fit_the_error_and_the_weather():
    region = region_of(
        """
        region: {hex_size: 3}
        weather: {rain: {}, sun: {}}
        journeys: {north: {from: 0109, to: 0101}}
        terrain:
          plain:
            lost: DC 10
            causes:
              - {text: Cliff., errors: [forward]}
              - {text: Flood., weather: [rain], errors: [backward]}
        """,
        grid("p" * 9),
    )

    def cause(error, weather):
        found = Party(region).day(error, weather=weather).one(WrongTurnDue).cause
        return found and str(found.text)

    assert [cause(FORWARD, "rain"), cause(BACKWARD, "rain"), cause(BACKWARD, "sun")] == [
        "Cliff.",
        "Flood.",
        None,
    ]


@pytest.mark.parametrize(("bands", "barrier"), [({}, StopReason.EDGE), ({30: "w"}, StopReason.IMPASSABLE)])
def test_the_edge_and_impassable_terrain_stop_the_party(bands, barrier):
    assert party("from: 1028, to: 1001", bands=bands).day(BACKWARD).one(WayBarred).barrier is barrier


def test_a_lost_party_believes_its_plan_and_keeps_its_headings():
    went = party(FAR_NORTH).day(VEER_RIGHT, at=10)
    assert [went.label(went.party.at), went.label(went.party.believed)] == ["1119", "1018"]
    assert went.day(FORWARD, at=2).path == "1118 1117"
    assert went.party.lost
    assert all(step.astray for step in went.all(HexEntered))


def test_a_lost_party_checks_where_it_really_is_and_is_found_by_a_pass():
    went = party(FAR_NORTH, bands={17: "h"}).day(VEER_RIGHT, at=10).day()
    assert (went.one(NavigationChecked).check.label, went.one(WayFound).how) == ("DC 10", FoundBy.DAWN)
    assert not any(step.astray for step in went.all(HexEntered))


@pytest.mark.parametrize(
    ("options", "how"),
    [
        ({"map": "roads: [1109-1509]"}, FoundBy.ROAD),
        ({"more": "places: {inn: {hex: 1109, known: true}}"}, FoundBy.PLACE),
    ],
)
def test_roads_and_known_places_find_the_party(options, how):
    went = party(**options).day(VEER_RIGHT)
    assert (went.one(WayFound).how, went.label(went.one(WayFound).at), went.party.arrived) == (
        how,
        "1109",
        True,
    )


def test_a_secret_place_does_not():
    assert party(FAR_NORTH, more="places: {den: {hex: 1129}}").day(VEER_RIGHT).all(WayFound) == []


def test_crossing_its_own_trail_earns_one_more_check():
    found = party().day(CIRCLE_RIGHT, second=HIGHEST)
    assert (found.one(WayFound).how, found.one(WayFound).hour) == (FoundBy.TRAIL, 7)
    assert not party(FAR_NORTH).day(BACKWARD, at=6).one(SecondNavigationChecked).passed


def test_believing_it_has_arrived_ends_the_day():
    went = party("from: 1011, to: 1007").day(VEER_RIGHT)
    assert (went.path, went.one(WayFound).how) == ("1010 1110 1109 1208", FoundBy.NOT_THERE)


def test_a_via_believed_passed_is_dropped():
    went = party("from: 1011, via: [1008], to: 1005").day(VEER_RIGHT).day()
    assert went.party.arrived
    assert "1008" not in went.path


def test_arriving_by_accident_counts():
    assert party("from: 1011, via: [1009], to: 1012").day(BACKWARD, at=2).path == "1010 1009 1010 1011 1012"


def test_hazards_take_food_and_time():
    went = beset("threats: {provisions: 2 days, speed: 3 hours}").day(hazard_at=2)
    assert (went.hours[:3], went.party.food) == ([1, 2, 6], 3 + 2 - 2 - 1)
    assert beset("threats: {speed: 5 hours}").day(hazard_at=10).one(HazardStruck).hours_lost == 2


def test_a_hazard_needs_its_weather():
    assert beset("weather: [rain]").day(hazard_at=2, weather="fog").all(HazardStruck) == []
    assert beset("weather: [rain]").day(hazard_at=2, weather="rain").one(HazardStruck).hour == 2


def test_a_course_hazard_works_on_a_road_with_its_own_die():
    went = beset("threats: {course: true}", map="roads: [1030-1001]").day(hazard_at=2)
    assert (went.one(WrongTurnDue).no_effect, went.one(WrongTurnDue).wrong_turn) == (
        None,
        went.one(HazardStruck).rolled.wrong_turn,
    )


def test_a_hazard_shares_the_errors_hour_and_explains_it():
    went = beset("threats: {course: true}").day(VEER_LEFT, at=5, hazard_at=2)
    error = went.one(WrongTurnDue)
    assert (went.one(HazardStruck).hour, error.wrong_turn, error.cause.hazard.id) == (5, VEER_LEFT, "trouble")


def test_a_disaster_costs_a_detour_or_shelter_and_never_both():
    flood = "kind: disaster, threats: {speed: 3 hours, course: true}"
    detour, shelter = beset(flood).day(VEER_LEFT, at=2, hazard_at=2), beset(flood).day(hazard_at=2)
    assert (detour.hours[2], detour.party.lost) == (3, True)
    assert (shelter.hours[2], shelter.all(WrongTurnDue)) == (6, [])


def test_a_party_with_no_food_forages_or_goes_hungry():
    fed = party(FAR_NORTH, more="party: {days_of_food: 0}").day()
    assert (fed.one(Foraged).food, fed.hours[0], fed.party.food) == (2, 7, 1)
    hungry = party(FAR_NORTH, plain="forage: 0", more="party: {days_of_food: 0}").day()
    assert (hungry.one(Foraged).food, hungry.hours[0], hungry.party.food) == (None, 1, 0)


def test_supplies_restore_the_starting_food():
    went = party(FAR_NORTH, more="places: {inn: {hex: 1010, supplies: true}}").day().day()
    assert (went.one(Restocked).food, went.party.food) == (5, 4)


def test_the_three_cadences():
    def hours(rules):
        return [
            check.hour for check in party(FAR_NORTH, more=f"rules: {{{rules}}}").day().all(EncounterChecked)
        ]

    assert [hour > 12 for hour in hours("checks: {day: 2, night: 1}")] == [False, False, True]
    assert [(hour - 1) // 4 for hour in hours("checks: watch")] == list(range(6))
    assert [(hour - 1) // 3 for hour in hours("checks: watch, watches: 8")] == list(range(8))
    *by_day, by_night = hours("checks: hex")
    assert (by_day, by_night > 12) == (list(range(1, 13)), True)


def test_a_place_checks_its_own_table_on_arrival_and_nothing_follows():
    lair = (
        "places: {lair: {hex: 1010, encounter_chance: always, encounters: [a troll]}}\nrules: {checks: watch}"
    )
    check = party("from: 1011, to: lair", more=lair).day().one(EncounterChecked)
    assert (check.encounter.id, check.hour) == ("a troll", 1)


def test_a_step_into_a_port_needs_no_navigation():
    assert party("from: 1002, to: 1001", bands={1: "w"}).day(BACKWARD).all(NavigationChecked) == []


def test_a_hazard_costs_only_the_food_there_was():
    went = beset("threats: {provisions: 30 days}").day(hazard_at=2)
    assert (went.one(HazardStruck).food_lost, went.party.food_used) == (5, 6)
