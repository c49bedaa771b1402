# kit.json beside this file pins the dice. If it changes, every kit ever printed has changed too.
format: 1
region: {name: Pinned Fell, seed: pin, hex_size: 3}
party: {pace: 18, lookout: +2, days_of_food: 2}
almanac: {days: 6, cards_per_terrain: 3}
map:
  legend: {p: plain, h: hills, w: water}
  grid: |
    p p h h h p p p
    p p h h h h p p
    p w p h h h h p
    p p p p h h h p
  roads: [0101-0201]
journeys:
  across: {from: 0101, to: 0804, runs: 3}
terrain:
  plain:
    speed: 1
    lost: 2-in-6
    forage: 1d2
    causes: [Long grass., No landmark.]
    encounter_chance: 3-in-6
    encounters: [$reavers, 2d4 wolves]
    hazard_chance: 2-in-6
  hills:
    speed: 1/2
    lost: DC 14
    forage: 0
    causes: [Like ridges., 1d4+1 false summits.]
    encounter_chance: 50%
    encounters: {roll: 2d6, 2-6: $reavers, 7: a wyvern, 8+: 2d4 wolves}
    hazard_chance: 2-in-6
seasons:
  autumn: {roll: d6, 1-3: Clear, 4-5: $rain, 6: $fog}
weather:
  rain: {speed: 3/4, lingers: 2-in-6}
  fog: {sight: closing, harder: {navigation: +5}, causes: [Fog.]}
encounters:
  reavers:
    number: 2d6
    perception: +1
    disposition:
      - {stance: approach}
      - {stance: {horizon: halt, closing: approach}}
      - {stance: disengage}
hazards:
  flood: {kind: disaster, threats: {speed: 1d4 hours, course: true}}
  mice: {threats: {provisions: 1d2 days}}
