"""Signs that a text which the players see holds something that was meant for the GM."""

import re
from collections.abc import Iterator
from functools import cache

from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.land import PlaceKeys, TerrainKeys
from travelkit.reading.format.settings import RegionKeys
from travelkit.reading.names import fold
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.text.hidden import front_matter, without_comments, without_front_matter
from travelkit.reading.text.markdown_dialect import WIKILINK
from travelkit.reading.text.private_marks import GM, GM_NOTES, PRIVATE, is_private_tag, private_settings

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
