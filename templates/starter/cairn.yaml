#
# A small point crawl for the second edition of Cairn, to make your own.
# Anything after a # is a comment. Indent with spaces. Put "quotes" round any text that holds a colon or a #.
# After each change, `travelkit check` finds mistakes and `travelkit build` makes the kit.
# `travelkit play` runs the days on a screen, and keeps how things stand in campaign.yaml, beside this file.
#
# The rules' numbers follow Cairn, second edition, by Yochai Gal (https://cairnrpg.com), whose text is under
# CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/). None of that text is used. The land, the
# creatures and all the words here are travelkit's.
#
# Where this departs from that game:
# - The party travels for two watches and camps for the third. Each event also gets an hour.
# - Getting lost is rolled once a day, not for each Travel action. It brings one of travelkit's six wrong
#   turns, where the game may charge an action to recover.
# - Bad weather there adds watches to a whole journey, or Fatigue. Here the two worst kinds slow that day.
#   Fatigue is left to you, and so is the catastrophe when the very worst comes two days running.
# - The Supply action finds 1d3 days of food for the party in place of 1d4 Rations.
# - The event die is rolled once a watch, even for a party that travels by night, and not in a safe place.
#   What an event costs or gives is left to you, and so is the Explore action.

region:
  name: "<name>"
  about: A village at the end of the road, and the wood that it lives off.  # players can read this
  notes: The hermit has been dead since spring, but the lamp is still lit.  # only you can
  seed: <seed>            # change it to roll everything afresh
  paper: a4               # or letter
  unit: watches           # so a route's distance is the time that it takes
  encounters: $event-die  # for every terrain that has no table of its own

rules:
  system: osr             # chances in 6, with no DCs
  brackets: false         # a meeting goes by the reaction below, and then by your game
  travel_hours: 16
  watches: 3
  checks: watch
  road_speed: 1           # what a road saves is already in its distance
  each_encounter:         # rolled for every card but an event's
    Reaction:
      roll: 2d6
      2: They mean harm
      3-5: They keep their guard up
      6-8: They want to know more
      9-11: They mean well
      12: They offer to help

party:
  pace: 2                 # watches a day
  days_of_food: 6
  track: [torches]        # a blank on each day

almanac:
  days: 10                # every watch has a card, so a few days go a long way

places:
  village:
    name: Road's End
    symbol: village
    known: true           # so it is on the players' map
    supplies: true        # food can be had here
  mill:
    name: The Burnt Mill
    symbol: ruin
    known: true
  stones:
    name: The Leaning Stones
    symbol: stones
    known: true
  hermitage:
    name: The Hermit's Lamp
    symbol: shrine

# A route's distance is the sum of three numbers:
#   its length    1 short, 2 medium, 3 long
#   its path      0 road, 1 trail, 2 wilderness
#   its terrain   0 easy (plains), 1 tough (forest, hills, desert), 2 perilous (mountains, swamp, jungle)
links:
  - {from: village, to: mill, distance: 1, terrain: plain, road: true, known: true}   # 1 + 0 + 0
  - {from: mill, to: stones, distance: 3, terrain: forest-trail, known: true}         # 1 + 1 + 1
  - {from: village, to: stones, distance: 5, terrain: forest, known: true}            # 2 + 2 + 1
  - {from: stones, to: hermitage, distance: 5, terrain: mountains}                    # 1 + 2 + 2

journeys:
  to-the-lamp:
    name: Road's End to the Hermit's Lamp
    from: village
    to: hermitage

# Nobody gets lost on a road. On a trail the chance is 2-in-6, and in the wilderness 3-in-6.
terrain:
  plain:
    speed: 1              # the distances already count the terrain
    lost: 3-in-6
    encounter_chance: always
    forage: 1d3
  forest:
    speed: 1
    lost: 3-in-6
    encounter_chance: always
    forage: 1d3
  forest-trail:
    like: forest
    lost: 2-in-6
  mountains:
    speed: 1
    lost: 3-in-6
    encounter_chance: always
    forage: 1d3

# A $ brings in something else that is written here. To give a terrain its own creatures, copy the event die
# into its `encounters`, and change the first row.
tables:
  event-die:
    roll: d6
    1: $creatures
    2: $sign
    3: $change
    4: $loss
    5: $toil
    6: $find
  creatures: [$charcoal-burner, 2d4 wolves, A boar with a broken spear in it, 1d4 lost pilgrims]
  signs:
    - Bare footprints cross the way, each as long as a forearm.
    - There is smoke on the wind, and no fire to be seen.
    - Someone has tied red wool to every third branch.
    - A camp has been left in a hurry, with the pot still warm.
  changes:
    - The wind drops, and mist rises from the ground.
    - The earth turns soft, and every footprint fills with water.
    - The air grows suddenly cold, and the birds stop.
    - The clouds part, and you can see for miles.
  losses:
    - Ants are in the food. Pick them out for hours, or throw a Ration away?
    - A strap breaks, and a tool slides into a gully. Climb down, or leave it?
    - Water has got into the torches. Stop to dry them, or lose one?
  toils:
    - Fallen trunks lie across one another as far as you can see.
    - A stream has burst its banks, and runs waist deep.
    - The ground ahead is all brambles, higher than your heads.
  finds:
    - A hollow tree hums with bees, and drips honey.
    - A pedlar's pack hangs from a branch, with 2d6 coins in the lining.
    - A cairn hides a dry cloak and a coil of rope.

encounters:
  # An event's card is only its text, with no reaction.
  sign: {kind: event, name: A sign, text: $signs}
  change: {kind: event, name: A change, text: $changes}
  loss: {kind: event, name: A loss, text: $losses}
  toil: {kind: event, name: Hard going, text: $toils, notes: It costs a watch or a Fatigue each.}
  find: {kind: event, name: A find, text: $finds}
  charcoal-burner:
    number: 1d4
    text: Sooty figures lean on their rakes, and watch you come.    # to read aloud
    stats: 3 HP, 12 STR, 10 DEX, 9 WIL, rake d6    # for you; these dice are not rolled
    notes: They still leave bread for the hermit, and something still takes it.

# The first season is used until you set campaign.season.
seasons:
  spring: {roll: d6, 1: $fine, 2-3: $mild, 4: $raw, 5: $foul, 6: $violent}
  summer: {roll: d6, 1-2: $fine, 3: $mild, 4: $raw, 5: $foul, 6: $violent}
  autumn: {roll: d6, 1-2: $mild, 3: $raw, 4-5: $foul, 6: $violent}
  winter: {roll: d6, 1: $mild, 2: $raw, 3-4: $foul, 5-6: $violent}

weather:
  fine:
    name: Fine weather
  mild:
    name: Mild weather
  raw:
    name: Wearing weather
    text: It is a hard day to be out in. Take a Fatigue each, or lose a watch.
  foul:
    name: Foul weather
    speed: 2/3
  violent:
    name: Violent weather
    text: You can barely stand in this. If you travel, take a Fatigue each.
    speed: 1/2
