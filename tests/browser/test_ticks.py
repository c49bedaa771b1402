"""Boxes and blanks, and what the browser remembers of them."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from support.browsers import address_of, build_html, open_contents, press
from travelkit.resources import CONTENT

TICK_ALL = "boxes => boxes.forEach(box => box.click())"


@pytest.mark.parametrize("name", ["almanac", "next", "handouts"])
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
    assert any(before)
    tab.reload()
    assert fields.evaluate_all(state) == before


def test_touch_and_keyboard_fill_in_a_day_and_it_can_be_cleared(tab, kelderdale):
    tab.goto(address_of(kelderdale, "almanac"))
    day = tab.get_by_role("checkbox", name="Day 2", exact=True)
    ends = tab.get_by_role("textbox", name="Day 2, Ends in hex")
    press(day)
    ends.press("7")

    for answer, kept in (("dismiss", True), ("accept", False)):
        tab.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        open_contents(tab).get_by_role("button", name="Clear").click()
        expect(day).to_be_checked(checked=kept)
        tab.reload()
        expect(day).to_be_checked(checked=kept)
        expect(ends).to_have_value("7" if kept else "")


@pytest.fixture
def rebuild(tmp_path):
    """Builds a copy of Kelderdale, always to the same folder."""
    region = shutil.copytree(CONTENT / "kelderdale", tmp_path / "kelderdale")

    for file in region.glob("*.yaml"):
        text = re.sub(r"(?m)^campaign:.*\n(?: .*\n)*", "", file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")

    def rebuild(campaign, *options):
        (region / "campaign.yaml").write_text(f"campaign: {campaign}\n")
        return build_html(region, tmp_path / "output", *options)

    return rebuild


def test_writing_in_the_next_days_outlasts_a_start_on_another_day_and_in_another_place(new_tab, rebuild):
    tab = new_tab()
    tab.goto(address_of(rebuild("{day: 1, at: ormsgate}"), "next"))
    notes = {"Day 1, Ends in hex": "0308", "Day 3, Ends in hex": "0705", "After the game, day": "2"}
    for name, note in notes.items():
        tab.get_by_role("textbox", name=name).fill(note)

    rebuild("{day: 2, at: eel-staithe}")
    tab.reload()
    expect(tab.locator(".day-grid").get_by_role("textbox", name="Day 3, Ends in hex")).to_have_value("0705")
    expect(tab.locator("#after-the-game").get_by_role("textbox", name="game, day")).to_have_value("")
    earlier = tab.locator(".earlier-writing")
    for name, note in (("Day 1, Ends in hex", "0308"), ("Days 1 to 4. After the game, day", "2")):
        expect(earlier.get_by_role("textbox", name=name)).to_have_value(note)


def test_the_almanac_keeps_ticks_on_cards_that_stay_and_none_under_a_new_seed(new_tab, rebuild):
    tab = new_tab()
    heads = "all => all.map(card => [card.id + card.dataset.version, card.querySelector('input').checked])"
    cards = tab.locator(".entries .card")
    tab.goto(address_of(rebuild("{day: 1}"), "almanac"))
    cards.locator(".tag input").evaluate_all(TICK_ALL)
    before = dict(cards.evaluate_all(heads))

    rebuild("{day: 5, gone: [wolves]}")
    tab.reload()
    after = dict(cards.evaluate_all(heads))
    assert after == {head: head in before for head in after}
    assert set(after.values()) == {True, False}

    rebuild("{day: 1}", "--seed", "another")
    tab.reload()
    expect(tab.locator("input:checked")).to_have_count(0)


def test_ticks_on_days_cards_and_hazards_outlast_new_wording(new_tab, rebuild):
    output = rebuild("{day: 1}")
    tab = new_tab()
    tab.goto(address_of(output, "almanac"))
    boxes = tab.locator("[type=checkbox]")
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
