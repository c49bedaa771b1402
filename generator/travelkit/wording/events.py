"""Chooses the sentences for a day of travel: for the logs and the site's worked example."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, assert_never

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.procedures.travel.events import (
    Arrived,
    DayRecord,
    EncounterChecked,
    Event,
    Foraged,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    NoEffectReason,
    Restocked,
    SecondNavigationChecked,
    WayBarred,
    WayFound,
    WrongTurnDue,
)
from travelkit.region.encounters import EncounterKind
from travelkit.region.model import Region
from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Reason
from travelkit.region.zones import Zone
from travelkit.routing.ground import Ground
from travelkit.routing.speed import Way
from travelkit.wording.positions import Positions
from travelkit.words import Choice, sentences, with_full_stop, words_for


class EventSentences:
    """For one journey. Each method gives HTML."""

    def __init__(
        self, region: Region, ground: Ground, in_hours: bool = False, in_play: Sequence[Event] = ()
    ) -> None:
        """Among the events `in_play`, the reason for a wrong turn is kept until the party finds its way."""
        self.positions = Positions(region.land, ground, in_hours and not region.land.map)
        self._in_play = in_play
        self._ground = ground
        self._map = region.land.map
        self._words = words_for(region.rules)
        self._say = self._words.say
        self._say_at = self.positions.say

    def of(self, event: Event) -> Markup:  # noqa: C901 (one case for each event)
        """Empty for an encounter check that finds nothing. For a hazard's costs, see `hazard_costs`."""
        match event:
            case HexEntered():
                return self.step(event)
            case Arrived():
                is_named = self._map or self._ground.places(event.at)
                return self._say_at("log-arrives" if is_named else "log-arrives-at-the-end", event.at)
            case NavigationChecked():
                return self._navigation(event)
            case WrongTurnDue():
                return self._no_wrong_turn(event) if event.no_effect else self._wrong_turn(event)
            case WayFound():
                return sentences(self._say("log-found", how=event.how), self._kept_reason(event))
            case WayBarred():
                return self._say("log-barred", barrier=event.barrier, ahead=event.ahead and event.ahead.name)
            case HazardStruck():
                name = with_full_stop(event.rolled.hazard.name.html())
                return sentences(self._say("log-hazard", name=name), self.in_zone(event.zone))
            case EncounterChecked():
                return self._encounter(event)
            case Foraged():
                id = "log-goes-without" if event.food is None else "log-forages"
                return self._say("log-foraging" if event.by_choice else id, days=event.food)
            case Restocked():
                return self._say("log-restocks", place=event.place.name, days=event.food)
            case _:
                assert_never(event)

    def step(self, event: HexEntered, by_way_of: Sequence[Hex] = ()) -> Markup:
        """`by_way_of` are earlier hexes that have no sentence of their own."""
        id = "log-enters" if self._map else "log-has-come" if self.positions.land.links else "log-is-now"
        said = [self._say_at("log-reaches" if self._ground.places(event.at) else id, event.at, way=event.way)]
        if by_way_of and self._map:
            said.append(self._say("log-by-way-of", hexes=list(map(self.positions.label, by_way_of))))
        return sentences(*said, self._belief(event.believed) if event.believed != event.at else None)

    def dawn(self, day: DayRecord) -> Markup:
        return self._say_at("log-starts", day.start, lost=day.began_lost)

    def dusk(self, day: DayRecord) -> Markup:
        said = [self._say_at("log-camps", day.end)]
        if day.lost and day.believed == day.end and not self.positions.in_hours:
            said.append(self._say("log-lost-in-luck"))
        elif day.lost:
            said += [self._say("log-lost"), self._belief(day.believed)]
        if place := self._ground.safe_place(day.end):
            said.append(self._say("log-safe", place=place.name))
        return sentences(*said, None if day.food is None else self._say("log-food-left", days=day.food))

    def _belief(self, believed: Hex) -> Markup:
        if self.positions.in_hours:
            return Markup()
        return Markup("<i>{}</i>").format(self._say_at("log-believes", believed).striptags())

    def _encounter(self, event: EncounterChecked) -> Markup:
        if not event.encounter:
            return Markup()
        when = Choice(
            "place" if event.place else "night" if event.night else "camp" if event.in_camp else "day"
        )
        name = with_full_stop(event.encounter.name.html())
        id = "log-event" if event.encounter.kind is EncounterKind.EVENT else "log-encounter"
        met = self._say(id, when=when, name=name, place=event.place and event.place.name)
        return sentences(met, self.in_zone(event.zone))

    def in_zone(self, zone: Zone | None) -> Markup | None:
        return self._say("log-in-zone", zone=zone.name, along=zone.follows_a_way) if zone else None

    def _navigation(self, event: NavigationChecked) -> Markup:
        if isinstance(event, SecondNavigationChecked):
            check = self._say("log-second-check", passed=event.passed) if event.check else None
            return sentences(self._say("log-own-trail"), check)
        id = "log-navigation" if event.check else "log-nobody-stays-lost"
        return self._say(id, passed=event.passed, terrain=event.terrain.name)

    def _wrong_turn(self, event: WrongTurnDue) -> Markup:
        said = [self._say("log-wrong-turn", turn=event.wrong_turn)]
        if event.wrong_turn is WrongTurn.FORWARD:
            said.append(self._say("turn-no-further"))
        elif self._map and event.heading is not None:
            heading = self._say(f"compass-{self._map.layout.compass(event.heading).lower()}")
            said.append(self._say("log-meant-to-go", heading=heading))
        is_kept = self._in_play and event.wrong_turn is not WrongTurn.FORWARD
        return sentences(*said, self._reason("turn-reason-kept" if is_kept else "read-aloud", event))

    def _kept_reason(self, found: WayFound) -> Markup | None:
        turn = None
        for event in takewhile(lambda it: it is not found, self._in_play):
            if isinstance(event, WayFound):
                turn = None
            elif isinstance(event, WrongTurnDue) and not event.no_effect:
                turn = turn if event.wrong_turn is WrongTurn.FORWARD else event
        return self._reason("turn-reason-now", turn) if turn else None

    def _reason(self, id: str, event: WrongTurnDue) -> Markup | None:
        """A hazard that is the reason has had a sentence of its own."""
        if event.cause is None or isinstance(event.cause, Reason):
            return self._say(id, text=event.cause.text if event.cause else self._words.no_cause)
        return None

    def _no_wrong_turn(self, event: WrongTurnDue) -> Markup:
        ahead = event.at if event.heading is None else event.at.neighbour(event.heading)
        if (
            event.no_effect is NoEffectReason.NOBODY_GETS_LOST
            and self._ground.way(event.at, ahead) is Way.PORT
        ):
            return self._say_at("log-no-wrong-turn-at-a-stop", ahead)
        return self._say_at("log-no-wrong-turn", ahead, why=event.no_effect)


