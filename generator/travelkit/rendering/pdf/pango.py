"""WeasyPrint draws text with Pango, which pip cannot install."""

import io
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module

_LINUX = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "sudo apk add pango harfbuzz-subset",
}


class NoPango(Exception):
    pass


def require_pango() -> None:
    banner = io.StringIO()
    try:
        with redirect_stdout(banner), redirect_stderr(banner):
            import_module("weasyprint")
    except OSError:
        raise NoPango from None


def install_line() -> str:
    if sys.platform == "darwin":
        return 'brew install pango && export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
    if sys.platform == "win32":
        return "pacman -S mingw-w64-ucrt-x86_64-pango (in the UCRT64 shell of MSYS2, from msys2.org)"
    return next((line for tool, line in _LINUX.items() if shutil.which(tool)), _LINUX["apt-get"])
