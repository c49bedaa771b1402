"""Lets a word be cut only where it might not fit on a line.

Our stylesheets let a browser cut any word that is too long. WeasyPrint would also cut a short one in
bold or italics at the end of a line, if all of that line lies in one inline element.
"""

import re
from xml.etree.ElementTree import Element

# Any shorter word fits everywhere but in a table's narrow cells.
_LONG_WORD = re.compile(r"[^ \n]{17}")
_MARK = "data-long-word"
WORDS_CSS = (
    "body, .timeline, td[colspan] { overflow-wrap: normal } table { overflow-wrap: anywhere }"
    f" [{_MARK}] {{ overflow-wrap: break-word }}"
)


def mark_long_words(page: Element) -> None:
    for element in page.iterfind("body//{}*"):  # not those of a drawing
        if any(_LONG_WORD.search(text or "") for text in (element.text, *(child.tail for child in element))):
            element.set(_MARK, "")
