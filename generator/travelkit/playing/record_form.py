"""The form that corrects the record, and takes a game that was played on paper."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from travelkit.playing.campaign_text import Value
from travelkit.playing.day_record import GROWING
from travelkit.playing.record import Record, field_label, without_blanks
from travelkit.reading.located import tidy
from travelkit.reading.names import fold
from travelkit.region.model import Region
from travelkit.wording.rulebook import Rulebook
from travelkit.words import words_for

_LISTS = ("heading_for", *GROWING)
# A name may have a comma in it, and the reader knows which do.
_ONE_ON_A_LINE = ("gone", "found")
_TRACKED = "tracked-"
# Keys that the form does not show, each with the fields whose correction makes it untrue.
_RESTS_ON = {
    "came_by": {"at"},
    "off_route": {"at", "toward", "thinks_at"},
    "bookmark": {"at", "toward", "hours_done", "thinks_at", "heading_for", "pace"},
}


class RecordField(NamedTuple):
    name: str
    label: str
    meaning: Markup
    value: str
    lines: int = 1


def record_fields(region: Region, book: Rulebook, record: Record) -> Iterator[RecordField]:
    land, words = region.land, words_for(region.rules)
    placed = bool(land.map or land.links)
    has = {
        "day": True,
        "season": bool(region.seasons[1:]) and not region.calendar.months,
        **dict.fromkeys(("at", "toward", "hours_done", "thinks_at", "heading_for"), placed),
        "pace": placed and bool(region.paces[1:]),
        "food": True,
        "gone": True,
        "found": bool(land.places),
        "explored": bool(land.links or region.has_hexes_to_explore),
        "notes": True,
        "ahead": False,
    }
    for key in (key for key in has if has[key] or key in record):
        id, value = key.replace("_", "-"), record.get(key, "")
        paces = words.either(it.name for it in region.paces[1:])
        seasons = words.either(it.id for it in region.seasons)
        meaning = book.say(
            "record-season-is" if key == "season" else f"after-{id}",
            paces=paces,
            seasons=seasons,
            days=str(value),
        )
        text = value if isinstance(value, str) else ("\n" if key in _ONE_ON_A_LINE else ", ").join(value)
        lines = 4 if key in (*GROWING, "notes") else 1
        yield RecordField(key, field_label(region, key) or key, meaning, text, lines)
        if key == "food":
            yield from tracked_fields(region, book, record)


def tracked_fields(region: Region, book: Rulebook, record: Record) -> Iterator[RecordField]:
    tracked = record.get("tracked")
    amounts = {fold(thing): it for thing, it in tracked.items()} if isinstance(tracked, dict) else {}
    for thing in region.party.track:
        yield RecordField(_TRACKED + thing, thing, book.say("after-tracked"), amounts.get(fold(thing), ""))


def typed_text(text: str) -> str:
    return tidy(text.replace("\r\n", "\n")).strip()


def tracked_in(region: Region, record: Record, form: Mapping[str, str]) -> dict[str, str]:
    """A thing that the form leaves out stays as it is."""
    old = record.get("tracked")
    tracked = dict(old) if isinstance(old, dict) else {}
    spelt = {fold(thing): thing for thing in tracked}
    for thing in (thing for thing in region.party.track if _TRACKED + thing in form):
        tracked[spelt.get(fold(thing), thing)] = typed_text(form[_TRACKED + thing])
    return {thing: amount for thing, amount in tracked.items() if amount}


def corrected(region: Region, book: Rulebook, record: Record, form: Mapping[str, str]) -> Record:
    """Only what the GM has changed is written again."""
    changes: dict[str, Value | None] = {}
    for field in record_fields(region, book, record):
        text = typed_text(form.get(field.name, field.value))
        if text != field.value.strip() and not field.name.startswith(_TRACKED):
            parts = re.split("\n" if field.name in _ONE_ON_A_LINE else "[\n,]", text)
            changes[field.name] = list(filter(None, map(str.strip, parts))) if field.name in _LISTS else text
    changes |= {key: None for key, fields in _RESTS_ON.items() if changes.keys() & fields}
    if (tracked := tracked_in(region, record, form)) != tracked_in(region, record, {}):
        changes["tracked"] = tracked
    return without_blanks({**record, **changes})
