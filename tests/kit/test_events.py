"""An event: a card that is only its text."""

from urllib.parse import quote

import pytest

from support.reading import read
from support.saved_games import VALE, Table
from travelkit.dice.keyed import DiceKey
from travelkit.kit.cards.rolling import roll_card, roll_day_card
from travelkit.kit.export.cards import card_record
from travelkit.problems import Refusal
from travelkit.procedures.conditions import Conditions
from travelkit.rendering.cards import CardWriter

CAMP = """
rules:
  each_encounter: {Reaction: 2d6}
terrain:
  moor:
    encounters: [$cold-camp]
encounters:
  cold-camp: {kind: event, text: 1d1+2 bedrolls., notes: They left in haste.}
"""


def test_an_event_is_only_its_text_on_every_kind_of_card():
    region = read(CAMP).region
    (camp,) = region.encounters
    moor = Conditions(region, region.land.terrain["moor"])
    for key in map(DiceKey("events").at, range(20)):
        cards = [roll_card(camp, key, moor, any_weather=any_weather) for any_weather in (True, False)]
        for card in (*cards, roll_day_card(camp, key, moor, night=True)):
            printed, record = CardWriter(region).printed(card), card_record(card)
            assert "bedrolls." in printed.in_range
            assert str(printed.notes) == "They left in haste."
            assert not any(
                (printed.opening, printed.openings, printed.rows, printed.own_rolls, printed.to_roll)
            )
            assert not any(record[name] for name in ("openings", "stances", "outcomes", "sight", "answers"))
            assert [(line["about"], line["bracket"]) for line in record["text"]] == [("event", None)]


@pytest.mark.parametrize(
    ("keys", "message"),
    [("kind: event, horizon: Smoke.", "and so no 'horizon'"), ("kind: flavour", "only an event has 'text'")],
)
def test_keys_of_the_wrong_kind_are_refused(keys, message):
    with pytest.raises(Refusal, match=message):
        read(CAMP.replace("kind: event", keys))


def test_play_shows_an_event_at_once_and_only_when_its_row_fits(tmp_path):
    vale = VALE.replace("encounter_chance: never", "encounter_chance: always, night_chance: always")
    vale = vale.replace('[$ogre, "wolves, starving", boars]', "[{text: $ogre, time: night}]")
    vale = vale.replace("unique: true", "kind: event, text: A far drum.")
    table = Table(tmp_path, region=vale)
    page = table.get("/?today=" + quote(table.day_form()["today"]))
    assert "A far drum." in page.words
    assert 'class="asking"' not in page.html
    table.end_day()
    journal = table.journal.read_text(encoding="utf-8")
    assert journal.count("Old Grum") == journal.count("There is an event by night: Old Grum.") == 1
