"""A signpost, read as a GM reads it, tells of the journey that the engine makes in fair weather."""

import json
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise, product, repeat
from random import Random

import pytest

from support.day_reader import SIGNPOSTS_WRONG, with_class, words_of
from support.day_regions import day_region
from support.days import travel
from support.played_days import (
    QUIET,
    fair_days,
    is_on_time,
    is_rounded,
    on_a_screen,
    only,
    printed_days,
    steps_of,
)
from support.regions import BUNDLED, bundled, grid, kit_of, region_of
from travelkit.drawing.svg import POINT
from travelkit.drawing.text_metrics import text_width
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.next_days.earliest import START
from travelkit.kit.next_days.signposts import signposts
from travelkit.procedures.travel.events import EncounterChecked, HexEntered
from travelkit.procedures.travel.journey import travel_through
from travelkit.procedures.travel.journey_plan import JourneyPlan
from travelkit.procedures.travel.party_state import PartyState
from travelkit.region.weather import FAIR
from travelkit.routing.ground import NoWay
from travelkit.routing.resuming import way_ahead
from travelkit.words import rounded_time

SHORT_ALMANAC = "almanac: {days: 1, cards_per_terrain: 1}"
DALE = f"""
{grid(["pphhmhpppppp", "pphwwhhpmmpp", "ppwwwwhpphhp", "phhwwppphhpp"], more="roads: [0101-0401]")}
{SHORT_ALMANAC}
region: {{hex_size: 3}}
party: {{pace: 18, days_of_food: 30}}
terrain: {{plain: {{speed: 1}}, hills: {{speed: 1/2}}, mountains: {{speed: 1/4}}, water: }}
paces: {{boat: {{in: {{water: 1}}}}}}
places:
  gate: {{name: Gate, hex: 0101, known: true}}
  mill: {{name: Mill, hex: 0204, known: true}}
  tor: {{name: Tor, hex: 0501, known: true}}
  isle: {{name: Isle, hex: 0403}}
  ford: {{name: Ford, hex: 0704, known: true}}
  cave: {{name: Cave, hex: 0902}}
  keep: {{name: Keep, hex: 1201, known: true}}
  well: {{name: Well, hex: 1204, known: true}}
"""


def dale(campaign="at: gate, ahead: 8", more=""):
    return region_of(DALE, f"campaign: {{{campaign}}}", more)


def named(name):
    if name == "points":
        return day_region("points", more=SHORT_ALMANAC)
    if name == "trails":
        with_trails = DALE.replace("roads: [", "trails: [0401-0704, 0902-1204]\n  roads: [")
        return region_of(with_trails, "rules: {travel_hours: 8}\ncampaign: {at: gate, ahead: 8}")
    return dale() if name == "dale" else bundled(name)


def hex_at(days, hours, length=12):
    return [days[0].start, *(at for at, ends in steps_of(days, length) if ends <= hours)][-1]


def fair_journey(region, stops, pace):
    plan, _ = travel(region, stops, [], pace)
    party = PartyState(plan)
    party.food = None
    return plan, travel_through(plan, repeat((QUIET, FAIR), 60), party=party).days


def assert_way_agrees(way, line, plan, days):
    label = plan.region.land.map.layout.label
    length = plan.region.rules.travel_hours
    steps = steps_of(days, length)
    assert [(step.to, step.ends) for step in line.steps] == steps
    hours = steps[-1][1]
    assert is_on_time(way.hours, hours)
    assert len(way.days) == min(len(days), 4)
    for number, day in enumerate(days[:4]):
        entered = only(day, HexEntered)
        times, _, hexes = zip(*way.hexes(number), strict=True)
        if "…" not in hexes:
            assert hexes == (label(day.start), *(label(it.at) for it in entered))
            assert None not in times or len(hexes) > 9
            timed = zip(times[1:], entered, strict=True)
            assert all(time is None or is_on_time(time, step.hour) for time, step in timed)
        for hour in range(length * number + 1, length * (number + 1) + 1):
            terrain, may_be_in = way.at(hour)
            assert terrain == str(plan.terrain(hex_at(days, hour, length)).name)
            assert label(hex_at(days, hour, length)) in may_be_in or "…" in may_be_in
        if day is days[-1]:
            assert is_on_time(way.arrival, hours)
            continue
        camp, begun = way.camp(number)
        dusk = length * (number + 1)
        done = dusk - max([0, *(ends for _, ends in steps if ends <= dusk)])
        assert (camp, bool(begun)) == (label(day.end), bool(done))
        assert not begun or (is_rounded(begun[0], done) and begun[1] == label(day.progress.toward))


