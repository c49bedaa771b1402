"""The terrain and the place that the words of a Text Mapper hex suggest, in any of its tile sets."""

import re
from collections.abc import Collection, Mapping, Sequence

from travelkit.reading.format.land import PLACE_WORDS
from travelkit.reading.names import NameIndex, fold


def _by_word(words: Mapping[str, str]) -> dict[str, str]:
    return {fold(word): meaning for meaning, group in words.items() for word in group.split()}


# Where a hex has several, the one that does most to travel comes first.
_FEATURES = _by_word({
    "mountains": "mountain mountains forest-mountain forest-mountains fir-mountain fir-mountains volcano",
    "water": "lake sea coast",
    "swamp": "marsh swamp swamp2 wetland",
    "jungle": "jungle",
    "forest": "forest fir-forest trees firs woodland forest-hill fir-hill",
    "hills": "hill hills",
    "desert": "desert",
    "tundra": "tundra",
    "space": "space",
}) | _by_word({"forest": "tree fir", "plain": "bush bushes brushland grass fields plain island"})  # fmt: skip
_COLOURS = _by_word({
    "water": "water ocean",
    "desert": "sand dust",
    "tundra": "white",
    "swamp": "blue-green poisoned",
    "forest": "dark-green",
    "hills": "rock",
    "plain": "light-soil soil dark-soil light-grey grey dark-grey light-green green",
})  # fmt: skip
_TERRAIN = _FEATURES | _COLOURS
_RANKS = {word: rank for rank, word in enumerate(_TERRAIN)}
# The words of other tile sets, each under the word above that it counts as.
_ALIKE = _by_word({
    "mountain": "peak",
    "sea": "coastal reef",
    "marsh": "fen bog mud",
    "forest": "wood",
    "hill": "moor",
    "desert": "dune oasis barren badland dead-lands dead-soil",
    "tundra": "snow glacier",
    "white": "ice",
    "space": "void planet deadplanet star starport spacestation asteroidfield",
    "soil": "clear rough steppe farmland grazing grassland",
})  # fmt: skip
_PLACES = NameIndex("symbol", PLACE_WORDS)
_PLACE_PARTS = _by_word({
    "ruin": "ruin ruined",
    "city": "city metropolis",
    "town": "town colony",
    "village": "village",
    "castle": "castle palace",
    "keep": "fort",
    "tower": "tower",
    "pyramid": "pyramid",
    "shrine": "law chaos",
    "house": "bubble",
    "cave": "cave",
    "mine": "mining",
    "stones": "stone needle monument",
    "planet": "planet deadplanet starport",
    "station": "spacestation outpost",
    "site": "battle oasis capital",
})  # fmt: skip
# Worldographer and hex keys have these too. In a Text Mapper file they have never meant anything.
_IN_NAMES = _by_word({
    "tundra": "snowfields arctic",
    "hill": "broken-lands highlands",
    "forest": "forested wooded",
    "soil": "flat beach savanna shrubland moss meadow prairie heath",
})  # fmt: skip
_KINDS_OF_PLACE = _PLACE_PARTS | PLACE_WORDS | _by_word({
    "temple": "cathedral chapel",
    "city": "capital",
    "keep": "outpost",
    "stones": "obelisk monolith",
    "site": "moon law chaos",
})  # fmt: skip
_PUNCTUATION = re.compile(r"[^\W\d][,.:;!?](?!\S)|\s[-–—:|]\s+[^\W\d]|[。，、：]")
_SMALL_WORDS = {"a", "an", "the", "of", "in", "on", "by", "with", "and", "is", "are", "near", "above", "here"}


def _parts(word: str) -> list[str]:
    """The word, its parts and their singulars: green_hills gives hills and hill, among others."""
    parts = [fold(part) for part in (word, *re.split("[-_]", word))]
    return [form for part in parts for form in (part, re.sub("s$", "", part), re.sub("es$", "", part))]


def _counts_as(word: str) -> str:
    """The word of the usual tile set that is most like this one, or else the word itself."""
    if fold(word) in _TERRAIN:
        return fold(word)
    known = [alike for part in _parts(word) if (alike := _ALIKE.get(part, part)) in _TERRAIN]
    return min(known, key=_RANKS.__getitem__, default=word)


def terrain_for(
    words: Sequence[str], legend: NameIndex[str], terrain: NameIndex[str]
) -> tuple[str | None, bool]:
    """Also whether it is a guess. The GM's words outrank ours; a feature outranks a colour."""
    for word in sorted(words, key=lambda word: _RANKS.get(fold(word), -1)):
        if id := legend.get(word):
            return id, False
    counted = [fold(word) if terrain.get(word) else _counts_as(word) for word in words]
    for word in sorted(counted, key=lambda word: _RANKS.get(word, -1)):
        if id := terrain.get(word) or terrain.get(_TERRAIN.get(word, "")):
            return id, list(map(fold, words)) != [fold(id)]
    return None, True


def is_prose(typed: str, drawn: Collection[str], legend: NameIndex[str], terrain: NameIndex[str]) -> bool:
    """Whether a hex's words describe it, as in a hex key, rather than name its tiles."""
    every = typed.split()
    unknown = [
        word
        for word in every
        if word.isalpha()
        and word.lower() not in drawn
        and not (terrain_for([word], legend, terrain)[0] or symbol_for([word], legend, terrain))
    ]
    if _PUNCTUATION.search(typed) or _SMALL_WORDS.intersection(unknown):
        return True
    if any(re.search(r"[^\W\d][-_]?\d|_", word) for word in every):
        return False  # tile sets that have size-7 and arrow3 have many other words too
    has_a_capital = any(word.istitle() for word in every)
    return len(unknown) > 2 or bool(unknown and every[1:] and has_a_capital)


def symbol_for(words: Sequence[str], legend: NameIndex[str], terrain: NameIndex[str]) -> str | None:
    """The symbol of the place that these words draw, if they draw one."""
    if symbol := next(filter(None, map(_PLACES.get, words)), None):
        return symbol
    parts = {part for word in words if not (legend.get(word) or terrain.get(word)) for part in _parts(word)}
    return next((symbol for part, symbol in _PLACE_PARTS.items() if part in parts), None)


def parts_of_name(name: str) -> list[str]:
    """A name such as Flat Desert Coastal, its ending, its words, and what they count as."""
    each = re.findall(r"[^\W_]+", name.casefold())
    # Only the first word can say that a hex is water.
    parts = [
        name.replace("-", " "),
        " ".join(each[1:]),
        *each[:1],
        *(it for it in each[1:] if it != "coastal"),
    ]
    return [*parts, *(_IN_NAMES[fold(part)] for part in parts if fold(part) in _IN_NAMES)]


def place_symbol(name: str) -> str | None:
    """For a kind of place, such as Settlement Village. The last word that has a symbol decides."""
    each = reversed(re.findall(r"[^\W_]+", name.casefold()))
    return next(filter(None, (_KINDS_OF_PLACE.get(part) for word in each for part in _parts(word))), None)
