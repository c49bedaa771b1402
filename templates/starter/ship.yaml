#
# A small sea to make your own. Anything after a # is a comment.
# Indent with spaces. Put "quotes" round any text that holds a colon or a #.
# After each change, `travelkit check` finds mistakes and `travelkit build` makes the kit.
# `travelkit play` runs the days on a screen, and keeps how things stand in campaign.yaml, beside this file.

region:
  name: "<name>"
  about: A fishing coast, with shoals and reefs between it and the outer isles.   # players can read this
  notes: The light on Gannet Rock has been dark since midwinter.                  # only you can
  seed: <seed>            # change it to roll everything afresh
  paper: a4               # or letter
  mode: ship              # or foot, or starship
  hex_size: 24            # miles

rules:
  system: d20             # or osr

party:
  lookout: +2             # added to seeing others, and telling what they are
  navigator: +2           # added to finding the way
  helm: +2                # added to running and chasing

almanac:
  repeats: false          # never the same encounter twice running

map:
  legend:
    w: water
    s: shoals
    r: reefs
    h: hills
  # A letter is a hex. The top left is 0101, and the one to its right is 0201.
  grid: |
    h h s w w w r r w w
    h s s w w w w r w w
    h s w w w s r r w h
    h h s w w s s w w w
    h h s w w w w w r w
  roads:                  # sea lanes
    - 0102-0404

places:
  cockle-quay:
    name: Cockle Quay
    hex: 0102
    symbol: port
    known: true           # so it is on the players' map
    supplies: true        # stores can be had here
  rock:
    name: Gannet Rock
    hex: 1003
    symbol: lighthouse

journeys:
  to-the-rock:
    name: Cockle Quay to Gannet Rock
    from: cockle-quay
    to: rock

# Water is built in, and other waters can be like it. A ship enters land only where there is a place.
terrain:
  water:
    speed: 1              # as a share of the ship's pace
    encounters:           # a list gives every row the same odds
      - 1d4 herring boats
      - A whale and her calf
      - $smugglers        # a $ brings in something written below
    hazards:
      - A split topsail
  shoals:
    like: water
    symbol: shallows
    speed: 2/3
    encounter_chance: 2-in-6
    encounters:           # or name a die, and give each row its numbers
      roll: d6
      1-3: $smugglers
      4-5: 2d4 oyster dredgers
      6: A sea serpent, basking
    hazards:
      - $sandbank
  reefs:
    like: water
    symbol: reef
    speed: 1/2
    lost: 3-in-6
    encounters:
      - 1d6 castaways on a raft
      - 2d4 merfolk
    hazards:
      - A fouled anchor

# A plain row is enough to play. Write an encounter out when you want something to read aloud as it nears.
encounters:
  smugglers:
    name: Smugglers under a customs flag
    number: 2d6+4
    horizon: One sail, low and dark.
    distant:
      seems: A cutter flying the customs flag.
      mistaken: A pilot boat looking for work.
    closing:
      truth: The flag is painted canvas, and she sits very deep in the water.
      mistaken: Bored officers on their rounds.
    stats: AC 12, cutlass 1d6   # for you; these dice are not rolled
    hp: 2d8                     # rolled for each one
    notes: They would rather pay for silence than fight.

hazards:
  sandbank:
    name: Sandbank
    kind: obstacle        # or mishap, or disaster
    text: The keel slides into soft sand, and stays there.
    threats:
      speed: 1d3 hours

seasons:
  autumn:
    roll: d6
    1-3: Fair breeze
    4-5: Grey swell
    6: $fog

weather:
  fog:
    name: Sea fog
    sight: closing        # nothing is seen until it is close
    harder:
      navigation: +5
