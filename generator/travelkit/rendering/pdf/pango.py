"""WeasyPrint draws text with Pango, which pip cannot install. This loads our copy, or else the system's."""

import ctypes
import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path

from platformdirs import user_cache_path

# All that WeasyPrint opens by name.
_LIBRARIES = (
    "gobject-2.0", "pango-1.0", "harfbuzz", "harfbuzz-subset", "harfbuzz-vector", "fontconfig",
    "pangoft2-1.0",
)  # fmt: skip


class NoPango(Exception):
    pass


def private_pango() -> Path:
    """Where `travelkit setup` puts its copy. The folder exists only once the copy is whole."""
    return user_cache_path("travelkit", appauthor=False) / "pango"


def load_weasyprint() -> None:
    """Imports WeasyPrint, or raises NoPango."""
    banner = io.StringIO()
    try:
        if private_pango().exists():
            prefer_libraries_in(private_pango(), sys.platform)
        with redirect_stdout(banner), redirect_stderr(banner):
            import_module("weasyprint")
    except OSError:
        raise NoPango from None


def prefer_libraries_in(folder: Path, platform: str) -> None:
    """Has this process find the libraries of a conda environment before any others."""
    if platform == "win32":
        folder /= "Library"
        # WeasyPrint finds each library on the PATH, and what that library needs through its own variable.
        os.environ["PATH"] = f"{folder / 'bin'};{os.environ.get('PATH', '')}"
        os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(folder / "bin")
    elif platform == "darwin":
        # Python's own search for a library reads this each time, though the system's does not.
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = str(folder / "lib")
        # That search needs a name with no version. Without one, Homebrew's library is loaded beside ours.
        for name in _LIBRARIES:
            for library in folder.glob(f"lib/lib{name}.?.dylib"):
                with suppress(FileExistsError):
                    library.with_name(f"lib{name}.dylib").symlink_to(library.name)
    else:
        # Linux reads its search path only at the start, but knows a loaded library by its name.
        for name in _LIBRARIES:
            for library in folder.glob(f"lib/lib{name}.so.?"):
                ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL)
    os.environ["FONTCONFIG_FILE"] = str(folder / "etc" / "fonts" / "fonts.conf")
