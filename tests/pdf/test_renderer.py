import io
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pdfplumber
import pytest
from pypdf import PdfReader

from support.commands import png
from travelkit.region.rules import Rules
from travelkit.rendering.documents import PART_BREAK, Piece
from travelkit.rendering.pdf.binding import bind
from travelkit.rendering.pdf.book import bookmarks_of
from travelkit.rendering.pdf.parts import PART_SIZE, cut
from travelkit.rendering.pdf.renderer import PdfRenderer
from travelkit.rendering.theme import Theme
from travelkit.words import words_for

ASSETS = Theme().assets | {
    "test.css": b"""
        @page { size: A4; @bottom-right { content: "p" counter(page); font-family: Alegreya } }
        body { font-family: Alegreya } section { break-before: page } p.wide { font-size: 30px }
        .page-ref { display: inline-block; width: 1.7em; height: 1em; vertical-align: -0.2em }"""
}


def page(body, head="", title="A Title", letter=""):
    links = "".join(f'<link rel="stylesheet" href="../site.files/{name}.css">' for name in ("fonts", "test"))
    return f'<!doctype html><html lang="en-GB"><title>{title}</title>{links}{head}' + (
        f'<body data-page-letter="{letter}">{body}</body></html>'
    )


def read(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


def outline(pdf):
    return [(mark.level, mark.title, mark.to.page) for mark in bookmarks_of(read(pdf))]


def links_on(pdf, number):
    """The page, counted from 0, that each link on a page leads to."""
    reader = read(pdf)
    notes = [note.get_object() for note in reader.pages[number].get("/Annots", ())]
    return [reader.get_page_number(note["/Dest"][0].get_object()) for note in notes]


@pytest.fixture(scope="module")
def renderer():
    return PdfRenderer(ASSETS)


def test_parts_repeat_the_opening_and_lose_nothing():
    html = PART_BREAK.join(["<head>", "aaaa", "bb", "cc", "dddddddd", "e"])
    assert cut(html, 5) == ["<head>aaaa", "<head>bbcc", "<head>dddddddd", "<head>e"]
    assert cut("<p>short") == ["<p>short"]


def test_a_document_printed_in_parts_reads_as_one_printed_whole(renderer):
    padding = f"<!--{'x' * (PART_SIZE // 3)}-->"
    days = [
        f"<section><h2>Day {number}</h2>{padding}<h3>Night {number}</h3></section>" for number in range(5)
    ]
    html = page(PART_BREAK + PART_BREAK.join(["<section><h1>Log</h1></section>", *days]))
    assert len(cut(html)) == 3
    (parted, log), (whole, _) = renderer.print(html, {}), renderer.print(html.replace(PART_BREAK, ""), {})
    assert not log
    texts = [sheet.extract_text() for sheet in read(parted).pages]
    assert texts == [sheet.extract_text() for sheet in read(whole).pages]
    assert [text.split()[-1] for text in texts] == ["p1", "p2", "p3", "p4", "p5", "p6"]
    assert outline(parted) == outline(whole)
    assert outline(parted)[-2:] == [(2, "Day 4", 5), (3, "Night 4", 5)]
    assert bookmarks_of(read(parted)) == bookmarks_of(read(whole))
    assert read(parted).metadata.title == "A Title"


def test_the_bytes_owe_nothing_to_what_was_printed_before(renderer):
    html, images = (
        page('<p>Ford <b>0101</b> Брод ☃</p><img src="images/a.png">'),
        {"images/a.png": png("red")},
    )
    renderer.print(page('<i>Zyx ☂ Ford</i><img src="images/a.png">'), {"images/a.png": png("blue")})
    assert renderer.print(html, images)[0] == PdfRenderer(ASSETS).print(html, images)[0]


def test_a_pages_own_style_ranks_as_it_does_in_a_browser(renderer):
    pdf, _ = renderer.print(page('<p class="wide">W</p><p>n</p>', "<style>p { font-size: 8px }</style>"), {})
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        sizes = {char["text"]: char["size"] for char in document.chars}
    assert (sizes["W"], sizes["n"]) == pytest.approx((22.5, 6), abs=0.01)


def test_links_that_would_lead_nowhere_are_dropped(renderer):
    links = ["pages/lore.html", "../index.html", "#gone", "https://example.org/rules"]
    pdf, log = renderer.print(page(" ".join(f'<a href="{link}">link</a>' for link in links)), {})
    assert not log
    assert [note.get_object()["/A"]["/URI"] for note in read(pdf).pages[0]["/Annots"]] == links[-1:]


def test_nothing_is_fetched_from_the_disk_or_the_network(renderer, tmp_path):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)

    (tmp_path / "secret.png").write_bytes(png("red"))
    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for url in ((tmp_path / "secret.png").as_uri(), f"http://127.0.0.1:{server.server_port}/a.png"):
            for body in (f'<img src="{url}">', f'<svg width="9" height="9"><image href="{url}"/></svg>'):
                pdf, log = renderer.print(page(body), {})
                assert any("not one of the kit's own files" in error for error in log.errors)
                assert not read(pdf).pages[0].images
        server.shutdown()
    assert asked == []