@pytest.mark.parametrize("name", [*BUNDLED, "dale", "points", "trails"])
def test_each_line_is_the_engines_journey(name):
    region = named(name)
    page = on_a_screen(region)
    lines = [
        (place, it) for place, post in kit_of(region).next_days.signposts.places.items() for it in post.lines
    ]
    assert len(lines) > 5
    for place, line in lines:
        way = page.ways(f"place-{place.id}")[str(line.to.name)]
        plan, days = fair_journey(region, [place, line.to], line.pace)
        if region.land.map:
            assert_way_agrees(way, line, plan, days)
        elif len(plan.ground.stretches) == 1:
            hours = steps_of(days)[-1][1]
            assert line.hours == hours
            assert is_on_time(way.hours, hours)
            assert is_on_time(way.arrival, hours)
            assert str(plan.ground.stretches[0].terrain.name) in way.days[0][0]
        else:
            assert line.hours >= steps_of(days)[-1][1], "the engine goes round only if that is quicker"


@pytest.mark.parametrize("name", [*BUNDLED, "dale", "points"])
def test_every_place_in_reach_has_its_entry(name):
    region = named(name)
    entries = {id for id in on_a_screen(region).by_id if id.startswith("place-")}
    assert entries == {f"place-{place.id}" for place in kit_of(region).next_days.reach.places} != set()


@pytest.mark.parametrize("name", [*(name for name in BUNDLED if bundled(name).land.map), "dale", "trails"])
def test_each_strip_shows_where_the_engine_has_the_party(name):
    region = named(name)
    page, label = printed_days(region, "next"), region.land.map.layout.label
    seen, length = [], region.rules.travel_hours
    for place, post in kit_of(region).next_days.signposts.places.items():
        for line in post.lines:
            strips = page.strips(f"place-{place.id}")[str(line.to.name)]
            plan, days = fair_journey(region, [place, line.to], line.pace)
            steps = [
                (length * n + it.hour, it.way) for n, day in enumerate(days) for it in only(day, HexEntered)
            ]
            assert len(strips) == min(len(days), 4)
            for (number, (_, strip)), hour in product(enumerate(strips), range(1, length + 1)):
                at = hex_at(days, length * number + hour, length)
                terrain, hex, on_a_road = strip.at(hour)
                ahead = [way for ends, way in steps if ends > length * number + hour and hour < length][:1]
                assert hex in (label(at), None)
                assert on_a_road == any(way.shows_the_way for way in ahead)
                assert strip.is_on_a_trail(hour) == (ahead == ["trail"])
                seen.append((hex, terrain) == (label(at), str(plan.terrain(at).name)))
            if len(days) <= 4:
                assert is_on_time(length * (len(days) - 1) + page.hour(strips[-1][0]), steps[-1][0])
    assert sum(seen) > 0.97 * len(seen), "only a brief stay may have a symbol for a name"


def test_a_links_strip_gives_the_hours_done_from_wherever_the_party_is():
    region = one_link(18, "at: gate, toward: tor, hours_done: 3", "watch")
    page = printed_days(region, "next")
    (_, first), (caption, second) = page.strips("place-gate")["Tor"]
    assert (first.note_at(5), second.note_at(2), caption) == ("5 h", "14 h", "Second day: ¶ Arrive 10:00")
    assert page.strips("from-here")["Tor"][0][1].note_at(5) == "8 h"


