"""Boxes and blanks, and what the browser remembers of them."""

import shutil

import pytest
from playwright.sync_api import expect

from support.browsers import address_of, build_html, open_contents, press
from travelkit.resources import CONTENT

TICK_ALL = "boxes => boxes.forEach(box => box.click())"
# Each card of the next days that has a box: its day and words, its number, and whether it is ticked.
CARDS = """cards => cards.filter(card => card.querySelector("input")).map(card => {
    const number = card.querySelector(".tag").textContent;
    return [card.textContent.replace(number, ""), number, card.querySelector("input").checked];
})"""


@pytest.mark.parametrize("name", ["almanac", "next", "journeys", "handouts"])
def test_every_box_and_blank_is_a_named_field_with_a_memory_of_its_own(new_tab, kelderdale, name):
    tab = new_tab()
    tab.goto(address_of(kelderdale, name))
    expect(tab.locator(":is(.box, .blank):not(.example *):visible")).to_have_count(0)
    expect(tab.locator(".example input")).to_have_count(0)
    fields = tab.locator("input, textarea")
    assert all(fields.evaluate_all("fields => fields.map(field => /\\p{L}/u.test(field.ariaLabel))"))
    fields.evaluate_all("""fields => fields.forEach((field, number) => {
        if (field.type == "checkbox") return number % 3 || field.click();
        field.value = number;
        field.dispatchEvent(new Event("input", { bubbles: true }));
    })""")
    state = "fields => fields.map(field => field.type == 'checkbox' ? field.checked : field.value)"
    before = fields.evaluate_all(state)
    assert True in before
    tab.reload()
    assert fields.evaluate_all(state) == before


def test_touch_and_keyboard_fill_in_a_day_and_it_can_be_cleared(tab, kelderdale):
    tab.goto(address_of(kelderdale, "almanac"))
    day = tab.get_by_role("checkbox", name="Day 2", exact=True)
    hour = tab.get_by_role("checkbox", name="Day 2, 18:00")
    ends = tab.get_by_role("textbox", name="Day 2, Ends at")
    press(day)
    hour.focus()
    for key in ("Space", "Tab", "7"):
        tab.keyboard.press(key)

    for answer, kept in (("dismiss", True), ("accept", False)):
        tab.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        open_contents(tab).get_by_role("button", name="Clear").click()
        expect(day).to_be_checked(checked=kept)
        tab.reload()
        expect(hour).to_be_checked(checked=kept)
        expect(ends).to_have_value("7" if kept else "")


@pytest.fixture
def rebuild(tmp_path):
    """Builds a copy of Kelderdale, always to the same folder."""
    region = shutil.copytree(CONTENT / "kelderdale", tmp_path / "kelderdale")

    def rebuild(campaign, *options):
        (region / "campaign.yaml").write_text(f"campaign: {campaign}\n")
        return build_html(region, tmp_path / "output", *options)

    return rebuild


def test_a_tick_in_the_next_days_follows_its_card_to_a_new_number(new_tab, rebuild):
    tab = new_tab()
    tab.goto(address_of(rebuild("{day: 1, at: ormsgate}"), "next"))
    tab.locator(".card:nth-of-type(odd) input").evaluate_all(TICK_ALL)
    before = {words: rest for words, *rest in tab.locator(".card").evaluate_all(CARDS)}
    tab.get_by_role("textbox", name="Day 3, Ends at").fill("0705")
    tab.get_by_role("textbox", name="After the game, day").fill("2")

    rebuild("{day: 2, at: eel-staithe}")
    tab.reload()
    after = tab.locator(".card").evaluate_all(CARDS)
    for words, _, ticked in after:
        assert ticked == (words in before and before[words][1])
    assert [words for words, number, ticked in after if ticked and number != before[words][0]]
    expect(tab.get_by_role("textbox", name="Day 3, Ends at")).to_have_value("0705")
    for part, value in (("#after-the-game", ""), (".earlier-writing", "2")):
        expect(tab.locator(part).get_by_role("textbox", name="After the game, day")).to_have_value(value)


def test_the_almanac_keeps_ticks_on_cards_that_stay_and_none_under_a_new_seed(new_tab, rebuild):
    tab = new_tab()
    heads = "heads => heads.map(head => [head.textContent, head.querySelector('input').checked])"
    cards = tab.locator(".entries .card-head")
    tab.goto(address_of(rebuild("{day: 1}"), "almanac"))
    cards.locator("input").evaluate_all(TICK_ALL)
    before = dict(cards.evaluate_all(heads))

    rebuild("{day: 5, gone: [wolves]}")
    tab.reload()
    after = dict(cards.evaluate_all(heads))
    assert after == {head: head in before for head in after}
    assert set(after.values()) == {True, False}

    rebuild("{day: 1}", "--seed", "another")
    tab.reload()
    expect(tab.locator("input:checked")).to_have_count(0)


def test_ticks_on_hazards_reasons_and_foraging_outlast_new_wording(new_tab, rebuild):
    output = rebuild("{day: 1}")
    tab = new_tab()
    tab.goto(address_of(output, "almanac"))
    boxes = tab.locator(":is(.tick, .forage) input")
    boxes.evaluate_all("boxes => boxes.forEach((box, number) => number % 3 || box.click())")
    state = "boxes => boxes.map(box => box.checked)"
    before = boxes.evaluate_all(state)
    assert set(before) == {True, False}
    file = output / "gm/kelderdale/almanac.html"
    html = file.read_text(encoding="utf-8")
    file.write_text(html.replace("</b>", " anders</b>").replace("Almanac", "Almanach"), encoding="utf-8")
    tab.reload()
    assert boxes.evaluate_all(state) == before


def test_a_browser_that_keeps_nothing_says_so_and_still_ticks(new_tab, kelderdale):
    tab = new_tab()
    tab.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    tab.goto(address_of(kelderdale, "almanac"))
    tab.get_by_role("checkbox", name="Day 1", exact=True).check()
    expect(tab.get_by_text("This browser will not remember")).to_be_visible()
