# There are four checks by day and four by night, so each chance is kept low.
terrain:
  open-sea:
    name: Open sea
    like: water
    about: Blue water and sea room. Any sail can be seen, and so can yours.
    speed: 1
    lost: 1-in-6
    sight: horizon
    forage: 1d2
    causes:
      - A current that is on no chart sets the ship steadily aside.
      - The Company’s chart has the islands ten miles from where they are.
      - A cloud sits on the horizon in the very shape of the landfall.
      - text: The wind comes dead foul, and each tack gives back what the last one gained.
        errors: [forward, backward]
      - text: The wind works round the compass, and the swell goes round with it.
        errors: [circle-left, circle-right]
      - text: Cloud covers the sun at noon, and there is no sight to be had.
        weather: [squalls, gale]
    encounter_chance: 1-in-6
    encounters:
      roll: 2d6
      2: $roake
      3: $league-frigate
      4: $false-navy
      5: $false-merchant
      6-7: $merchants
      8: $pirate-schooner
      9: $crown-cutter
      10: $castaways
      11: $whales
      12: $receiver
    night_chance: 1-in-12
    night_encounters:
      roll: d6
      1-2: $pirate-schooner
      3: $repainted
      4: {text: $derelict, weather: [calm, light-airs, haze]}
      5: $whales
      6: $husbands
    hazard_chance: 2-in-6
    hazards:
      - $waterspout
      - $white-squall
      - $sprung-mast
      - $weevils
      - $auger-holes

  shoals:
    name: Shoals
    like: water
    symbol: shallows
    about: Green water over sand. A sloop can go where a frigate dare not.
    speed: 2/3
    lost: 1-in-6
    sight: horizon
    forage: 1d4
    causes:
      - The banks have shifted since the survey.
      - One low cay with three palms is very like another.
      - The channel buoy has been moved, and neatly moored again.
      - text: The channel shoals to a fathom and ends in a bar.
        errors: [forward, backward]
      - text: The deep water winds round the back of the bank and keeps on winding.
        errors: [circle-left, circle-right]
      - text: Sand clouds the water, and the channel cannot be told by its colour.
        weather: [squalls, gale]
    encounter_chance: 1-in-6
    encounters:
      roll: 2d6
      2: $serpent
      3: $adjusters
      4: $pirate-boats
      5: $crown-cutter
      6: $merchants
      7: $turtlers
      8: $bumboat
      9: $painted-ports
      10: $false-distress
      11-12: $husbands
    night_chance: 1-in-12
    hazard_chance: 2-in-6
    hazards:
      - {text: $sandbar, weight: 2}
      - $shipworm
      - $bad-water
      - $white-squall

  reefs:
    name: Reefs
    like: water
    symbol: reef
    about: Coral to the waterline. Keep a hand aloft and the sun behind you.
    speed: 1/2
    lost: 2-in-6
    sight: horizon
    harder: {movement: +2}
    forage: 1d4
    causes:
      - Glare lies on the water and hides the passage.
      - The leading marks ashore have been shifted by someone who profits by it.
      - The reef has three gaps, and the chart shows one.
      - text: The passage closes in a wall of coral, with barely room to turn.
        errors: [forward, backward]
      - text: The tide pours sideways through the gap and takes the ship along.
        errors: [veer-left, veer-right]
      - text: Without a breath of wind, no surf breaks to mark the reef.
        weather: [calm]
    encounter_chance: 1-in-6
    encounters:
      roll: d8
      1-2: $wreckers
      3: $false-distress
      4: $adjusters
      5: $castaways
      6: $turtlers
      7: $sharks
      8: $serpent
    night_chance: 1-in-8
    night_encounters:
      - {text: $wreckers, weight: 2}
      - $pirate-boats
      - $clerks
    hazard_chance: 2-in-6
    hazards:
      - {text: $coral-head, weight: 2}
      - $false-light
      - $lee-shore
      - $foul-anchor

  race:
    name: Tide race
    like: water
    symbol: current
    about: A river in the sea that turns with the tide. It is quick, and it has its own ideas.
    speed: 4/3
    lost: 2-in-6
    sight: horizon
    forage: 1
    causes:
      - The whole sea is moving, and the log line moves with it.
      - The tide turns two hours before the tables say it should.
      - The stream splits without a ripple, and the ship is in the wrong half.
      - text: The stream runs against the ship as fast as she can sail, and then faster.
        errors: [forward, backward]
      - text: An eddy twenty miles across takes the ship gently by the keel.
        errors: [circle-left, circle-right]
      - text: With no wind to steer by, the ship goes where the water goes.
        weather: [calm]
    encounter_chance: 1-in-6
    encounters:
      roll: d8
      1-2: $merchants
      3: $league-frigate
      4: $false-merchant
      5: $false-navy
      6: $packet
      7: $whales
      8: $derelict
    night_chance: 1-in-12
    hazard_chance: 2-in-6
    hazards:
      - $overfalls
      - $whirlpool
      - $sprung-mast
      - $auger-holes

  weed:
    name: Weed
    like: water
    symbol: swamp
    about: Yellow weed to the horizon, with lanes in it. The Company will not cover you here.
    speed: 1/2
    lost: 2-in-6
    sight: horizon
    harder: {movement: +2}
    forage: 1d2
    causes:
      - The lanes in the weed open and close overnight.
      - The whole raft is turning slowly, with the ship in it.
      - So much sunken iron lies here that the needle wanders.
      - text: The lane ends in weed thick enough to walk on.
        errors: [forward, backward]
      - text: A beard of weed on the rudder pulls the ship’s head to one side.
        errors: [veer-left, veer-right, circle-left, circle-right]
      - text: The wind packs the weed across every lane but one.
        weather: [fresh-trades, gale]
    encounter_chance: 1-in-6
    encounters:
      roll: d8
      1-2: $derelict
      3-4: $clerks
      5: $castaways
      6: $hermit
      7: $serpent
      8: $receiver
    night_chance: 1-in-8
    hazard_chance: 2-in-6
    hazards:
      - {text: $fouled-rudder, weight: 2}
      - $shipworm
      - $bad-water
      - $wet-ink

  smokes:
    name: Smokes
    like: water
    symbol: nebula
    about: Ash and steam, downwind of the Chimney. A good place to lose a pursuer, or yourself.
    speed: 2/3
    lost: 3-in-6
    sight: closing
    forage: 0
    causes:
      - Smoke hides the sun, the land and at times the bowsprit.
      - Black sand on the bottom draws the needle three points aside.
      - The mountain’s rumble comes back off the smoke from the wrong quarter.
      - text: An island lies across the course that was not there last month.
        errors: [forward, backward]
      - text: Hot water wells up and slides the ship off its shoulder.
        errors: [veer-left, veer-right]
      - text: Rain brings the ash down as mud and blinds the binnacle.
        weather: [squalls]
    encounter_chance: 1-in-6
    encounters:
      roll: d6
      1-2: $pirate-schooner
      3: $pirate-boats
      4: $husbands
      5: $repainted
      6: $roake
    night_chance: 1-in-12
    hazard_chance: 2-in-6
    hazards:
      - {text: $cinders, weight: 2}
      - $pumice
      - $bad-water

  # A ship enters these only to make port, where nothing is rolled but the port’s own table.
  mainland:
    name: Mainland
    like: hills
    lost: never
    encounter_chance: never
    hazard_chance: never
  island:
    name: Island
    like: mainland
    symbol: jungle
  volcano:
    name: Volcano
    like: mainland
    symbol: volcano
