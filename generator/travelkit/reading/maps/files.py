"""The files that a map and its places come from: Text Mapper's, Worldographer's, or a hex key."""

from collections.abc import Mapping
from dataclasses import replace

from travelkit.geography.hexes import Layout
from travelkit.reading.context import ReadingContext
from travelkit.reading.format.land import MapKeys
from travelkit.reading.format.tables import EntriesFileKeys
from travelkit.reading.located import Mistake, Scalar, quoted
from travelkit.reading.maps import labels, words
from travelkit.reading.maps.contents import Landmark, MapContents, so_many_hexes, with_key
from travelkit.reading.maps.text_mapper import contents_of, first_prose, open_mapper_file
from travelkit.reading.maps.worldographer import WorldographerMap
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.records.hex_key import HexKey, read_hex_key
from travelkit.reading.tables.sheets.from_workbook import WORKBOOKS


class MapFiles:
    def __init__(
        self,
        keys: MapKeys,
        legend: Mapping[str, str],
        terrain: NameIndex[str],
        otherwise: str,
        context: ReadingContext,
    ) -> None:
        self._keys, self._terrain, self._otherwise, self._context = keys, terrain, otherwise, context
        self.legend = legend
        self.layout = Layout(keys.top == "pointy", keys.shifted == "even")
        self._words = NameIndex("word", legend)
        self._map_is_the_key = False

    def contents(self) -> MapContents:
        keys, context = self._keys, self._context
        assert keys.file
        path = context.folder.find(keys.file)
        suffix = path.suffix.lower()
        if context.hex_key and context.folder.find(context.hex_key.file) == path:
            self._map_is_the_key = True
            contents = self._from_key(context.hex_key)
        elif suffix == ".wxx":
            contents = self._from_worldographer(keys.file)
        elif path.is_dir() or suffix in (".csv", ".tsv", *WORKBOOKS):
            contents = self._from_key(EntriesFileKeys.model_construct(file=keys.file))
        else:
            contents = self._from_text(keys.file)
        for word in (word for word in keys.legend if fold(word) not in contents.words):
            context.report.warn(word.where, f"no hex of {quoted(keys.file)} has the word {quoted(word)}")
        return contents

    def keyed_landmarks(self) -> list[Landmark]:
        """From the key under `places`. Call it after `contents`."""
        if self._map_is_the_key or not self._context.hex_key:
            return []
        key = self._key(self._context.hex_key)
        if given := next(filter(None, key.terrain.values()), None):
            self._context.report.remark(given.where, "left out the key's terrain, as the map has its own")
        return key.landmarks

    def _key(self, keys: EntriesFileKeys) -> HexKey:
        return read_hex_key(keys, self._is_terrain, self._context.folder, self._context.report)

    def _is_terrain(self, typed: str) -> bool:
        """Going by its capitals, "Rolling hills" is a terrain and "Black Hills" is a name."""
        if self._terrain.get(typed) or (len(typed) > 1 and self._words.get(typed)):
            return True
        *before, last = typed.split() or [""]
        is_plain = not before or (
            len(before) == 1 and last.islower() and before[0].lower() not in ("a", "the")
        )
        return is_plain and bool(
            words.terrain_for(words.parts_of_name(last), NameIndex("", {}), self._terrain)[0]
        )

    def _from_key(self, keys: EntriesFileKeys) -> MapContents:
        key = self._key(keys)
        contents = MapContents(self.layout, landmarks=with_key([], key.landmarks))
        labels.check_width(key.terrain, keys.file)
        for points in contents.name_terrain(
            dict(sorted(key.terrain.items())), self._words, self._terrain, self._context.report
        ):
            name = key.terrain[points[0]]
            problem = f"{quoted(name)} is not a terrain" if name else "this hex key gives no terrain here"
            advice = (
                f"add it to the map's legend, like '{name}: hills'"
                if name
                else "start each entry like '0304 Hills:', or give the key a Terrain column; "
                "with another map, name the key under 'places' instead"
            )
            self._context.report.error(name.where, f"{problem} ({so_many_hexes(points)}); {advice}")
            contents.terrain |= dict.fromkeys(points, self._otherwise)
        return contents

    def _from_text(self, name: Scalar) -> MapContents:
        context = self._context
        file = open_mapper_file(name, context.folder)
        looks_keyed = (
            not file.hexes and not file.paths and name.lower().endswith((".md", ".markdown", ".txt"))
        )
        prose = first_prose(file, self._words, self._terrain)
        if prose and (file.paths or file.drawn or any(it.name for it in file.hexes.values())):
            advice = (
                """write each hex like '0304 hills tower "Old Keep"', and put the rest under 'places'; """
                "if these are the names of tiles, add them to the 'legend'"
            )
            raise Mistake(
                prose.where, f"{quoted(prose)} reads like a hex key, in a Text Mapper map; {advice}"
            )
        if looks_keyed or prose:
            return self._from_key(EntriesFileKeys.model_construct(file=name))
        self._check_layout(
            file.layout,
            "a Text Mapper map has flat tops unless its file says 'option horizontal'",
            "a Text Mapper map has its even columns lower unless its file says 'option swap-even-odd'",
        )
        if "trail_speed" not in context.document.rules.model_fields_set:
            # Many maps draw their roads as trails, so the region must say that it tells them apart.
            file.paths = [replace(it, kind="roads") if it.kind == "trails" else it for it in file.paths]
        return contents_of(file, self._words, self._terrain, self._otherwise, context.report)

    def _from_worldographer(self, name: Scalar) -> MapContents:
        context, typed = self._context, self._keys.top_left
        top_left = labels.point(typed) if typed else (1, 1)
        if top_left is None:
            raise Mistake(self._keys.at("top_left"), "this is not a hex; write it like 0000 or 0101")
        path = context.folder.find(name)
        file = WorldographerMap(path, context.folder.bytes(path, name.where), top_left, context.report)
        if not typed and (shown := file.shown_top_left) not in (None, top_left):
            assert shown
            label = "{:02}{:02}".format(*shown)
            tell = context.report.error if context.hex_key else context.report.remark
            advice = f"to go by its numbers, add 'top_left: {label}' to the map; if not, 'top_left: 0101'"
            tell(
                name.where, f"Worldographer calls this map's first hex {label}, and travelkit 0101; {advice}"
            )
        reason = "a Worldographer map says for itself how its hexes lie"
        self._check_layout(file.contents.layout, reason, reason)
        return file.with_terrain(self._words, self._terrain, self._otherwise)

    def _check_layout(self, layout: Layout, about_top: str, about_shift: str) -> None:
        keys = self._keys
        if "top" in keys.model_fields_set and self.layout.pointy != layout.pointy:
            raise Mistake(keys.at("top"), f"{about_top}; take this out")
        if "shifted" in keys.model_fields_set and self.layout.even_shifted != layout.even_shifted:
            raise Mistake(keys.at("shifted"), f"{about_shift}; take this out")
