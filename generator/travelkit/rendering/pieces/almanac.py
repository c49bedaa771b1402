"""The almanac: a guide, the days, and then each terrain's cards and hazards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from travelkit.kit.almanac.day_rows import (
    DayRow,
    RowKind,
    day_rows,
    with_own_trail,
    without_empty_rows,
    wrong_turn_reasons,
)
from travelkit.kit.almanac.days import AlmanacDay
from travelkit.kit.cards.card import Card
from travelkit.kit.rolling import Kit
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.land import Place, Terrain
from travelkit.rendering.days.example import example_card
from travelkit.rendering.days.grid import GridDay, GridWriter, grid_context
from travelkit.rendering.days.guide import guide
from travelkit.rendering.days.lists import list_for, list_ids, page_runs, source_lists, with_entries
from travelkit.rendering.days.rows import GridRow, in_bands
from travelkit.rendering.documents import BROWSER_ONLY
from travelkit.wording.limits import when_it_fits
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Choice, sentences

# WeasyPrint holds a whole part in memory. In days, times bands of terrain.
_MOST_IN_A_PART = 120
_MOST_COLUMNS = 10
_PAGE_OF = Markup('<a class="page-ref" href="#{}"></a>')


def almanac_context(kit: Kit) -> dict[str, object]:
    region = kit.region
    almanac = _AlmanacDays(kit)
    say = almanac.book.say
    seasons = [list(map(almanac.grid, season.days)) for season in kit.almanac]
    bands = in_bands(tuple(almanac.queues), _MOST_COLUMNS)
    on_screen = say("guide-list-on-screen").join(map(Markup, BROWSER_ONLY))
    return grid_context(region, almanac.book) | {
        "guide": guide(region, almanac.book, say("guide-list-on-paper") + on_screen, almanac=True),
        "example": example_card(kit),
        "sections": list(_sections(seasons, max(1, _MOST_IN_A_PART // len(bands)))),
        "bands": bands,
        "page_rows": list(almanac.page_rows()),
        "runs": page_runs(almanac.lists) if almanac.lists else [],
        "only": lambda it: say("almanac-only", when=when_it_fits(region, it.only)) if it.only else "",
        "may_run_out": _may_run_out,
        "weather_names": region.weather_names,
    }


def _may_run_out(entries: Sequence[Card | RolledHazard]) -> bool:
    """Whether a day can come on which each entry either does not fit or has been met."""
    limits = [it.encounter.only if isinstance(it, Card) else it.hazard.only for it in entries]
    return any(limits) and all(only or it.unique for it, only in zip(entries, limits, strict=True))


def _sections(seasons: Sequence[Sequence[GridDay]], length: int) -> Iterator[Sequence[GridDay]]:
    """The days that are printed as each table."""
    for days in seasons:
        yield from (days[start : start + length] for start in range(0, len(days), length))


class _AlmanacDays:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.region = kit.region.with_dawn(kit.almanac[0].days[0].dated.dawn)
        self.book = Rulebook.of(self.region)
        self.queues = {queue.terrain: queue for queue in kit.queues}
        self.lists = list(source_lists(kit))
        self._ids = {terrain: list_ids(queue) for terrain, queue in self.queues.items()}
        self._place_ids = {it.source: f"{it.id}-cards" for it in self.lists if isinstance(it.source, Place)}

    def grid(self, day: AlmanacDay) -> GridDay:
        region = self.region.with_dawn(day.dated.dawn)
        rows = without_empty_rows([with_entries(self.kit, row) for row in day_rows(region, day)])
        marked = (
            list_for(self.kit, row, it) for row in rows if row.kind is RowKind.HAZARD for it in row.terrains
        )
        hazards = (hazard for queue, _ in marked for hazard in queue.hazards)
        rows = with_own_trail(region, day, rows, hazards)
        kinds = {row.kind for row in rows}
        places = [
            self.book.say("almanac-place-entry", place=place.name, cards=f"#{id}", page=_PAGE_OF.format(id))
            for place in day.places
            if (id := self._place_ids.get(place))
        ]
        return GridWriter(
            region,
            replace(self.book, rules=region.rules),
            day,
            rows,
            self._mark,
            places=sentences(self.book.say("almanac-places", places=places) if places else None),
            reasons=wrong_turn_reasons(region, day, day.terrains) if RowKind.WRONG_TURN in kinds else {},
            links=region.land.links,
            # Nothing is known of yesterday. On a day when nobody fails, the guide says that it finds its way.
            may_be_lost=RowKind.NAVIGATION in kinds,
            first_dawn=self.region.rules.dawn,
        ).grid()

    def page_rows(self) -> Iterator[GridRow]:
        """Where each terrain's lists are, for the head of its column."""
        for name in ("cards", "night", "hazards"):
            if any(name in ids for ids in self._ids.values()):
                lists = {
                    it: ids.get(name, name == "night" and ids.get("cards")) for it, ids in self._ids.items()
                }
                cells = {terrain: _PAGE_OF.format(id) for terrain, id in lists.items() if id}
                yield GridRow(
                    "pages on-paper", self.book.say("almanac-page-of", list=Choice(name)), cells=cells
                )

    def _mark(self, row: DayRow, terrain: Terrain) -> Markup:
        queue, name = list_for(self.kit, row, terrain)
        id = list_ids(queue)[name]
        words = self.book.say("almanac-mark", list=Choice(name))
        mark = Markup('<a class="mark" href="#{}">{}</a>').format(id, words)
        # No column's head has the page of a zone's list.
        return self.book.say("almanac-zone-mark", mark=mark, page=_PAGE_OF.format(id)) if queue.zone else mark
