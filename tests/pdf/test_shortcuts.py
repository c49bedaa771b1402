import re
from unittest.mock import Mock

from weasyprint import css
from weasyprint.layout import inline
from weasyprint.text import line_break

from travelkit.rendering.pdf.renderer import PdfRenderer
from travelkit.rendering.theme import Theme

ASSETS = Theme().assets
PAGE = """<!doctype html><html lang="en"><link rel="stylesheet" href="../site.files/fonts.css">
<style>
  body { font-family: Alegreya } div { width: 60mm } .narrow { width: 30mm } .large { font-size: 20pt }
  .spaced { letter-spacing: 1pt } .unbroken { white-space: nowrap } .new { break-before: page }
  .justified { text-align: justify } .boxed { display: inline-block; width: auto } a { padding-left: 10% }
</style><body>"""
WORDS = "the same few words, over and over, in every kind of type"


def test_the_shortcuts_change_no_byte():
    kinds = ["", "", "narrow", "large", "spaced", "unbroken", "justified", "boxed", "new"]
    html = PAGE + "".join(
        f'<div id="d{number}" class="{kind}"><p>{WORDS} <a href="#d{8 - number}">{WORDS}</a></p>'
        f"<ol><li><u>{WORDS}</u><li><b id='b{number}'>{WORDS}</b></ol><a href='#b{number}'>up</a></div>"
        for number, kind in enumerate(kinds)
    )
    # The same short line in every width from too little to plenty.
    html += "".join(f'<p style="width: {width}px">in a <b>tight</b> spot</p>' for width in range(10, 100))
    html += """<svg width="90" height="40"><defs><path id="bar" d="M0 0h50v3h-50z"/></defs><use href="#bar"/>
        <text y="15" font-size="9">over and over</text>
        <text y="35" font-size="14">over and over</text></svg>"""
    quick, log = PdfRenderer(ASSETS, shortcuts=True).print(html, {})
    assert not log
    assert quick == PdfRenderer(ASSETS).print(html, {})[0]


def test_weasyprint_is_left_as_it_was_found():
    before = (css.StyleFor, line_break.split_first_line)
    PdfRenderer(ASSETS, shortcuts=True).print(PAGE + WORDS, {})
    assert (css.StyleFor, line_break.split_first_line) == before


def test_our_stylesheets_use_nothing_that_the_shortcuts_would_spoil():
    spoilt = r"(?:#[\w-]+|\[id)[^;{}]*\{|list-item|ellipsis|line-clamp|max-lines|: *footnote|note\(|target-"
    sheets = {name: data.decode() for name, data in ASSETS.items() if re.match(r"print.*\.css", name)}
    assert "print/cards.css" in sheets
    assert {name: found for name, text in sheets.items() if (found := re.findall(spoilt, text))} == {}


def test_cards_stand_as_they_would_and_each_is_laid_out_once(monkeypatch):
    kinds = ["", "", "", "long", "", "wide", "wide", "", "", "", "wide", ""]
    cards = "".join(f'<div class="card {kind}">{n}\n{WORDS}</div>' for n, kind in enumerate(kinds))
    html = (
        '<!doctype html><link rel="stylesheet" href="../site.files/print.css">'
        f'<body><section class="next-day"><div class="cards">{cards}</div></section>'
    )
    usual = PdfRenderer(ASSETS).print(html, {})[0]
    lay_out = Mock(wraps=inline.inline_block_box_layout)
    monkeypatch.setattr(inline, "inline_block_box_layout", lay_out)
    assert PdfRenderer(ASSETS, shortcuts=True).print(html, {})[0] == usual
    laid_out = [int(call.args[1].element.text.split()[0]) for call in lay_out.call_args_list]
    assert laid_out == [n for n, kind in enumerate(kinds) if kind != "long"]
