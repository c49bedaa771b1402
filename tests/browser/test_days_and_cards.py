"""From a day to its card and back, and one terrain's column alone."""

import pytest
from playwright.sync_api import expect

from support.browsers import OVERFLOW, address_of, build_html, is_uncovered, open_contents, press
from support.random_regions import write_random_region

# Each cell of a day that shows something: its terrain as the screen names it, its row's kind, and its text.
CELLS = """day => {
    const shown = row => [...row.querySelectorAll("td:not([colspan])")].filter(td => td.checkVisibility());
    let heads = [];
    return [...day.closest("table").tHead?.rows ?? [], ...day.rows].flatMap(row => {
        if (row.matches(".terrains")) return (heads = shown(row), []);
        return shown(row).filter(cell => cell.textContent.trim()).map(cell => {
            const { left, right } = cell.getBoundingClientRect();
            const head = heads.find(each => each.getBoundingClientRect().right > (left + right) / 2);
            const own = getComputedStyle(cell, "::before").content;
            const name = own == "none" ? head.textContent.trim() : JSON.parse(own);
            return [name, row.classList[0], cell.textContent.trim()];
        });
    });
}"""


def way_back(tab):
    return tab.locator(".way-back")


def go_back_to(tab, mark):
    way_back(tab).click()
    expect(mark).to_be_in_viewport()
    expect(way_back(tab)).to_be_hidden()


@pytest.mark.parametrize("name", ["cards", "hazards"])
def test_a_mark_leads_to_the_first_unticked_entry_and_one_tap_leads_back(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, "almanac"))
    mark = tab.locator(f"[data-day] .mark[href='#terrain-moor-{name}']").nth(4)
    day = mark.evaluate("mark => mark.closest('tbody').dataset.day")
    for number, ticks in ((1, False), (1, True), (2, True), (3, False)):
        press(mark)
        entry = tab.locator(f"#terrain-moor-{name}-{number}:target")
        assert is_uncovered(entry)
        if ticks:
            press(entry.get_by_role("checkbox").first)
        expect(way_back(tab)).to_have_text(f"Back to day {day}")
        go_back_to(tab, mark)


@pytest.mark.parametrize("name", ["cards", "hazards"])
def test_a_mark_leads_to_the_offer_to_start_a_used_up_list_again(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, "almanac"))
    id = f"#terrain-moor-{name}"
    entries, offer = tab.locator(f"{id} > :is(.card, .tick)"), tab.locator(f"{id}-used-up")
    once = entries.filter(has_text="If already met")
    expect(offer).to_be_hidden()
    entries.locator("input").evaluate_all("boxes => boxes.forEach(box => box.click())")
    mark = tab.locator(f"[data-day] .mark[href='{id}']").first
    press(mark)
    assert is_uncovered(offer)
    offer.get_by_role("button", name="Start it again").click()
    assert is_uncovered(entries.filter(has_not_text="If already met").first)
    go_back_to(tab, mark)
    tab.reload()
    expect(offer).to_be_hidden()
    expect(entries.locator("input:checked")).to_have_count(once.locator("input").count())


def test_starting_again_leaves_a_unique_card_and_other_lists_ticked(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "almanac"))
    tab.locator(".card .tag input").evaluate_all("boxes => boxes.forEach(box => box.click())")
    cards = tab.locator(".entries", has=tab.locator(".card", has_text="If already met")).first
    press(cards.get_by_role("button", name="Start it again"))
    expect(cards.locator(".card", has_text="If already met").first.locator(".tag input")).to_be_checked()
    unticked = tab.locator(".card .tag input:not(:checked)")
    expect(unticked).to_have_count(cards.locator(".card").filter(has_not_text="If already met").count())


def test_the_same_card_twice_running_and_a_reload_keep_the_way_back(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "almanac"))
    marks = tab.locator("[data-day] .mark[href='#terrain-moor-cards']")
    press(marks.first)
    press(marks.last)
    tab.reload()
    assert is_uncovered(tab.locator("#terrain-moor-cards-1"))
    way_back(tab).click()
    expect(marks.last).to_be_in_viewport()


def test_a_cell_in_the_next_days_leads_to_that_card_and_back(tab, kelderdale):
    tab.goto(address_of(kelderdale, "next"))
    mark = tab.locator("[data-day='2'] .encounter .mark").last
    press(mark)
    assert is_uncovered(tab.locator(":target"))
    assert tab.locator(":target .tag").text_content().split()[-1] == mark.text_content().split()[0]
    go_back_to(tab, mark)
    press(mark)
    tab.locator(":target").get_by_role("link", name="Back to day 2").click()
    assert is_uncovered(tab.locator(".day-grid[data-day='2']"))


