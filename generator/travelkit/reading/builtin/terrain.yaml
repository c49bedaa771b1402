# A cause has to hold in any weather, since a region brings weather of its own.
terrain:
  plain:
    speed: 1
    lost: 1-in-6
    sight: horizon
    forage: 1d3
    causes:
      - Nothing stands up from the level ground to take a bearing on.
      - Grass grows higher than a head here, and shuts out most of the sky.
      - The skyline is one unbroken blur, the same in every direction.
      - The lone tree that marks the way has a twin, a mile from where it should be.
      - text: A herd's trail runs almost the right way, and bends too slowly to notice.
        errors: [veer, circle]
      - text: A grass fire has been through here, and has burnt away the track and its markers.
        errors: [forward, backward, circle]
      - text: Some old storm has laid the grass flat, and it is easier to walk the way that it lies.
        errors: [veer]
  hills:
    speed: 3/4
    lost: 2-in-6
    sight: distant
    forage: 1d3
    causes:
      - One rounded top follows another, with nothing to tell them apart.
      - Thorn and scrub choke the hollows, and no line through them stays straight.
      - A nearer ridge hides the one summit worth steering by.
      - text: The valley bottom is all bog, and the firm ground leads off at a slant.
        errors: [veer, circle]
      - text: A stream runs too deep to wade, and its bank offers no crossing.
        errors: [forward, backward, circle]
      - text: Floodwater has scoured out the gully and taken the path with it.
        errors: [forward, backward]
      - text: A burnt hillside is a tangle of black stumps, and the way round is long.
        errors: [veer, circle]
      - text: Some past storm has brought down a bank, and the slopes no longer match the directions.
        errors: [forward, veer]
  mountains:
    speed: 1/2
    lost: 3-in-6
    sight: distant
    harder: {movement: +2}
    forage: 1d2-1
    causes:
      - High walls and hanging woods shut out most of the sky for hours.
      - The peaks change shape with every mile, until none matches its description.
      - Three valleys meet here, and each looks like the way on.
      - text: A shoulder of the mountain stands across the line, and the only way round leads aside.
        errors: [veer, circle]
      - text: The valley ends in a wall of cliff.
        errors: [forward, backward]
      - text: A torrent fills the gorge, with nowhere to cross it.
        errors: [forward, backward, circle]
      - text: A rockfall has buried the path under loose blocks.
        errors: [forward, backward, circle]
      - text: The rubble of an old avalanche plugs the pass, and the next gap opens on a different valley.
        errors: [veer, circle]
      - text: A flood has torn away the ledge beside the stream.
        errors: [forward, backward]
  water:
    speed: 1
    lost: 2-in-6
    sight: horizon
    forage: 1d3
    causes:
      - There is no land in sight, and one stretch of water is like the next.
      - The marks on the shore are too far off to tell apart.
      - A current that no chart shows runs under a calm surface.
      - text: The tide sets hard across the course, and no heading will hold it.
        errors: [veer, circle, backward]
      - text: The tide runs foul, and it is all that anyone can do to hold against it.
        errors: [forward]
      - text: A swell from some distant storm has to be met bow first, wherever that leads.
        errors: [veer, circle]
      - text: A tide race leaves no choice but to run with it.
        errors: [backward, circle, veer]
  forest:
    speed: 2/3
    lost: 2-in-6
    sight: closing
    forage: 1d4
    causes:
      - The canopy closes overhead and leaves no sky to steer by.
      - Trunks stand in every direction, and no view is longer than a stone's throw.
      - Deer paths cross and fork until the true one is lost among them.
      - text: Each thicket is easier to pass on the same side, and the small turns add up.
        errors: [veer, circle]
      - text: Fallen trees lie heaped across the way for a mile or more.
        errors: [forward, backward]
      - text: A sunken stream winds so often that its flow is no guide.
        errors: [circle, backward]
  jungle:
    speed: 1/2
    lost: 3-in-6
    sight: closing
    harder: {perception: +2}
    forage: 1d4
    causes:
      - Leaves roof over leaves, and the light comes from nowhere in particular.
      - New growth has swallowed the trail and every mark cut beside it.
      - Creepers hang in curtains and hide all but the nearest trunks.
      - text: The only ground that can be cut through leads off the line.
        errors: [veer, circle]
      - text: A brown river loops across the way again and again.
        errors: [circle, backward]
      - text: A brake of thorny cane turns every blade.
        errors: [forward, backward]
  swamp:
    speed: 1/2
    lost: 3-in-6
    sight: distant
    harder: {movement: +2}
    forage: 1d3
    causes:
      - Reeds stand above head height on every side.
      - The channels have shifted since anyone last marked a way.
      - Each pool is like the last, and rushes hide the far bank.
      - text: The firm ground curves away, and there is nowhere else to tread.
        errors: [veer, circle]
      - text: The causeway sinks into black water and does not come up again.
        errors: [forward, backward]
      - text: A pale light ahead looks like a window, and keeps its distance.
        errors: [veer, circle]
  desert:
    speed: 2/3
    lost: 2-in-6
    sight: horizon
    forage: 0
    causes:
      - Blown sand has covered the track and the stones that marked it.
      - The rocks that mark the way are much further off than they look.
      - The dunes have moved since anyone last described the way.
      - text: The dunes run slantwise to the course, and every trough leads a little aside.
        errors: [veer, circle]
      - text: A dry watercourse ends under walls too steep to climb.
        errors: [forward, backward]
      - text: The salt crust ahead is too thin to bear any weight.
        errors: [forward, backward, circle]
  tundra:
    speed: 3/4
    lost: 2-in-6
    sight: horizon
    forage: 1d2-1
    causes:
      - The ground is the same on every side, with nothing standing up from it.
      - So near the pole, the sky says little about direction.
      - Frost has toppled the cairns, and one heap of stones is like another.
      - text: Hummocks and hollows lie everywhere, and each one forces a step aside.
        errors: [veer, circle]
      - text: A wide river lies across the way, with nowhere safe to cross it.
        errors: [forward, backward]
      - text: Long ridges of gravel curve by degrees, and draw the line of march round with them.
        errors: [veer, circle]
  space:
    speed: 1
    lost: 1-in-6
    sight: horizon
    forage: 0
    causes:
      - Two guide stars are nearly alike, and the tracker locks on to the wrong one.
      - An old beacon has drifted far from its charted place and still gives its first position.
      - A stray particle strikes the computer, and scrambles the last good fix.
      - text: An uncharted mass bends the trajectory a little more each hour.
        errors: [veer, circle]
      - text: A stream of debris crosses the course, with no safe gap in range.
        errors: [forward, backward]
      - text: An echo of the destination's signal comes in stronger than the signal itself.
        errors: [backward, circle, veer]
