"""A region in which every kind of card comes up, under each set of rules."""

from itertools import product

from travelkit.dice.keyed import DiceKey
from travelkit.procedures.conditions import Conditions

LAND = """
terrain:
  heath: {encounters: [$reavers, $reavers, $reavers, $wreck, $herd, $hermit, $pyre, 2d4 wolves]}
weather:
  sun: {}
  breeze: {}
  glare: {harder: {perception: -4}}
  rain: {sight: distant, harder: {perception: +3, movement: +3}}
  fog: {sight: closing, harder: {perception: +6}}
  smoke: {sight: within range}
encounters:
  reavers:
    number: 2d6
    perception: +5
    harder: {movement: +1}
    disposition:
      - approach
      - disengage
      - halt
      - {stance: {horizon: halt, closing: approach}}
      - {stance: {horizon: approach, distant: disengage}}
      - {stance: {horizon: disengage, distant: halt, closing: approach}}
      - {stance: {horizon: disengage, distant: approach, closing: disengage}}
    horizon: Riders.
    distant: {seems: Spears., mistaken: Crooks.}
    closing: {truth: Grim., mistaken: Merry.}
    notes: Spear 1d6.
  herd: {horizon: Dust., distant: {seems: Cattle., mistaken: Elk.}}
  hermit: {closing: Muttering.}
  pyre: {disposition: none, distant: Smoke., closing: {truth: A pyre., mistaken: A hearth.}}
  wreck:
    perception: never
    disposition: [halt, halt, approach, disengage]
    horizon: A hump.
    distant: {seems: A hull., mistaken: A whale.}
    closing: {truth: Burnt., mistaken: Sound.}
"""
PARTY = """
party:
  lookout: +3
  helm: +4
  members:
    - {name: Ann, athletics: +9, strength: 17}
    - {name: Bo, athletics: +8, strength: 15}
    - {name: Cy, athletics: +5, strength: 11}
    - {name: Di, athletics: +3, strength: 9}
"""
RULES = {
    "d20": "rules: {system: d20}",
    "osr": "rules: {system: osr}",
    "half": "rules: {group_check: half, night_sight: distant}",
    "osr half": "rules: {system: osr, group_check: half}",
    "ship": "region: {mode: ship}",
    "starship": "region: {mode: starship}\nrules: {system: osr}",
    "players": "rules: {players_roll: true}",
    "osr players": "rules: {players_roll: true, system: osr}",
    "ship players": "region: {mode: ship}\nrules: {players_roll: true}",
}


def encounters(region, count):
    heath = region.land.terrain["heath"]
    return [
        (heath, region.land.tables_in(heath).encounters.pick(key), key)
        for key in map(DiceKey("seed").at, range(count))
    ]


def known_days(region, count):
    times = list(product(region.weather.values(), (False, False, True)))
    for number, (heath, encounter, key) in enumerate(encounters(region, count)):
        weather, night = times[number % len(times)]
        yield encounter, key, Conditions(region, heath, weather), night
