"""The pieces as Chromium prints them."""

import io
import json
import re

import pdfplumber
import pytest

from support.browsers import address_of, build_html
from support.commands import TINY, write
from travelkit.region.rules import Rules
from travelkit.rendering.documents import PIECES
from travelkit.words import words_for

POINTS_PER_MM = 72 / 25.4


def printed(tab):
    tab.evaluate("document.fonts.ready")
    return pdfplumber.open(io.BytesIO(tab.pdf(prefer_css_page_size=True))).pages


def letters(page):
    return "".join(letter["text"] for letter in page.chars).replace(" ", "")


@pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.name)
def test_pages_are_numbered_and_have_no_controls_or_empty_references(new_tab, kelderdale, piece):
    tab = new_tab(color_scheme="dark")
    tab.goto(address_of(kelderdale, piece.name))
    pages = printed(tab)
    title = piece.title_in(words_for(Rules()))
    for page in (pages[0], pages[-1]):
        assert f"{title}·page{piece.letter}{page.page_number}".replace(" ", "") in letters(page)
        assert not re.search("Contents|Wholemap", letters(page))
        assert all(sum(letter["non_stroking_color"]) < 1.5 for letter in page.chars if letter["size"] > 15)
    tab.emulate_media(media="print")
    assert not tab.locator(".page-ref:visible").count()
    assert not re.search(r"(?<!first )\bpage\s*[.,)\t\n]", tab.locator("body").inner_text())


def test_a_chosen_terrain_and_a_zoomed_map_print_whole(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "next"))
    whole = [letters(page) for page in printed(tab)]
    tab.get_by_role("combobox").select_option("Moor")
    tab.get_by_role("button", name="Fill the window").click()
    assert [letters(page) for page in printed(tab)] == whole


def test_the_next_days_print_their_strips_and_whole_titles(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "next"))
    pages = printed(tab)
    for page in pages:
        assert all(letter["bottom"] < page.height * 0.9 for letter in page.chars if letter["size"] > 19)
    assert any("Offthesignposts" in letters(page) for page in pages)
    tab.emulate_media(media="print")
    assert tab.locator(".strip:visible").count()
    assert not tab.locator(".signpost:visible").count()


def test_the_cards_keep_their_right_hand_cut_line(new_tab, kelderdale):
    tab = new_tab()
    tab.goto(address_of(kelderdale, "handouts"))
    page = next(page for page in printed(tab) if "Cardstocutout" in letters(page))
    edge = page.width - 12 * POINTS_PER_MM
    strip = page.crop((edge - 4, 150, edge + 4, 550)).to_image(resolution=200).original.convert("L")
    inked = [y for y in range(strip.height) if min(strip.getpixel((x, y)) for x in range(strip.width)) < 180]
    assert len(inked) > strip.height / 3


@pytest.mark.parametrize("page", ["notes.html", "pages/wide.html"])
def test_a_wide_markdown_table_keeps_its_last_column(new_tab, tmp_path, page):
    rows = [[f"Heading{number}" for number in range(16)], ["---"] * 16, [*["Wednesday"] * 15, "Omega"]]
    table = "\n".join(f"|{'|'.join(row)}|" for row in rows)
    write(tmp_path / "fell", {"region.yaml": TINY, "pages/wide.md": f"# Wide\n\n{table}\n"})
    tab = new_tab()
    tab.goto((build_html(tmp_path / "fell", tmp_path / "output") / "gm/fell" / page).as_uri())
    (sheet,) = printed(tab)
    assert "Omega" in letters(sheet)
    assert max(letter["x1"] for letter in sheet.chars) < sheet.width - 11 * POINTS_PER_MM


@pytest.mark.parametrize("page", ["notes.html", "pages/long.html", "index.html", "map.html"])
def test_indented_text_and_code_are_printed_whole(new_tab, tmp_path, page):
    line = "The ferry leaves at dawn. " * 12
    text = f"Read this.\n\n    {line}Alpha\n\n```\n{line}{'x' * 200}Omega\n```\n"
    region = f"{TINY}places:\n  inn:\n    notes: {json.dumps(text)}\n"
    write(tmp_path / "fell", {"region.yaml": region, "pages/long.md": f"# Long\n\n{text}"})
    tab = new_tab()
    tab.goto((build_html(tmp_path / "fell", tmp_path / "output") / "gm/fell" / page).as_uri())
    sheets = printed(tab)
    words = "".join(map(letters, sheets))
    assert "Alpha" in words
    assert "Omega" in words
    for sheet in sheets:
        assert max(letter["x1"] for letter in sheet.chars) < sheet.width - 9 * POINTS_PER_MM


def test_every_printed_sheet_of_the_rules_names_its_region(new_tab, kelderdale):
    tab = new_tab()
    tab.goto((kelderdale / "players/kelderdale/rules/travel-day.html").as_uri())
    sheets = printed(tab)
    assert len(sheets) > 1
    assert all("Kelderdale" in letters(sheet) for sheet in sheets)
