"""The next days hold whatever the party can meet, and it is what the engine rolls there."""

import re
from itertools import islice
from textwrap import dedent

import pytest

from support.day_reader import IF_MET, with_class, words_of
from support.day_regions import LANDS, SETTINGS, TABLES, ZONES, day_region, region_with
from support.played_days import THEME, assert_entry_agrees, piece_html, played_days, printed_days, random_days
from support.regions import BUNDLED, bundled, kit_of, region_of
from travelkit.building.jobs import NEXT_DAYS
from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.next_days import days as next_days
from travelkit.kit.next_days.earliest import Moment
from travelkit.kit.next_days.reach import Reach
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import HazardStruck
from travelkit.procedures.travel.journey import carry_on
from travelkit.rendering.pdf.parts import for_paper
from travelkit.rendering.pieces.render import render_piece

SHORT_ALMANAC = "almanac: {days: 1, cards_per_terrain: 1}"
STARTS = {"hexes": ["0101", "mill", "0704"], "points": ["gate", "tor", "mill"], "no map": [None] * 3}
STARTS["trails"] = STARTS["hexes"]


def assert_all_is_on_the_sheets(region, parties):
    """Returns how many different entries the parties met."""
    campaign, page = region.campaign, printed_days(region, "next")
    seen = set()
    for read, rolled, _ in random_days(region, "next", campaign.day, campaign.ahead, [campaign.at], parties):
        assert [each[:2] for each in read] == [each[:2] for each in rolled]
        for kind, hour, event in rolled:
            ids = [id for *when, id in read if when == [kind, hour]]
            thing = event.rolled.hazard if isinstance(event, HazardStruck) else event.encounter
            # A party that has met a unique thing gets its stand-in, which the cell does not name.
            if (
                len(ids) == 1
                and ids[0] not in seen
                and (thing.unique or not re.search(IF_MET, page.words(ids[0])))
            ):
                assert_entry_agrees(region, page, ids[0], event)
                seen.add(ids[0])
    return len(seen)


@pytest.mark.parametrize("setting", [SETTINGS[1], SETTINGS[2], SETTINGS[5]], ids=str)
def test_whatever_a_party_meets_in_a_zone_is_on_the_sheets(setting):
    campaign = f"campaign: {{day: 9, ahead: 6, at: mill}}\n{SHORT_ALMANAC}"
    region = day_region(*setting, more=campaign + dedent(ZONES[setting[0]]))
    assert assert_all_is_on_the_sheets(region, parties=80) > 3
    assert any(row.zone for day in printed_days(region, "next").days for row in day.rows)


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_whatever_a_party_meets_is_on_the_sheets(setting):
    met = 0
    for day, at in zip((1, 9, 70), STARTS[setting[0]], strict=True):
        campaign = f"campaign: {{day: {day}, ahead: 5{f', at: {at}' if at else ''}}}"
        region = day_region(*setting, more=f"{SHORT_ALMANAC}\n{campaign}")
        met += assert_all_is_on_the_sheets(region, parties=80)
    assert met > 8


@pytest.mark.parametrize("terrains", [2, 30])
def test_few_terrains_or_many(terrains):
    region = region_with(
        terrains, f"{SHORT_ALMANAC}\ncampaign: {{at: 0303, ahead: 6}}\nrules: {{checks: watch}}"
    )
    assert assert_all_is_on_the_sheets(region, parties=80) > 5
    assert max(len(row.cells) for day in printed_days(region, "next").days for row in day.rows) <= 8


@pytest.mark.parametrize("players_roll", [False, True])
@pytest.mark.parametrize(
    ("land", "where"),
    [
        (
            "hexes",
            "at: 0504, thinks_at: 0503, toward: 0505, hours_done: 1, heading_for: [0105, 0605, 0105, 0605]",
        ),
        ("points", "at: ford, toward: tor, hours_done: 3, thinks_at: tor, heading_for: [tor, mill]"),
    ],
    ids=["hexes", "points"],
)
def test_a_party_that_is_lost_at_dawn_finds_its_row(land, where, players_roll):
    later_dawns = 0
    for first in range(1, 16, 2):
        more = f"{SHORT_ALMANAC}\ncampaign: {{day: {first}, {where}}}"
        region = day_region(land, players_roll=players_roll, more=more)
        run = carry_on(region, islice(calendar_days(region, region.campaign.season, first), 4))
        for read, rolled, _ in played_days(region, "next", run.party.plan, run.days):
            assert [each[:2] for each in read] == [each[:2] for each in rolled]
        for page, day in zip(printed_days(region, "next").days, run.days, strict=False):
            assert page.tells_a_lost_party or not day.began_lost
            later_dawns += day.began_lost and day.number > 1
    assert later_dawns


