format: 1

region:
  name: The Tontines
  about: >-
    Warm water, bad charts and all the nutmeg in the world. The Crown is at war with the **League**, and you
    have a sloop and a letter of marque. The **Provident Company** insures every hull that floats, the pirates
    called the **Late Lamented** take one in five, and nobody shows their own flag before the second shot.
  notes: >-
    The Company’s agent, Mr Loveday, wrecks ships for his own profit and writes their crews down as dead. The
    survivors are the Late Lamented. Neither side quite believes in **the Receiver**, which rises from the
    weed to collect whatever is written in the Loss Book.
  mode: ship
  seed: all hands
  paper: letter
  hex_size: 12
  unit: miles

rules:
  system: osr
  checks: watch
  watches: 8
  road_speed: 4/3
  each_encounter:
    If there is a crew to hail:
      roll: 2d6
      2: Will not hear a word
      3-5: Surly
      6-8: Wary
      9-11: Civil
      12: Delighted
    A fight starts at: 4d6x10 yards

party:
  # The lookout and helm bonuses count only if the kit is built for d20 play.
  lookout: +3
  navigator: +3
  helm: +4
  pace: 48
  days_of_food: 7
  members:
    - {name: Sailing master, strength: 13}    # the first member has the helm
    - {name: Captain, strength: 11}
    - {name: Gunner, strength: 15}
    - {name: Surgeon, strength: 8}

almanac:
  days: 30
  repeats: false

map:
  top: pointy
  shifted: even
  players_see: terrain
  legend: {w: open-sea, s: shoals, r: reefs, c: race, g: weed, k: smokes, H: mainland, J: island, V: volcano}
  grid: |
    H H H s w w w c w w w w w w
    H H s s w w w c w w r r w w
    H H s w w w c c w r J s r w
    H s s w w w c w w s J s w w
    H s w w r s s c w w r w w g
    s w w r J J s c w w w g g g
    w w w s J r s c w w g g g g
    w w w s r w c w k k w g g w
    w s s w w w c k k V s r w w
    s J J s w c k k k s J r w w
  roads:
    - 0203-0303-0503-0504-0605-0606              # the packet lane
    - 0203-0204-0305-0306-0307-0308-0309-0310    # the sugar lane
    - 1103-1002-1001                             # the League’s way home

places:
  prudence:
    name: Port Prudence
    hex: 0203
    symbol: city
    known: true
    supplies: true
    about: The prize court, the Governor and the Company’s Exchange, in rising order of importance.
    notes: Mr Loveday keeps the Loss Book in an unlocked desk. Its ink is always wet, and the party’s sloop is pencilled in for next month.
  codicil:
    name: Codicil
    hex: 0606
    symbol: port
    known: true
    supplies: true
    about: A free port. Flags of all nations are sold by the yard, and papers while you wait.
    notes: Madam Oyelle the flagmaker has sold the same ship three sets of colours under three names. She kept the measurements.
  annuity:
    name: Annuity
    hex: 0310
    symbol: village
    known: true
    supplies: true
    about: Sugar, good water and a long street of sailors’ widows.
    notes: The widows lose their pensions if their husbands turn up alive. A remarkable number have new babies.
  fort-amity:
    name: Fort Amity
    hex: 1103
    symbol: keep
    known: true
    about: The League’s nutmeg port, under forty guns. Do not go in wearing your own colours.
    notes: Governor Van Aske insures with the Company too, and can count. He offers a truce and 2,000 gp for a sight of the Loss Book.
  widows-light:
    name: Widow’s Light
    hex: 0506
    symbol: lighthouse
    known: true
    about: Kept by the Company for the safety of all mariners.
    notes: The keeper puts it out on nights named by Loveday. He has saved every letter, and drinks.
  letter-box:
    name: The Letter Box
    hex: 1006
    symbol: site
    known: true
    about: A barrel on a lone rock. Ships of every flag leave mail, and no one fires within sight of it.
    notes: Half the letters are from dead men to Annuity. Deliver a few and the Late Lamented will hear of it kindly.
  chimney:
    name: The Chimney
    hex: 1009
    symbol: cave
    known: true
    about: A burning mountain, and the best sea mark in the islands when its own smoke allows.
    notes: Pilots who live in the sea cave know the channel to Hereafter. Their fee is a full cask of sweet water.
  hereafter:
    name: Hereafter
    hex: 1110
    symbol: town
    supplies: true
    notes: Six hundred legally dead sailors under Captain Patience Roake. They all sleep ashore, well uphill, and will not say why.
    encounter_chance: always
    encounters:
      roll: d6
      1-2: $pirate-schooner
      3-4: $pirate-boats
      5: $false-merchant
      6: $roake
  paint-cay:
    name: Paint Cay
    hex: 1303
    symbol: camp
    supplies: true
    safe: false
    notes: Loveday’s yard, where ships that were paid for as lost get new names. The old nameboards roof the cookhouse.
    encounter_chance: 5-in-6
    encounters:
      - {text: $adjusters, weight: 2}
      - $repainted
      - $wreckers
  constant-anne:
    name: Constant Anne
    hex: 0508
    symbol: wreck
    notes: Roake’s old ship, in three fathoms. The holes were bored from inside, and the insured silver is 200 chests of sand.
  repository:
    name: The Repository
    hex: 1307
    symbol: ruin
    notes: Ninety hulls, ranged in the weed by date of loss, with 30,000 gp aboard. There is a gap left ready for each one still owed.
    encounter_chance: always
    encounters:
      roll: d6
      1-3: $clerks
      4: $derelict
      5-6: $receiver

journeys:
  a-cruise-for-prizes:
    name: Port Prudence to Fort Amity
    from: prudence
    via: [letter-box]
    to: fort-amity
    start: 12
  the-widows-mail:
    name: Annuity to Hereafter
    from: annuity
    via: [constant-anne, letter-box]
    to: hereafter
    start: 2
  following-the-paint:
    name: Codicil to Paint Cay
    from: codicil
    via: [repository]
    to: paint-cay
    start: 16