def test_what_weasyprint_only_logs_is_heard(renderer):
    assert renderer.print(
        page('<svg width="9" height="9"><rect width="1" height="1" transform="rotate()"/></svg>'), {}
    )[1].errors
    assert renderer.print(page('<p style="colour: red">x</p>'), {})[1].warnings
    assert renderer.print(page("<p>a \U0010fffd</p>"), {})[1].characters == {"\U0010fffd"}


def test_references_give_the_page_forwards_and_backwards_across_parts(renderer):
    def see(target):
        return f'<p>{target} is on <a class="page-ref" href="#{target}"></a> now</p>'

    padding = f"<!--{'x' * PART_SIZE}-->"
    sections = [
        f'<section id="day">{see("card")}{see("été")}<a href="#card">the card</a></section>',
        "<section>filler</section>" * 9 + padding,
        f'<section id="été">summer</section><section id="card">{see("day")}</section>',
    ]
    html = page(PART_BREAK + PART_BREAK.join(sections), letter="A")
    assert len(cut(html)) == 3
    pdf, log = renderer.print(html, {})
    assert not log
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert document.pages[0].extract_text().splitlines()[:2] == [
            "card is on A12 now",
            "été is on A11 now",
        ]
        assert document.pages[11].extract_text().splitlines()[0] == "day is on A1 now"
    assert links_on(pdf, 0) == [11, 10, 11]
    assert links_on(pdf, 11) == [0]
    assert read(pdf).page_labels[11] == "A12"


@pytest.mark.parametrize(("letter", "pages"), [("", 12), ("A", 104), ("M", 1001)])
def test_a_reference_of_any_length_clears_the_words_beside_it(renderer, letter, pages):
    head = "<style>.page-ref { width: 0.8em } @page { @bottom-right { content: none } }</style>"
    body = '<p>(<a class="page-ref" href="#end"></a>)</p>' + "<section></section>" * (pages - 2)
    pdf, _ = renderer.print(page(body + '<section id="end">.</section>', head, letter=letter), {})
    with pdfplumber.open(io.BytesIO(pdf), pages=[1]) as document:
        chars = sorted(document.pages[0].chars, key=lambda char: char["x0"])
    assert "".join(char["text"] for char in chars) == f"({letter}{pages})"
    assert chars[0]["x1"] <= chars[1]["x0"] + 0.05
    assert chars[-2]["x1"] <= chars[-1]["x0"] + 0.05


