terrain:
  farmland:
    name: Farmland
    like: plain
    symbol: fields
    about: Oats, turnips and walled lanes. There is always a barn to sleep in.
    speed: 1
    lost: DC 8
    sight: horizon
    forage: 1d3
    causes:
      - The Levy has had the signposts for firewood.
      - One walled lane is the twin of the next, and none runs straight.
      - The steeples all look alike with their louvres knocked out.
      - text: The lane ends in a farmyard, and so does the next one.
        errors: [forward, backward]
      - text: A field wall curves so gently that it passes for straight.
        errors: [circle-left, circle-right]
      - text: The bottom meadows are under water, and the path with them.
        weather: [rain, thaw]
    encounter_chance: 4-in-6
    encounters:
      roll: d8
      1-2: $troopers
      3: $bell-wagon
      4: $false-levy
      5: $false-mourners
      6: $listener
      7-8: $dalesfolk
    night_chance: 1-in-6
    hazard_chance: 1-in-6
    hazards:
      - $requisition
      - $bull
      - $broken-bridge
      - $rats

  moor:
    name: Moor
    like: plain
    symbol: heath
    about: Heather to the knee and nothing taller for miles. You can see, and be seen.
    speed: 2/3
    lost: DC 10
    sight: horizon
    forage: 1d2
    causes:
      - The way is steered by the sound of a bell, and the bell is gone.
      - The path frays into a dozen sheep trods, all equally sure of themselves.
      - The marker cairns have been pulled down and rebuilt to mislead the Levy.
      - text: Peat gullies cut across the line, each one nudging it the same way.
        errors: [veer-left, veer-right, circle-left, circle-right]
      - text: Ground that looks like lawn quakes for a mile in each direction.
        errors: [forward, backward]
      - text: Low cloud hides the sun, and the heather is the same all round.
        weather: [overcast, rain]
    encounter_chance: 4-in-6
    encounters:
      roll: 2d6
      2: $strake
      3: {text: $grim, weather: [fog, snow]}
      4: $false-levy
      5: $hounds
      6: $troopers
      7: $dalesfolk
      8: $false-mourners
      9: $ponies
      10: $listener
      11: $drowned
      12: $wet-child
    night_chance: 2-in-6
    night_encounters:
      roll: d6
      1-2: $drowned
      3: $lantern-men
      4: $grim
      5: $hounds
      6: $false-mourners
    hazard_chance: 2-in-6
    hazards:
      - {text: $heather-fire, season: [spring, summer, autumn]}
      - $mire
      - $old-shaft
      - $adder
      - $under-bell

  hills:
    name: Hills
    about: Bracken, becks and worked-out lead mines. Keep to the tops.
    speed: 1/2
    lost: DC 11
    sight: horizon
    forage: 1d2
    causes:
      - Three valleys leave the same saddle, and they start out alike.
      - A miners’ track, broad and well made, leads only to a mine.
      - Bracken stands head high and hides the lie of the slope.
      - text: The hillside bends by degrees, and the level way bends with it.
        errors: [circle-left, circle-right]
      - text: A wet gully forces a slant downhill that is never made good.
        errors: [veer-left, veer-right]
      - text: The beck is in spate and has no crossing for miles.
        weather: [rain, thaw]
        errors: [forward, backward]
    encounter_chance: 4-in-6
    encounters:
      roll: 2d6
      2: $worm
      3: $strake
      4: $hob
      5: $runaways
      6: $troopers
      7: $dalesfolk
      8: $ringers
      9: $false-levy
      10: $ponies
      11-12: $wolves
    night_chance: 2-in-6
    hazard_chance: 2-in-6
    hazards:
      - $spate
      - $old-shaft
      - $broken-bridge
      - $adder
      - $scree

  crags:
    name: Crags
    like: mountains
    about: Wet slate and scree. Six miles is a good day.
    speed: 1/3
    lost: DC 13
    sight: horizon
    harder: {movement: +2}
    forage: 0
    causes:
      - Cliffs shut out the sun, and the ridges give no true line.
      - The notch on the skyline is not the pass, only its neighbour.
      - A fresh rockfall lies over the cairns.
      - text: The ledge narrows to a boot’s width and then to nothing.
        errors: [forward, backward]
      - text: The only walkable rake slants off round the wrong side of the peak.
        errors: [veer-left, veer-right, circle-left, circle-right]
      - text: The wind makes the ridge impossible, and the lee side leads elsewhere.
        weather: [gale]
    encounter_chance: 3-in-6
    encounters:
      roll: d8
      1: $worm
      2: $hob
      3-4: $ravens
      5: $wolves
      6: $runaways
      7-8: $sisters
    night_chance: 1-in-6
    hazard_chance: 2-in-6
    hazards:
      - $rockfall
      - $snow-slide
      - $bad-step
      - $scree

  oakwood:
    name: Oakwood
    like: forest
    about: Coppice and old pollards, with pigs underneath.
    speed: 2/3
    lost: DC 11
    sight: distant
    forage: 1d4
    causes:
      - The woodcutters’ rides all lead to stumps.
      - The boughs close overhead and take the sun with them.
      - The blazes on the trees are a swineherd’s, and follow the acorns.
      - text: A holly brake too thick for a dog lies right across the way.
        errors: [forward, backward]
      - text: The stream that serves as a guide loops back on itself.
        errors: [circle-left, circle-right]
      - text: Blown-down timber turns the path aside again and again.
        weather: [gale]
    encounter_chance: 4-in-6
    encounters:
      roll: d8
      1-2: $boar
      3: $burners
      4: $false-levy
      5: $hounds
      6: $listener
      7: $dalesfolk
      8: $wet-child
    night_chance: 2-in-6
    hazard_chance: 1-in-6
    hazards:
      - $mantrap
      - $falling-tree
      - $rats
      - $broken-bridge

  pinewood:
    name: Pinewood
    like: forest
    symbol: pines
    about: Steep, dark and quiet. The Levy goes in by the dozen or not at all.
    speed: 1/2
    lost: DC 13
    sight: closing
    forage: 1d2
    causes:
      - The trunks make avenues in every direction, and none is a path.
      - Needles lie over the track and take no print.
      - The Ringers have cut false blazes for a mile around.
      - text: Dead pines lie across one another, higher than a house.
        errors: [forward, backward]
      - text: The slope drags every step a little downhill.
        errors: [veer-left, veer-right]
      - text: Snow plasters the trunks and covers the blazes.
        weather: [snow]
    encounter_chance: 4-in-6
    encounters:
      roll: d8
      1-2: $ringers
      3: $burners
      4-5: $wolves
      6: $hounds
      7: $runaways
      8: $hob
    night_chance: 2-in-6
    hazard_chance: 2-in-6
    hazards:
      - $mantrap
      - $falling-tree
      - $spate
      - $rats

  bog:
    name: Bog
    like: swamp
    about: It was hay meadow two summers ago. The gateposts still show.
    speed: 2/5
    lost: DC 13
    sight: distant
    harder: {movement: +2}
    forage: 1d3
    causes:
      - The water has risen since the withies were set to mark the way.
      - Reeds stand ten feet high, and every channel is alike.
      - A light burns steadily where the map has a farm, but the farm is gone.
      - text: The plank road goes down into black water and does not come up.
        errors: [forward, backward]
      - text: The firm ground is an island, and its shore leads round.
        errors: [circle-left, circle-right]
      - text: Floodwater joins the pools into one sheet with no edge to follow.
        weather: [rain, thaw]
    encounter_chance: 4-in-6
    encounters:
      roll: 2d6
      2: $parson
      3-4: $wet-child
      5-6: $drowned
      7: $eel-wives
      8: $heron
      9: $troopers
      10-12: $mere-eel
    night_chance: 3-in-6
    night_encounters:
      roll: d6
      1-3: $drowned
      4-5: $lantern-men
      6: $parson
    hazard_chance: 2-in-6
    hazards:
      - {text: $mire, weight: 2}
      - $bog-burst
      - $foul-water
      - $under-bell

  water:
    name: Kelder Mere
    about: Deep, brown and rising. No boatman will cross the middle, but one will lend you his punt.
    lost: DC 8
    sight: horizon
    forage: 1d3
    causes:
      - The shore has moved since the map was drawn, and the headland is now an island.
      - The pole finds no bottom, and the punt drifts while you look for a paddle.
      - A slow current draws everything towards the drowned chimneys.
    encounter_chance: 2-in-6
    encounters:
      roll: d6
      1-3: $mere-eel
      4-5: $eel-wives
      6: $parson
    hazard_chance: 1-in-6
    hazards:
      - $sunken-gable
      - $foul-water
