"""`travelkit setup`: fetches a private copy of Pango from conda-forge, if the computer has none."""

import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from travelkit.building.options import Reporter
from travelkit.problems import Problem, Refusal
from travelkit.rendering.pdf.pango import private_pango

_MEANWHILE = Problem(
    "Meanwhile, `travelkit build --no-pdf` makes every piece as a web page, which your browser can print."
)


def set_up(reporter: Reporter) -> None:
    """Leaves either a whole copy that works, or nothing."""
    folder = private_pango()
    if can_print():
        reporter.say("This computer has the Pango library, so it is ready to make PDFs.")
        return
    reporter.say(
        "PDFs need the Pango library, which this computer lacks. "
        f"Downloading about 40 MB from conda-forge into {folder}. Nothing else is changed."
    )
    try:
        _install(folder)
    except KeyboardInterrupt:
        reporter.warn(Problem("Pango was not installed. Run `travelkit setup` again when you are ready."))
        reporter.warn(_MEANWHILE)
        raise
    if not can_print():
        shutil.rmtree(folder)
        message = "conda-forge's Pango does not run on this computer, so it has been removed."
        raise Refusal(Problem(message), _MEANWHILE)
    reporter.say("This computer is ready to make PDFs.")


def can_print() -> bool:
    """Asks a new process, because one that has loaded a library can neither swap it nor delete it."""
    trial = "from travelkit.rendering.pdf.pango import load_weasyprint; load_weasyprint()"
    return subprocess.run([sys.executable, "-P", "-c", trial], capture_output=True).returncode == 0


def _install(folder: Path) -> None:
    """Unpacks beside `folder` and renames at the end, so that a build never finds half a copy."""
    scratch = folder.with_name("unfinished")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name("lock")):
        # What a killed set-up left, and a copy that no longer works.
        shutil.rmtree(scratch, ignore_errors=True)
        shutil.rmtree(folder, ignore_errors=True)
        try:
            _download(scratch, folder)
            (scratch / folder.name).rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _download(scratch: Path, folder: Path) -> None:
    command = [sys.executable, "-P", "-m", "travelkit.building.pango_download", str(scratch), str(folder)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace") as download:
        try:
            cause = download.communicate()[1]
        finally:
            download.kill()
            download.wait()
    if download.returncode:
        lines = cause.strip().splitlines() or ["The download was stopped. Run `travelkit setup` again."]
        raise Refusal(*map(Problem, lines), _MEANWHILE)
