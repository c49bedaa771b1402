"""What a creature has that a plain row has not: statistics, hit points and a motive."""

import pytest

from support.reading import read
from support.regions import kit_of
from travelkit.dice.keyed import DiceKey
from travelkit.kit.text import encounter_with_rolled_text, hit_points, number_appearing
from travelkit.problems import Refusal
from travelkit.procedures.text_roller import TextRoller
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.theme import Theme

KEYS = [DiceKey("hit points").at(n) for n in range(20)]


def met(row, hp="1d8-3"):
    region = read(f"""
terrain:
  moor:
    encounters: ["{row}"]
encounters:
  goblin: {{number: 2d4, stats: "HD 2d8, bite 1d6", hp: {hp}}}
""").region
    return region, region.land.tables["moor"].encounters.pick(KEYS[0])


@pytest.mark.parametrize("row", ["$goblin", "Goblins", "3d6 $goblin", "3d6 goblins", "4 goblins"])
def test_each_one_named_on_the_card_has_hit_points(row):
    region, goblin = met(row)
    for key in KEYS:
        rolled = encounter_with_rolled_text(goblin, TextRoller(region, key))
        points = hit_points(region, goblin, key)
        assert str(rolled.name) == f"{len(points)} Goblins"
        assert set(points) <= {1, 2, 3, 4, 5}
        assert str(rolled.stats) == "HD 2d8, bite 1d6"


def test_a_horde_has_hit_points_for_its_first_forty():
    region, horde = met("300 goblins")
    points = hit_points(region, horde, KEYS[0])
    assert (number_appearing(horde, KEYS[0]), len(points)) == (300, 40)
    assert len(set(points)) > 1


@pytest.mark.parametrize("unique", [True, False])
def test_a_unique_creature_has_the_same_hit_points_on_every_card(unique):
    region = read(
        f"terrain: {{moor: {{encounters: [$ogre]}}}}\nencounters: {{ogre: {{hp: 8d8, unique: {unique}}}}}"
    ).region
    ogre = region.land.tables["moor"].encounters.pick(KEYS[0])
    assert (len({hit_points(region, ogre, key) for key in KEYS}) == 1) == unique


def test_a_row_that_only_names_a_creature_has_no_statistics():
    region, tracks = met("Tracks of a $goblin")
    assert not tracks.stats
    assert hit_points(region, tracks, KEYS[0]) == ()


@pytest.mark.parametrize("hp", ["lots", "10001", "-2"])
def test_hit_points_that_cannot_be_rolled_are_refused(hp):
    with pytest.raises(Refusal) as refusal:
        met("$goblin", hp)
    assert hp in refusal.value.problems[0].message


def test_the_bestiary_has_them_unrolled_and_the_players_do_not():
    region, _ = met("$goblin")
    pieces = {path: html.decode() for path, html in render_pieces(kit_of(region), Theme()).items()}
    assert "Hit points 1d8-3. HD 2d8, bite 1d6" in pieces[f"gm/{region.id}/tables.html"]
    assert "bite" not in pieces[f"players/{region.id}/handouts.html"]


def test_a_plain_row_has_the_stances_of_a_monster_and_no_motive():
    (_, goblin), (_, merchants) = met("$goblin"), met("2d4 merchants")
    for key in KEYS:
        usual, plain = goblin.disposition.pick(key), merchants.disposition.pick(key)
        assert plain.stances == usual.stances
        assert usual.text
        assert not plain.text
