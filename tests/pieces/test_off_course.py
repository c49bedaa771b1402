"""Each of the next days has just those steps for a lost party that it can need."""

from functools import cache

from support.day_reader import turn_in, words_of
from support.day_regions import day_region
from support.played_days import printed_days
from support.regions import region_of
from travelkit.words import words_for

SHORT_ALMANAC = "almanac: {days: 1, cards_per_terrain: 1}"
LAND = "map: {legend: {p: plain}, grid: p p p}"
LOST = "campaign: {at: 0101, thinks_at: 0201, ahead: 1}"


@cache
def first_days():
    terrain = "terrain: {plain: {lost: always, hazard_chance: never}}"
    regions = (
        region_of(LAND, terrain, SHORT_ALMANAC, f"campaign: {{at: 0101, day: {n}, ahead: 1}}")
        for n in range(1, 25)
    )
    return [printed_days(region, "next").days[0] for region in regions]


def test_a_day_has_the_box_only_if_its_wrong_turn_moves_the_party():
    seen = set()
    for day in first_days():
        turns = [turn_in(row.text) for row in day.of("wrong-turn")]
        moves = turns not in ([], [1])
        assert bool(day.off_course) == moves == ("follow the box “Off course”" in day.words)
        assert ("Read out the reason when it finds its way" in day.off_course) == moves
        assert ("start the same shape again" in day.off_course) == (moves and turns != [4])
        assert ("comes onto its own trail" in day.off_course) <= (turns in ([3], [4], [5]))
        assert ("a veer that is blocked, the party keeps" in day.off_course) == (turns in ([2], [6]))
        seen.update(turns)
    assert seen >= {1, 2, 4}


def test_a_party_that_is_sure_to_find_its_way_at_dawn_gets_no_box():
    region = region_of(LAND, "terrain: {plain: {lost: never, hazard_chance: never}}", SHORT_ALMANAC, LOST)
    [day] = printed_days(region, "next").days
    assert "If the party starts the day lost, it finds its way now." in day.words
    assert not day.off_course


def test_a_party_that_stays_lost_is_told_how_it_moves_and_how_it_finds_its_way():
    region = region_of(LAND, "terrain: {plain: {lost: always, hazard_chance: never}}", SHORT_ALMANAC, LOST)
    [day] = printed_days(region, "next").days
    assert "the players’ directions" in day.off_course
    assert "It enters a hex with a road, or with a place that it knew already." in day.off_course
    assert "river" not in day.off_course


def test_a_river_and_a_place_that_some_pace_cannot_enter_are_named_where_there_are_such():
    more = f"{SHORT_ALMANAC}\ncampaign: {{at: 0504, thinks_at: 0503}}"
    said = max((day.off_course for day in printed_days(day_region(more=more), "next").days), key=len)
    assert "It enters a hex with a river" in said
    assert "A place on ground marked “no way” also stops the party" in said


def test_on_a_link_the_row_at_dawn_says_what_staying_lost_comes_to():
    links = "places: {gate: {}, tor: {}}\nlinks: [{from: gate, to: tor, distance: 30, terrain: plain}]"
    lost = "campaign: {at: gate, toward: tor, hours_done: 1, thinks_at: tor, ahead: 1}"
    for players_roll in ("false", "true"):
        rules = f"terrain: {{plain: {{lost: always}}}}\nrules: {{players_roll: {players_roll}}}"
        [day] = printed_days(region_of(links, rules, SHORT_ALMANAC, lost), "next").days
        assert "stops for the day an hour short of arriving" in day.of("navigation")[-1].text
        assert not day.off_course


def test_the_reason_for_a_wrong_turn_is_kept_for_the_next_game():
    def after_the_game(lost):
        region = region_of(
            LAND, f"terrain: {{plain: {{lost: {lost}, hazard_chance: never}}}}", SHORT_ALMANAC, LOST
        )
        return printed_days(region, "next").words("after-the-game")

    assert "If the party is lost, add the reason for its wrong turn" in after_the_game("always")
    assert "add the reason" not in after_the_game("never")


def test_a_failure_in_every_terrain_names_no_exceptions():
    terrain = "terrain: {plain: {lost: always, hazard_chance: never}}"
    [day] = printed_days(region_of(LAND, terrain, SHORT_ALMANAC, LOST), "next").days
    assert "If the party starts the day lost, navigation fails and it stays lost." in day.words
    said = " ".join(day.off_course for day in first_days())
    assert "Its own trail is no help today." in said
    assert "It stays lost all the same." in said
    # The list of ways to be found has nothing that leaves it lost.
    assert not any(
        "all the same" in day.off_course.partition("It finds its way as")[2] for day in first_days()
    )
    assert "unless it is in" not in said


