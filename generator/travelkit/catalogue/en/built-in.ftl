### What a region gets without asking. The files in reading/builtin/ name these messages, which are then read as
### a GM's text is: as Markdown, in which dice are rolled. A "cause" is read aloud as the reason for a wrong turn.

built-in-season = All year
built-in-pace = Usual
# A player character, where the GM has named none. No two may be alike.
built-in-member = PC { $number }
# In the plural, as a GM would type it. The message `distance` has its singular.
built-in-unit = miles
# The journey of a region that names none: with no map, and between two places or hexes.
built-in-journey-across = Across { $region }
built-in-journey-between = { $first } to { $last }

## Terrain. Its causes have to hold in any weather, since a region brings weather of its own.

built-in-plain = Plain
built-in-plain-cause-level = Nothing stands up from the level ground to take a bearing on.
built-in-plain-cause-tall-grass = Grass grows higher than a head here, and shuts out most of the sky.
built-in-plain-cause-skyline = The skyline is one unbroken blur, the same in every direction.
built-in-plain-cause-twin-tree = The lone tree that marks the way has a twin, a mile from where it should be.
built-in-plain-cause-herd-trail = A herd's trail runs almost the right way, and bends too slowly to notice.
built-in-plain-cause-fire = A grass fire has been through here, and has burnt away the track and its markers.
built-in-plain-cause-flattened-grass =
    Some old storm has laid the grass flat, and it is easier to walk the way that it lies.

built-in-hills = Hills
built-in-hills-cause-rounded-tops = One rounded top follows another, with nothing to tell them apart.
built-in-hills-cause-scrub = Thorn and scrub choke the hollows, and no line through them stays straight.
built-in-hills-cause-ridge = A nearer ridge hides the one summit worth steering by.
built-in-hills-cause-bog = The valley bottom is all bog, and the firm ground leads off at a slant.
built-in-hills-cause-stream = A stream runs too deep to wade, and its bank offers no crossing.
built-in-hills-cause-gully = Floodwater has scoured out the gully and taken the path with it.
built-in-hills-cause-burnt-slope = A burnt hillside is a tangle of black stumps, and the way round is long.
built-in-hills-cause-fallen-bank =
    Some past storm has brought down a bank, and the slopes no longer match the directions.

built-in-mountains = Mountains
built-in-mountains-cause-walls = High walls and hanging woods shut out most of the sky for hours.
built-in-mountains-cause-peaks = The peaks change shape with every mile, until none matches its description.
built-in-mountains-cause-three-valleys = Three valleys meet here, and each looks like the way on.
built-in-mountains-cause-shoulder =
    A shoulder of the mountain stands across the line, and the only way round leads aside.
built-in-mountains-cause-cliff = The valley ends in a wall of cliff.
built-in-mountains-cause-torrent = A torrent fills the gorge, with nowhere to cross it.
built-in-mountains-cause-rockfall = A rockfall has buried the path under loose blocks.
built-in-mountains-cause-avalanche =
    The rubble of an old avalanche plugs the pass, and the next gap opens on a different valley.
built-in-mountains-cause-ledge = A flood has torn away the ledge beside the stream.

built-in-water = Water
built-in-water-cause-no-land = There is no land in sight, and one stretch of water is like the next.
built-in-water-cause-far-shore = The marks on the shore are too far off to tell apart.
built-in-water-cause-current = A current that no chart shows runs under a calm surface.
built-in-water-cause-cross-tide = The tide sets hard across the course, and no heading will hold it.
built-in-water-cause-foul-tide = The tide runs foul, and it is all that anyone can do to hold against it.
built-in-water-cause-swell = A swell from some distant storm has to be met bow first, wherever that leads.
built-in-water-cause-tide-race = A tide race leaves no choice but to run with it.

