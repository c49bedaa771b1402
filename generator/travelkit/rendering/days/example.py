"""The card that the almanac's guide works through."""

from travelkit.kit.cards.card import Card, LineTopic
from travelkit.kit.rolling import Kit
from travelkit.region.terms import Stance

# The guide is one page, so it prefers a card that is no longer than this.
_MOST_LINES = 10
_MOST_CHARACTERS = 800


def example_card(kit: Kit) -> Card | None:
    queues = (*kit.queues, *kit.zone_queues)
    cards = (card for queue in queues for card in queue.cards if card.encounter.has_brackets)
    return max(cards, key=_interest, default=None)


def _interest(card: Card) -> tuple[int, ...]:
    """The best example is short, and shows one of everything."""
    length = sum(len(str(text)) for text in (card.name, card.notes, *(line.text for line in card.lines)))
    short = card.printed_lines <= _MOST_LINES and length <= _MOST_CHARACTERS
    mistakes = sum(line.mistaken for line in card.lines)
    corrected = any(line.topic is LineTopic.CORRECTION for line in card.lines)
    can_split = bool(card.usual.split(Stance.DISENGAGE))
    shows = not corrected, bool(card.boxes), can_split, mistakes == 1, len(card.openings) == 2
    return short, *shows, -card.printed_lines, -length
