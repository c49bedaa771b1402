"""Lets the print stylesheets serve a screen too.

They are written with plain colours and sizes, since WeasyPrint works out a variable again for every
element. The copies that a browser gets have variables, which fall back on the same values.
"""

import re

from markupsafe import Markup

# By their names in dark.css.
_COLOURS = {
    "#1c1a18": "ink",
    "#5c5751": "grey",
    "#6b6660": "grey",
    "#b5b0a8": "faint",
    "#dcd8d1": "line",
    "#9c2f1c": "accent",
}
_COLOUR = re.compile(f"(?:{'|'.join(_COLOURS)})\\b")
_TYPE_SIZE = re.compile(r"(\bfont(?:-size)?:[a-z ]*)([\d.]+pt)")


def for_browser(path: str, data: bytes) -> bytes:
    """A static file as it is published. Only the print stylesheets change."""
    if not (path.startswith("print/") and path.endswith(".css")):
        return data
    # Latin-1 gives back the same bytes, however a theme's file was saved.
    css = _COLOUR.sub(lambda colour: f"var(--{_COLOURS[colour[0]]}, {colour[0]})", data.decode("latin-1"))
    return _TYPE_SIZE.sub(r"\1calc(\2 + var(--larger, 0pt))", css).encode("latin-1")


def css_string(text: str) -> Markup:
    """Quoted, with nothing left that could end the string or its <style>."""
    return Markup('"{}"'.format(re.sub(r"[^\w ]", lambda mark: f"\\{ord(mark[0]):06x} ", text)))
