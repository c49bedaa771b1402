"""The region being played, read again whenever a file changes, and the only two files that play writes."""

import os
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import yaml

from travelkit.playing.campaign_text import with_changes
from travelkit.playing.journal import Journal, JournalEntry
from travelkit.playing.record import Record, by_field, campaign_section, record_in
from travelkit.playing.saving import Rewrite, contents, decoded, rewrite
from travelkit.problems import Location, Problem, Refusal
from travelkit.publishing.manifest import digest
from travelkit.reading.folder import NOT_UTF_8, RegionFolder
from travelkit.reading.located import MappingNode, Report, Scalar, tidy
from travelkit.reading.reader import Overrides, RegionReader
from travelkit.reading.sources import Source, find_regions
from travelkit.region.model import Region
from travelkit.words import words_for

CAMPAIGN_FILE = "campaign.yaml"
JOURNAL_FILE = "campaign-journal.md"


@dataclass(frozen=True, eq=False)
class SavedGame:
    """The files as they stood at one moment."""

    reader: RegionReader
    file: Path
    data: bytes  # of that file; empty if there is none yet
    section: MappingNode
    version: str

    @cached_property
    def region(self) -> Region:
        """Raises a Refusal if the campaign has a mistake."""
        return self.reader.with_campaign(self.section)

    @cached_property
    def record(self) -> Record:
        return record_in(self.section)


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
        saved = self._saved
        # First, since a section that is in the wrong file would make the rest of the region look wrong.
        section = (
            saved.section if saved and (saved.file, saved.data) == (file, data) else campaign_section(text)
        )
        others = tuple(it for it in source.files if it != file)
        if not others:
            raise Refusal(Problem("this region is empty; start it with a 'terrain:' section", text.where))
        reader = self._read(replace(source, files=others), file)
        version = digest(data + repr(self._stamps).encode())[:20]
        if not (saved and saved.version == version and saved.reader is reader and saved.file == file):
            self._saved = saved = SavedGame(reader, file, data, section, version)
        return saved

    def _read(self, source: Source, own: Path) -> RegionReader:
        inputs = self._reader.loaded.inputs if self._reader else ()
        # A page may be new, or a note in a hex key or a bestiary.
        files = [*source.files, *sorted(self.folder.glob("[!.]*/**/*.md"))]
        if not self._reader or self._stamps != _stamps([*files, *inputs]):
            self._reader, started = None, time.time_ns()
            reader = RegionReader(source, self._overrides)
            if reader.campaign_keys.model_fields_set:
                advice = f"move the whole 'campaign:' section from here into {own}"
                where = reader.campaign_keys.at()
                raise Refusal(Problem(f"play keeps the campaign in a file of its own; {advice}", where))
            self._stamps = stamps = _stamps([*files, *reader.loaded.inputs])
            # A file that was saved during the reading may have been read before that.
            if any(started <= changed <= time.time_ns() for _, changed, _ in stamps):
                return reader
            self._reader = reader
        return self._reader

    def journal(self) -> Journal:
        return Journal(decoded(self._journal_data()))

    def save(self, saved: SavedGame, record: Record, entries: Sequence[JournalEntry] = ()) -> None:
        """Raises a Refusal, ChangedMeanwhile or an OSError, and then the files are as they were."""
        campaign, _ = self._changed(saved, record)
        journal = [self._journal_from(saved, entries[0].way_back.day, entries)] if entries else []
        rewrite(*journal, campaign)

    def read(self, saved: SavedGame, record: Record) -> Region:
        """The region as it would be with this record."""
        return self._changed(saved, record)[1]

    def undo(self, saved: SavedGame, record: Record, day: int) -> None:
        rewrite(self._changed(saved, record)[0], self._journal_from(saved, day, ()))

    def _changed(self, saved: SavedGame, record: Record) -> tuple[Rewrite, Region]:
        """The new file, which has been read back to be sure that it says what was meant."""
        old = saved.record
        changes = {key: record.get(key) for key in {**record, **old} if record.get(key) != old.get(key)}
        where = Location(str(saved.file))
        try:
            text = with_changes(decoded(saved.data), changes)
            section = campaign_section(Scalar(tidy(text), where))
        except (yaml.YAMLError, Refusal):
            section = None
        if section is None or record_in(section) != record:
            advice = "write 'campaign:' on a line of its own, with each key on an indented line below it"
            raise Refusal(Problem(f"play cannot safely change this file; {advice}", where))
        try:
            return Rewrite(saved.file, saved.data, text), saved.reader.with_campaign(section)
        except Refusal as refusal:
            region = saved.reader.before_play
            raise Refusal(
                *(by_field(it, region, section, saved.section) for it in refusal.problems)
            ) from None

    def _journal_data(self) -> bytes:
        file = self.folder / JOURNAL_FILE
        if file.is_symlink():
            raise Refusal(Problem(f"{file} is a link, and play writes only its own files; move it away"))
        data = contents(file)
        if b"\0" in data:  # as in UTF-16, which adding to would spoil
            raise Refusal(Problem(NOT_UTF_8, Location(str(file))))
        return data

    def _journal_from(self, saved: SavedGame, day: int, entries: Sequence[JournalEntry]) -> Rewrite:
        """With these in place of all from that day on."""
        region, data = saved.reader.before_play, self._journal_data()
        words = words_for(region.rules)
        title = words.plain("journal-title", region=region.name).replace("<", r"\<")
        journal = Journal(decoded(data) or f"# {title}\n\n{words.plain('journal-lead')}\n\n")
        journal.take_back(day, words.plain("journal-taken-back"), undone=not entries)
        journal.entries += entries
        return Rewrite(self.folder / JOURNAL_FILE, data, str(journal))


def _stamps(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    stats = ((file, file.stat() if file.exists() else None) for file in files)
    return [(file.name, it.st_mtime_ns if it else 0, it.st_size if it else 0) for file, it in stats]
