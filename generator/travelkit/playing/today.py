"""What the GM has said of today so far. It is kept in the page's address, and saved when the day ends."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated
from urllib.parse import urlencode

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from travelkit.problems import Location
from travelkit.procedures.travel.day_rolls import Answers, Order
from travelkit.procedures.travel.instructions import DAWN, Action, Instant, Instruction
from travelkit.reading.format.settings import MOST_STOPS
from travelkit.reading.land import pace_names, place_names, place_or_hex
from travelkit.reading.located import Scalar, tidy
from travelkit.reading.names import NameIndex
from travelkit.region.model import Region
from travelkit.region.rules import HOURS_IN_A_DAY

MOST_INSTRUCTIONS = 100
# Hours from dawn, with an "s" for straight after a step.
When = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,40}(/[1-9][0-9]{0,39})?s?$")]


def instant_of(when: str) -> Instant:
    hour = min(Fraction(when.removesuffix("s")), Fraction(HOURS_IN_A_DAY))
    return Instant(hour, Order.STEP if hour and when.endswith("s") else Order.ENCOUNTER)


def when_of(instant: Instant) -> str:
    return f"{instant.hour}{'s' if instant.after is Order.STEP else ''}"


class Said(BaseModel):
    """An instruction, with its places and its pace by name."""

    model_config = ConfigDict(frozen=True)
    when: When = "0"
    do: Action
    to: Annotated[tuple[str, ...], Field(max_length=MOST_STOPS)] = ()  # with no map, a terrain
    pace: str = ""
    hours: Annotated[int, Field(ge=0, le=HOURS_IN_A_DAY)] = 0
    by_road: bool = False

    def instruction(self, region: Region) -> Instruction:
        """Raises a Mistake for a name that the region lacks."""
        land = region.land
        names = [Scalar(name, Location("")) for name in self.to]
        pace = pace_names(land).need(Scalar(self.pace, Location(""))) if self.pace else None
        given = Instruction(instant_of(self.when), self.do, (), pace, self.hours, by_road=self.by_road)
        if not (land.map or land.links):
            terrains = NameIndex("terrain", dict(land.terrain))
            return given._replace(terrain=terrains.need(names[-1]) if names else None)
        places = place_names(land.places if names else {})
        return given._replace(stops=tuple(place_or_hex(name, places, land.map) for name in names))


class Today(BaseModel):
    model_config = ConfigDict(frozen=True)
    day: int
    said: Annotated[tuple[Said, ...], Field(max_length=MOST_INSTRUCTIONS)] = ()
    now: When = "0"  # when the next instruction is given
    navigation: bool | None = None
    second_navigation: bool | None = None
    go_round: bool = False
    moves: dict[str, Annotated[str, StringConstraints(max_length=200)]] = {}  # by card

    @classmethod
    def read(cls, text: str, day: int) -> "Today":
        """An address that is damaged, or is for another day, stands for a day not yet begun."""
        try:
            today = cls.model_validate_json(text)
        except ValidationError:
            return cls(day=day)
        return today if today.day == day else cls(day=day)

    @property
    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def address(self, at: str = "", **changes: object) -> str:
        """Of the page for this day with these changes. `at` is the id to show."""
        return (
            "/?" + urlencode({"today": self.model_copy(update=changes).text}, safe=":,") + (at and f"#{at}")
        )

    @property
    def answers(self) -> Answers:
        return Answers(self.navigation, self.second_navigation, self.go_round)

    @property
    def way_now(self) -> Said | None:
        """The way that a click on the map adds to."""
        return next((it for it in self.said if it.when == self.now and it.do is Action.GO), None)

    def instructions(self, region: Region) -> list[Instruction]:
        """In time order. Unless it is told otherwise at dawn, the party keeps to its way, or else rests."""
        given = [it.instruction(region) for it in self.said]
        given.sort(key=lambda it: (it.when, not it.action.changes_the_plan))
        if given and given[0].when == DAWN and given[0].action.changes_the_plan:
            return given
        return [Instruction(DAWN, Action.CARRY_ON if region.campaign.heading_for else Action.REST), *given]

    def saying(self, new: Said) -> "Today":
        """What was to come later no longer holds, and nor does another plan for the same time."""
        when = instant_of(new.when)

        def still_holds(old: Said) -> bool:
            if instant_of(old.when) != when:
                return instant_of(old.when) < when
            replaces_plan = new.do.changes_the_plan and old.do.changes_the_plan and old.do is not Action.PUT
            return not (replaces_plan or old.do is new.do)

        return self.model_copy(update={"said": (*filter(still_holds, self.said), new)[-MOST_INSTRUCTIONS:]})

    def before(self, when: Instant) -> "Today":
        """Less the instructions from then on, for when one of them can no longer be followed."""
        said = tuple(it for it in self.said if instant_of(it.when) < when)
        return self.model_copy(update={"said": (Said(do=Action.REST),) if when == DAWN else said})

    def without(self, gone: Said) -> tuple[Said, ...]:
        """The instructions before this one."""
        return self.said[: self.said.index(gone)]


def with_instruction(region: Region, today: Today, form: Mapping[str, str]) -> Today:
    """With what the form says, or a click on the map. Raises a ValidationError."""
    today = Today.model_validate(today.model_dump() | {"now": form.get("now", today.now)})
    action, when = form.get("do"), today.now
    to = [name.strip() for name in tidy(form.get("to", "")).split(",") if name.strip()]
    if clicked := form.get("add"):
        action, to = Action.GO, [*(today.way_now.to if today.way_now else ()), clicked]
    if not action:
        return today
    if action == Action.PRESS_ON:
        when = str(region.rules.travel_hours)
    is_placed = bool(region.land.map or region.land.links)
    if action == Action.GO and not to and is_placed:
        action = Action.CARRY_ON
    takes_places = action in (Action.GO, Action.PUT) or (action == Action.REST and not is_placed)
    said = {
        "when": when,
        "do": action,
        "to": to if takes_places else (),
        "pace": form.get("pace", "") if action in (Action.GO, Action.CARRY_ON) else "",
        "hours": form.get("hours", 1) if action in (Action.WAIT, Action.PRESS_ON) else 0,
        "by_road": "by_road" in form,
    }
    return today.saying(Said.model_validate(said))