def test_a_first_day_that_is_not_lost_has_no_row_for_a_lost_party():
    for first in range(1, 9):
        region = day_region(more=f"{SHORT_ALMANAC}\ncampaign: {{day: {first}, at: mill, ahead: 1}}")
        [day] = printed_days(region, "next").days
        assert not day.tells_a_lost_party
        assert len(day.of("hazard")) <= 1


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_regions(name):
    assert assert_all_is_on_the_sheets(bundled(name), parties=200) > 8


@pytest.mark.parametrize("name", BUNDLED)
def test_they_are_the_same_rolled_alone_as_with_the_whole_kit(name):
    region = bundled(name)
    assert piece_html(region, "next") == for_paper(render_piece(kit_of(region), THEME, NEXT_DAYS))


LONG_VALE = """
    region: {hex_size: 6}
    map: {legend: {p: plain, h: hills, f: forest}, grid: p p p h h h h h h f}
    almanac: {days: 1, cards_per_terrain: 1}
    terrain:
      plain: {speed: 1, encounter_chance: always, encounters: [$hermit, 2d4 wolves, 1d6 elk]}
      hills: {speed: 1, encounter_chance: always, encounters: [$hermit, 2d6 goats]}
      forest: {encounter_chance: always, encounters: [a bear]}
    encounters: {hermit: {name: The hermit, unique: UNIQUE}}
    places: {hut: {name: Hut, hex: 0301, notes: Under the hearth is a key.}, cave: {name: Cave, hex: 1001}}
"""


def vale(campaign, unique=False):
    return region_of(LONG_VALE.replace("UNIQUE", str(unique).lower()), f"campaign: {{{campaign}}}")


def entry(page, id):
    """Without its number."""
    return page.words(id).split(" ", 2)[2]


def cells(region):
    """Each cell's entry without its number, by day, time and terrain."""
    page = printed_days(region, "next")
    return {
        (region.campaign.day + offset, row.label, terrain): entry(page, id)
        for offset, day in enumerate(page.days)
        for row in day.of("encounter")
        for terrain, id in row.links.items()
    }


def test_what_is_out_of_reach_is_not_printed():
    region = vale("at: 0101, ahead: 2")
    assert {terrain for day, _, terrain in cells(region) if day == 1} == {"Plain"}
    assert {terrain for day, _, terrain in cells(region) if day == 2} == {"Plain", "Hills"}
    html = piece_html(region, "next")
    assert "Under the hearth is a key." in html
    # The map and the signposts may name what lies beyond.
    page = printed_days(region, "next")
    assert "place-cave" not in page.by_id
    assert not any(re.search("Cave|Forest|bear", words_of(day)) for day in with_class(page.page, "next-day"))


def test_the_first_hex_entered_is_a_neighbour():
    region = region_of(LONG_VALE.replace("UNIQUE", "false"), "campaign: {at: 0201}\nrules: {checks: hex}")
    first, second, _night = printed_days(region, "next").days[0].of("encounter")
    assert [set(first.links), set(second.links)] == [{"Plain"}, {"Plain", "Hills"}]


@pytest.mark.parametrize("unique", [False, True])
def test_a_day_printed_twice_reads_the_same(unique):
    first, second = (
        {cell: re.sub(IF_MET, "", words) for cell, words in cells(vale(campaign, unique)).items()}
        for campaign in ("day: 3, at: 0101, ahead: 6", "day: 5, at: 0501, ahead: 3")
    )
    shared = first.keys() & second.keys()
    assert len(shared) >= 8
    assert all(first[cell] == second[cell] for cell in shared)


def test_gone_changes_only_the_cells_that_held_it():
    before, after = cells(vale("at: 0401")), cells(vale("at: 0401, gone: [hermit]"))
    changed = {cell for cell in before if before[cell] != after[cell]}
    assert changed == {cell for cell in before if "The hermit" in before[cell]} != set()
    assert not any("hermit" in words for words in after.values())