def test_a_hazard_at_dusk_has_no_stop_or_turn_on_its_card_and_no_box():
    terrain = "terrain: {plain: {lost: never, hazard_chance: always, hazards: [$slide]}}"
    hazard = "hazards: {slide: {threats: {course: true, speed: 2}}}"
    regions = (
        region_of(LAND, terrain, hazard, SHORT_ALMANAC, f"campaign: {{at: 0101, day: {n}, ahead: 1}}")
        for n in range(1, 40)
    )
    pages = (printed_days(region, "next") for region in regions)
    page = next(it for it in pages if it.days[0].of("hazard")[0].label.startswith("18:00"))
    assert page.words("entry-1").endswith("It costs no time, as the day’s travel is over.")
    assert "Ignore" not in words_of(page.page)
    assert not page.days[0].off_course


def test_the_box_says_when_only_a_hazard_can_call_for_it():
    def boxes(lost):
        terrain = f"terrain: {{plain: {{lost: {lost}, hazard_chance: always, hazards: [$slide]}}}}"
        hazard, days = "hazards: {slide: {threats: {course: true}}}", "campaign: {at: 0101, ahead: 6}"
        printed = printed_days(region_of(LAND, terrain, hazard, SHORT_ALMANAC, days), "next")
        return [day.off_course for day in printed.days[1:] if day.off_course]

    only = "Today you need this box only if a hazard’s card brings a wrong turn."
    assert {only in box for box in boxes("never")} == {True}
    assert {only in box for box in boxes("always")} == {False}


def test_a_turn_too_late_to_leave_a_link_says_that_the_party_is_not_lost():
    crawl = (
        "terrain: {plain: {speed: 1/2, lost: always, hazard_chance: never}}\nplaces: {a: , b: }\n"
        "links: [{from: a, to: b, distance: 300, terrain: plain}]"
    )
    days = printed_days(region_of(crawl, "almanac: {days: 60, cards_per_terrain: 1}"), "almanac").days
    results = {
        (day.wrong_turn()[0] == 11, "but is no more lost than before." in str(row.cells))
        for day in days
        for row in day.of("turn-result")
    }
    # Slow weather can make an earlier turn too late as well.
    assert results - {(False, True)} == {(True, True), (False, False)}
    circles = {
        day.wrong_turn()[0]: "the day ends before it gets that far." in day.words
        for day in days
        if day.wrong_turn() and day.wrong_turn()[1] in (3, 5)
    }
    assert (circles[min(circles)], circles[11]) == (False, True)


def test_after_the_game_says_when_nothing_on_the_sheets_is_a_one_off():
    region = region_of(LAND, "terrain: {plain: {encounters: [Goats]}}", SHORT_ALMANAC, LOST)
    assert "or not they live. There are none on these sheets." in printed_days(region, "next").words(
        "after-the-game"
    )


def test_a_day_on_links_says_which_hours_are_as_usual_and_what_a_lost_party_finds_on_arriving():
    crawl = (
        "terrain: {plain: {lost: always, hazard_chance: never}, hills: {hazard_chance: never}}\n"
        "weather: {mud: {in: {hills: {speed: 1/2}}}}\nplaces: {a: , b: , c: }\n"
        "links: [{from: a, to: b, distance: 30, terrain: plain},"
        " {from: a, to: c, distance: 6, terrain: hills}]"
    )
    days = printed_days(region_of(crawl, SHORT_ALMANAC, "campaign: {at: a, ahead: 8}"), "next").days
    assert {row.cells["Plain"] for day in days for row in day.of("hours")} == {"as usual"}
    arriving = "If it expects to arrive today, it finds its way at that hour"
    assert [arriving in day.words for day in days] == [bool(day.of("turn-result")) for day in days]
    assert any(day.of("turn-result") for day in days)


def test_a_terrain_with_no_cause_that_fits_still_has_its_cost_and_the_logs_reason():
    crawl = (
        "terrain: {plain: {lost: always, hazard_chance: never, causes: [{text: Cliff., errors: forward}]}}\n"
        "places: {a: , b: }\nlinks: [{from: a, to: b, distance: 300, terrain: plain}]\nweather: {sun: {}}"
    )
    region = region_of(crawl, SHORT_ALMANAC, "campaign: {at: a, ahead: 8}")
    days = [it for it in printed_days(region, "next").days if it.wrong_turn() and it.wrong_turn()[1] != 1]
    assert days
    for day in days:
        [row] = day.of("turn-result")
        assert row.cells["Plain"].startswith(("It gains", "It loses"))
        assert str(words_for(region.rules).no_cause) in day.words


def test_ground_that_only_a_road_crosses_is_not_called_too_far_away():
    region = region_of(
        "terrain: {plain: {lost: always}, hills: {}, forest: {}, mountains: {speed: 0}}",
        "map: {legend: {p: plain, h: hills, f: forest, m: mountains}, grid: p m h f, roads: [0101 0401]}",
        "almanac: {days: 20, cards_per_terrain: 1}",
    )
    rows = [row for day in printed_days(region, "almanac").days for row in day.of("reasons")]
    assert rows
    assert not any(row.cells.get("Mountains") for row in rows)
