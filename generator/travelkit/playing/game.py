"""The region being played, read again whenever a file changes, and the only two files that play writes."""

import codecs
import os
import shutil
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import yaml

from travelkit.playing.campaign_text import Value, with_changes
from travelkit.playing.journal import Journal, JournalEntry
from travelkit.problems import Location, Problem, Refusal
from travelkit.publishing.manifest import digest
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.settings import CampaignKeys
from travelkit.reading.located import ListNode, MappingNode, Node, Report, Scalar, quoted, tidy
from travelkit.reading.names import fold
from travelkit.reading.reader import Overrides, RegionReader
from travelkit.reading.sources import Source, find_regions
from travelkit.reading.yaml_nodes import YamlReader
from travelkit.region.model import Region
from travelkit.words import words_for

CAMPAIGN_FILE = "campaign.yaml"
JOURNAL_FILE = "campaign-journal.md"
_KEYS = {fold(it.alias or name): it.alias or name for name, it in CampaignKeys.model_fields.items()}
_LISTS = ("heading_for", "gone", "found", "explored")

Record = dict[str, Value]  # the keys of `campaign` as they are typed


class ChangedMeanwhile(Exception):
    """The files are no longer those that the page was made from."""


@dataclass(frozen=True, eq=False)
class SavedGame:
    """The files as they stood at one moment."""

    reader: RegionReader
    file: Path
    data: bytes  # of that file; empty if there is none yet
    section: Node
    version: str

    @cached_property
    def region(self) -> Region:
        """Raises a Refusal if the campaign has a mistake."""
        return self.reader.with_campaign(self.section)

    @cached_property
    def record(self) -> Record:
        return _record(self.section)


def one_region(path: Path | None) -> Source:
    source, *others = find_regions([path] if path else [])
    if others:
        raise Refusal(
            Problem(f"there are several regions here; name one, as in: travelkit play {source.folder}")
        )
    if path and not path.is_dir():
        advice = f"put {path.name} in a folder of its own, and play that folder"
        raise Refusal(Problem(f"play keeps the campaign in a second file beside the region; {advice}"))
    return source


class Game:
    def __init__(self, folder: Path, overrides: Overrides) -> None:
        self.folder = folder
        self._overrides = overrides
        self._reader: RegionReader | None = None
        self._stamps: object = None
        self._saved: SavedGame | None = None

    def load(self) -> SavedGame:
        """Raises a Refusal if the region has a mistake."""
        source = one_region(self.folder)
        file = next(
            (it for it in source.files if it.stem.casefold() == "campaign"), self.folder / CAMPAIGN_FILE
        )
        folder, report = RegionFolder(self.folder), Report()
        data, text = b"", Scalar("", Location(str(file)))
        with report.catching():
            if os.path.lexists(file):
                data, text = folder.bytes(file, text.where), folder.text(file)
        report.end_phase()
        others = tuple(it for it in source.files if it != file)
        if not others:
            _section(text)
            raise Refusal(Problem("this region is empty; start it with a 'terrain:' section", text.where))
        reader = self._read(replace(source, files=others), file)
        version = digest(data + repr(self._stamps).encode())[:20]
        saved = self._saved
        if not (saved and saved.version == version and saved.reader is reader):
            self._saved = saved = SavedGame(reader, file, data, _section(text), version)
        return saved

    def _read(self, source: Source, own: Path) -> RegionReader:
        inputs = self._reader.loaded.inputs if self._reader else ()
        if not self._reader or self._stamps != _stamps([*source.files, *inputs]):
            self._reader, started = None, time.time_ns()
            reader = RegionReader(source, self._overrides)
            if reader.campaign_keys.model_fields_set:
                advice = f"move the whole 'campaign:' section from here into {own}"
                where = reader.campaign_keys.at()
                raise Refusal(Problem(f"play keeps the campaign in a file of its own; {advice}", where))
            self._stamps = stamps = _stamps([*source.files, *reader.loaded.inputs])
            # A file that was saved during the reading may have been read before that.
            if any(started <= changed <= time.time_ns() for _, changed, _ in stamps):
                return reader
            self._reader = reader
        return self._reader

    def journal(self) -> Journal:
        return Journal(_decoded(_contents(self.folder / JOURNAL_FILE)))

    def save(self, saved: SavedGame, record: Record, entries: Sequence[JournalEntry] = ()) -> None:
        """Raises a Refusal, ChangedMeanwhile or an OSError, and then the campaign is as it was."""
        data, _ = self._changed(saved, record)
        self._check_unchanged(saved)
        if entries:
            self._write_journal(saved, entries[0].way_back.day, entries, undone=False)
        self._check_unchanged(saved)
        _replace(saved.file, data)

    def read(self, saved: SavedGame, record: Record) -> Region:
        """The region as it would be with this record."""
        return self._changed(saved, record)[1]

    def undo(self, saved: SavedGame, record: Record, day: int) -> None:
        self.save(saved, record)
        self._write_journal(saved, day, (), undone=True)

    def _check_unchanged(self, saved: SavedGame) -> None:
        if _contents(saved.file) != saved.data:
            raise ChangedMeanwhile

    def _changed(self, saved: SavedGame, record: Record) -> tuple[bytes, Region]:
        """The new file, which has been read back to be sure that it says what was meant."""
        old = saved.record
        changes = {key: record.get(key) for key in {**record, **old} if record.get(key) != old.get(key)}
        where = Location(str(saved.file))
        try:
            text = with_changes(_decoded(saved.data), changes)
            section = _section(Scalar(tidy(text), where))
        except (yaml.YAMLError, Refusal):
            section = None
        if section is None or _record(section) != record:
            advice = "write it with each key on a line of its own, and with no & or * shortcuts"
            raise Refusal(Problem(f"play cannot safely change this file; {advice}", where))
        return _encoded(text, like=saved.data), saved.reader.with_campaign(section)

    def _write_journal(
        self, saved: SavedGame, day: int, entries: Sequence[JournalEntry], undone: bool
    ) -> None:
        file, region = self.folder / JOURNAL_FILE, saved.reader.before_play
        if file.is_symlink():
            raise Refusal(Problem(f"{file} is a link, and play writes only its own files; move it away"))
        words = words_for(region.rules)
        data = _contents(file)
        title = words.plain("journal-title", region=region.name).replace("<", r"\<")
        journal = Journal(_decoded(data) or f"# {title}\n\n{words.plain('journal-lead')}\n\n")
        journal.take_back(day, words.plain("journal-taken-back"), undone)
        journal.entries += entries
        _replace(file, _encoded(str(journal), like=data))


