"""A card played with buttons reads and ends as the printed card does."""

import re
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from support.card_reader import BRACKETS
from support.card_regions import LAND, PARTY, RULES, known_days
from support.cards import AIMS, Players, come_near_then, engine_plays, printed_card
from support.regions import region_of
from support.table import Table, words_in
from travelkit.geography.hexes import Hex
from travelkit.kit.cards.rolling import roll_card, roll_day_card
from travelkit.playing.played_card import PlayedCard
from travelkit.playing.today import Today
from travelkit.procedures.encounter.brackets import Ending, play
from travelkit.procedures.encounter.checks import BracketChecks, CardDice, PerceptionQuestion
from travelkit.procedures.encounter.stepping import Move, Topic
from travelkit.procedures.travel.events import EncounterChecked
from travelkit.region.terms import Bracket, Stance
from travelkit.wording.rulebook import Rulebook

CARDS = 72
ENDINGS = {"within_range": "within range", "gone": "lose sight", "standoff": "standoff"}


@dataclass
class NotingPlayers(Players):
    targets: list = field(default_factory=list)

    def _lookout(self, question, bracket, target):
        self.targets.append((question, bracket, target))
        return super()._lookout(question, bracket, target)

    def runners(self, number, target, alone):
        self.targets.append((number, target))
        return super().runners(number, target, alone)


class Screen:
    """One card, on which a GM presses buttons."""

    def __init__(self, encounter, key, conditions, night, in_camp, solo=False):
        event = EncounterChecked(Fraction(1), Hex(0, 0), encounter, key, conditions, night, in_camp, None)
        rolled = roll_card(encounter, key, conditions, night=night, in_camp=in_camp)
        book = Rulebook.of(conditions.region)
        self.at = lambda today: PlayedCard(rolled, 1, event, today, book, solo)
        self.card = self.at(Today(day=1))
        self.players = NotingPlayers(BracketChecks(conditions, encounter), key)
        self.said, self.shown = [], []

    def play(self, choose, splits_at=None):
        """`splits_at` is the offer to take, counted from 0."""
        moves = rolls = offers = 0
        while True:
            card, printed = self.card, self.card.printed
            self.shown.append(words_in([*vars(printed).values(), card.news]))
            for row in printed.rows:
                quotes = re.findall("“(.*?)”", words_in(row.text))
                self.said += [(BRACKETS.index(row.cue), words) for words in quotes]
            if not (question := card.stepped.question):
                return self
            target = re.search(r"DC (-?\d+)|d20([+−]\d+)? at or under", words_in(card.news))
            target = target and int((target[1] or target[2] or "0").replace("−", "-"))
            if question.topic is Topic.STANCE:
                move = Move[choose(moves, card.stepped.state.bracket).upper()]
                moves += 1
            elif question.topic is Topic.SPLIT:
                move = Move.SPLIT if offers == splits_at else Move.TOGETHER
                offers += 1
            elif question.topic is Topic.RUNNING:
                rolls += 1
                move = Move.PASS if self.players.runners(rolls, target, None) else Move.FAIL
            else:
                asked = PerceptionQuestion[question.topic.name]
                move = Move.PASS if self.players._lookout(asked, card.stepped.asked_at, target) else Move.FAIL
            _, address = card.buttons[question.moves.index(move)]
            self.card = self.at(Today.read(parse_qs(urlsplit(address).query)["today"][0], 1))


def cards(rules):
    region = region_of(LAND, PARTY, RULES[rules])
    for number, (encounter, key, conditions, night) in enumerate(known_days(region, CARDS)):
        printed = printed_card(region, roll_day_card(encounter, key, conditions, night=night))
        yield printed, (encounter, key, conditions, night, night or number % 4 == 0)


def some_stances(encounter, random):
    """A few at random, and then one that is held."""
    if not encounter.disposition:
        return lambda move, bracket: "approach"
    stances = random.choices([it.value for it in Stance], [3, 1, 2], k=random.randint(1, 5))
    return lambda move, bracket: stances[min(move, len(stances) - 1)]


