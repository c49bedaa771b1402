#!/usr/bin/env python3
"""Runs travelkit from this folder, with nothing installed but Python 3.11 or later.

python3 run.py build    builds the kit
python3 run.py test     runs the tests
Any other command is passed on to travelkit.
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

HOME = Path(__file__).resolve().parent
VENV = HOME / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = VENV / "travelkit-ready"
HAS_PANGO = VENV / "travelkit-has-pango"
DEBIAN_PANGO = ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"]


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def succeeds(*command: object) -> bool:
    # What set-up prints must not end up in `run.py schema > file`.
    return subprocess.call([str(word) for word in command], stdout=sys.stderr) == 0


def set_up() -> None:
    # The install names this folder, so a move calls for a new one too.
    wanted = os.fsencode(HOME) + b"\n" + (HOME / "pyproject.toml").read_bytes()
    if PYTHON.exists() and READY.exists() and READY.read_bytes() == wanted:
        return
    say(f"Setting up in {VENV}. This needs the internet, once.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, first run: sudo apt-get install python3-venv")
    if not succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f"{HOME}[test]"
    ):
        sys.exit("Could not install what travelkit needs. Check the internet connection and run this again.")
    # Written last, so that an interrupted set-up starts again.
    READY.write_bytes(wanted)


def pango_commands() -> "list[list[str]]":
    if sys.platform == "darwin" and shutil.which("brew"):
        return [["brew", "install", "pango"]]
    if shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        return [[*apt, "update", "-q"], [*apt, "install", "-qy", *DEBIAN_PANGO]]
    return []


def provide_pango() -> None:
    """If this fails, the build itself says what to install."""
    if sys.platform == "darwin" and (brew := shutil.which("brew")):
        # Only Homebrew's own Python looks there unasked.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", str(Path(brew).parents[1] / "lib"))
    if HAS_PANGO.exists():
        return
    if subprocess.run([PYTHON, "-P", "-c", "import weasyprint"], capture_output=True).returncode == 0:
        HAS_PANGO.touch()
        return
    for command in pango_commands():
        say(f"PDFs need the Pango library, which is missing. Running: {shlex.join(command)}")
        succeeds(*command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("travelkit needs Python 3.11 or later.")
    set_up()
    testing = arguments[:1] == ["test"]
    if testing or (arguments[:1] == ["build"] and not {"--no-pdf", "--help"} & set(arguments)):
        provide_pango()
    if testing:
        os.chdir(HOME)
    module = ["pytest", "-n", "auto", *arguments[1:]] if testing else ["travelkit", *arguments]
    # -P: a .py file among someone's regions must not be imported in place of one of ours.
    command = [str(PYTHON), "-P", "-m", *module]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C itself
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
