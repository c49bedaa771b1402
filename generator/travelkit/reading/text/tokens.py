"""What is found in text before Markdown can spoil it: dice, $names and web addresses."""

import re

from travelkit.reading.names import WORD

# "2d6+1d4" is two rolls, "1d6-2d6" too, and the 2 of "1d6+2nd" belongs to its word.
_WHOLE = r"(?![0-9]|[.,][0-9]|[^\W\d_]|%)"
_NUMBER = rf"[0-9]+(?:,[0-9]{{3}})*{_WHOLE}"
DICE = (
    rf"(?<![^\W_])(?<![0-9][.,])[0-9]*[dD](?:[0-9]+|%)(?:[kK][hHlL][0-9]+)?"
    rf"(?: ?[xX×*] ?{_NUMBER})?(?:(?: ?\+ ?|[-−–]| [-−] (?![0-9]+ (?:of|in|are|is|if|with)\b)){_NUMBER})?"
    r"(?![^\W_]|\.[^\W_])"
)
TOKEN = re.compile(
    r"(?P<address>(?:https?://|www\.)[^\s<>*]+)"
    r"|(?P<dollar>\$\$)"
    rf"|(?P<name>\$(?!\d){WORD}(?:[-_]{WORD})*)"
    rf"|(?P<dice>{DICE})"
)
