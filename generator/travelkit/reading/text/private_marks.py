"""The words, settings and file names with which GMs and their editors mark something as private."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from travelkit.reading.names import fold
from travelkit.reading.nodes import Scalar

_GAP = r"[ _-]{0,3}"
GM = rf"(?:[gd]\.?m\.?|(?:games?|dungeon){_GAP}master|referee)"
_NOTES = (
    rf"(?:(?:eyes{_GAP})?only|eyes|notes?|secrets?|info(?:rmation)?|section|stuff|prep|tips?|aside|comments?"
    r"|background|knowledge|reminder|version|content|material)"
)
GM_NOTES = rf"{GM}(?:['’]?s['’]?)?(?:{_GAP}{_NOTES}){{0,3}}"
# What a GM calls a part that is not for the players. It counts as a whole label, never inside a sentence.
PRIVATE = (
    rf"(?:(?:(?:notes?|only|secrets?|private){_GAP})?(?:(?:for|to){_GAP}(?:the{_GAP})?)?{GM_NOTES}"
    # These are people in the game's world too, so they need a second word.
    rf"|(?:keeper|judge|warden|storyteller|ref)(?:['’]?s)?{_GAP}(?:(?:eyes{_GAP})?only|notes?)"
    rf"|(?:top{_GAP})?(?:secrets?|private|hidden|confidential|spoilers?)"
    rf"(?:{_GAP}(?:{_NOTES}|alert|warning|ahead|from{_GAP}(?:the{_GAP})?players))?"
    r"|drafts?(?![:* ]{1,4}\d)"  # not a ship's
    rf"|wip|unpublished|unrevealed|no{_GAP}publish|note{_GAP}to{_GAP}self|behind{_GAP}the{_GAP}screen"
    rf"|(?:not{_GAP}for|no|hide{_GAP}from){_GAP}(?:the{_GAP})?players"
    rf"|do{_GAP}n[o'’]?t{_GAP}(?:publish|share|reveal|(?:show|tell){_GAP}(?:to{_GAP})?(?:the{_GAP})?players))"
)
_PRIVATE = re.compile(PRIVATE, re.IGNORECASE)

# A key of YAML, TOML or JSON. Front matter is often not quite valid, and a mark in it must count even so.
_KEY = re.compile(r"""(?m)(?:^|[{,])[ \t]*+["']?(?P<key>[^\W\d][\w .-]{0,40}+)["']?[ \t]*+(?:::?|=)""")
_YES = {"true", "yes", "y", "on", "1", "always"}
_NO = {"false", "no", "n", "off", "0", "never", "none"}
_KEYS_THAT_SHOW = re.compile(
    r"(?:dg|is|quartz)?(?:publish(?:ed)?|public|shared?|visible|revealed|known|render)"
    r"|(?:for|show|showto|visibleto|knownto|sharewith)?players?(?:visible|facing|safe|cansee)?"
)
_KEYS_THAT_HIDE = {"hide", "unlisted", "exclude", "ignore", "headless"}
_KEYS_THAT_CLASSIFY = re.compile(
    r"tags?|categor(?:y|ies)|keywords|labels?|(?:css)?class(?:es)?|type|status|state|stage|visibility|visibleto"
    r"|audience|access|for|privacy|secrecy|permissions?|ownership|scope"
)
# Any other key may hold words of its own, as in "gm: Alice" and "published: 3 May".
_KEYS_FOR_YES_OR_NO = {"publish", "dgpublish", "public", "draft", "private", "hidden", "gmonly", "dmonly"}


class Setting(NamedTuple):
    """A key and its value that keep a page from the players, or may be meant to."""

    typed: Scalar
    is_certain: bool


def is_private(label: str) -> bool:
    return bool(_PRIVATE.fullmatch(label.strip(" _-!#")))


def is_private_tag(tag: str) -> bool:
    """Obsidian nests its tags, as in status/draft."""
    return any(map(is_private, tag.split("/")))


def is_private_name(name: str) -> bool:
    """For a folder, or a file without its suffix: "2 GM notes", "mayor.draft", but not "The secret stair"."""
    # Jekyll leaves out whatever starts with an underscore. To Hugo, _index is a folder's own page.
    if name.startswith("_") and fold(name) != "index":
        return True
    if re.search(r"(?i)(?<![^\W_])(?<!the[ _-])(?<!your[ _-])[gd]m(?![^\W_])", name):
        return True
    # "The mayor's secret" may be a tale for the players, but "mayor-draft" is hardly one.
    if re.search(r"(?i:[ _-](?:draft|wip|private|unpublished)$)|(?<![A-Z])[ _-]SECRET$|^SECRET[ _-]", name):
        return True
    return any(is_private(part.strip("0123456789 ")) for part in re.split(r"[^\w '’-]| - |--|__", name))


def private_settings(text: Scalar) -> Iterator[Setting]:
    keys = list(_KEY.finditer(text))
    ends = [*(key.start() for key in keys[1:]), len(text)]
    for key, end in zip(keys, ends, strict=False):
        value = re.sub(
            r"(?m)(?:^|\s)# .*|^(?:---|\+\+\+|\.\.\.|\[[\w.]+\])[ \t]*$", "", text[key.end() : end]
        )
        items = [item for part in re.split(r"""[][{},;\n"“”#]""", value) if (item := part.strip(" \t-'‘’"))]
        verdict = _hides(fold(re.sub(r"^\w+\.", "", key["key"])), items)
        if verdict is not False:
            typed = text[key.start("key") : key.end()] + value.rstrip()
            yield Setting(Scalar(typed, text.at(key.start("key"))), is_certain=bool(verdict))


def _hides(key: str, items: list[str]) -> bool | None:
    """None if there is no telling."""
    if not items:
        return False
    answer = fold(items[0])
    shows = bool(_KEYS_THAT_SHOW.fullmatch(key))
    hides = key in _KEYS_THAT_HIDE or is_private(key.removeprefix("is"))
    if (shows or hides) and answer in _YES | _NO:
        return answer in (_NO if shows else _YES)
    if shows or _KEYS_THAT_CLASSIFY.fullmatch(key):
        if key in ("audience", "for", "visibleto") and "players" in map(fold, items):
            return False
        # Jekyll's tags have only spaces between them.
        tags = [word for item in items for word in item.split()] if key in ("tag", "tags") else []
        if any(map(is_private_tag, items)) or (key == "visibility" and answer in ("false", "no")):
            return True
        if any(map(is_private_tag, tags)):
            return None
    if key == "password":
        return True
    return None if key in _KEYS_FOR_YES_OR_NO or (key == "title" and is_private(items[0])) else False