def test_a_unique_encounter_is_on_every_card_whose_dice_give_it_and_names_its_stand_in():
    region = vale("at: 0401", unique=True)
    usual, unique, gone = (
        cells(vale("at: 0401")),
        cells(region),
        cells(vale("at: 0401, gone: [hermit]", True)),
    )
    hermits = [cell for cell in usual if "The hermit" in usual[cell]]
    assert len({cell[:2] for cell in hermits}) > 1
    assert [cell for cell in unique if "The hermit" in unique[cell]] == hermits
    for cell in hermits:
        [number] = re.findall(IF_MET, unique[cell])
        assert entry(printed_days(region, "next"), f"entry-{number}") == gone[cell]


def test_the_sheets_say_which_days_they_are_for_and_how_to_carry_on():
    region = vale("day: 7, at: hut, food: 3, gone: [hermit]")
    html, page = piece_html(region, "next"), printed_days(region, "next")
    assert 'data-days="Days 7 to 10"' in html
    assert re.search(r"is at Hut \(0301\)\..* 3 days of food", status(region))
    blanks = fields(page.by_id["after-the-game"])
    assert {"day", "at", "food", "gone", "found", "explored"} <= blanks.keys()
    assert "hermit" in blanks["gone"].get("data-kept")


def status(region):
    return words_of(with_class(printed_days(region, "next").page, "standfirst")[0])


def fields(element):
    """Its blanks, by the key of `campaign` that each is for."""
    blanks = with_class(element, "blank")
    return {"-".join(filter(None, (it.get("data-under"), it.get("data-field")))): it for it in blanks}


@pytest.mark.parametrize("land", ["hexes", "points", "no map"])
def test_after_the_game_has_a_blank_for_all_that_is_pencilled_in(land):
    page = printed_days(region_of(TABLES, LANDS[land], SHORT_ALMANAC, "party: {track: [torches]}"), "next")
    pencilled = {key for line in with_class(page.page, "pencil") for key in fields(line)}
    assert {"food", "tracked-torches"} <= pencilled
    assert ("thinks_at" in pencilled) == (land != "no map")
    assert pencilled | {"day"} <= fields(page.by_id["after-the-game"]).keys()


@pytest.mark.parametrize(
    ("land", "where", "said"),
    [
        ("hexes", "at: 0503", ["is in 0503"]),
        ("hexes", "at: mill, toward: 0502, hours_done: 1.5", ["at Mill (0402)", "1½ h of the step to 0502"]),
        ("hexes", "at: 0503, thinks_at: 0402", ["is in 0503", "lost, and thinks that it is at Mill (0402)"]),
        ("points", "at: ford, toward: tor, hours_done: 3", ["3 h out from Ford, on the way to Tor"]),
        ("points", "at: ford, toward: tor, hours_done: 3, thinks_at: tor", ["out from Ford", "It is lost"]),
    ],
)
def test_the_first_page_says_where_the_party_is(land, where, said):
    words = status(day_region(land, more=f"{SHORT_ALMANAC}\ncampaign: {{ahead: 1, {where}}}"))
    assert [each for each in said if each not in words] == []
    assert ("lost" in words) == ("thinks_at" in where)
    assert land == "hexes" or "is at" not in words


EVENTS = """
    calendar:
      events:
        1: The ice breaks
        2: The ferry sinks
        3: The fair opens
        4: The fair closes
        5: {text: The Drowned knock, hour: "23:00", place: hut}
        6: Bells ring
"""


def with_events(day):
    return region_of(LONG_VALE.replace("UNIQUE", "false"), EVENTS, f"campaign: {{day: {day}, at: hut}}")


def test_an_event_with_an_hour_is_a_row_that_names_its_place():
    page = printed_days(with_events(5), "next")
    first, second, *_ = page.days
    [row] = first.of("event")
    assert (page.hour(row.label), row.text) == (17, "At Hut: The Drowned knock. This is a calendar event.")
    hours = [page.hour(row.label) for row in first.of("event", "encounter")]
    assert hours == sorted(hours)
    assert "Drowned" not in first.lead
    assert "Bells ring." in second.lead
    assert not second.of("event")


@pytest.mark.parametrize(("day", "told"), [(1, []), (2, ["1"]), (5, ["2", "3", "4"])])
def test_lately_has_the_last_few_events_before_today(day, told):
    words = " ".join(map(words_of, with_class(printed_days(with_events(day), "next").page, "remembered")))
    assert re.findall(r"Day (\d)", words) == told
    assert ("Lately" in words) == bool(told)
    assert ("The fair closes." in words) == (day == 5)