def test_hexes_that_go_by_too_quickly_to_draw_are_told_in_words():
    region = region_of(DALE.replace("hex_size: 3", "hex_size: 1/2"), "campaign: {at: gate}")
    page = printed_days(region, "next")
    assert "Tor" in page.ways("place-gate")
    assert not with_class(page.page, "strip")
    assert not printed_days(dale(), "next").ways("place-gate")


def test_weather_that_slows_some_terrain_says_what_an_hour_is_worth_there():
    lead = printed_days(in_weather("1, in: {hills: {speed: 1/2}}"), "next").days[-1].lead
    assert "The signposts’ times are wrong today, but only for steps into Hills." in lead
    assert lead.endswith("On a step into Hills, an hour today counts as 30 min of a fair day.")


def test_weather_that_changes_most_steps_and_the_one_into_port_names_the_others():
    region = region_of(
        grid(["phmw"]),
        "terrain: {plain: , hills: , mountains: , water: {speed: 0}}",
        "places: {gate: {hex: 0101}, isle: {hex: 0401}}",
        "seasons: {year: [$wind]}\nweather: {wind: {speed: 3/2, in: {hills: {speed: 1}}}}",
        f"{SHORT_ALMANAC}\ncampaign: {{at: gate}}",
    )
    assert (
        printed_days(region, "next")
        .days[-1]
        .lead.endswith(
            "The signposts’ times are wrong today, except for steps into Hills. Take the hours from the grid"
            " below. Where the times are wrong, an hour today counts as 1½ h of a fair day."
        )
    )


def test_a_point_crawls_signposts_are_its_links():
    region = named("points")
    page = on_a_screen(region)
    ways = {(id, name.lower()) for id in region.land.places for name in page.ways(f"place-{id}")}
    assert ways == {ends for link in region.land.links for ends in (link.ends, link.ends[::-1])}


@pytest.mark.parametrize("name", [*(name for name in BUNDLED if bundled(name).land.map), "dale"])
def test_every_known_place_is_on_every_signpost(name):
    region = named(name)
    page = on_a_screen(region)
    for place in kit_of(region).next_days.signposts.places:
        ways, via = page.ways(f"place-{place.id}"), page.via(f"place-{place.id}")
        known = {str(it.name) for it in region.land.places.values() if it.known and it.hex != place.hex}
        assert known <= {*ways, *via}
        assert set(via.values()) <= ways.keys()


@pytest.mark.parametrize("seed", range(4))
def test_going_via_one_place_after_another_gets_there(seed):
    random = Random(seed)
    rows = ["".join(random.choices("pphm", k=14)) for _ in range(14)]
    spots = random.sample([f"{column:02}{row:02}" for column in range(1, 15) for row in range(1, 15)], 20)
    places = ", ".join(f"p{n}: {{hex: {at}, known: {str(n > 4).lower()}}}" for n, at in enumerate(spots))
    region = region_of(grid(rows, "{p: plain, h: hills, m: mountains}"), f"places: {{{places}}}")
    posts = signposts(region, dict.fromkeys(list(region.land.places.values()), START)).places
    for start in posts:
        for goal in (it for it in posts if it.known and it is not start):
            path = [start]
            while goal not in [line.to for line in posts[path[-1]].lines]:
                [via] = [via for via, beyond in posts[path[-1]].beyond.items() if goal in beyond]
                assert via not in path
                path.append(via)


@pytest.mark.parametrize("name", [name for name in BUNDLED if bundled(name).land.map])
def test_going_via_is_never_much_longer_than_the_quickest_way(name):
    region = bundled(name)
    posts = signposts(region, dict.fromkeys(list(region.land.places.values()), START)).places

    def by_the_signposts(start, goal):
        hours = {line.to: line.hours for line in posts[start].lines}
        via = next((via for via, beyond in posts[start].beyond.items() if goal in beyond), None)
        return hours[via] + by_the_signposts(via, goal) if via else hours[goal]

    def quickest(start, goal):
        for pace in region.paces:
            with suppress(NoWay):
                return steps_of(fair_journey(region, [start, goal], pace)[1])[-1][1]
        raise AssertionError("a signpost names a place that cannot be reached")

    ways = [
        (start, goal) for start, post in posts.items() for beyond in post.beyond.values() for goal in beyond
    ]
    assert max(by_the_signposts(*way) / quickest(*way) for way in ways) <= Fraction(5, 4)


