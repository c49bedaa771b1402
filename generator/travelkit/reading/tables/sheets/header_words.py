"""What the words of a header say about its column, and the dice that a header or heading names."""

import re
from enum import Enum, auto
from functools import lru_cache

from travelkit.reading.names import fold
from travelkit.reading.text.tokens import DICE, is_label

_DICE_SUM = re.compile(rf"{DICE}(?: ?[+−–-] ?{DICE})*")


class Says(Enum):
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
    BLANK = auto()
    UNKNOWN = auto()


_HOW_MANY = r"(?:number|no|num|#|qty|quantity|count|amount|size)"
_OF_WHAT = rf"(?:{_HOW_MANY}|appearing|roll|range)"
_PATTERNS = {
    Says.ROLL: r"rolls?|dice|die|range|total|score|(?:die|dice) (?:rolls?|result)"
    r"|wurf|würfel|rzut|dés?|dados?",
    Says.WEIGHT: r"%|shares?|likelihood|gewicht|wahrscheinlichkeit|waga|szansa"
    r"|(?:.* )?(?:weight(?:s|ing)?|chance|odds|freq(?:uency)?|prob(?:ability)?|percent(?:age)?)(?: .*)?",
    Says.NUMBERED: r"#|no|nr|num|№",
    Says.APPEARING: r"number|qty|quantity|count|amount|how many|(?:group|pack|party) size|na|anzahl|liczba"
    rf"|(?:{_HOW_MANY} ?)?(?:app|appearing|enc|encountered)|{_HOW_MANY} of \w+",
    Says.LOWEST: rf"(?:{_OF_WHAT} )?(?:min|minimum|low|lower|from|start|von|od)(?: {_OF_WHAT})?",
    Says.HIGHEST: rf"(?:{_OF_WHAT} )?(?:max|maximum|high|upper|to|end|bis|do)(?: {_OF_WHAT})?",
    Says.RESULT: r"(?:result|outcome|name|entry|encounter|hazard|event|monster|creature|cause|item)s?"
    r"|weather|begegnung|ergebnis|spotkanie|wynik"
    r"|(?!(?:no|an?|the|two|roll|reroll|see|use|\d+) ).* (?:table|encounters|hazards|results|events)",
    Says.NOTES: r"(?:note|comment|description|detail|text|source|page)s?|notizen|uwagi",
    Says.STATISTIC: r"level|lvl|tier|threat|danger|challenge|cr|hd|hit dice|hp|ac|xp|morale|stufe|poziom",
    Says.AREA: r"(?:area|terrain|region|biome|habitat|environment|location|place|zone|season|table)s?"
    r"|time(?: of day)?|gebiet|teren",
}


@lru_cache(maxsize=1000)
def header_says(header: str) -> Says:
    """Dice alone, as in "d6" and "Roll (2d6)", say ROLL. Beside other words they are passed over."""
    words = " ".join(re.findall(r"[^\W_]+|[#%№]", _DICE_SUM.sub(" ", header[:100]).lower()))
    if not words:
        return Says.ROLL if dice_in(header) else Says.BLANK
    return next((says for says, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), Says.UNKNOWN)


def header_key(header: str) -> str:
    """The same for two headers that mean the same, such as "Result" and "result (cont.)"."""
    return fold(re.sub(r"(?i)\(?\bcont(?:inued|'?d)?\b\.?\)?$", "", header))


def dice_in(text: str) -> list[str]:
    """Each expression as it was typed."""
    return [found[0] for found in _DICE_SUM.finditer(text[:500]) if not is_label(found)]


def is_dice(cell: str) -> bool:
    return len(cell) < 60 and bool(_DICE_SUM.fullmatch(cell))
