"""How to run a day and a card, for the first page of the next days and of the almanac."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from travelkit.region.land import Place
from travelkit.region.model import Region
from travelkit.region.rules import Cadence
from travelkit.region.terms import Bracket
from travelkit.wording.rulebook import Rulebook
from travelkit.words import sentences

_MOST_NAMED = 8
_ON_A_CARD = ("guide-lookout", "guide-keeping-on", "guide-card-unaware", "guide-in-range", "guide-stragglers")
_ON_A_WRONG_TURN = ("guide-during-a-turn", "guide-two-turns", "guide-directions")


class Guide(NamedTuple):
    """Each is a list of paragraphs. A rule that cannot arise in the region is left out."""

    day: list[Markup]
    card: list[Markup]
    rare: list[Markup]


def guide(
    region: Region, book: Rulebook, taking: Markup, signposts: bool = False, almanac: bool = False
) -> Guide:
    """`taking` says what to do with a cell of the grid."""
    rules, has = region.rules, book.has
    events_at_places = any(event.place for event in region.events)
    has_forage = any(terrain.has_forage for terrain in region.land.terrain.values())
    say = book.say_each

    day = [
        say(
            "guide-plan",
            has.navigation and "rule-settled",
            has.navigation and "guide-navigation-passes",
            has.navigation and rules.players_roll and "guide-navigator-rolls",
        ),
        say("guide-signposts" if signposts else "guide-hours"),
        sentences(
            say("guide-each-time", _has_ports(region) and "guide-no-column"),
            say(rules.cadence is Cadence.HEX and "guide-nth-check"),
            taking,
            say(has.place_tables and "guide-on-entering"),
        ),
        say("guide-dusk", "guide-part-way"),
    ]
    together = rules.on_foot and "guide-card-together"
    if rules.players_roll:
        running = say("guide-card-roll", together)
    elif almanac:
        running = say("guide-card-boxes", together)
    else:
        running = say(
            "guide-card-answer",
            "guide-card-caught",
            rules.on_foot and "guide-card-split",
            "guide-card-roll-instead",
        )
    names = [member.name for member in region.party.members]
    if rules.on_foot and not almanac and len(names) <= _MOST_NAMED:
        running = sentences(running, book.say("guide-members", names=names))
    card = [
        sentences(*(book.say("guide-distance", bracket=at) for at in Bracket)),
        say("guide-card-start-almanac" if almanac else "guide-card-start"),
        say("guide-card-closer", "guide-card-part"),
        running,
    ]
    if not rules.brackets:
        card = [say("guide-card-own-rules"), say("guide-card-after")]
    rare = [
        say(
            "guide-stopped",
            has.safe_places and "rule-safe",
            has.safe_places and events_at_places and "guide-events",
        ),
        say("guide-lost", has.on_hexes and "rule-barred", "turn-reason-later")
        if almanac and has.wrong_turns
        else None,
        sentences(
            say("guide-food" if has_forage else "guide-no-forage"),
            None if almanac else _restocking(region, book),
        ),
        sentences(*(book.say("guide-pace", pace=it.name, text=it.about) for it in region.paces if it.about)),
        say(book.has_brackets and "guide-card-after"),
        say("guide-pressing-on"),
    ]
    return Guide(day, card if has.meetings else [], list(filter(None, rare)))


def finer_points(region: Region, book: Rulebook, has_own_trail: bool) -> dict[Markup, list[Markup]]:
    """Questions that come up too seldom to crowd the map on the first page of the next days, by topic."""
    has, land, say = book.has, region.land, book.say_each
    has_secrets = any(not place.known for place in land.places.values())
    has_plans = has.navigation and has.on_hexes
    has_running = has.meetings and book.has_brackets
    topics = {
        "guide-topic-way": (
            has_plans and "guide-vague-plan",
            has_plans and has_secrets and "guide-rumoured-place",
            bool(land.map) and "guide-on-the-map",
            bool(land.map and land.map.river_steps) and "guide-rivers",
            bool(land.links) and "guide-on-a-link",
            has.paces and "guide-paces",
        ),
        "guide-topic-time": (
            has.wrong_turns and "guide-during-a-delay",
            "guide-what-delays",
            "guide-by-night",
            "guide-rounding",
            bool(region.campaign.heading_for) and "guide-told-day",
        ),
        "guide-topic-places": (
            has.safe_places and "guide-safe-place",
            _restocking(region, book) is not None and "guide-more-food",
        ),
        "guide-topic-turns": (
            has.wrong_turns and not has.on_hexes and "guide-turn-on-a-link",
            has.wrong_turns and not has.on_hexes and "guide-lost-on-a-link",
            has_own_trail and not has.on_hexes and "guide-trail-on-a-link",
            *(_ON_A_WRONG_TURN if has.wrong_turns else ()),
            has.wrong_turns and has.on_hexes and has.paces and "guide-pace-in-a-turn",
            has.wrong_turns and has.on_hexes and "guide-turn-carried",
        ),
        "guide-topic-cards": (
            has.meetings and "guide-what-is-met",
            *(_ON_A_CARD if has_running else ()),
            has_running and has.paces and "guide-one-boat",
            has.hazards and "guide-hazard-costs",
            "guide-rolled-dice",
        ),
        "guide-topic-rest": ("guide-anything-else",),
    }
    return {say(title): [say(id) for id in ids if id] for title, ids in topics.items() if any(ids)}


def _restocking(region: Region, book: Rulebook) -> Markup | None:
    if not any(place.supplies for place in region.land.places.values()):
        return None
    if (days := region.party.days_of_food) is None:
        return book.say("guide-restock-any")
    return book.say("guide-restock", days=days, left=max(0, days - 1))


def _has_ports(region: Region) -> bool:
    """Whether a place stands on ground that has no column in the grid."""
    return any(terrain not in region.land.visited for terrain in region.land.ports)


def finding_secrets(book: Rulebook, places: Iterable[Place]) -> Markup:
    secrets = [place for place in places if not place.known]
    refuge = book.say("rule-secret-place-long") if any(it.safe or it.supplies for it in secrets) else None
    return sentences(book.say("guide-secret"), refuge) if secrets else Markup()
