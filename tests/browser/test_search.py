from playwright.sync_api import expect


def test_case_accents_and_alphabet_do_not_matter(page, top):
    page.goto(top + "players/rulings.html")
    for typed, marked in {
        "COTE d'ecume": "Côte",
        "écume": "Écume",
        "старый": "Старый",
        "veer": "Veer",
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
    page.wait_for_url(top + "players/travel-day.html#lost")
    expect(page.get_by_role("heading", name="Being lost")).to_be_in_viewport()


def test_a_result_leads_to_its_heading_in_a_markdown_page(page, top):
    page.goto(top + "players/index.html")
    page.get_by_role("searchbox").fill("causeway")
    page.locator(".results a").click()
    expect(page.locator(":target")).to_have_text("Spring tides")
