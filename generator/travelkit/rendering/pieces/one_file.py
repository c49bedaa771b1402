"""Puts all that a page loads inside it, since a phone is given one file and not its neighbours."""

import mimetypes
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import unquote, urljoin

import tinycss2
from fontTools.ttLib import TTFont, TTLibError, sfnt
from markupsafe import escape
from tinycss2 import ast

from travelkit.rendering.documents import ASSETS
from travelkit.rendering.layout.stylesheets import for_browser

# Paths are from the top of a site, where the page is in a region's folder.
_FOLDER = "/region/"
# Python's own table, and not the system's, which on Windows any program can rewrite.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("image/webp", ".webp")
_NO_PICTURE = "data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22/%3E"
# Only these are parsed, since parsing a whole almanac would take longer than all the rest.
_LOADING_TAG = re.compile(
    r"<!--.*?-->"
    r"|(?P<tag><(?=(?:link|style|script|img|image|source|audio|video)\b|\w[^<>]*url\()"
    r"""(?:(?P<raw>style|script)\b)?(?:[^>"']|"[^"]*"|'[^']*')*>)"""
    r"(?(raw)(?P<text>.*?)(?=</(?P=raw)))",
    re.DOTALL,
)


def in_one_file(html: str, assets: Mapping[str, bytes], images: Mapping[str, bytes]) -> str:
    """`images` are by their paths from the page. An address that is not one of these files stays as it is."""
    return _packer(tuple(assets.items()), tuple(images.items())).page(html)


@lru_cache(maxsize=1)
def _packer(assets: tuple[tuple[str, bytes], ...], images: tuple[tuple[str, bytes], ...]) -> "_Packer":
    """The next page, and the next save under `serve`, most likely need the same stylesheets."""
    files = {f"/{ASSETS}/{name}": for_browser(name, data) for name, data in assets}
    return _Packer(files | {_FOLDER + path: data for path, data in images})


class _Tag(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.name = ""
        self.values: dict[str, str] = {}
        self.end = "/>" if source.endswith("/>") else ">"
        self.feed(source)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.name = tag
        self.values = {name: value or "" for name, value in attrs}

    def __str__(self) -> str:
        values = "".join(f' {name}="{escape(value)}"' for name, value in self.values.items())
        return f"<{self.name}{values}{self.end}"


class _Packer:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self._sheet = cache(self._embedded_sheet)
        self.repeated: list[str] = []  # the addresses of pictures that the page shows more than once

    def page(self, html: str) -> str:
        tags = (_Tag(found["tag"]) for found in _LOADING_TAG.finditer(html) if found["tag"])
        shown = Counter(tag.values.get("src", "") for tag in tags if tag.name == "img")
        self.repeated = [src for src, times in shown.items() if times > 1 and _path(src) in self.files]
        # A creature's picture may be on dozens of cards, so a style holds it once for them all.
        pictures = "".join(
            f'img[data-picture="{number}"]{{content:url("{self._address(src)}")}}'
            for number, src in enumerate(self.repeated)
        )
        html = _LOADING_TAG.sub(self._element, html)
        return html.replace("</head>", f"<style>{pictures}</style></head>", 1) if pictures else html

    def _element(self, found: re.Match[str]) -> str:
        if not found["tag"]:
            return found[0]
        tag, text = _Tag(found["tag"]), found["text"] or ""
        values, before = tag.values, dict(tag.values)
        if values.get("rel") == "stylesheet" and (path := _path(values.get("href", ""))) in self.files:
            css = self._sheet(path, ()).replace("</", r"<\/")
            return f'<style media="{escape(values.get("media", "all"))}">{css}</style>'
        if tag.name == "img" and values.get("src") in self.repeated:
            values |= {"src": _NO_PICTURE, "data-picture": str(self.repeated.index(values["src"]))}
        # A script stays a `src`, since one that is written out in the page cannot be deferred.
        for name in values.keys() & {"src", "href", "xlink:href", "poster"}:
            values[name] = self._address(values[name])
        if "style" in values:
            values["style"] = self._css(values["style"])
        if tag.name == "style":
            text = self._css(text).replace("</", r"<\/")
        return (found["tag"] if values == before else str(tag)) + text

    def _address(self, address: str, within: tuple[str, ...] = ()) -> str:
        """`within` has the stylesheets that led to it, the last of which names it."""
        path = _path(address, *within[-1:])
        if path not in self.files:
            return address
        kind, data = _TYPES.guess_type(path)[0] or "application/octet-stream", self.files[path]
        if kind == "text/css":
            data = b"" if path in within else self._sheet(path, within).encode()
        if kind.startswith("text/") or kind.endswith("javascript"):
            kind += ";charset=utf-8"
        if path.endswith((".ttf", ".otf")):
            data = _compressed_font(data)
        return f"data:{kind};base64,{b64encode(data).decode()}{''.join(address.partition('#')[1:])}"

    def _embedded_sheet(self, path: str, within: tuple[str, ...]) -> str:
        rules, _ = tinycss2.parse_stylesheet_bytes(self.files[path], skip_comments=True)
        rules = [rule for rule in rules if rule.type != "error"]
        self._embed(rules, (*within, path))
        return str(tinycss2.serialize(rules))

    def _css(self, text: str) -> str:
        """Of a <style> or a `style`."""
        nodes = tinycss2.parse_component_value_list(text)
        self._embed(nodes, ())
        return str(tinycss2.serialize(nodes))

    def _embed(self, nodes: Iterable[ast.Node], within: tuple[str, ...], is_address: bool = False) -> None:
        """`is_address` says that a string here names a file."""
        for node in nodes:
            if isinstance(node, ast.URLToken) or (is_address and isinstance(node, ast.StringToken)):
                address = self._address(node.value, within)
                if address != node.value:
                    node.representation = f'url("{address}")' if node.type == "url" else f'"{address}"'
            elif isinstance(node, ast.FunctionBlock):
                self._embed(node.arguments, within, node.lower_name in ("url", "image-set"))
            elif isinstance(node, ast.AtKeywordToken) or node == ";":
                is_address = node != ";" and node.lower_value == "import"
            else:
                if isinstance(node, ast.AtRule):
                    self._embed(node.prelude, within, node.lower_at_keyword == "import")
                self._embed(getattr(node, "content", None) or (), within)


def _path(address: str, base: str = _FOLDER) -> str:
    return unquote(urljoin(base, re.split("[?#]", address)[0] or _FOLDER))


@lru_cache(maxsize=32)
def _compressed_font(data: bytes) -> bytes:
    """WOFF halves it in a hundredth of a second. WOFF2 takes 0.6 s a font, and a subset 0.2 s."""
    sfnt.ZLIB_COMPRESSION_LEVEL = 1
    packed = BytesIO()
    try:
        font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = "woff"
        font.save(packed, reorderTables=None)
    except TTLibError:
        return data
    return packed.getvalue()
