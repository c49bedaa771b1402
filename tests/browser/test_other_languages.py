"""The search knows each language's endings, and its longer words fit a phone."""

import pytest
from playwright.sync_api import expect

from support.browsers import build_html
from support.commands import write
from travelkit.resources import TEMPLATES

# What is typed, and a word of the page that it should find.
SEARCHES = {
    "de": {"Wahrnehmungen": "Wahrnehmung", "verirrt": "erirr", "Wölfen": "Wölfe"},
    "fr": {"rencontrés": "encontre", "meteo": "étéo", "loup": "loups"},
    "pl": {"weather": "eather", "wilk": "wilki"},
}
WOLVES = {"de": "Wölfe", "fr": "loups", "pl": "wilki"}


@pytest.fixture(scope="module", params=SEARCHES)
def site(request, tmp_path_factory):
    language, home = request.param, tmp_path_factory.mktemp("language")
    starter = next((TEMPLATES / "starter").glob(f"{language}/foot.yaml"), None)
    yaml = starter.read_text(encoding="utf-8") if starter else f"region: {{language: {language}}}"
    files = {"r.yaml": yaml.replace("<seed>", "7").replace("<name>", "Vale"), "pages/a.md": WOLVES[language]}
    folder = write(home / "vale", files | ({} if starter else {"words.ftl": "search = Szukaj"}))
    build_html(folder, home / "output")
    return language, home / "output"


def test_the_search_finds_other_forms_of_a_word(site, new_tab):
    language, output = site
    page = new_tab()
    page.goto((output / "gm/vale/index.html").as_uri())
    for typed, word in SEARCHES[language].items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".results a", has_text=word).first).to_be_visible()


def test_no_page_is_wider_than_a_phone(site, new_tab):
    page = new_tab(360)
    for file in sorted(site[1].glob("*/vale/**/*.html")):
        page.goto(file.as_uri())
        assert (file.name, page.evaluate("document.documentElement.scrollWidth")) == (file.name, 360)
