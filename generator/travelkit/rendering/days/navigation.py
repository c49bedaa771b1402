"""The rows of a day's grid that tell of getting lost. Each is printed only where it can matter."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from travelkit.drawing.wrong_turns import numbered_steps
from travelkit.kit.almanac.day_rows import DayRow, RowKind
from travelkit.kit.almanac.days import AlmanacDay
from travelkit.kit.almanac.link_turns import link_turn
from travelkit.lists import grouped
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.travel.wrong_turns import circle_leg
from travelkit.region.land import Terrain
from travelkit.region.model import Region
from travelkit.region.party import Pace
from travelkit.region.terms import WrongTurn
from travelkit.region.text import Text
from travelkit.rendering.days.rows import GridRow
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Choice, half_hours, sentences, words_for

# In characters. A longer reason gets a line of its own.
_LONGEST_IN_A_CELL = 100


def turn_figure(region: Region, turn: WrongTurn, each_heading: bool = False) -> Markup:
    """Empty for a turn that needs no picture. With `each_heading`, six pictures lie as the map does."""
    if not region.on_hexes or turn in (WrongTurn.FORWARD, WrongTurn.BACKWARD):
        return Markup()
    words, hexmap = words_for(region.rules), region.land.map
    pointy = bool(hexmap and hexmap.layout.pointy)
    figures = (numbered_steps(turn, words, heading, pointy) for heading in range(6 if each_heading else 1))
    kind = "turn-figures" if each_heading else "turn-figure"
    return Markup('<span class="{}">{}</span>').format(kind, Markup(" ").join(figures))


def turn_told(
    region: Region, book: Rulebook, turn: WrongTurn, each_heading: bool = False, result: str = ""
) -> Markup:
    """What the party does, to go with `turn_figure` or, on a link, with a `result` if that is known."""
    leg = circle_leg(region.rules, region.pace, region.land.hex_size)
    is_circle = turn.turns_back and turn is not WrongTurn.BACKWARD
    steps = region.on_hexes and turn is not WrongTurn.FORWARD
    if region.on_hexes or turn is WrongTurn.FORWARD:
        leads: str = book.say("turn-as-drawn", turn=turn, each_heading=each_heading)
    else:
        leads = result or book.where_it_leads(turn)
    in_full = steps and each_heading  # the almanac has less room
    hours = (
        ("turn-wastes",)
        if turn.turns_back
        else ("turn-keeps", in_full and "turn-at-once", "turn-trail-no-help")
    )
    lines = (
        sentences(
            Markup("<b>{}</b>").format(book.say("turn-happens", turn=turn)),
            leads,
            book.say("turn-circle-leg", leg=leg) if steps and is_circle and leg > 1 else None,
            book.say("turn-can-stop") if in_full else None,
        ),
        book.say_each(*hours) if steps else None,
        None if result or turn is WrongTurn.FORWARD else book.say("turn-then-lost"),
    )
    return Markup(" <br>" if in_full else " ").join(filter(None, lines))


def results_on_links(
    region: Region, day: AlmanacDay, turn: WrongTurn, hour: int, terrains: Iterable[Terrain]
) -> dict[Terrain, str]:
    """What a wrong turn at this hour comes to, wherever it takes the party off its link."""
    words, dated = words_for(region.rules), day.dated
    results: dict[Terrain, str] = {}
    for terrain in terrains:
        there = Conditions(region, terrain, dated.weather, region.paces[0])
        result = link_turn(there, turn, hour)
        if not result:
            continue
        id = "turn-result" if result.gained else "turn-result-level"
        lost = words.say(id, ahead=result.gained > 0, time=words.roughly(half_hours(abs(result.gained))))
        delay = words.roughly(half_hours(result.delay or 0))
        if result.delay and region.rules.players_roll:
            results[terrain] = sentences(lost, words.say("turn-result-on-a-pass", time=delay))
        elif result.delay and not there.goes_wrong(dated.rolls.second_navigation):
            results[terrain] = words.say("turn-result-found", time=delay)
        else:
            results[terrain] = lost
    return results


@dataclass(frozen=True)
class DayNavigation:
    region: Region
    book: Rulebook
    day: AlmanacDay
    rows: Sequence[DayRow]
    each_heading: bool

    def at_dawn(self, may_be_lost: bool) -> Iterator[GridRow]:
        """The players' targets, or else where the check fails. Neither is printed if it cannot matter."""
        words = words_for(self.region.rules)
        checks = self._of(RowKind.NAVIGATION)
        if self.region.rules.players_roll:
            can_turn = self._of(RowKind.WRONG_TURN) or self._of(RowKind.OWN_TRAIL)
            for row in checks if may_be_lost or can_turn or self.hazard_moves else ():
                cells = {terrain: words.target(check) for terrain, check in row.targets.items()}
                yield GridRow("navigation", words.say("day-navigator"), self._names(row.paces), cells)
            return
        turns = bool(self._of(RowKind.WRONG_TURN))
        lines = []
        if turns or self.hazard_moves:
            only_moves = None if turns else self.book.say("day-only-moves-hazard")
            lines.append(sentences(self._by_pace("day-fails", checks), only_moves))
        if may_be_lost:
            found = self._by_pace("day-stays-lost", checks) or words.say("day-finds-its-way")
            lines.append(sentences(found, words.say("day-read-the-reason") if self.each_heading else None))
        if lines:
            yield GridRow("navigation", words.time(0), text=Markup("<br>").join(lines))

    @property
    def hazard_moves(self) -> bool:
        """Whether the day's hazard comes at another hour after a failure."""
        return any(row.navigation_failed is not None for row in self._of(RowKind.HAZARD))

    def wrong_turn(self, label: str, aside: str, reasons: Mapping[Terrain, Text]) -> Iterator[GridRow]:
        """One row says what follows a failure, how the party finds its way, and why it went wrong."""
        say, rolls = self.book.say, self.day.dated.rolls
        turn, hour = rolls.wrong_turn, rolls.wrong_turn_hour
        if not self._of(RowKind.WRONG_TURN):
            return
        never_lost = list(filter(self._is_never_lost, self.day.terrains))
        on_links = [] if self.region.on_hexes else [it for it in self.day.terrains if it not in never_lost]
        results = results_on_links(self.region, self.day, turn, hour, on_links)
        figure = turn_figure(self.region, turn, self.each_heading)
        lines = (
            sentences(
                say("day-hazard-comes-first") if self.hazard_moves else None,
                say("day-wrong-turn-then" if self.hazard_moves else "day-wrong-turn"),
                say("day-step-decides") if self.each_heading and self.region.land.map else None,
                say("day-never-lost", terrains=self._names(never_lost)) if never_lost else None,
            ),
            turn_told(self.region, self.book, turn, self.each_heading, say("turn-costs") if results else ""),
            figure if self.each_heading else None,
            self._own_trail("turn-own-trail") if turn.turns_back else None,
            # The almanac has many such days, and says this once in its guide.
            say("turn-reason-later") if self.each_heading and turn is not WrongTurn.FORWARD else None,
        )
        alike = grouped(reasons, reasons.__getitem__)
        in_cells = len(alike) > 2 and all(len(str(reason)) <= _LONGEST_IN_A_CELL for reason in alike)
        why = (
            say(
                "turn-reason-in" if len(alike) > 1 else "turn-reason",
                terrains=self._names(terrains),
                text=reason,
            )
            for reason, terrains in ({} if in_cells else alike).items()
        )
        text = Markup("<br>").join(filter(None, (*lines, *why)))
        yield GridRow(
            "wrong-turn", label, aside, text=text if self.each_heading else figure + text, hour=hour
        )
        if in_cells:
            cells = {terrain: say("read-aloud", text=reason) for terrain, reason in reasons.items()}
            yield GridRow("reasons", say("turn-reason-label"), cells=cells, hour=hour)
        if results:
            yield GridRow("turn-result", say("turn-result-label"), cells=results, hour=hour)

    def after_a_hazard(self) -> Iterator[GridRow]:
        """The party's own trail, on a day when only a hazard can bring it there."""
        told = self._of(RowKind.WRONG_TURN) and self.day.dated.rolls.wrong_turn.turns_back
        if not told and (text := self._own_trail("turn-own-trail-after-hazard")):
            yield GridRow("quiet", text=text, hour=self._of(RowKind.OWN_TRAIL)[0].hour)

    def _own_trail(self, id: str) -> Markup:
        rows = self._of(RowKind.OWN_TRAIL)
        rolled = self.region.rules.players_roll
        outcome = self._by_pace("turn-trail-fails", [row for row in rows if row.terrains])
        outcome = outcome or self.book.say("turn-trail-rolls" if rolled else "turn-trail-finds")
        return sentences(self.book.say(id), outcome) if rows else Markup()

    def _is_never_lost(self, terrain: Terrain) -> bool:
        paces = (Conditions(self.region, terrain, self.day.dated.weather, pace) for pace in self.region.paces)
        open_at = [there for there in paces if there.speed()]
        return bool(open_at) and not any(there.navigation for there in open_at)

    def _by_pace(self, id: str, rows: Sequence[DayRow]) -> Markup:
        return sentences(
            *(
                self.book.say(
                    f"{id}-at" if row.paces else id,
                    paces=self._names(row.paces),
                    usual=Choice("only" if row.paces == self.region.paces[:1] else "other"),
                    terrains=self._names(row.terrains),
                )
                for row in rows
            )
        )

    def _names(self, things: Iterable[Terrain | Pace]) -> Markup:
        return words_for(self.region.rules).either(thing.name for thing in things)

    def _of(self, kind: RowKind) -> list[DayRow]:
        return [row for row in self.rows if row.kind is kind]
