#
# A small star system to make your own. Anything after a # is a comment.
# Indent with spaces. Put "quotes" round any text that holds a colon or a #.
# After each change, `travelkit check` finds mistakes and `travelkit build` makes the kit.
# `travelkit play` runs the days on a screen, and keeps how things stand in campaign.yaml, beside this file.

region:
  name: "<name>"
  about: A mining system, with a rock belt and a dust cloud beyond its one dock.   # players can read this
  notes: The outer relay has sent nothing for ninety days.                         # only you can
  seed: <seed>            # change it to roll everything afresh
  paper: a4               # or letter
  mode: starship          # or foot, or ship
  hex_size: 6             # across one sector
  unit: light-seconds

rules:
  system: d20             # or osr

party:
  lookout: +2             # added to seeing others, and telling what they are
  navigator: +2           # added to finding the way
  helm: +2                # added to running and chasing
  pace: 24                # light-seconds a day

almanac:
  repeats: false          # never the same encounter twice running

map:
  legend:
    s: space
    b: belt
    c: cloud
  # A letter is a sector. The top left is 0101, and the one to its right is 0201.
  grid: |
    s s s b b s c c
    s s b b b s c c
    s s s b b c c s
    s s s s b b c c
    s s s s b b s c
  roads:                  # beacon lanes
    - 0102-0304

places:
  dock:
    name: Tally Dock
    hex: 0102
    symbol: station
    known: true           # so it is on the players' map
    supplies: true        # supplies can be had here
  relay:
    name: The Outer Relay
    hex: 0803
    symbol: beacon

journeys:
  to-the-relay:
    name: Tally Dock to the Outer Relay
    from: dock
    to: relay

# Space is built in, and other kinds of space can be like it. You add what is found there.
terrain:
  space:
    speed: 1              # as a share of the ship's pace
    encounters:           # a list gives every row the same odds
      - 1d4 ore barges
      - A courier with a failing drive
      - $jumpers          # a $ brings in something written below
    hazards:
      - A coolant leak
  belt:
    like: space
    symbol: asteroids
    speed: 2/3
    lost: 2-in-6
    sight: distant
    encounter_chance: 2-in-6
    encounters:           # or name a die, and give each row its numbers
      roll: d6
      1-3: $jumpers
      4-5: 2d4 mining drones
      6: A prospector, years overdue
    hazards:
      - $gravel
  cloud:
    like: space
    symbol: nebula
    speed: 3/4
    lost: 3-in-6
    sight: closing
    encounters:
      - 1d6 gas skimmers
      - A lifeboat, tumbling
    hazards:
      - Clogged intakes

# A plain row is enough to play. Write an encounter out when you want something to read aloud as it nears.
encounters:
  jumpers:
    name: Claim jumpers posing as surveyors
    number: 1d4+2
    horizon: A faint contact, running cold.
    distant:
      seems: A survey boat on company business.
      mistaken: An ore barge under tow.
    closing:
      truth: The survey mast is a cutting laser, and it is warm.
      mistaken: Bored surveyors on their rounds.
    stats: AC 12, cutting torch 1d8   # for you; these dice are not rolled
    hp: 2d8                           # rolled for each one
    notes: They would rather pay for silence than fight.

hazards:
  gravel:
    name: Gravel stream
    kind: obstacle        # or mishap, or disaster
    text: A river of small stones pours across the course.
    threats:
      speed: 1d3 hours

seasons:
  all-year:
    roll: d6
    1-3: Quiet space
    4-5: Thin dust
    6: $flare

weather:
  flare:
    name: Solar flare
    sight: closing        # nothing is seen until it is close
    harder:
      navigation: +5
