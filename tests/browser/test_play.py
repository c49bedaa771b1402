"""`travelkit play`, run as a GM runs it and used in a real browser."""

import io
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.commands import COMMAND, write
from support.printed import letters, sheets
from travelkit.resources import CONTENT

A_PRINT = 90_000  # milliseconds to wait for one
NO_MAP = """\
region: {name: Little Fell, seed: 7}
party: {days_of_food: 4, track: [torches]}
terrain:
  hills: {encounter_chance: always, encounters: [2d6 wolves]}
  marsh: {encounters: [a heron]}
"""


@contextmanager
def playing(browser, folder, width=1366, **options):
    """A tab on the command's own page. It fails on any console error, or request for something elsewhere."""
    command = [*COMMAND, "play", folder, "--port", "0"]
    faults = []

    def heard(said):
        # A change that is refused has the status Conflict, which the console notes.
        if said.type in ("error", "warning") and "status of 409" not in said.text:
            faults.append(said.text)

    with ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(server.terminate)
        addresses = (re.search(rb"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
        top = next(filter(None, addresses))[0].decode()
        window = stack.enter_context(browser.new_context(viewport={"width": width, "height": 768}, **options))
        window.set_default_timeout(15_000)
        window.on("console", heard)
        window.on("weberror", lambda it: faults.append(it.error))
        window.on("request", lambda it: it.url.startswith(top) or faults.append(it.url))
        page = window.new_page()
        page.goto(top)
        yield page
    assert faults == []


def copied(name, tmp_path):
    return shutil.copytree(CONTENT / name, tmp_path / name)


def click(page, target):
    with page.expect_navigation():
        target.first.click()


def press(page, words):
    click(page, page.locator(f':is(a, button):text-is("{words}")'))


def click_map(page, spot):
    click(page, page.locator(f'[data-spot="{spot}"]'))


def finish_day(page, number, note=""):
    """Meets whatever comes, and gives the sentence that says where the day ends."""
    while (moves := page.locator(".asking .button")).count():
        click(page, moves)
    ends = page.locator("#end > p").first.inner_text()
    page.get_by_label("A note for the journal").fill(note)
    press(page, f"End day {number}")
    expect(page.locator("#morning h3")).to_contain_text(f"day {number + 1}", ignore_case=True)
    return ends


@pytest.mark.parametrize(
    ("name", "first", "second", "place"),
    [
        ("kelderdale", "eel-staithe", "cupola", "Eel Staithe"),
        ("tontines", "codicil", "annuity", "Codicil"),
        ("long-hold", "brandt-yard", "last-orders", "Brandt Yard"),
    ],
)
def test_two_games_with_a_restart_and_a_print_between(browser, tmp_path, name, first, second, place):
    folder = copied(name, tmp_path)
    with playing(browser, folder) as page:
        click_map(page, first)
        expect(page.locator("#timeline")).to_contain_text(f"makes for {place}")
        finish_day(page, 1, "They owe the ferryman.")
        if "heading for" not in page.inner_text("#status"):
            press(page, "Stop and rest")
        assert f"is at {place}" in finish_day(page, 2)
        left_off = page.inner_text("#status")

    with playing(browser, folder) as page:
        assert page.inner_text("#status") == left_off
        address = page.get_by_role("link", name="Print the next days").evaluate("link => link.href")
        printed = letters(sheets(page.request.get(address, timeout=A_PRINT).body())[0].text)
        assert re.search(r"days?(\d+)", printed)[1] == "3"
        assert letters(f"is at {place}") in printed

        click_map(page, second)
        third_day = page.inner_text("#timeline")
        assert finish_day(page, 3) in page.inner_text("#status")
        press(page, "Record and undo")
        expect(page.get_by_label("Day", exact=True)).to_have_value("4")
        press(page, "Undo")
        assert page.inner_text("#status") == left_off
        click_map(page, second)
        assert page.inner_text("#timeline") == third_day
    assert "They owe the ferryman." in (folder / "campaign-journal.md").read_text(encoding="utf-8")


def tab_to(page, target, key="Tab"):
    for _ in range(40):
        if target.evaluate("it => it === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def enter(page):
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_a_whole_day_by_keyboard_alone(browser, tmp_path):
    with playing(browser, copied("kelderdale", tmp_path)) as page:
        where, timeline = page.get_by_label("Or type places"), page.locator("#timeline")
        tab_to(page, where)
        page.keyboard.type("Cupolla")
        enter(page)
        expect(page.get_by_role("alert")).to_have_text(re.compile(r"did you mean '.*upola'\?$"))
        expect(where).to_have_value("Cupolla")
        expect(where).to_be_focused()
        page.keyboard.press("Control+a")
        page.keyboard.type("Eel Staithe")
        enter(page)
        expect(timeline).to_contain_text("makes for Eel Staithe")

        tab_to(page, timeline.get_by_role("link", name="Change from here").first)
        enter(page)
        expect(page.locator("#orders")).to_be_focused()
        expect(page.locator("#status")).to_contain_text("At 07:30:")
        tab_to(page, where)
        page.keyboard.type("0306")
        enter(page)
        tab_to(page, page.get_by_label("Hours"))
        page.keyboard.type("1")
        enter(page)
        expect(timeline).to_contain_text(re.compile("makes for 0306.*waits for (1|an|one) hour", re.DOTALL))

        card = page.locator("#today-card-1")
        tab_to(page, card.get_by_role("link", name="Come closer"))
        while card.locator(".button").count():
            expect(card.locator(".button:focus")).to_be_in_viewport()
            enter(page)
        expect(card).to_contain_text("They are within range")
        expect(card).to_be_focused()

        tab_to(page, page.get_by_role("button", name="End day 1"))
        enter(page)
        expect(page.locator("#morning")).to_be_focused()
        expect(page.locator("#status")).to_contain_text("The party is in 0306.")


def test_the_page_stays_put_under_a_click(browser, tmp_path):
    with playing(browser, copied("kelderdale", tmp_path), width=360) as page:
        for target, part in (('[data-spot="0306"]', "#map"), ("[value=forage]", "#orders")):
            page.locator(target).evaluate("it => it.scrollIntoView({block: 'center', inline: 'center'})")
            top = page.locator(part).bounding_box()["y"]
            across = page.locator(".scrolled").evaluate("it => it.scrollLeft")
            click(page, page.locator(target))
            assert page.locator(part).bounding_box()["y"] == pytest.approx(top, abs=2)
            assert page.locator(".scrolled").evaluate("it => it.scrollLeft") == across


@pytest.mark.parametrize("name", ["tontines", "no map"])
def test_nothing_overflows_a_narrow_window(browser, tmp_path, name):
    folder = write(tmp_path, {"region.yaml": NO_MAP}) if name == "no map" else copied(name, tmp_path)
    with playing(browser, folder, width=360) as page:
        widths = {}

        def measure(state):
            widths[state] = page.evaluate("document.documentElement.scrollWidth")

        measure("dawn")
        press(page, "Go")
        click(page, page.get_by_role("button", name="Press on"))
        page.get_by_text("The whole card").first.click()
        measure("a whole card")
        finish_day(page, 1)
        press(page, "Record and undo")
        measure("the record")
        write(folder, {"region.yaml": "terain: {}\n"})
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("region.yaml:1:1")
        measure("a mistake")
        assert widths == dict.fromkeys(widths, 360)


def brightness(target):
    """Of its commonest shade, from 0 to 255."""
    return max(Image.open(io.BytesIO(target.screenshot())).convert("L").getcolors())[1]


def test_a_point_crawl_has_its_track_in_the_dark_and_in_the_light(browser, tmp_path):
    with playing(browser, copied("long-hold", tmp_path), color_scheme="dark") as page:
        parts = [page.locator(it) for it in (".layers", "#orders")]
        assert max(map(brightness, parts)) < 60
        page.locator(".dark-switch").click()
        click_map(page, "brandt-yard")
        assert min(map(brightness, parts)) > 200

        def box(selector):
            return page.locator(selector).last.bounding_box()

        # The arrow is the last thing drawn before the targets.
        arrow, goal = box(".layers > svg:last-child > path:not(.spot)"), box('[data-spot="brandt-yard"]')
        assert abs(complex(arrow["x"] - goal["x"], arrow["y"] - goal["y"])) < 2 * goal["width"]


def test_solo_play_shows_one_thing_at_a_time(browser, tmp_path):
    with playing(browser, copied("kelderdale", tmp_path)) as page:
        press(page, "Hide what lies ahead")
        main, onward = page.locator("main"), page.get_by_role("link", name="What happens next?")
        expect(main).not_to_contain_text(re.compile("encounter|Gaping Peg|End day"))
        tab_to(page, onward)
        while onward.count():
            expect(onward).to_be_focused()
            expect(onward).to_be_in_viewport()
            enter(page)
        expect(page.locator(".card")).to_contain_text("Something is there")
        expect(page.get_by_role("link", name="Come closer")).to_be_focused()


def test_a_second_tab_cannot_end_the_day_again_and_keeps_its_note(browser, tmp_path):
    with playing(browser, copied("kelderdale", tmp_path)) as page:
        other = page.context.new_page()
        other.goto(page.url)
        press(page, "End day 1")
        other.get_by_label("A note for the journal").fill("Strake saw them.")
        press(other, "End day 1")
        expect(other.get_by_role("alert")).to_contain_text("Nothing was saved")
        expect(other.get_by_role("alert")).to_be_focused()
        expect(other.locator(".typed")).to_have_text("Strake saw them.")
        expect(other.locator("#morning h3")).to_contain_text("day 2", ignore_case=True)
