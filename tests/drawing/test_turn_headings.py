"""A GM who finds the drawing whose arrow lies as the party's step does on the map gets the engine's hexes."""

from functools import reduce
from itertools import pairwise

import pytest

from support.day_reader import turns_drawn, words_of
from support.days import LOWEST, travel
from support.played_days import QUIET, bearing_on, steps_of
from support.regions import grid, region_of
from travelkit.geography.hexes import Hex
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import FAIR
from travelkit.rendering.days.navigation import turn_figure
from travelkit.rendering.pdf.html_tree import html_tree

# Each heading as the hour on a clock face.
FLAT = {"north": 0, "north-east": 2, "south-east": 4, "south": 6, "south-west": 8, "north-west": 10}
POINTY = {"north-east": 1, "east": 3, "south-east": 5, "south-west": 7, "west": 9, "north-west": 11}


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("turn", sorted({*WrongTurn} - {WrongTurn.FORWARD, WrongTurn.BACKWARD}))
def test_each_of_the_six_drawings_gives_the_engines_hexes(turn, pointy):
    region = region_of(
        grid(["p" * 17] * 17, more=f"top: {'pointy' if pointy else 'flat'}"),
        "region: {hex_size: 3}\nparty: {pace: 24}\nterrain: {plain: {speed: 1, lost: always}}",
    )
    layout = region.land.map.layout
    assert layout.pointy == pointy
    start = layout.hex_at(9, 9)
    figures = html_tree(str(turn_figure(region, turn, in_full=True)))
    drawings = turns_drawn(figures)
    named = {words_of(it): next(iter(turns_drawn(it))) for it in figures.findall(".//span[b]")}
    assert named == {f"Going {name}": hour for name, hour in (POINTY if pointy else FLAT).items()}
    rolls = QUIET._replace(navigation=LOWEST, second_navigation=LOWEST, wrong_turn=turn, wrong_turn_hour=1)
    assert len(drawings) == 6
    for heading, ahead in enumerate(start.neighbours()):
        goal = reduce(Hex.neighbour, [heading] * 8, start)
        _, days = travel(region, [start, goal], [(rolls, FAIR)])
        track = [start, *(at for at, _ in steps_of(days))]
        meant = bearing_on(layout, start, ahead)
        drawn = [(meant + 2 * side) % 12 for side in drawings[meant]]
        assert len(drawn) == (6 if turn.turns_back else 4) < len(track)
        # The numbers are followed over and over.
        assert [bearing_on(layout, *step) for step in pairwise(track)] == (drawn * 2)[: len(track) - 1]
