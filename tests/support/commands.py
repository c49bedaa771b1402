"""Running travelkit as a user does, and looking at what it leaves."""

import io
import os
import subprocess
import sys

from PIL import Image

from support.in_process import run_here

COMMAND = [sys.executable, "-m", "travelkit"]

# As little as still makes every piece, so that it prints quickly.
TINY = """\
region:
  name: Little Fell
  seed: 7
almanac:
  days: 2
  cards_per_terrain: 1
terrain:
  hills:
    encounters:
      - 2d6 wolves
"""


def travelkit(*arguments, cwd, expect=0, apart=False, **options):
    """Runs in this process, unless it is to be `apart` or has options for a process of its own."""
    arguments = list(map(str, arguments))
    done = _run_apart(arguments, cwd, **options) if apart or options else run_here(arguments, cwd)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def _run_apart(arguments, cwd, env=None, **options):
    return subprocess.run(
        [*COMMAND, *arguments],
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        **options,
    )


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "png")
    return file.getvalue()


def tree(folder):
    """Every file's bytes, and None for an empty folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in sorted(folder.rglob("*"))
        if path.name != "lock" and not (path.is_dir() and any(path.iterdir()))
    }
