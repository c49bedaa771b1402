"""Terrain, with all that it takes from the terrain it is like, the region and the built-ins."""

from dataclasses import fields, replace
from difflib import get_close_matches

from travelkit.dice.table import Table
from travelkit.reading.builtin import ModeDefaults, TerrainFields
from travelkit.reading.context import ReadingContext
from travelkit.reading.definitions import DefinitionKind
from travelkit.reading.format.land import TERRAIN_WORDS, TerrainKeys
from travelkit.reading.format.tables import Written, has_rows
from travelkit.reading.format.values import with_harder
from travelkit.reading.located import Mistake, Scalar, quoted
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.tables.building import TableUse
from travelkit.reading.text.mentions import MentionResolver
from travelkit.reading.text.parser import ABOUT, NOTES, PUBLIC_LABEL
from travelkit.region.encounters import Encounter, Hazard
from travelkit.region.land import Tables, Terrain
from travelkit.region.weather import Reason

_NOT_INHERITED = ("name", "like", "about", "notes")
_TABLE_KEYS = {field.name for field in fields(Tables)}
_MISSPELT = 0.85
_SYMBOLS = NameIndex("symbol", TERRAIN_WORDS)


def terrain_ids(context: ReadingContext, built_in: ModeDefaults) -> NameIndex[str]:
    """The GM's own terrain comes before a built-in, which also answers to words such as 'sea' or 'hill'."""
    own = {fold(id): str(id) for id in context.document.terrain}
    usual = {word: own.get(id, id) for word, id in TERRAIN_WORDS.items() if id in built_in.terrain}
    return NameIndex(
        "terrain",
        {word: id for word, id in usual.items() if word not in own} | {id: id for id in own.values()},
    )


