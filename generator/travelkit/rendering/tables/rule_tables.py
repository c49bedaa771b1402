"""The two procedures as printed tables."""

from collections.abc import Iterable

from markupsafe import Markup

from travelkit.drawing.maps.rose import error_arrow, error_rose
from travelkit.procedures.course_errors import HOURS_LOST, circle_leg
from travelkit.region.model import Region
from travelkit.region.party import Party
from travelkit.region.rules import Rules
from travelkit.region.terms import OPEN_BRACKETS, Bracket, CourseError, Mode
from travelkit.rendering.tables.cells import Cell, bold, joined
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.wording import phrases
from travelkit.wording.modes import movement_skill, words_for
from travelkit.wording.numbers import amount, percent, signed
from travelkit.wording.steps import RuleStep

_QUESTIONS = ("Who has seen whom?", "What kind: friend or foe?", "Are they what they seem?")


def steps_grid(title: str, steps: Iterable[RuleStep]) -> PrintedTable:
    return PrintedTable(title, [FIT_LABELS, 1], [[step.title, step.text] for step in steps])


def errors_grid(region: Region, rose: float = 0) -> PrintedTable:
    rules, on_hexes, leg = region.rules, region.on_hexes, circle_leg(region.pace, region.land.hex_size)
    rows = [
        [
            str(error.value),
            joined(
                [
                    bold(f"{phrases.error_name(error).capitalize()}."),
                    phrases.error_effect(error, rules, on_hexes),
                ]
            ),
        ]
        for error in CourseError
    ]
    words = words_for(rules.mode)
    note = (
        f"d6; a leg is {leg} {words.hex if leg == 1 else words.hexes}"
        if on_hexes
        else "d6; a ring takes 6 hours at full pace"
    )
    return PrintedTable(
        "Course errors",
        [FIT_LABELS, 1],
        rows,
        note=note,
        figure=error_rose(rose) if rose else None,
        figure_height=rose + 2,
    )


def error_label(error: CourseError) -> Markup:
    return Markup("{}\N{NO-BREAK SPACE}{}").format(error_arrow(error, 3.2), phrases.error_name(error))


def found_grid(rules: Rules, on_hexes: bool) -> PrintedTable:
    words = words_for(rules.mode)
    rows = [
        [
            "Lost",
            f"Once an error has moved it. The {words.party} believes it is still on its plan, and keeps "
            "to the plan’s headings.",
        ],
        [
            "Found",
            f"On passing the check at {words.dawn}; on reaching a {words.road} or a known place; on passing "
            f"the second check at its own {words.trail}; or when it should have arrived and has not, "
            "which ends the day.",
        ],
        ["Hint", Markup("At its own {}: <i>“{}”</i>").format(words.trail, words.hint)],
    ]
    if not on_hexes:
        veer, back = (amount(HOURS_LOST[error]) for error in (CourseError.VEER_RIGHT, CourseError.BACKWARD))
        cost = (
            f"Each hour of an error adds one to the {words.link}: {veer} if veering, {back} if doubling back."
        )
        rows.append(["Cost", f"{cost} The hint comes an hour after doubling back."])
    return PrintedTable("Lost and found", [FIT_LABELS, 1], rows)


def threats_grid(rules: Rules) -> PrintedTable:
    words = words_for(rules.mode)
    rows = [
        ["Life", "Harm, as written."],
        ["Provisions", f"Days of {words.food} lost, or gear."],
        ["Speed", f"Hours at a standstill, until {words.dusk} at most."],
        ["Course", f"A course error now, even on a {words.road}; one a day at most."],
        ["Mission", "A setback, as written."],
        ["Disasters", "Speed or course, not both: course if today’s error falls now, else speed."],
    ]
    return PrintedTable("Hazard threats", [FIT_LABELS, 1], rows)


def ladder_grid(rules: Rules) -> PrintedTable:
    words = words_for(rules.mode)

    def check(bracket: Bracket) -> Markup:
        perception = rules.perception(bracket)
        wrong = f"{phrases.odds(perception.wrong)} {'unseen' if bracket is Bracket.HORIZON else 'wrong'}"
        return (
            joined([bold(perception.check.label), f"fail: {wrong}"], "<br>")
            if perception.check
            else bold(wrong)
        )

    def about(bracket: Bracket, question: str) -> Markup:
        return joined(
            [bold(question), f"{words.signs[bracket].capitalize()}; {words.distances[bracket]}."], "<br>"
        )

    rows = [[bracket.label, about(bracket, _QUESTIONS[bracket]), check(bracket)] for bracket in OPEN_BRACKETS]
    rows.append([Bracket.WITHIN_RANGE.label, about(Bracket.WITHIN_RANGE, "The truth is out."), "no check"])
    return PrintedTable(
        "The four brackets",
        [FIT_LABELS, 4.6, 2],
        rows,
        note=f"a retry closer in is DC {rules.retry_dc}" * rules.rolls_perception,
    )


def stance_grid(rules: Rules = phrases.STANDARD_RULES) -> PrintedTable:
    head, *rows = phrases.stance_table(rules)
    return PrintedTable("Stances", [1.05, 1, 0.8, 1.1], rows, head, "how the gap changes")


def party_grid(rules: Rules, party: Party) -> PrintedTable:
    movement = rules.movement(party)
    rows: list[list[Cell]] = []
    if rules.rolls_perception:
        rows += [
            ["Lookout", f"Perception {signed(party.lookout)}", ""],
            ["Navigator", f"Navigation {signed(party.navigator)}", ""],
        ]
    for name, check in movement.checks:
        who = "Helm" if rules.mode is not Mode.FOOT and not check.roll_under else name
        score = str(check.target) if check.roll_under else signed(check.bonus)
        rows.append([who, f"{movement_skill(rules)} {score}", f"passes {percent(check.odds)}"])
    if movement.checks[1:]:
        rows.append(["Together", movement.label, f"passes {percent(movement.odds)}"])
    return PrintedTable(f"The {words_for(rules.mode).party}", [1, 1.3, 1], rows)
