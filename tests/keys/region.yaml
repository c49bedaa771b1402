# Uses every feature, so that each key has something to change. edits.yaml has the changes.
region: {name: Vale, hazards: [Mud]}
rules: {checks: {day: 1, night: 1}, after_failure: {horizon: 5-in-6}}
party:
  members: [{name: Ysolde}, Amos]
  track: [oil]
almanac: {days: 6, cards_per_terrain: 3}
campaign: {ahead: 2}
calendar:
  year: 1490
  months: [{name: Thaw, days: 3, season: spring}, {name: Hay, days: 30, season: summer, feast_days: [{name: Reaping}]}]
  moons: {Pale: {days: 4}}
  events: {1: {text: Bells}}
terrain:
  moor:
    encounter_chance: 4-in-6
    encounters:
      - {text: $reavers}
      - $elk
    hazard_chance: 4-in-6
    hazards: [$slide]
    lost: 3-in-6
    harder: {}
    causes: [{text: The cairns have fallen.}, The path forks.]
  forest:
    encounter_chance: always
    encounters: {file: beasts.md, heading: Woods, column: Day, where: {Area: Deep}, weights: Often}
  hills: {encounters: {file: ranges.csv, roll: 2d6}}
map:
  legend: {m: moor, f: forest, h: hills}
  grid: |
    m m f h m
    m m m f m
    m h m m m
  roads: [0101-0201]
  trails: [0403-0503]
  rivers: [0301-0501]
places:
  ford: {hex: "0101", known: true}
  cave: {hex: "0302", encounters: [Bats, $ashes]}
  tower: {hex: "0503"}
zones:
  march: {around: cave, encounter_chance: always, encounters: [Tollmen], hazards: [Snares]}
paces:
  boat: {river: 2, harder: {}}
journeys:
  out: {from: ford, via: [cave], to: tower}
seasons:
  spring: [$rain, $rain, Sun]
  summer: [Heat, $rain]
weather:
  rain: {harder: {}, in: {moor: {}}}
encounters:
  reavers:
    number: 2
    harder: {}
    disposition: [{text: Hungry, stance: {horizon: approach}}]
    distant: {seems: Riders.}
    closing: {truth: Armed.}
  elk: {}
  ashes: {kind: event}
hazards:
  slide: {threats: {life: Bruises}}