@pytest.mark.parametrize("avoid", ["tbody, tr { break-before: avoid }", "tbody, tr { break-after: avoid }"])
def test_rows_kept_together_are_all_printed_even_if_they_overflow_a_page(renderer, avoid):
    head = f'<link rel="stylesheet" href="../site.files/print.css"><style>{avoid}</style>'
    groups = "".join(f"<tbody><tr><td>{f'day{number}<br>' * 40}</td></tr></tbody>" for number in range(3))
    pdf, _ = renderer.print(page(f"<table>{groups}</table>", head), {})
    text = " ".join(sheet.extract_text() for sheet in read(pdf).pages)
    assert [text.count(f"day{number}") for number in range(3)] == [40, 40, 40]


def test_a_reference_to_nothing_is_reported(renderer):
    [warning] = renderer.print(page('<a class="page-ref" href="#gone"></a>'), {})[1].warnings
    assert '"gone"' in warning


@pytest.mark.parametrize("front_pages", [2, 3])
def test_each_piece_starts_a_sheet_and_keeps_its_numbers_and_links(renderer, front_pages):
    def front(contents):
        rows = "".join(
            f'<p><a href="#{row.anchor}">{row.level}:{row.title}:{row.page}</a></p>' for row in contents
        )
        return page(
            f"<section>{rows}</section>" + "<section>Front</section>" * (front_pages - 1), title="Kit"
        )

    screen = page("<h1>Screen</h1><h3>Stances</h3>", "<style>@page { size: A4 landscape }</style>")
    days = '<h1>Days of Fell</h1><a href="#cards">cards</a>' + "<section>days</section>" * 8
    almanac = page(days + '<h2 id="cards">Cards</h2><h3>Hills</h3>')
    pieces = {
        Piece("screen", letter="S"): renderer.print(screen, {})[0],
        Piece("almanac", letter="A"): renderer.print(almanac, {})[0],
    }
    kit, log = bind(renderer, front, {}, pieces, words_for(Rules()))

    assert not log
    first = {2: 2, 3: 4}[front_pages]
    assert outline(kit) == [
        (1, "GM screen", first), (2, "Stances", first),
        (1, "Almanac", first + 2), (2, "Cards", first + 10), (3, "Hills", first + 10),
    ]  # fmt: skip
    pages = read(kit).pages
    assert pages[0].extract_text().split()[:5] == [
        "1:GM",
        "screen:S1",
        "2:Stances:S1",
        "1:Almanac:A1",
        "2:Cards:A9",
    ]
    assert links_on(kit, 0) == [first, first, first + 2, first + 10]
    assert links_on(kit, first + 2) == [first + 10]
    assert read(kit).page_labels[first : first + 4] == ["S1", "S2", "A1", "A2"]
    assert not pages[first + 1].extract_text()
    assert pages[first + 1].mediabox == pages[first].mediabox
    assert read(kit).metadata.title == "Kit"
    fonts = {font for sheet in pages for font in sheet["/Resources"].get("/Font", {}).values()}
    assert len({font["/BaseFont"] for font in fonts}) == len(fonts) > 3


@pytest.mark.parametrize("outer", ["{}", "<table class=timeline><tr><td>{}</table>"], ids=["prose", "table"])
def test_a_word_is_cut_only_if_it_is_too_long_for_a_line(renderer, outer):
    style = "<style>body { overflow-wrap: anywhere }</style>"
    said = "Go by the mill and the weir to <b>Nether Sallow</b>."
    lines = "".join(f'<p style="width: {width}px"><span>{said}</span></p>' for width in range(170, 260, 3))
    long = f'<p style="width: 100px"><span>See <b>{"w" * 60}</b></span></p>'
    pdf, _ = renderer.print(page(outer.format(lines + long), style), {})
    with pdfplumber.open(io.BytesIO(pdf)) as pages:
        words = [word["text"] for sheet in pages.pages for word in sheet.extract_words()]
    assert words.count("Nether") == words.count("Sallow.") == 30
    assert 1 < max(len(word) for word in words if set(word) == {"w"}) < 20
