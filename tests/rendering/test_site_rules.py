"""A region's pages give its own rules and no other's."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from support.sites import REGION, pages_in, region_in, site_of, under
from travelkit.region.party import Member, Party
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import Mode, System
from travelkit.rendering.theme import Theme

THEME = Theme()
IN_SPACE = """\
region: {name: Drift, mode: starship, unit: parsecs}
rules: {checks: hex, movement_dc: 9}
party: {pace: 7, helm: 2}
terrain: {space: {encounters: [1d4 drones]}}
places: {dock: {name: Dock, known: true}, rock: {name: Rock}}
links: [{from: dock, to: rock, distance: 9, terrain: space}]
"""
RELEASED_ANCHORS = {
    "index": "regions playing",
    "travel-day": "pace flowchart steps weather navigation when where why hint encounters hazards dusk "
    "arrival lost point-crawls",
    "distance-brackets": "ladder flowchart steps start bracket spot kind seeming stances movement "
    "move end harder",
    "chases": "running odds laggards",
    "modes": "signs movement words",
    "osr": "perception movement navigation",
    "example": "journey day-1 encounter",
    "rulings": "topic-1 topic-7",
    "credits": "sources type",
}


@pytest.fixture(scope="module")
def coast(tmp_path_factory):
    return region_in(tmp_path_factory.mktemp("rules") / "coast")


@pytest.fixture(scope="module")
def drift(tmp_path_factory):
    return region_in(tmp_path_factory.mktemp("rules") / "drift", IN_SPACE)


def words_of(files, start):
    """Of the pages and the search indexes whose paths start so."""
    files = under(start, files)
    indexes = [data.decode() for path, data in files.items() if path.endswith("search-index.js")]
    # A rule's other names are searched and never shown.
    indexes = [re.sub(r'"known_as": \[.*?\]', "", index) for index in indexes]
    return " ".join([*(page.text for page in pages_in(files).values()), *indexes])


def page_of(region, name):
    return words_of(site_of(region, theme=THEME), f"players/{region.id}/rules/{name}.html")


@pytest.mark.parametrize("audience", ["gm", "players"])
def test_no_link_or_search_leads_from_a_region_to_other_rules(coast, drift, audience):
    at_sea = replace(coast, id="sea", rules=Rules(Mode.SHIP, System.OSR))
    files = site_of(coast, at_sea, drift, theme=THEME)
    home = f"{audience}/sea/"
    assert not re.search("Athletics|Piloting|DC|march", words_of(files, home))
    assert "Strength" in words_of(files, home + "rules/chases.html")
    targets = {target for page in pages_in(under(home, files)).values() for target, _ in page.targets()}
    outside = {target for target in targets if not target.startswith(home) and "site.files" not in target}
    assert outside == {f"{audience}/index.html"}
    assert not re.search(r"Athletics|DC|\d-in-6", words_of(files, f"{audience}/index.html"))


def test_a_site_of_one_region_speaks_only_its_rules(drift):
    files = site_of(drift, theme=THEME)
    for audience in ("gm/", "players/"):
        words = words_of(files, audience)
        assert re.findall(r".{30}(?:sector|\bhex|mile|Athletics|Sailing|marches|bow range).{30}", words) == []
        assert "Piloting, DC 9" in words_of(files, audience + "chases.html")
        assert "7 parsecs a day" in words_of(files, audience + "travel-day.html")


def test_the_standard_rules_lead_to_the_same_page_of_each_region(coast, drift):
    page = pages_in(site_of(coast, drift, theme=THEME))["players/chases.html"]
    assert {"coast/rules/chases.html", "drift/rules/chases.html"} <= set(page.addresses)


@pytest.mark.parametrize("regions", [["coast"], ["drift"], ["coast", "drift"]])
def test_released_addresses_still_lead_somewhere(request, regions):
    pages = pages_in(site_of(*map(request.getfixturevalue, regions), theme=THEME))
    for name, anchors in RELEASED_ANCHORS.items():
        assert set(anchors.split()) <= set(pages[f"players/{name}.html"].ids), name
    assert {"pieces", "numbers", "day", "brackets"} <= set(pages[f"players/{regions[0]}/index.html"].ids)


def test_who_rolls_follows_the_region(coast):
    assert "Everything was rolled before the game" in page_of(coast, "index")
    at_the_table = replace(coast, rules=Rules(players_roll=True))
    assert "The players roll for the Navigator, for the Lookout, and" in page_of(at_the_table, "index")


def test_each_pace_gives_its_distance_and_its_cost(tmp_path):
    paces = (
        "party: {pace: 18}\npaces:\n  careful: {speed: 2/3, harder: {navigation: -5}}\n  canoe: {river: 2}\n"
    )
    words = page_of(region_in(tmp_path / "coast", REGION + paces), "travel-day")
    assert "Navigation is 5 easier. Where the terrain makes no difference, the party covers 12 miles" in words
    assert "The party can follow a river at 2 times the usual speed, with no need to navigate." in words
    assert "the party covers 18 miles a day." in words


def test_the_odds_of_escape_are_the_partys_own(coast):
    party = Party(members=(Member("Ann", athletics=4), Member("Bo", athletics=4)))
    words = page_of(replace(coast, rules=Rules(), party=party), "chases")
    assert "Everyone together 3% 8% 25% Ann alone 25% 33% 50%" in words


@pytest.mark.parametrize(("mode", "system", "cadence"), list(product(Mode, System, Cadence))[::2])
def test_the_example_goes_wrong_arrives_and_escapes(coast, mode, system, cadence):
    words = page_of(replace(coast, rules=Rules(mode, system, cadence)), "example")
    assert re.search("Day 1.*fail.*(veers|circles|doubles).*arriv.*is mistaken.*gets out of sight", words)


@pytest.mark.parametrize(("pace", "hex_size"), [(1, 100), (Fraction(1, 2), 6), (500, 1)])
def test_there_is_an_example_at_any_scale(coast, pace, hex_size):
    land = replace(coast.land, hex_size=Fraction(hex_size))
    words = page_of(replace(coast, pace=Fraction(pace), land=land), "example")
    assert "Day 1" in words
    assert len(words) < 9000


@pytest.mark.parametrize("dc", [1, 12, 19, 40])
def test_the_examples_dice_agree_with_its_verdicts(coast, dc):
    words = page_of(replace(coast, rules=Rules(perception_dc=dc, movement_dc=dc)), "example")
    checks = re.findall(r"comes to (\d+), which (passes|fails) DC (\d+)", words)
    assert str(dc) in {target for _, _, target in checks}
    for total, verdict, target in checks:
        assert (int(total) >= int(target)) == (verdict == "passes")
    runs = re.findall(r"rolls (\d+) and (keeps up|lags)", words)
    assert runs
    for total, verdict in runs:
        assert (int(total) >= dc) == (verdict == "keeps up")
    for chance, die, verdict in re.findall(r"wrong is (\d)-in-6, and the die shows (\d)\. ([^.]*)", words):
        assert (int(die) <= int(chance)) == verdict.endswith(("not", "mistaken"))


def test_one_mile_is_not_plural(coast):
    land = replace(coast.land, hex_size=Fraction(1))
    assert "A hex is 1 mile across." in page_of(replace(coast, land=land), "travel-day")
