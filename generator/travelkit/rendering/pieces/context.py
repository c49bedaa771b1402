"""What every printed piece's template is given, with its contents on a screen."""

import re
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import quote

from markupsafe import Markup

from travelkit.procedures.encounter.brackets import STANCE_GRID
from travelkit.region.model import Region
from travelkit.region.public import PublicRegion
from travelkit.rendering.cards import CardWriter
from travelkit.rendering.layout.stylesheets import css_string
from travelkit.rendering.tables.results import limits
from travelkit.rendering.theme import wording_context
from travelkit.wording.rulebook import Features, Rulebook
from travelkit.words import words_for

# A heading may have the id itself, or start a section that has it.
_HEADING = (
    r'(?:<h2\b[^>]*? id="(?P<own>[^"]+)"[^>]*>|<\w+\b[^>]*? id="(?P<section>[^"]+)"[^>]*>\s*<h2\b[^>]*>)'
)
_LISTED = re.compile(
    rf"{_HEADING}(?P<title>.*?)</h2>" r'|<\w+\b[^>]*? id="(?P<id>[^"]+)" data-day="(?P<day>\d+)"',
    re.DOTALL,
)
_NOT_TITLE = re.compile(r'<svg\b.*?</svg>|<span class="aside">.*', re.DOTALL)


@dataclass
class ListedHeading:
    id: str = ""
    title: str = ""
    days: dict[str, str] = field(default_factory=dict)  # each day's number, by its id


def contents_of(html: str) -> list[ListedHeading]:
    """Each <h2> with an id, and under it whatever has `data-day` straight after its id."""
    headings = [ListedHeading()]
    for found in _LISTED.finditer(html):
        if found["day"]:
            # A day's grid comes after its title and weather, and both say which day they are.
            if found["day"] not in headings[-1].days.values():
                headings[-1].days[_plain(found["id"])] = found["day"]
        else:
            title = _NOT_TITLE.sub("", found["title"])
            headings.append(ListedHeading(_plain(found["own"] or found["section"]), _plain(title)))
    return [heading for heading in headings if heading != ListedHeading()]


def _plain(html: str) -> str:
    return Markup(html).striptags()


def public_context(region: Region | PublicRegion, piece: str) -> dict[str, object]:
    """For any piece, by its name. It adds nothing that `region` does not hold."""
    return {
        "title": words_for(region.rules).plain(f"piece-{piece}"),
        "region": region,
        "rules": region.rules,
        "land": region.land,
        **wording_context(
            Rulebook(
                region.rules,
                Features(region.on_hexes, paces=len(region.paces) > 1, trails=bool(region.land.with_trails)),
            )
        ),
        "imprint": str(region.name),
        # A browser keeps ticks under this name. The players' may not hold the seed.
        "remembered_as": f"{region.id}/{piece}/",
        "other_pieces": (),
        "contents_of": contents_of,
        "css_string": css_string,
        "BOX": Markup('<i class="box"></i>'),
        "BLANK": Markup('<span class="blank"></span>'),
        "STANCE_GRID": STANCE_GRID,
    }


def gm_context(region: Region, piece: str) -> dict[str, object]:
    """For a piece that only the GM sees."""
    seed = words_for(region.rules).plain("piece-seed", seed=region.seed)
    return {
        **public_context(region, piece),
        **wording_context(Rulebook.of(region)),
        "imprint": f"{region.name} · {seed}",
        "remembered_as": f"{region.id}/{piece}/{quote(region.seed, safe='')}/",
        "defined_hazards": {hazard.id for hazard in region.hazards},
        "card_writer": CardWriter(region),
        "limits": partial(limits, region),
    }
