"""Dice, $names and Markdown in text; pages, links and images."""

import json
from io import BytesIO

import pytest
from PIL import Image

from support.reading import assert_problem, read, region, shown
from travelkit.dice.expression import Dice
from travelkit.region.text import Mention

GOODS = "tables: {goods: [salt, 2d6 pins]}\n"
LAND = "terrain: {hills: }"


def encounter(**texts):
    return region(GOODS + f"encounters: {{a: {json.dumps(texts, ensure_ascii=False)}}}").encounters[0]


def picture(colour="red", form="PNG"):
    Image.new("RGB", (2, 2), colour).save(data := BytesIO(), form)
    return data.getvalue()


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2d6 x 10 candles", ["2d6×10"]),
        ("1d6+2 bandits and a D4.", ["1d6+2", "1d4"]),
        ("2d6+1d4", ["2d6", "1d4"]),
        ("2d6*10 gp and 1d4*100 sp", ["2d6×10", "1d4×100"]),
        ("1d6x1,000gp", ["1d6×1000"]),
        ("**d%** or _4d6kh3_ (3d6–2)", ["1d100", "4d6kh3", "3d6-2"]),
        ("1d6 - 1 wolves, 2d6 - 3 of them lame", ["1d6-1", "2d6"]),
        ("1d4 xorn", ["1d4"]),
        ("R2D2, HD4, 3d6s, d6.png, `2d6`, https://example.org/2d6, [x](https://example.org/d6)", []),
    ],
)
def test_only_real_dice_are_found(text, dice):
    assert [str(part) for part in encounter(horizon=text).horizon.parts if isinstance(part, Dice)] == dice


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("a **bold** *one*", "a <strong>bold</strong> <em>one</em>"),
        ("#1 bandit", "#1 bandit"),
        ("- 2 to *saves*", "- 2 to <em>saves</em>"),
        ("1. *first*\n\n> second", "1. <em>first</em> &gt; second"),
        ("$5 and $$goods and `$goods`", "$5 and $goods and <code>$goods</code>"),
        (
            "<script>x</script> & <b>*y*</b>",
            "&lt;script&gt;x&lt;/script&gt; &amp; &lt;b&gt;<em>y</em>&lt;/b&gt;",
        ),
        ("seen <!-- unseen -->too", "seen too"),
        ("[go](javascript:alert(1))", "go"),
        (
            "[go](https://example.org/a_b_c)",
            '<a href="https://example.org/a_b_c" rel="noopener noreferrer">go</a>',
        ),
        (
            "bell\x07 \x1b[0m &#27; &#xFDD0;0&#xFDD1; &eacute;",
            "bell [0m &amp;#27; &amp;#xFDD0;0&amp;#xFDD1; é",
        ),
    ],
)
def test_inline_text(text, html):
    assert encounter(horizon=text).horizon.html() == html


def test_names_are_mentions_with_a_table_each():
    vale = region(GOODS + "encounters: {a: {name: A $GOODS-laden *$mule*}, mule: {name: mule of $goods}}")
    parts = vale.encounters[0].name.parts
    assert parts == ("A ", Mention("goods"), "-laden <em>", Mention("mule"), "</em>")
    assert {name: list(map(str, table.odds)) for name, table in vale.mentions.items()} == {
        "goods": ["salt", "2d6 pins"],
        "mule": ["mule of [goods]"],
    }


def test_a_table_may_mention_itself_if_it_can_finish():
    vale = region("tables: {kin: [a smith, a son of $kin]}\nencounters: {a: {name: $kin}}")
    assert Mention("kin") in vale.mentions["kin"].rows[1].result.parts


def test_notes_are_blocks_whose_dice_stay_dice():
    notes = encounter(notes="Bite 2d6*2, claw 1d4*2.\n\n- has $goods\n\n| a |\n|--:|\n| b |").notes
    assert not any(isinstance(part, Dice) for part in notes.parts)
    assert Mention("goods") in notes.parts
    assert "<p>Bite 2d6*2, claw 1d4*2.</p>\n<ul>" in notes.html()
    assert '<td align="right">b</td>' in notes.html()


def test_dice_in_a_name_of_the_land_stay_words():
    assert region("terrain: {a: {name: The d6 Hills}}").land.terrain["a"].name.parts == ("The d6 Hills",)