@pytest.mark.parametrize("rules", RULES)
def test_it_reads_and_ends_as_the_printed_card(rules):
    random, seen = Random(rules), Counter()
    for printed, met in cards(rules):
        encounter, key, conditions, night, in_camp = met
        choose = some_stances(encounter, random)
        screen = Screen(*met).play(choose)
        checks, outcome = screen.players.checks, screen.card.stepped.outcome
        moves = [Stance[it.name] for it in screen.card.stepped.moves if it.name in Stance.__members__]
        engine = engine_plays(
            checks, key, night, in_camp, lambda n, _, made=moves: made[min(n, len(made) - 1)]
        )
        unseen = min((made for _, made in engine.reached.values()), default=0)
        players = NotingPlayers(checks, key, unseen if printed.answers else 0)
        today = (str(conditions.terrain.name), str(conditions.weather.name), night)
        read = printed.play(today, in_camp, choose, players=players)
        assert screen.said == read.said == engine.played.said
        assert outcome.party_aware == read.party_aware
        assert read.end == engine.played.end
        if len(set(moves)) == 1:
            stepped = screen.card.stepped
            assert outcome == play(stepped.setup, moves[0], CardDice(checks, stepped.setup.start, key))
        assert read.end in (outcome.end.value, "unnoticed")
        words = ENDINGS[read.end] if read.party_aware or read.end == "within_range" else "never notices"
        assert words in words_in(screen.card.ending)
        if conditions.region.rules.players_roll:
            assert screen.players.targets == players.targets
        seen.update([read.end, *["targets"] * len(screen.players.targets)])
    assert seen.keys() >= set(ENDINGS)
    assert bool(seen["targets"]) == ("players" in rules)


@pytest.mark.parametrize("rules", ["d20", "osr", "half"])
def test_a_split_agrees_with_the_printed_answers(rules):
    splits = 0
    for printed, met in cards(rules):
        for (at, kind), answer in printed.answers.items():

            def run(splits_at, at=at, kind=kind, met=met):
                choose = come_near_then(at, "disengage" if kind == "Flee" else "approach")
                return Screen(*met[:4], met[3]).play(choose, splits_at).card

            if at != min(bracket for bracket, _ in printed.answers) or not run(None).stepped.moves:
                continue
            assert (run(None).stepped.outcome.end.value == AIMS[kind]) == answer.succeeds()
            split = run(0)
            names = [name for name, _ in split.stepped.checks.movement.checks]
            for name, end in zip(names, split.stepped.alone, strict=False):
                assert name in words_in(split.ending)
                if rules != "half":
                    assert (end.value == AIMS[kind]) == answer.succeeds(name)
                assert end.value != AIMS[kind] or answer.succeeds(name)
            splits += bool(split.stepped.alone)
    assert splits > 3


@pytest.mark.parametrize("rules", ["d20", "players"])
def test_alone_nothing_is_shown_before_the_party_learns_it(rules):
    random, hidden = Random(rules), 0
    for _, met in cards(rules):
        screen = Screen(*met, solo=True).play(some_stances(met[0], random))
        card = screen.card.card
        secrets = {str(it) for it in (card.encounter.id, card.wants, card.encounter.notes)}
        secrets |= {"quotation is wrong", *(str(line.text) for line in card.lines)}
        read_out = " ".join(words for _, words in screen.said).casefold()
        secrets = {it for it in secrets if it.casefold() not in read_out}
        in_range = screen.card.stepped.outcome.end is Ending.WITHIN_RANGE
        for shown in screen.shown[: -1 if in_range else None]:
            assert not [it for it in secrets if it.casefold() in shown.casefold()]
            hidden += len(secrets)
    assert hidden > 100


def test_nobody_runs_from_a_thing_that_has_no_stance():
    buttons = {
        tuple(words_in(text) for text, _ in screen.card.buttons)
        for _, met in cards("d20")
        if not met[0].disposition and (screen := Screen(*met)).card.stepped.first_seen is Bracket.HORIZON
    }
    assert buttons == {("Come closer",)}


def test_the_page_has_the_card_and_its_buttons_play_it(tmp_path):
    land = """
        terrain: {plain: {lost: never, encounter_chance: always, encounters: [$elk], hazard_chance: never}}
        encounters:
          elk: {disposition: halt, perception: never, horizon: Dust., closing: Antlers., notes: Tasty.}
        seasons: {dry: [Sun]}
        party: {lookout: +20}
        rules: {checks: {day: 1, night: 0}}
    """
    table = Table.of(tmp_path, land)
    table.client.post("/solo", data={"solo": "yes"})
    table.say(do="go", to="plain")
    assert "Dust." not in table.page()
    table.go_to(table.today.address(now="12"))
    shown = []
    for _ in range(4):
        page = table.page()
        shown.append([it for it in ("Dust.", "Antlers.", "Tasty.") if it in page])
        if button := re.search(r'href="([^"]*)"[^>]*>\s*Come closer', page):
            table.go_to(button[1])
    assert shown == [["Dust."], [], ["Antlers."], ["Tasty."]]