built-in-forest = Forest
built-in-forest-cause-canopy = The canopy closes overhead and leaves no sky to steer by.
built-in-forest-cause-trunks = Trunks stand in every direction, and no view is longer than a stone's throw.
built-in-forest-cause-deer-paths = Deer paths cross and fork until the true one is lost among them.
built-in-forest-cause-thickets = Each thicket is easier to pass on the same side, and the small turns add up.
built-in-forest-cause-fallen-trees = Fallen trees lie heaped across the way for a mile or more.
built-in-forest-cause-stream = A sunken stream winds so often that its flow is no guide.

built-in-jungle = Jungle
built-in-jungle-cause-leaves = Leaves roof over leaves, and the light comes from nowhere in particular.
built-in-jungle-cause-new-growth = New growth has swallowed the trail and every mark cut beside it.
built-in-jungle-cause-creepers = Creepers hang in curtains and hide all but the nearest trunks.
built-in-jungle-cause-cutting = The only ground that can be cut through leads off the line.
built-in-jungle-cause-river = A brown river loops across the way again and again.
built-in-jungle-cause-cane = A brake of thorny cane turns every blade.

built-in-swamp = Swamp
built-in-swamp-cause-reeds = Reeds stand above head height on every side.
built-in-swamp-cause-channels = The channels have shifted since anyone last marked a way.
built-in-swamp-cause-pools = Each pool is like the last, and rushes hide the far bank.
built-in-swamp-cause-firm-ground = The firm ground curves away, and there is nowhere else to tread.
built-in-swamp-cause-causeway = The causeway sinks into black water and does not come up again.
built-in-swamp-cause-light = A pale light ahead looks like a window, and keeps its distance.

built-in-desert = Desert
built-in-desert-cause-sand = Blown sand has covered the track and the stones that marked it.
built-in-desert-cause-far-rocks = The rocks that mark the way are much further off than they look.
built-in-desert-cause-moved-dunes = The dunes have moved since anyone last described the way.
built-in-desert-cause-slanting-dunes = The dunes run slantwise to the course, and every trough leads a little aside.
built-in-desert-cause-watercourse = A dry watercourse ends under walls too steep to climb.
built-in-desert-cause-salt = The salt crust ahead is too thin to bear any weight.

built-in-tundra = Tundra
built-in-tundra-cause-sameness = The ground is the same on every side, with nothing standing up from it.
built-in-tundra-cause-pole = So near the pole, the sky says little about direction.
built-in-tundra-cause-cairns = Frost has toppled the cairns, and one heap of stones is like another.
built-in-tundra-cause-hummocks = Hummocks and hollows lie everywhere, and each one forces a step aside.
built-in-tundra-cause-river = A wide river lies across the way, with nowhere safe to cross it.
built-in-tundra-cause-ridges = Long ridges of gravel curve by degrees, and draw the line of march round with them.

built-in-space = Space
built-in-space-cause-guide-stars = Two guide stars are nearly alike, and the tracker locks on to the wrong one.
built-in-space-cause-beacon = An old beacon has drifted far from its charted place and still gives its first position.
built-in-space-cause-particle = A stray particle strikes the computer, and scrambles the last good fix.
built-in-space-cause-mass = An uncharted mass bends the trajectory a little more each hour.
built-in-space-cause-debris = A stream of debris crosses the course, with no safe gap in range.
built-in-space-cause-echo = An echo of the destination's signal comes in stronger than the signal itself.

## Weather on foot: its name, what is read aloud at dawn, and its cause.

built-in-foot-clear = Clear
built-in-foot-overcast = Overcast
built-in-foot-wind = Strong wind
built-in-foot-wind-text = Gusts snatch away every other word.
built-in-foot-rain = Rain
built-in-foot-rain-text = The ground softens and the distance turns grey.
built-in-foot-rain-cause = Rain draws a curtain across the landmarks.
built-in-foot-fog = Fog
built-in-foot-fog-text = The world ends a bowshot away.
built-in-foot-fog-cause = Fog swallows the sun and every landmark with it.
built-in-foot-storm = Storm
built-in-foot-storm-text = Thunder rolls, and the rain comes in sideways.
built-in-foot-storm-cause = Nobody can look into the driving rain for long enough to hold a bearing.

