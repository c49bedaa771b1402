import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.commands import travelkit, write

CONTENT = Path(__file__).parents[2] / "content"
FOLLY = """\
region: {name: Folly}
rules: {system: osr}
almanac: {days: 1, cards_per_terrain: 1}
terrain: {plain: {encounters: [1d4 rats]}}
places:
  folly: {name: O'Brien's Folly, known: true, about: A house with a cave under it.}
  well: {name: St James’s Well, known: true, about: A will-o'-the-wisp lives here.}
  yard: {name: The Yard, known: true, about: A horse stands in the folly of rain.}
links:
  - {from: folly, to: well, distance: 9, terrain: plain}
  - {from: well, to: yard, distance: 9, terrain: plain}
"""


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    """The address of a site of all the bundled regions, in which Kelderdale has numbers of its own."""
    folder = tmp_path_factory.mktemp("bundled")
    file = shutil.copytree(CONTENT, folder / "content") / "kelderdale/region.yaml"
    own = file.read_text(encoding="utf-8").replace(
        "\nrules:\n", "\nrules:\n  perception_dc: 12\n  group_check: half\n"
    )
    file.write_text(own, encoding="utf-8")
    write(folder / "content/folly", {"region.yaml": FOLLY})
    travelkit("build", "--no-pdf", cwd=folder)
    return (folder / "output").as_uri() + "/"


@pytest.fixture(scope="module")
def hits(browser, bundled):
    """Types into the search box of a page, and gives the results."""
    page = browser.new_page(viewport={"width": 390, "height": 800})

    def search(folder, typed):
        page.goto(f"{bundled}{folder}/index.html")
        page.get_by_role("searchbox").fill(typed)
        return page.locator(".results a")

    yield search
    page.close()


@pytest.mark.parametrize(
    ("folder", "typed", "file", "heading"),
    [
        ("players/kelderdale", "chace", "rules/chases.html", "Chases"),
        ("players/kelderdale", "chasing", "rules/chases.html", "Chases"),
        ("players/kelderdale", "navigaton", "rules/travel-day.html", "Navigation"),
        ("players/kelderdale", "lost", "rules/travel-day.html", "Being lost"),
        ("players/kelderdale", "lost?", "rules/travel-day.html", "Being lost"),
        ("players/kelderdale", "how do we rest", "rules/travel-day.html", "Resting"),
        ("players/kelderdale", "hazzards", "rules/travel-day.html", "Hazards"),
        ("players/kelderdale", "standoff", "rules/distance-brackets.html", "The end"),
        ("players/kelderdale", "wrong turn", "rules/travel-day.html", "Wrong turns"),
        ("players/kelderdale", "split", "rules/chases.html", "Splitting the party"),
        ("players/kelderdale", "we halt they approach", "rules/distance-brackets.html", "Stances"),
        ("players/kelderdale", "point-crawl", "rules/travel-day.html", "Hex crawls and point crawls"),
        ("players/long-hold", "point-crawl", "rules/travel-day.html", "Point crawls"),
        ("players/long-hold", "pointcrawl", "rules/travel-day.html", "Point crawls"),
        ("gm/kelderdale", "Sally Hole", "index.html", "Sally Hole"),
        ("gm/kelderdale", "saly hole", "index.html", "Sally Hole"),
        ("gm/kelderdale", "fog", "tables.html", "Fog"),
        ("gm/kelderdale", "wolf", "tables.html", "Wolves"),
        ("gm/kelderdale", "ormsgate to hause", "journeys.html", "Ormsgate to Hause Hospice"),
        ("gm/long-hold", "calving ice", "tables.html", "Calving ice"),
        ("players/kelderdale", "travel sheet", "handouts.html", "Travel sheet"),
        ("players/kelderdale", "calendar", "handouts.html", "Calendar"),
        ("players/kelderdale", "played by quartermaster", "handouts.html", "Quartermaster"),
    ],
)
def test_the_best_hit_is_first_and_lands_on_its_heading(hits, bundled, folder, typed, file, heading):
    first = hits(folder, typed).first
    expect(first.locator("strong")).to_contain_text(heading, ignore_case=True)
    first.click()
    page = first.page
    page.wait_for_url(lambda url: url.partition("#")[0] == f"{bundled}{folder}/{file}")
    landing = page.locator(":target" if "#" in page.url else "h1")
    expect(landing).to_contain_text(heading, ignore_case=True)
    expect(landing).to_be_in_viewport()


