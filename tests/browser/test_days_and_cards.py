"""From a day to its card and back, and one terrain's column alone."""

import pytest
from playwright.sync_api import expect

from support.browsers import OVERFLOW, address_of, build_html, is_uncovered, press
from support.random_regions import write_random_region

# Each cell of a day that shows something: the name above it on the screen, its row's time, and its text.
CELLS = """day => {
    const shown = row => [...row.querySelectorAll("td:not(.what)")].filter(cell => cell.checkVisibility());
    const rows = [...day.closest("table").tHead.rows, ...day.rows];
    let heads = [];
    return rows.flatMap(row => {
        if (row.matches(".terrains")) return (heads = shown(row), []);
        return shown(row).filter(cell => cell.textContent.trim()).map(cell => {
            const { left, right } = cell.getBoundingClientRect();
            const middle = (left + right) / 2;
            const head = heads.find(each => each.getBoundingClientRect().right > middle);
            return [head.textContent.trim(), row.cells[0].textContent, cell.textContent.trim()];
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
def test_a_dot_leads_to_the_first_unticked_entry_and_one_tap_leads_back(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, "almanac"))
    dot = tab.locator(f"[data-day] .dot[href='#terrain-moor-{name}']").nth(4)
    day = dot.evaluate("dot => dot.closest('tbody').dataset.day")
    for number, ticks in ((1, False), (1, True), (2, True), (3, False)):
        press(dot)
        entry = tab.locator(f"#terrain-moor-{name}-{number}:target")
        assert is_uncovered(entry)
        if ticks:
            press(entry.get_by_role("checkbox").first)
        expect(way_back(tab)).to_have_text(f"Back to day {day}")
        go_back_to(tab, dot)


@pytest.mark.parametrize("name", ["cards", "hazards"])
def test_a_dot_leads_to_the_offer_to_start_a_used_up_list_again(tab, kelderdale, name):
    tab.goto(address_of(kelderdale, "almanac"))
    id = f"#terrain-moor-{name}"
    entries, offer = tab.locator(f"{id} > :is(.card, .tick)"), tab.locator(f"{id}-used-up")
    once = entries.filter(has_text="only once")
    expect(offer).to_be_hidden()
    entries.locator("input").evaluate_all("boxes => boxes.forEach(box => box.click())")
    dot = tab.locator(f"[data-day] .dot[href='{id}']").first
    press(dot)
    assert is_uncovered(offer)
    offer.get_by_role("button", name="Start it again").click()
    assert is_uncovered(entries.filter(has_not_text="only once").first)
    go_back_to(tab, dot)
    tab.reload()
    expect(offer).to_be_hidden()
    expect(entries.locator("input:checked")).to_have_count(once.locator("input").count())


def test_starting_again_leaves_a_unique_card_and_other_lists_ticked(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "almanac"))
    tab.locator(".card .tag input").evaluate_all("boxes => boxes.forEach(box => box.click())")
    cards = tab.locator(".entries", has=tab.locator(".card", has_text="only once")).first
    press(cards.get_by_role("button", name="Start it again"))
    expect(cards.locator(".card", has_text="only once").first.locator(".tag input")).to_be_checked()
    unticked = tab.locator(".card .tag input:not(:checked)")
    expect(unticked).to_have_count(cards.locator(".card").filter(has_not_text="only once").count())


@pytest.mark.parametrize("name", ["reasons", "forage"])
def test_the_short_lists_start_again_too(new_tab, kelderdale, name):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "almanac"))
    boxes = tab.locator(f"#terrain-moor-hazards-{name} input")
    boxes.evaluate_all("boxes => boxes.forEach(box => box.click())")
    expect(boxes.last).to_be_checked()
    press(tab.locator(f"#terrain-moor-hazards-{name}-used-up button"))
    expect(tab.locator("input:checked")).to_have_count(0)


def test_the_same_card_twice_running_and_a_reload_keep_the_way_back(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "almanac"))
    dots = tab.locator("[data-day] .dot[href='#terrain-moor-cards']")
    press(dots.first)
    press(dots.last)
    tab.reload()
    assert is_uncovered(tab.locator("#terrain-moor-cards-1"))
    way_back(tab).click()
    expect(dots.last).to_be_in_viewport()


def test_a_number_in_the_next_days_leads_to_that_card_and_back(tab, kelderdale):
    tab.goto(address_of(kelderdale, "next"))
    day = tab.locator("[data-day='2']")
    mark = day.locator("td:not(.what) > .mark").last
    press(mark)
    assert is_uncovered(tab.locator(":target"))
    assert tab.locator(":target .tag").text_content().split()[-1] == mark.text_content()
    go_back_to(tab, mark)
    press(mark)
    tab.locator(":target").get_by_role("link", name="Back to day 2").click()
    assert is_uncovered(day)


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


def test_a_phone_shows_eight_columns_that_a_finger_can_hit(new_tab, kelderdale):
    phone, laptop = new_tab(390), new_tab(1280)
    for tab in (phone, laptop):
        tab.goto(address_of(kelderdale, "almanac") + "#day-autumn-20")
    day = phone.locator(":target")
    assert is_uncovered(day)
    assert day.evaluate(CELLS) == laptop.locator(":target").evaluate(CELLS)
    names = phone.locator(".upright > .days .terrains td:not(.what)")
    expect(names).to_have_count(8)
    for name in names.all():
        expect(name).to_be_in_viewport(ratio=0.99)
    size = day.locator(".dot").first.bounding_box()
    assert min(size["width"], size["height"]) >= 36


@pytest.fixture(scope="module")
def thirty_terrains(tmp_path_factory):
    folder = tmp_path_factory.mktemp("thirty")
    region = write_random_region(folder / "many", 3, terrains=30, longest=200, land="hexes", days=3, cards=1)
    return build_html(region, folder / "output")


@pytest.mark.parametrize("name", ["almanac", "next"])
@pytest.mark.parametrize("region", ["kelderdale", "thirty_terrains"])
def test_choosing_a_terrain_shows_its_column_alone(request, tab, region, name):
    tab.goto(address_of(request.getfixturevalue(region), name))
    day = tab.locator(".day-grid[data-day]").last
    whole = day.evaluate(CELLS)
    terrains = list(dict.fromkeys(terrain for terrain, _, _ in whole))
    assert all(terrains)
    choice = tab.get_by_role("combobox")
    for terrain in (terrains[0], terrains[len(terrains) // 2], terrains[-1]):
        choice.select_option(label=terrain)
        assert day.evaluate(CELLS) == [cell for cell in whole if cell[0] == terrain]
    tab.reload()
    assert {terrain for terrain, _, _ in day.evaluate(CELLS)} == {terrains[-1]}
    road_hours = day.locator(".hours .what .unbroken").first
    expect(road_hours).to_be_visible()
    assert tab.evaluate(OVERFLOW) <= 0
    choice.select_option(label="All columns")
    assert day.evaluate(CELLS) == whole


def test_tapping_a_columns_name_chooses_it_and_keeps_the_day_in_view(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "almanac") + "#day-autumn-20")
    for chosen in ("bog", ""):
        box = tab.locator(".upright > .days .terrains td", has_text="Bog").bounding_box()
        tab.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        expect(tab.get_by_role("combobox")).to_have_value(chosen)
        expect(tab.locator(":target .weather")).to_be_in_viewport()
