"""The `paces` section."""

from dataclasses import replace
from fractions import Fraction

from travelkit.reading.context import ReadingContext
from travelkit.reading.format.paces import PaceKeys
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.report import quoted
from travelkit.reading.terrain import TerrainReader
from travelkit.reading.text.parser import PUBLIC_LABEL
from travelkit.region.land import Land
from travelkit.region.paces import USUAL_PACE, Pace
from travelkit.region.text import Text
from travelkit.words import Words


def read_paces(
    context: ReadingContext, land: Land, terrains: TerrainReader, words: Words
) -> tuple[Pace, ...]:
    """The usual pace, and then the GM's own."""
    paces = [replace(USUAL_PACE, name=Text.plain(words.plain("built-in-pace")))]
    has_rivers = bool(land.map.rivers) if land.map else any(link.river for link in land.links)
    for id, keys in context.document.paces.items():
        if fold(id) == USUAL_PACE.id:
            advice = "set its distance with party.pace, or give this one another id"
            context.report.error(id.where, f"every region has the pace {quoted(id)} already; {advice}")
        if keys.river and not has_rivers:
            advice = "give a link 'river: true'" if land.links else "add 'rivers' to a map"
            context.report.warn(keys.at("river"), f"the region has no river, so this is never used; {advice}")
        paces.append(
            keys.make(
                Pace,
                id=str(id),
                name=context.parser.name(keys.name, id, PUBLIC_LABEL),
                harder_navigation=keys.harder.navigation if keys.harder else 0,
                by_terrain=_speeds_by_terrain(keys, context, land, terrains),
            )
        )
    if not any(pace.river for pace in paces):
        for link in (link for link in context.document.links if link.river):
            context.report.warn(link.at("river"), "no pace has a 'river' speed, so this is never used")
    return tuple(paces)


def _speeds_by_terrain(
    keys: PaceKeys, context: ReadingContext, land: Land, terrains: TerrainReader
) -> dict[str, Fraction]:
    """A speed reaches the terrain that is like the one named, unless a nearer one is named too."""
    lineages = {id: terrains.lineage(id) for id in land.terrain}
    named = {}
    for name, speed in keys.by_terrain.items():
        with context.report.catching():
            id = terrains.ids.need(name)
            named[id] = speed
            if not any(id in lineage for lineage in lineages.values()):
                message = f"the region has no {quoted(name)} to travel through, so this is never used"
                context.report.warn(name.where, message)
    return {
        id: named[like] for id, lineage in lineages.items() for like in reversed(lineage) if like in named
    }


def pace_names(land: Land) -> NameIndex[Pace]:
    return NameIndex("pace", {pace.id: pace for pace in land.paces})
