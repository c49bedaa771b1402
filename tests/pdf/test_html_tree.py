from xml.etree.ElementTree import Comment

import pytest
from weasyprint import HTML

from support.played_days import piece_html
from support.regions import PINNED, region_at
from travelkit.rendering.pdf.html_tree import html_tree


def outline(element):
    """Its tag, attributes and contents, with the text on either side of a comment joined."""
    contents = [element.text or ""]
    for child in element:
        if child.tag is not Comment:
            contents += [outline(child), ""]
        contents[-1] += child.tail or ""
    attributes = {name: value for name, value in element.attrib.items() if not name.endswith("xmlns")}
    return element.tag, attributes, contents


@pytest.mark.parametrize(
    "html",
    [
        "",
        '<html lang="de"><p hidden>Wölfe &amp; &lt;Bären&gt;&nbsp;🐺<!-- a --> und<b>!</b>x<!-- b -->y',
        "<table><tr><td>One<td><p>Two<ul><li>Three<li><b><i>Four</b>five</i></table>\r\nSix",
        "<style>a > b { content: '<&>' }</style><pre>\n  kept\n</pre><DIV CLASS=x>",
        '<svg viewBox="0 0 1 1"><clipPath/><use xlink:href="#c"/><text xml:space="preserve"> a</svg><p>',
    ],
)
def test_it_is_the_tree_that_weasyprint_would_make(html):
    assert outline(html_tree(html)) == outline(HTML(string=html).etree_element)


def test_so_is_a_whole_piece():
    html = piece_html(region_at(PINNED), "next")
    assert outline(html_tree(html)) == outline(HTML(string=html).etree_element)
