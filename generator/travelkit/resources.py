"""Where the templates, fonts and bundled regions are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout keeps them at its top level.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _HOME / "templates"
STATIC = TEMPLATES / "static"
FONTS = STATIC / "fonts"
CONTENT = _HOME / "content"
