"""What the handouts and the GM's notes say, in HTML and on paper."""

import re

import pytest
from markupsafe import Markup

from support.commands import write
from support.printed import assert_well_set, handouts_of, printed, sheets, text_of
from support.regions import region_of
from travelkit.region.public import public_view
from travelkit.rendering.pieces.context import public_context
from travelkit.rendering.pieces.handouts import handouts_context
from travelkit.rendering.theme import Theme

CRAWL = """
terrain: {plain: {}}
places:
  mill: {known: true, supplies: true}
  abbey: {known: true}
  cache: {supplies: true}
links:
  - {from: mill, to: abbey, distance: 14, terrain: plain}
  - {from: abbey, to: cache, distance: 9, terrain: plain}
"""
CALENDAR = """
seasons: {spring: [Sun]}
calendar:
  months: [{name: Thaw, days: 9, season: spring}, {name: Seed, days: 4, season: spring}]
  weekdays: [Oak, Ash, Elm, Yew]
  moons: {Pale: {days: 8, full: 3 Thaw}}
  events: {2 Seed: The patron dies}
"""


def html_of(*sections):
    region = public_view(region_of(*sections))
    context = public_context(region, "handouts") | handouts_context(region)
    return Theme().render("print/handouts.html", page_letter="", **context)


def words_in(html):
    return Markup(re.sub(r"</(td|th|p|li|h\d|text)>", " ", html)).striptags()


def test_only_food_that_the_gm_set_and_places_that_are_known_are_told():
    said = words_in(html_of(CRAWL, "party: {days_of_food: 7}"))
    assert "You set out with 7 days of food. You can stock up again at Mill. A party" in said
    assert "Cache" not in said
    assert "set out with" not in words_in(html_of(CRAWL))


def test_each_term_is_explained_where_it_first_comes():
    html = html_of(CRAWL)
    said = words_in(html[html.index('class="player-rules"') :])
    for explanation in (
        "Navigator finds the way",
        "Lookout watches",
        "brackets. The closer",
        "standoff, and the",
    ):
        assert said.index(explanation.split()[0].strip(".,")) == said.index(explanation)


def test_the_stance_cards_agree_with_the_source():
    said = words_in(html_of(CRAWL))
    for card in (
        "Approach If they approach, you come closer. If they halt, you come closer. If they disengage, you "
        "must chase them.",
        "Halt If they approach, you come closer. If they halt, it is a standoff. If they disengage, you get "
        "further apart.",
        "Disengage If they approach, you must run from them. If they halt, you get further apart. If they "
        "disengage, you get further apart.",
    ):
        assert card in said
    assert "If it fails, the party may take a wrong turn" in said


def test_paces_resting_and_pressing_on_are_explained():
    said = words_in(html_of(CRAWL, "paces: {careful: {speed: 2/3, harder: {navigation: -5}}}"))
    assert "Careful. The party goes at ⅔ speed. Navigation is 5 easier." in said
    assert "A party that rests takes no wrong turn" in said
    assert "A party that presses on after dusk" in said


@pytest.mark.parametrize("things", [["water", "torches"], ["water", "torches", "oil", "rope", "luck"]])
def test_the_travel_sheet_has_room_for_each_thing_tracked(things):
    html = html_of(CRAWL, f"party: {{track: [{', '.join(things)}]}}")
    sheet = words_in(html[html.index('id="travel-sheet"') :]).lower()
    assert all(thing in sheet for thing in things)


def test_the_calendar_has_weeks_and_moons_but_no_events():
    html = html_of(CRAWL, CALENDAR)
    calendar = html[html.index('id="calendar"') : html.rindex("A map to draw")]
    calendar = re.sub(r'<i class="moon (\w+)"[^>]*></i>', r"\1", calendar).replace("<td></td>", "<td>-</td>")
    assert (
        "Thaw Oak Ash Elm Yew 1 2 3 full 4 5 6 7 new 8 9 - - - Seed Oak Ash Elm Yew - 1 2 full 3 4 - - -"
    ) in words_in(calendar)
    assert "patron" not in html
    assert 'id="calendar"' not in html_of(CRAWL)


STATS = [
    "Commissioner",
    "14",
    "22",
    "10",
    "12",
    "11",
    "14",
    "13",
    "15",
    "Sabre and carbine",
    "Keeps receipts " * 9,
]
PLOT = f"""# The plot
The abbot did it.[^1] See [the end](#ending) and [the clock](clock.md#ending).

## Ending
- first
  - inner

> [!warning] Thin ice
> Nobody crosses.

{"| Heading " * len(STATS)}|
{"|---" * len(STATS)}|
| {" | ".join(STATS)} |

{"| Unbreakable " * 30}|
{"|---" * 30}|

[^1]: With the ledger.
"""


def test_pages_are_printed_for_their_own_readers(tmp_path):
    files = {
        "region.yaml": CRAWL + "almanac: {days: 2, cards_per_terrain: 1}",
        "pages/plot.md": PLOT,
        "pages/clock.md": "# The clock\n## Ending\nIt strikes.[^1]\n\n[^1]: Twice.",
        "pages/players/letter.md": "# A letter\nCome at once.",
    }
    gm = printed(write(tmp_path / "dale", files), tmp_path)
    notes = text_of(gm / "notes.pdf")
    for words in (
        "The abbot did it",
        "Thin ice Nobody crosses",
        "With the ledger",
        "Commissioner 14 22 10 12",
    ):
        assert words in notes
    assert "The abbot did it" in text_of(gm / "kit.pdf")
    assert "Come at once" not in notes
    players = text_of(handouts_of(gm))
    assert "Come at once" in players and "abbot" not in players
    for path in (gm / "notes.pdf", handouts_of(gm)):
        assert_well_set(path, "a4")
    assert "Meeting others" in sheets(handouts_of(gm))[1].text

    html = (gm / "notes.html").read_text(encoding="utf-8")
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert (
        {"page-1-ending", "page-2-ending", "page-1-fn-1"}
        <= set(re.findall(r'href="#([^"]+)"', html))
        <= set(ids)
    )


def test_a_boat_is_said_to_cross_only_terrain_that_the_players_know_of():
    yaml = """
        terrain: {plain: {}, mere: {speed: 0, about: Deep.}, sump: {speed: 0}}
        paces: {punt: {in: {mere: 1, sump: 1}}}
    """
    said = words_in(html_of(yaml))
    assert "Punt. The party crosses Mere at full speed." in said
    assert "Sump" not in said
