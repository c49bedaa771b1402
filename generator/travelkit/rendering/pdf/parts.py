"""Cuts a long document into parts, because WeasyPrint holds every page it lays out in memory."""

import re

from travelkit.rendering.documents import BROWSER_ONLY, PART_BREAK

# In characters of HTML: a few dozen pages. Smaller parts would embed the fonts more often.
PART_SIZE = 200_000


def for_paper(html: str) -> str:
    """Without what only a browser needs."""
    return re.sub(".*?".join(BROWSER_ONLY), "", html, flags=re.DOTALL)


def cut(html: str, size: int = PART_SIZE) -> list[str]:
    """Whole documents, each with the opening and about `size` characters of what follows it."""
    opening, *sections = for_paper(html).split(PART_BREAK)
    parts = [""]
    for section in sections:
        if parts[-1].strip() and len(parts[-1]) + len(section) > size:
            parts.append("")
        parts[-1] += section
    return [opening + part for part in parts]
