"""Signs that a text which the players see holds something that was meant for the GM."""

import re
from functools import cache

from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.land import PlaceKeys, TerrainKeys
from travelkit.reading.format.settings import RegionKeys
from travelkit.reading.names import fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted
from travelkit.reading.text.hidden import without_comments

# These count however they are capitalised. "Speed: slow" is likelier to be prose than a slip.
_SECRET_KEYS = {"notes", "encounters", "nightencounters", "hazards", "causes", "seed", "handouts"}
# No region has these keys, but a GM may well think that it does.
_SECRET_WORDS = re.compile("secrets?|private|spoilers?|(?:gm|dm|referee)(?:notes?|only|secrets?)?")
# It may follow a dash, or be the first key of a whole entry, as in "lair: {hex: 0202}".
_KEY = re.compile(r""" *+(?:- ++)?(?:[\w-]++: *+\{ *+)?["']?(?P<key>[A-Za-z][A-Za-z _-]{0,20})["']? *:""")
_REMARK_LINE = re.compile(r" *+(?P<remark># *+[^\s#\d].*|# ++\d.*)")
# "Room #3" and "Room # 3" are prose, and so are the marks that may close a heading.
_REMARK_AT_END = re.compile(r"(?<=[^\s#])(?: ++(?=#++ *+[^\W\d])| {2,}+(?=# ++\d))(?P<remark>.*)")
# Other programs hide these, or all but their words. Here they would be printed as typed.
_HIDDEN_ELSEWHERE = re.compile(
    r"""(?ix)
    \[!(?:secrets?|gm|dm|spoilers?|private|hidden)(?:[-_ |][^\]\n]{0,20})?\]
    | <(?:details|secret|spoiler)\b
    | <[a-z]+\s[^<>]{0,200}?\b(?:hidden|secret|spoiler|display\s*:\s*none|href\s*=[^<>]{0,200}\.md\b)
      (?=[^<>]*>)
    | (?<![^\s(])\|\|[^|\s](?:[^|\n]*[^|\s])?\|\|(?!.*\|\s*$)
    | >![^<>\n]+!<
    """
)


def check_for_slips(text: Scalar) -> None:
    """Refuses a YAML value of several lines that has taken in a key or a comment below it."""
    if not text.source_lines:
        return
    for line in _lines_shown(text.source_lines):
        key = _KEY.match(line)
        if key and _is_a_key(key["key"].strip()):
            raise Mistake(
                line.at(key.start("key")),
                f"{quoted(key['key'] + ':')} is indented too far, so it is part of what the players see; "
                f"line it up with the other keys or, if it is for the players, write **{key['key']}:**",
            )
        if found := _REMARK_LINE.match(line):
            raise _published_remark(line, found, "write ## for a heading")
        if found := _REMARK_AT_END.search(line):
            raise _published_remark(line, found, "write \\# if it is for them")


def _published_remark(line: Scalar, found: re.Match[str], if_meant: str) -> Mistake:
    return Mistake(
        line.at(found.start("remark")),
        "a # starts no comment inside a text of several lines, so the players would see "
        f"{quoted(found['remark'])}; put it between <!-- and -->, or {if_meant}",
    )


def check_nothing_is_hidden(text: Scalar) -> None:
    """For any text that the players see, a page included."""
    for line in _lines_shown(text):
        if found := _HIDDEN_ELSEWHERE.search(line):
            raise Mistake(
                line.at(found.start()),
                f"{quoted(found[0])} hides nothing here, and the players would see all that it holds; "
                "put a secret between <!-- and -->, and write anything else as plain Markdown",
            )


def _lines_shown(text: Scalar) -> list[Scalar]:
    return Scalar(without_comments(text, keep_lines=True), text.where).lines()


def _is_a_key(word: str) -> bool:
    if fold(word) in _SECRET_KEYS or _SECRET_WORDS.fullmatch(fold(word)):
        return True
    return word == "note" or (word.islower() and fold(word) in _keys_beside_public_text())


@cache
def _keys_beside_public_text() -> set[str]:
    models = (RegionFileKeys, RegionKeys, TerrainKeys, PlaceKeys)
    return {fold(name) for model in models for name in model.model_fields}
