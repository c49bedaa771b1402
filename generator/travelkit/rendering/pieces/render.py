"""Every printed piece of a region, as HTML."""

from collections.abc import Callable

from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.kit.rolling import Kit
from travelkit.region.public import public_view
from travelkit.rendering.documents import PIECES, Audience
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.pieces.almanac import almanac
from travelkit.rendering.pieces.context import gm_context, public_context
from travelkit.rendering.pieces.gazetteer import map_pages
from travelkit.rendering.pieces.handouts import handouts
from travelkit.rendering.pieces.journeys import journeys
from travelkit.rendering.pieces.screen import screen
from travelkit.rendering.pieces.tables import tables
from travelkit.rendering.theme import Theme
from travelkit.wording.modes import words_for
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE


def _flowcharts(kit: Kit) -> dict[str, object]:
    rules, space = kit.region.rules, PageArea.on(kit.region.paper).under_title()
    day = day_flowchart(rules, *space, on_hexes=kit.region.on_hexes)
    return {"charts": {DAY_TITLE: day, BRACKETS_TITLE: bracket_flowchart(rules, *space)}}


def _map(kit: Kit) -> dict[str, object]:
    region = kit.region
    return map_pages(region.land, region.paper, words_for(region.rules.mode), region.about, region.notes)


_GM_PIECES: dict[str, Callable[[Kit], dict[str, object]]] = {
    "screen": screen,
    "flowcharts": _flowcharts,
    "map": _map,
    "almanac": almanac,
    "journeys": journeys,
    "tables": tables,
}


def render_pieces(kit: Kit, theme: Theme) -> dict[str, bytes]:
    region, files = kit.region, {}
    for document in PIECES:
        if document.audience is Audience.GM:
            context = gm_context(region, document.title) | _GM_PIECES[document.name](kit)
        elif region.handouts:
            public = public_view(region)
            context = public_context(public, document.title) | handouts(public)
        else:
            continue
        html = theme.render(f"print/{document.name}.html", **context)
        files[document.path(region.id, "html")] = html.encode()
    return files