@pytest.mark.parametrize(
    "folder",
    ["players/kelderdale", "gm/kelderdale", "players/tontines", "gm/tontines", "gm/folly", "players"],
)
def test_what_a_player_calls_a_rule_finds_that_rule_first(hits, folder):
    rules = {
        "distance-brackets.html#spot": ["perception check", "Perception DC", "the dc to spot someone"],
        "distance-brackets.html#movement": [
            "athletics check", "group check", "strength roll", "what do I roll to run away", "flee",
        ],
        "distance-brackets.html#ladder": ["horizon", "within range"],
        "travel-day.html#navigation": ["navigation check", "navigation roll", "survival check", "navig"],
        "travel-day.html#hazards": ["hazard check"],
        "travel-day.html#encounters": ["random encounters"],
        "travel-day.html#hungry": ["out of rations", "foraging"],
        "travel-day.html#pressing-on": ["can we travel at night", "forced march"],
    }  # fmt: skip
    expected = {typed: address for address, queries in rules.items() for typed in queries}
    first = hits(folder, "").first
    found = {}
    for typed in expected:
        first.page.get_by_role("searchbox").fill(typed)
        found[typed] = first.get_attribute("href").rpartition("/")[2]
    assert found == expected


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        *(
            (typed, "O'Brien's Folly")
            for typed in ("obriens folly", "O’Brien’s", "o brien", "obrien", "brien")
        ),
        ("st james well", "St James’s Well"),
        ("james's well", "St James’s Well"),
        ("will o the wisp", "St James’s Well"),
        ("willothewisp", "St James’s Well"),
        ("horse", "The Yard"),
        ("house", "O'Brien's Folly"),
    ],
)
def test_a_word_that_is_there_is_found_as_it_is_however_it_is_punctuated(hits, typed, heading):
    found = hits("players/folly", typed)
    expect(found.first.locator("strong")).to_have_text(heading)
    expect(found.page.get_by_role("status")).to_have_text(re.compile(r"^\d+ results?$"))


@pytest.mark.parametrize(
    ("typed", "instead"), [("caev", "cave"), ("hoarse", "horse"), ("lsot", "lost"), ("hazzards", "hazards")]
)
def test_a_word_that_is_not_there_is_corrected_with_a_notice(hits, typed, instead):
    found = hits("players/folly", typed)
    notice = f"No page has “{typed}”, so these results are for “{instead}”."
    expect(found.page.get_by_role("status")).to_contain_text(notice)
    expect(found.first.locator("mark").first).to_have_text(instead, ignore_case=True)


def test_a_word_that_only_starts_another_says_so(hits):
    status = hits("players/folly", "cove").page.get_by_role("status")
    expect(status).to_contain_text("No page has “cove”, so these results are for words that start with it.")


def test_results_that_lack_a_word_say_so(hits):
    found = hits("players/folly", "horse zzzz")
    expect(found.first).to_contain_text("The Yard")
    expect(found.page.get_by_role("status")).to_contain_text("Nothing has all of those words")


def test_a_word_is_not_found_inside_another(hits):
    expect(hits("players/kelderdale", "advice").first).to_contain_text("Advice")
    expect(hits("players/kelderdale", "ice").filter(has_text="Advice")).to_have_count(0)
    expect(hits("players/long-hold", "ice").first).to_contain_text("Ring ice")


def test_a_regions_search_gives_its_own_numbers(hits):
    found = hits("players/kelderdale", "perception")
    expect(found.first).to_contain_text("DC 12")
    assert "DC 15" not in " ".join(found.all_inner_texts())
    assert "at least half" in " ".join(hits("players/kelderdale", "keep up").all_inner_texts())
    expect(hits("players/tontines", "athletics").first).to_contain_text("Strength")


def test_each_hit_from_the_top_of_a_site_names_its_region(hits):
    pages = hits("players", "perception").locator("small").all_inner_texts()
    regions = {page.partition(" · ")[0] for page in pages}
    assert regions == {"Folly", "Kelderdale", "The Long Hold", "The Tontines"}


def test_case_accents_and_alphabet_do_not_matter(page, top):
    page.goto(top + "players/rulings.html")
    for typed, marked in {
        "COTE d'ecume": "Côte",
        "écume": "Écume",
        "старый": "Старый",
        "marshes": "marsh",
    }.items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".results mark").first).to_have_text(marked)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_handouts_are_indexed_for_the_players_with_no_secret(output):
    indexes = [file.read_text(encoding="utf-8") for file in (output / "players").rglob("search-index.js")]
    assert len(indexes) == 2
    for index in indexes:
        assert "handouts.html#quartermaster" in index
        assert "hush" not in index.lower()


def test_only_the_gm_finds_secrets(page, top):
    for audience, status in {"players": "Nothing found", "gm": "1 result"}.items():
        page.goto(f"{top}{audience}/index.html")
        page.get_by_role("searchbox").fill("spy")
        expect(page.get_by_role("status")).to_have_text(status)


def test_by_keyboard_alone(page, top):
    page.goto(top + "players/côte/pages/tides.html")
    box, results = page.get_by_role("searchbox"), page.locator(".results a")
    page.keyboard.type("/standoff")
    expect(box).to_have_value("standoff")
    for key, focused in [
        ("ArrowDown", results.first),
        ("ArrowDown", results.nth(1)),
        ("ArrowUp", results.first),
        ("ArrowUp", box),
        ("ArrowUp", results.last),
        ("Escape", box),
    ]:
        page.keyboard.press(key)
        expect(focused).to_be_focused()
    expect(page.locator(".results")).to_be_hidden()
    box.fill("being lost")
    page.keyboard.press("Enter")
    page.wait_for_url(top + "players/c%C3%B4te/rules/travel-day.html#lost")
    expect(page.get_by_role("heading", name="Being lost")).to_be_in_viewport()


def test_a_result_leads_to_its_heading_in_a_markdown_page(page, top):
    page.goto(top + "players/index.html")
    page.get_by_role("searchbox").fill("causeway")
    page.locator(".results a").click()
    expect(page.locator(":target")).to_have_text("Spring tides")
