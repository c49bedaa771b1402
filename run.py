#!/usr/bin/env python3
"""Runs travelkit from this folder, with nothing installed but Python 3.11 or later.

python3 run.py build    builds the kit (on Windows: py run.py build)
python3 run.py test     runs the tests
Any other command is passed on to travelkit.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

HOME = Path(__file__).resolve().parent
VENV = HOME / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each of these files is written when its step has finished, so that an interrupted step is done again.
READY = VENV / "travelkit-ready"
HAS_TEST_PACKAGES = VENV / "travelkit-has-test-packages"
HAS_PANGO = VENV / "travelkit-has-pango"
# -P: a .py file among someone's regions must not be imported in place of one of ours.
RUN_MODULE = [str(PYTHON), "-P", "-m"]


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    # What set-up prints must not end up in `run.py schema > file`.
    return subprocess.call(command, stdout=sys.stderr) == 0


def install(requirement: str) -> None:
    if not succeeds(*RUN_MODULE, "pip", "install", "-q", "--disable-pip-version-check", "-e", requirement):
        sys.exit("Could not install what travelkit needs. Check the internet connection and run this again.")


def provide_travelkit() -> None:
    # The install names this folder, so a move calls for a new one too.
    wanted = os.fsencode(HOME) + b"\n" + (HOME / "pyproject.toml").read_bytes()
    if PYTHON.exists() and READY.exists() and READY.read_bytes() == wanted:
        return
    say(f"Downloading the Python packages that travelkit needs into {VENV}. This needs the internet, once.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, first install the package python3-venv.")
    install(str(HOME))
    READY.write_bytes(wanted)


def provide_test_packages() -> None:
    if not HAS_TEST_PACKAGES.exists():
        say("Downloading the Python packages that the tests need.")
        install(f"{HOME}[test]")
        HAS_TEST_PACKAGES.touch()


def provide_pango() -> None:
    """If this fails, the build still writes the web pages."""
    if not HAS_PANGO.exists() and succeeds(*RUN_MODULE, "travelkit", "setup"):
        HAS_PANGO.touch()


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("travelkit needs Python 3.11 or later.")
    provide_travelkit()
    command = [*RUN_MODULE, "travelkit", *arguments]
    if arguments[:1] == ["test"]:
        provide_test_packages()
        provide_pango()
        os.chdir(HOME)
        command = [*RUN_MODULE, "pytest", "-n", "auto", *arguments[1:]]
    elif arguments[:1] == ["build"] and not {"--no-pdf", "--help"} & set(arguments):
        provide_pango()
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C itself
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
