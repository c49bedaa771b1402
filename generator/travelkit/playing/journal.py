"""The journal: each day played, in Markdown, under a hidden line that says how to take it back.

It is written before the campaign, so an entry counts only while the campaign is past its day.
"""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from travelkit.playing.campaign_text import Value
from travelkit.publishing.manifest import digest

_MARKER = re.compile(r"^<!-- travelkit (\{.*\}) -->[ \t]*\n", re.MULTILINE)


class WayBack(BaseModel):
    """How to undo one day, or a game on paper."""

    day: int
    title: str
    before: dict[str, Value]  # the keys that say where the party was and what it had
    added: dict[str, list[str]] = {}  # to the lists
    removed: dict[str, list[str]] = {}  # from them, by the form
    mark: str = ""  # of the entry's text; empty if that has the GM's words in it


class JournalEntry(NamedTuple):
    way_back: WayBack
    text: str

    @classmethod
    def of(cls, way_back: WayBack, paragraphs: Iterable[str], note: str = "") -> "JournalEntry":
        said = (f"## {way_back.title}", *paragraphs, note)
        # So that no text can be taken for HTML, or for a hidden line.
        text = "".join(each.replace("<", r"\<") + "\n\n" for each in said if each)
        return cls(way_back.model_copy(update={"mark": "" if note else _mark(text)}), text)

    @property
    def is_as_written(self) -> bool:
        return self.way_back.mark == _mark(self.text)

    def __str__(self) -> str:
        # In ASCII, so that undo still works when an editor has saved the file in another encoding.
        hidden = json.dumps(self.way_back.model_dump(exclude_defaults=True)).replace(">", r"\u003e")
        return f"<!-- travelkit {hidden} -->\n{self.text}"


class Journal:
    def __init__(self, text: str) -> None:
        self.opening, *rest = _MARKER.split(text)
        self.entries: list[JournalEntry] = []
        for hidden, body in zip(rest[::2], rest[1::2], strict=True):
            try:
                self.entries.append(JournalEntry(WayBack.model_validate_json(hidden), body))
            except ValidationError:
                self._keep(f"<!-- travelkit {hidden} -->\n{body}")

    def played_before(self, day: int) -> list[WayBack]:
        """In order of days, however the GM has arranged them."""
        return sorted((it.way_back for it in self.entries if it.way_back.day < day), key=lambda it: it.day)

    def take_back(self, day: int, remark: str, undone: bool) -> None:
        """Ends each entry from this day on. It is cut only if it is all ours, and `undone` or unfinished."""
        entries, self.entries = self.entries, []
        for entry in entries:
            is_unfinished = entry is entries[-1] and entry.way_back.day == day
            if entry.way_back.day < day:
                self.entries.append(entry)
            elif not (entry.is_as_written and (undone or is_unfinished)):
                self._keep(f"{entry.text.rstrip()}\n\n*{remark}*\n\n")

    def _keep(self, text: str) -> None:
        if self.entries:
            self.entries[-1] = self.entries[-1]._replace(text=self.entries[-1].text + text)
        else:
            self.opening += text

    def __str__(self) -> str:
        parts = (self.opening, *map(str, self.entries))
        return "".join(part if part.endswith("\n") or not part else part + "\n\n" for part in parts)


def _mark(text: str) -> str:
    return digest(text.strip().encode(errors="surrogateescape"))[:12]