def test_where_the_party_is_heading_has_a_line_on_every_signpost():
    region = dale("at: gate, heading_for: cave")
    page = on_a_screen(region)
    others = [place for place in kit_of(region).next_days.signposts.places if place.id != "cave"]
    assert {"Cave" in page.ways(f"place-{place.id}") for place in others} == {True}


def in_weather(speed):
    checks = "rules: {checks: watch}"
    dale = DALE.replace("plain: {speed: 1}", "plain: {speed: 1, encounter_chance: always, encounters: [elk]}")
    weather = f"seasons: {{year: [$wind]}}\nweather: {{wind: {{speed: {speed}}}}}"
    return region_of(dale, checks, weather, "campaign: {at: gate, ahead: 8}")


@pytest.mark.parametrize("speed", ["1/2", "3/4", "3/2", "2"])
def test_on_a_slow_or_a_fast_day_the_signpost_times_find_the_party(speed):
    region = in_weather(speed)
    page, label = on_a_screen(region), region.land.map.layout.label
    times = {(12, page.signpost_hour(page.days[0].lead))}
    rows = (row for day in page.days for row in day.of("encounter") if page.hour(row.label) <= 12)
    times |= {(page.hour(row.label), page.signpost_hour(row.aside)) for row in rows}
    assert len(times) > 8
    for place, post in kit_of(region).next_days.signposts.places.items():
        for line in post.lines:
            way = page.ways(f"place-{place.id}")[str(line.to.name)]
            plan, days = travel(region, [place, line.to], [(QUIET, region.weather["wind"])], line.pace)
            for hour, on_the_signpost in times:
                terrain, hexes = way.at(on_the_signpost)
                exact = hour * Fraction(speed)
                assert 0 <= exact - on_the_signpost < Fraction(1, 2)
                # Times are rounded, so a step that ends about now may show early or late.
                shown = [it for it in line.steps if rounded_time(it.ends) <= on_the_signpost]
                then = max([0, *(it.ends for it in shown)])
                late = [it.ends for it in line.steps[len(shown) :] if it.ends <= exact]
                assert then - exact < Fraction(1, 4)
                assert all(exact - ends < Fraction(1, 2) for ends in late)
                at = shown[-1].to if then > exact else hex_at(days, then / Fraction(speed) if late else hour)
                assert label(at) in hexes
                assert terrain == str(plan.terrain(at).name)


@pytest.mark.parametrize("speed", ["1", "3", "1, in: {hills: {speed: 1/2}}"])
def test_other_weather_gives_no_signpost_times(speed):
    day = on_a_screen(in_weather(speed)).days[-1]
    assert (SIGNPOSTS_WRONG in day.lead) == (speed != "1")
    assert not any("Signpost" in row.aside for row in day.rows)


def carried_on(region):
    way = way_ahead(region)
    plan = JourneyPlan(region, way.journey, way.ground)
    return plan, fair_days(plan, way.progress)


@pytest.mark.parametrize("goal", ["mill", "ford", "keep"])
@pytest.mark.parametrize(
    "where", ["at: 0602", "at: tor, toward: 0601, hours_done: 3", "at: tor, toward: 0601, hours_done: 1.9"]
)
def test_a_party_between_places_has_a_signpost_of_its_own(where, goal):
    region = dale(f"{where}, heading_for: {goal}, ahead: 1")
    [line] = [it for it in kit_of(region).next_days.signposts.here.lines if it.to.id == goal]
    assert_way_agrees(on_a_screen(region).ways("from-here")[goal.title()], line, *carried_on(region))


