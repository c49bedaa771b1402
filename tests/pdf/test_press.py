import io
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pdfplumber
import pytest
from pypdf import PdfReader

from support.commands import png
from travelkit.rendering.documents import PART_BREAK
from travelkit.rendering.pdf.binding import bind
from travelkit.rendering.pdf.book import survey
from travelkit.rendering.pdf.parts import PART_SIZE, cut
from travelkit.rendering.pdf.renderer import PdfRenderer
from travelkit.rendering.theme import Theme

ASSETS = Theme().assets | {
    "test.css": b"""
        @page { size: A4; @bottom-right { content: "p" counter(page); font-family: Alegreya } }
        body { font-family: Alegreya } section { break-before: page } p.wide { font-size: 30px }"""
}


def page(body, head="", title="A Title"):
    links = "".join(f'<link rel="stylesheet" href="../site.files/{name}.css">' for name in ("fonts", "test"))
    return f'<!doctype html><html lang="en-GB"><title>{title}</title>{links}{head}<body>{body}</body></html>'


def read(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


def outline(pdf):
    return [(mark.level, mark.title, mark.page) for mark in survey(pdf)[1]]


@pytest.fixture(scope="module")
def press():
    return PdfRenderer(ASSETS)


def test_parts_repeat_the_opening_and_lose_nothing():
    html = PART_BREAK.join(["<head>", "aaaa", "bb", "cc", "dddddddd", "e"])
    assert cut(html, 5) == ["<head>aaaa", "<head>bbcc", "<head>dddddddd", "<head>e"]
    assert cut("<p>short") == ["<p>short"]


def test_a_document_printed_in_parts_reads_as_one_printed_whole(press):
    padding = f"<!--{'x' * (PART_SIZE // 3)}-->"
    days = [
        f"<section><h2>Day {number}</h2>{padding}<h3>Night {number}</h3></section>" for number in range(5)
    ]
    html = page(PART_BREAK + PART_BREAK.join(["<section><h1>Log</h1></section>", *days]))
    assert len(cut(html)) == 3
    (parted, complaints), (whole, _) = press.print(html, {}), press.print(html.replace(PART_BREAK, ""), {})
    assert not complaints
    texts = [sheet.extract_text() for sheet in read(parted).pages]
    assert texts == [sheet.extract_text() for sheet in read(whole).pages]
    assert [text.split()[-1] for text in texts] == ["p1", "p2", "p3", "p4", "p5", "p6"]
    assert outline(parted) == outline(whole)
    assert outline(parted)[-2:] == [(2, "Day 4", 5), (3, "Night 4", 5)]
    assert [mark.top for mark in survey(parted)[1]] == pytest.approx([mark.top for mark in survey(whole)[1]])
    assert read(parted).metadata.title == "A Title"


def test_the_bytes_owe_nothing_to_what_was_printed_before(press):
    html, images = (
        page('<p>Ford <b>0101</b> Брод ☃</p><img src="images/a.png">'),
        {"images/a.png": png("red")},
    )
    press.print(page('<i>Zyx ☂ Ford</i><img src="images/a.png">'), {"images/a.png": png("blue")})
    assert press.print(html, images)[0] == PdfRenderer(ASSETS).print(html, images)[0]


def test_a_pages_own_style_ranks_as_it_does_in_a_browser(press):
    pdf, _ = press.print(page('<p class="wide">W</p><p>n</p>', "<style>p { font-size: 8px }</style>"), {})
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        sizes = {char["text"]: char["size"] for char in document.chars}
    assert (sizes["W"], sizes["n"]) == pytest.approx((22.5, 6), abs=0.01)


def test_only_links_to_the_web_are_kept(press):
    links = ["pages/lore.html", "../index.html", "#gone", "https://example.org/rules"]
    pdf, complaints = press.print(page(" ".join(f'<a href="{link}">link</a>' for link in links)), {})
    assert not complaints
    assert [note.get_object()["/A"]["/URI"] for note in read(pdf).pages[0]["/Annots"]] == links[-1:]


def test_nothing_is_fetched_from_the_disk_or_the_network(press, tmp_path):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)

    (tmp_path / "secret.png").write_bytes(png("red"))
    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for url in ((tmp_path / "secret.png").as_uri(), f"http://127.0.0.1:{server.server_port}/a.png"):
            for body in (f'<img src="{url}">', f'<svg width="9" height="9"><image href="{url}"/></svg>'):
                pdf, complaints = press.print(page(body), {})
                assert any("not one of the kit's own files" in error for error in complaints.errors)
                assert not read(pdf).pages[0].images
        server.shutdown()
    assert asked == []


def test_what_weasyprint_only_logs_is_heard(press):
    assert press.print(
        page('<svg width="9" height="9"><rect width="1" height="1" transform="rotate()"/></svg>'), {}
    )[1].errors
    assert press.print(page('<p style="colour: red">x</p>'), {})[1].warnings
    assert press.print(page("<p>a \U0010fffd</p>"), {})[1].characters == {"\U0010fffd"}


@pytest.mark.parametrize("front_pages", [2, 3, 5])
def test_the_contents_and_the_folios_agree_with_the_paper(press, front_pages):
    def front(contents):
        rows = "".join(f"<p>{level}:{title}:{number}</p>" for level, title, number in contents)
        return page(
            "<section>Front</section>" * (front_pages - 1) + f"<section>{rows}</section>", title="Kit"
        )

    screen = page("<h1>Screen</h1><h3>Stances</h3>", "<style>@page { size: A4 landscape }</style>")
    almanac = page("<h1>Almanac</h1>" + "<section>days</section>" * 8 + "<h2>Cards</h2><h3>Hills</h3>")
    kit, complaints = bind(press, front, {}, [press.print(html, {})[0] for html in (screen, almanac)])

    assert not complaints
    first = front_pages + 1
    assert outline(kit) == [
        (1, "Screen", first - 1), (2, "Stances", first - 1),
        (1, "Almanac", first), (2, "Cards", first + 8), (3, "Hills", first + 8),
    ]  # fmt: skip
    assert read(kit).metadata.title == "Kit"
    fonts = {font for sheet in read(kit).pages for font in sheet["/Resources"]["/Font"].values()}
    assert len({font["/BaseFont"] for font in fonts}) == len(fonts) > 3
    with pdfplumber.open(io.BytesIO(kit)) as document:
        assert document.pages[front_pages - 1].extract_text().split()[:4] == [
            f"1:Screen:{first}", f"2:Stances:{first}", f"1:Almanac:{first + 1}", f"2:Cards:{first + 9}",
        ]  # fmt: skip
        for sheet in document.pages:
            middle = sheet.width / 2
            foot = sheet.crop((middle - 20, sheet.height - 50, middle + 20, sheet.height - 25))
            assert foot.extract_text() == (str(sheet.page_number) if sheet.page_number > 1 else "")
            assert all("Alegreya" in char["fontname"] for char in foot.chars)
