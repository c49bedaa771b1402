"""What the words of a header say about its column, and the dice that a header or heading names."""

import re
from enum import Enum, auto
from functools import lru_cache

from travelkit.reading.text.tokens import DICE, is_label

_DICE_SUM = re.compile(rf"{DICE}(?: ?[+−–-] ?{DICE})*")


class HeaderSays(Enum):
    ROLL = auto()
    WEIGHT = auto()
    NUMBERED = auto()  # "No." may number the rows, or say how many appear
    APPEARING = auto()
    LOWEST = auto()
    HIGHEST = auto()
    RESULT = auto()
    NOTES = auto()
    STATISTIC = auto()
    AREA = auto()
    NOTHING = auto()


_HOW_MANY = r"(?:number|no|num|#|qty|quantity|count|amount|size)"
_OF_WHAT = rf"(?:{_HOW_MANY}|appearing|roll|range)"
_PATTERNS = {
    HeaderSays.ROLL: r"rolls?|dice|die|range|total|score|(?:die|dice) (?:rolls?|result)"
    r"|wurf|würfel|dés?|dados?",
    HeaderSays.WEIGHT: r"%|shares?|gewicht|likelihood"
    r"|(?:.* )?(?:weight(?:s|ing)?|chance|odds|freq(?:uency)?|prob(?:ability)?|percent(?:age)?)(?: .*)?",
    HeaderSays.NUMBERED: r"#|no|nr|num|№",
    HeaderSays.APPEARING: r"number|qty|quantity|count|amount|how many|(?:group|pack|party) size|na|anzahl"
    rf"|(?:{_HOW_MANY} ?)?(?:app|appearing|enc|encountered)|{_HOW_MANY} of \w+",
    HeaderSays.LOWEST: rf"(?:{_OF_WHAT} )?(?:min|minimum|low|lower|from|start)(?: {_OF_WHAT})?",
    HeaderSays.HIGHEST: rf"(?:{_OF_WHAT} )?(?:max|maximum|high|upper|to|end)(?: {_OF_WHAT})?",
    HeaderSays.RESULT: r"(?:result|outcome|name|entry|encounter|hazard|event|monster|creature|cause|item)s?"
    r"|weather|(?!(?:no|an?|the|two|roll|reroll|see|use|\d+) ).* (?:table|encounters|hazards|results|events)",
    HeaderSays.NOTES: r"(?:note|comment|description|detail|text|source|page)s?",
    HeaderSays.STATISTIC: r"level|lvl|tier|threat|danger|challenge|cr|hd|hit dice|hp|ac|xp|morale",
    HeaderSays.AREA: r"(?:area|terrain|region|biome|habitat|environment|location|place|zone|season|table)s?"
    r"|time(?: of day)?",
}


@lru_cache(maxsize=1000)
def header_says(header: str) -> HeaderSays:
    """Dice alone, as in "d6" and "Roll (2d6)", say ROLL. Beside other words they are passed over."""
    words = " ".join(re.findall(r"[^\W_]+|[#%№]", _DICE_SUM.sub(" ", header[:100]).lower()))
    if not words and dice_in(header):
        return HeaderSays.ROLL
    matches = (says for says, pattern in _PATTERNS.items() if re.fullmatch(pattern, words))
    return next(matches, HeaderSays.NOTHING)


def dice_in(text: str) -> list[str]:
    """Each expression as it was typed."""
    return [found[0] for found in _DICE_SUM.finditer(text[:500]) if not is_label(found)]


def is_dice(cell: str) -> bool:
    return len(cell) < 60 and bool(_DICE_SUM.fullmatch(cell))
