"""The rows of a day's grid that tell of getting lost. Each is printed only where it can matter."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.wrong_turns import numbered_steps
from travelkit.geography.hexes import Layout
from travelkit.kit.almanac.day_rows import DayRow, RowKind, rows_of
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


def turn_figure(region: Region, turn: WrongTurn, in_full: bool = False) -> Markup:
    """Empty for a turn that needs no picture. `in_full` gives six, which lie as the map does."""
    if not region.on_hexes or turn in (WrongTurn.FORWARD, WrongTurn.BACKWARD):
        return Markup()
    words, layout = words_for(region.rules), region.land.map.layout if region.land.map else Layout()
    if not in_full:
        return Markup('<span class="turn-figure">{}</span>').format(
            numbered_steps(turn, words, 0, layout.pointy)
        )
    figures = (
        Markup("<span><b>{} </b>{}</span>").format(
            words.say("turn-heading", heading=words.plain(f"compass-{layout.compass(face).lower()}")),
            numbered_steps(turn, words, face, layout.pointy),
        )
        for face in range(6)
    )
    return Markup(' <span class="turn-figures">{}</span>').format(Markup().join(figures))


def turn_told(
    region: Region, book: Rulebook, turn: WrongTurn, in_full: bool = False, result: str = ""
) -> Markup:
    """What the party does, to go with `turn_figure` or, on a link, with a `result` if that is known."""
    happens = Markup("<b>{}</b>").format(book.say("turn-happens", turn=turn))
    if turn is WrongTurn.FORWARD:
        return sentences(happens, book.say("turn-no-way-on"))
    if not region.on_hexes:
        return sentences(happens, result or sentences(book.where_it_leads(turn), book.say("turn-then-lost")))
    leg = circle_leg(region.rules, region.pace, region.land.hex_size)
    is_circle = turn.turns_back and turn is not WrongTurn.BACKWARD
    drawn = "turn-pick-a-drawing" if in_full else "turn-follows"
    where = sentences(
        happens,
        book.say("turn-goes-back" if turn is WrongTurn.BACKWARD else drawn),
        book.say("turn-circle-leg", leg=leg) if is_circle and leg > 1 else None,
    )
    veers = not turn.turns_back
    hours = "turn-keeps" if veers else "turn-wastes"
    if in_full:
        then = book.say_each(hours, veers and "turn-at-once", "turn-see-the-steps")
        return Markup("{} <br>{}").format(where, then)
    return sentences(where, book.say_each(hours, veers and "turn-trail-no-help", "turn-then-lost"))


class TurnResult(NamedTuple):
    text: str
    meets_its_trail: bool = False


def results_on_links(
    region: Region, day: AlmanacDay, turn: WrongTurn, hour: int, terrains: Iterable[Terrain]
) -> dict[Terrain, TurnResult]:
    """What a wrong turn at this hour comes to. One that only stops the party needs no more words."""
    words, dated = words_for(region.rules), day.dated
    results = {}
    for terrain in () if turn is WrongTurn.FORWARD else terrains:
        there = Conditions(region, terrain, dated.weather, region.paces[0])
        result = link_turn(there, turn, hour)
        if not result:
            results[terrain] = TurnResult(words.say("turn-result-too-late"))
            continue
        id = "turn-result" if result.gained else "turn-result-level"
        text = words.say(id, ahead=result.gained > 0, time=words.roughly(half_hours(abs(result.gained))))
        delay = words.roughly(half_hours(result.delay or 0))
        if result.delay and region.rules.players_roll:
            text = sentences(text, words.say("turn-result-on-a-pass", time=delay))
        elif result.delay and not there.goes_wrong(dated.rolls.second_navigation):
            text = words.say("turn-result-found", time=delay)
        results[terrain] = TurnResult(text, bool(result.delay))
    return results


@dataclass(frozen=True)
class DayNavigation:
    region: Region
    book: Rulebook
    day: AlmanacDay
    rows: Sequence[DayRow]
    in_full: bool  # as the next days have room for, with `lost_steps` under the grid

    def at_dawn(self, may_be_lost: bool) -> Iterator[GridRow]:
        """The players' targets, or else where the check fails. Neither is printed if it cannot matter."""
        words = words_for(self.region.rules)
        checks = self._of(RowKind.NAVIGATION)
        if self.region.rules.players_roll:
            can_turn = self.has(RowKind.WRONG_TURN) or self.has(RowKind.OWN_TRAIL)
            for row in checks if may_be_lost or can_turn or self.hazard_moves else ():
                cells = {terrain: words.target(check) for terrain, check in row.targets.items()}
                yield GridRow("navigation", words.say("day-navigator"), self._names(row.paces), cells)
            if may_be_lost and self.in_full:
                found = words.say("day-rolls-to-be-found" if checks else "day-finds-its-way")
                yield GridRow("navigation", words.time(0), text=sentences(found, self._after_dawn()))
            return
        turns = self.has(RowKind.WRONG_TURN)
        lines = []
        if turns or self.hazard_moves:
            only_moves = None if turns else self.book.say("day-only-moves-hazard")
            lines.append(sentences(self._by_pace("day-fails", checks), only_moves))
        if may_be_lost:
            found = self._where_it_fails("day-stays-lost", checks) or words.say("day-finds-its-way")
            lines.append(sentences(found, self._after_dawn()))
        if lines:
            yield GridRow("navigation", words.time(0), text=Markup("<br>").join(lines))

    def _after_dawn(self) -> Markup:
        stays_on_a_link = not self.region.on_hexes and self.has(RowKind.NAVIGATION)
        said = self.book.say_each(stays_on_a_link and "day-lost-on-a-link", "day-read-the-reason")
        return said if self.in_full else Markup()

    @property
    def hazard_moves(self) -> bool:
        """Whether the day's hazard comes at another hour after a failure."""
        return any(row.navigation_failed is not None for row in self._of(RowKind.HAZARD))

    def wrong_turn(self, label: str, aside: str, causes: Mapping[Terrain, Text | None]) -> Iterator[GridRow]:
        """One row says what follows a failure, how the party finds its way, and why it went wrong."""
        say, rolls = self.book.say, self.day.dated.rolls
        turn, hour = rolls.wrong_turn, rolls.wrong_turn_hour
        if not self.has(RowKind.WRONG_TURN):
            return
        no_cause = words_for(self.region.rules).no_cause
        reasons = {terrain: no_cause if why is None else why for terrain, why in causes.items()}
        never_lost = list(filter(self._is_never_lost, self.day.terrains))
        on_links = [] if self.region.on_hexes else [it for it in reasons if it not in never_lost]
        results = results_on_links(self.region, self.day, turn, hour, on_links)
        figure = turn_figure(self.region, turn, self.in_full)
        usual_hour = words_for(self.region.rules).time(rolls.hazard_hour)
        lines = (
            sentences(
                say("day-hazard-comes-first", time=usual_hour) if self.hazard_moves else None,
                say("day-wrong-turn-then" if self.hazard_moves else "day-wrong-turn"),
                say("day-step-decides") if self.in_full and self.region.land.map else None,
                say("day-never-lost", terrains=self._names(never_lost)) if never_lost else None,
            ),
            turn_told(self.region, self.book, turn, self.in_full, say("turn-costs") if results else ""),
            say("turn-due-to-arrive") if results and self.in_full else None,
            self._trail_after(results.values()) if turn.turns_back and not self._has_steps else None,
            # The almanac has many such days, and says this once in its guide.
            say("turn-reason-later") if self.in_full and (on_links or turn is WrongTurn.FORWARD) else None,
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
        told, why_told = (Markup("<br>").join(filter(None, each)) for each in (lines, why))
        if figure and self.in_full:
            text = told + figure + why_told
        else:
            text = figure + Markup("<br>").join(filter(None, (told, why_told)))
        yield GridRow("wrong-turn", label, aside, text=text, hour=hour)
        # An empty cell among the others would look like a misprint.
        too_far = say("turn-not-here-yet", time=words_for(self.region.rules).time(hour))
        spare = {
            terrain: too_far
            for terrain in self.day.terrains
            if terrain not in reasons and any(there.navigation for there in self._open_paces(terrain))
        }
        if in_cells:
            cells = {terrain: say("read-aloud", text=reason) for terrain, reason in reasons.items()}
            yield GridRow("reasons", say("turn-reason-label"), cells=spare | cells, hour=hour)
        if results:
            costs = {terrain: result.text for terrain, result in results.items()}
            yield GridRow("turn-result", say("turn-result-label"), cells={**spare, **costs}, hour=hour)

    def _trail_after(self, results: Collection[TurnResult]) -> Markup:
        """On links, it says so if the day is too short, since the cost then leaves the party lost."""
        trail = self.own_trail("turn-own-trail")
        too_far = trail and results and not any(it.meets_its_trail for it in results)
        return sentences(trail, self.book.say("turn-trail-too-far") if too_far else None)

    def after_a_hazard(self) -> Iterator[GridRow]:
        """The party's own trail, on a day when only a hazard can bring it there."""
        told = self.has(RowKind.WRONG_TURN) and self.day.dated.rolls.wrong_turn.turns_back
        if not (told or self._has_steps) and (text := self.own_trail("turn-own-trail-after-hazard")):
            yield GridRow("quiet", text=text, hour=self._of(RowKind.OWN_TRAIL)[0].hour)

    @property
    def _has_steps(self) -> bool:
        return self.in_full and self.region.on_hexes

    def own_trail(self, id: str) -> Markup:
        """Empty if nothing can bring the party onto it today."""
        rows = self._of(RowKind.OWN_TRAIL)
        rolled = self.region.rules.players_roll
        outcome = self._where_it_fails("turn-trail-fails", [row for row in rows if row.terrains])
        outcome = outcome or self.book.say("turn-trail-rolls" if rolled else "turn-trail-finds")
        return sentences(self.book.say(id), outcome) if rows else Markup()

    @property
    def own_trail_may_help(self) -> bool:
        return not self._fails_anywhere(self._of(RowKind.OWN_TRAIL))

    def _where_it_fails(self, id: str, rows: Sequence[DayRow]) -> Markup:
        """No terrain is named if it fails in all of them."""
        return self.book.say(f"{id}-anywhere") if self._fails_anywhere(rows) else self._by_pace(id, rows)

    def _fails_anywhere(self, rows: Sequence[DayRow]) -> bool:
        return any(not row.paces and set(row.terrains) >= set(self.day.terrains) for row in rows)

    def _is_never_lost(self, terrain: Terrain) -> bool:
        open_at = self._open_paces(terrain)
        return bool(open_at) and not any(there.navigation for there in open_at)

    def _open_paces(self, terrain: Terrain) -> list[Conditions]:
        paces = (Conditions(self.region, terrain, self.day.dated.weather, pace) for pace in self.region.paces)
        return [there for there in paces if there.speed()]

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

    def has(self, kind: RowKind) -> bool:
        return bool(self._of(kind))

    def _of(self, kind: RowKind) -> list[DayRow]:
        return rows_of(kind, self.rows)