## What those who are met on foot want.

built-in-foot-motive-hostile = Spoiling for a fight
built-in-foot-motive-curious = Curious but careful
built-in-foot-motive-lurking = Waiting for their moment
built-in-foot-motive-holding = Holding their ground
built-in-foot-motive-leaving = Wanting no trouble
built-in-foot-motive-friendly = Glad of company
built-in-foot-motive-busy = Busy with their own affairs
built-in-foot-motive-shy = Shy of strangers

## The causes of terrain that is like no other, on foot.

built-in-anywhere-cause-no-landmark = The country offers no landmark that can be told from the next.
built-in-anywhere-cause-fork = The way forks where no account of it says that it should.
built-in-anywhere-cause-twin-landmark = The landmark ahead drops out of sight, and another like it takes its place.
built-in-anywhere-cause-easy-ground = The easiest ground leads a little aside, mile after mile.
built-in-anywhere-cause-blocked = The way ahead is blocked, and no way round shows itself.

## Weather at sea: its name, what is read aloud at dawn, and its cause.

built-in-ship-clear = Fair breeze
built-in-ship-wind = Fresh wind
built-in-ship-wind-text = Every sail draws, and the wake runs white.
built-in-ship-calm = Light airs
built-in-ship-calm-text = The canvas hangs slack over an oily swell.
built-in-ship-rain = Rain squalls
built-in-ship-rain-text = Dark showers march across the sea.
built-in-ship-rain-cause = Each squall hides the horizon and leaves the wind in a new quarter.
built-in-ship-fog = Sea fog
built-in-ship-fog-text = The masthead is lost to sight from the deck.
built-in-ship-fog-cause = Fog leaves nothing to steer by but the log and the lead line.
built-in-ship-storm = Gale
built-in-ship-storm-text = Green water comes over the bow.
built-in-ship-storm-cause = The gale takes charge of the ship and drives her where it likes.

## What those who are met at sea want.

built-in-ship-motive-hostile = Giving chase
built-in-ship-motive-curious = Coming up for a look
built-in-ship-motive-lurking = Waiting with topsails backed
built-in-ship-motive-holding = Keeping station
built-in-ship-motive-leaving = Making off
built-in-ship-motive-friendly = Glad of company
built-in-ship-motive-busy = Busy with their own affairs
built-in-ship-motive-shy = Shy of a strange sail

## Weather in space: its name, what is read aloud at dawn, and its cause.

built-in-starship-clear = Quiet space
built-in-starship-static = Static
built-in-starship-static-text = Every channel hisses.
built-in-starship-static-cause = Static drowns the beacons one after another.
built-in-starship-dust = Dust
built-in-starship-dust-text = Fine grit ticks against the hull.
built-in-starship-dust-cause = Dust scatters the ranging beam and returns a false fix.
built-in-starship-flare = Stellar flare
built-in-starship-flare-text = The shutters come down and the sensors white out.
built-in-starship-flare-cause = The flare blinds the star trackers for hours.
built-in-starship-storm = Ion storm
built-in-starship-storm-text = Blue fire crawls along the antennae.
built-in-starship-storm-cause = Charge builds up in the gyros until no two agree.

## What those who are met in space want.

built-in-starship-motive-hostile = On an intercept course
built-in-starship-motive-curious = Closing in for a scan
built-in-starship-motive-lurking = Running dark until the last moment
built-in-starship-motive-holding = Holding position
built-in-starship-motive-leaving = Breaking away
built-in-starship-motive-friendly = Glad of a contact
built-in-starship-motive-busy = Busy with their own affairs
built-in-starship-motive-shy = Wary of strange signals
