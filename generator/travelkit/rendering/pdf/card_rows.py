"""Tells WeasyPrint where each row of cards ends.

Left to itself, it lays a card out to find that the row is full, and then again in the next row.
"""

from xml.etree.ElementTree import Element

ROWS_CSS = ".cards { white-space: pre-line } .card, .half { white-space: normal }"


def end_rows(page: Element) -> None:
    """Puts a line break after each full row. print/cards.css sets the cards two abreast."""
    for cards in (it for it in page.iter("div") if "cards" in _classes(it)):
        row: list[Element] = []
        for card in cards:
            kinds = _classes(card)
            if "long" in kinds:  # a block, which needs no break
                row = []
            elif row and (row[1:] or "wide" in kinds + _classes(row[0])):
                row[-1].tail = "\n"
                row = [card]
            else:
                row.append(card)


def _classes(element: Element) -> list[str]:
    return element.get("class", "").split()
