"""The terrain that the words of a Text Mapper hex suggest."""

from collections.abc import Mapping, Sequence

from travelkit.reading.names import NameIndex, fold


def _by_word(words: Mapping[str, str]) -> dict[str, str]:
    return {fold(word): terrain for terrain, group in words.items() for word in group.split()}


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
_RANKS = {word: rank for rank, word in enumerate([*_FEATURES, *_COLOURS])}


def terrain_for(
    words: Sequence[str], legend: NameIndex[str], terrain: NameIndex[str]
) -> tuple[str | None, bool]:
    """Also whether it is a guess. The GM's words outrank ours; a feature outranks a colour."""
    ranked = sorted(words, key=lambda word: _RANKS.get(fold(word), -1))
    for word in ranked:
        if id := legend.get(word):
            return id, False
    for word in ranked:
        usual = _FEATURES.get(fold(word)) or _COLOURS.get(fold(word))
        if id := terrain.get(word) or terrain.get(usual or ""):
            return id, list(map(fold, words)) != [fold(id)]
    return None, True
