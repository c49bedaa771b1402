hazards:
  # Disasters
  white-squall:
    name: White squall
    kind: disaster
    text: A line of foam races over the sea with no cloud above it. There is time to shout once.
    threats:
      life: Hands aloft save vs breath or go overboard
      speed: 1d3 hours
      course: true
  waterspout:
    name: Waterspout
    kind: disaster
    text: A cloud lets down a grey rope, and the sea climbs up it. Small fish begin to land on deck.
    weather: [squalls, light-airs, haze, gale]
    threats:
      life: 2d6 hull damage
      speed: 1d4 hours
      course: true
  lee-shore:
    name: Breakers to leeward
    kind: disaster
    text: The lookout’s voice cracks. There is surf under your lee, and the wind is setting you on it.
    weather: [gale, squalls, fresh-trades]
    threats:
      life: 3d6 hull damage, unless the guns go overboard
      speed: 1d4+1 hours
      course: true
  cinders:
    name: Fall of cinders
    kind: disaster
    text: The Chimney coughs. A minute later, red-hot stones are bouncing on the deck.
    threats:
      life: Save vs breath or 1d6 damage
      provisions: The spare mainsail
      speed: 1d3 hours
  whirlpool:
    name: Whirlpool
    kind: disaster
    text: The sea ahead has a dent in it. A tree is going round the rim, faster than you can sail.
    threats:
      life: 2d6 hull damage
      speed: 1d4 hours
      course: true

  # Obstacles
  sandbar:
    name: Sandbar
    kind: obstacle
    text: The leadsman calls three fathoms, then two. The ship slows as if she had thought better of it.
    threats:
      provisions: 1 day
      speed: 1d4+1 hours
    notes: The lost stores are water, pumped out to float her.
  coral-head:
    name: Coral heads
    kind: obstacle
    text: Brown shapes crowd up under the keel. The only safe way on is behind a boat, at a crawl.
    threats:
      life: Feeling the way through, the ship strikes on 3-in-6, for 2d6 hull damage
      speed: 1d4 hours
  overfalls:
    name: Overfalls
    kind: obstacle
    text: Tide meets tide, and the waves stand still in rows as high as the rail.
    threats:
      life: While the ship is tossed about, all save vs paralysis or take 1d6 damage
      speed: 1d3 hours
  pumice:
    name: Pumice raft
    kind: obstacle
    text: The sea is covered in grey stones, all floating. They rasp along the hull like a file.
    threats:
      life: 1d6 hull damage
      speed: 1d4 hours
  false-light:
    name: False beacon
    kind: obstacle
    text: The beacon stands just where you hoped to see it. Then it walks a few steps and starts to graze.
    threats:
      life: Strike on 2-in-6, for 3d6 hull damage
      course: true
    notes: It is strapped to a mule with the Company’s brand.

  # Mishaps
  auger-holes:
    name: Auger holes
    kind: mishap
    text: There is a foot of water in the hold. The carpenter finds three neat holes, stopped with sugar loaf.
    threats:
      provisions: 1d2 days
      speed: 1d2 hours
      mission: Someone has insured your ship, and it was not you.
  sprung-mast:
    name: Sprung topmast
    kind: mishap
    text: A crack from aloft, and the topmast takes a bow. Under the varnish it is mostly putty.
    threats:
      speed: 1d4 hours
  weevils:
    name: Contractor’s biscuit
    kind: mishap
    text: The next cask has one layer of biscuit on top. The rest is weevils, in excellent health.
    threats:
      provisions: 1d3 days
  bad-water:
    name: Bad water
    kind: mishap
    text: The cook draws a bung and steps back. The water comes out in strings.
    threats:
      life: Whoever drank saves vs poison or is sick for a day
      provisions: 1d2 days
  shipworm:
    name: Shipworm
    kind: mishap
    text: The carpenter asks you below, and pushes his thumb through the side of the ship.
    threats:
      life: 1d6 hull damage
      speed: 1d2 hours
  foul-anchor:
    name: Foul anchor
    kind: mishap
    text: The kedge will not come up. When it does, it brings a nameboard with it.
    threats:
      speed: 1d3 hours
    notes: The board is from the *$ship*, which the Company says was lost in deep water.
  fouled-rudder:
    name: Fouled rudder
    kind: mishap
    text: The wheel goes stiff. There is a ton of weed on the rudder, and it has been tied on.
    threats:
      speed: 1d3 hours
      course: true
  wet-ink:
    name: Wet ink
    kind: mishap
    text: The ship’s name has run on every paper aboard. Small crabs are measuring the keel.
    threats:
      mission: Your letter of marque can no longer be read.
