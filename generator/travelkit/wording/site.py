"""The names of the reference site's pages."""

from travelkit.region.terms import Mode
from travelkit.wording.steps import BRACKETS_TITLE, DAY_TITLE

# By file, in the order of the menu.
PAGE_TITLES = {
    "index.html": "Overview",
    "travel-day.html": DAY_TITLE,
    "distance-brackets.html": BRACKETS_TITLE,
    "chases.html": "Chases",
    "modes.html": "Land, sea and space",
    "osr.html": "OSR play",
    "example.html": "A worked example",
    "rulings.html": "Rulings",
    "credits.html": "Credits",
}
MODE_NAMES = {Mode.FOOT: "On foot", Mode.SHIP: "At sea", Mode.STARSHIP: "In space"}
