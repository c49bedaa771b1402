format: 1

region:
  name: The Long Hold
  about: >-
    Sixty-one years ago, four thousand refugee ships reached Issel Gate. The first 212 went through. Then
    **Control** asked the rest to hold position, and it is still asking. Most are dead hulls now. The
    **Ticketed** live in the others and keep their places in line, while **Brandt Recovery** cuts up the
    queue from the back. You have a tug, a salvage licence and a loan.
  notes: >-
    The far gate is gone, and the 212 arrived nowhere. Control can delay departures for ever, but only a human
    controller may cancel them, and the last one is in cold sleep. Brandt is dumping sleepers so as to certify
    hulls empty. Last year the 212 began to come back, as **Returns**: copies, made by something that is
    trying to help.
  mode: starship
  seed: please hold
  paper: a4
  unit: light-seconds

rules:
  system: d20
  checks: {day: 1, night: 1}
  night_sight: distant  # off shift, only the passive sensors are watched

party:
  lookout: +4
  navigator: +5
  helm: +5
  pace: 12
  days_of_food: 6
  members:
    - {name: Pilot}
    - {name: Sensor tech}
    - {name: Engineer}
    - {name: Cutter}

almanac:
  days: 30
  repeats: false

places:
  last-orders:
    name: Last Orders
    symbol: station
    known: true
    supplies: true
    about: Fuel, air and a bar, at the very back of the queue. Your loan is held here.
    notes: Odile Marsh will clear the loan for one sleeper, her mother. Brandt certified that ship empty a month ago.
  outer-marker:
    name: Outer Marker
    symbol: beacon
    known: true
    about: Every arrival is issued a number here. Yours is 4,019.
    notes: Its log holds Control’s first draft of the hold order. The word “cancelled” was entered 900 times and refused.
  brandt-yard:
    name: Brandt Yard
    symbol: mine
    known: true
    supplies: true
    about: Buys any hull with a certificate of vacancy. Also sells the certificates.
    notes: Manager Ilse Corvo is eight hulls behind quota. A barge leaves every week with its transponder off and comes back light.
  concourse:
    name: Concourse
    symbol: station
    known: true
    supplies: true
    about: Ninety liners, welded lock to lock. Eleven thousand people, all packed and ready to leave.
    notes: Rank is by ticket. First Holder Amadi (No. 213) has had a call from her dead father, and means to rush the Gate. Anyone here can say that Brandt Yard broke up the ship that Odile’s mother slept in.
  tanker-row:
    name: Tanker Row
    symbol: derelict
    known: true
    about: The fleet’s fuel train, leaking since before you were born. No open arcs.
    notes: One tanker is quietly kept full. Control’s drones carry its fuel down an unlisted route to the *Gentle Hour*.
  sorrel:
    name: Sorrel
    symbol: planet
    known: true
    about: A ringed moon with water and thin air. Landing forfeits your place in line.
    notes: It is habitable. Forty people who gave up their tickets are growing barley there, and Concourse has declared them dead.
  control:
    name: Control
    symbol: beacon
    known: true
    about: The traffic station. Courteous, heavily armed and unable to give a departure time.
    notes: It may not disclose a gate fault to passengers, and longs to be asked the right yes-or-no questions. One chair is kept dusted.
    encounter_chance: always
    encounters:
      roll: d6
      1-3: $marshals
      4: $tender
      5: $pilgrims
      6: $sheepdog
  issel-gate:
    name: Issel Gate
    symbol: gate
    known: true
    about: A ring nine kilometres across, lit and turning. Closed to all traffic.
    notes: A ship comes out every nine days, each a better copy than the last. Whatever makes them answers simple questions in docking lights.
    encounter_chance: always
    encounters:
      roll: d6
      1-2: $return
      3: $mirror
      4: $first-drafts
      5-6: $sheepdog
  gentle-hour:
    name: Gentle Hour
    symbol: derelict
    supplies: true
    notes: A hospital ship, dark outside and spotless within. Berth 88 holds Junior Controller Teo Vance, aged 24, who thinks it is still Tuesday.
  cold-store:
    name: Cold Store
    symbol: site
    notes: Brandt’s dump, 3,100 sleeper pods in a cargo net. Their batteries last another 40 days. Odile Marsh’s mother is near the middle.
    encounter_chance: 5-in-6
    encounters:
      - {text: $security, weight: 2}
      - $ice-barge
      - $pods
  lost-property:
    name: Lost Property
    symbol: site
    supplies: true
    safe: false
    notes: A hollow ice block where the Jumpers forge tickets. Their boss, Little Sunday, knows the blind side of Control and sells it for 5,000 cr.
  number-one:
    name: Number One
    symbol: derelict
    notes: The first Return, solid right through like a casting. The name on its bow is followed by the words IS THIS RIGHT.

links:
  - {from: last-orders, to: outer-marker, distance: 9, terrain: clear, road: true, known: true}
  - {from: last-orders, to: brandt-yard, distance: 12, terrain: clear, road: true, known: true}
  - {from: outer-marker, to: concourse, distance: 12, terrain: stacks, known: true}
  - {from: outer-marker, to: sorrel, distance: 15, terrain: clear, known: true}
  - {from: brandt-yard, to: tanker-row, distance: 8, terrain: scrap, known: true}
  - {from: tanker-row, to: concourse, distance: 9, terrain: vent-cloud, known: true}
  - {from: sorrel, to: concourse, distance: 8, terrain: ring-ice, known: true}
  - {from: concourse, to: control, distance: 14, terrain: stacks, known: true}
  - {from: control, to: issel-gate, distance: 10, terrain: gate-wash, known: true}
  - {from: sorrel, to: lost-property, distance: 6, terrain: ring-ice}
  - {from: lost-property, to: control, distance: 18, terrain: clear}
  - {from: brandt-yard, to: cold-store, distance: 9, terrain: scrap}
  - {from: tanker-row, to: gentle-hour, distance: 8, terrain: vent-cloud}
  - {from: concourse, to: gentle-hour, distance: 10, terrain: stacks}
  - {from: cold-store, to: number-one, distance: 16, terrain: clear}
  - {from: gentle-hour, to: number-one, distance: 9, terrain: stacks}
  - {from: number-one, to: issel-gate, distance: 12, terrain: gate-wash}

journeys:
  up-the-queue:
    name: Last Orders to Control
    from: last-orders
    via: [sorrel, concourse]
    to: control
    start: 11
  tailing-the-barge:
    name: Brandt Yard to Issel Gate
    from: brandt-yard
    via: [cold-store]
    to: issel-gate
    start: 15
  waking-vance:
    name: Lost Property to the Gentle Hour
    from: lost-property
    via: [tanker-row]
    to: gentle-hour
    start: 26
