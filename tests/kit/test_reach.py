"""Reach is never later than the engine, and no earlier than it has to be in plain cases."""

from itertools import islice
from random import Random

import pytest

from support.days import HIGHEST, LOWEST, random_travel
from support.regions import BUNDLED, bundled, grid, region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.next_days.earliest import Moment
from travelkit.kit.next_days.reach import reach_from
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.procedures.travel.events import EncounterChecked, HexEntered, WrongTurnDue
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import FAIR

HARSH = """
rules: {checks: hex, road_speed: %s}
terrain:
  plain: {lost: DC 14, hazard_chance: 3-in-6}
  hills: {lost: 4-in-6, speed: 1/4}
  mountains: {speed: 2/3}
  water: {speed: 0, lost: 3-in-6}
weather:
  sun: {}
  wind: {speed: 5/4, in: {plain: {speed: 1/2}}}
  rain: {speed: 3/4, in: {hills: {speed: 0}}}
hazards:
  flood: {kind: disaster, threats: {speed: 1d3 hours, course: true}}
  gorge: {threats: {course: true}}
paces:
  hurried: {speed: 4/3, harder: {navigation: +5}}
  canoe: {speed: 0.7, river: 3, in: {water: 2, mountains: 0}}
"""


def random_map(random):
    rows = ["".join(random.choices("pphhmw", k=7)) for _ in range(7)]
    places = "places: {inn: {hex: 0303, known: true}, den: {hex: 0505}}"
    return grid(rows, more="roads: [0102-0704]\n  rivers: [0401-0307]") + places


def random_crawl(random):
    lines = [
        f"  - {{from: p{n}, to: p{random.randrange(n)}, distance: {random.choice([0.5, 2, 3, 7, 12])}, "
        f"terrain: {random.choice(['plain', 'hills', 'mountains', 'water'] if n > 1 else ['plain'])}, "
        f"road: {random.random() < 0.3}, river: {random.random() < 0.3}}}"
        for n in [*range(1, 6), 3, 4, 5]
    ]
    return "places: {p0: , p1: , p2: , p3: , p4: , p5: }\nlinks:\n" + "\n".join(lines)


def assert_never_late(region, random, tries):
    """Returns how many steps were compared."""
    land, steps = region.land, 0
    for _ in range(tries):
        first = random.randint(1, 60)
        days = [(d.rolls, d.weather) for d in islice(calendar_days(region, region.seasons[0], first), 4)]
        start = random.choice(list(land.map.terrain if land.map else land.places.values()) or [None])
        reach = reach_from(region, start, days)
        for plan, records in filter(None, (random_travel(region, start, days, random) for _ in range(6))):
            for number, day in enumerate(records):
                by_hex = [e for e in day.events if isinstance(e, EncounterChecked) and not e.night]
                if region.rules.cadence == "hex":
                    assert sum(not check.place for check in by_hex) <= reach.hex_checks[number]
                for event in day.events:
                    now = (number, event.hour)
                    assert reach.terrain[plan.terrain(event.at)] <= now
                    assert all(reach.places[place] <= now for place in plan.ground.places(event.at))
                    assert not land.map or reach.hexes[event.at] <= now
                    if isinstance(event, WrongTurnDue) and event.heading is not None:
                        assert reach.heading_into[plan.terrain(event.at.neighbour(event.heading))] <= now
                    if isinstance(event, HexEntered) and land.links:
                        assert_link_in_reach(reach, plan.ground, event.at, now)
                    steps += isinstance(event, HexEntered)
    return steps


def assert_link_in_reach(reach, strip, at, now):
    number = strip.stretch_number(at)
    stretch = strip.stretches[number]
    ends = {stretch.origin.id, stretch.to.id}
    past_halfway = 2 * strip.along(at) >= strip.marks[number] + strip.marks[number + 1]
    for moments in (reach.links, reach.halfway) if past_halfway else (reach.links,):
        same = (link for link in moments if (set(link.ends), link.distance) == (ends, stretch.distance))
        assert min(map(moments.get, same)) <= now


@pytest.mark.parametrize("land", [random_map, random_crawl, lambda random: ""])
@pytest.mark.parametrize("seed", range(6))
def test_the_engine_is_never_sooner(land, seed):
    random = Random(seed)
    size = f"region: {{hex_size: {random.choice([1, 3, 6])}}}"
    region = region_of(HARSH % random.choice(["3/2", "1/2", "3"]), size, land(random))
    assert assert_never_late(region, random, tries=12) > 50


@pytest.mark.parametrize("name", BUNDLED)
def test_nor_in_the_bundled_regions(name):
    assert assert_never_late(bundled(name), Random(1), tries=15) > 50


def day(weather=FAIR, veer_at=None):
    navigation = LOWEST if veer_at else HIGHEST
    return DayRolls(DiceKey(""), 0, navigation, 0, veer_at or 1, WrongTurn.VEER_LEFT, HIGHEST, 1), weather


def moments(found):
    return {key.id: (moment.day, round(moment.hour, 3)) for key, moment in found.items()}


def test_weather_and_part_steps_are_counted():
    region = region_of(
        "terrain: {hills: {speed: 2/3}}\nweather: {rain: {speed: 1/2}, gale: {speed: 0}}",
        grid("pphpm"),
        "places: {inn: {hex: 0101}, den: {hex: 0104}, peak: {hex: 0105}}",
    )
    days = [day(), day(region.weather["gale"]), day(region.weather["rain"]), day()]
    reach = reach_from(region, region.land.places["inn"], days)
    # Six hours to 0102, and two thirds of the nine into the hills. The last third takes six hours in rain.
    assert moments(reach.places) == {"inn": (0, 0), "den": (3, 3)}
    assert moments(reach.terrain) == {"plain": (0, 0), "hills": (2, 6)}
    assert moments(reach.heading_into) == {"plain": (0, 0), "hills": (0, 6), "mountains": (3, 3)}


def test_a_step_that_ends_at_dusk_ends_that_day():
    region = region_of("party: {pace: 18}", grid("pppp"), "places: {a: {hex: 0101}, b: {hex: 0104}}")
    assert reach_from(region, region.land.places["a"], [day()]).places[region.land.places["b"]] <= (0, 12)


def test_only_a_day_with_a_veer_shortens_a_slow_step():
    region = region_of(
        "terrain: {hills: {speed: 1/4}}\nplaces: {a: {hex: 0101}}\njourneys: {j: {from: a, to: 0102}}",
        grid(["ph", "pp"]),
    )
    start, hills = region.land.places["a"], region.land.terrain["hills"]
    assert hills not in reach_from(region, start, [day()]).terrain
    assert reach_from(region, start, [day(veer_at=8)]).terrain[hills] == Moment(0, 8)


def test_a_point_crawl_at_its_quickest_pace():
    region = region_of(
        """
        rules: {checks: hex}
        paces: {canoe: {river: 2}}
        terrain: {hills: {speed: 1/2}}
        places: {a: , b: , c: }
        links: [{from: a, to: b, distance: 8, river: true}, {from: c, to: b, distance: 6, terrain: hills}]
        """
    )
    reach = reach_from(region, region.land.places["a"], [day(), day()])
    assert moments(reach.places) == {"a": (0, 0), "b": (0, 4), "c": (1, 4)}
    assert [round(reach.halfway[link].hour, 3) for link in region.land.links] == [2, 10]
    assert [round(reach.links[link].hour, 3) for link in region.land.links] == [0, 4]
    # At best the halfway points come four hours apart, along the river and back. The first is at hour 2.
    assert reach.hex_checks == (3, 4)
