"""What is found in text before Markdown can spoil it: dice, $names and web addresses."""

import re

from travelkit.reading.names import WORD

# Dice are no part of a word or a file's name, though a short unit may follow with no space: 2d6gp.
_END = r"(?:(?=(?:[gscpeh]p|xp|ft|k?m)\b)|(?![^\W_]|\.[^\W_]|%))"
# So "2d6+1d4" is two rolls, and the 2 of "1d6+2nd" belongs to its word.
_NUMBER = rf"[0-9]+(?:,[0-9]{{3}})*{_END}"
# A dash with spaces round it is a minus in "1d6 - 1 wolves", and a pause in "2d6 - 3 of them hurt".
_SIGN = r"(?: ?\+ ?|[-−–]| [-−] (?![0-9]+ (?:of|in|are|is|if|with)\b))"
DICE = (
    r"(?<![^\W_])(?<![0-9]\.)[0-9]*[dD](?:[0-9]+|%)(?:[kK][hHlL][0-9]+)?"
    rf"(?: ?[xX×*] ?{_NUMBER})?(?:{_SIGN}{_NUMBER})?{_END}"
)
TOKEN = re.compile(
    r"(?P<address>(?:https?://|www\.)[^\s<>*]+)"
    r"|(?P<dollar>\$\$)"
    rf"|(?P<name>\$(?!\d){WORD}(?:[-_]{WORD})*)"
    rf"|(?P<dice>{DICE})"
)
