"""Where the party is and what it carries, for the next days' first page and for play on a screen."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.region.campaign import Campaign
from travelkit.region.land import Land, Place, hex_of
from travelkit.region.model import Region
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Words, words_for

Naming = Callable[[Place | Hex], Markup]


def spot_named(land: Land, words: Words, spot: Place | Hex, name: Callable[[Place], Markup]) -> Markup:
    """Its name and its hex, in a sentence about the party."""
    at = hex_of(spot)
    label = land.map.layout.label(at) if land.map and at else ""
    place = spot if isinstance(spot, Place) else next(iter(land.places_at.get(spot, ())), None)
    if place and at:
        return words.say("next-spot", place=name(place), hex=label)
    return Markup("<b>{}</b>").format(name(place) if place else label)


def whereabouts(region: Region, book: Rulebook, where: Campaign, spot: Naming) -> Iterator[Markup]:
    say = book.say
    if where.at and (region.on_hexes or not where.toward):
        yield say("next-is-at" if isinstance(where.at, Place) else "next-is-in", spot=spot(where.at))
    if where.at and where.toward:
        done = words_for(region.rules).roughly(where.hours_done)
        yield say("next-part-way", done=done, origin=spot(where.at), spot=spot(where.toward))
    if where.thinks_at:
        yield say("next-is-lost" if region.on_hexes else "next-is-lost-on-link", spot=spot(where.thinks_at))
    if where.heading_for:
        id = "next-heading-for-in-turn" if where.heading_for[1:] else "next-heading-for"
        yield say(id, spots=list(map(spot, where.heading_for)))


def supplies(book: Rulebook, campaign: Campaign) -> Iterator[Markup]:
    if campaign.food is not None:
        yield book.say("next-food", days=campaign.food)
    for thing, amount in campaign.tracked.items():
        yield book.say("next-tracked", thing=thing, amount=amount)
