#
# A small region for B/X and the games like it, to make your own.
# Anything after a # is a comment. Indent with spaces. Put "quotes" round any text that holds a colon or a #.
# After each change, `travelkit check` finds mistakes and `travelkit build` makes the kit.
# `travelkit play` runs the days on a screen, and keeps how things stand in campaign.yaml, beside this file.
#
# The numbers follow the Old-School Essentials System Reference Document, by Gavin Norman of Necrotic
# Gnome, which is under the Open Game License 1.0a. None of its text is used. The land and all the words
# here are travelkit's, and Necrotic Gnome has no part in them.
#
# Where this departs from that game:
# - It counts in days. Here a day has 12 hours of travel, so that each thing that happens has a time.
# - A lost party takes one of travelkit's six wrong turns, at a rolled hour, and may find its way that day.
# - A road is half as quick again as open country, whatever terrain it crosses.
# - Foraging there is done on the march, and feeds 1d6 people. Here it takes 6 hours, and feeds the party
#   for a day. Hunting is not rolled.
# - Evasion, pursuit, morale, Charisma and days of rest are left to you.
# - The weather is only something to describe. The game has no table for it.

region:
  name: "<name>"
  about: The last farms before the wild, and the hills beyond.  # players can read this
  notes: Something has moved into the old mine.                 # only you can
  seed: <seed>            # change it to roll everything afresh
  paper: a4               # or letter
  hex_size: 6             # miles

rules:
  system: osr             # chances in 6, with no DCs
  brackets: false         # a meeting goes by the rolls below, and then by your game
  checks: {day: 1, night: 0}    # for a more dangerous land, add checks by day or by night
  road_speed: 3/2
  each_encounter:         # rolled for every card
    # Each side is surprised on 2-in-6, which also brings it closer. Of 9 meetings, that makes these.
    Distance:
      - {text: 4d6x10 yards, weight: 4}
      - {text: "1d4x10 yards, and **the party is surprised**", weight: 2}
      - {text: "1d4x10 yards, and **they are surprised**", weight: 2}
      - {text: "1d4x10 yards, and **both sides are surprised**", weight: 1}
    Reaction:
      roll: 2d6
      2: They fight at once
      3-5: They threaten, and one wrong word will start a fight
      6-8: They have not made up their minds
      9-11: They will hear an offer
      12: They are glad of the company

party:
  pace: 24                # miles a day, which is a fifth of the slowest member's movement in feet
  days_of_food: 7

paces:
  forced:
    name: Forced march
    speed: 3/2
    about: The party must rest for the whole of the next day.

almanac:
  repeats: false          # never the same encounter twice running

map:
  legend: {p: plain, f: forest, h: hills, m: mountains, s: swamp}
  # A letter is a hex. The top left is 0101, and the one to its right is 0201.
  grid: |
    p p p f f f h h m m
    p p f f f h h h m m
    p p p f f f h h h m
    p p p p f s s h h h
    p p p p s s s s h h
  roads:
    - 0102-0304

places:
  keep:
    name: Marchward Keep
    hex: 0102
    symbol: keep
    known: true           # so it is on the players' map
    supplies: true        # food can be had here
  mine:
    name: The Old Mine
    hex: 1002
    symbol: mine

journeys:
  to-the-mine:
    name: Marchward Keep to the Old Mine
    from: keep
    to: mine

# To add desert, give it speed 2/3, lost 3-in-6 and encounter_chance 2-in-6. Jungle has the swamp's numbers.
terrain:
  plain:
    speed: 1              # as a share of the party's pace
    lost: 1-in-6
    encounter_chance: 1-in-6
    forage_chance: 1-in-6
    forage: 1             # days of food for the whole party
    encounters:           # a list gives every row the same odds
      - 2d4 drovers
      - 1d6 riders from the keep
      - $goblin           # a $ brings in something written below
  forest:
    speed: 2/3
    lost: 2-in-6
    encounter_chance: 2-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters:           # or name a die, and give each row its numbers
      roll: d6
      1-3: $goblin
      4-5: 2d4 wolves
      6: A bear with cubs
  hills:
    speed: 2/3
    lost: 2-in-6
    encounter_chance: 2-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [$goblin, 1d6 prospectors, An ogre with a sack]
  mountains:
    speed: 1/2
    lost: 2-in-6
    encounter_chance: 3-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [$goblin, 2d4 dwarves, A griffon]
  swamp:
    speed: 1/2
    lost: 3-in-6
    encounter_chance: 3-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [1d4 giant leeches, 2d4 eel-catchers, A troll]

# A plain row is enough to play. Write an encounter out to have its numbers on the card.
encounters:
  goblin:
    number: 2d4
    text: Small figures in stolen helmets, arguing over a lantern.    # to read aloud
    stats: AC 6, HD 1-1, spear 1d6, ML 7    # for you; these dice are not rolled
    hp: 1d8-1             # rolled for each one
    notes: They were driven out of the mine, and will say by what for a price.

seasons:
  summer:
    roll: d6
    1-3: Clear and warm
    4-5: Low cloud
    6: Steady rain
