"""What the almanac's queues hold, and how long they are."""

from collections import Counter
from itertools import pairwise, product

import pytest

from support.regions import grid, region_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.almanac.queue_lengths import MOST_ADDED, queue_lengths
from travelkit.kit.almanac.queues import roll_queues
from travelkit.procedures.picking import TableRoll

LAND = f"""
{grid(["ph", "hh"])}
places: {{cave: {{hex: 0101, encounters: [$strake, bats, rats]}}}}
terrain:
  plain:
    encounters: [$strake, $wolves, 3 $wolves, elk, boar, hare]
    night_encounters: [$strake, owls, moths, $wolves]
    hazards: [$flood, mud, thorns, ditch]
  hills: {{encounters: [$strake, $wolves, goats, crows], hazards: [$flood, scree, wind]}}
"""
ORDINARY = "encounters: {strake: , wolves: }\nhazards: {flood: }"
UNIQUE = "encounters: {strake: {unique: true}, wolves: }\nhazards: {flood: {unique: true}}"
SEEDS = [str(seed) for seed in range(6)]


def queues(*sections, seed="1"):
    """The ids in each queue, by its name."""
    terrains, places = roll_queues(region_of(*sections, seed=seed))
    found = {queue.place.id: [card.encounter.id for card in queue.cards] for queue in places}
    for queue in terrains:
        found[queue.terrain.id] = [card.encounter.id for card in queue.cards]
        found[f"{queue.terrain.id} by night"] = [card.encounter.id for card in queue.night_cards]
        found[f"{queue.terrain.id} hazards"] = [rolled.hazard.id for rolled in queue.hazards]
    return found


def changes(before, after):
    """What the entries that differ held before."""
    return {old for name in before for old, new in zip(before[name], after[name], strict=True) if old != new}


def counts(found):
    return Counter(id for ids in found.values() for id in ids)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("repeats", ["true", "false"])
def test_each_thing_that_goes_changes_only_the_entries_that_held_it(seed, repeats):
    sections = (LAND, UNIQUE, f"almanac: {{repeats: {repeats}}}")
    before, gone = queues(*sections, seed=seed), []
    for id in ("wolves", "strake", "mud", "elk"):
        gone.append(id)
        after = queues(*sections, f"campaign: {{gone: {gone}}}", seed=seed)
        assert changes(before, after) <= {id}
        assert not counts(after).keys() & gone
        assert all(ids.count("flood") <= 1 for ids in after.values())
        before = after


@pytest.mark.parametrize("seed", SEEDS)
def test_a_unique_thing_is_once_in_each_queue_that_rolls_it_and_the_others_keep_their_dice(seed):
    before, after = queues(LAND, ORDINARY, seed=seed), queues(LAND, UNIQUE, seed=seed)
    for name, id in product(before, ("strake", "flood")):
        assert after[name].count(id) == min(1, before[name].count(id))
    assert changes(before, after) == {"strake", "flood"}


@pytest.mark.parametrize("seed", SEEDS)
def test_without_repeats_no_entry_follows_itself(seed):
    found = queues(LAND, UNIQUE, "almanac: {repeats: false}", seed=seed)
    assert all(one != other for ids in found.values() for one, other in pairwise(ids))


def test_a_small_table_alternates_or_repeats_as_it_must():
    found = queues("terrain: {plain: {encounters: [elk, boar], hazards: [mud]}}\nalmanac: {repeats: false}")
    assert {tuple(found["plain"][:2])} < {("elk", "boar"), ("boar", "elk")}
    assert found["plain"][:8] == found["plain"][:2] * 4
    assert found["plain hazards"] == ["mud"] * 8


def test_a_queue_ends_when_its_table_has_nothing_left():
    only = "terrain: {plain: {encounters: [$a, $b]}}\nencounters: {a: {unique: true}, b: {unique: true}}"
    assert sorted(queues(only)["plain"]) == ["a", "b"]
    assert queues(only, "campaign: {gone: [a, b]}")["plain"] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_longer_queues_keep_the_entries_they_had(seed):
    short, long = (
        queues(LAND, UNIQUE, f"almanac: {{cards_per_terrain: {length}, repeats: false}}", seed=seed)
        for length in (3, 9)
    )
    assert short == {name: long[name][: len(ids)] for name, ids in short.items()}


def test_a_later_first_day_has_fresh_queues():
    first, second = queues(LAND, ORDINARY), queues(LAND, ORDINARY, "almanac: {first_day: 31}")
    assert all(first[name] != second[name] for name in first if first[name])


def test_what_is_left_keeps_its_odds():
    rows = "[{text: wolves, weight: 200}, {text: elk, weight: 3}, boar]"
    region = region_of(f"terrain: {{plain: {{encounters: {rows}}}}}")
    table, keys = region.land.tables["plain"].encounters, (DiceKey(str(n)) for n in range(1000))
    picks = Counter(TableRoll(region, table, key, key).result({"wolves"}).id for key in keys)
    assert picks.keys() == {"elk", "boar"}
    assert picks["elk"] == pytest.approx(750, abs=45)


def lengths(*sections):
    return {terrain.id: tuple(length) for terrain, length in queue_lengths(region_of(*sections)).items()}


BUSY = "{encounter_chance: 4-in-6, encounters: [elk], hazard_chance: 3-in-6, hazards: [mud]}"


def test_a_lone_terrain_gets_all_the_days_and_a_margin():
    """40 encounters and 15 hazards on average, with the square root of each to spare."""
    assert lengths(f"terrain: {{plain: {BUSY}}}") == {"plain": (47, 4, 19)}


def test_a_terrain_gets_the_square_root_of_its_share_of_the_land():
    terrain = f"terrain: {{plain: {BUSY}, hills: {BUSY}}}"
    assert lengths(terrain, grid(["ph", "hh"]))["plain"] == (25, 4, 11)
    links = "[{from: a, to: b, distance: 6, terrain: plain}, {from: b, to: c, distance: 18, terrain: hills}]"
    assert lengths(terrain, f"places: {{a: , b: , c: }}\nlinks: {links}")["plain"] == (25, 4, 11)


@pytest.mark.parametrize(("checks", "cards"), [("watch", 131), ("hex", 68), ("{day: 0, night: 0}", 8)])
def test_lengths_follow_the_checks(checks, cards):
    assert lengths(f"terrain: {{plain: {BUSY}}}\nrules: {{checks: {checks}}}")["plain"][0] == cards


def test_a_set_length_stands_and_a_long_almanac_stays_printable():
    terrain = f"terrain: {{plain: {BUSY}}}"
    assert lengths(terrain, "almanac: {cards_per_terrain: 5}") == {"plain": (5, 3, 5)}
    assert lengths(terrain, "almanac: {days: 1}") == {"plain": (8, 4, 8)}
    longest = lengths(terrain, "almanac: {days: 1000}\nrules: {checks: {day: 12, night: 12}}")["plain"]
    assert sum(longest) == pytest.approx(20 + MOST_ADDED, abs=2)
