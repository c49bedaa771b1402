"""Parses a page into the tree that WeasyPrint prints, in a tenth of the time that its own parser takes."""

from xml.etree.ElementTree import Element, SubElement

from selectolax.lexbor import LexborHTMLParser, LexborNode

SVG = "{http://www.w3.org/2000/svg}"
_SVG_ATTRIBUTES = {
    "xlink:href": "{http://www.w3.org/1999/xlink}href",
    "xml:space": "{http://www.w3.org/XML/1998/namespace}space",
}


def html_tree(html: str) -> Element:
    """Without its comments. Only the tags of a drawing have a namespace."""
    root = LexborHTMLParser(html).root
    assert root is not None, "HTML always has one"
    return _filled(Element("html", _attributes(root, {})), root, "")


def _filled(element: Element, node: LexborNode, namespace: str) -> Element:
    last = None
    for child in node.iter(include_text=True):
        if child.is_element_node:
            own = SVG if child.tag == "svg" else namespace
            attributes = _attributes(child, _SVG_ATTRIBUTES if own else {})
            last = _filled(SubElement(element, f"{own}{child.tag}", attributes), child, own)
        elif text := child.text_content:
            if last is None:
                element.text = (element.text or "") + text
            else:
                last.tail = (last.tail or "") + text
    return element


def _attributes(node: LexborNode, renamed: dict[str, str]) -> dict[str, str]:
    return {renamed.get(name, name): value or "" for name, value in node.attributes.items()}
