"""What every printed piece's template is given."""

from functools import partial
from urllib.parse import quote

from markupsafe import Markup

import travelkit.words
from travelkit.procedures.encounter.brackets import STANCE_GRID
from travelkit.region.model import Region
from travelkit.region.public import PublicRegion
from travelkit.region.rules import FORAGING_HOURS
from travelkit.rendering.layout.browser_styles import css_string
from travelkit.rendering.pieces.contents import contents_of
from travelkit.rendering.tables.results import limits
from travelkit.rendering.theme import wording_context
from travelkit.wording import phrases, wrong_turns
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import clock
from travelkit.wording.rulebook import Features, Rulebook


def public_context(region: Region | PublicRegion, piece: str) -> dict[str, object]:
    """For any piece, by its name. It adds nothing that `region` does not hold."""
    return {
        "title": travelkit.words.words_for(region.rules).plain(f"piece-{piece}"),
        "region": region,
        "rules": region.rules,
        "land": region.land,
        "words": words_for(region.rules.mode),
        **wording_context(Rulebook(region.rules, Features(region.on_hexes, paces=len(region.paces) > 1))),
        "phrases": phrases,
        "wrong_turns": wrong_turns,
        "time": partial(clock, dawn=region.rules.dawn),
        "imprint": str(region.name),
        # A browser keeps ticks under this name. The players' may not hold the seed.
        "remembered_as": f"{region.id}/{piece}/",
        "other_pieces": (),
        "contents_of": contents_of,
        "css_string": css_string,
        "BOX": Markup('<i class="box"></i>'),
        "BLANK": Markup('<span class="blank"></span>'),
        "STANCE_GRID": STANCE_GRID,
        "FORAGING_HOURS": FORAGING_HOURS,
    }


def gm_context(region: Region, piece: str) -> dict[str, object]:
    """For a piece that only the GM sees."""
    seed = travelkit.words.words_for(region.rules).plain("piece-seed", seed=region.seed)
    return {
        **public_context(region, piece),
        **wording_context(Rulebook.of(region)),
        "imprint": f"{region.name} · {seed}",
        "remembered_as": f"{region.id}/{piece}/{quote(region.seed, safe='')}/",
        "defined_hazards": {hazard.id for hazard in region.hazards},
        "if_met": partial(if_met, region),
        "limits": partial(limits, region),
    }


def if_met(
    region: Region, id: str, unique: tuple[str, ...], instead: str, number: int = 0, href: str = ""
) -> Markup:
    """What to do `instead` of an entry that holds something unique, if that has been met."""
    names = travelkit.words.words_for(region.rules).either(region.unique[id].name for id in unique)
    message = "if-met" if unique == (id,) else "if-met-by-name"
    return travelkit.words.words_for(region.rules).say(
        message, instead=travelkit.words.Choice(instead), names=names, number=number, entry=href
    )
