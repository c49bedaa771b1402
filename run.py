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
PROJECT = HOME / "pyproject.toml"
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


def install(extra: str = "") -> None:
    """Installs the libraries that travelkit needs, or those of one extra, but not travelkit itself."""
    import tomllib  # an older Python lacks it, and must get as far as our message

    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
    packages = project["optional-dependencies"][extra] if extra else project["dependencies"]
    if not succeeds(*RUN_MODULE, "pip", "install", "-q", "--disable-pip-version-check", *packages):
        sys.exit(
            "The packages that travelkit needs could not be installed, and the lines above say why. "
            "If they mention a connection, check yours. If they only say that a package has no matching "
            "version or could not be built, try another version of Python. Then run this again."
        )


def provide_packages() -> None:
    # A virtual environment names its own folder, so a move calls for a new one too.
    wanted = os.fsencode(HOME) + b"\n" + PROJECT.read_bytes()
    if PYTHON.exists() and READY.exists() and READY.read_bytes() == wanted:
        return
    say(f"Downloading the Python packages that travelkit needs into {VENV}. This needs the internet, once.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, first install the package python3-venv.")
    install()
    READY.write_bytes(wanted)


def provide_test_packages() -> None:
    if not HAS_TEST_PACKAGES.exists():
        say("Downloading the Python packages that the tests need.")
        install("test")
        HAS_TEST_PACKAGES.touch()


def provide_pango() -> None:
    """If this fails, the build still writes the web pages."""
    if not HAS_PANGO.exists() and succeeds(*RUN_MODULE, "travelkit", "setup"):
        HAS_PANGO.touch()


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("travelkit needs Python 3.11 or later.")
    provide_packages()
    # Every process that travelkit starts inherits this. An editable install would rely on a .pth file,
    # which Windows misreads if the path has an accent, and which Python skips once iCloud has hidden it.
    paths = [str(HOME / "generator"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [*RUN_MODULE, "travelkit", *arguments]
    if arguments[:1] == ["test"]:
        provide_test_packages()
        provide_pango()
        os.chdir(HOME)
        # worksteal keeps a file's tests on one worker, where they share what they have built.
        command = [*RUN_MODULE, "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    elif arguments[:1] in (["build"], ["play"]) and not {"--no-pdf", "--help"} & set(arguments):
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
