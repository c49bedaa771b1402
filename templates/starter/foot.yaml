#
# A small region to make your own. Anything after a # is a comment.
# Indent with spaces. Put "quotes" round any text that holds a colon or a #.
# After each change, `travelkit check` finds mistakes and `travelkit build` makes the kit.
# `travelkit play` runs the days on a screen, and keeps how things stand in campaign.yaml, beside this file.

region:
  name: "<name>"
  about: Farmland that gives way to old woods and bare downs.   # players can read this
  notes: Nobody has lit the beacon since midwinter.             # only you can
  seed: <seed>            # change it to roll everything afresh
  paper: a4               # or letter
  mode: foot              # or ship, or starship; `travelkit new --mode` starts with a sea or a star system
  hex_size: 6             # miles

rules:
  system: d20             # or osr

party:
  lookout: +2             # added to seeing others, and telling what they are
  navigator: +2           # added to finding the way

almanac:
  repeats: false          # never the same encounter twice running

map:
  legend:
    p: plain
    f: forest
    h: hills
  # A letter is a hex. The top left is 0101, and the one to its right is 0201.
  grid: |
    p p p f f f h h
    p p f f f h h h
    p p p f f f h h
    p p p p f h h h
    p p p p f f h h
  roads:
    - 0102-0304

places:
  appleby:
    name: Appleby
    hex: 0102
    symbol: village
    known: true           # so it is on the players' map
    supplies: true        # food can be had here
  beacon:
    name: The Cold Beacon
    hex: 0803
    symbol: tower

journeys:
  to-the-beacon:
    name: Appleby to the Cold Beacon
    from: appleby
    to: beacon

# Each of these three is built in, with its own sight and chance of getting lost. You add what lives there.
terrain:
  plain:
    speed: 1              # as a share of the party's pace
    encounters:           # a list gives every row the same odds
      - 2d4 harvesters
      - A tinker with a lame mule
      - $poachers         # a $ brings in something written below
    hazards:
      - A lost boot
  forest:
    speed: 2/3
    encounter_chance: 2-in-6
    encounters:           # or name a die, and give each row its numbers
      roll: d6
      1-3: $poachers
      4-5: 2d4 wolves
      6: A bear with cubs
    hazards:
      - $fallen-oak
  hills:
    speed: 3/4
    encounters:
      - 1d6 goatherds
      - A griffon, circling
    hazards:
      - Loose scree

# A plain row is enough to play. Write an encounter out when you want something to read aloud as it nears.
encounters:
  poachers:
    name: Poachers dressed as foresters
    number: 1d4+2
    horizon: A few figures, keeping to cover.
    distant:
      seems: Foresters in the duke's green.
      mistaken: Pilgrims with long staves.
    closing:
      truth: The coats fit badly, and one sack is dripping.
      mistaken: Bored men on their rounds.
    stats: AC 12, bow 1d6  # for you; these dice are not rolled
    hp: 2d8               # rolled for each one
    notes: They would rather pay for silence than fight.

hazards:
  fallen-oak:
    name: Fallen oak
    kind: obstacle        # or mishap, or disaster
    text: A trunk as high as a house lies across the way.
    threats:
      speed: 1d3 hours

seasons:
  autumn:
    roll: d6
    1-3: Bright and still
    4-5: Drizzle
    6: $fog

weather:
  fog:
    name: Fog
    sight: closing        # nothing is seen until it is close
    harder:
      navigation: +5
