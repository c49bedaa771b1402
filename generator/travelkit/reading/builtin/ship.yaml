seasons:
  all-year:
    roll: 2d6
    2: $storm
    3-4: $rain
    5: $calm
    6-8: $clear
    9-10: $wind
    11-12: $fog

weather:
  clear: {name: Fair breeze}
  wind:
    name: Fresh wind
    text: Every sail draws, and the wake runs white.
    speed: 5/4
  calm:
    name: Light airs
    text: The canvas hangs slack over an oily swell.
    lingers: 2-in-6
    speed: 1/2
  rain:
    name: Rain squalls
    text: Dark showers march across the sea.
    speed: 3/4
    sight: distant
    harder: {navigation: +2}
    causes: [Each squall hides the horizon and leaves the wind in a new quarter.]
  fog:
    name: Sea fog
    text: The masthead is lost to sight from the deck.
    speed: 3/4
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes: [Fog leaves nothing to steer by but the log and the lead line.]
  storm:
    name: Gale
    text: Green water comes over the bow.
    speed: 1/2
    sight: closing
    harder: {navigation: +5, perception: +3, movement: +2}
    causes: [The gale takes charge of the ship and drives her where it likes.]

tables:
  monster:
    roll: d6
    1-2: {text: Giving chase, stance: approach}
    3: {text: Coming up for a look, stance: {horizon: approach, closing: halt}}
    4: {text: Waiting with topsails backed, stance: {horizon: halt, closing: approach}}
    5: {text: Keeping station, stance: halt}
    6: {text: Making off, stance: disengage}
  flavour:
    roll: d6
    1-3: {text: Glad of company, stance: approach}
    4-5: {text: Busy with their own affairs, stance: halt}
    6: {text: Shy of a strange sail, stance: disengage}
