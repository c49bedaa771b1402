"""Lets each worker load the theme once, for all its jobs."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from travelkit.rendering.theme import Theme


@dataclass(frozen=True)
class ThemeRef:
    """Names a Theme to a worker. The fingerprint makes an edited theme a new one."""

    folder: Path | None
    fingerprint: str

    @property
    def theme(self) -> Theme:
        return _load(self)


@lru_cache(maxsize=1)
def _load(theme_ref: ThemeRef) -> Theme:
    return Theme(theme_ref.folder)
