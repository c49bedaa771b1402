"""The campaign.yaml that "After the game" saves, and the build that follows."""

import yaml
from playwright.sync_api import expect

from support.browsers import address_of, build_html
from support.commands import write

REGION = """\
party: {track: [torches, day, arrows]}
almanac: {days: 1, cards_per_terrain: 1}
seasons: {spring: [Mist], summer: [Sunshine]}
terrain: {moor: {encounters: [$strake, $red, 1d4 rats, A lost dog]}}
encounters:
  strake: {unique: true}
  red: {name: "Ann, the Red", unique: true}
map:
  legend: {m: moor}
  grid: |
    m m m m
    m m m m
places:
  mill: {hex: 0101, known: true}
  cave: {hex: 0201}
  "no": {hex: 0302}
"""
CAMPAIGN = """\
campaign:
  season: summer
  at: mill
  ahead: 2
  food: 3
  tracked: {arrows: 12}
  gone: [strake, A lost dog]
  found: [cave]
  explored: [0101-0201]
"""
NOTES = 'They said: "no" # twice \\ é🐺\x7f\u2028\n- and left'


def save(tab, region):
    with tab.expect_download() as saving:
        tab.get_by_role("button", name="Save as campaign.yaml").click()
    file = region / saving.value.suggested_filename
    saving.value.save_as(file)
    assert file.name == "campaign.yaml"
    build_html(region, region.parent / "output")
    tab.reload()
    return yaml.safe_load(file.read_text(encoding="utf-8"))["campaign"]


def opened(tab, region, campaign):
    write(region, {"region.yaml": REGION, "campaign.yaml": campaign})
    tab.goto(address_of(build_html(region, region.parent / "output"), "next"))
    return tab


def test_the_next_build_starts_from_what_was_typed_and_what_was_kept(new_tab, tmp_path):
    tab = opened(new_tab(), tmp_path / "fell", CAMPAIGN)
    typed = {"day": "3", "at": "0102", "toward": "0202", "hours_done": "1½", "thinks_at": "0201"}
    typed["notes"] = NOTES
    lists = {"heading_for": "cave, 0401", "gone": "Ann, the Red", "found": "no", "explored": "0301, 0302"}
    for key, text in (typed | lists).items():
        tab.locator(f"#after-the-game :has(+ [data-field={key}]:not([data-under]))").fill(text)
    tab.locator(".field:has(+ [data-under][data-field=day])").fill("010")
    tab.reload()
    assert save(tab, tmp_path / "fell") == typed | {
        "season": "summer",
        "ahead": 2,
        "food": 3,
        "heading_for": ["cave, 0401"],
        "tracked": {"day": "010", "arrows": "12"},
        "gone": ["strake", "A lost dog", "Ann, the Red"],
        "found": ["cave", "no"],
        "explored": ["0101-0201", "0301, 0302"],
    }
    expect(tab.locator("h1")).to_contain_text("Days 3 to 4")
    expect(tab.locator(".standfirst")).to_contain_text("0401")
    expect(tab.locator(".remembered").first).to_contain_text("# twice")


def test_it_builds_with_nothing_filled_in(new_tab, tmp_path):
    tab = opened(new_tab(), tmp_path / "fell", "campaign: {day: 5}")
    assert save(tab, tmp_path / "fell") == {"day": 5, "season": "spring", "at": "mill"}
