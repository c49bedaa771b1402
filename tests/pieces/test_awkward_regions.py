"""Regions far from the bundled ones still print well."""

import re

import pytest
from PIL import Image

from support.commands import write
from support.printed import assert_well_set, handouts_of, letters, printed, sheets, text_of
from support.regions import region_at
from travelkit.rendering.pieces.screen import screen_panels

SMALL = "almanac: {days: 9, cards_per_terrain: 2}\n"
BEASTS = [f"Beast number {n} of the long and winding hundred" for n in range(1, 101)]
REGIONS = {
    "two-terrains": "terrain: {hills: {encounters: [2d6 wolves, a wyvern], hazards: [Flood]}, forest: {}}",
    "nothing-to-meet": "region: {mode: starship}\nterrain: {space: {}}\n",
    "long-notes": SMALL
    + f"region: {{about: {'The road goes on past the mill and the weir. ' * 200}}}\n"
    + "terrain: {hills: {encounter_chance: always}}\nencounters:\n  troll:\n    notes: |\n"
    + "".join(f"      {f'| {cell} ' * 14}|\n" for cell in ("AC", "---", "13")),
    "hundred-rows": SMALL
    + "terrain:\n  hills:\n    encounters:\n"
    + "".join(f"      - {beast}\n" for beast in BEASTS),
    "fifteen-terrains": SMALL
    + "region: {hex_size: 3, encounters: [2d6 wolves, a wyvern], hazards: [Flood]}\n"
    + "rules: {checks: hex}\nterrain:\n"
    + "".join(
        f"  Country of the {n}th march: {{like: hills, lost: DC {n + 4}, speed: {n % 3 + 1}/3}}\n"
        for n in range(4, 19)
    )
    + "weather:\n"
    + "".join(
        f"  Wind {n}: {{speed: {n}/9, harder: {{perception: {n}, movement: {n % 3}}}}}\n"
        for n in range(1, 10)
    ),
}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", REGIONS)
def test_it_prints_well_and_loses_no_row(name, paper, tmp_path):
    source = write(tmp_path / name, {"region.yaml": REGIONS[name]})
    gm = printed(source, tmp_path, "--paper", paper)
    assert_well_set(gm / "kit.pdf", paper)
    assert_well_set(handouts_of(gm), paper)
    assert len(sheets(gm / "screen.pdf")) == len(screen_panels(region_at(source, paper=paper)))
    if name == "hundred-rows":
        for piece in ("screen", "tables"):
            text = letters(text_of(gm / f"{piece}.pdf"))
            assert all(letters(beast) in text for beast in BEASTS)


def test_tall_rows_keep_their_heads_and_ruled_lines_start_no_page(tmp_path):
    members = [f"Wanderer number {n} of the long and winding northern road" for n in range(20)]
    about = "".join(f"    ## Part {n}\n\n    - Ford\n    - Mill\n\n" for n in range(4))
    region = (
        "almanac: {days: 1, cards_per_terrain: 1}\nterrain: {hills: , forest: , swamp: }\n"
        f"party: {{members: {members}}}\nregion:\n  encounters: [Goats]\n  about: |\n{about}"
    )
    gm = printed(write(tmp_path / "wilds", {"region.yaml": region}), tmp_path)
    pages = [letters(page.text) for page in sheets(gm / "tables.pdf")]
    [chases] = [page for page in pages if letters("Running and chasing") in page]
    assert letters("Each keeps up") in chases
    assert letters("Part 3") in letters(sheets(gm / "map.pdf")[-1].text)


def test_two_last_days_with_tall_pictures_are_not_forced_onto_one_page(tmp_path):
    region = (
        "almanac: {days: 2, cards_per_terrain: 1}\ncampaign: {ahead: 1}\nterrain: {plain: {lost: never}}\n"
        'weather: {sun: {text: "![The sun](sun.png)"}}\n'
    )
    source = write(tmp_path / "wilds", {"region.yaml": region})
    Image.new("RGB", (300, 900)).save(source / "sun.png")
    pages = sheets(printed(source, tmp_path, "--paper", "letter") / "almanac.pdf")
    assert [re.findall(r"\bDay (\d)", page.text) for page in pages[1:3]] == [["1"], ["2"]]