def test_only_a_secret_place_is_marked_secret():
    region = region_of(LONG_VALE.replace("UNIQUE", "false").replace("hex: 1001", "hex: 0201, known: true"))
    page = printed_days(region, "next")
    about = [words_of(with_class(page.by_id[f"place-{id}"], "about")[0]) for id in ("hut", "cave")]
    assert ["Secret" in words for words in about] == [True, False]


def test_a_check_is_made_where_the_party_really_is():
    assert "the party has really entered" in printed_days(vale(""), "next").words("rules")


@pytest.mark.parametrize("lost", ["always", "never"])
def test_a_hazard_speaks_of_the_days_wrong_turn_only_if_there_is_one(lost):
    terrain = f"terrain: {{plain: {{lost: {lost}, hazard_chance: always, hazards: [$slip]}}}}"
    page = printed_days(
        region_of(terrain, "hazards: {slip: {threats: {course: true}}}\ncampaign: {ahead: 1}"), "next"
    )
    assert ("use only the grid’s turn" in page.words("entry-1")) == (lost == "always")


def test_a_check_at_the_very_hour_that_the_party_can_first_be_there_is_printed():
    hills = vale("").land.terrain["hills"]
    reach = Reach({hills: Moment(0, 4)}, {}, (0,))
    rows = (DayRow(RowKind.ENCOUNTER, hour, (hills,)) for hour in (3, 4))
    assert [next_days._in_reach(vale(""), row, reach, 0).terrains for row in rows] == [(), (hills,)]


def test_a_one_off_whose_name_cannot_be_typed_is_named_beside_its_id():
    text = LONG_VALE.replace("UNIQUE", "true").replace("name: The hermit", 'name: "Tom, the hermit"')
    page = printed_days(region_of(text, "campaign: {at: hut}"), "next")
    assert "those are: hermit (short for “Tom, the hermit”)." in page.words("after-the-game")


@pytest.mark.parametrize(("forage", "finds"), [(0, "nothing"), (2, "2 days")])
def test_foraging_is_given_for_a_port_that_has_no_column(forage, finds):
    region = region_of(
        "map: {legend: {s: plain, i: isle}, grid: s s i}\nplaces: {quay: {hex: 0301}}",
        f"terrain: {{plain: {{forage: 1}}, isle: {{speed: 0, forage: {forage}}}}}\n{SHORT_ALMANAC}",
        "campaign: {at: quay, ahead: 1}",
    )
    assert f"In Isle, foraging finds {finds}." in printed_days(region, "next").days[0].words
    assert ("In Isle, foraging finds" in printed_days(region, "almanac").days[0].words) == bool(forage)


def finer_points(*parts):
    [section] = with_class(printed_days(region_of(SHORT_ALMANAC, *parts), "next").page, "finer-points")
    return words_of(section), "new-page" in section.get("class")


def test_the_finer_points_are_only_those_that_can_come_up_and_never_have_a_page_alone():
    land = "map: {legend: {p: plain}, grid: p p p}\nterrain: {plain: {lost: never}}"
    said, overleaf = finer_points(land, "places: {inn: {hex: 0101, supplies: true}}")
    assert overleaf
    assert "A safe place is safe during a chosen pause too" in said
    assert "Food can be topped up in passing" in said
    assert not re.search("river|boat|wrong turn|Lookout", said)
    said, overleaf = finer_points("terrain: {plain: {encounters: [elk]}}")
    assert not overleaf
    assert "Seeing counts as meeting." in said
    assert not re.search("safe place|on the map", said)


@pytest.mark.parametrize(("speed", "hours"), [("1", []), ("1/2", ["6 miles: 12 h"])])
def test_a_links_hours_are_in_the_grid_only_when_the_signposts_are_wrong(speed, hours):
    region = region_of(
        "places: {gate: {}, tor: {}}\nlinks: [{from: gate, to: tor, distance: 6, terrain: plain}]",
        f"seasons: {{autumn: [$rain]}}\nweather: {{rain: {{speed: {speed}}}}}",
        f"{SHORT_ALMANAC}\ncampaign: {{at: gate, ahead: 1}}",
    )
    [day] = printed_days(region, "next").days
    assert [row.cells["Plain"] for row in day.of("hours")] == hours
