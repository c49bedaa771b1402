"""Markdown as Obsidian and GitHub write it, and pages in folders."""

import pytest

from support.commands import png
from support.reading import assert_problem, read, region, shown

LAND = "terrain: {hills: }\n"
FILES = {"pages/lore/Old Gods.md": "# The gods\n\n## The Drowned King", "art/maps/ford.png": png("red")}


def page(markdown, files=FILES):
    found = read(LAND, files | {"pages/a.md": markdown})
    [written] = (page for page in found.region.pages if page.slug == "a")
    return str(written.body.html()).replace("\n", "").replace(' rel="noopener noreferrer"', ""), shown(
        found.warnings
    )


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("Was ~~alive~~ ==dead==", "<p>Was <del>alive</del> <mark>dead</mark></p>"),
        ("About ~5 or ~6, a == b == c, `~~x~~`", "<p>About ~5 or ~6, a == b == c, <code>~~x~~</code></p>"),
        ("A paragraph. ^a1b2", "<p>A paragraph.</p>"),
        (
            "Before\n> [!warning]- Thin *ice*\n> Mind:\n> - cracks\n\n> A saying.",
            '<p>Before</p><div class="callout"><p class="callout-title">Thin <em>ice</em></p><p>Mind:</p>'
            "<ul><li>cracks</li></ul></div><blockquote><p>A saying.</p></blockquote>",
        ),
        ("> [!NOTE]", '<div class="callout"><p class="callout-title">Note</p></div>'),
        ("[[old gods]]", '<p><a href="pages/old-gods.html">old gods</a></p>'),
        ("[[lore/Old Gods|them]]", '<p><a href="pages/old-gods.html">them</a></p>'),
        ("![[Old Gods#^a1b2]]", '<p><a href="pages/old-gods.html">Old Gods</a></p>'),
        (
            "[[Old Gods#The Drowned King]]",
            '<p><a href="pages/old-gods.html#the-drowned-king">The Drowned King</a></p>',
        ),
        ("`[[x]]`, \\[[x]] and [[2d6]]", "<p><code>[[x]]</code>, [[x]] and [[2d6]]</p>"),
    ],
)
def test_marks_become_html(markdown, html):
    assert page(markdown) == (html, [])


def test_a_row_may_be_struck_through():
    assert (
        region("encounters: {a: {name: ~~Two~~ wolves}}").encounters[0].name.html() == "<del>Two</del> wolves"
    )


@pytest.mark.parametrize("bar", ["|", "\\|"])
def test_a_wikilinks_bar_does_not_end_a_cell(bar):
    html, _ = page(f"| Who | Where |\n|-|-|\n| [[Old Gods{bar}them]] | below |")
    assert '<td><a href="pages/old-gods.html">them</a></td><td>below</td>' in html


def test_an_embedded_picture_is_found_in_any_folder_and_its_name_is_not_shown():
    html, _ = page("![[Ford.png|300]] ![[ford.png|The ford|30x20]]")
    assert html.count('src="images/') == 2
    assert 'alt="The ford"' in html
    assert "png" not in html.replace('.png"', "")
    files = FILES | {"old/ford.png": png("blue"), "pages/a.md": "![[ford.png]]"}
    assert_problem(LAND, "pages/a.md:1:4", "several files are called", files)


def test_footnotes_are_numbered_as_they_come_and_listed_at_the_end():
    html, warnings = page("One[^b] two^[In place.]\n\n[^unused]: Hidden.\n[^b]: The *first*.")
    assert warnings == []
    assert html.replace("&nbsp;", "") == (
        '<p>One<sup><a href="pages/a.html#fn-b">1</a></sup> '
        'two<sup><a href="pages/a.html#fn-inline-0">2</a></sup>'
        '</p><div class="footnotes"><hr><ol><li id="fn-b"><p>The <em>first</em>.</p></li>'
        '<li id="fn-inline-0"><p>In place.</p></li></ol></div>'
    )


def test_footnotes_in_notes_have_no_ids_to_clash_with_others():
    html = region('region: {notes: "One[^1]\\n\\n[^1]: Note."}').notes.html()
    assert "<sup>1</sup>" in html
    assert "<li>" in html


@pytest.mark.parametrize(
    ("link", "warning"),
    [
        (
            "[x](lore/Old%20Gods.md#drowned-king)",
            "1:5: warning: 'Old Gods.md' has no heading 'drowned-king'; did",
        ),
        ("[[#Nowhere]]", "1:3: warning: 'a.md' has no heading 'Nowhere'"),
        ("[[Unwritten]]", "1:3: warning: there is no page 'Unwritten'"),
    ],
)
def test_a_link_to_nothing_gets_a_located_warning(link, warning):
    [found] = page(link)[1]
    assert found.startswith(f"pages/a.md:{warning}")


def test_a_pages_title_is_a_heading_too():
    assert page("[[Old Gods#The gods]]")[1] == []


def test_pages_are_read_at_any_depth():
    paths = ["a/b/c/inn", "inn", "players/towns/north/ford", "lore/players/spy", ".trash/old"]
    found = read(LAND, {f"pages/{path}.md": path for path in paths})
    assert {page.slug: (str(page.body), page.for_players) for page in found.region.pages} == {
        "ford": ("players/towns/north/ford", True),
        "inn": ("inn", False),
        "inn-2": ("a/b/c/inn", False),
        "spy": ("lore/players/spy", False),
    }
    assert shown(found.warnings) == [
        "pages/lore/players/spy.md:1:1: warning: only the GM sees this page; "
        "the players' pages go in pages/players"
    ]


def test_no_break_spaces_from_a_web_page_lay_out_like_plain_ones():
    typed = "## Inn\n\n- Ale\n  - Dark\n1. Up\n\n| a | b |\n| - | - |\n| c | d |\n\n> [!note] Mind\n> - Step"
    assert page(typed.replace(" ", "\u00a0")) == page(typed)
    assert page("Pay 5\u00a0gp")[0] == "<p>Pay 5\u00a0gp</p>"
