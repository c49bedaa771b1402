"""Signs that a text, a page or a file name which the players would see was meant for the GM."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.land import PlaceKeys, TerrainKeys
from travelkit.reading.format.settings import RegionKeys
from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.names import fold
from travelkit.reading.text.hidden import front_matter, without_comments, without_front_matter
from travelkit.reading.text.markdown_dialect import WIKILINK

_GAP = r"[ _-]{0,3}"
GM = (
    rf"(?:[gd]\.?m\.?|(?:games?|dungeon){_GAP}master|referee"
    rf"|spielleit(?:er|erin|ung)|(?:ma[iî]tre|meneur){_GAP}d[eu]{_GAP}jeu|sl|mj)"
)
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
    rf"|geheim(?:nis(?:se)?)?|privée?|entwurf|brouillon|(?:nur{_GAP})?für{_GAP}(?:d(?:en|ie){_GAP})?{GM}|nur{_GAP}{GM}"
    rf"|(?:pour{_GAP}(?:le|la)|réservé{_GAP}au|notes?{_GAP}du){_GAP}{GM}|{GM}{_GAP}(?:notiz(?:en)?|seulement|uniquement)"
    r"|drafts?(?![:* ]{1,4}\d)"  # not a ship's
    rf"|wip|unpublished|unrevealed|no{_GAP}publish|note{_GAP}to{_GAP}self|behind{_GAP}the{_GAP}screen"
    rf"|(?:not{_GAP}for|no|hide{_GAP}from){_GAP}(?:the{_GAP})?players"
    rf"|do{_GAP}n[o'’]?t{_GAP}(?:publish|share|reveal|(?:show|tell){_GAP}(?:to{_GAP})?(?:the{_GAP})?players))"
)
_PRIVATE = re.compile(PRIVATE, re.IGNORECASE)

# A key of YAML, TOML or JSON. Front matter is often not quite valid, and a mark in it must count even so.
_SETTING_KEY = re.compile(
    r"""(?m)(?:^|[{,])[ \t]*+["']?(?P<key>[^\W\d][\w .-]{0,40}+)["']?[ \t]*+(?:::?|=)"""
)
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

# These count however they are capitalised. "Speed: slow" is likelier to be prose than a slip.
_SECRET_KEYS = {"notes", "encounters", "nightencounters", "hazards", "causes", "seed", "handouts"}
# It may follow a dash, or be the first key of a whole entry, as in "lair: {hex: 0202}".
_KEY = re.compile(r""" *+(?:- ++)?(?:[\w-]++: *+\{ *+)?["']?(?P<key>[A-Za-z][A-Za-z _-]{0,20})["']? *:""")
_REMARK_LINE = re.compile(r" *+(?P<remark># *+[^\s#\d].*|# ++\d.*)")
# "Room #3" and "Room # 3" are prose, and so are the marks that may close a heading.
_REMARK_AT_END = re.compile(r"(?<=[^\s#])(?: ++(?=#++ *+[^\W\d])| {2,}+(?=# ++\d))(?P<remark>.*)")
# Other programs hide these, or all but their words. Here they would be printed as typed.
_HIDDEN_ELSEWHERE = re.compile(
    rf"""(?ix)
    \[!(?:{PRIVATE})(?:[-_ |][^\]\n]{{0,20}})?\]
    | \[![\w-]{{1,20}}[|-]{PRIVATE}\]
    | <(?:details|{PRIVATE})\b
    | <[a-z]+\s[^<>]{{0,200}}?\b
      (?:hidden|secret|spoiler|private|{GM_NOTES}\b|display\s*:\s*none|href\s*=[^<>]{{0,200}}\.md\b)(?=[^<>]*>)
    | (?<![^\s(])\|\|[^|\s](?:[^|\n]*[^|\s])?\|\|(?!.*\|\s*$)
    | >![^<>\n]+!<
    # A fenced block, an admonition or a template's tag, with the mark as its kind or its title.
    | (?:(?<![^\s>])(?::{{3,9}}|`{{3,9}}|~{{3,9}}|!!!|\?\?\?\+?)
      | \{{\{{[<%\#]? | \{{%-? | \{{:?(?=\ ?\.))\ {{0,3}}\{{?
      (?:(?:note|info|tip|warning|danger|details|callout|if)[ ."\[]{{1,3}})?
      \.?(?:ad-)?(?:{PRIVATE}|hide|comment)\b
    | \[(?:spoiler|secret|hide|{GM})=[^\]]{{0,40}}\]
    | \[(?:{PRIVATE}|hide)\](?=.{{0,2000}}\[/)
    """
)
# Bullets, numbers, quotation marks, pictograms, a task's box and a callout's kind and title.
_LAYOUT = r"(?:\[![\w|-]{1,30}\]|\[x\]|</?\w{1,10}>|title:|[\W\d_])*+"
_END_OF_LABEL = (
    r"""(?:[*_=`)\]"'”]|</\w{1,10}>){0,6}+(?:\ ?\([^()]{0,30}\)[*_]{0,3})?\ ?(?:[:：—]|[-–]{1,2}>?\ )"""
)
_LABEL = re.compile(
    rf"""(?ix)
    # At the start of a line, as in "**GM:**", "[GM]" and "**Secret.**".
    ^{_LAYOUT}(?:({PRIVATE}){_END_OF_LABEL}
      | ({GM}(?:['’]s)?(?:\ \w++){{1,3}})[*_]{{0,3}}: | ({GM})> | (?<=@)({GM})\b
      | ((?:only\ the\ {GM}|{GM}(?:['’]s)?[ -](?:only|notes?|secrets?|eyes)))\b
      | (?<=[(\[{{])({PRIVATE})[)\]}}](?![(\[\]])
      | (?<=[*_])((?={GM}){PRIVATE}|{PRIVATE}(?=[.!])|(?-i:SECRET|SPOILER))[.!]?[*_])
    # At the start of a sentence, a bracket or a table's cell.
    | (?:[.!?;|(\[{{—–*_=>]|\ -)\ {{0,3}}({PRIVATE})[*_=]{{0,3}}\ ?[:：]
    # Anywhere, but "Ask the GM: she knows" is for the players.
    | \b(?<!the\ )(?<!our\ )(?<!\ba\ )(?<!\bmy\ )(?<!their\ )({GM_NOTES})[*_]{{0,3}}[:：]
    | (?<!\[)\[({PRIVATE})\](?![(\[\]]) | \(({GM})\)[*_]{{0,3}}:
    # After what it marks. One word is not enough there: "Alice (GM)", "a bath (private)".
    | (?:\(|[-–—,.]\ )(?!(?:\w++|{GM})(?:[).]|$))({PRIVATE})(?:\)|\.?$)
    | ^\ *+\#.{{0,200}}(?:\(|[-–—:]\ )({PRIVATE})\)?[\ \#]*+$
    """
)
# A heading, a table's cell or a line that says nothing else. One word and a full stop may end a sentence.
_HEADING = re.compile(rf"(?i){_LAYOUT}(?!\w++[.,?!])({PRIVATE})(?:</\w+>|[\W_])*+")
_TAG = re.compile(r"(?<![^\s*_])#[\w/-]++")
# One of a pair of comments, such as <!-- end secret -->, that other programs cut between.
_BOUNDARY = re.compile(
    rf"""(?ix)(?:<!--|%%)\ {{0,3}}
    (?:(?:/|(?:begin|start|end)(?:\ of)?[ :_-]{{0,2}}){PRIVATE}
      | {PRIVATE}[ :_-]{{1,2}}(?:begins?|starts?|ends?|below|from\ here)(?:\ here)?)
    \ {{0,3}}(?:-->|%%)"""
)
# Without one of these, a line such as "Access: private" describes something in the game's world.
_SURELY_A_SETTING = re.compile(rf"^(?!known)(?:[a-z]|.*(?:::|(?i:publish|draft|true|false|tags|\b{GM}\b)))")
_IF_SECRET = "put a secret between <!-- and -->"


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
    keys = list(_SETTING_KEY.finditer(text))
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


def check_nothing_is_hidden(text: Scalar, report: Report) -> None:
    """For any text that the players see, a page included. Reports each line that has a mark of a secret."""
    # YAML may have joined the lines, and a label is known by starting one.
    mistakes = list(_marks_in(text.source_lines)) if text.source_lines and text.folded else []
    for mistake in mistakes or _marks_in(text):
        report.error(mistake.where, mistake.message)


def _marks_in(typed: Scalar) -> Iterator[Mistake]:
    text = Scalar(typed.replace("\u00a0", " ").replace("\t", " "), typed.where)
    if setting := next(private_settings(front_matter(text)), None):
        yield _misplaced(setting.typed)
    body = without_front_matter(text)
    if found := _BOUNDARY.search(body):
        advice = "put the whole secret inside one comment, between <!-- and -->, and delete this one"
        yield Mistake(body.at(found.start()), f"{quoted(found[0])} hides only its own words; {advice}")
    lines = [line for line in _lines_shown(body) if line.strip()]
    for line in lines:
        if mistake := _mark_in(line, may_be_heading=len(lines) > 1):
            yield mistake


def _mark_in(line: Scalar, may_be_heading: bool) -> Mistake | None:
    if found := _HIDDEN_ELSEWHERE.search(line):
        return Mistake(
            line.at(found.start()),
            f"{quoted(found[0])} hides nothing here, and the players would see all that it holds; "
            f"{_IF_SECRET}, and write anything else as plain Markdown",
        )
    for setting in private_settings(line):
        if setting.is_certain and _SURELY_A_SETTING.search(setting.typed):
            return _misplaced(setting.typed)
    if label := _label_in(line, may_be_heading):
        return Mistake(
            label.where,
            f"{quoted(label)} seems to mark a secret, but the players would see what it marks; "
            f"{_IF_SECRET} or, if it is for the players, take {quoted(label)} out or reword it",
        )
    return None


def _label_in(line: Scalar, may_be_heading: bool) -> Scalar | None:
    for tag in _TAG.finditer(line):
        if is_private_tag(tag[0]):
            return line.part(*tag.span())
    if found := _LABEL.search(line):
        return line.part(*found.span(found.lastindex or 0))
    # The bar of a wikilink ends no cell, and a draft in a table is a ship's.
    plain = re.sub(rf"(?i){WIKILINK}|\| *draft\b", lambda found: "x" * len(found[0]), line)
    for cell in re.finditer(r"[^|]+", plain):
        if may_be_heading and (found := _HEADING.fullmatch(plain, *cell.span())):
            return line.part(*found.span(1))
    return None


def _misplaced(setting: Scalar) -> Mistake:
    return Mistake(
        setting.where,
        f"{quoted(setting)} hides nothing here; it works only at the very top of a page's file, between two "
        f"lines of ---. Move it there, or take it out and {_IF_SECRET}",
    )


def _lines_shown(text: Scalar) -> list[Scalar]:
    return Scalar(without_comments(text, keep_lines=True), text.where).lines()


def _is_a_key(word: str) -> bool:
    if fold(word) in _SECRET_KEYS:
        return True
    return word == "note" or (word.islower() and fold(word) in _keys_beside_public_text())


@cache
def _keys_beside_public_text() -> set[str]:
    models = (RegionFileKeys, RegionKeys, TerrainKeys, PlaceKeys)
    return {fold(name) for model in models for name in model.model_fields}
