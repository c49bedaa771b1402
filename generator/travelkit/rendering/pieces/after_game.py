"""The blanks of "After the game", laid out as the region's `campaign` section is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from travelkit.kit.rolling import Kit
from travelkit.region.campaign import Campaign
from travelkit.region.land import Place
from travelkit.region.text import Text
from travelkit.rendering.cards import short_name
from travelkit.wording.rulebook import Rulebook
from travelkit.words import sentences, words_for

_MOST_SUGGESTED = 12


class CampaignBlank(NamedTuple):
    key: str
    meaning: Markup
    kept: object = None  # what the region has now, if that carries over
    under: str = ""  # the key that it is inside


def after_game_blanks(kit: Kit, book: Rulebook) -> Iterator[CampaignBlank]:
    region = kit.region
    campaign, land, say = region.campaign, region.land, book.say

    def listed(key: str, suggested: list[str], kept: list[str], if_none: str = "") -> CampaignBlank:
        ids = words_for(region.rules).listed(suggested[:_MOST_SUGGESTED])
        such_as = say("after-such-as", ids=ids) if suggested else if_none
        return CampaignBlank(
            key, sentences(say(f"after-{key}"), such_as, say("after-keep") if kept else None), kept
        )

    yield CampaignBlank("day", say("after-day"), campaign.day)
    if region.seasons[1:] and not region.calendar.months:
        yield CampaignBlank("season", say("after-season", season=campaign.season.id), campaign.season.id)
    if campaign.at:
        at = (
            campaign.at.id
            if isinstance(campaign.at, Place)
            else land.map and land.map.layout.label(campaign.at)
        )
        yield CampaignBlank("at", say("after-at"), at)
        for key in ("toward", "hours_done", "thinks_at"):
            yield CampaignBlank(key, say(f"after-{key.replace('_', '-')}"))
        yield CampaignBlank("heading_for", say("after-heading-for"), [])
        if region.paces[1:]:
            yield CampaignBlank(
                "pace",
                say("after-pace", paces=words_for(region.rules).either(it.name for it in region.paces[1:])),
            )
    yield CampaignBlank("food", say("after-food"), campaign.food)
    for thing in region.party.track:
        yield CampaignBlank(thing, say("after-tracked"), campaign.tracked.get(thing), "tracked")
    yield listed("gone", list(_unique_names(kit, book).values()), list(campaign.gone), say("after-none-here"))
    secrets = [_as_typed(place.id, place.name) for place in kit.next_days.signposts.places if not place.known]
    if secrets or campaign.as_written.get("found"):
        yield listed("found", secrets, campaign.as_written.get("found", []))
    if land.links or region.has_hexes_to_explore:
        yield listed("explored", [], campaign.as_written.get("explored", []))
    yield CampaignBlank("notes", book.say_each("after-notes", book.has.wrong_turns and "after-notes-if-lost"))
    if campaign.ahead != Campaign.ahead:
        yield CampaignBlank("ahead", say("after-ahead", days=campaign.ahead), campaign.ahead)


def _unique_names(kit: Kit, book: Rulebook) -> dict[str, str]:
    """What the GM is likeliest to add to `campaign.gone`, by id. A bare id has its first card's name."""
    names: dict[str, str] = {}
    for day in kit.next_days.days:
        cards = ((card.unique, card.name) for card in day.entries.cards.values())
        hazards = ((rolled.unique, rolled.hazard.name) for rolled in day.entries.hazards.values())
        for ids, printed in (*cards, *hazards):
            for id in ids:
                typed = _as_typed(id, kit.region.unique[id].name)
                explained = book.plain("after-on-card", id=id, name=short_name(printed))
                names.setdefault(id, explained if typed == id != str(printed) else typed)
    return names


def _as_typed(id: str, name: Text) -> str:
    """The name that the sheets print, unless it would not survive being typed into a list."""
    return str(name) if re.fullmatch(r"[^\W\d][\w ’'-]{0,40}", str(name)) else id
