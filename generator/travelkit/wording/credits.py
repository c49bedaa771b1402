"""Whose work the kit stands on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Credit:
    subject: str  # what we owe to it
    author: str
    title: str
    url: str


BRACKETS_SOURCE = Credit(
    "Distance brackets",
    "Dice Goblin",
    "Oh? You’re Approaching Me?",
    "https://dicegoblin.blog/oh-youre-approaching-me-closing-the-distance-in-dungeons-dragons-encounters/",
)
DAY_SOURCE = Credit(
    "The travel day", "Hilltown", "Filling In the Procedures", "https://blog.hilltown.studio/"
)
SOURCES = (BRACKETS_SOURCE, DAY_SOURCE)

FONT_LICENCE = "SIL Open Font License 1.1"
FONTS = (
    Credit(
        "Text", "The Alegreya Project Authors", "Alegreya", "https://github.com/huertatipografica/Alegreya"
    ),
    Credit(
        "Tables and charts",
        "The Alegreya Sans Project Authors",
        "Alegreya Sans",
        "https://github.com/huertatipografica/Alegreya-Sans",
    ),
)

# Each with its licence, among the site's own files.
SEARCH_LIBRARIES = {
    Credit("Finding", "Luca Ongaro", "MiniSearch", "https://github.com/lucaong/minisearch"): (
        "vendor/minisearch/LICENSE.txt"
    ),
    Credit("Forms of words", "Martin Porter and others", "Snowball", "https://snowballstem.org/"): (
        "vendor/snowball/COPYING.txt"
    ),
}