@pytest.mark.parametrize("goal", ["ford", "tor"])
def test_part_way_along_a_link_it_can_go_on_or_turn_back(goal):
    campaign = f"campaign: {{at: ford, toward: tor, hours_done: 3, heading_for: {goal}}}"
    region = day_region("points", more=f"{SHORT_ALMANAC}\n{campaign}")
    ways = on_a_screen(region).ways("from-here")
    assert ways.keys() == {"Ford", "Tor"}
    assert ways[goal.title()].arrival == steps_of(carried_on(region)[1])[-1][1]


def one_link(distance, campaign, checks="hex"):
    return region_of(
        SHORT_ALMANAC,
        f"rules: {{checks: {checks}}}\nparty: {{pace: 18}}\ncampaign: {{ahead: 1, {campaign}}}",
        "terrain: {plain: {speed: 3/4, encounter_chance: always, encounters: [elk]}}",
        "places: {gate: {name: Gate}, tor: {name: Tor}}",
        f"links: [{{from: gate, to: tor, distance: {distance}, terrain: plain}}]",
    )


def assert_halfway_agrees(way, region):
    checks = [
        (it.hour, number > 0)
        for number, day in enumerate(carried_on(region)[1])
        for it in only(day, EncounterChecked)
        if not it.night
    ]
    assert len(checks) == bool(way.halfway)
    for hour, later in checks:
        assert is_on_time(way.halfway[0], hour)
        assert way.halfway[1] == later


@pytest.mark.parametrize("distance", [1.5, 6, 10.5, 27, 40])
def test_halfway_along_a_link_is_when_the_engine_checks(distance):
    region = one_link(distance, "at: gate, heading_for: tor")
    way = on_a_screen(region).ways("place-gate")["Tor"]
    assert way.halfway
    assert_halfway_agrees(way, region)


@pytest.mark.parametrize("goal", ["gate", "tor"])
@pytest.mark.parametrize("done", [1, 4, 5, 6, 8.5])
def test_part_way_it_is_given_only_if_it_lies_ahead(done, goal):
    region = one_link(10.5, f"at: gate, toward: tor, hours_done: {done}, heading_for: {goal}")
    assert_halfway_agrees(on_a_screen(region).ways("from-here")[goal.title()], region)


@pytest.mark.parametrize("done", [0, 5])
def test_a_links_strip_says_when_it_is_halfway_however_soon_that_is(done):
    region = one_link(10.5, f"at: gate, toward: tor, hours_done: {done}")
    post = "from-here" if done else "place-gate"
    page = printed_days(region, "next")
    [(caption, _)] = page.strips(post)["Tor"]
    assert page.hour(caption.partition("Halfway")[2]) == on_a_screen(region).ways(post)["Tor"].halfway[0]


@pytest.mark.parametrize("speed", ["1/2", "1, in: {hills: {speed: 1/2}}"])
def test_the_blank_strip_says_if_its_fair_hours_hold_only_in_some_terrain(speed):
    clock = with_class(printed_days(in_weather(speed), "next").page, "day-clock")[-1]
    assert ("It holds only for Hills." in "".join(clock.itertext())) == ("hills" in speed)


def test_a_links_strip_ends_with_the_name_of_the_place():
    [_, way] = with_class(printed_days(one_link(4, "at: gate"), "next").by_id["place-gate"], "strip")
    assert [it.text for it in way[1].findall("{*}text")][:2] == ["Plain", "Tor"]


def test_halfway_is_not_given_where_checks_go_by_the_clock():
    assert not on_a_screen(one_link(6, "at: gate", "watch")).ways("place-gate")["Tor"].halfway


@pytest.mark.parametrize("where", ["at: gate", "at: 0602, thinks_at: 0601"])
def test_a_party_at_a_place_or_lost_has_none(where):
    assert "from-here" not in on_a_screen(dale(f"{where}, ahead: 1")).by_id


