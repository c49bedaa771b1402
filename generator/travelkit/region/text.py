"""A GM's text, already made safe as HTML, with the dice and $names in it still to be rolled."""

from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote

from markupsafe import Markup, escape

from travelkit.dice.expression import Dice
from travelkit.problems import Location

# Of one $name, and all the $names in what it gives.
MOST_PICKS = 1000


@dataclass(frozen=True)
class Mention:
    """A $name inside text. `Region.mentions[name]` is the table to roll for it."""

    name: str
    where: Location | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Address:
    """The value of an href or src, from the region's output folder: pages/lore.html, images/3f9a.png."""

    path: str
    fragment: str = ""
    image: bytes | None = field(default=None, repr=False)  # to be written at `path`


Part = Markup | Dice | Mention | Address


@dataclass(frozen=True)
class Text:
    """Prints as HTML in a template, and as plain words from `str`. Dice print as dice."""

    parts: tuple[Part, ...] = ()
    # The ids of the encounters and hazards that it names. Those of its $names join them once it is rolled.
    names: frozenset[str] = field(default=frozenset(), compare=False)

    @classmethod
    def plain(cls, words: str) -> "Text":
        return cls((escape(words),) if words else ())

    def html(self, root: str = "") -> Markup:
        """`root` leads from the page being written to the region's output folder."""
        return Markup("").join(_shown(part, root) for part in self.parts)

    def __html__(self) -> Markup:
        return self.html()

    @cached_property
    def _words(self) -> str:
        return self.html().striptags()

    def __str__(self) -> str:
        return self._words

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def images(self) -> dict[str, bytes]:
        return {part.path: part.image for part in self.parts if isinstance(part, Address) and part.image}


NO_TEXT = Text()
UNSAID = "none"  # one of the GM's own rolls that gives this word is not printed


def _shown(part: Part, root: str) -> str:
    if isinstance(part, Mention):
        return Markup('<span class="mention">[{}]</span>').format(part.name)
    if isinstance(part, Address):
        return root + quote(part.path) + (f"#{quote(part.fragment)}" if part.fragment else "")
    return escape(part) if isinstance(part, Dice) else part
