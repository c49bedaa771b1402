"""The English plural of a creature's name, for an encounter with no `plural` of its own."""

import re

_ENDINGS = (
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?i)(?:(?<=wol)|(?<=el)|(?<=dwar)|(?<=thie)|(?<=cal))f$", "ves"),
    (r"(?i)(?<=wi)fe$", "ves"),
    (r"(?i)(?<!hum)(?<!sham)(?<!caim)(?<=m)an$", "en"),
    (r"(?:(?<=ss)|(?<=x)|(?<=[cs]h))$", "es"),
    (r"$", "s"),
)
# A name that may be plural already, or whose last word may not be its noun, is never changed.
_LEFT_ALONE = re.compile(
    r"(?i)[^a-z '’-]|[a-rt-z]s\b|(?:men|folk|kin|people|children|dead|fish|ed|ae|i|(?:caval|infant)ry)$"
    r"|\b(?:the|an?|of|in|on|at|by|to|from|with|and|or|sheep|deer|elk|moose|bison|cattle|swine|oxen|geese"
    r"|mice|lice|vermin|spawn|fey|drow|young|poor|lost|crew|police|clergy|militia|craft)\b"
)


def plural_of(name: str) -> str | None:
    """None where the name is best printed as it is."""
    if not name or _LEFT_ALONE.search(name):
        return None
    return next(re.sub(ending, plural, name) for ending, plural in _ENDINGS if re.search(ending, name))