def test_kit_json_has_a_record_for_each_line():
    region = dale("at: 0201, heading_for: 0202, ahead: 1")
    records = json.loads(kit_json(kit_of(region)))["signposts"]
    posts = kit_of(region).next_days.signposts
    assert len(records) == sum(len(post.lines) for post in (posts.here, *posts.places.values()))
    assert {"from": None, "to": "0202", "hours": 2, "hexes": ["0202"], "pace": "usual"} in records
    assert [it["hexes"][-1] for it in records if (it["from"], it["to"]) == ("gate", "mill")] == ["0204"]
    records = json.loads(kit_json(kit_of(named("points"))))["signposts"]
    assert {"from": "gate", "to": "ford", "hours": 4, "hexes": [], "pace": "usual"} in records


@pytest.mark.parametrize(
    ("speed", "figure", "time"),
    [("3/2", "3 h", "08:00"), ("2/3", "4 h", "12:00"), ("1/12", "30 min", "12:00"), ("10", "20 h", "08:00")],
)
def test_the_blank_strips_ruler_has_each_fair_hour_under_the_time_that_it_takes_today(speed, figure, time):
    drawn = with_class(printed_days(in_weather(speed), "next").page, "day-clock")[0].findall(".//{*}svg")
    clock, ruler = ({it.text: float(it.get("x")) for it in each.findall("{*}text")} for each in drawn)
    middle = {
        text: at + text_width(text, 7 * POINT, bold=text == time) / 2
        for text, at in ((time, clock[time]), (figure, ruler[figure]))
    }
    assert middle[figure] == pytest.approx(middle[time], abs=0.1)
    assert all(b - a > 5 for a, b in pairwise(ruler.values()))


def test_the_blank_strip_has_no_such_ruler_on_a_fair_day():
    _, strip = with_class(printed_days(in_weather("1"), "next").page, "day-clock")[0].findall(".//{*}svg")
    assert not strip.findall("{*}text")


def test_many_places_have_an_index_in_which_each_name_leads_to_its_entry():
    names = ["Tor", "Gate", "Mill", "Écluse", "Weir", "Abbey"]
    places = ", ".join(f"p{n}: {{name: {name}, hex: 0{n}01}}" for n, name in enumerate(names, 1))
    land = grid(["pppppp"]), f"terrain: {{plain: }}\n{SHORT_ALMANAC}\ncampaign: {{at: p1}}"
    page = printed_days(region_of(*land, f"places: {{{places}}}"), "next")
    [index] = with_class(page.page, "index")
    assert words_of(index) == "Page numbers: Abbey Écluse Gate Mill Tor Weir"
    for entry in with_class(index, "keyed"):
        assert page.words(entry.find("a").get("href")[1:]).startswith(words_of(entry))
    assert not with_class(printed_days(region_of(*land, "places: {p1: {hex: 0101}}"), "next").page, "index")


def test_it_names_a_place_that_a_way_passes():
    region = region_of(
        grid(["pppp"]),
        "places: {gate: {hex: 0101}, mill: {hex: 0201}, tor: {hex: 0401}}",
        f"terrain: {{plain: }}\n{SHORT_ALMANAC}\ncampaign: {{at: gate, heading_for: tor}}",
    )
    page = printed_days(region, "next")
    assert "The way to Tor passes Mill." in page.words("place-gate")
    assert "passes" not in page.words("place-mill")


def test_it_says_when_calling_at_a_port_is_quicker():
    region = bundled("tontines")
    page = printed_days(region, "next")
    assert "To reach The Letter Box, it is 3¾ h quicker to call at Codicil." in page.words(
        "place-widows-light"
    )
    assert "quicker" not in page.words("place-codicil")
    posts = signposts(region, dict.fromkeys(region.land.places.values(), START)).places
    hours = {(at.id, line.to.id): line.hours for at, post in posts.items() for line in post.lines}
    by_codicil = hours["widows-light", "codicil"] + hours["codicil", "letter-box"]
    assert hours["widows-light", "letter-box"] - by_codicil == Fraction(15, 4)
