terrain:
  clear:
    name: Clear space
    like: space
    about: Nothing to hit and nothing to hide behind.
    speed: 1
    lost: DC 8
    sight: horizon
    forage: 0
    causes:
      - The beacons are broadcasting positions sixty-one years out of date.
      - A dead ship’s running light passes for the guide star.
      - Four thousand hulls add up to a pull that the charts leave out.
      - text: Control closes the corridor ahead and thanks you for your patience.
        errors: [forward, backward]
      - text: Control’s vectors, followed exactly, turn out to be a holding pattern.
        errors: [circle-left, circle-right]
      - text: Two beacons share a frequency, and the wrong one is louder.
        weather: [chatter]
    encounter_chance: 4-in-6
    encounters:
      roll: 2d6
      2: $mirror
      3: $return
      4: $false-marshal
      5: $security
      6: $marshals
      7: $traffic
      8: $hulks
      9: $false-mayday
      10: $ice-barge
      11-12: $bailiff
    night_chance: 1-in-6
    hazard_chance: 1-in-6
    hazards:
      - $flare-front
      - $inspection
      - $scrubber
      - $old-update

  stacks:
    name: Stacks
    like: space
    symbol: debris
    about: The queue itself. Ships are parked in rows, ten deep, for as far as the sensors reach.
    speed: 3/4
    lost: DC 10
    sight: distant
    forage: 1d4
    causes:
      - The rows were built to one design, and each junction is the last one again.
      - Jumpers have swapped the number boards on a whole row.
      - Radar comes back off a hundred hulls at once.
      - text: Two liners have drifted together and closed the aisle.
        errors: [forward, backward]
      - text: The row has sagged into a curve that is too gentle to see.
        errors: [veer-left, veer-right, circle-left, circle-right]
      - text: With no sunlight on the hulls, the row numbers cannot be read.
        weather: [eclipse]
    encounter_chance: 5-in-6
    encounters:
      roll: 2d6
      2: $return
      3: $tender
      4: $false-hulk
      5: $ushers
      6-7: $hulks
      8: $traffic
      9: $marshals
      10: $cutters
      11: $wedding
      12: $school
    night_chance: 2-in-6
    night_encounters:
      roll: d6
      1-2: $mites
      3: $false-hulk
      4: $tender
      5: $cutters
      6: $return
    hazard_chance: 2-in-6
    hazards:
      - $mooring-web
      - $hull-burst
      - $inspection
      - $stowaway
      - $old-update

  scrap:
    name: Scrap
    like: space
    symbol: asteroids
    about: What Brandt leaves. Frames, slag and luggage, all tumbling.
    speed: 2/3
    lost: DC 11
    sight: distant
    harder: {movement: +2}
    forage: 1d3
    causes:
      - The hull that the chart steers by was cut up last week.
      - Discarded transponders all claim to be ships, and all give positions.
      - Foil insulation blinds the star tracker.
      - text: A raft of tangled frames has no gap wide enough for the ship.
        errors: [forward, backward]
      - text: Every dodge is to the same side, because everything here spins one way.
        errors: [veer-left, veer-right]
      - text: Charged scrap arcs to the hull and resets the gyros.
        weather: [flare]
    encounter_chance: 5-in-6
    encounters:
      roll: d8
      1-2: $cutters
      3: $security
      4: $mites
      5: $ice-barge
      6: $pods
      7: $claim-jumper
      8: $mine
    night_chance: 2-in-6
    hazard_chance: 2-in-6
    hazards:
      - {text: $cascade, weight: 2}
      - $luggage
      - $hot-core
      - $mooring-web

  vent-cloud:
    name: Vent cloud
    like: space
    symbol: nebula
    about: Six decades of leaked fuel and air, frozen to a fog. Sensors are nearly useless.
    speed: 3/4
    lost: DC 12
    sight: closing
    forage: 1d2
    causes:
      - Frost grows over the star tracker as fast as the heater clears it.
      - The cloud makes three suns, and the true one is not the brightest.
      - The beacon’s signal bends in the cloud and arrives from one side.
      - text: The fuel vapour ahead is too thick to take a lit drive through.
        errors: [forward, backward]
      - text: A thruster ices half open and pushes too softly to trip an alarm.
        errors: [circle-left, circle-right]
      - text: The whole cloud lights up green, and every star goes out.
        weather: [flare]
    encounter_chance: 4-in-6
    encounters:
      roll: d8
      1-2: $skimmers
      3: $false-mayday
      4: $false-hulk
      5: $tender
      6: $hulks
      7: $mites
      8: $first-drafts
    night_chance: 2-in-6
    hazard_chance: 2-in-6
    hazards:
      - $flashover
      - {text: $icing, weight: 2}
      - $scrubber

  ring-ice:
    name: Ring ice
    like: space
    symbol: ice
    about: Sorrel’s rings. Free water, in pieces from dust to cathedrals.
    speed: 2/3
    lost: DC 10
    sight: distant
    harder: {movement: +2}
    forage: 1d4
    causes:
      - The ice moves at different speeds, and yesterday’s gap is elsewhere.
      - Glare off the ring hides every star on one side.
      - Jumpers have planted reflectors that mimic the channel markers.
      - text: A shepherd moonlet has swept the channel shut.
        errors: [forward, backward]
      - text: The clear lane follows the ring, and the ring is a circle.
        errors: [circle-left, circle-right]
      - text: In the planet’s shadow, the ice and the gaps are equally black.
        weather: [eclipse]
    encounter_chance: 4-in-6
    encounters:
      roll: d8
      1-2: $settlers
      3: $false-marshal
      4: $false-mayday
      5: $tout
      6: $skimmers
      7: $ushers
      8: $school
    night_chance: 2-in-6
    hazard_chance: 2-in-6
    hazards:
      - $calving
      - $icing
      - $flare-front
      - $stowaway

  gate-wash:
    name: Gate wash
    like: space
    symbol: current
    about: Space near the Gate is slightly the wrong shape. Do not compare clocks.
    speed: 1
    lost: DC 13
    sight: horizon
    harder: {perception: +2}
    forage: 0
    causes:
      - The stars are all present, but not quite in their places.
      - The ship’s clocks disagree, and each gives a different fix.
      - The beacon ahead is an image of the beacon astern.
      - text: The drive runs at full power and the range does not change.
        errors: [forward]
      - text: A straight line here comes back to where it began.
        errors: [backward, circle-left, circle-right]
      - text: The Gate breathes in, and everything nearby slides a little.
        weather: [gate-tide]
    encounter_chance: 5-in-6
    encounters:
      roll: d8
      1-2: $return
      3: $mirror
      4: $first-drafts
      5: $marshals
      6: $sheepdog
      7: $pilgrims
      8: $mine
    night_chance: 2-in-6
    night_encounters:
      - {text: $return, weight: 2}
      - $mirror
      - $first-drafts
    hazard_chance: 2-in-6
    hazards:
      - $shear
      - $lost-hours
      - $minefield
      - $gift