class TerrainReader:
    """Reads the `terrain` section. `ids` finds a terrain's id from any spelling of it."""

    def __init__(
        self,
        context: ReadingContext,
        built_in: ModeDefaults,
        causes: TableUse[Reason],
        encounters: TableUse[Encounter],
        hazards: TableUse[Hazard],
        mentions: MentionResolver,
    ) -> None:
        self._mentions = mentions
        self._context = context
        self._built_in = built_in
        self._own = {str(id): (id, keys) for id, keys in context.document.terrain.items()}
        self._uses: dict[str, TableUse[Reason] | TableUse[Encounter] | TableUse[Hazard]] = {
            "causes": causes, "encounters": encounters, "night_encounters": encounters, "hazards": hazards,
        }  # fmt: skip
        self._values: dict[str, TerrainFields] = {}
        self._like: dict[str, str] = {}
        self.ids = terrain_ids(context, built_in)
        self._regional = self._regional_tables()

    def _regional_tables(self) -> TerrainFields:
        document = self._context.document
        terrain = document.terrain.values()
        elsewhere = [keys.night_encounters for keys in terrain]
        elsewhere += [keys.encounters for keys in document.places.values()]
        zones = document.zones.values()
        elsewhere += [table for keys in zones for table in (keys.encounters, keys.night_encounters)]
        encounters = document.region.encounters
        hazards = document.region.hazards
        if not any(map(has_rows, [*elsewhere, *(keys.encounters for keys in terrain)])):
            if not encounters and (odds := self._context.bestiary.odds):
                advice = "to roll on it, name the file again as the region's or a terrain's 'encounters'"
                problem = f"a bestiary is no table, so its column {quoted(odds.label)} would be ignored"
                self._context.report.error(odds.value.where, f"{problem}; {advice}")
            encounters = encounters or self._context.definitions.whole_section(DefinitionKind.ENCOUNTER)
        if not any(map(has_rows, [*(it.hazards for it in terrain), *(it.hazards for it in zones)])):
            hazards = hazards or self._context.definitions.whole_section(DefinitionKind.HAZARD)
        return {
            "encounters": self._table("encounters", encounters),
            "hazards": self._table("hazards", hazards),
        }

    def _table(self, key: str, written: Written | None) -> Table[object] | None:
        return self._context.tables.build(written, self._uses[key])  # type: ignore[arg-type]

    def in_use(self, used: set[str] | None) -> dict[str, Terrain]:
        """`used` is what the map or the links have; with neither, all that the GM wrote is in use."""
        own = {id: self._terrain(id) for id in self._own}
        if used is None:
            return own or {self._built_in.open_terrain: self._terrain(self._built_in.open_terrain)}
        for id, _ in self._own.values():
            if id not in used | set(self._like.values()):
                self._context.report.warn(
                    id.where, f"the terrain {quoted(id)} is never used; put it on the map or a link"
                )
        usual = {id: self._terrain(id) for id in self._built_in.terrain if id in used and id not in own}
        # The players see every `about`, so one that came and went with a secret link would give that away.
        return {id: terrain for id, terrain in (own | usual).items() if id in used or terrain.about}

    def lineage(self, id: str) -> list[str]:
        """A terrain that has been read, then the one that it is like, and so on to a built-in."""
        ids = [id]
        while ids[-1] in self._like:
            ids.append(self._like[ids[-1]])
        built_in = _SYMBOLS.get(ids[-1])
        return [*ids, self.ids.get(built_in) or built_in] if built_in in self._built_in.terrain else ids

    def tables(self, id: str) -> Tables:
        """The night's chance and table are the day's, unless it has its own."""
        given = self._regional | {
            name: it for name, it in self._inherited(id, ()).items() if name in _TABLE_KEYS
        }
        by_day = Tables(id, **given)
        return replace(
            by_day,
            night_chance=given.get("night_chance", by_day.encounter_chance),
            night_encounters=given.get("night_encounters", by_day.encounters),
        )

    def _terrain(self, id: str) -> Terrain:
        going = {name: value for name, value in self._inherited(id, ()).items() if name not in _TABLE_KEYS}
        terrain = Terrain(id, **going)
        if id not in self._own:
            return terrain
        keys = self._own[id][1]
        parser = self._context.parser
        name = parser.name(keys.name, id, PUBLIC_LABEL)
        if not keys.name and id in self._built_in.terrain:
            name = self._built_in.terrain[id]["name"]  # which is in the region's language, as the id is not
        return replace(
            terrain, name=name, about=parser.text(keys.about, ABOUT), notes=parser.text(keys.notes, NOTES)
        )

    def _inherited(self, id: str, heirs: tuple[str, ...]) -> TerrainFields:
        if id not in self._own:
            return self._built_in.terrain[id]
        if id not in self._values:
            keys = self._own[id][1]
            base = self._built_in.like_nothing
            with self._context.report.catching():
                base = self._base(id, keys, (*heirs, id))
            own = {name: value for name, value in keys.given().items() if name not in _NOT_INHERITED}
            own |= {name: self._table(name, own[name]) for name in self._uses if name in own}
            own["each_encounter"] = self._mentions.in_terrain(
                keys.each_encounter, base.get("each_encounter", {})
            )
            self._values[id] = base | own | {"harder": with_harder(base["harder"], keys.harder)}
        return self._values[id]

    def _base(self, id: str, keys: TerrainKeys, chain: tuple[str, ...]) -> TerrainFields:
        like = self.ids.need(keys.like) if keys.like else id
        if like == id:
            return self._built_in_of_same_name(id, keys.like)
        if like in chain:
            ring = " > ".join([*chain[chain.index(like) :], like])
            raise Mistake(keys.at("like"), f"terrain cannot be like itself ({ring}); take out one 'like'")
        self._like[id] = like
        return self._inherited(like, chain)

    def _built_in_of_same_name(self, id: str, like: Scalar | None) -> TerrainFields:
        symbol = _SYMBOLS.get(id)
        if symbol in self._built_in.terrain:
            return self._built_in.terrain[symbol]
        if like:
            raise Mistake(like.where, "terrain cannot be like itself; name another, or take out 'like'")
        if not symbol and (close := get_close_matches(fold(id), self._built_in.terrain, 1, _MISSPELT)):
            advice = f"mend the id or add 'like: {close[0]}' if that is meant, and another 'like' if not"
            self._context.report.warn(self._own[id][0].where, f"{quoted(id)} is like no terrain; {advice}")
        return self._built_in.like_nothing | ({"symbol": symbol} if symbol else {})
