import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.commands import travelkit

CONTENT = Path(__file__).parents[2] / "content"


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    """The address of a site of all the bundled regions, in which Kelderdale has numbers of its own."""
    folder = tmp_path_factory.mktemp("bundled")
    file = shutil.copytree(CONTENT, folder / "content") / "kelderdale/region.yaml"
    own = file.read_text(encoding="utf-8").replace(
        "\nrules:\n", "\nrules:\n  perception_dc: 12\n  group_check: half\n"
    )
    file.write_text(own, encoding="utf-8")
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


def test_a_word_is_not_found_inside_another(hits):
    expect(hits("players/kelderdale", "advice").first).to_contain_text("Advice")
    expect(hits("players/kelderdale", "ice").filter(has_text="Advice")).to_have_count(0)
    expect(hits("players/long-hold", "ice").first).to_contain_text("Ring ice")


def test_a_regions_search_gives_its_own_numbers(hits):
    found = hits("players/kelderdale", "perception")
    expect(found.first).to_contain_text("DC 12")
    assert "DC 15" not in " ".join(found.all_inner_texts())
    assert "at least half" in " ".join(hits("players/kelderdale", "keep up").all_inner_texts())
    expect(hits("players/tontines", "athletics")).to_have_count(0)


def test_each_hit_from_the_top_of_a_site_names_its_region(hits):
    pages = hits("players", "perception").locator("small").all_inner_texts()
    assert sorted(pages[:3]) == ["Kelderdale", "The Long Hold", "The Tontines"]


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


def test_only_the_gm_finds_secrets(page, top):
    for audience, status in {"players": "Nothing found", "gm": "1 result"}.items():
        page.goto(f"{top}{audience}/index.html")
        page.get_by_role("searchbox").fill("miller spy")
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
