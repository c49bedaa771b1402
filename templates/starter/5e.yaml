#
# A small region for fifth edition, to make your own.
# Anything after a # is a comment. Indent with spaces. Put "quotes" round any text that holds a colon or a #.
# After each change, `travelkit check` finds mistakes and `travelkit build` makes the kit.
# `travelkit play` runs the days on a screen, and keeps how things stand in campaign.yaml, beside this file.
#
# This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast
# LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons
# Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
# That material is the numbers for travel, changed as below. The land and the words here are travelkit's.
#
# Where this departs from that game:
# - Its travel rules have no hexes, and no chance of an encounter. Here a hex is 6 miles, and there is a
#   1-in-6 chance by day and another by night.
# - The Navigator rolls once a day, and a failure brings one of travelkit's six wrong turns.
# - Advantage and Disadvantage on that roll are counted as 5 easier and 5 harder.
# - A road raises the top pace there by one step. Here it allows any pace, even in mountains and swamp.
# - Foraging takes 4 hours and finds whole days of food. Each DC is written as the chance of a forager with +2.
# - Stealth, surprise, attitude, searching and Exhaustion are left to you.
# - The fog is travelkit's own.

region:
  name: "<name>"
  about: Open grassland, with old forest between it and the peaks.  # players can read this
  notes: The monks have not been down for supplies this year.       # only you can
  seed: <seed>            # change it to roll everything afresh
  paper: a4               # or letter
  hex_size: 6             # miles

rules:
  system: d20
  brackets: false         # a meeting starts at the distance below, and then goes by your game
  travel_hours: 8
  dawn: "8:00"            # when the party sets out
  road_speed: 1           # a road is no quicker than the pace, but no terrain slows it
  players_roll: false     # true prints the DCs, for the players to roll against
  each_encounter:         # rolled for every card; a terrain can have its own
    Distance: 6d6x10 feet

party:
  pace: 24                # miles a day at the Normal pace
  navigator: +2           # the bonus to Wisdom (Survival)
  days_of_food: 10

# Each terrain has a top pace. A speed under `in` replaces the terrain's own, and is multiplied by the pace's,
# so the fractions here hold Fast to 24 miles in forest and hills, and every pace to 18 in mountains and swamp.
paces:
  fast:
    speed: 5/4            # 30 miles
    in: {forest: 4/5, hills: 4/5, mountains: 3/5, swamp: 3/5}
    harder: {navigation: +5}
    about: Perception, Stealth and other Survival checks have Disadvantage.
  slow:
    speed: 3/4            # 18 miles
    in: {mountains: 1, swamp: 1}
    harder: {navigation: -5}
    about: Perception and other Survival checks have Advantage. This is the one pace that does not hinder Stealth.

almanac:
  repeats: false          # never the same encounter twice running

map:
  legend: {g: grassland, f: forest, h: hills, m: mountains, s: swamp}
  # A letter is a hex. The top left is 0101, and the one to its right is 0201.
  grid: |
    g g g f f f h h m m
    g g f f f h h h m m
    g g g f f f h h h m
    g g g g f s s h h h
    g g g g s s s s h h
  roads:
    - 0102-0304

places:
  hayford:
    hex: 0102
    symbol: town
    known: true           # so it is on the players' map
    supplies: true        # food can be had here
  abbey:
    name: The High Abbey
    hex: 1002
    symbol: temple

journeys:
  to-the-abbey:
    name: Hayford to the High Abbey
    from: hayford
    to: abbey

# `lost` is the DC to navigate. For foraging, DC 10 is 65%, DC 15 is 40% and DC 20 is 15%.
terrain:
  grassland:
    like: plain
    speed: 1              # as a share of the party's pace
    lost: DC 5
    forage_chance: 40%
    forage: 1             # days of food for the whole party
    encounters:           # a list gives every row the same odds
      - 2d4 drovers
      - A knight and a tired squire
      - $bandit           # a $ brings in something written below
  forest:
    speed: 1
    lost: DC 15
    forage_chance: 65%
    forage: 1
    each_encounter: {Distance: 2d8x10 feet}
    encounters:           # or name a die, and give each row its numbers
      roll: d6
      1-3: $bandit
      4-5: 2d4 wolves
      6: A druid counting trees
  hills:
    speed: 1
    lost: DC 10
    forage_chance: 40%
    forage: 1
    each_encounter: {Distance: 2d10x10 feet}
    encounters: [$bandit, 1d6 goatherds, An ogre with a sack]
  mountains:
    speed: 3/4            # Slow at best
    lost: DC 15
    forage_chance: 15%
    forage: 1
    each_encounter: {Distance: 4d10x10 feet}
    encounters: [1d4 harpies, A monk who has run away, A griffon]
  swamp:
    speed: 3/4
    lost: DC 15
    forage_chance: 65%
    forage: 1
    each_encounter: {Distance: 2d8x10 feet}
    encounters: [1d4 giant frogs, 2d4 eel-catchers, A troll]

# A plain row is enough to play. Write an encounter out to have its numbers on the card.
encounters:
  bandit:
    number: 1d4+2
    text: Travellers in monks' habits, with swords showing under the hems.    # to read aloud
    stats: AC 12, sword +3 for 1d6+1    # for you; these dice are not rolled
    hp: 2d8+2             # rolled for each one
    notes: They found the habits on the abbey road, neatly folded.

seasons:
  autumn:
    roll: d6
    1-3: Bright and still
    4-5: Drizzle
    6: $fog

weather:
  fog:
    harder: {navigation: +5}
