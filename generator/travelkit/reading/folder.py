"""The only way into a region's files, so that none is read from outside its folder or past the limit."""

import os
from functools import cached_property
from pathlib import Path

from travelkit.problems import Location
from travelkit.reading.located import Mistake, Scalar, quoted, tidy
from travelkit.reading.names import suggestion

MEGABYTE = 1_000_000
LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNPACKED = 50 * MEGABYTE
LARGEST_REGION = 100 * MEGABYTE
NOT_UTF_8 = "this file is not UTF-8 text; save it again with the encoding UTF-8"


def check_unpacked_size(size: int, path: Path) -> None:
    if size > LARGEST_UNPACKED:
        limit = f"the limit of {LARGEST_UNPACKED // MEGABYTE} MB"
        raise Mistake(Location(str(path)), f"this file unpacks to more than {limit}; split or shrink it")


class RegionFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._real = path.resolve()
        self._read: dict[Path, bytes] = {}
        self._size = 0

    @property
    def inputs(self) -> tuple[Path, ...]:
        """Every file that has been read."""
        return tuple(self._read)

    def find(self, name: Scalar, beside: Path | None = None) -> Path:
        """A file that the region names, in any letter case and with either kind of slash."""
        path = Path(os.path.normpath((beside or self.path) / tidy(name).replace("\\", "/")))
        self._keep_inside(path, name.where, name)
        found = self.path
        for part in Path(os.path.relpath(path, self.path)).parts:
            self._keep_inside(found, name.where, name)
            there = sorted(child.name for child in found.iterdir()) if found.is_dir() else []
            matches = [child for child in there if tidy(child).casefold() == part.casefold()]
            if not matches:
                advice = suggestion(part, there, "put it in the region's folder")
                raise Mistake(name.where, f"there is no file {quoted(name)}; {advice}")
            found /= part if part in matches else matches[0]
        self._keep_inside(found, name.where, name)
        return found

    def all_called(self, name: str) -> list[Path]:
        """The files in any folder of the region whose path ends with this name, hidden folders aside."""
        return self.all_ending(f"/{name.casefold()}")

    def all_ending(self, ending: str) -> list[Path]:
        return [path for path, text in self._every_path.items() if text.endswith(ending) and "/." not in text]

    def notes_in(self, folder: Path) -> list[Path]:
        """The Markdown files in a folder of the region and below it, hidden folders aside."""
        notes = (path for path in self.all_ending(".md") if path.is_relative_to(folder))
        return sorted(path for path in notes if path.is_file())

    @cached_property
    def _every_path(self) -> dict[Path, str]:
        return {
            path: tidy(f"/{path.relative_to(self.path).as_posix()}").casefold()
            for path in self.path.rglob("*")
        }

    def subfolder(self, name: Scalar) -> Path | None:
        """None if the region has no such folder."""
        if os.path.lexists(self.path / name):
            self._keep_inside(self.path / name, name.where, name)
        try:
            found = self.find(name)
        except Mistake:
            return None
        return found if found.is_dir() else None

    def _keep_inside(self, path: Path, where: Location, name: str) -> Path:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self._real):
            raise Mistake(where, f"{quoted(name)} is outside the region's folder; copy the file into it")
        return real

    def bytes(self, path: Path, where: Location) -> bytes:
        """A file's contents. `where` is the place to blame if it cannot be read."""
        real = self._keep_inside(path, where, path.name)
        if real in self._read:
            return self._read[real]
        try:
            if not real.is_file():
                raise Mistake(where, f"{quoted(path.name)} is not a file")
            with real.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except OSError as error:
            raise Mistake(where, f"{quoted(path.name)} cannot be read: {error.strerror}") from None
        if len(data) > LARGEST_FILE:
            limit = f"the limit of {LARGEST_FILE // MEGABYTE} MB"
            raise Mistake(where, f"{quoted(path.name)} is over {limit} for a file; split or shrink it")
        self._size += len(data)
        if self._size > LARGEST_REGION:
            raise Mistake(where, f"the region's files are over the limit of {LARGEST_REGION // MEGABYTE} MB")
        self._read[real] = data
        return data

    def text(self, path: Path) -> Scalar:
        """A UTF-8 file's contents, with plain line endings."""
        start = Location(str(path))
        data = self.bytes(path, start)
        if b"\0" in data:
            raise Mistake(start, NOT_UTF_8)
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            before = error.object[: error.start].decode()
            raise Mistake(Scalar(before, start).at(len(before)), NOT_UTF_8) from None
        return Scalar(tidy(text.replace("\r\n", "\n").replace("\r", "\n")), start)
