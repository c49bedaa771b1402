"""Any instruction at any time leaves a day in order and a record that can be read."""

from fractions import Fraction
from random import Random

import pytest

from support.day_regions import SETTINGS
from support.table import Table, events_of, random_way, spot_name, story
from travelkit.playing.today import instant_of, when_of

DAYS = 8
ACTIONS = ["go"] * 5 + ["carry on", "rest", "forage", "wait", "press-on", "put", "go round"]


def random_time(table, random):
    """One that the page offers, no sooner than the last instruction."""
    played = table.played
    times = [it.when for it in played.rows] + [instant_of(str(hour)) for hour in range(13)]
    last = max((instant_of(it.when) for it in table.today.said), default=times[0])
    return when_of(min(random.choices([it for it in times if last <= it <= played.dusk], k=3)))


def instruct(table, random, action, now):
    region = table.region
    if action == "go round":
        return table.go_to(table.today.address(go_round=not table.today.go_round))
    way = random_way(region, random, table.played.day.after.at)
    if action == "carry on":
        action, way = "go", []
    form = {"do": action, "now": now, "to": ", ".join(way), "hours": random.randint(1, 5)}
    form |= {"by_road": "on"} if random.random() < 0.2 else {}
    return table.say(**form, pace=random.choice(region.paces).id)


def assert_the_same_plan_changes_nothing(table, random):
    """It is given again after the last instruction, as it is or with a stop of no length before it."""
    before, today = table.played, table.today
    plan = [it for it in before.instructions if it.action.changes_the_plan][-1]
    now = random_time(table, random)
    if not before.day.legs[-1].planned or instant_of(now) <= before.instructions[-1].when:
        return
    table.go_to(today.address(now=now))
    where = table.played.where_now
    stops = [plan.terrain.id] if plan.terrain else [spot_name(table.region, it) for it in where.heading_for]
    if stops:
        form = {"to": ", ".join(stops), "pace": before.day.legs[-1].ground.pace.id}
        assert not table.say(do="go", **form, **({"by_road": "on"} if plan.by_road else {}))
        after = table.played
        assert story(events_of(after)) == story(events_of(before))
        assert vars(after.day.after) == vars(before.day.after)
    table.today = today


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_random_instructions(tmp_path, setting):
    table, random = Table.in_the_fell(tmp_path / "fell", *setting), Random(str(setting))
    for _ in range(DAYS):
        while instruct(table, random, "go", "0") and table.say(do="rest"):
            pass
        for _ in range(random.randint(0, 4)):
            table.answer_rolls(lambda _: random.random() < 0.4)
            assert_the_same_plan_changes_nothing(table, random)
            instruct(table, random, random.choice(ACTIONS), random_time(table, random))
        table.answer_rolls(lambda _: random.random() < 0.4)
        played = table.played
        assert [it.when for it in played.rows] == sorted(it.when for it in played.rows)
        hours = [it.hour for it in events_of(played)]
        assert hours == sorted(hours)
        assert all(0 <= hour <= Fraction(24) for hour in hours)
        table.end_day(ticks_all=random.random() < 0.1)
