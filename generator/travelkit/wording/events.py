"""What happens in a day of travel, as whole sentences: for the logs and the site's worked example."""

from collections.abc import Sequence
from typing import assert_never

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.lists import listed
from travelkit.procedures.travel.events import (
    Arrived,
    DayRecord,
    EncounterChecked,
    Event,
    Foraged,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    Restocked,
    StopReason,
    WayBarred,
    WayFound,
    WrongTurnDue,
)
from travelkit.region.model import Region
from travelkit.region.rules import FORAGING_HOURS
from travelkit.routing.ground import Ground
from travelkit.routing.speed import Way
from travelkit.wording import navigation_events
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import counted
from travelkit.wording.positions import Positions
from travelkit.wording.punctuation import with_full_stop

_INTO_A_HEX = {
    Way.ROAD: "The {w.party} follows the {w.road} to {name}.",
    Way.RIVER: "The {w.party} follows the river to {name}.",
}
_ALONG_A_LINK = {
    Way.ROAD: "The {w.party} has followed the {w.road} through {terrain}, and is now {where}.",
    Way.RIVER: "The {w.party} has followed the river through {terrain}, and is now {where}.",
}
_BARRED = {
    StopReason.WEATHER: "The {w.party} <strong>stops for the day</strong>, held by the {w.weather}.",
    StopReason.EDGE: "The {w.party} <strong>stops for the day</strong> at the edge of the map.",
    StopReason.IMPASSABLE: "The {w.party} <strong>stops for the day</strong>, as its way is barred by "
    "{ahead}.",
}


class EventSentences:
    """For one journey. Each method gives HTML, in which <strong> marks what a GM must not miss."""

    def __init__(self, region: Region, ground: Ground) -> None:
        self.positions = Positions(region.land, ground)
        self._ground = ground
        self._map = region.land.map
        self._rules = region.rules
        self._words = words_for(region.rules.mode)

    def of(self, event: Event) -> Markup:  # noqa: C901 (one case for each event)
        """Empty for an encounter check that finds nothing. For a hazard's costs, see `hazard_costs`."""
        match event:
            case HexEntered():
                return self.step(event)
            case Arrived():
                return self._arrived(event.at)
            case NavigationChecked():
                return navigation_events.navigation_check(event, self._words)
            case WrongTurnDue():
                return navigation_events.wrong_turn(event, self._rules, self.positions)
            case WayFound():
                return navigation_events.way_found(event.how, self._words)
            case WayBarred():
                return self._say(_BARRED[event.barrier], ahead=event.ahead.name if event.ahead else "")
            case HazardStruck():
                name = with_full_stop(event.rolled.hazard.name.html())
                return self._say("A <strong>hazard</strong> strikes: <b>{name}</b>", name=name)
            case EncounterChecked():
                return self._encounter(event)
            case Foraged():
                return self._foraged(event.food)
            case Restocked():
                sentence = "The {w.party} restocks at {place}, and now has {days} of {w.food}."
                return self._say(sentence, place=event.place.name, days=counted(event.food, "day", "days"))
            case _:
                assert_never(event)

    def step(self, event: HexEntered, by_way_of: Sequence[Hex] = ()) -> Markup:
        """`by_way_of` are earlier hexes that have no sentence of their own."""
        at = event.at
        if self._ground.places(at):
            sentence = "The {w.party} reaches {name}."
        elif not self._map and not self.positions.land.links:
            sentence = "The {w.party} is now {where}."
        elif self._map:
            sentence = _INTO_A_HEX.get(event.way, "The {w.party} enters {name}.")
        else:
            sentence = _ALONG_A_LINK.get(
                event.way, "The {w.party} has come through {terrain}, and is now {where}."
            )
        positions = self.positions
        said = [
            self._say(
                sentence, name=positions.name(at), where=positions.where(at), terrain=positions.terrain(at)
            )
        ]
        if by_way_of and self._map:
            said.append(
                self._say("It comes by way of {hexes}.", hexes=listed(map(positions.label, by_way_of)))
            )
        if event.believed != at:
            said.append(self._belief(event.believed))
        return Markup(" ").join(said)

    def dawn(self, day: DayRecord) -> Markup:
        if day.began_lost:
            sentence = "The {w.party} starts the day {where}, and is still <strong>lost</strong>."
        else:
            sentence = "The {w.party} starts the day {where}."
        return self._say(sentence, where=self.positions.where(day.start))

    def dusk(self, day: DayRecord) -> Markup:
        said = [self._say("The {w.party} {w.makes_camp} {where}.", where=self.positions.where(day.end))]
        if day.lost and day.believed == day.end:
            said.append(self._say("It is <strong>lost</strong>, though by luck it is where it believes."))
        elif day.lost:
            said += [self._say("It is <strong>lost</strong>."), self._belief(day.believed)]
        if day.food:
            said.append(
                self._say("It has <b>{days} of {w.food}</b> left.", days=counted(day.food, "day", "days"))
            )
        else:
            said.append(self._say("It has <b>no {w.food}</b> left."))
        return Markup(" ").join(said)

    def _say(self, sentence: str, **blanks: object) -> Markup:
        return Markup(sentence).format(w=self._words, **blanks)

    def _belief(self, believed: Hex) -> Markup:
        return self._say(
            "<i>It believes that it is {where}.</i>", where=self.positions.where(believed).striptags()
        )

    def _arrived(self, at: Hex) -> Markup:
        if self._map or self._ground.places(at):
            return self._say(
                "The {w.party} <strong>arrives</strong> at {name}.", name=self.positions.name(at)
            )
        return self._say("The {w.party} <strong>arrives</strong> at the end of its journey.")

    def _encounter(self, event: EncounterChecked) -> Markup:
        if not event.encounter:
            return Markup()
        if event.place:
            sentence = "There is an <strong>encounter</strong> at {place}: <b>{name}</b>"
        elif event.night:
            sentence = "There is an <strong>encounter</strong> {w.by_night}: <b>{name}</b>"
        elif event.in_camp:
            sentence = "There is an <strong>encounter</strong> at the {w.camp}: <b>{name}</b>"
        else:
            sentence = "There is an <strong>encounter</strong>: <b>{name}</b>"
        name = with_full_stop(event.encounter.name.html())
        return self._say(sentence, name=name, place=event.place.name if event.place else "")

    def _foraged(self, food: int | None) -> Markup:
        if food is None:
            sentence = "There is nothing to be had here, so it goes without."
        elif food:
            sentence = "It spends {hours} hours {w.foraging}, and gains {days} of {w.food}."
        else:
            sentence = "It spends {hours} hours {w.foraging}, and gains nothing."
        outcome = self._say(sentence, hours=FORAGING_HOURS, days=counted(food or 0, "day", "days"))
        return self._say("The {w.party} has <strong>no {w.food}</strong>. {outcome}", outcome=outcome)
