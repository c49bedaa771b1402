"""What is found in text before Markdown can spoil it: dice, $names and web addresses."""

import re

from travelkit.reading.names import WORD

# Dice are no part of a word or a file's name, though a short unit may follow with no space: 2d6gp.
_END = r"(?:(?=(?:[gscpeh]p|xp|ft|k?m)\b)|(?![^\W_]|\.[^\W_]|%))"
# So the 1 of "2d6+1d4" belongs to its dice, and the 2 of "1d6+2nd" belongs to its word.
_NUMBER = rf"[0-9]+(?:,[0-9]{{3}})*{_END}"
# A dash with spaces round it is a minus in "1d6 - 1 wolves", and a pause in "2d6 - 3 of them hurt".
_SIGN = r"(?: ?\+ ?|[-−–]| [-−] (?![0-9]+ (?:of|in|are|is|if|with)\b))"
# W and k are common in other things, such as K9 and 4k60, so they need the sides of a real die.
_SIDES = r"(?:100|66|30|20|12|10|[3468%]|(?<=[0-9].)2)"
DICE = (
    rf"(?<![^\W_])(?<![0-9]\.)(?:[0-9]*[dD](?:[0-9]+|%)|(?:[1-9][0-9]?)?[wWkK]{_SIDES})(?:[kK][hHlL][0-9]+)?"
    rf"(?: ?[xX×*] ?{_NUMBER})?(?:{_SIGN}{_NUMBER})?{_END}"
)
TOKEN = re.compile(
    r"(?P<address>(?:https?://|www\.)[^\s<>*]+)"
    r"|(?P<dollar>\$\$)"
    rf"|(?P<name>\$(?!\d){WORD}(?:[-_]{WORD})*)"
    rf"|(?P<dice>{DICE})"
)

_NUMBERED = (
    "room|area|hex|sector|square|grid|zone|level|floor|deck|cell|door|gate|bay|dock|berth|chamber|vault|cave"
    "|location|site|map|section|table|page|handout|appendix|module|model|unit|class|type|route|vitamin"
)
_LABELLED = re.compile(
    rf"(?:(?i:\b(?:{_NUMBERED})(?:e?s)? )(?:[A-Z][0-9]+(?:, | and | or | to |[-–]))*"
    r"|\b(?![dDwWkK][0-9])[^\W\d_]\w*-|#)\Z"
)


def is_label(token: re.Match[str]) -> bool:
    """Whether what looks like one die names something, as in "room D4", "R2-D2" and "D4-B"."""
    before = token.string[max(0, token.start() - 80) : token.start()]
    after = token.string[token.end() : token.end() + 3]
    bare = re.fullmatch(r"[DWK][0-9]+(?:[-–][0-9]+)?", token[0])
    return bool(bare and (_LABELLED.search(before) or re.match(r"-[A-Z]\b", after)))