class HazardCosts(NamedTuple):
    """Whole sentences, each empty if the hazard has no such threat."""

    food: str
    speed: str  # for a disaster that can cost either, the course too
    course: str


def hazard_costs(event: HazardStruck, rules: Rules) -> HazardCosts:
    """What it really cost the party on a logged day."""
    rolled = event.rolled

    def say(id: str | None) -> Markup:
        values = {"days": event.food_lost, "hours": rolled.hours, "turn": rolled.wrong_turn}
        return words_for(rules).say(f"hazard-{id}", **values) if id else Markup()

    food = "costs-all-food" if event.food_lost else "no-food-to-spoil"
    spoils_food = rolled.food and event.food_lost is not None
    delay = "stops-till-dusk" if event.hours_lost else "after-travel"
    speed = say(("stops" if event.hours_lost == rolled.hours else delay) if rolled.hours else None)
    if rolled.hazard.shelter_or_detour and event.detour:
        speed = say("goes-round")
    elif rolled.hazard.shelter_or_detour and (event.hours_lost or not rolled.hours):
        speed = sentences(speed or say("no-time"), say("could-go-round"))
    return HazardCosts(
        say(("costs-food" if event.food_lost == rolled.food else food) if spoils_food else None),
        speed,
        say("forces-turn" if event.detour and rolled.hazard.always_turns else None),
    )
