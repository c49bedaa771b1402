"""The two procedures as printed tables."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from travelkit.drawing.wrong_turns import wrong_turn_rose
from travelkit.procedures.travel.wrong_turns import circle_leg
from travelkit.region.model import Region
from travelkit.region.rules import Rules
from travelkit.region.terms import Bracket, WrongTurn
from travelkit.rendering.tables.cells import DASH, Cell, aside, bold, joined
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording.rulebook import WAYS_TO_BE_FOUND, Rule, Rulebook
from travelkit.words import Words, sentences, signed, with_full_stop, words_for


def steps_table(title: str, steps: Iterable[Rule]) -> PrintedTable:
    rows = [[str(number), _headed(step.title, step.text)] for number, step in enumerate(steps, 1)]
    return PrintedTable(title, [FIT_LABELS, 1], rows, kind="numbered")


def rare_cases_table(words: Words, cases: Iterable[Rule]) -> PrintedTable:
    rows = [["", _headed(case.title, case.text)] for case in cases]
    return PrintedTable(words.plain("procedure-rare"), [FIT_LABELS, 1], rows, kind="rare")


def _headed(title: str, text: str) -> Markup:
    return joined([bold(with_full_stop(Markup.escape(title))), text])


def wrong_turns_table(region: Region, book: Rulebook, rose: float) -> PrintedTable:
    """The six wrong turns, under a drawing of them that is `rose` wide."""
    words = words_for(region.rules)
    leg = circle_leg(region.rules, region.pace, region.land.hex_size)
    rows = [
        [
            str(turn.value),
            _headed(words.plain("screen-wrong-turn", turn=turn), book.where_it_leads(turn, leg)),
        ]
        for turn in WrongTurn
    ]
    title = words.plain("screen-wrong-turns")
    note = words.plain("tables-roll-die", die=words.dice(f"d{len(WrongTurn)}"))
    if not region.on_hexes:
        return PrintedTable(title, [FIT_LABELS, 1], rows, note=note)
    figure = wrong_turn_rose(rose, words)
    return PrintedTable(title, [FIT_LABELS, 1], rows, note=note, figure=figure, figure_height=rose + 2)


def lost_and_found_table(words: Words) -> PrintedTable:
    rows = [["", sentences(words.say("rule-lost"), words.say("rule-found-lead"))]]
    rows += [["•", words.say(way)] for way in WAYS_TO_BE_FOUND]
    return PrintedTable(words.plain("screen-lost-and-found"), [FIT_LABELS, 1], rows, kind="unruled")


def brackets_table(words: Words) -> PrintedTable:
    rows = []
    for bracket in Bracket:
        say = partial(words.say, bracket=bracket)
        asked = joined([bold(say("bracket-question")), say("bracket-signs")])
        rows.append([words.label(bracket), aside(say("bracket-length")), asked])
    return PrintedTable(words.plain("screen-four-brackets"), [FIT_LABELS, 1, 2.6], rows)


def stance_grid(rules: Rules) -> PrintedTable:
    words = words_for(rules)
    head, *rows = Rulebook(rules).stance_table
    note = words.plain("screen-stances-note")
    return PrintedTable(words.plain("rule-stances-title"), [FIT_LABELS, 1, 1, 1], rows, head, note)


def party_rolls_table(region: Region, book: Rulebook) -> PrintedTable:
    """The targets for players who roll, before anything makes a check harder."""
    rules = region.rules
    party = region.party
    plain = words_for(rules).plain
    rows: list[list[Cell]] = []
    if book.has.navigation:
        bonus = signed(party.navigator) if rules.rolls_perception else DASH
        rows.append([plain("screen-navigator"), plain("screen-navigator-roll"), bonus])
    if book.has_brackets and rules.rolls_perception:
        rows.append([plain("screen-lookout"), plain("screen-lookout-roll"), signed(party.lookout)])
    for name, check in rules.movement(party).checks if book.has_brackets else ():
        who = plain("screen-helm") if not rules.on_foot and not check.roll_under else name
        score = str(check.target) if check.roll_under else signed(check.bonus)
        rows.append([who, book.movement_roll(), score])
    head = ["", plain("screen-rolls"), plain("screen-bonus")]
    return PrintedTable(plain("screen-party-rolls"), [FIT_LABELS, 4, 1], rows, head)
