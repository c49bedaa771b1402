"""The two procedures as printed tables."""

from collections.abc import Iterable

from markupsafe import Markup

from travelkit.drawing.wrong_turns.rose import wrong_turn_rose
from travelkit.procedures.travel.wrong_turns import circle_leg
from travelkit.region.model import Region
from travelkit.region.rules import Rules
from travelkit.region.terms import Bracket, WrongTurn
from travelkit.rendering.tables.cells import Cell, aside, bold, joined
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording import phrases, wrong_turns
from travelkit.wording import tables as say
from travelkit.wording.charts import bracket_question
from travelkit.wording.features import Features
from travelkit.wording.labels import label
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import signed
from travelkit.wording.punctuation import capitalised, with_full_stop
from travelkit.wording.steps import RARE_TITLE, RuleStep


def steps_table(title: str, steps: Iterable[RuleStep]) -> PrintedTable:
    rows = [[str(number), _headed(step.title, step.text)] for number, step in enumerate(steps, 1)]
    return PrintedTable(title, [FIT_LABELS, 1], rows, kind="numbered")


def rare_cases_table(cases: Iterable[RuleStep]) -> PrintedTable:
    rows = [["", _headed(case.title, case.text)] for case in cases]
    return PrintedTable(RARE_TITLE, [FIT_LABELS, 1], rows, kind="rare")


def _headed(title: str, text: str) -> Markup:
    return joined([bold(with_full_stop(Markup.escape(title))), text])


def wrong_turns_table(region: Region, rose: float) -> PrintedTable:
    """The six wrong turns, under a drawing of them that is `rose` wide."""
    leg = circle_leg(region.rules, region.pace, region.land.hex_size)
    rows = []
    for turn in WrongTurn:
        leads = wrong_turns.where_it_leads(turn, region.rules, region.on_hexes, leg)
        rows.append([str(turn.value), _headed(capitalised(label(turn)), leads)])
    note = say.ROLL_DIE.format(die=f"d{len(WrongTurn)}")
    if not region.on_hexes:
        return PrintedTable(say.WRONG_TURNS, [FIT_LABELS, 1], rows, note=note)
    figure = wrong_turn_rose(rose)
    return PrintedTable(
        say.WRONG_TURNS, [FIT_LABELS, 1], rows, note=note, figure=figure, figure_height=rose + 2
    )


def lost_and_found_table(rules: Rules) -> PrintedTable:
    rows = [["", f"{wrong_turns.being_lost(rules)} {say.FINDS_ITS_WAY}"]]
    rows += [["•", way] for way in wrong_turns.ways_to_be_found(rules)]
    return PrintedTable(say.LOST_AND_FOUND, [FIT_LABELS, 1], rows, kind="unruled")


def brackets_table(rules: Rules) -> PrintedTable:
    words = words_for(rules.mode)
    rows = []
    for bracket in Bracket:
        signs = say.IN_RANGE if bracket is Bracket.WITHIN_RANGE else say.SIGNS
        asked = joined([bold(bracket_question(bracket)), signs.format(signs=words.signs[bracket])])
        rows.append([label(bracket), aside(words.distances[bracket]), asked])
    return PrintedTable(say.FOUR_BRACKETS, [FIT_LABELS, 1, 2.6], rows)


def stance_grid(rules: Rules) -> PrintedTable:
    head, *rows = phrases.stance_table(rules)
    return PrintedTable(say.STANCES, [FIT_LABELS, 1, 1, 1], rows, head, say.STANCES_NOTE)


def party_rolls_table(region: Region, has: Features) -> PrintedTable:
    """The targets for players who roll, before anything makes a check harder."""
    rules = region.rules
    party = region.party
    rows: list[list[Cell]] = []
    if has.navigation:
        bonus = signed(party.navigator) if rules.rolls_perception else say.NOTHING
        rows.append([say.NAVIGATOR, words_for(rules.mode).fill(say.NAVIGATOR_ROLL), bonus])
    if has.meetings and rules.rolls_perception:
        rows.append([say.LOOKOUT, say.LOOKOUT_ROLL.format(dc=rules.perception_dc), signed(party.lookout)])
    for name, check in rules.movement(party).checks if has.meetings else ():
        who = say.HELM if not rules.on_foot and not check.roll_under else name
        score = str(check.target) if check.roll_under else signed(check.bonus)
        rows.append([who, phrases.movement_roll(rules), score])
    head = say.PARTY_HEAD if rules.rolls_perception else say.PARTY_HEAD_OSR
    return PrintedTable(say.PARTY_ROLLS, [FIT_LABELS, 4, 1], rows, head)
