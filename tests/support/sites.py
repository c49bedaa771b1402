"""A region with something of everything that a site shows, and ways to read the pages made from it."""

import posixpath
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from support.commands import png, write
from travelkit.reading.reader import read_region
from travelkit.reading.sources import find_regions
from travelkit.rendering.site.render import render_region_site, render_shared_site
from travelkit.rendering.theme import Theme

DOCS = Path(__file__).parents[2] / "docs"
HOSTILE = "</script><img src=x onerror=alert(1)>"
# Every secret has "hush" in it.
REGION = f"""\
region:
  name: Côte d’Écume
  about: Salt marsh and **shingle**. See the [tides](pages/players/tides.md).
  notes: The ferryman is hush-dead. ![Plan](hush.png)
  seed: hush-seed
rules:
  movement_dc: 17
almanac:
  days: 2
  cards_per_terrain: 1
terrain:
  plain:
    about: Reeds to the skyline.
    notes: Hush-bodies in the reeds.
    encounters:
      - 2d6 hush-wolves
map:
  legend:
    p: plain
  grid: |
    p p p
    p p p
places:
  hush-id:
    name: Старый Брод
    hex: 0101
    known: true
    about: A ford by a mill.
    notes: The miller is a hush-spy.
  inn:
    name: "The {HOSTILE} Inn"
    hex: 0201
    known: true
    about: "Its sign reads {HOSTILE} and Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch."
  lair:
    name: Hush Lair
    hex: 0302
journeys:
  out:
    from: hush-id
    to: lair
"""
FILES = {
    "region.yaml": REGION,
    "hush.png": png("red"),
    "chart.png": png("green"),
    "pages/plot.md": "# The hush plot\n\nNobody knows.\n",
    "pages/players/tides.md": (
        "# Tides\n\n![Chart](../../chart.png)\n\n## Spring tides\n\nThe causeway floods.\n\n"
        "The ferry is ~~free~~ dear.[^1]\n\n"
        "> [!warning] Mind the bore\n> It comes fast.\n\n[^1]: Since May.\n\n"
        + "| Month " * 14
        + "|\n"
        + "|---" * 14
        + "|\n"
    ),
}


def region_in(folder, text=REGION):
    write(folder, FILES | {"region.yaml": text})
    (source,) = find_regions([folder])
    return read_region(source).region


def site_of(*regions, theme=None, pdf=False):
    theme, files, listings = theme or Theme(), {}, []
    for region in regions:
        own, listing = render_region_site(region, theme, pdf, {})
        files |= own
        listings.append(listing)
    return files | render_shared_site(listings, theme)


def under(folder, files):
    return {path: data for path, data in files.items() if path.startswith(folder)}


class Page(HTMLParser):
    def __init__(self, path, data):
        super().__init__()
        self.path, self.ids, self.addresses, self.text = path, [], [], ""
        self.feed(data.decode())
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attrs):
        self.ids += [value for name, value in attrs if name == "id"]
        self.addresses += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data

    def handle_endtag(self, tag):
        self.text += " " * (tag in ("text", "td", "th", "dt"))

    def targets(self):
        """The file and fragment of each link that stays in the kit."""
        for parts in map(urlsplit, self.addresses):
            if not parts.scheme:
                path = posixpath.join(posixpath.dirname(self.path), unquote(parts.path))
                yield posixpath.normpath(path) if parts.path else self.path, unquote(parts.fragment)


def pages_in(files):
    return {path: Page(path, data) for path, data in files.items() if path.endswith(".html")}


def code_blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / name).read_text(encoding="utf-8"), re.DOTALL)