@pytest.mark.parametrize("name", ["Map", "Rules", "Old Kelder", "After the game"])
def test_what_a_day_sends_you_to_is_one_tap_away_and_one_back(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, "next"))
    link = tab.locator("[data-day='3'] .shortcuts").get_by_role("link", name=name, exact=True)
    press(link)
    expect(tab.locator(":target")).to_be_in_viewport()
    expect(way_back(tab)).to_have_text("Back to day 3")
    go_back_to(tab, link)


def test_the_contents_lead_to_a_days_weather(tab, kelderdale):
    tab.goto(address_of(kelderdale, "next"))
    open_contents(tab).get_by_role("link", name="Day 2").click()
    assert is_uncovered(tab.locator("[data-day='2'] > .lead"))


@pytest.mark.parametrize("name", ["next", "almanac"])
def test_no_link_leaves_the_page_or_leads_nowhere(new_tab, kelderdale, name):
    tab = new_tab()
    tab.goto(address_of(kelderdale, name))
    is_astray = "a => !document.getElementById(a.getAttribute('href').slice(1))"
    assert (
        tab.locator("a[href]:not(.bar a)").evaluate_all(f"all => all.filter({is_astray}).map(String)") == []
    )


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("journeys", "a[href*='-card-']"),
        ("journeys", "a[href^='almanac.html#']"),
        ("tables", "a[href='#table-dalesfolk']"),
        ("screen", "a[href='#table-dalesfolk']"),
    ],
)
def test_other_links_have_a_way_back(tab, kelderdale, name, link):
    tab.goto(address_of(kelderdale, name))
    link = tab.locator(f"{link}:visible").first
    press(link)
    tab.wait_for_url("**#*")
    expect(way_back(tab)).to_be_visible()
    expect(tab.locator(":target")).to_be_in_viewport()
    go_back_to(tab, link)


@pytest.mark.parametrize(("width", "columns"), [(390, 1), (1280, 2)])
def test_the_finer_points_stand_abreast_only_where_there_is_room(new_tab, kelderdale, width, columns):
    tab = new_tab(width)
    tab.goto(address_of(kelderdale, "next"))
    assert len({it.bounding_box()["x"] for it in tab.locator(".finer-points h4").all()}) == columns


def test_a_phone_shows_every_cell_by_its_terrain_and_a_finger_can_hit_it(new_tab, kelderdale):
    phone, laptop = new_tab(390), new_tab(1280)
    for tab in (phone, laptop):
        tab.goto(address_of(kelderdale, "almanac") + "#day-autumn-2")
        assert is_uncovered(tab.locator(":target"))
    day = phone.locator(":target")
    assert day.evaluate(CELLS) == laptop.locator(":target").evaluate(CELLS)
    cell = day.locator("td:has(> .mark)").first
    assert min(cell.bounding_box()["width"], cell.bounding_box()["height"]) >= 40
    cell.tap(position={"x": 4, "y": 4})
    expect(way_back(phone)).to_be_visible()


@pytest.fixture(scope="module")
def thirty_terrains(tmp_path_factory):
    folder = tmp_path_factory.mktemp("thirty")
    region = write_random_region(folder / "many", 3, terrains=30, longest=200, land="hexes", days=3, cards=1)
    return build_html(region, folder / "output")


@pytest.mark.parametrize("name", ["almanac", "next"])
@pytest.mark.parametrize("region", ["kelderdale", "thirty_terrains"])
def test_choosing_a_terrain_shows_its_column_and_all_that_bears_on_it(request, tab, region, name):
    tab.goto(address_of(request.getfixturevalue(region), name))
    day = tab.locator(".day-grid").nth(1)
    whole = day.evaluate(CELLS)
    terrains = list(dict.fromkeys(terrain for terrain, _, _ in whole))
    assert all(terrains)
    choice = tab.get_by_role("combobox")
    for terrain in (terrains[0], terrains[len(terrains) // 2], terrains[-1]):
        choice.select_option(label=terrain)
        bearing = [
            cell for cell in whole if cell[0] == terrain or cell[1] in ("hours", "navigation", "reasons")
        ]
        assert day.evaluate(CELLS) == bearing != whole
        expect(tab.locator("tr:is(.wide, .navigation):not(:visible)")).to_have_count(0)
    tab.reload()
    assert day.evaluate(CELLS) == bearing
    assert tab.evaluate(OVERFLOW) <= 0
    choice.select_option(label="All columns")
    assert day.evaluate(CELLS) == whole


def test_tapping_a_columns_name_chooses_it_and_keeps_the_day_in_view(new_tab, kelderdale):
    tab = new_tab(1280)
    tab.goto(address_of(kelderdale, "almanac") + "#day-autumn-20")
    for chosen in ("bog", ""):
        box = tab.locator(".upright > .days .terrains td", has_text="Bog").bounding_box()
        tab.mouse.click(box["x"] + 10, box["y"] + 10)
        expect(tab.get_by_role("combobox")).to_have_value(chosen)
        expect(tab.locator(":target .weather")).to_be_in_viewport()