def test_pages_have_titles_anchors_and_links():
    files = {
        "pages/Старые Боги.md": "---\nsecret: x\n---\n# The *Old* Gods\n\n## Их имена\n\n[up](#их-имена)",
        "pages/dark_plans.MD": "[a](Старые%20Боги.md#Их%20имена) [b](players/lore.md) [c](map.pdf)",
        "pages/players/lore.md": "# Lore",
    }
    found = read("region: {notes: '[d](dark_plans.md)', about: '[e](lore.md)'}", files)
    pages = {page.slug: page for page in found.region.pages}
    assert {slug: (page.title, page.for_players) for slug, page in pages.items()} == {
        "lore": ("Lore", True),
        "dark-plans": ("Dark plans", False),
        "старые-боги": ("The Old Gods", False),
    }
    assert pages["старые-боги"].body.html().startswith('<h2 id="их-имена">')
    texts = [pages["старые-боги"].body, pages["dark-plans"].body, found.region.notes, found.region.about]
    assert [(part.path, part.fragment) for text in texts for part in text.parts if hasattr(part, "path")] == [
        ("pages/старые-боги.html", "их-имена"),
        ("pages/старые-боги.html", "их-имена"),
        ("pages/lore.html", ""),
        ("pages/dark-plans.html", ""),
        ("pages/lore.html", ""),
    ]
    assert shown(found.warnings)[0].startswith(
        "pages/dark_plans.MD:1:59: warning: dropped the link to 'map.pdf'"
    )


@pytest.mark.parametrize("hidden", ["---\na: secret\n---", "+++\na = 'secret'\n+++", "<!--\nsecret\n\n-->"])
def test_front_matter_and_comments_are_dropped(hidden):
    saved = f"\ufeff{hidden}\n# Lore\nKnown.".replace("\n", "\r\n").encode()
    (page,) = region(LAND, {"pages/players/a.md": saved}).pages
    assert (page.title, page.body.html()) == ("Lore", "<p>Known.</p>")


def test_no_gm_page_changes_what_the_players_get():
    yaml, theirs = "region: {about: '[x](lore.md)'}", {"pages/players/lore.md": "Known."}
    alone, beside = (
        region(yaml, theirs),
        region(yaml, theirs | {"pages/Lore.md": "Secret.", "pages/nul.md": ""}),
    )
    assert (alone.about, alone.pages[0]) == (beside.about, beside.pages[0])
    assert [page.slug for page in beside.pages] == ["lore", "lore-2", "nul-2"]


def test_an_image_is_named_by_its_content():
    files = {"art/Secret Lair.png": picture(), "pages/a.md": "![x](../art/secret%20lair.png) ![y](b.png)"}
    vale = region(
        "region: {about: '![2d6 $$](c.png)'}",
        files | {"pages/b.png": picture(form="JPEG"), "c.png": picture()},
    )
    (png, jpeg), (same,) = vale.pages[0].body.images, vale.about.images
    assert (png, jpeg[-4:], vale.about.images[same]) == (same, ".jpg", picture())
    assert vale.about.html("../") == f'<p><img alt="2d6 $$" src="../{png}"></p>'


@pytest.mark.parametrize(
    ("yaml", "page", "place", "words"),
    [
        (GOODS + "region: {about: We sell $goods}", "", "2:25", "the players may see this"),
        (GOODS + "terrain: {a: {name: $goods flats}}", "", "2:21", "the players may see this"),
        ("places:\n  a:\n    about: |\n      One.\n      See [it](plot.md)", "", "5:16", "is a GM's page"),
        (LAND, "# Hi\n\nAsk about $plot", "pages/players/a.md:3:11", "write $$ for a dollar sign"),
        (LAND, "[it](../plot.md)", "pages/players/a.md:1:6", "is a GM's page"),
        (LAND, "[it][1]\n\n[1]: ../plot.md", "pages/players/a.md:3:6", "is a GM's page"),
        (LAND, "Hi <!-- the butler did it", "pages/players/a.md:1:4", "never closed"),
        (LAND, "[it](gone.md)", "pages/players/a.md:1:6", "there is no page"),
        (LAND, "![](https://example.org/a.png)", "pages/players/a.md:1:5", "asks nothing of the network"),
        (LAND, "![](gone.png)", "pages/players/a.md:1:5", "there is no file"),
        (LAND, "![](../plot.md)", "pages/players/a.md:1:5", "not a whole PNG"),
        (LAND, "![](cut.png)", "pages/players/a.md:1:5", "not a whole PNG"),
        (LAND, "![](a.svg)", "pages/players/a.md:1:5", "not a whole PNG"),
    ],
)
def test_mistakes_in_text(yaml, page, place, words):
    files = {
        "pages/plot.md": "Secret",
        "pages/players/a.md": page,
        "cut.png": picture()[:45],
        "a.svg": "<svg/>",
    }
    assert_problem(yaml, place, words, files)
