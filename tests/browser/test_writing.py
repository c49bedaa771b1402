"""What a reader writes outlasts a new build, and a browser that erases it."""

import json

import pytest
from playwright.sync_api import expect

from support.browsers import address_of, build_html, open_contents
from support.commands import write

REGION = """\
region: {name: Fell, mode: foot, paper: a4}
party: {track: [water, torches]}
almanac: {days: 1, cards_per_terrain: 1}
calendar: {months: [{name: Thaw, days: 10}, {name: Harvest, days: 10}]}
terrain: {moor: {encounters: [1d4 rats]}}
places:
  inn: {name: The Inn, known: true, about: "Warm."}
"""
FILL_ALL = """fields => fields.forEach((field, number) => {
    if (field.type == "checkbox") return number % 3 || field.click();
    field.value = `note ${number}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
})"""
WRITING = "fields => fields.map(field => field.value).filter(Boolean).sort()"
TEXT_FIELDS = "textarea, input:not([type])"


@pytest.fixture
def handouts(tmp_path):
    """Builds the region, always to the same folder, and gives the address of its handouts."""

    def handouts(text=REGION):
        write(tmp_path / "fell", {"region.yaml": text})
        return address_of(build_html(tmp_path / "fell", tmp_path / "output"), "handouts")

    return handouts


def filled_in(tab, address):
    tab.goto(address)
    tab.locator("input, textarea").evaluate_all(FILL_ALL)
    return state_of(tab)


def state_of(tab):
    return tab.locator(TEXT_FIELDS).evaluate_all(WRITING), tab.locator("input:checked").count()


def test_writing_stays_in_its_blank_however_the_page_is_reworded_or_laid_out(new_tab, handouts):
    tab = new_tab()
    before = filled_in(tab, handouts())
    names = ["What you have found out", "Navigator, Played by", "Travel sheet, What happened, 18"]
    notes = [tab.get_by_role("textbox", name=name).input_value() for name in names]
    edited = REGION
    for old, new in {
        "Warm.": r"It sells:\n\n- ale\n- rope",
        "Fell, mode: foot, paper: a4": "High Fell, mode: starship, paper: letter",
        "moor": "space",
        "water, torches": "oil, torches, arrows, water, rope",
        "Thaw": "Melt",
    }.items():
        edited = edited.replace(old, new)
    handouts(edited)
    tab.reload()
    assert state_of(tab) == before
    assert [tab.get_by_role("textbox", name=name).input_value() for name in names] == notes
    expect(tab.get_by_text("Earlier writing")).to_have_count(0)


def test_writing_whose_blank_is_gone_is_shown_until_it_is_emptied_or_the_blank_returns(new_tab, handouts):
    tab = new_tab()
    tab.goto(handouts())
    water, torches = (tab.get_by_role("textbox", name=f"{name}, 3") for name in ("Water", "Torches"))
    water.fill("two skins")
    torches.fill("five")
    handouts(REGION.replace("water, torches", "rope"))
    tab.reload()
    earlier = tab.locator(".earlier-writing textarea")
    assert earlier.evaluate_all(WRITING) == ["five", "two skins"]
    expect(water).to_have_value("two skins")
    torches.fill("")
    handouts()
    tab.reload()
    expect(earlier).to_have_count(0)
    expect(water).to_have_value("two skins")
    expect(torches).to_have_value("")


def test_notes_saved_by_the_pages_of_2_0_0_are_still_shown(new_tab, handouts):
    saved = {"1vm481": "The miller lies.", "gry2pk": "Ann", "gone": "Whose was this?"}
    tab = new_tab()
    tab.goto(handouts(REGION.replace("Warm.", r"It sells:\n\n- ale")))
    for key, note in saved.items():
        tab.evaluate(
            "entry => localStorage.setItem(...entry)", [f"travelkit.fell/Player handouts/field.{key}", note]
        )
    tab.reload()
    assert tab.locator(".earlier-writing textarea").evaluate_all(WRITING) == sorted(saved.values())


def test_what_was_kept_under_a_pieces_title_is_found_once_and_its_copies_still_load(new_tab, handouts):
    old = "travelkit.fell/Player handouts/"
    tab = new_tab()
    tab.goto(handouts())
    tab.evaluate("key => localStorage.setItem(key, 'Ann')", f"{old}field.navigator/player")
    tab.reload()
    name = tab.get_by_role("textbox", name="Navigator, Played by")
    expect(name).to_have_value("Ann")
    name.fill("")
    tab.reload()
    expect(name).to_have_value("")
    copy = json.dumps({"piece": old, "kept": {"field.navigator/player": "Bo"}})
    load(tab, {"name": "old.json", "mimeType": "application/json", "buffer": copy.encode()})
    expect(name).to_have_value("Bo")


def load(tab, file):
    with tab.expect_file_chooser() as choosing:
        open_contents(tab).get_by_role("button", name="Load a copy").click()
    choosing.value.set_files(file)


def test_a_saved_copy_brings_back_what_the_browser_erased(new_tab, handouts, tmp_path):
    tab = new_tab(1280)
    before = filled_in(tab, handouts())
    with tab.expect_download() as saving:
        open_contents(tab).get_by_role("button", name="Save a copy").click()
    copy = tmp_path / saving.value.suggested_filename
    saving.value.save_as(copy)
    assert copy.name == "Fell-Player-handouts.json"

    tab.evaluate("localStorage.clear()")
    tab.reload()
    assert state_of(tab) == ([], 0)
    notes = tab.get_by_role("textbox", name="What you have found out")
    load(tab, copy)
    expect(notes).not_to_have_value("")
    assert state_of(tab) == before

    notes.fill("Written since.")
    name = tab.get_by_role("textbox", name="Navigator, Played by")
    name.fill("")
    tab.reload()
    load(tab, copy)
    expect(name).not_to_have_value("")
    expect(notes).to_have_value("Written since.")


@pytest.mark.parametrize(
    "text", ["not a copy", "null", '{"piece": "travelkit.other/", "kept": {"field.a": "b"}}']
)
def test_any_other_file_is_refused(new_tab, kelderdale, text):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "handouts"))
    with tab.expect_event("dialog") as refusal:
        load(tab, {"name": "other.json", "mimeType": "application/json", "buffer": text.encode()})
    assert "nothing was changed" in refusal.value.message
    refusal.value.dismiss()
    assert tab.evaluate("localStorage.length") == 0