def _section(text: Scalar) -> Node:
    report = Report()
    documents: list[Node] = []
    with report.catching():
        documents = YamlReader(report).documents(text)
    sections: list[Node] = []
    for document in filter(None, documents):
        if not isinstance(document, MappingNode):
            raise report.refuse(document.where, "start this file with the line 'campaign:'")
        for name, section in document.items():
            if fold(name) == "campaign" and not sections:
                sections.append(section)
            elif fold(name) in _KEYS:
                report.error(name.where, f"indent {quoted(name)} under 'campaign:'")
            elif (fold(name), section) != ("format", "1"):
                advice = f"move {quoted(name)} to another of the region's files, such as region.yaml"
                report.error(name.where, f"play keeps this file for one 'campaign' section; {advice}")
    report.end_phase()
    return next(filter(None, sections), MappingNode(text.where))


def _record(section: Node) -> Record:
    record: Record = {}
    for name, node in section.items() if isinstance(section, MappingNode) else ():
        key = _KEYS.get(fold(name), str(name))
        if isinstance(node, MappingNode):
            record[key] = {str(thing): str(amount) for thing, amount in node.items() if amount}
        elif isinstance(node, ListNode):
            record[key] = [str(item) for item in node if item]
        elif node:
            record[key] = [str(node)] if key in _LISTS else str(node)
    return {key: value for key, value in record.items() if value}


def without_blanks(record: Mapping[str, Value | None]) -> Record:
    return {key: value for key, value in record.items() if value}


def _stamps(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    stats = ((file, file.stat() if file.exists() else None) for file in files)
    return [(file.name, it.st_mtime_ns if it else 0, it.st_size if it else 0) for file, it in stats]


def _contents(file: Path) -> bytes:
    return file.read_bytes() if file.exists() else b""


def _decoded(data: bytes) -> str:
    """Bytes that are not UTF-8 go back into the file as they were."""
    return data.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n").replace("\r", "\n")


def _encoded(text: str, like: bytes) -> bytes:
    mark = codecs.BOM_UTF8 if like.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in like else text).encode("utf-8", "surrogateescape")


def _replace(file: Path, data: bytes) -> None:
    """All or nothing, whenever the program is stopped."""
    file = file.resolve()
    new = file.with_name(f".{file.name}.new")
    try:
        new.unlink(missing_ok=True)
        with new.open("xb") as writing:
            writing.write(data)
            writing.flush()
            os.fsync(writing.fileno())
        if file.exists():
            shutil.copymode(file, new)
        new.replace(file)
    finally:
        new.unlink(missing_ok=True)
