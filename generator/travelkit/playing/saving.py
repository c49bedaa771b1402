"""Replaces files so that each is whole whenever the program is stopped, and no edit is written over."""

import codecs
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from travelkit.problems import Problem, Refusal


class ChangedMeanwhile(Exception):
    """The files are no longer those that the page was made from."""


class Rewrite(NamedTuple):
    file: Path
    old: bytes  # empty if there was no file
    text: str

    @property
    def new(self) -> bytes:
        """With the line endings and the byte order mark that the file had."""
        mark = codecs.BOM_UTF8 if self.old.startswith(codecs.BOM_UTF8) else b""
        text = self.text.replace("\n", "\r\n") if b"\r\n" in self.old else self.text
        return mark + text.encode("utf-8", "surrogateescape")


def contents(file: Path) -> bytes:
    return file.read_bytes() if file.exists() else b""


def decoded(data: bytes) -> str:
    """Bytes that are not UTF-8 go back into the file as they were."""
    return data.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n").replace("\r", "\n")


def rewrite(*rewrites: Rewrite) -> None:
    """In this order. Raises a Refusal, ChangedMeanwhile or an OSError, and then all are as they were."""
    done: list[Rewrite] = []
    try:
        for it in rewrites:
            _write_draft(it.file, it.new)
        if any(contents(it.file) != it.old for it in rewrites):
            raise ChangedMeanwhile
        for it in rewrites:
            _draft(it.file).replace(it.file.resolve())
            done.append(it)
    except OSError:
        # Windows will not replace a file that another program has open.
        for it in done:
            _write_draft(it.file, it.old)
            _draft(it.file).replace(it.file.resolve())
        raise
    finally:
        for it in rewrites:
            with suppress(OSError):
                _draft(it.file).unlink()


def _draft(file: Path) -> Path:
    """Hidden, so that one left behind is no part of the region."""
    return file.resolve().with_name(f".{file.name}.new")


def _write_draft(file: Path, data: bytes) -> None:
    # Replacing a file asks only for the right to write in its folder.
    if file.exists() and not (file.stat().st_mode & 0o222 and os.access(file, os.W_OK)):
        raise Refusal(Problem(f"{file} is read-only; allow changes to it, and try again"))
    draft = _draft(file)
    draft.unlink(missing_ok=True)
    with draft.open("xb") as writing:
        if file.exists():
            shutil.copymode(file, draft)
        writing.write(data)
        writing.flush()
        os.fsync(writing.fileno())
